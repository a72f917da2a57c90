package mapgen

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/world"
)

const (
	// homeRadius is how far around a start its land is weighed.
	homeRadius = 2
	// elbowRoom is the land that a start should be able to walk to.
	elbowRoom = 25
	// wellApart is the distance that starts should keep.
	wellApart = 6
	// No ring holds more than about fewRings players, so little is tried for more.
	fewRings = 50
)

// quality is how good the land around a place is.
func quality(w *world.World, r *world.Region) int {
	total := 0
	for near := range w.Around(r, homeRadius) {
		total += worth(w, near)
	}
	return total
}

func worth(w *world.World, r *world.Region) int {
	if w.Rules.Realm == nil {
		return r.Terrain.FoodLimit
	}
	y := w.Rules.Effects(nil, nil, nil).Hex(w.Rules, r.Ground())
	return 2*(y.Food+y.Production) + y.Gold
}

func walkable(r *world.Region) bool { return !r.Terrain.Water && !r.Terrain.Impassable }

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

// fairPlaces narrows some land to the places fit to start in, and where there
// are plenty to those of like quality.
func (g *generator) fairPlaces(land []*world.Region, players int) []*world.Region {
	places := candidates(g.World, land, func(r *world.Region) bool { return settleable(g.World, r) })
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

// realmStarts puts the starts on a ring around Atlantis: the thinnest on which
// they are well apart.
func (g *generator) realmStarts(players int) (starts []*world.Region) {
	if g.Rules.Realm.Atlantis == nil {
		return spread(g.fairPlaces(g.Regions, players), nil, players)
	}
	site, mainland := g.raiseAtlantis()
	for _, land := range [][]*world.Region{mainland, g.Regions} {
		places := g.fairPlaces(land, players)
		if len(places) == 0 {
			continue
		}
		slices.SortStableFunc(places, func(a, b *world.Region) int { return a.Distance(site.Coord) - b.Distance(site.Coord) })
		widest := places[len(places)-1].Distance(site.Coord)
		for width := 1; ; width += 1 + width/3 {
			for _, percentile := range []int{55, 70, 40} {
				radius := places[len(places)*percentile/100].Distance(site.Coord)
				ring := slices.DeleteFunc(slices.Clone(places), func(r *world.Region) bool {
					return r.Distance(site.Coord) < radius-width || r.Distance(site.Coord) > radius+width
				})
				if starts = spread(ring, nil, players); len(starts) == players && leastGap(starts) >= wellApart {
					return starts
				}
			}
			if width > widest || players > fewRings && width*4 > widest {
				break
			}
		}
	}
	return spread(g.fairPlaces(g.Regions, players), nil, players)
}

// leastGap is the distance between the closest two of what spread has picked.
func leastGap(starts []*world.Region) int {
	gap, last := wellApart, starts[len(starts)-1]
	for _, r := range starts[:len(starts)-1] {
		gap = min(gap, r.Distance(last.Coord))
	}
	return gap
}

// settleable reports whether a faction may be set down in a hex at all.
func settleable(w *world.World, r *world.Region) bool {
	return w.Rules.Realm == nil || r.Claimant == nil && !occupied(r) && !realm.Crowded(w, r)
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
			if near.Claimant != nil || slices.ContainsFunc(near.Factions(), (*world.Faction).IsPlayer) {
				return false
			}
		}
		return settleable(w, r)
	}
	for len(w.Starts) > 0 {
		start := w.Starts[0]
		if w.Starts = w.Starts[1:]; walkable(start) && free(start) {
			return start
		}
	}
	places := candidates(w, w.Regions, free)
	if len(places) == 0 {
		places = candidates(w, w.Regions, func(r *world.Region) bool { return settleable(w, r) })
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
	return r.City != nil
}
