package turn

import (
	"iter"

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

// Add changes what a unit itself has of an item.
func Add(u *world.Unit, item *rules.Item, n int) {
	if item == nil {
		u.Money += n
		return
	}
	u.Items.Add(item, n)
	u.Changed()
}

// Means is how much of an item a unit can draw on, but no more than is wanted.
func (t *Turn) Means(u *world.Unit, item *rules.Item, wanted int) int {
	has := Held(u, item)
	if has >= wanted {
		return wanted
	}
	for other := range t.sharersFor(u, item) {
		if has += Held(other, item); has >= wanted {
			return wanted
		}
	}
	return has
}

// Spend takes up to n of an item from a unit's means, and returns how many there were.
func (t *Turn) Spend(u *world.Unit, item *rules.Item, n int) (spent int) {
	draw := func(from *world.Unit) (done bool) {
		taken := min(n-spent, Held(from, item))
		Add(from, item, -taken)
		spent += taken
		return spent == n
	}
	if !draw(u) {
		for other := range t.sharersFor(u, item) {
			if draw(other) {
				break
			}
		}
	}
	return spent
}

// circle is a faction's units in one hex.
type circle struct {
	region  *world.Region
	faction *world.Faction
}

// stock is one item of a circle's sharers.
type stock struct {
	circle
	item *rules.Item
}

// manySharers is more than are worth a walk from the first each time.
const manySharers = 32

// sharers lists those of a hex once a phase.
type sharers struct {
	listed map[*world.Region]bool
	units  map[circle][]*world.Unit
	// dry counts those at the head of a long list that were last found with none.
	dry map[stock]int
}

func (t *Turn) sharersIn(c circle) []*world.Unit {
	s := &t.sharers
	if s.listed == nil {
		*s = sharers{map[*world.Region]bool{}, map[circle][]*world.Unit{}, map[stock]int{}}
	}
	if !s.listed[c.region] {
		s.listed[c.region] = true
		for u := range c.region.Units() {
			if u.Share {
				own := circle{c.region, u.Faction}
				s.units[own] = append(s.units[own], u)
			}
		}
	}
	return s.units[c]
}

// sharersFor yields the other units that u may draw on. In a crowd, those that have run dry come last.
func (t *Turn) sharersFor(u *world.Unit, item *rules.Item) iter.Seq[*world.Unit] {
	return func(yield func(*world.Unit) bool) {
		if !t.Rules.HasMeans() {
			return
		}
		c := circle{u.Region(), u.Faction}
		list, first := t.sharersIn(c), 0
		if len(list) > manySharers {
			first = t.sharers.dry[stock{c, item}]
			for first < len(list) && Held(list[first], item) == 0 {
				first++
			}
			t.sharers.dry[stock{c, item}] = first
		}
		for _, part := range [...][]*world.Unit{list[first:], list[:first]} {
			for _, other := range part {
				if other != u && other.Region() == c.region && other.Faction == c.faction && !yield(other) {
					return
				}
			}
		}
	}
}
