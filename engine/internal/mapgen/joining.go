package mapgen

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
)

const (
	// wellApart is how far a latecomer should be from every city, in hexes.
	wellApart = 6
	// likeWalk is by how many steps two ways to Atlantis may differ and be alike.
	likeWalk = 2
)

// TakeStart returns the place for a new faction, or nil if there is none. It
// is one of those kept from the start, unless others have come too close.
func TakeStart(w *world.World) *world.Region {
	free := func(r *world.Region) bool {
		for near := range w.Around(r, homeRadius) {
			if near.Claimant != nil || hasPlayer(near) {
				return false
			}
		}
		return walkable(r) && settleable(w, r)
	}
	// Those passed over are kept, as a passing scout spoils one only for now.
	if i := slices.IndexFunc(w.Starts, free); i >= 0 {
		return takeKept(w, i)
	}
	// A start town is better than any other, whoever is near it.
	if i := slices.IndexFunc(w.Starts, func(r *world.Region) bool { return r.Town.Size != nil && !hasPlayer(r) }); i >= 0 {
		return takeKept(w, i)
	}
	places := only(w.Regions, func(r *world.Region) bool { return r.Town.Size != nil && walkable(r) && !hasPlayer(r) })
	if len(places) == 0 {
		places = candidates(w, w.Regions, free)
	}
	if len(places) == 0 {
		places = candidates(w, w.Regions, func(r *world.Region) bool { return settleable(w, r) })
	}
	if len(places) == 0 {
		return nil
	}
	// Among equal places the lot decides, and not the order of the map.
	dice.Shuffle(dice.New(w.Seed, "late start", w.LastFaction), places)
	if i := slices.IndexFunc(w.Cities(), func(c *world.City) bool { return c.Atlantis }); i >= 0 {
		return likeTheOthers(w, w.Cities()[i].Region, places)
	}
	taken := only(w.Regions, func(r *world.Region) bool { return hasPlayer(r) || w.Rules.HasCities() && occupied(r) })
	return append(spread(places, taken, 1), places[0])[0]
}

func takeKept(w *world.World, i int) *world.Region {
	start := w.Starts[i]
	w.Starts = slices.Delete(w.Starts, i, i+1)
	return start
}

// likeTheOthers picks the place for one who was not planned for: with a way to
// Atlantis, then with room, then about as far from it as the capitals are, and
// then on the best land.
func likeTheOthers(w *world.World, atlantis *world.Region, places []*world.Region) *world.Region {
	steps := distances(w, []*world.Region{atlantis}, walkable)
	total, capitals := 0, 0
	for _, f := range w.Factions {
		if c := f.Capital(); c != nil && steps[c.Region.Index] < far {
			total += steps[c.Region.Index]
			capitals++
		}
	}
	usual := max(wellApart, total/max(1, capitals))
	crowding := make([]int, len(w.Regions))
	for _, c := range w.Cities() {
		for near := range w.Around(c.Region, wellApart) {
			crowding[near.Index] = max(crowding[near.Index], wellApart-near.Distance(c.Region.Coord))
		}
	}
	cutOff := func(r *world.Region) int { return steps[r.Index] / far }
	offRing := func(r *world.Region) int { return max(steps[r.Index]-usual, usual-steps[r.Index], likeWalk) }
	return slices.MinFunc(places, func(a, b *world.Region) int {
		if order := cmp.Or(cutOff(a)-cutOff(b), crowding[a.Index]-crowding[b.Index], offRing(a)-offRing(b)); order != 0 {
			return order
		}
		return quality(w, b) - quality(w, a)
	})
}

func hasPlayer(r *world.Region) bool {
	return slices.ContainsFunc(r.Factions(), (*world.Faction).IsPlayer)
}

func occupied(r *world.Region) bool {
	for range r.Units() {
		return true
	}
	return r.City != nil
}
