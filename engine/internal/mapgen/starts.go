package mapgen

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
)

const (
	// homeRadius is how far around a start its land is weighed.
	homeRadius = 2
	// elbowRoom is the land that a start should be able to walk to.
	elbowRoom = 25
)

// quality is how good the land around a place is.
func quality(w *world.World, r *world.Region) int {
	total := 0
	for near := range w.Around(r, homeRadius) {
		total += near.Terrain.FoodLimit
	}
	return total
}

func walkable(r *world.Region) bool { return !r.Terrain.Water }

// candidates lists the places fit to start in, or failing any the next best.
func candidates(w *world.World, free func(*world.Region) bool) []*world.Region {
	tests := []func(*world.Region) bool{
		func(r *world.Region) bool { return walkable(r) && free(r) },
		func(r *world.Region) bool { return slices.Contains(w.Rules.Start.Terrain, r.Terrain) },
		func(r *world.Region) bool { return len(flood(r, elbowRoom, walkable)) == elbowRoom },
	}
	places := w.Regions
	for i, test := range tests {
		passed := slices.DeleteFunc(slices.Clone(places), func(r *world.Region) bool { return !test(r) })
		if len(passed) > 0 || i == 0 {
			places = passed
		}
	}
	return places
}

// fairStarts spreads starts over places of like quality: those of the middle
// of the better half, where there are enough.
func (g *generator) fairStarts(players int) []*world.Region {
	places := candidates(g.World, func(*world.Region) bool { return true })
	dice.Shuffle(g.dice, places)
	worth := map[*world.Region]int{}
	for _, r := range places {
		worth[r] = quality(g.World, r)
	}
	slices.SortStableFunc(places, func(a, b *world.Region) int { return cmp.Compare(worth[a], worth[b]) })
	if n := len(places); n >= 6*players {
		places = places[n*35/100 : n*85/100]
	}
	return spread(places, nil, players)
}

// spread picks up to n places, each as far as can be from those before it and
// from the taken ones.
func spread(places, taken []*world.Region, n int) []*world.Region {
	const far = 1 << 30
	gaps := make([]int, len(places))
	for i := range gaps {
		gaps[i] = far
	}
	keepAway := func(from *world.Region) {
		for i, r := range places {
			gaps[i] = min(gaps[i], r.Distance(from.Coord))
		}
	}
	for _, r := range taken {
		keepAway(r)
	}
	var picked []*world.Region
	for len(picked) < n && len(places) > 0 && slices.Max(gaps) > 0 {
		next := places[slices.Index(gaps, slices.Max(gaps))]
		picked = append(picked, next)
		keepAway(next)
	}
	return picked
}

// TakeStart returns the place for a new faction, or nil if there is none. It
// is one of those kept from the start, unless others have come too close.
func TakeStart(w *world.World) *world.Region {
	var taken []*world.Region
	for _, r := range w.Regions {
		if occupied(r) {
			taken = append(taken, r)
		}
	}
	free := func(r *world.Region) bool {
		for near := range w.Around(r, homeRadius) {
			if occupied(near) {
				return false
			}
		}
		return true
	}
	for len(w.Starts) > 0 {
		start := w.Starts[0]
		if w.Starts = w.Starts[1:]; walkable(start) && free(start) {
			return start
		}
	}
	places := candidates(w, free)
	if len(places) == 0 {
		places = candidates(w, func(*world.Region) bool { return true })
	}
	if best := spread(places, taken, 1); best != nil {
		return best[0]
	}
	if len(places) > 0 {
		return places[0]
	}
	return nil
}

func occupied(r *world.Region) bool {
	for range r.Units() {
		return true
	}
	return false
}
