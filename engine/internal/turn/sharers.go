package turn

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// fewToWalk is the most units, buildings and ships in a hex that are quicker walked than counted.
const fewToWalk = 48

func crowded(r *world.Region) bool { return r.Headcount()+len(r.Buildings)+len(r.Ships) > fewToWalk }

// sharers has the stores of crowded hexes, for one phase.
type sharers struct{ stores map[stock]*store }

// stock is one item in one hex; nil is silver.
type stock struct {
	region *world.Region
	item   *rules.Item
}

// store keeps count of what a hex's SHARE units have of an item, by the hex's journal.
type store struct {
	stock
	journal *world.Journal
	read    int
	shelves map[*world.Unit]*shelf
	piles   map[*world.Faction]*pile
}

// shelf is one unit's part of a pile. Its rank is the unit's place in the order of execution.
type shelf struct {
	unit       *world.Unit
	faction    *world.Faction
	rank, held int
}

// pile is a faction's part of a store.
type pile struct {
	total int
	// stocked are the shelves that have any, the first to be drawn on last.
	stocked []*shelf
}

// storeOf returns a hex's store, up to date.
func (t *Turn) storeOf(r *world.Region, item *rules.Item) *store {
	if t.sharers.stores == nil {
		t.sharers.stores = map[stock]*store{}
	}
	key, journal := stock{r, item}, t.Journal(r)
	s := t.sharers.stores[key]
	if s == nil || s.journal != journal {
		s = newStore(key, journal)
		t.sharers.stores[key] = s
	}
	for _, e := range journal.Entries[s.read:] {
		s.recount(e.Unit)
	}
	s.read = len(journal.Entries)
	return s
}

func newStore(key stock, journal *world.Journal) *store {
	s := &store{key, journal, len(journal.Entries), map[*world.Unit]*shelf{}, map[*world.Faction]*pile{}}
	var units []*world.Unit
	for u := range key.region.Units() {
		if u.Share {
			s.shelves[u] = &shelf{unit: u, faction: u.Faction, rank: len(units)}
			units = append(units, u)
		}
	}
	for _, u := range slices.Backward(units) {
		if s.piles[u.Faction] == nil {
			s.piles[u.Faction] = &pile{}
		}
		s.recount(u)
	}
	return s
}

// recount takes note of what a unit now has. One that has left the hex or its faction has nothing.
func (s *store) recount(u *world.Unit) {
	own := s.shelves[u]
	if own == nil {
		return
	}
	p, held := s.piles[own.faction], 0
	if u.Region() == s.region && u.Faction == own.faction {
		held = Held(u, s.item)
	}
	if (held > 0) != (own.held > 0) {
		i, listed := slices.BinarySearchFunc(p.stocked, own, func(a, b *shelf) int { return b.rank - a.rank })
		if listed {
			p.stocked = slices.Delete(p.stocked, i, i+1)
		} else {
			p.stocked = slices.Insert(p.stocked, i, own)
		}
	}
	p.total += held - own.held
	own.held = held
}

// besides is what the other sharers of a unit's faction have.
func (s *store) besides(u *world.Unit) int {
	p := s.piles[u.Faction]
	if p == nil {
		return 0
	}
	if own := s.shelves[u]; own != nil && own.faction == u.Faction {
		return p.total - own.held
	}
	return p.total
}

// first returns the first of a faction's sharers that has any, or nil.
func (s *store) first(f *world.Faction) *world.Unit {
	if p := s.piles[f]; p != nil && len(p.stocked) > 0 {
		return p.stocked[len(p.stocked)-1].unit
	}
	return nil
}
