package towns

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// HomeRadius is how far around a start the land is its home.
const HomeRadius = 2

// evenHomes makes the start towns alike, and then the tax that the land around each bears.
// Every hex stays within the figures of its terrain.
func evenHomes(w *world.World) {
	if len(w.Starts) == 0 {
		return
	}
	local := w.Rules.Local
	evenTowns(w)
	homes, taxes := make([][]*world.Region, len(w.Starts)), make([]int, len(w.Starts))
	for i, start := range w.Starts {
		for r := range w.Around(start, HomeRadius) {
			if r.Terrain.Walkable() && r.Town.Size == nil {
				homes[i] = append(homes[i], r)
			}
		}
		taxes[i] = taxOf(local, homes[i])
	}
	slices.Sort(taxes)
	usual := taxes[len(taxes)/2]
	for _, home := range homes {
		approach(local, home, usual)
	}
}

// evenTowns gives the start towns one number of peasants, and one wage as far as their terrains allow.
func evenTowns(w *world.World) {
	richest := 0
	for _, start := range w.Starts {
		richest = max(richest, start.Terrain.Country.Wage)
	}
	spread := w.Rules.Local.WageSpread
	for _, start := range w.Starts {
		if size := start.Town.Size; size != nil {
			start.Peasants = (size.Peasants.Min + size.Peasants.Max) / 2
			start.Wage = size.Wage + min(richest+spread/3, start.Terrain.Country.Wage+spread)
		}
	}
}

func taxOf(local *rules.LocalRules, hexes []*world.Region) (tax int) {
	for _, r := range hexes {
		tax += local.Money.Of(r.Peasants, r.Wage)
	}
	return tax
}

// approach nudges a home's hexes, one after the other, until its tax has reached a goal or they can't change.
func approach(local *rules.LocalRules, home []*world.Region, goal int) {
	const rounds = 40
	sign := 1
	if taxOf(local, home) > goal {
		sign = -1
	}
	for range rounds {
		for _, r := range home {
			if (goal-taxOf(local, home))*sign <= 0 {
				return
			}
			country := &r.Terrain.Country
			peasants := percentsOf(country.Peasants, local.PeasantPercent)
			r.Peasants = max(peasants.Min, min(peasants.Max, r.Peasants+sign*(peasants.Max-peasants.Min)/(rounds/2)))
			r.Wage = max(country.Wage, min(country.Wage+local.WageSpread, r.Wage+sign))
		}
	}
}
