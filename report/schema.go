package report

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/turnpost/turnpost/internal/schemas"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Schema returns the JSON Schema of the reports that this version writes. It
// forbids unknown fields, kinds and codes, which a later version may add.
func Schema() ([]byte, error) {
	defined := schemas.Given{
		reflect.TypeFor[Kind]():     explained(EventKinds()),
		reflect.TypeFor[Code]():     explained(ErrorCodes()),
		reflect.TypeFor[Status]():   schemas.Enum(Playing, Resigned, Inactive, Eliminated, Won, Lost),
		reflect.TypeFor[Template](): schemas.Enum(TemplateOff, TemplateShort, TemplateMap),
		reflect.TypeFor[Subject]():  schemas.Enum(OfUnit, OfCity),
		reflect.TypeFor[Sight]():    schemas.Enum(Present, Seen, Remembered),
		reflect.TypeFor[Outcome]():  schemas.Enum(AttackersWon, DefendersWon, Undecided),
	}
	root, err := schemas.Of[Report]("Turnpost report", "One faction's report of one turn. Rules are named by their keys. What is zero or unknown is absent.", defined)
	if err != nil {
		return nil, err
	}
	root.Properties["format"].Const = new(any(Format))
	sets := closedSets()
	schemas.Walk(root, "", func(s *jsonschema.Schema, path string) {
		if values, closed := sets[path]; closed && s.Items == nil {
			s.Enum = schemas.Enum(values...).Enum
		}
	})
	return schemas.Print(root, nil)
}

// closedSets gives the values of the plain text fields that have only a few, by path.
func closedSets() map[string][]string {
	var yields []string
	for y := range rules.YieldCount {
		yields = append(yields, y.String())
	}
	return map[string][]string{
		".faction.default_attitude":   rules.AttitudeNames(),
		".faction.attitudes.attitude": rules.AttitudeNames(),
		".faction.omitted_formats":    {"text", "json", "html"},
		".faction.realm.effects.source": {
			"everyone", "trait", "handicap", "tech", "policy", "building", "event", "golden_age", "promotion", "unit_type", "unit_class",
		},
		".result.kind":                {"atlantis", "wonder", "outlasting", "score", "stopped"},
		".descriptions.kind":          {"skill", "item", "spell", "race", "creature", "structure", "ship"},
		".regions.units.reveal":       {string(rules.OfUnit), string(rules.OfFaction)},
		".regions.units.consume":      {string(rules.OfUnit), string(rules.OfFaction)},
		".regions.units.spoils":       rules.SpoilsChoices(),
		".regions.units.saved_toward": hex.DirectionNames(),
		".regions.rivers":             hex.DirectionNames(),
		".regions.exits.direction":    hex.DirectionNames(),
		".regions.city.own.focus":     yields,
	}
}

// explained is an enum in the one form that lets each value have a description.
func explained[T ~string](meanings []Meaning[T]) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, m := range meanings {
		s.AnyOf = append(s.AnyOf, &jsonschema.Schema{Const: new(any(string(m.Value))), Description: m.Text})
	}
	return s
}
