package movement

import (
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/hex"
)

// calendar counts the months of a way under gaits.
type calendar struct {
	turn int
	// spent is how many of that turn's points have gone.
	spent int
}

func (c *calendar) nextMonth() { c.turn, c.spent = c.turn+1, 0 }

// planByPace is plan under gaits. It ends where the traveller would be stopped.
func (way *Itinerary) planByPace(t *turn.Turn, path orders.Path) {
	way.at = way.Leader.Region()
	switch o := t.ParseKept(way.Leader.Ongoing).Order.(type) {
	case orders.Move:
		way.planStride(t, path, o.Goal != nil)
	case orders.Sail:
		way.planCruise(t, path, o.Goal != nil)
	}
}

func (way *Itinerary) planStride(t *turn.Turn, path orders.Path, hasGoal bool) {
	members := way.Leader.WithFollowers()
	pace, saved, when := passage.PaceOf(t, members), savedBy(members), calendar{turn: 2}
	for i, step := range path {
		if step.Kind == orders.StepEnter || step.Kind == orders.StepOut {
			continue
		}
		points, to := pace.On(way.at.Terrain).Points, way.at.Neighbours[step.Direction]
		if points == 0 || step.Kind == orders.StepHex && (to == nil || pace.Impassable(to.Terrain) != "") {
			return
		}
		if hasGoal && when.spent+flight(t.Rules, pace, way.at, path[i:]) > points {
			when.nextMonth()
		}
		cost, due := 0, pauseCost
		if step.Kind == orders.StepHex {
			cost = hexCost(t, pace, way.at, step.Direction)
			due = lessSaved(cost, saved, step.Direction)
		}
		for when.spent+due > points {
			if pace.Drowns(way.at.Terrain) {
				return
			}
			due -= max(0, points-when.spent)
			when.nextMonth()
		}
		when.spent += due
		saved.Points = 0
		if step.Kind == orders.StepHex {
			way.Legs, way.at = append(way.Legs, Leg{To: to.Coord, Points: cost, Turn: when.turn}), to
		}
	}
}

func (way *Itinerary) planCruise(t *turn.Turn, path orders.Path, hasGoal bool) {
	if !way.Leader.Inside().IsShip() {
		return
	}
	fleet, when := figuresOf(t.Rules, way.Leader.Inside()), calendar{turn: 2}
	// heading is that of the last move, which was in the turn sailedIn.
	heading, sailedIn := hex.North, 0
	for _, step := range path {
		cost := sailCost(t.Rules, step)
		if when.spent+cost > fleet.Speed {
			when.nextMonth()
		}
		if step.Kind == orders.StepHex {
			to := way.at.Neighbours[step.Direction]
			crosses := sailedIn == when.turn && crossesLand(fleet, way.at, heading, step.Direction)
			if to == nil || to.Terrain.Impassable || aground(fleet, way.at.Terrain, to.Terrain) || crosses && !hasGoal {
				return
			}
			if crosses {
				when.nextMonth()
			}
			heading, sailedIn = step.Direction, when.turn
			way.Legs, way.at = append(way.Legs, Leg{To: to.Coord, Turn: when.turn}), to
		}
		when.spent += cost
	}
}
