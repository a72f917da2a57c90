package movement

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// waypoint is a hex reached in the search for a route.
type waypoint struct {
	region *world.Region
	place  passage.Place
	// trespasses counts the hexes on the way that are likely to be barred.
	trespasses int
	// time is the movement points gone by on arrival, counting those that the
	// end of a turn forgives as not spent. The full cost and steps break ties.
	time, cost, steps int
	from              *waypoint
	direction         hex.Direction
}

func (a *waypoint) compare(b *waypoint) int {
	return cmp.Or(a.trespasses-b.trespasses, a.time-b.time, a.cost-b.cost, a.steps-b.steps, a.region.Index-b.region.Index, int(a.direction)-int(b.direction))
}

type frontier []*waypoint

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].compare(f[j]) < 0 }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(*waypoint)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// Plan is the way that a move with a goal would take with a fresh turn.
func Plan(t *turn.Turn, leader *world.Unit, o orders.Move) orders.Path {
	path, _ := route(t, leader, *o.Goal, o.Advance, t.FullMoves(leader))
	return path
}

// route finds a stack's quickest path over the map as its faction knows it. It
// goes round closed borders, and unless it is to fight round enemies in sight,
// wherever there is another way.
func route(t *turn.Turn, leader *world.Unit, goal hex.Coord, fighting bool, movesLeft int) (orders.Path, bool) {
	f, target := leader.Faction, t.Region(goal)
	if target == nil || vision.Recall(t.World, f, target) == nil {
		return nil, false
	}
	members, perTurn := leader.WithFollowers(), t.FullMoves(leader)
	for _, member := range members {
		perTurn = min(perTurn, t.FullMoves(member))
	}
	open := frontier{{region: leader.Region(), place: passage.At(leader.Region()), time: max(0, perTurn-movesLeft)}}
	done := map[*world.Region]bool{}
	for len(open) > 0 {
		at := heap.Pop(&open).(*waypoint)
		if at.region == target {
			return at.path(), true
		}
		if done[at.region] {
			continue
		}
		done[at.region] = true
		for d, r := range at.region.Neighbours {
			if r == nil || done[r] {
				continue
			}
			seen := vision.Recall(t.World, f, r)
			if seen == nil {
				continue
			}
			next := &waypoint{region: r, place: passage.Recalled(t, seen), trespasses: at.trespasses, steps: at.steps + 1, from: at, direction: hex.Direction(d)}
			if passage.Impassable(leader, next.place) != "" && !(fighting && r == target && next.place.City) {
				continue
			}
			points, barred := 0, !fighting && enemyInSight(t, f, r)
			for _, u := range members {
				points, barred = max(points, passage.Cost(t, u, at.place, next.place, next.direction)), barred || passage.NeedsLeave(u, next.place) && !befriended(f, next.place.Owner)
			}
			if points == turn.AllMoves {
				points = perTurn - at.time%perTurn
			}
			next.cost = at.cost + points
			if next.time = at.time + min(points, perTurn-at.time%perTurn); barred {
				next.trespasses++
			}
			heap.Push(&open, next)
		}
	}
	return nil, false
}

// befriended stands in for being admitted, which a faction can't know beforehand.
func befriended(f, owner *world.Faction) bool {
	return owner.IsPlayer() && f.Attitude(owner) >= rules.Friendly && !world.AtWar(f, owner)
}

func enemyInSight(t *turn.Turn, f *world.Faction, r *world.Region) bool {
	for u := range r.Units() {
		if passage.Holds(u, f) && vision.Sees(t.World, f, u) {
			return true
		}
	}
	return false
}

func (w *waypoint) path() (path orders.Path) {
	for ; w.from != nil; w = w.from {
		path = append(path, orders.Step{Direction: w.direction})
	}
	slices.Reverse(path)
	return path
}
