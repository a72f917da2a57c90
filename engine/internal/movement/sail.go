package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// voyage is one ship's way in this turn. Its Order.Path is what is left.
type voyage struct {
	turn.Request[orders.Sail]
	trail
	sailed bool
	// length is that of the whole path.
	length int
}

// sailApart has each ship make its whole voyage in turn. Crews come after all
// voyages, which take the month of those aboard.
func sailApart(t *turn.Turn, jobs []turn.Job) {
	for i := range jobs {
		if course, ok := jobs[i].Order.(orders.Sail); ok && !t.Cancelled(jobs[i]) {
			t.SetCurrent(&jobs[i])
			t.Reject(jobs[i], sail(t, turn.Request[orders.Sail]{Job: jobs[i], Order: course}))
		}
	}
	for _, job := range jobs {
		if _, ok := job.Order.(orders.Crew); ok && !t.Cancelled(job) {
			t.Reject(job, standBy(t, job))
		}
	}
}

// standBy answers the SAIL of a unit that is not on a ship with a course.
func standBy(t *turn.Turn, job turn.Job) *turn.Refusal {
	u, ship := job.Unit, job.Unit.Inside()
	_, bare := job.Order.(orders.Crew)
	switch {
	case !bare:
		_, refusal := turn.Owned(u, orders.TheShip)
		return refusal
	case !ship.IsShip():
		return turn.Refuse(report.WrongPlace, "The unit is not on a ship.")
	case u.Owns():
		return turn.Refuse(report.NoRoute, "The unit owns %s, and so must give the course, as in SAIL N NE.", ship)
	// A preview has no other faction's orders.
	case t.Rules.HasGaits() && (!t.Previewing || ship.Owner().Faction == u.Faction):
		return turn.Refuse(report.NoRoute, "The owner of %s, %s, gives it no course.", ship, ship.Owner()).About(ship.Owner())
	}
	t.Tell(u, turn.In(ship, report.Event{Kind: report.Idled}), "Stands by as crew of %s, which does not sail.", ship)
	return nil
}

func shipToSail(t *turn.Turn, u *world.Unit) (*world.Structure, *turn.Refusal) {
	if u.Type.Naval() {
		return nil, turn.Refuse(report.WrongUnit, "SAIL is for a ship that carries units; a warship goes by MOVE.")
	}
	ship, refusal := turn.Owned(u, orders.TheShip)
	if refusal != nil {
		return nil, refusal
	}
	if ship.WorkLeft > 0 {
		return nil, turn.Refuse(report.Unfinished, "%s still needs %d work.", ship, ship.WorkLeft)
	}
	// Under gaits it is weighed at each move, as units come and go.
	if !t.Rules.HasGaits() {
		if refusal := overladen(t, ship); refusal != nil {
			return nil, refusal
		}
	}
	// Where units look about on the way, each voyage changes what the next sees of the port.
	if t.Rules.Sight.Afar {
		return ship, t.Exert(u.Faction, len(ship.Region.Buildings)+len(ship.Region.Ships))
	}
	return ship, nil
}

// figuresOf returns those of a fleet, or of a single ship as if it were one.
func figuresOf(rs *rules.Ruleset, ship *world.Structure) rules.Fleet {
	if rs.HasWorks() {
		return rules.FleetOf(ship.Hulls())
	}
	return rules.Fleet{Capacity: ship.Type.Capacity, Speed: rs.Movement.SailHexes}
}

// sailHexes is how many a fleet sails in a turn.
func sailHexes(rs *rules.Ruleset, fleet rules.Fleet) int {
	if rs.HasGaits() {
		return max(1, fleet.Speed/rs.Travel.SailCost)
	}
	return fleet.Speed
}

func overladen(t *turn.Turn, ship *world.Structure) *turn.Refusal {
	load, capacity := passage.Weight(t, slices.Collect(ship.Units())), figuresOf(t.Rules, ship).Capacity
	if load > capacity {
		return turn.Refuse(report.Overloaded, "%s has a load of %d, and can carry %d.", ship, load, capacity)
	}
	return nil
}

