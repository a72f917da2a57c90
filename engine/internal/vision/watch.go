package vision

import (
	"iter"

	"github.com/turnpost/turnpost/engine/internal/crowd"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Watch says who sees what at any moment of a turn.
type Watch struct {
	world     *world.World
	lookouts  *crowd.Index[outlook]
	panoramas map[*world.Region]panorama
}

// outlook is all that decides what a unit sees. An effect gained in mid-phase
// may lengthen the reach of some types only.
type outlook struct {
	kind  *rules.UnitType
	eyes  Eyes
	reach int
}

// NewWatch returns the watch of one turn.
func NewWatch(w *world.World) *Watch {
	outlookOf := func(u *world.Unit) outlook { return outlook{u.Type, eyesOf(w, u), reach(w, u)} }
	return &Watch{w, crowd.NewUnordered(w, outlookOf), map[*world.Region]panorama{}}
}

// Sees reports whether a faction sees a unit.
func (v *Watch) Sees(f *world.Faction, u *world.Unit) bool {
	if shows(v.world, u.Faction, f) || stackedWith(v.world, f, u.Stack()) {
		return true
	}
	for eyes := range v.watchers(f, u.Region()) {
		if seen, _ := eyes.MakeOut(v.world, u); seen {
			return true
		}
	}
	return false
}

// SeenBy is Sees for the faction of a unit in the same hex, and as a rule
// needs no look at the others there.
func (v *Watch) SeenBy(viewer, u *world.Unit) bool {
	seen, _ := eyesOf(v.world, viewer).MakeOut(v.world, u)
	return seen || v.Sees(viewer.Faction, u)
}

// Recognizes reports whether a faction can tell a unit's faction.
func (v *Watch) Recognizes(f *world.Faction, u *world.Unit) bool {
	for eyes := range v.watchers(f, u.Region()) {
		if _, known := eyes.MakeOut(v.world, u); known {
			return true
		}
	}
	return shows(v.world, u.Faction, f)
}

// EyesOn is how well a faction watches a hex.
func (v *Watch) EyesOn(f *world.Faction, r *world.Region) (best Eyes) {
	for eyes := range v.watchers(f, r) {
		best = best.with(eyes)
	}
	return best
}

// InSight reports whether a faction sees a hex.
func (v *Watch) InSight(f *world.Faction, r *world.Region) bool {
	for range v.watchers(f, r) {
		return true
	}
	return false
}

// watchers yields the eyes that a faction has on a hex, the nearest first.
func (v *Watch) watchers(f *world.Faction, r *world.Region) iter.Seq[Eyes] {
	w := v.world
	return func(yield func(Eyes) bool) {
		if w.Rules.Visibility == rules.SeeAll && !yield(dull) || !v.watchersIn(f, r, r, yield) || !afar(w) {
			return
		}
		for _, radius := range [...][2]int{{0, 2}, {2, farthest}} {
			for from := range w.Around(r, radius[1]) {
				if from.Distance(r.Coord) > radius[0] && !v.watchersIn(f, from, r, yield) {
					return
				}
			}
		}
	}
}

func (v *Watch) watchersIn(f *world.Faction, from, r *world.Region, yield func(Eyes) bool) (more bool) {
	w, distance := v.world, from.Distance(r.Coord)
	if owner := from.Owner(); owner != nil && shows(w, owner, f) {
		sees := distance <= 1 && afar(w) || from.City != nil && distance <= cityReach(w, from.City) && Clear(w, from, r)
		if sees && !yield(dull) {
			return false
		}
	}
	if from.Headcount() == 0 {
		return true
	}
	for u := range v.lookouts.Firsts(from, func(owner *world.Faction) bool { return shows(w, owner, f) }) {
		if distance <= reach(w, u) && Clear(w, from, r) && !yield(eyesOf(w, u)) {
			return false
		}
	}
	return true
}
