package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// atlas is the map as a faction knows it, for all its stacks that go alike. It
// is filled in as searches reach its hexes, and holds while nobody moves.
type atlas struct {
	*turn.Turn
	// members has one unit of each footing in such a stack, the leader first.
	members []*world.Unit
	way
	nodes map[*world.Region]*node
	// flights has the water that a flyer must not stop on, once for each length of flight to it.
	flights map[overflight]*node
	// searches numbers them, to tell whose notes a node holds.
	searches int
	open     frontier
	// beacons counts the hexes from which the cost to all others is known.
	beacons int
	tolls   map[*node]tolls
}

// way is how those who share an atlas go. pace is set only under gaits, and fleet for a ship.
type way struct {
	travel travel
	pace   passage.Pace
	fleet  rules.Fleet
}

type overflight struct {
	region *world.Region
	aloft  int
}

// travel is the order by which they go.
type travel uint8

const (
	byMove travel = iota
	byAdvance
	byShip
)

// node is a hex of an atlas.
type node struct {
	region *world.Region
	place  passage.Place
	// shut hexes are unknown or impassable, and barred ones likely to be held.
	shut, barred bool
	// aloft counts the hexes of water since the last land, for a flyer that can't swim.
	aloft int
	// exits are filled in when the hex is first left.
	exits *[6]exit

	bearings [maxBeacons]bearing
	notes
}

type exit struct {
	to     *node
	points int
}

func (a *atlas) node(r *world.Region) *node {
	if known := a.nodes[r]; known != nil {
		return known
	}
	leader, found := a.members[0], &node{region: r, shut: true}
	a.nodes[r] = found
	seen := vision.AsKnown(a.World, leader.Faction, r)
	if seen == nil {
		return found
	}
	found.place = passage.AsSeen(a.Turn, seen)
	switch terrain := seen.Terrain; {
	case a.travel == byShip:
		found.shut = !a.navigable(r, found.place)
	case a.Rules.HasGaits():
		found.shut = a.pace.Impassable(terrain) != "" || a.pace.Drowns(terrain)
		found.place.Roads = passage.KnownRoads(a.Turn, r, seen)
	default:
		found.shut = passage.Impassable(leader, found.place) != ""
	}
	found.barred = a.travel != byAdvance && passage.EnemyInSight(a.Turn, leader.Faction, r) || slices.ContainsFunc(a.members, func(u *world.Unit) bool {
		return passage.NeedsLeave(u, found.place) && !befriended(leader.Faction, found.place.Owner)
	})
	return found
}

// exits returns the ways out of a hex; to is nil where the world or the known map ends.
func (a *atlas) exits(from *node) *[6]exit {
	if from.exits != nil {
		return from.exits
	}
	from.exits = new([6]exit)
	for _, d := range hex.Directions {
		r := from.region.Neighbours[d]
		if r == nil || a.node(r).place.Terrain == nil {
			continue
		}
		to := a.node(r)
		if a.travel == byShip && a.Rules.HasGaits() && aground(a.fleet, from.place.Terrain, to.place.Terrain) {
			continue
		}
		if a.pace.Drowns(to.place.Terrain) {
			to = a.overfly(to, from.aloft+1)
		}
		from.exits[d] = exit{to, a.cost(from, to, d)}
	}
	return from.exits
}

// overfly returns a hex of water as the nth of a flight. It is shut if no month has the points to get beyond.
func (a *atlas) overfly(water *node, aloft int) *node {
	if (aloft+1)*a.Rules.Travel.FlyCost > a.pace.On(water.place.Terrain).Points {
		return water
	}
	key := overflight{water.region, aloft}
	if a.flights[key] == nil {
		a.flights[key] = &node{region: water.region, place: water.place, aloft: aloft}
	}
	return a.flights[key]
}

func (a *atlas) cost(from, to *node, d hex.Direction) (points int) {
	if a.travel == byShip {
		return 1
	}
	if a.Rules.HasGaits() {
		return a.pace.Cost(a.Rules, from.place, to.place, d)
	}
	for _, u := range a.members {
		points = max(points, passage.Cost(a.Turn, u, from.place, to.place, d))
	}
	return points
}

// befriended stands in for being admitted, which a faction can't know beforehand.
func befriended(f, owner *world.Faction) bool {
	return owner.IsPlayer() && (f.Attitude(owner) >= rules.Friendly || owner.TieTo(f).Passage > 0) && !world.AtWar(f, owner)
}
