// Package movement takes stacks and ships across the map.
package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/battle/strength"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/stacks"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// System ends what a unit has only while it stays put.
var System = turn.System{Arrive: func(_ *turn.Turn, u *world.Unit) { u.Uproot() }}

func init() {
	turn.HandleTogether(setOut, orders.Move{}, orders.Sail{}, orders.Crew{})
	turn.Handle(stop)
}

func stop(_ *turn.Turn, u *world.Unit, _ orders.Stop) *turn.Refusal {
	u.Halt()
	u.Task, u.Progress = nil, 0
	return nil
}

// journey is one stack's move in this turn. Its Order.Path is what is left.
type journey struct {
	turn.Request[orders.Move]
	trail
	strike func(*world.Unit, hex.Direction) *turn.Refusal
	// length is that of the whole path.
	length  int
	refused bool
}

// setOut runs a phase's travel. As in any phase, all go in the order that held when it began.
func setOut(t *turn.Turn, jobs []turn.Job) {
	var journeys []*journey
	var sailors []turn.Job
	for _, job := range jobs {
		if o, ok := job.Order.(orders.Move); ok {
			req := turn.Request[orders.Move]{Job: job, Order: o}
			journeys = append(journeys, &journey{Request: req, trail: trail{origin: job.Unit.Region()}, length: len(o.Path)})
		} else {
			sailors = append(sailors, job)
		}
	}
	prepareAll(t, journeys)
	journeys = slices.DeleteFunc(journeys, func(j *journey) bool { return j.refused })
	if !t.Rules.HasGaits() {
		moveInRounds(t, journeys)
		sailApart(t, sailors)
		return
	}
	marchers := launch(t, sailors)
	for _, j := range journeys {
		marchers = append(marchers, newStride(t, j))
	}
	runMarch(t, marchers)
}

// moveInRounds has every stack take one step in each round.
func moveInRounds(t *turn.Turn, journeys []*journey) {
	strike := strength.Assaults(t)
	for _, j := range journeys {
		j.strike = strike
	}
	for len(journeys) > 0 {
		journeys = slices.DeleteFunc(journeys, func(j *journey) bool {
			t.SetCurrent(&j.Job)
			return t.Cancelled(j.Job) || !j.step(t)
		})
	}
}

// prepareAll goes faction by faction, as a router serves one at a time.
func prepareAll(t *turn.Turn, journeys []*journey) {
	r := &router{Turn: t}
	for _, j := range slices.SortedStableFunc(slices.Values(journeys), func(a, b *journey) int { return a.Faction.ID - b.Faction.ID }) {
		t.SetCurrent(&j.Job)
		refusal := j.prepare(r)
		t.Reject(j.Job, refusal)
		j.refused = refusal != nil
	}
}

func (j *journey) prepare(r *router) *turn.Refusal {
	u := j.Unit
	if refusal := turn.MustLead(u); refusal != nil {
		return refusal
	}
	if u.Passenger() && !r.Rules.HasGaits() {
		return turn.Refuse(report.AtSea, "Nobody can walk at sea; the ship's owner must SAIL.")
	}
	if j.Order.Goal == nil {
		return nil
	}
	path, refusal := r.route(u, j.Order, passage.StackMovesLeft(r.Turn, u))
	j.Order.Path = path
	return refusal
}

// step goes on to the next hex, and reports whether the stack can go further.
func (j *journey) step(t *turn.Turn) (more bool) {
	u := j.Unit
	for ; len(j.Order.Path) > 0; j.Order.Path = j.Order.Path[1:] {
		var refusal *turn.Refusal
		next := j.Order.Path[0]
		// Boarding takes movement, or a unit could walk and sail in one month.
		free := next.Kind == orders.StepOut || next.Kind == orders.StepEnter && !stacks.Find(t, u.Region(), next.Structure).IsShip()
		switch {
		case !free && passage.StackMovesLeft(t, u) == 0:
			j.finish(t)
			return false
		case next.Kind == orders.StepHex:
			return j.walk(t, next)
		case next.Kind == orders.StepPause:
			passage.Exhaust(t, u)
		default:
			refusal = j.door(t, next)
		}
		if refusal != nil {
			j.refuse(t, refusal)
			return false
		}
	}
	j.finish(t)
	return false
}

