package orders

import "github.com/turnpost/turnpost/rules"

// Show asks for the description of a Skill, or else of an Item.
type Show struct {
	Skill *rules.Skill
	Item  *rules.Item
}

func (o Show) format() string {
	if o.Skill != nil {
		return words("show skill", o.Skill.Key)
	}
	return words("show item", o.Item.Key)
}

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
	define(Spec{
		Syntax:   "SHOW ITEM <item>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have your next report describe an item.",
		Examples: []string{"SHOW ITEM sword"},
	}, func(a *args) Show {
		if a.skip("OBJECT") {
			a.advise("reports don't describe buildings and ships; the rulebook does")
		}
		a.word("ITEM")
		return Show{Item: a.item()}
	})
}
