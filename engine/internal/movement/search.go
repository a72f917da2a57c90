package movement

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/hex"
)

// search is an A* search for one stack.
type search struct {
	*atlas
	start, goal *node
	// perTurn is the stack's movement points, and spent those gone this turn.
	perTurn, spent int
	saved          world.SavedMoves
	// hasty is set to take the first of the cheapest ways, without comparing them.
	hasty bool
	// tolls may be nil.
	tolls tolls
	// visited counts the hexes that it has left, of which it may leave limit.
	visited, limit int
}

// notes are what one search has found out about a hex.
type notes struct {
	search int
	done   bool
	// remaining is the least that the rest of the way can cost.
	remaining int
	best      waypoint
	from      *node
}

// waypoint is a way to a hex.
type waypoint struct {
	to *node
	// trespasses counts the hexes on the way that are likely to be barred.
	trespasses int
	// leastTrespasses is a floor under those of the whole way.
	leastTrespasses int
	// cost is in movement points, and time is those gone by on arrival: less, as
	// the end of a turn forgives some.
	cost, time, steps int
	// estimate is the least cost of the whole way, and ties decide among equals.
	estimate  int
	ties      [3]int
	direction hex.Direction
}

func (a *waypoint) before(b *waypoint) bool {
	switch {
	case a.leastTrespasses != b.leastTrespasses:
		return a.leastTrespasses < b.leastTrespasses
	case a.estimate != b.estimate:
		return a.estimate < b.estimate
	}
	return cmp.Or(slices.Compare(a.ties[:], b.ties[:]), cmp.Compare(a.direction, b.direction)) < 0
}

// run returns the way, if there is one within the limit.
func (s *search) run() (path orders.Path, found bool) {
	s.searches++
	s.start.notes = notes{search: s.searches, best: waypoint{to: s.start, time: s.spent}}
	s.open = append(s.open[:0], s.start.best)
	for len(s.open) > 0 {
		at := s.open.pop().to
		if at == s.goal {
			return s.path(), true
		}
		if at.done {
			continue
		}
		at.done = true
		s.visited++
		if s.visited > s.limit {
			break
		}
		for d, e := range s.exits(at) {
			// A stack sets out from its hex as it is, and comes back to it by no way.
			if e.to != nil && e.to.region != s.start.region && (!e.to.shut || e.to == s.goal) {
				s.step(at, hex.Direction(d), e)
			}
		}
	}
	return nil, false
}

// step notes the way through an exit, if it is the best there yet.
func (s *search) step(from *node, d hex.Direction, e exit) {
	to, sofar := e.to, &from.best
	if to.search != s.searches {
		to.notes = notes{search: s.searches, remaining: s.leastCost(to)}
	}
	if to.done {
		return
	}
	points, time := s.fare(from, d, e)
	next := waypoint{to: to, trespasses: sofar.trespasses, cost: sofar.cost + points, time: sofar.time + time, steps: sofar.steps + 1, direction: d}
	// No way goes round the goal itself.
	if to.barred && to != s.goal {
		next.trespasses++
	}
	next.leastTrespasses = next.trespasses + s.tolls[to]
	next.estimate = next.cost + to.remaining
	next.ties = [...]int{next.time + to.remaining, next.steps, to.region.Index}
	if s.hasty {
		next.ties = [...]int{to.remaining, next.time, to.region.Index}
	}
	if to.from == nil || next.before(&to.best) {
		to.best, to.from = next, from
		s.open.push(next)
	}
}

// fare is the points that an exit costs, and how many go by for it.
func (s *search) fare(from *node, d hex.Direction, e exit) (points, time int) {
	points, left := e.points, s.perTurn-from.best.time%s.perTurn
	switch {
	case points == passage.AllMoves:
		return left, left
	case !s.Rules.HasGaits():
		return points, min(points, left)
	case from == s.start:
		points = lessSaved(points, s.saved, d)
	case s.travel == byShip && crossesLand(s.fleet, from.region, from.best.direction, d):
		points += left % s.perTurn // it waits for the next month
	}
	return points, points
}

// leastCost is a floor under the cost from a hex to the goal.
func (s *search) leastCost(from *node) int {
	least := from.region.Distance(s.goal.region.Coord) // each step takes at least one point
	if s.hasty {
		return max(least, s.beaconFloor(from, s.goal))
	}
	return least
}

func (s *search) path() (path orders.Path) {
	for n := s.goal; n.from != nil; n = n.from {
		path = append(path, orders.Step{Direction: n.best.direction})
	}
	slices.Reverse(path)
	return path
}
