package desk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// knows reports whether the unit has begun a skill, which may be nil.
func (m *menu) knows(skill *rules.Skill) bool {
	return slices.ContainsFunc(m.unit.Skills, func(s report.Skill) bool { return s.Skill == rules.KeyOf(skill) })
}

func (d *Desk) hasCalling(u *report.Unit) bool {
	return slices.ContainsFunc(u.Skills, func(s report.Skill) bool {
		skill := d.Rules.Skills.Find(s.Skill)
		return skill != nil && skill.Calling != ""
	})
}

// skillChoices are for STUDY those that the report leaves open, and else the unit's own.
func (m *menu) skillChoices(spec *orders.Spec) []Choice {
	fits := m.knows
	if takes[orders.Study](spec) {
		fits = func(s *rules.Skill) bool { return len(s.Needs) == 0 || slices.Contains(m.unit.CanStudy, s.Key) }
	}
	return entries(&m.Rules.Skills, m.book().Skills, rules.Keys(only(m.Rules.Skills.All, fits)))
}

// buildingTypes are those of the unit's skills, and so are shipTypes.
func (m *menu) buildingTypes() []Choice {
	known := only(m.Rules.Structures.All, func(kind *rules.StructureType) bool { return m.knows(kind.Skill) })
	return entries(&m.Rules.Structures, m.book().Structures, rules.Keys(known))
}

func (m *menu) shipTypes() []Choice {
	known := only(m.Rules.Ships.All, func(ship *rules.ShipType) bool { return m.knows(ship.Skill) })
	return entries(&m.Rules.Ships, m.book().Ships, rules.Keys(known))
}

// castForms are one for the castings that take a click, and one for each that takes a hex.
func (m *menu) castForms(spec *orders.Spec) (forms []Form) {
	var choices []Choice
	for _, skill := range only(m.Rules.Skills.All, m.knows) {
		for _, c := range skill.Castings {
			words := strings.TrimSpace(skill.Key + " " + strings.ToLower(c.Word))
			if c.Kind == rules.CastSee && c.Range > 0 {
				f := bareForm(spec, "cast "+skill.Name, "cast "+words+" {0}")
				f.Hint, f.Anchor, f.Fields = "See a hex as if you were there.", rulebook.Anchor(skill), []Field{{Kind: Place, Name: "x y"}}
				forms = append(forms, f)
				continue
			}
			for _, argument := range m.castingArguments(c) {
				value := strings.TrimSpace(words + " " + argument)
				choices = append(choices, Choice{Value: value, Label: strings.ReplaceAll(value, "_", " "), Anchor: rulebook.Anchor(skill)})
			}
		}
	}
	if len(choices) > 0 {
		f := bareForm(spec, "cast", "cast {0}")
		f.Main, f.Fields = true, []Field{Field{Kind: OneOf, Name: "spell", Choices: choices}.primed()}
		forms = append(forms, f)
	}
	return forms
}

// castingArguments lists what may follow a casting's word. A jump takes the mage's stack along.
func (m *menu) castingArguments(c rules.Casting) (arguments []string) {
	switch c.Kind {
	case rules.CastSee:
		for _, d := range hex.Directions {
			arguments = append(arguments, d.String())
		}
	case rules.CastJump:
		for _, r := range m.Report.Regions {
			if r.Gate != 0 && r.Gate != m.region.Gate {
				arguments = append(arguments, fmt.Sprint(r.Gate))
			}
		}
	default:
		arguments = []string{""}
	}
	return arguments
}

// spreadForm offers each way to spend all the faction's points.
func (m *menu) spreadForm(spec *orders.Spec) Form {
	var choices []Choice
	for martial := m.Rules.Points.Total; martial >= 0; martial-- {
		p := rules.Points{Martial: martial, Magic: m.Rules.Points.Total - martial}
		l := m.Rules.Points.Limits(p)
		choices = append(choices, Choice{
			Value: fmt.Sprintf("martial %d magic %d", p.Martial, p.Magic), Label: fmt.Sprintf("martial %d, magic %d", p.Martial, p.Magic),
			Detail: fmt.Sprintf("Allows hexes: %d, quartermasters: %d, mages: %d, apprentices: %d.", l.Regions, l.Quartermasters, l.Mages, l.Apprentices),
		})
	}
	f := bareForm(spec, "points:", "faction {0}")
	f.Main, f.Fields = true, []Field{Field{Kind: OneOf, Name: "points", Choices: choices}.primed()}
	return f
}
