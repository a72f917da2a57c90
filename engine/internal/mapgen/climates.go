package mapgen

import (
	"math"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// paintClimates gives the land its terrain. Where it must be walkable, climates
// that are not are passed over.
func (g *generator) paintClimates(mustWalk func(*world.Region) bool) {
	weather := g.noise(climateScale)
	height := g.percentiles(g.land, g.noise(reliefScale))
	wetness := g.percentiles(g.land, g.noise(climateScale))
	warmth := g.percentiles(g.land, func(r *world.Region) float64 {
		return weather(r) - 2*math.Abs(float64(r.Y)/float64(2*g.rows)-0.5)
	})
	within := func(n, low, high int) bool { return n >= low && (high == 0 || n < high) }
	all, passable := g.Rules.Map.Climates, passableClimates(g.Rules)
	for _, r := range g.land {
		climates := all
		if mustWalk(r) {
			climates = passable
		}
		// The last takes whatever fits no other.
		i := slices.IndexFunc(climates, func(c rules.Climate) bool {
			return c == climates[len(climates)-1] ||
				within(height[r.Index], c.MinHeight, c.MaxHeight) &&
					within(warmth[r.Index], c.MinWarmth, c.MaxWarmth) &&
					within(wetness[r.Index], c.MinWetness, c.MaxWetness)
		})
		g.paint(r, climates[i])
	}
}

func passableClimates(rs *rules.Ruleset) []rules.Climate {
	return slices.DeleteFunc(slices.Clone(rs.Map.Climates), func(c rules.Climate) bool { return !c.Terrain.Walkable() })
}

func (g *generator) paint(r *world.Region, climate rules.Climate) {
	land := world.Land{Terrain: climate.Terrain}
	if g.Rules.HasTerritory() && land.Terrain.Walkable() {
		land.Hills = g.dice.Percent(climate.HillPercent)
		if g.dice.Percent(climate.FeaturePercent) {
			land.Feature = climate.Feature
		}
	}
	g.lay(r, land)
}

// lay gives a hex other land, with the peasants that it feeds. Its rivers stay.
func (g *generator) lay(r *world.Region, land world.Land) {
	land.Rivers = r.Rivers
	r.Land = land
	r.Peasants = 0
	if !r.Terrain.Water && !g.Rules.HasLocalEconomy() {
		r.Peasants = r.Terrain.FoodLimit / g.Rules.Peasants.FoodPerHead
	}
	r.Money = r.Peasants * g.Rules.Peasants.StartMoney / 100
}
