package vision

import (
	"iter"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
)

// View is the hexes that one faction has in sight.
type View map[*world.Region]Eyes

// watchers yields the eyes that a faction has on a hex at this moment.
func watchers(w *world.World, f *world.Faction, r *world.Region) iter.Seq[Eyes] {
	return func(yield func(Eyes) bool) {
		for u := range r.Units() {
			if u.Faction == f && !yield(eyesOf(w, u)) {
				return
			}
		}
	}
}

// Survey returns every faction's view, and writes it into its memory.
func Survey(w *world.World) map[*world.Faction]View {
	views := make(map[*world.Faction]View, len(w.Factions))
	for _, f := range w.Factions {
		views[f] = View{}
	}
	for u := range w.Units() {
		eyes, view := eyesOf(w, u), views[u.Faction]
		eyes.Present = true
		view[u.Region()] = view[u.Region()].with(eyes)
	}
	visits := make([]*world.Sighting, len(w.Regions))
	for f, view := range views {
		for r := range view {
			if visits[r.Index] == nil {
				visits[r.Index] = visit(w, r)
			}
			f.Memory[r] = visits[r.Index]
		}
	}
	return views
}

// visit is a hex as those in it see it.
func visit(w *world.World, r *world.Region) *world.Sighting {
	seen := &world.Sighting{Land: r.Land, Turn: w.Turn, Peasants: r.Peasants, Money: r.Money}
	for _, structures := range [...][]*world.Structure{r.Buildings, r.Ships} {
		for _, s := range structures {
			seen.Structures = append(seen.Structures, s.Landmark())
		}
	}
	return seen
}

// Recall returns a hex as a faction knows it.
func Recall(w *world.World, f *world.Faction, r *world.Region) (land world.Land, known bool) {
	if f.Memory[r] != nil || slices.ContainsFunc(r.Neighbours[:], func(n *world.Region) bool { return f.Memory[n] != nil }) {
		return Beside(w, f, r)
	}
	return world.Land{}, false
}

// Beside is Recall for a hex next to a known one. Where nobody sees beyond
// their own hex, a visit also tells the terrain of its neighbours.
func Beside(_ *world.World, f *world.Faction, r *world.Region) (land world.Land, known bool) {
	if seen := f.Memory[r]; seen != nil {
		return seen.Land, true
	}
	return world.Land{Terrain: r.Terrain}, true
}
