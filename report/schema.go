package report

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Schema returns the JSON Schema of the reports that this version writes. It
// forbids unknown fields, kinds and codes, which a later version may add.
func Schema() ([]byte, error) {
	defined := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[Kind]():     explained(EventKinds()),
		reflect.TypeFor[Code]():     explained(ErrorCodes()),
		reflect.TypeFor[Status]():   enum(Playing, Resigned, Inactive, Eliminated, Won, Lost),
		reflect.TypeFor[Template](): enum(TemplateOff, TemplateShort, TemplateMap),
		reflect.TypeFor[Subject]():  enum(OfUnit, OfCity),
		reflect.TypeFor[Sight]():    enum(Present, Seen, Remembered),
		reflect.TypeFor[Outcome]():  enum(AttackersWon, DefendersWon, Undecided),
	}
	root, err := jsonschema.For[Report](&jsonschema.ForOptions{TypeSchemas: defined})
	if err != nil {
		return nil, err
	}
	root.Schema, root.Title = "https://json-schema.org/draft/2020-12/schema", "Turnpost report"
	root.Description = "One faction's report of one turn. Rules are named by their keys. What is zero or unknown is absent."
	root.Properties["format"].Const = new(any(Format))
	tighten(root, "", closedSets())
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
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
		".result.kind":             {"atlantis", "wonder", "outlasting", "score", "stopped"},
		".descriptions.kind":       {"skill", "item", "spell"},
		".regions.rivers":          hex.DirectionNames(),
		".regions.exits.direction": hex.DirectionNames(),
		".regions.city.own.focus":  yields,
	}
}

// tighten closes the sets, and takes out the null that any Go slice or pointer
// could be: a report leaves such a field out, or writes an empty list.
func tighten(s *jsonschema.Schema, path string, sets map[string][]string) {
	if types := slices.DeleteFunc(s.Types, func(t string) bool { return t == "null" }); len(types) == 1 {
		s.Type, s.Types = types[0], nil
	}
	if s.Items != nil {
		tighten(s.Items, path, sets)
	} else if values, closed := sets[path]; closed {
		s.Enum = enum(values...).Enum
	}
	for name, property := range s.Properties {
		tighten(property, path+"."+name, sets)
	}
}

func enum[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}

// explained is an enum in the one form that lets each value have a description.
func explained[T ~string](meanings []Meaning[T]) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, m := range meanings {
		s.AnyOf = append(s.AnyOf, &jsonschema.Schema{Const: new(any(string(m.Value))), Description: m.Text})
	}
	return s
}
