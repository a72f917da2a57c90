package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// CastSkill casts a spell that is a skill.
type CastSkill struct {
	Skill *rules.Skill
	// Casting is one of the skill's, or nil if it has none.
	Casting *rules.Casting
	// It sees the hex at Place, or with none the neighbour in Direction.
	Place     *hex.Coord
	Direction hex.Direction
	// Gate is the number of the one that it jumps to, and Units are those that it takes along.
	Gate  int
	Units []UnitRef
}

func (o CastSkill) format() string {
	if o.Casting == nil {
		return words("cast", o.Skill.Key)
	}
	line := words("cast", o.Skill.Key, strings.ToLower(o.Casting.Word), optional(o.Gate))
	switch {
	case o.Place != nil:
		return words(line, number(o.Place.X), number(o.Place.Y))
	case o.Casting.Kind == rules.CastSee:
		return words(line, o.Direction.String())
	case len(o.Units) > 0:
		return words(line, "units", units(o.Units))
	}
	return line
}

// Prepare has no effect. It is taken as players and their clients write it from habit.
type Prepare struct {
	Item *rules.Item
}

func (o Prepare) format() string { return words("prepare", rules.KeyOf(o.Item)) }

func init() {
	define(Spec{
		Syntax:   "COMBAT [skill]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasLore,
		Help:     "Choose the spell that the mage casts in each round of battle, besides fighting, or none.",
		Examples: []string{"COMBAT fire", "COMBAT"},
	}, func(a *args) Combat {
		if !a.more() || a.skip("NONE") {
			return Combat{}
		}
		return Combat{Skill: a.skill()}
	})
	define(Spec{
		Syntax: "CAST <skill> [<details>]",
		Phase:  rules.PhaseLore,
		needs:  (*rules.Ruleset).HasLore,
		bars:   barsTypedUnits,
		Help:   "Cast a spell, which leaves the mage's month free. The skill's description gives any details that follow its name. Of several, the last one written is cast.",
		Examples: []string{
			"CAST wolf_lore", "CAST farsight REGION 0 8", "CAST bird_lore DIRECTION N", "CAST bird_lore EAGLE",
			"CAST gate_lore DETECT", "CAST gate_lore RANDOM", "CAST gate_lore GATE 7 UNITS 12 NEW 1",
		},
	}, parseCastSkill)
	define(Spec{
		Syntax:   "PREPARE [item]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasLore,
		Help:     "This has no effect: soldiers take up their battle items by themselves.",
		Examples: []string{"PREPARE staff_of_fire", "PREPARE"},
	}, func(a *args) Prepare {
		if !a.more() || a.skip("NONE") {
			return Prepare{}
		}
		return Prepare{Item: a.item()}
	})
}

func parseCastSkill(a *args) CastSkill {
	o := CastSkill{Skill: a.skill()}
	if o.Casting = a.casting(o.Skill); o.Casting == nil {
		return o
	}
	switch c := o.Casting; {
	case c.Kind == rules.CastSee && c.Range > 0:
		o.Place = a.place()
	case c.Kind == rules.CastSee:
		o.Direction = a.direction()
	case c.Kind == rules.CastJump:
		o.Gate, o.Units = a.id("a gate's number"), a.passengers()
	case c.Kind == rules.CastLeap:
		o.Units = a.passengers()
	}
	return o
}

// casting reads the word that chooses among a skill's castings, if it takes one.
func (a *args) casting(skill *rules.Skill) *rules.Casting {
	if skill == nil || len(skill.Castings) == 0 {
		return nil
	}
	var choices []string
	for i := range skill.Castings {
		c := &skill.Castings[i]
		if c.Word == "" || a.skip(c.Word) {
			return c
		}
		choices = append(choices, strings.ToUpper(c.Word))
	}
	a.fail(strings.Join(choices, " or "), func() []string { return choices })
	return nil
}

func (a *args) passengers() []UnitRef {
	if !a.more() {
		return nil
	}
	a.word("UNITS")
	return list(a, a.unit)
}
