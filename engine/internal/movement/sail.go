package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(sail)
	turn.HandleWorld(crew)
}

// crew comes after all voyages, which take the month of those aboard.
func crew(t *turn.Turn, requests []turn.Request[orders.Crew]) {
	for _, req := range requests {
		switch u, ship := req.Unit, req.Unit.Inside(); {
		case t.Cancelled(req.Job):
		case !ship.IsShip():
			t.Reject(req.Job, turn.Refuse(report.WrongPlace, "The unit is not on a ship."))
		case u.Owns():
			t.Reject(req.Job, turn.Refuse(report.NoRoute, "The unit owns %s, and so must give the course, as in SAIL N NE.", ship))
		default:
			t.Tell(u, turn.In(ship, report.Event{Kind: report.Idled}), "Stands by as crew of %s, which does not sail.", ship)
		}
	}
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
	load := 0
	for aboard := range ship.Units() {
		load = world.AddWeight(load, 1, t.Weight(aboard))
	}
	if load > ship.Type.Capacity {
		return nil, turn.Refuse(report.Overloaded, "%s has a load of %d, and can carry %d.", ship, load, ship.Type.Capacity)
	}
	// Where units look about on the way, each voyage changes what the next sees of the port.
	if t.Rules.Sight.Afar {
		return ship, t.Exert(u.Faction, len(ship.Region.Buildings)+len(ship.Region.Ships))
	}
	return ship, nil
}

func sail(t *turn.Turn, u *world.Unit, o orders.Sail) *turn.Refusal {
	ship, refusal := shipToSail(t, u)
	if refusal != nil {
		return refusal
	}
	origin, path, sailed := ship.Region, o.Path, false
	if o.Goal != nil {
		if path, refusal = pilot(t, u.Faction).course(u, *o.Goal); refusal != nil {
			return refusal
		}
	}
	var blocked *passage.Barrier
	var next orders.Step
	offMap := false
	for left := t.Rules.Movement.SailHexes; left > 0 && len(path) > 0; left-- {
		next, path = path[0], path[1:]
		if next.Kind == orders.StepPause {
			break
		}
		to := ship.Region.Neighbours[next.Direction]
		if to == nil {
			path, refusal, offMap = nil, worldsEnd(t, u, next, sailed), true
			break
		}
		blocked = shipBarrier(t, ship, to)
		if blocked != nil {
			path = nil
			break
		}
		t.MoveShip(ship, to)
		for aboard := range ship.Units() {
			t.Arrive(aboard)
		}
		sailed = true
	}
	if sailed {
		endVoyage(t, ship, origin)
	}
	if blocked != nil {
		t.Tell(u, blocked.Event(ship.Region.Neighbours[next.Direction]), "Can't sail %s: %s.", next.Direction, blocked.Reason)
	}
	if len(path) > 0 {
		u.Ongoing = orders.Format(orders.Sail{Path: path, Goal: o.Goal})
	} else if blocked == nil && !offMap {
		t.State(u).Journey = turn.Arrived
	}
	return refusal
}

// shipBarrier returns what keeps a ship out of a hex, or nil.
func shipBarrier(t *turn.Turn, ship *world.Structure, to *world.Region) *passage.Barrier {
	switch {
	case to.Terrain.Impassable:
		return &passage.Barrier{Reason: "nobody can land on the " + to.Terrain.Name}
	case !to.Terrain.Water && !to.Coast():
		return &passage.Barrier{Reason: "that is inland"}
	}
	return passage.Opposition(t, slices.Collect(ship.Units()), to)
}

// endVoyage takes the month of all aboard.
func endVoyage(t *turn.Turn, ship *world.Structure, origin *world.Region) {
	e := report.Event{Kind: report.Sailed, Ship: ship.ID, Origin: turn.At(origin), Place: turn.At(ship.Region)}
	for aboard := range ship.Units() {
		t.TakeMonth(aboard, "the voyage takes the month of all aboard")
		t.State(aboard).Moved = true
		passage.Exhaust(t, aboard)
		t.Tell(aboard, e, "Sails on %s from %s to %s.", ship, origin, ship.Region)
	}
}
