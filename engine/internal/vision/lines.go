package vision

import (
	"iter"

	"github.com/turnpost/turnpost/engine/internal/physique"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// farthest bounds what effects can make of a range of sight, and so how far a
// search for watchers must look.
const farthest = 8

// Clear reports whether nothing between two hexes blocks sight from the first.
func Clear(w *world.World, from, to *world.Region) bool {
	blocks := func(c hex.Coord) bool {
		r := w.Region(c)
		return r != nil && r.Ground().BlocksSight(from.Hills)
	}
	for left, right := range hex.Between(from.Coord, to.Coord) {
		if blocks(left) && (left == right || blocks(right)) {
			return false
		}
	}
	return true
}

// afar reports whether anyone sees beyond their own hex.
func afar(w *world.World) bool { return w.Rules.Sight.Afar && w.Rules.Visibility != rules.SeeNone }

// reach is how far a unit sees.
func reach(w *world.World, u *world.Unit) int {
	if !afar(w) {
		return 0
	}
	n := physique.Of(w.Rules, u.Type, u.People).Vision
	return min(max(1, n+w.UnitEffects(u).Get(rules.Vision)), farthest)
}

func cityReach(w *world.World, c *world.City) int {
	if !afar(w) {
		return 0
	}
	return min(max(1, w.Rules.Realm.City.Vision+w.CityEffects(c).Get(rules.Vision)), farthest)
}

// visible yields the hexes in sight from one, itself included.
func visible(w *world.World, from *world.Region, reach int) iter.Seq[*world.Region] {
	return func(yield func(*world.Region) bool) {
		if reach == 0 {
			yield(from)
			return
		}
		for r := range w.Around(from, reach) {
			if Clear(w, from, r) && !yield(r) {
				return
			}
		}
	}
}

// shows reports whether one faction's sight is also another's.
func shows(w *world.World, owner, f *world.Faction) bool {
	return owner == f || w.Rules.Sight.Afar && f.IsPlayer() && owner.Attitude(f) == rules.Ally
}

// dull are the eyes of cities and territory.
var dull = Eyes{plain: 1}
