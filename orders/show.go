package orders

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// Show asks for the description of the one rule that is set.
type Show struct {
	Skill     *rules.Skill
	Item      *rules.Item
	Race      *rules.Race
	Creature  *rules.Creature
	Ship      *rules.ShipType
	Structure *rules.StructureType
}

func (o Show) format() string {
	switch {
	case o.Skill != nil:
		return words("show skill", o.Skill.Key)
	case o.Ship != nil || o.Structure != nil:
		return words("show object", rules.KeyOf(o.Ship), rules.KeyOf(o.Structure))
	}
	return words("show item", rules.KeyOf(o.Item), rules.KeyOf(o.Race), rules.KeyOf(o.Creature))
}

func hasObjects(rs *rules.Ruleset) bool { return rs.HasWorks() || len(rs.Structures.All) > 0 }

func init() {
	define(Spec{
		Syntax:   "SHOW SKILL <skill> [level]",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have your next report describe a skill. One description covers all levels.",
		Examples: []string{"SHOW SKILL mining"},
	}, func(a *args) Show {
		a.word("SKILL")
		if a.rules.Spells.Find(a.peek()) != nil && a.rules.Skills.Find(a.peek()) == nil {
			a.advise("that is a spell; write RESHOW <spell>")
		}
		o := Show{Skill: a.skill()}
		a.count()
		return o
	})
	defineVaried(Spec{
		Syntax:   "SHOW ITEM <item>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have your next report describe an item.",
		Examples: []string{"SHOW ITEM sword"},
	}, variant{
		under: func(rs *rules.Ruleset) bool { return rs.HasRaces() || rs.HasCreatures() },
		change: func(s *Spec) {
			s.Help = "Have your next report describe an item, or a kind of being that units are made of."
		},
	}, func(a *args) Show {
		if !hasObjects(a.rules) && a.skip("OBJECT") {
			a.advise("reports don't describe buildings and ships; the rulebook does")
		}
		a.word("ITEM")
		return a.shownItem()
	})
	define(Spec{
		Syntax:   "SHOW OBJECT <type>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    hasObjects,
		Help:     "Have your next report describe a type of building or ship.",
		Examples: []string{"SHOW OBJECT tower"},
	}, func(a *args) Show {
		a.word("OBJECT")
		return a.shownObject()
	})
}

// shownItem reads what Atlantis 5 calls an item: goods, people, creatures and ships.
func (a *args) shownItem() (o Show) {
	rs, name := a.rules, a.restOfLine()
	switch {
	case rs.Items.Find(name) != nil:
		o.Item = a.item()
	case rs.Races.Find(name) != nil:
		o.Race = entry(a, &rs.Races, "")
	case rs.Creatures.Find(name) != nil:
		o.Creature = entry(a, &rs.Creatures, "")
	case rs.Ships.Find(name) != nil && hasObjects(rs):
		o.Ship = entry(a, &rs.Ships, "")
	case rs.HasRaces() || rs.HasCreatures():
		a.fail("an item", func() []string { return slices.Concat(rs.Items.Keys(), rs.Races.Keys(), rs.Creatures.Keys()) })
	default:
		o.Item = a.item()
	}
	return o
}

func (a *args) shownObject() (o Show) {
	rs, name := a.rules, a.restOfLine()
	switch {
	case rs.Structures.Find(name) != nil:
		o.Structure = entry(a, &rs.Structures, "")
	case rs.Ships.Find(name) != nil:
		o.Ship = entry(a, &rs.Ships, "")
	default:
		a.fail("a type of building or ship", func() []string { return slices.Concat(rs.Structures.Keys(), rs.Ships.Keys()) })
	}
	return o
}

// restOfLine is the words that are left, which it does not take.
func (a *args) restOfLine() string {
	if !a.more() {
		return ""
	}
	return joinTokens(a.tokens[a.pos:])
}