// door takes the stack in or out.
func (j *journey) door(t *turn.Turn, next orders.Step) *turn.Refusal {
	if next.Kind == orders.StepOut {
		return stacks.Leave(t, j.Unit)
	}
	return stacks.Enter(t, j.Unit, next.Structure)
}

func (j *journey) walk(t *turn.Turn, next orders.Step) (more bool) {
	u, from := j.Unit, j.Unit.Region()
	to, members := from.Neighbours[next.Direction], u.WithFollowers()
	if to == nil {
		j.offMap(t, next)
		return false
	}
	if refusal := passage.Overloaded(t, members); refusal != nil {
		j.refuse(t, refusal)
		return false
	}
	verb := "Walks"
	if u.Type.Naval() {
		verb = "Sails"
	} else if to.Terrain.Water {
		verb = "Swims"
	}
	switch barrier := passage.Obstacle(t, members, to); {
	case barrier == nil:
		passage.Travel(t, u, next.Direction)
		j.members = members
		j.note(t, verb, to)
	case barrier.Enemy && j.Order.Advance:
		if !j.assault(t, next.Direction) {
			return false
		}
	default:
		j.block(t, barrier, next.Direction)
		return false
	}
	j.Order.Path = j.Order.Path[1:]
	if len(j.Order.Path) == 0 {
		j.finish(t)
	}
	return len(j.Order.Path) > 0
}

// assault attacks what blocks an ADVANCE, and reports whether the stack got in.
func (j *journey) assault(t *turn.Turn, d hex.Direction) bool {
	u, from := j.Unit, j.Unit.Region()
	j.tellWay(t)
	refusal := j.strike(u, d)
	switch e := (report.Event{Kind: report.Blocked, Place: turn.At(from.Neighbours[d]), Alert: true}); {
	case refusal != nil:
		t.Tell(u, e, "Can't fight its way %s. %s", d, refusal.Text)
	case u.Region() == from:
		t.Tell(u, e, "Does not get through to the %s, and gives up its path.", d)
	}
	j.origin = u.Region()
	return u.Region() != nil && u.Region() != from
}

// worldsEnd refuses a first step off the map. A later one, also in a later
// turn, only ends the path, as the player may not have known.
func worldsEnd(t *turn.Turn, u *world.Unit, step orders.Step, moved bool) *turn.Refusal {
	if !moved && !t.State(u).Resumed {
		return turn.Refuse(report.NoRoute, "The world ends to the %s.", step.Direction)
	}
	t.Tell(u, report.Event{Kind: report.Blocked, Alert: true}, "Can't go %s: the world ends there.", step.Direction)
	return nil
}

// finish tells of the way gone, and keeps the rest for the next turn.
func (j *journey) finish(t *turn.Turn) {
	if len(j.Order.Path) > 0 {
		j.Unit.Ongoing = orders.Format(j.Order)
	} else {
		t.State(j.Unit).Journey = turn.Arrived
	}
	j.tellWay(t)
}

// regroup counts who is in the stack by now.
func (j *journey) regroup() {
	if len(j.members) != 1 || j.Unit.Leads() {
		j.members = j.Unit.WithFollowers()
	}
}

func (j *journey) tellWay(t *turn.Turn) {
	if j.verb != "" {
		j.regroup()
		j.trail.tellWay(t)
	}
}

// refuse ends the journey with the refusal of its next step, if there is one.
func (j *journey) refuse(t *turn.Turn, refusal *turn.Refusal) {
	j.tellWay(t)
	t.RejectEntry(j.Job, j.length-len(j.Order.Path), refusal)
}

func (j *journey) offMap(t *turn.Turn, next orders.Step) {
	j.tellWay(t)
	j.refuse(t, worldsEnd(t, j.Unit, next, t.State(j.Unit).Moved))
}

// block ends the journey before a hex that it can't enter.
func (j *journey) block(t *turn.Turn, barrier *passage.Barrier, d hex.Direction) {
	j.tellWay(t)
	t.Tell(j.Unit, barrier.Event(j.Unit.Region().Neighbours[d]), "Can't go %s: %s.", d, barrier.Reason)
}
