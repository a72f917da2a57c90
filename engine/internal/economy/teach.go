package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(teach) }

// daysTaught is what teachers have given each pupil.
var daysTaught = turn.NewTable[*world.Unit, int]()

// lesson is a pupil and what it studies.
type lesson struct {
	pupil *world.Unit
	skill *rules.Skill
}

func teach(t *turn.Turn, u *world.Unit, o orders.Teach) *turn.Refusal {
	if t.Rules.HasLeaders() && !u.OfLeaders() {
		return turn.Refuse(report.WrongUnit, "Only leaders can teach.")
	}
	if refusal := t.Exert(u.Faction, len(o.Pupils)*orders.EntryEffort); refusal != nil {
		return refusal
	}
	training := t.Rules.Training
	lessons, heads := gatherClass(t, u, o.Pupils)
	left := u.People * training.TeacherDays
	for _, l := range lessons {
		days := min(left, l.pupil.People*training.StudyDays-daysTaught.In(t)[l.pupil])
		if t.Rules.Shares == rules.ByProportion {
			days = min(days, turn.Part(left, l.pupil.People, heads))
			heads -= l.pupil.People
		}
		daysTaught.In(t)[l.pupil] += days
		left -= days
		t.Tell(u, report.Event{Kind: report.Taught, To: l.pupil.ID, Skill: l.skill.Key, Amount: days}, "Teaches %s %d days of %s.", l.pupil, days, l.skill.Name)
		if training.PracticeOnce {
			t.Practise(u, l.skill, u.People)
		}
	}
	return nil
}

// gatherClass refuses the pupils that a teacher can't help, and counts the people of the others.
func gatherClass(t *turn.Turn, teacher *world.Unit, pupils []orders.UnitRef) (lessons []lesson, heads int) {
	listed := map[*world.Unit]bool{}
	for i, ref := range pupils {
		l, refusal := lessonFor(t, teacher, ref)
		t.RejectPartAt(i, refusal)
		// Where the days are shared, a pupil that is named twice must not count twice.
		if refusal != nil || listed[l.pupil] && t.Rules.Shares == rules.ByProportion {
			continue
		}
		listed[l.pupil] = true
		lessons = append(lessons, l)
		heads += l.pupil.People
	}
	return lessons, heads
}

func lessonFor(t *turn.Turn, teacher *world.Unit, ref orders.UnitRef) (lesson, *turn.Refusal) {
	pupil, refusal := t.WillingTarget(teacher, ref)
	if refusal != nil {
		return lesson{}, refusal
	}
	var studying orders.Study
	if month := t.State(pupil).Month; month != nil {
		studying, _ = month.Order.(orders.Study)
	}
	if studying.Skill == nil {
		return lesson{}, turn.Refuse(report.NotAPupil, "%s is not studying.", pupil).About(pupil)
	}
	if t.Level(pupil, studying.Skill) >= t.Level(teacher, studying.Skill) {
		return lesson{}, turn.Refuse(report.NotAPupil, "The teacher's level is not above that of %s in what it studies.", pupil).About(pupil)
	}
	return lesson{pupil, studying.Skill}, nil
}
