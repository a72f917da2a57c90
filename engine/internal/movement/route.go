package movement

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/hex"
)

// waypoint is a hex reached in the search for a route.
type waypoint struct {
	region *world.Region
	land   world.Land
	// time is the movement points gone by on arrival, counting those that the
	// end of a turn forgives as not spent. steps breaks ties.
	time, steps int
	from        *waypoint
	direction   hex.Direction
}

func (a *waypoint) compare(b *waypoint) int {
	return cmp.Or(a.time-b.time, a.steps-b.steps, a.region.Index-b.region.Index, int(a.direction)-int(b.direction))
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

// route finds a stack's quickest path over the map as its faction knows it.
func route(t *turn.Turn, leader *world.Unit, goal hex.Coord) (orders.Path, bool) {
	target := t.Region(goal)
	if target == nil {
		return nil, false
	}
	if _, known := vision.Recall(t.World, leader.Faction, target); !known {
		return nil, false
	}
	members, perTurn := leader.WithFollowers(), t.FullMoves(leader)
	for _, member := range members {
		perTurn = min(perTurn, t.FullMoves(member))
	}
	open := frontier{{region: leader.Region(), land: leader.Region().Land, time: perTurn - t.StackMovesLeft(leader)}}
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
		for d, next := range at.region.Neighbours {
			if next == nil || done[next] {
				continue
			}
			if land, known := vision.Recall(t.World, leader.Faction, next); known && impassable(t, members, land) == "" {
				points := min(cost(t, members, at.land, land, hex.Direction(d)), perTurn-at.time%perTurn)
				heap.Push(&open, &waypoint{next, land, at.time + points, at.steps + 1, at, hex.Direction(d)})
			}
		}
	}
	return nil, false
}

func (w *waypoint) path() (path orders.Path) {
	for ; w.from != nil; w = w.from {
		path = append(path, orders.Step{Direction: w.direction})
	}
	slices.Reverse(path)
	return path
}
