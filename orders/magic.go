package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// Combat sets the spell that the unit casts in battle; nil clears it.
type Combat struct {
	Spell *rules.Spell
	// Skill takes the place of Spell under rules whose spells are skills.
	Skill *rules.Skill
}

func (o Combat) format() string {
	return words("combat", cmp.Or(rules.KeyOf(o.Spell), rules.KeyOf(o.Skill)))
}

// Reshow repeats a spell's description.
type Reshow struct {
	Spell *rules.Spell
}

func (o Reshow) format() string { return words("reshow", o.Spell.Key) }

// Research looks for a spell of a level, or of the highest if that is 0.
type Research struct {
	Level int
}

func (o Research) format() string { return words("research", optional(o.Level)) }

// Cast casts a spell. For a teleport, Units are the target and then those sent.
type Cast struct {
	Spell *rules.Spell
	Units []UnitRef
}

func (o Cast) format() string {
	return words("cast", o.Spell.Key, units(o.Units))
}

func (o Cast) withUnits(replace func(UnitRef) UnitRef) Order {
	return Cast{Spell: o.Spell, Units: replaced(o.Units, replace)}
}

func init() {
	define(Spec{
		Syntax:   "COMBAT [spell]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasMagic,
		Help:     "Choose the spell that the unit casts in battle in place of fighting, or none.",
		Examples: []string{"COMBAT fireball", "COMBAT"},
	}, func(a *args) Combat {
		if !a.more() || a.skip("NONE") {
			return Combat{}
		}
		return Combat{Spell: a.spell()}
	})
	define(Spec{
		Syntax:   "RESHOW <spell>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    (*rules.Ruleset).HasMagic,
		Help:     "Repeat the description of a spell that one of your units knows.",
		Examples: []string{"RESHOW fireball"},
	}, func(a *args) Reshow { return Reshow{Spell: a.spell()} })
	define(Spec{
		Syntax:   "RESEARCH [level]",
		Phase:    rules.PhaseCraft,
		Month:    true,
		needs:    (*rules.Ruleset).HasMagic,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Each magician pays to find a new spell of that level, by default the highest within reach of research.",
		Examples: []string{"RESEARCH", "RESEARCH 2"},
	}, func(a *args) (o Research) {
		if a.more() {
			o.Level = a.id("a spell level")
		}
		return o
	})
	define(Spec{
		Syntax:   "CAST <spell> [<target unit> <unit> ...]",
		Phase:    rules.PhaseCast,
		Month:    true,
		needs:    (*rules.Ruleset).HasMagic,
		Default:  true,
		bars:     barsTypedUnits,
		Blind:    true,
		Help:     "Each magician who can pay casts the spell once. A teleport names a unit anywhere whose faction admits yours, then the units here to send to it.",
		Examples: []string{"CAST contaminate_water", "CAST teleport 40 12 13"},
	}, func(a *args) Cast {
		o := Cast{Spell: a.spell()}
		if o.Spell != nil && o.Spell.Effect == rules.SpellTeleport {
			o.Units = append([]UnitRef{a.unit()}, list(a, a.unit)...)
		}
		return o
	})
}
