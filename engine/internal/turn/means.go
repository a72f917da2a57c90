package turn

import (
	"strconv"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// A unit's means are its own silver and goods, then those of its faction's SHARE
// units in the hex, in execution order. In this file a nil item is silver.

// Held is what a unit itself has of an item.
func Held(u *world.Unit, item *rules.Item) int {
	if item == nil {
		return u.Money
	}
	return u.Items.Get(item)
}

// Add changes what a unit itself has of an item. In a phase that draws on means,
// any other change of a unit's silver or goods must be marked as Changed.
func Add(u *world.Unit, item *rules.Item, n int) {
	if item == nil {
		u.Money += n
	} else {
		u.Items.Add(item, n)
	}
	u.Changed()
}

// Goods words a number of an item.
func Goods(item *rules.Item, n int) string {
	if item == nil {
		return "$" + strconv.Itoa(n)
	}
	return item.Amount(n)
}

// Means is how much of an item a unit can draw on, but no more than is wanted.
func (t *Turn) Means(u *world.Unit, item *rules.Item, wanted int) int {
	has := Held(u, item)
	if has >= wanted || !t.Rules.HasMeans() {
		return min(has, wanted)
	}
	if r := u.Region(); crowded(r) {
		s := t.storeOf(r, item)
		return min(has+s.besides(u), wanted)
	}
	for other := range u.Region().Units() {
		if sharesWith(other, u) {
			has += Held(other, item)
		}
	}
	return min(has, wanted)
}

// Spend takes up to n of an item from a unit's means, and returns how many there were.
func (t *Turn) Spend(u *world.Unit, item *rules.Item, n int) (spent int) {
	draw := func(from *world.Unit) {
		if taken := min(n-spent, Held(from, item)); taken > 0 {
			Add(from, item, -taken)
			spent += taken
		}
	}
	draw(u)
	switch r := u.Region(); {
	case spent >= n || !t.Rules.HasMeans():
	case crowded(r):
		for s := t.storeOf(r, item); spent < n; {
			other := s.first(u.Faction)
			if other == nil {
				break
			}
			draw(other)
			s.recount(other)
		}
	default:
		for other := range r.Units() {
			if sharesWith(other, u) {
				draw(other)
			}
		}
	}
	return spent
}

// MeansFor is how many of the wanted lots a unit can draw on, if each takes all of
// some parts, and the item that keeps it from more.
func (t *Turn) MeansFor(u *world.Unit, parts rules.Counts[*rules.Item], wanted int) (lots int, lacking *rules.Item) {
	lots = wanted
	for _, part := range parts {
		if part.N == 0 {
			continue
		}
		if enough := t.Means(u, part.Of, world.AddWeight(0, lots, part.N)) / part.N; enough < lots {
			lots, lacking = enough, part.Of
		}
	}
	return lots, lacking
}

// SpendOn takes the parts of some lots from a unit's means.
func (t *Turn) SpendOn(u *world.Unit, parts rules.Counts[*rules.Item], lots int) {
	for _, part := range parts {
		t.Spend(u, part.Of, lots*part.N)
	}
}

func sharesWith(other, u *world.Unit) bool {
	return other.Share && other != u && other.Faction == u.Faction
}
