// Package crowd answers questions about the units of a hex or a stack without
// a walk over them all. It sorts a crowd by faction and kind, so that the first
// of each kind can answer for the rest.
package crowd

import (
	"iter"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
)

// few is the most units, buildings and ships that are quicker walked than sorted.
const few = 12

// place is a hex, or one stack in it.
type place struct {
	region *world.Region
	stack  *world.Stack
}

func (p place) holds(u *world.Unit) bool {
	return u.Region() == p.region && (p.stack == nil || u.Stack() == p.stack)
}

// Index sorts crowds by a kind K, each anew once the world's journals are closed.
// It notices by itself that a unit is gone or no longer of its kind. To be found
// under its new kind at once, the unit must be marked as Changed.
type Index[K comparable] struct {
	world    *world.World
	kind     func(*world.Unit) K
	anyOrder bool
	sorted   map[place]*groups[K]
}

// New returns an index that keeps the order of execution. It sorts a crowd anew
// after units in it have changed places.
func New[K comparable](w *world.World, kind func(*world.Unit) K) *Index[K] {
	return &Index[K]{world: w, kind: kind, sorted: map[place]*groups[K]{}}
}

// NewUnordered returns an index that takes no notice when units change places.
func NewUnordered[K comparable](w *world.World, kind func(*world.Unit) K) *Index[K] {
	x := New(w, kind)
	x.anyOrder = true
	return x
}

// Firsts yields units of a hex in their order, among them the first of each
// kind of every wanted faction.
func (x *Index[K]) Firsts(r *world.Region, wanted func(*world.Faction) bool) iter.Seq[*world.Unit] {
	return func(yield func(*world.Unit) bool) {
		if crowded(r) {
			slices.Values(x.inHex(r).firsts(wanted))(yield)
			return
		}
		for u := range r.Units() {
			if wanted(u.Faction) && !yield(u) {
				return
			}
		}
	}
}

// FirstsInStack is Firsts for a leader and its followers.
func (x *Index[K]) FirstsInStack(leader *world.Unit, wanted func(*world.Faction) bool) iter.Seq[*world.Unit] {
	if leader.Followers() < few {
		return slices.Values(slices.DeleteFunc(leader.WithFollowers(), func(u *world.Unit) bool { return !wanted(u.Faction) }))
	}
	members := func(yield func(*world.Unit) bool) { slices.Values(leader.WithFollowers())(yield) }
	return slices.Values(x.groups(place{leader.Region(), leader.Stack()}, members).firsts(wanted))
}

// All yields a faction's units of one kind in a hex, in their order.
func (x *Index[K]) All(r *world.Region, f *world.Faction, kind K) iter.Seq[*world.Unit] {
	return func(yield func(*world.Unit) bool) {
		if crowded(r) {
			x.inHex(r).each(label[K]{f, kind}, yield)
			return
		}
		for u := range r.Units() {
			if u.Faction == f && x.kind(u) == kind && !yield(u) {
				return
			}
		}
	}
}

// Select lists, in their order, the units of a hex that pass a test, and some more of
// that hex. The test must give one answer for all of a faction and kind.
func (x *Index[K]) Select(r *world.Region, passes func(*world.Unit) bool, more ...*world.Unit) (units []*world.Unit) {
	if crowded(r) {
		return x.inHex(r).selected(passes, more)
	}
	for u := range r.Units() {
		if slices.Contains(more, u) || passes(u) {
			units = append(units, u)
		}
	}
	return units
}

// Anyone wants every faction.
func Anyone(*world.Faction) bool { return true }

func crowded(r *world.Region) bool { return r.Headcount()+len(r.Buildings)+len(r.Ships) > few }

func (x *Index[K]) inHex(r *world.Region) *groups[K] { return x.groups(place{region: r}, r.Units()) }

// groups returns a place's groups, up to date.
func (x *Index[K]) groups(p place, units iter.Seq[*world.Unit]) *groups[K] {
	journal, g := x.world.Journal(p.region), x.sorted[p]
	if g == nil || g.journal != journal || g.shuffles != journal.Shuffles && !x.anyOrder {
		g = &groups[K]{
			index: x, place: p, journal: journal, read: len(journal.Entries), shuffles: journal.Shuffles,
			byLabel: map[label[K]]*group[K]{}, ranks: map[*world.Unit]int{},
		}
		x.sorted[p] = g
		for u := range units {
			g.file(u, true)
		}
	}
	for _, e := range journal.Entries[g.read:] {
		g.file(e.Unit, e.Arrived)
	}
	g.read = len(journal.Entries)
	return g
}
