package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// cruise is a voyage under gaits, which takes a crew and leaves passengers their month.
type cruise struct {
	*voyage
	fleet rules.Fleet
	// crew is all aboard who have ordered SAIL, the owner too.
	crew  []turn.Job
	spent int
	// heading is that of the last move, if it has sailed.
	heading hex.Direction
}

// launch starts the voyages that owners have ordered, in the order of their jobs.
func launch(t *turn.Turn, jobs []turn.Job) (cruises []marcher) {
	crews := map[*world.Structure][]turn.Job{}
	for _, job := range jobs {
		crews[job.Unit.Inside()] = append(crews[job.Unit.Inside()], job)
	}
	for i := range jobs {
		job := &jobs[i]
		t.SetCurrent(job)
		u := job.Unit
		switch course, routed := job.Order.(orders.Sail); {
		case routed && u.Owns():
			v, refusal := newVoyage(t, turn.Request[orders.Sail]{Job: *job, Order: course})
			t.Reject(*job, refusal)
			if refusal == nil {
				cruises = append(cruises, &cruise{voyage: v, fleet: rules.FleetOf(v.ship.Hulls()), crew: crews[v.ship]})
			}
		case hasCourse(t, u.Inside()):
		case !routed && t.State(u).Resumed:
			// The voyage for which it was kept as crew has been given up.
			t.SetMonth(u, t.ParseKept(turn.DefaultOrder(u)))
		default:
			t.Reject(*job, standBy(t, *job))
		}
	}
	return cruises
}

// hasCourse reports whether a place is a fleet whose owner has given it one.
func hasCourse(t *turn.Turn, s *world.Structure) bool {
	if !s.IsShip() || t.State(s.Owner()).Month == nil {
		return false
	}
	_, routed := t.State(s.Owner()).Month.Order.(orders.Sail)
	return routed
}

// hands lists those of the crew that are still aboard and at work.
func (c *cruise) hands(t *turn.Turn) (hands []*world.Unit) {
	for _, job := range c.crew {
		if !fallen(t, job) && job.Unit.Inside() == c.ship {
			hands = append(hands, job.Unit)
		}
	}
	return hands
}

func (c *cruise) undermanned(t *turn.Turn, hands []*world.Unit) *turn.Refusal {
	skill, sailors := t.Rules.Travel.Sailing, 0
	for _, u := range hands {
		sailors = world.AddWeight(sailors, u.People, t.Level(u, skill))
	}
	if sailors >= c.fleet.Sailors {
		return nil
	}
	return turn.Refuse(report.Undermanned, "%s needs %d levels of %s, and those aboard who order SAIL have %d.", c.ship, c.fleet.Sailors, skill.Name, sailors)
}

func (*cruise) getReady(*march) (more bool) { return true }

func (c *cruise) advance(m *march) (more bool) {
	t := m.Turn
	t.SetCurrent(&c.Job)
	if !c.captained(t) {
		return false
	}
	if len(c.Order.Path) == 0 {
		c.finish(t)
		return false
	}
	next := c.Order.Path[0]
	cost := sailCost(t.Rules, next)
	if c.spent+cost > m.allowance(c.fleet.Speed) {
		return true
	}
	c.muster(t)
	// A course that the engine has found waits for the new month, where it may go on.
	if anyHalted(t, c.members) || c.Order.Goal != nil && c.crossesLand(next) {
		return true
	}
	hands := c.hands(t)
	refusal := c.undermanned(t, hands)
	if refusal == nil {
		refusal = overladen(t, c.ship)
	}
	if refusal != nil {
		c.tellWay(t)
		t.Reject(c.Job, refusal)
		return false
	}
	c.spent += cost
	m.stirred = true
	if next.Kind == orders.StepPause {
		c.Order.Path = c.Order.Path[1:]
		return true
	}
	return c.enterHex(m, next, hands)
}

func sailCost(rs *rules.Ruleset, step orders.Step) int {
	if step.Kind == orders.StepPause {
		return pauseCost
	}
	return rs.Travel.SailCost
}

// captained reports whether the owner who gave the course has outlived the battles.
func (c *cruise) captained(t *turn.Turn) bool {
	if !fallen(t, c.Job) && c.ship.Owner() == c.Unit {
		return true
	}
	c.tellWay(t)
	return false
}

// muster counts who is aboard. Each tells only of the way that it has gone itself.
func (c *cruise) muster(t *turn.Turn) {
	if aboard := slices.Collect(c.ship.Units()); !slices.Equal(aboard, c.members) {
		c.tellWay(t)
		c.members = aboard
	}
}

func (c *cruise) crossesLand(next orders.Step) bool {
	return c.sailed && next.Kind == orders.StepHex && crossesLand(c.fleet, c.ship.Region, c.heading, next.Direction)
}

// crossesLand reports whether a fleet that has come into a hex this month would have to
// be carried over it, to leave in some direction.
func crossesLand(fleet rules.Fleet, at *world.Region, heading, d hex.Direction) bool {
	turned := (d + 6 - heading) % 6
	return !fleet.Flies && !at.Terrain.Water && (turned < 2 || turned > 4)
}

// aground reports whether a fleet would have to go from land to land.
func aground(fleet rules.Fleet, from, to *rules.Terrain) bool {
	return !fleet.Flies && !from.Water && !to.Water
}

func (c *cruise) enterHex(m *march, next orders.Step, hands []*world.Unit) (more bool) {
	t, d, from := m.Turn, next.Direction, c.ship.Region
	switch to := from.Neighbours[d]; {
	case to != nil && aground(c.fleet, from.Terrain, to.Terrain):
		c.refuse(t, turn.Refuse(report.NoRoute, "%s can't sail %s from %s, as that is from land to land.", c.ship, d, from.Coord))
		return false
	case to != nil && c.crossesLand(next):
		c.refuse(t, turn.Refuse(report.NoRoute,
			"%s can't sail %s across the land at %s. In the month that it comes in, it must leave by the same side or one next to that.", c.ship, d, from.Coord))
		return false
	}
	first := !c.sailed
	if !c.sailOn(t) {
		return false
	}
	if first {
		practise(t, hands, t.Rules.Travel.Sailing)
	}
	c.heading = d
	m.arrivals = append(m.arrivals, guarding.Arrival{Units: c.members, From: from})
	return !c.stoppedByGuards(t)
}

// stoppedByGuards reports whether one in the hex that the fleet has entered bars anyone aboard.
func (c *cruise) stoppedByGuards(t *turn.Turn) bool {
	at := c.ship.Region
	guards := barring(t, c.members, at)
	if len(guards) == 0 {
		return false
	}
	c.tellWay(t)
	tellGuards(t, guards, c.members, "Stops the fleet that brings %s to %s.")
	if len(c.Order.Path) > 0 {
		t.Tell(c.Unit, report.Event{Kind: report.Blocked, Place: turn.At(at), Alert: true}, "Can't sail on: a guard stops %s in %s.", c.ship, at)
	}
	return true
}

// rest keeps the crew at work for the rest of the course.
func (c *cruise) rest(m *march) {
	m.SetCurrent(&c.Job)
	if !c.captained(m.Turn) {
		return
	}
	for _, u := range c.hands(m.Turn) {
		if month := m.State(u).Month; !month.Repeat || month.Spec.IsJourney() {
			u.Ongoing = orders.Format(orders.Crew{})
		}
	}
	c.finish(m.Turn)
}
