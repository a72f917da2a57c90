package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func shipwrightry(hull *rules.ShipType) trade {
	return trade{hull.Name, hull.Skill, hull.Level, recipe{allOf: hull.Materials}}
}

// buildHull goes on with a unit's unfinished ship of some type, or begins one.
func buildHull(t *turn.Turn, u *world.Unit, hull *rules.ShipType) *turn.Refusal {
	if r := u.Region(); r.Terrain.Water {
		return turn.Refuse(report.AtSea, "A ship can only be built on land.")
	} else if !hull.Flies && !r.Coast() {
		return turn.Refuse(report.WrongPlace, "A ship that does not fly can only be built on a coast.")
	}
	p := project{shipwright: u, hull: hull}
	if p.workLeft() > 0 {
		return shapeHull(t, u, p)
	}
	work, refusal := shipwrightry(hull).plan(t, u, hull.Work)
	if refusal != nil {
		return refusal
	}
	u.Unfinished.Add(hull, hull.Work)
	projects.In(t)[u] = p
	fitPlanks(t, u, p, work)
	return nil
}

func helpWithHull(t *turn.Turn, u *world.Unit, p project) *turn.Refusal {
	if p.workLeft() == 0 && t.Current().HasGoal() {
		projects.In(t)[u] = p
		t.Tell(u, report.Event{Kind: report.Idled}, "Finds the %s of %s finished.", p.hull.Name, p.shipwright)
		return nil
	}
	return shapeHull(t, u, p)
}

// shapeHull spends a unit's month on a ship that has been begun.
func shapeHull(t *turn.Turn, u *world.Unit, p project) *turn.Refusal {
	projects.In(t)[u] = p
	work, refusal := shipwrightry(p.hull).plan(t, u, p.workLeft())
	if refusal == nil {
		fitPlanks(t, u, p, work)
	}
	return refusal
}

func fitPlanks(t *turn.Turn, u *world.Unit, p project, work int) {
	shipwrightry(p.hull).ply(t, u, work)
	p.shipwright.Unfinished.Add(p.hull, -work)
	e, name := report.Event{Key: p.hull.Key}, "its "+p.hull.Name
	if u != p.shipwright {
		e.To, name = p.shipwright.ID, "the "+p.hull.Name+" of "+p.shipwright.String()
	}
	tellWork(t, u, e, name, work, p.workLeft())
	if p.workLeft() == 0 {
		launch(t, p.shipwright, p.hull)
	}
}

// launch adds a hull to the fleet that its builder is in, if that is of its kind, or else makes a new one.
func launch(t *turn.Turn, u *world.Unit, hull *rules.ShipType) {
	e := report.Event{Kind: report.Launched, Key: hull.Key}
	if fleet := u.Inside(); fleet.IsShip() && rules.FleetOf(fleet.Hulls()).Flies == hull.Flies {
		fleet.AddHulls(hull, 1)
		t.Tell(u, turn.In(fleet, e), "Launches its %s, which joins %s.", hull.Name, fleet)
		return
	}
	fleet := foundFleet(t, u, hull, 1)
	t.Tell(u, turn.In(fleet, e), "Launches its %s as %s, and goes aboard.", hull.Name, fleet)
}

// foundFleet makes a new one of some hulls, with a unit aboard as its owner.
func foundFleet(t *turn.Turn, u *world.Unit, hull *rules.ShipType, n int) *world.Structure {
	fleet := &world.Structure{Region: u.Region()}
	fleet.AddHulls(hull, n)
	begin(t, u, fleet)
	return fleet
}

// abandonHulls takes the unfinished ships from a unit that has left their hex.
func abandonHulls(t *turn.Turn, u *world.Unit) {
	for _, left := range u.Unfinished {
		t.Tell(u, report.Event{Kind: report.Abandoned, Key: left.Of.Key, Alert: true}, "Leaves its unfinished %s behind, which is lost.", left.Of.Name)
	}
	u.Unfinished = nil
}
