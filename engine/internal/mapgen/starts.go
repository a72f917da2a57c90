package mapgen

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/world"
)

const (
	// homeRadius is how far around a start its land is weighed.
	homeRadius = towns.HomeRadius
	// elbowRoom is the land that a start should be able to walk to.
	elbowRoom = 25
)

// quality is how good the land around a place is.
func quality(w *world.World, r *world.Region) int {
	total := 0
	for near := range w.Around(r, homeRadius) {
		total += worth(w, near.Land)
	}
	return total
}

// candidates lists the places fit to start in, or failing any the next best.
func candidates(w *world.World, places []*world.Region, free func(*world.Region) bool) []*world.Region {
	tests := []func(*world.Region) bool{
		func(r *world.Region) bool { return walkable(r) && free(r) },
		func(r *world.Region) bool { return slices.Contains(w.Rules.Start.Terrain, r.Terrain) },
		func(r *world.Region) bool { return len(flood(r, elbowRoom, walkable)) == elbowRoom },
	}
	for i, test := range tests {
		passed := slices.DeleteFunc(slices.Clone(places), func(r *world.Region) bool { return !test(r) })
		if len(passed) > 0 || i == 0 {
			places = passed
		}
	}
	return places
}

// fairPlaces lists the places fit to start in, and where there are plenty
// only those of like quality.
func (g *generator) fairPlaces(players int) []*world.Region {
	places := candidates(g.World, g.Regions, anywhere)
	dice.Shuffle(g.dice, places)
	qualities := map[*world.Region]int{}
	for _, r := range places {
		qualities[r] = quality(g.World, r)
	}
	slices.SortStableFunc(places, func(a, b *world.Region) int { return cmp.Compare(qualities[a], qualities[b]) })
	if n := len(places); n >= 6*players {
		places = places[n*30/100 : n*90/100]
	}
	return places
}

// settleable reports whether a faction may be set down in a hex at all.
func settleable(w *world.World, r *world.Region) bool {
	return !w.Rules.HasCities() || r.Claimant == nil && !occupied(r) && !realm.Crowded(w, r)
}

// spread picks up to n places, each as far as can be from those before it and
// from the taken ones.
func spread(places, taken []*world.Region, n int) []*world.Region {
	gaps := slices.Repeat([]int{far}, len(places))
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
