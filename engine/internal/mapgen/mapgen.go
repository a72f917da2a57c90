// Package mapgen makes the map of a new game, and finds places to start on it.
package mapgen

import (
	"math"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// fewestPlayers keeps the map of a small game from being a pond.
const fewestPlayers = 3

type generator struct {
	*world.World
	dice          *dice.Dice
	columns, rows int
	land          []*world.Region
}

// Generate makes a map with room for a number of players, and no factions.
func Generate(rs *rules.Ruleset, seed uint64, players int) *world.World {
	generate := openMap
	if rs.HasCities() {
		generate = ringMap
	}
	w := generate(rs, seed, players)
	if rs.HasRaces() {
		towns.Settle(w, namer(dice.New(seed, "town names")))
	}
	return w
}

// openMap takes the land as it comes, and looks for starts on it.
func openMap(rs *rules.Ruleset, seed uint64, players int) *world.World {
	hexes := max(players, fewestPlayers) * rs.Map.HexesPerPlayer * 100 / rs.Map.LandPercent
	columns := int(math.Ceil(math.Sqrt(float64(hexes) * 1.4)))
	g := newSea(rs, seed, columns, (hexes+columns-1)/columns)
	g.raiseLand()
	g.paintClimates(nowhere)
	g.nameProvinces()
	if rs.HasLocalEconomy() {
		g.seat(g.homelyPlaces(players), players)
		g.supplyHomes()
	} else {
		g.seat(g.fairPlaces(players), players)
	}
	return g.World
}

// seat keeps a start for each player, among some places.
func (g *generator) seat(places []*world.Region, players int) {
	g.Starts = g.deal(g.pairUp(spread(places, nil, players)))
}

// ringMap sets the starts around Atlantis first, and shapes the land to fit.
func ringMap(rs *rules.Ruleset, seed uint64, players int) *world.World {
	c := newContinent(rs, seed, players)
	c.seatStarts()
	c.planBays()
	c.planWays()
	c.raiseMainland()
	c.paintClimates(c.mustWalk)
	c.evenRoom()
	c.sinkStrays()
	c.nameProvinces()
	c.cutRivers()
	c.strewResources()
	c.stockIslands()
	c.stockHomes()
	c.evenYields()
	c.foundAtlantis()
	c.Starts = c.deal(c.pairs)
	return c.World
}

// newSea starts a map that is all water.
func newSea(rs *rules.Ruleset, seed uint64, columns, rows int) *generator {
	var regions []*world.Region
	for x := range columns {
		for row := range rows {
			regions = append(regions, &world.Region{Coord: hex.Coord{X: x, Y: 2*row + x%2}, Land: world.Land{Terrain: rs.Water()}})
		}
	}
	w := world.New(rs, seed, regions)
	w.Campaign = true
	return &generator{World: w, dice: dice.New(seed, "map"), columns: columns, rows: rows}
}