func newVoyage(t *turn.Turn, req turn.Request[orders.Sail]) (*voyage, *turn.Refusal) {
	ship, refusal := shipToSail(t, req.Unit)
	if refusal != nil {
		return nil, refusal
	}
	v := &voyage{Request: req, trail: trail{members: slices.Collect(ship.Units()), origin: ship.Region, ship: ship}, length: len(req.Order.Path)}
	if v.Order.Goal != nil {
		v.Order.Path, refusal = pilot(t, v.Faction).course(v.Unit, *v.Order.Goal)
	}
	return v, refusal
}

// sail makes a whole turn's voyage, which takes the month of all aboard.
func sail(t *turn.Turn, req turn.Request[orders.Sail]) *turn.Refusal {
	v, refusal := newVoyage(t, req)
	if refusal != nil {
		return refusal
	}
	for left := t.Rules.Movement.SailHexes; left > 0 && len(v.Order.Path) > 0; left-- {
		if v.Order.Path[0].Kind == orders.StepPause {
			v.Order.Path = v.Order.Path[1:]
			break
		}
		if !v.sailOn(t) {
			return nil
		}
	}
	v.finish(t)
	return nil
}

// sailOn takes the ship into the next hex of its path, or ends the voyage.
func (v *voyage) sailOn(t *turn.Turn) (more bool) {
	next := v.Order.Path[0]
	to := v.ship.Region.Neighbours[next.Direction]
	if to == nil {
		refusal := worldsEnd(t, v.Unit, next, v.sailed)
		v.refuse(t, refusal)
		return false
	}
	if barrier := shipBarrier(t, v.ship, to); barrier != nil {
		v.moor(t)
		t.Tell(v.Unit, barrier.Event(to), "Can't sail %s: %s.", next.Direction, barrier.Reason)
		return false
	}
	t.MoveShip(v.ship, to)
	for aboard := range v.ship.Units() {
		t.Arrive(aboard)
	}
	v.note(t, "Sails", to)
	v.sailed, v.Order.Path = true, v.Order.Path[1:]
	return true
}

// shipBarrier returns what keeps a ship out of a hex, or nil.
func shipBarrier(t *turn.Turn, ship *world.Structure, to *world.Region) *passage.Barrier {
	switch {
	case to.Terrain.Impassable:
		return &passage.Barrier{Reason: "nobody can land on the " + to.Terrain.Name}
	case !to.Terrain.Water && !to.Coast() && !figuresOf(t.Rules, ship).Flies:
		return &passage.Barrier{Reason: "that is inland"}
	}
	return passage.Opposition(t, slices.Collect(ship.Units()), to)
}

// refuse ends the voyage with the refusal of its next step, if there is one.
func (v *voyage) refuse(t *turn.Turn, refusal *turn.Refusal) {
	v.moor(t)
	t.RejectEntry(v.Job, v.length-len(v.Order.Path), refusal)
}

// finish tells of the way gone, and keeps the rest for the next turn.
func (v *voyage) finish(t *turn.Turn) {
	v.moor(t)
	if len(v.Order.Path) > 0 {
		v.Unit.Ongoing = orders.Format(v.Order)
	} else {
		t.State(v.Unit).Journey = turn.Arrived
	}
}

// moor tells of the way gone. Without gaits, that has taken the month of all aboard.
func (v *voyage) moor(t *turn.Turn) {
	if t.Rules.HasGaits() || !v.sailed {
		v.tellWay(t)
		return
	}
	for _, aboard := range v.members {
		t.TakeMonth(aboard, "the voyage takes the month of all aboard")
		t.State(aboard).Moved = true
		passage.Exhaust(t, aboard)
		v.tell(t, aboard)
	}
}
