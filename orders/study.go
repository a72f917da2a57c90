package orders

import (
	"github.com/turnpost/turnpost/rules"
)

// Study gains days in a skill.
type Study struct {
	Skill *rules.Skill
	// Level is where to stop; 0 is nowhere.
	Level int
}

func (o Study) format() string { return words("study", o.Skill.Key, optional(o.Level)) }
func (o Study) hasGoal() bool  { return o.Level > 0 }

// Teach adds to what other units learn by STUDY.
type Teach struct {
	Pupils []UnitRef
}

func (o Teach) format() string {
	return words("teach", units(o.Pupils))
}

func (o Teach) withUnits(replace func(UnitRef) UnitRef) Order {
	return Teach{Pupils: replaced(o.Pupils, replace)}
}

// Forget clears a skill.
type Forget struct {
	Skill *rules.Skill
}

func (o Forget) format() string { return words("forget", o.Skill.Key) }

func init() {
	defineVaried(Spec{
		Syntax:   "STUDY <skill> [level]",
		Phase:    rules.PhaseStudy,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Gain a month of days in a skill for each person, paying any cost that the skill has. With a level, go on month after month until it is reached.",
		Examples: []string{"STUDY mining", "STUDY mining 3"},
	}, variant{(*rules.Ruleset).HasEarlyStudy, func(s *Spec) {
		s.Phase = rules.PhaseEarlyStudy
	}}, func(a *args) Study {
		o := Study{Skill: a.skill()}
		if a.more() {
			o.Level = a.id("a level")
		}
		return o
	})
	defineVaried(Spec{
		Syntax:   "TEACH <unit> ...",
		Phase:    rules.PhaseCraft,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Up to double what the listed units learn by STUDY, in skills where their level is below yours.",
		Examples: []string{"TEACH 12 13 NEW 1"},
	}, variant{(*rules.Ruleset).HasEarlyStudy, func(s *Spec) {
		s.Phase = rules.PhaseTeach
		s.Help += " Where there are leaders, only they can teach."
	}}, func(a *args) Teach { return Teach{Pupils: list(a, a.unit)} })
	define(Spec{
		Syntax:   "FORGET <skill>",
		Phase:    rules.PhaseForget,
		needs:    (*rules.Ruleset).HasRaces,
		bars:     barsTypedUnits,
		Help:     "Lose all the unit's days in a skill, for good.",
		Examples: []string{"FORGET mining"},
	}, func(a *args) Forget { return Forget{Skill: a.skill()} })
}
