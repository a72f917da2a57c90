package crowd

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
)

// groups is the crowd of one place, sorted.
type groups[K comparable] struct {
	index   *Index[K]
	place   place
	journal *world.Journal
	// read and shuffles are how far the journal has been taken in.
	read, shuffles int

	list    []*group[K]
	byLabel map[label[K]]*group[K]
	// ranks are in the order of execution, and lastRank is the highest given.
	ranks    map[*world.Unit]int
	lastRank int
}

type label[K comparable] struct {
	faction *world.Faction
	kind    K
}

// group lists by rank the units that had a label when they were last looked at.
type group[K comparable] struct {
	label   label[K]
	members []member
}

type member struct {
	unit *world.Unit
	rank int
}

func byRank(a, b member) int { return a.rank - b.rank }

func (g *groups[K]) labelOf(u *world.Unit) label[K] {
	return label[K]{u.Faction, g.index.kind(u)}
}

// file puts a unit into its group, and with last behind all others.
func (g *groups[K]) file(u *world.Unit, last bool) {
	if !g.place.holds(u) {
		return
	}
	if last {
		g.lastRank++
		g.ranks[u] = g.lastRank
	}
	l, m := g.labelOf(u), member{u, g.ranks[u]}
	into := g.byLabel[l]
	if into == nil {
		into = &group[K]{label: l}
		g.byLabel[l] = into
		g.list = append(g.list, into)
	}
	if i, listed := slices.BinarySearchFunc(into.members, m, byRank); !listed {
		into.members = slices.Insert(into.members, i, m)
	}
}

// confirm weeds a group until its i-th member belongs there, and reports
// whether it has one.
func (g *groups[K]) confirm(in *group[K], i int) bool {
	for i < len(in.members) {
		m := in.members[i]
		if g.place.holds(m.unit) && g.ranks[m.unit] == m.rank && g.labelOf(m.unit) == in.label {
			return true
		}
		// Those ahead of it are the fewer to shift.
		copy(in.members[1:], in.members[:i])
		in.members = in.members[1:]
		g.file(m.unit, false)
	}
	return false
}

func (g *groups[K]) each(l label[K], yield func(*world.Unit) bool) {
	in := g.byLabel[l]
	for i := 0; in != nil && g.confirm(in, i); i++ {
		if !yield(in.members[i].unit) {
			return
		}
	}
}

func (g *groups[K]) firsts(wanted func(*world.Faction) bool) []*world.Unit {
	// Weeding one group may fill another, so all come before any is read.
	for _, in := range g.list {
		if wanted(in.label.faction) {
			g.confirm(in, 0)
		}
	}
	var firsts []member
	g.list = slices.DeleteFunc(g.list, func(in *group[K]) bool {
		if len(in.members) == 0 {
			delete(g.byLabel, in.label)
		} else if wanted(in.label.faction) {
			firsts = append(firsts, in.members[0])
		}
		return len(in.members) == 0
	})
	return inOrder(firsts)
}

func (g *groups[K]) selected(passes func(*world.Unit) bool, more []*world.Unit) []*world.Unit {
	var members []member
	add := func(u *world.Unit) bool {
		members = append(members, member{u, g.ranks[u]})
		return true
	}
	for _, first := range g.firsts(Anyone) {
		if passes(first) {
			g.each(g.labelOf(first), add)
		}
	}
	for _, u := range more {
		add(u)
	}
	return slices.Compact(inOrder(members))
}

func inOrder(members []member) []*world.Unit {
	slices.SortFunc(members, byRank)
	units := make([]*world.Unit, len(members))
	for i, m := range members {
		units[i] = m.unit
	}
	return units
}
