package economy

import (
	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.Handle(study)
	turn.Handle(teach)
}

// daysTaught is what teachers have given each pupil.
var daysTaught = turn.NewTable[*world.Unit, int]()

func study(t *turn.Turn, u *world.Unit, o orders.Study) *turn.Refusal {
	cost := o.Skill.Cost * u.People
	novice := t.Rules.HasMagic() && o.Skill == t.Rules.Magic.Skill && t.MagicDays(u) == 0
	if o.Level > 0 && t.Level(u, o.Skill) >= o.Level {
		return turn.Refuse(report.Finished, "The unit has level %d in %s already.", t.Level(u, o.Skill), o.Skill.Name)
	}
	if u.Money < cost {
		return turn.Refuse(report.CannotPay, "Studying %s costs $%d, and the unit has $%d.", o.Skill.Name, cost, u.Money)
	}
	if novice {
		if refusal := magic.Enrol(t, u.Faction, u); refusal != nil {
			return refusal
		}
	}
	before, days := t.Level(u, o.Skill), u.People*t.Rules.Training.StudyDays+daysTaught.In(t)[u]
	u.Money -= cost
	u.Skills.Add(o.Skill, days)
	if t.Level(u, o.Skill) >= o.Level {
		t.EndPursuit(u)
	}
	e := report.Event{Kind: report.Studied, Skill: o.Skill.Key, Amount: days}
	if level := t.Level(u, o.Skill); level > before {
		t.Tell(u, e, "Studies %s, and reaches level %d.", o.Skill.Name, level)
	} else {
		t.Tell(u, e, "Studies %s.", o.Skill.Name)
	}
	return nil
}

func teach(t *turn.Turn, u *world.Unit, o orders.Teach) *turn.Refusal {
	refusal := t.Exert(u.Faction, len(o.Pupils)*orders.EntryEffort)
	if refusal != nil {
		return refusal
	}
	left := u.People * t.Rules.Training.TeacherDays
	for _, ref := range o.Pupils {
		pupil, skill, refusal := lesson(t, u, ref)
		t.RejectPart(refusal)
		if refusal != nil {
			continue
		}
		days := min(left, pupil.People*t.Rules.Training.StudyDays-daysTaught.In(t)[pupil])
		daysTaught.In(t)[pupil] += days
		left -= days
		t.Tell(u, report.Event{Kind: report.Taught, To: pupil.ID, Skill: skill.Key, Amount: days}, "Teaches %s %d days of %s.", pupil, days, skill.Name)
	}
	return nil
}

// lesson returns a pupil and what it studies, if the teacher can help with it.
func lesson(t *turn.Turn, teacher *world.Unit, ref orders.UnitRef) (*world.Unit, *rules.Skill, *turn.Refusal) {
	pupil, refusal := t.WillingTarget(teacher, ref)
	if refusal != nil {
		return nil, nil, refusal
	}
	var studying orders.Study
	if month := t.State(pupil).Month; month != nil {
		studying, _ = month.Order.(orders.Study)
	}
	if studying.Skill == nil {
		return nil, nil, turn.Refuse(report.NotAPupil, "%s is not studying.", pupil).About(pupil)
	}
	if t.Level(pupil, studying.Skill) >= t.Level(teacher, studying.Skill) {
		return nil, nil, turn.Refuse(report.NotAPupil, "The teacher's level is not above that of %s in what it studies.", pupil).About(pupil)
	}
	return pupil, studying.Skill, nil
}
