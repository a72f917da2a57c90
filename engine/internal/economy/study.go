package economy

import (
	"cmp"

	"github.com/turnpost/turnpost/engine/internal/lore"
	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.Handle(study)
	turn.Handle(forget)
}

func study(t *turn.Turn, u *world.Unit, o orders.Study) *turn.Refusal {
	before, cost := t.Level(u, o.Skill), o.Skill.Cost*u.People
	if o.Level > 0 && before >= o.Level {
		return turn.Refuse(report.Finished, "The unit has level %d in %s already.", before, o.Skill.Name)
	}
	if refusal := cmp.Or(cannotLearn(t, u, o.Skill, before), cannotPayStudy(t, u, o.Skill, cost)); refusal != nil {
		return refusal
	}
	if refusal := initiate(t, u, o.Skill); refusal != nil {
		return refusal
	}
	had, days := u.Skills.Get(o.Skill), u.People*t.Rules.Training.StudyDays+daysTaught.In(t)[u]
	t.Spend(u, nil, cost)
	u.Skills.Add(o.Skill, lore.DaysOfStudy(t, u, o.Skill, days))
	t.Trim(u)
	level := t.Level(u, o.Skill)
	if level >= o.Level {
		t.EndPursuit(u)
	}
	e := report.Event{Kind: report.Studied, Skill: o.Skill.Key, Amount: u.Skills.Get(o.Skill) - had}
	if level > before {
		t.Tell(u, e, "Studies %s, and reaches level %d.", o.Skill.Name, level)
	} else {
		t.Tell(u, e, "Studies %s.", o.Skill.Name)
	}
	return nil
}

// cannotLearn refuses a skill in which a unit can't rise from its level.
func cannotLearn(t *turn.Turn, u *world.Unit, skill *rules.Skill, level int) *turn.Refusal {
	if u.People == 0 && !u.Empty() {
		return turn.Refuse(report.WrongUnit, "Only people study, and the unit has none.")
	}
	for _, folk := range u.Races {
		if limit := folk.Of.Cap(skill); level >= limit {
			return turn.Refuse(report.AtCap, "No %s gets beyond level %d in %s.", folk.Of.Name, limit, skill.Name)
		}
	}
	if need, wanted := t.Lacks(u, skill); need != nil {
		return turn.Refuse(report.NoPrerequisite, "Level %d in %s takes level %d in %s, so study that first.", level+1, skill.Name, wanted, need.Name)
	}
	return nil
}

func cannotPayStudy(t *turn.Turn, u *world.Unit, skill *rules.Skill, cost int) *turn.Refusal {
	switch means := t.Means(u, nil, cost); {
	case means == cost:
		return nil
	case means > u.Money:
		return turn.Refuse(report.CannotPay, "Studying %s costs $%d, and the unit has $%d with what is shared.", skill.Name, cost, means)
	}
	return turn.Refuse(report.CannotPay, "Studying %s costs $%d, and the unit has $%d.", skill.Name, cost, u.Money)
}

// initiate counts a unit in among those of whom a faction may have only so many, if a skill makes it one.
func initiate(t *turn.Turn, u *world.Unit, skill *rules.Skill) *turn.Refusal {
	switch {
	case t.Rules.HasMagic() && skill == t.Rules.Magic.Skill && t.MagicDays(u) == 0:
		return magic.Enrol(t, u.Faction, u)
	case skill.Calling != "" && !u.Is(skill.Calling):
		return takeUp(t, u, skill.Calling)
	}
	return nil
}

func forget(t *turn.Turn, u *world.Unit, o orders.Forget) *turn.Refusal {
	days := u.Skills.Get(o.Skill)
	e := report.Event{Kind: report.ForgotSkill, Skill: o.Skill.Key, Amount: days}
	if days == 0 {
		t.Tell(u, e, "Knows no %s to forget.", o.Skill.Name)
		return nil
	}
	u.Skills.Add(o.Skill, -days)
	if u.CombatSkill == o.Skill {
		u.CombatSkill = nil
	}
	u.Changed()
	t.Tell(u, e, "Forgets %s.", o.Skill.Name)
	return nil
}
