package report

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// describedSections are in the order that clients want. To them races and creatures are items.
var describedSections = []struct {
	heading string
	kinds   []string
}{
	{"Skill reports:", []string{"spell", "skill"}},
	{"Item reports:", []string{"race", "item", "creature"}},
	{"Object reports:", []string{"structure", "ship"}},
}

// describedRules writes the descriptions of every kind, each under its heading.
func (t *text) describedRules() {
	for _, section := range describedSections {
		headed := false
		for _, d := range t.Descriptions {
			if !slices.Contains(section.kinds, d.Kind) {
				continue
			}
			if !headed {
				t.line(section.heading)
				t.blank()
				headed = true
			}
			t.describedName(d)
			t.add(d.Text).wrap("", "  ")
			t.blank()
		}
	}
}

// describedName begins a description as clients expect of its kind.
func (t *text) describedName(d Description) {
	rs, e := t.rules, d.entry(t.rules)
	weighs := func(weight int) { t.addAll(e.Name, " [", tag(e), "], weight ").number(weight).add(". ") }
	reaches := func(level int) { t.addAll(e.Name, " [", tag(e), "] ").number(level).add(": ") }
	switch d.Kind {
	case "skill":
		reaches(1)
	case "spell":
		reaches(cmp.Or(rs.Spells.Find(d.Key), &rules.Spell{}).Level)
	case "item":
		weighs(cmp.Or(rs.Items.Find(d.Key), &rules.Item{}).Weight)
	case "race":
		weighs(cmp.Or(rs.Races.Find(d.Key), &rules.Race{}).Weight)
	case "creature":
		weighs(cmp.Or(rs.Creatures.Find(d.Key), &rules.Creature{}).Weight)
	default:
		t.addAll(e.Name, ": ")
	}
}

// entry is the rule that is described, or a stand-in.
func (d Description) entry(rs *rules.Ruleset) *rules.Entry {
	switch d.Kind {
	case "spell":
		return find(&rs.Spells, d.Key)
	case "item":
		return find(&rs.Items, d.Key)
	case "race":
		return find(&rs.Races, d.Key)
	case "creature":
		return find(&rs.Creatures, d.Key)
	case "structure":
		return find(&rs.Structures, d.Key)
	case "ship":
		return find(&rs.Ships, d.Key)
	}
	return find(&rs.Skills, d.Key)
}
