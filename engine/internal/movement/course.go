package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// pilots find the courses of a phase. Ships that have sailed before may have shown
// a faction more of the map, but its orders were written without that.
var pilots = turn.NewTable[*world.Faction, *router]()

func pilot(t *turn.Turn, f *world.Faction) *router {
	if pilots.In(t)[f] == nil {
		pilots.In(t)[f] = &router{Turn: t}
	}
	return pilots.In(t)[f]
}

// course is route for the ship that a unit owns.
func (r *router) course(owner *world.Unit, goal hex.Coord) (orders.Path, *turn.Refusal) {
	if !owner.Inside().IsShip() {
		return nil, nil
	}
	r.serve(owner.Faction)
	fleet := figuresOf(r.Rules, owner.Inside())
	chart := r.atlasFor(slices.Collect(owner.Inside().Units()), way{travel: byShip, fleet: rules.Fleet{Flies: fleet.Flies}})
	return r.find(errand{atlas: chart, start: owner.Region(), goal: goal, perTurn: sailHexes(r.Rules, fleet)})
}

// navigable reports whether a faction knows a hex to be water or coast, which a flying fleet does not need.
func (a *atlas) navigable(r *world.Region, place passage.Place) bool {
	water := func(next *world.Region) bool {
		if next == nil {
			return false
		}
		seen := vision.AsKnown(a.World, a.members[0].Faction, next)
		return seen != nil && seen.Terrain.Water
	}
	return !place.Terrain.Impassable && (a.fleet.Flies || place.Terrain.Water || slices.ContainsFunc(r.Neighbours[:], water))
}
