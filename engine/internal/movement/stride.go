package movement

import (
	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// stride is a journey under gaits.
type stride struct {
	*journey
	pace passage.Pace
	// at is where its own moves have brought it.
	at    *world.Region
	spent int
	// saved counts toward its first move.
	saved     world.SavedMoves
	practised bool
}

func newStride(t *turn.Turn, j *journey) *stride {
	s := &stride{journey: j, at: j.Unit.Region()}
	s.muster(t)
	s.saved = savedBy(s.members)
	if j.Order.Advance && s.points() > 0 {
		takeUpArms(t, s.members)
	}
	return s
}

// muster counts who is in the stack, and what they carry, as battles change both.
func (s *stride) muster(t *turn.Turn) {
	s.regroup()
	s.pace = passage.PaceOf(t, s.members)
}

func (s *stride) points() int { return s.pace.On(s.at.Terrain).Points }

func (s *stride) getReady(m *march) (more bool) {
	m.SetCurrent(&s.Job)
	for s.onCourse(m.Turn) {
		if len(s.Order.Path) == 0 {
			s.finish(m.Turn)
			return false
		}
		next := s.Order.Path[0]
		if next.Kind == orders.StepHex || next.Kind == orders.StepPause || anyHalted(m.Turn, s.members) {
			return true
		}
		if !s.useDoor(m.Turn, next) {
			return false
		}
		s.Order.Path = s.Order.Path[1:]
	}
	return false
}

func (s *stride) advance(m *march) (more bool) {
	m.SetCurrent(&s.Job)
	if !s.onCourse(m.Turn) {
		return false
	}
	return anyHalted(m.Turn, s.members) || s.move(m, s.Order.Path[0])
}

// onCourse reports whether the stack is still where its path has led. If not, that ends.
func (s *stride) onCourse(t *turn.Turn) bool {
	u, cancelled := s.Unit, fallen(t, s.Job)
	if !cancelled && u.Region() == s.at {
		return true
	}
	s.tellWay(t)
	switch {
	case cancelled || len(s.Order.Path) == 0:
	case u.Inside().IsShip():
		t.Supersede(u, "its fleet has sailed")
	default:
		t.Tell(u, report.Event{Kind: report.Blocked, Place: turn.At(s.at), Alert: true}, "Gives up the rest of its path, as it was driven back.")
	}
	return false
}

// useDoor goes in or out, and reports whether the way goes on.
func (s *stride) useDoor(t *turn.Turn, next orders.Step) bool {
	u := s.Unit
	s.tellWay(t)
	if next.Kind == orders.StepOut && u.Passenger() {
		s.muster(t)
		if s.stuck(t) {
			return false
		}
	}
	refusal := s.door(t, next)
	if refusal != nil && refusal.Code == report.NotAdmitted && s.Order.Advance {
		return s.storm(t, next)
	}
	s.refuse(t, refusal)
	return refusal == nil
}

// stuck reports whether the stack can't set out from where it is, and says why.
func (s *stride) stuck(t *turn.Turn) bool {
	switch why := s.pace.Impassable(s.at.Terrain); {
	case s.points() == 0 && s.Unit.Passenger():
		s.refuse(t, turn.Refuse(report.AtSea, "The unit can't leave %s: %s. The fleet's owner must SAIL.", s.Unit.Inside(), why))
	case s.points() == 0:
		s.refuse(t, passage.TooHeavy(t, s.members))
	case why != "" && s.Unit.Passenger():
		s.tellWay(t)
		t.Tell(s.Unit, report.Event{Kind: report.Blocked, Place: turn.At(s.at), Alert: true}, "Can't leave %s: %s.", s.Unit.Inside(), why)
	default:
		return false
	}
	return true
}

// cost is what the next hex or pause takes of this month's points.
func (s *stride) cost(t *turn.Turn, next orders.Step) int {
	if next.Kind == orders.StepPause || s.at.Neighbours[next.Direction] == nil {
		return pauseCost
	}
	return lessSaved(hexCost(t, s.pace, s.at, next.Direction), s.saved, next.Direction)
}

// mustWait reports whether the next move is not yet due.
func (s *stride) mustWait(m *march, next orders.Step) bool {
	if s.points() == 0 {
		return false
	}
	// A player who writes out a path may drown, but the engine's own waits on the shore.
	tooFar := s.Order.Goal != nil && s.spent+flight(m.Rules, s.pace, s.at, s.Order.Path) > s.points()
	return tooFar || s.spent+s.cost(m.Turn, next) > m.allowance(s.points())
}

// move pauses or goes on to the next hex, if that is due.
func (s *stride) move(m *march, next orders.Step) (more bool) {
	// Most steps are spent waiting, for which the last muster will do.
	if s.mustWait(m, next) {
		return true
	}
	s.muster(m.Turn)
	if s.stuck(m.Turn) {
		return false
	}
	if s.mustWait(m, next) {
		return true
	}
	cost := s.cost(m.Turn, next)
	if next.Kind == orders.StepHex && !s.enterHex(m, next) {
		return false
	}
	for _, u := range s.members {
		passage.Spend(m.Turn, u, cost)
	}
	s.spent += cost
	s.saved, s.Order.Path = world.SavedMoves{}, s.Order.Path[1:]
	m.stirred = true
	return true
}

// enterHex reports whether the stack got in.
func (s *stride) enterHex(m *march, next orders.Step) bool {
	t, from, to := m.Turn, s.at, s.at.Neighbours[next.Direction]
	if to == nil {
		s.offMap(t, next)
		return false
	}
	if why := s.pace.Impassable(to.Terrain); why != "" {
		s.block(t, &passage.Barrier{Reason: why}, next.Direction)
		return false
	}
	guards := barring(t, s.members, to)
	if len(guards) > 0 && !s.Order.Advance {
		s.block(t, guarded, next.Direction)
		tellGuards(t, guards, s.members, "Keeps %s out of %s.")
		return false
	}
	gait := s.pace.On(from.Terrain)
	passage.Bring(t, s.members, to)
	s.at = to
	s.note(t, verbOf(gait.Gait, to), to)
	// What comes before a battle is told before it.
	if s.Order.Advance {
		s.tellWay(t)
	}
	if gait.Mounted() && !s.practised {
		s.practised = true
		practise(t, s.members, t.Rules.Travel.Riding)
	}
	m.arrivals = append(m.arrivals, guarding.Arrival{Units: s.members, From: from, Barred: guards, Advancing: s.Order.Advance})
	return true
}

func verbOf(gait rules.Gait, to *world.Region) string {
	if to.Terrain.Water && gait != rules.Fly {
		gait = rules.Swim
	}
	return [...]string{rules.Walk: "Walks", rules.Ride: "Rides", rules.Fly: "Flies", rules.Swim: "Swims"}[gait]
}

func practise(t *turn.Turn, units []*world.Unit, skill *rules.Skill) {
	for _, u := range units {
		t.Practise(u, skill, u.People)
	}
}

func (s *stride) rest(m *march) {
	m.SetCurrent(&s.Job)
	if !s.onCourse(m.Turn) {
		return
	}
	s.finish(m.Turn)
	next, left := s.Order.Path[0], s.points()-s.spent
	if next.Kind != orders.StepHex || anyHalted(m.Turn, s.members) || s.cost(m.Turn, next) <= left {
		return
	}
	saved := world.SavedMoves{Points: left, Toward: next.Direction}
	if s.saved.Toward == saved.Toward {
		saved.Points += s.saved.Points
	}
	if saved.Points <= 0 {
		return
	}
	for _, u := range s.members {
		savings.In(m.Turn)[u] = saved
	}
}
