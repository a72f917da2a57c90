package mapgen

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

const (
	// homeLand is how many of the 19 hexes of a home should be land.
	homeLand = 15
	// seaReach is the most hexes that should lie between a start and the water.
	seaReach = 4
)

// homelyPlaces lists the places fit for a start town, and where there are enough
// only those with much land around them and the sea near by.
func (g *generator) homelyPlaces(players int) []*world.Region {
	count := func(r *world.Region, radius int, test func(*world.Region) bool) int {
		return len(only(slices.Collect(g.Around(r, radius)), test))
	}
	places := only(g.Regions, func(r *world.Region) bool { return walkable(r) && len(flood(r, elbowRoom, walkable)) == elbowRoom })
	if len(places) < players {
		places = only(g.Regions, walkable)
	}
	for _, test := range []func(*world.Region) bool{
		func(r *world.Region) bool { return count(r, homeRadius, walkable) >= homeLand },
		func(r *world.Region) bool {
			return count(r, seaReach, func(near *world.Region) bool { return near.Terrain.Water }) > 0
		},
	} {
		if passed := only(places, test); len(passed) >= 6*players {
			places = passed
		}
	}
	dice.Shuffle(g.dice, places)
	return places
}

// supplyHomes gives every start the same ground: its town on the first of the start
// terrains, the start goods beside it, and as many hexes of that first terrain around it.
func (g *generator) supplyHomes() {
	best := g.Rules.Start.Terrain[0]
	homes, fertile := make([][]*world.Region, len(g.Starts)), make([]int, len(g.Starts))
	isBest := func(r *world.Region) bool { return r.Terrain == best }
	for i, start := range g.Starts {
		start.Terrain = best
		home := only(slices.Collect(g.Around(start, homeRadius)), func(r *world.Region) bool { return walkable(r) && !slices.Contains(g.Starts, r) })
		dice.Shuffle(g.dice, home)
		slices.SortStableFunc(home, func(a, b *world.Region) int { return a.Distance(start.Coord) - b.Distance(start.Coord) })
		homes[i] = g.supply(start, home)
		fertile[i] = len(only(homes[i], isBest))
	}
	if len(fertile) == 0 {
		return
	}
	usual := slices.Sorted(slices.Values(fertile))[len(fertile)/2]
	others := slices.DeleteFunc(slices.Clone(g.Rules.Start.Terrain), func(t *rules.Terrain) bool { return t == best })
	for i, home := range homes {
		for _, r := range home {
			switch {
			case fertile[i] < usual && !isBest(r):
				r.Terrain = best
				fertile[i]++
			case fertile[i] > usual && isBest(r) && len(others) > 0:
				r.Terrain = dice.Pick(g.dice, others)
				fertile[i]--
			}
		}
	}
}

// supply puts a sure source of each start good on the first hexes of a home, and returns the others.
func (g *generator) supply(start *world.Region, home []*world.Region) []*world.Region {
	sources := []*world.Region{start}
	for _, good := range g.Rules.Local.StartGoods {
		gives := func(t *rules.Terrain) bool {
			return t.Walkable() && slices.ContainsFunc(t.Country.Products, func(d rules.Deposit) bool { return d.Item == good && d.Percent == 100 })
		}
		i := slices.IndexFunc(g.Rules.Terrains.All, gives)
		if i >= 0 && len(home) > 0 && !slices.ContainsFunc(sources, func(r *world.Region) bool { return gives(r.Terrain) }) {
			home[0].Terrain = g.Rules.Terrains.All[i]
			sources, home = append(sources, home[0]), home[1:]
		}
	}
	return home
}
