package movement

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.Handle(sail) }

func seaworthy(t *turn.Turn, u *world.Unit) (*world.Structure, *turn.Refusal) {
	ship, refusal := turn.Owned(u, orders.TheShip)
	if refusal != nil {
		return nil, refusal
	}
	if ship.WorkLeft > 0 {
		return nil, turn.Refuse(report.Unfinished, "%s still needs %d work.", ship, ship.WorkLeft)
	}
	load := 0
	for aboard := range ship.Units() {
		load += t.Weight(aboard)
	}
	if load > ship.Type.Capacity {
		return nil, turn.Refuse(report.Overloaded, "%s has a load of %d, and can carry %d.", ship, load, ship.Type.Capacity)
	}
	return ship, nil
}

func sail(t *turn.Turn, u *world.Unit, o orders.Sail) *turn.Refusal {
	ship, refusal := seaworthy(t, u)
	if refusal != nil {
		return refusal
	}
	origin, path, sailed, blocked := ship.Region, o.Path, false, ""
	var next orders.Step
	for left := t.Rules.Movement.SailHexes; left > 0 && len(path) > 0; left-- {
		if next, path = path[0], path[1:]; next.Kind == orders.StepPause {
			break
		}
		to := ship.Region.Neighbours[next.Direction]
		if to == nil {
			path, refusal = nil, worldsEnd(t, u, next, sailed)
		} else if blocked = shoal(t, ship, to); blocked != "" {
			path = nil
		} else {
			t.MoveShip(ship, to)
			sailed = true
		}
	}
	if sailed {
		carried(t, ship, origin)
	}
	if blocked != "" {
		e := report.Event{Kind: report.Blocked, Place: turn.At(ship.Region.Neighbours[next.Direction]), Alert: true}
		t.Tell(u, e, "Can't sail %s: %s.", next.Direction, blocked)
	}
	if len(path) > 0 {
		u.Ongoing = "sail " + path.String()
	}
	return refusal
}

// shoal says why a ship can't enter a hex, or "".
func shoal(_ *turn.Turn, _ *world.Structure, to *world.Region) string {
	if !to.Terrain.Water && !to.Coast() {
		return "that is inland"
	}
	return ""
}

// carried takes the month of all aboard.
func carried(t *turn.Turn, ship *world.Structure, origin *world.Region) {
	e := report.Event{Kind: report.Sailed, Ship: ship.ID, Origin: turn.At(origin), Place: turn.At(ship.Region)}
	for aboard := range ship.Units() {
		t.State(aboard).Month, aboard.Ongoing = nil, ""
		t.Exhaust(aboard)
		t.Tell(aboard, e, "Sails on %s from %s to %s.", ship, origin, ship.Region)
	}
}
