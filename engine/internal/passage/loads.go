package passage

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// Loads holds the weight aboard the fleets that have been weighed, so that a crowd weighs each once.
type Loads map[*world.Structure]int

// Of is the weight aboard a fleet.
func (l Loads) Of(t *turn.Turn, fleet *world.Structure) int {
	if _, weighed := l[fleet]; !weighed {
		l[fleet] = Weight(t, slices.Collect(fleet.Units()))
	}
	return l[fleet]
}

// Add notes that n things of some weight have come to a place, which need be no fleet.
func (l Loads) Add(to *world.Structure, n, weight int) {
	if load, weighed := l[to]; weighed {
		l[to] = world.AddWeight(load, n, weight)
	}
}

// Shift notes that some weight has gone from one place to another.
func (l Loads) Shift(from, to *world.Structure, weight int) {
	if load, weighed := l[from]; weighed {
		l[from] = max(0, load-weight)
	}
	l.Add(to, 1, weight)
}
