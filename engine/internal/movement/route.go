package movement

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// thoroughHexes is how many hexes a faction's searches visit in a turn before they
// turn hasty. Their ways are then still the cheapest, but may be others among equals.
const thoroughHexes = 100_000

// router finds the routes of one faction, at a time when nobody moves.
type router struct {
	*turn.Turn
	faction *world.Faction
	atlases map[atlasKey]*atlas
	found   map[errand]result
	visited int
}

// errand is all that a route depends on.
type errand struct {
	atlas          *atlas
	start          *world.Region
	goal           hex.Coord
	perTurn, spent int
	saved          world.SavedMoves
}

type atlasKey struct {
	way
	footings string
}

type result struct {
	path    orders.Path
	refusal *turn.Refusal
}

// serve has the router find a faction's routes. It forgets any other's, so each
// faction's should come together.
func (r *router) serve(f *world.Faction) {
	if r.faction != f {
		*r = router{Turn: r.Turn, faction: f, atlases: map[atlasKey]*atlas{}, found: map[errand]result{}}
	}
}

// route finds a stack's cheapest path over the map as its faction knows it. It
// goes round closed borders, and unless it is to fight round enemies in sight,
// wherever there is another way. The path may be shared, and must not be changed.
func (r *router) route(leader *world.Unit, o orders.Move, movesLeft int) (orders.Path, *turn.Refusal) {
	r.serve(leader.Faction)
	members := leader.WithFollowers()
	how := way{travel: byMove}
	if o.Advance {
		how.travel = byAdvance
	}
	if r.Rules.HasGaits() {
		return r.routeByPace(members, how, *o.Goal)
	}
	e := errand{atlas: r.atlasFor(members, how), start: leader.Region(), goal: *o.Goal, perTurn: passage.FullMoves(r.Turn, leader)}
	for _, member := range members {
		e.perTurn = min(e.perTurn, passage.FullMoves(r.Turn, member))
	}
	e.spent = max(0, e.perTurn-movesLeft)
	return r.find(e)
}

// routeByPace is route under gaits.
func (r *router) routeByPace(members []*world.Unit, how way, goal hex.Coord) (orders.Path, *turn.Refusal) {
	how.pace = passage.PaceOf(r.Turn, members)
	leader, start := members[0], members[0].Region()
	points := how.pace.On(start.Terrain).Points
	switch {
	case start.Coord == goal:
		return nil, nil
	case points == 0 && leader.Passenger():
		return nil, turn.Refuse(report.AtSea, "It can't fly or swim with its load; the fleet's owner must SAIL.")
	case points == 0:
		return nil, passage.TooHeavy(r.Turn, members)
	}
	return r.find(errand{atlas: r.atlasFor(members[:1], how), start: start, goal: goal, perTurn: points, saved: savedBy(members)})
}

func (r *router) find(e errand) (orders.Path, *turn.Refusal) {
	found, known := r.found[e]
	if !known {
		found.path, found.refusal = r.search(e)
		r.found[e] = found
	}
	return found.path, found.refusal
}

// footing is all of a unit, besides its pace, that decides where it can go, and at what cost.
type footing struct {
	faction                                          int
	naval, military, bridges, anyTerrain, anyFeature bool
}

func (r *router) atlasFor(members []*world.Unit, how way) *atlas {
	var footings []footing
	var samples []*world.Unit
	for _, u := range members {
		effects := r.UnitEffects(u)
		f := footing{
			u.Faction.ID, u.Type.Naval(), u.Type.Military(),
			effects.Has(rules.Bridges), effects.Has(rules.IgnoresTerrain), effects.Has(rules.IgnoresFeatures),
		}
		if !slices.Contains(footings, f) {
			footings = append(footings, f)
			samples = append(samples, u)
		}
	}
	key := atlasKey{how, fmt.Sprint(footings)}
	if r.atlases[key] == nil {
		r.atlases[key] = &atlas{
			Turn: r.Turn, members: samples, way: how,
			nodes: map[*world.Region]*node{}, flights: map[overflight]*node{}, tolls: map[*node]tolls{},
		}
	}
	return r.atlases[key]
}

func (r *router) search(e errand) (orders.Path, *turn.Refusal) {
	a, target := e.atlas, r.Region(e.goal)
	noWay := turn.Refuse(report.NoRoute, "You know no way to %s.", e.goal)
	if target == nil || a.node(target).place.Terrain == nil {
		return nil, noWay
	}
	if target == e.start {
		return nil, nil
	}
	goal := a.node(target)
	if goal.shut && !(a.travel == byAdvance && goal.place.City) {
		return nil, noWay
	}
	s := &search{
		atlas: a, start: &node{region: e.start, place: passage.WithRoads(r.Turn, e.start)}, goal: goal,
		perTurn: e.perTurn, spent: e.spent, saved: e.saved, hasty: r.visited > thoroughHexes,
	}
	// Beacons take each way to be as dear as the way back, which that to the middle of a flight is not.
	if s.hasty && !a.pace.Overflies() {
		r.lightBeacons(a, a.node(e.start))
		if a.apart(a.node(e.start), goal) {
			return nil, noWay
		}
	}
	if s.hasty && goal.barred && r.EffortLeft(r.faction) > orders.FreeEffort {
		var visited int
		s.tolls, visited = a.tollsTo(goal)
		r.Exerted(r.faction, visited) // the search that follows is refused, if need be
	}
	s.limit = r.EffortLeft(r.faction)
	path, found := s.run()
	r.visited += s.visited
	refusal := r.Exerted(r.faction, s.visited)
	if refusal != nil {
		return nil, refusal
	}
	if !found {
		return nil, noWay
	}
	return path, nil
}

// lightBeacons spreads an atlas's beacons over all that a hex has a way to.
func (r *router) lightBeacons(a *atlas, at *node) {
	for a.beacons < maxBeacons && !at.shut && r.EffortLeft(r.faction) > orders.FreeEffort {
		visited, farthest := a.lightBeacon(at)
		r.Exerted(r.faction, visited) // the search that follows is refused, if need be
		at = farthest
	}
}
