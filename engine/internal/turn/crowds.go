package turn

import (
	"github.com/turnpost/turnpost/engine/internal/crowd"
	"github.com/turnpost/turnpost/engine/world"
)

// Crowds is one system's way of sorting crowds by a kind K.
type Crowds[K comparable] struct {
	// index is nil until it is asked for.
	index    Slot[*crowd.Index[K]]
	kind     func(*Turn, *world.Unit) K
	newIndex func(*world.World, func(*world.Unit) K) *crowd.Index[K]
}

// NewCrowds declares a crowd.New for each turn. It is for package-level variables.
func NewCrowds[K comparable](kind func(*Turn, *world.Unit) K) Crowds[K] {
	return Crowds[K]{NewSlot[*crowd.Index[K]](), kind, crowd.New[K]}
}

// NewUnorderedCrowds is NewCrowds for a crowd.NewUnordered.
func NewUnorderedCrowds[K comparable](kind func(*Turn, *world.Unit) K) Crowds[K] {
	return Crowds[K]{NewSlot[*crowd.Index[K]](), kind, crowd.NewUnordered[K]}
}

// In returns a turn's index.
func (c Crowds[K]) In(t *Turn) *crowd.Index[K] {
	index := c.index.In(t)
	if *index == nil {
		*index = c.newIndex(t.World, func(u *world.Unit) K { return c.kind(t, u) })
	}
	return *index
}

var anyUnits = NewCrowds(func(*Turn, *world.Unit) struct{} { return struct{}{} })

// FactionsIn lists those with units in a region, in the order of their first.
func (t *Turn) FactionsIn(r *world.Region) (factions []*world.Faction) {
	listed := map[*world.Faction]bool{}
	for u := range anyUnits.In(t).Firsts(r, func(f *world.Faction) bool { return !listed[f] }) {
		listed[u.Faction] = true
		factions = append(factions, u.Faction)
	}
	return factions
}
