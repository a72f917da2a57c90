package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Itinerary is the way that a stack has come in this turn, and has still to go.
type Itinerary struct {
	Leader *world.Unit
	From   hex.Coord
	Legs   []Leg

	at *world.Region
}

// Leg is one step of an Itinerary.
type Leg struct {
	To hex.Coord
	// Points are what it costs the slowest, without gaits at most a turn's; 0 aboard a ship.
	Points int
	// Turn is 1 for this one.
	Turn int
}

// Tracking notes the steps for Itineraries. Only previews have it.
var Tracking = turn.System{Steps: []turn.Step{{Phase: rules.PhaseEnter, Before: noteStarts}}, Arrive: noteStep}

var itineraries = turn.NewTable[*world.Unit, *Itinerary]()

func noteStarts(t *turn.Turn) {
	for u := range t.Units() {
		itineraries.In(t)[u] = &Itinerary{Leader: u, From: u.Region().Coord, at: u.Region()}
	}
}

func noteStep(t *turn.Turn, u *world.Unit) {
	way := itineraries.In(t)[u]
	if way == nil || u.Leader() != nil {
		return
	}
	leg := Leg{To: u.Region().Coord, Turn: 1}
	if side := slices.Index(way.at.Neighbours[:], u.Region()); side >= 0 && u.Inside() == nil {
		leg.Points = slices.Max(stepCosts(t, u.WithFollowers(), way.at, hex.Direction(side)))
	}
	way.Legs, way.at = append(way.Legs, leg), u.Region()
}

func stepCosts(t *turn.Turn, members []*world.Unit, from *world.Region, d hex.Direction) (costs []int) {
	if t.Rules.HasGaits() {
		return []int{hexCost(t, passage.PaceOf(t, members), from, d)}
	}
	for _, u := range members {
		costs = append(costs, min(passage.FullMoves(t, u), passage.Cost(t, u, passage.At(from), passage.At(from.Neighbours[d]), d)))
	}
	return costs
}

// Itineraries returns, after a turn with Tracking, those of a faction's stacks
// that travel, by number. ahead has what StepsAhead gave.
func Itineraries(t *turn.Turn, f *world.Faction, ahead map[*world.Unit]orders.Path) (all []*Itinerary) {
	for u, way := range itineraries.In(t) {
		if u.Faction != f {
			continue
		}
		way.plan(t, ahead[u])
		if len(way.Legs) > 0 {
			all = append(all, way)
		}
	}
	slices.SortFunc(all, func(a, b *Itinerary) int { return a.Leader.ID - b.Leader.ID })
	return all
}

// plan adds the steps of later turns, as far as the map is known.
func (way *Itinerary) plan(t *turn.Turn, path orders.Path) {
	if len(path) == 0 {
		return
	}
	if t.Rules.HasGaits() {
		way.planByPace(t, path)
		return
	}
	members, sails := way.Leader.WithFollowers(), way.Leader.Inside().IsShip()
	// left is each member's points, or the ship's hexes. None are left of this turn.
	left, later := []int{0}, 1
	way.at = way.Leader.Region()
	for _, step := range path {
		if step.Kind != orders.StepHex && step.Kind != orders.StepPause {
			continue
		}
		if slices.Min(left) <= 0 {
			left, later = allowances(t, members, sails), later+1
		}
		if step.Kind == orders.StepPause {
			left = []int{0}
			continue
		}
		to := way.at.Neighbours[step.Direction]
		if to == nil {
			return
		}
		leg, costs := Leg{To: to.Coord, Turn: later}, []int{1}
		if !sails {
			costs = stepCosts(t, members, way.at, step.Direction)
			leg.Points = slices.Max(costs)
		}
		for i := range left {
			left[i] -= costs[i]
		}
		way.Legs, way.at = append(way.Legs, leg), to
	}
}

func allowances(t *turn.Turn, members []*world.Unit, sails bool) (points []int) {
	if sails {
		return []int{t.Rules.Movement.SailHexes}
	}
	for _, u := range members {
		points = append(points, passage.FullMoves(t, u))
	}
	return points
}
