package towns

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// percentsOf is the whole numbers that lie within some percentages of n.
func percentsOf(n int, percents rules.Span) rules.Span {
	return rules.Span{Min: (n*percents.Min + 99) / 100, Max: n * percents.Max / 100}
}

// Settle gives a new map its races and, under a local economy, its products, peasants and
// towns. Each of the world's starts becomes a town. name returns a new one at each call.
func Settle(w *world.World, name func() string) {
	d := dice.New(w.Seed, "settlement")
	for _, r := range w.Regions {
		if races := r.Terrain.Races; len(races) > 0 && !r.Terrain.Water {
			r.Race = dice.Pick(d, races)
		}
	}
	if !w.Rules.HasLocalEconomy() {
		return
	}
	for _, r := range w.Regions {
		farm(w.Rules.Local, d, r)
	}
	foundTowns(w, d, name)
	evenHomes(w)
	for _, r := range w.Regions {
		r.FirstWage = r.Wage
		reckon(w.Rules, r)
	}
}

// farm gives a hex its products, and land its peasants and wage.
func farm(local *rules.LocalRules, d *dice.Dice, r *world.Region) {
	country := &r.Terrain.Country
	for _, deposit := range country.Products {
		if d.Percent(deposit.Percent) {
			r.Products.Add(deposit.Item, d.Within(percentsOf(deposit.Amount, local.ProductPercent)))
		}
	}
	if !r.Terrain.Walkable() {
		return
	}
	if len(local.Crops) > 0 {
		r.Products.Add(dice.Pick(d, local.Crops), d.Within(percentsOf(country.Food, local.ProductPercent)))
	}
	r.Peasants = d.Within(percentsOf(country.Peasants, local.PeasantPercent))
	r.Wage = country.Wage + d.Below(local.WageSpread+1)
}

// foundTowns sets them apart from one another and clear of the starts' homes, in sizes that come equally often.
func foundTowns(w *world.World, d *dice.Dice, name func() string) {
	sizes := w.Rules.Towns.All
	if len(sizes) == 0 {
		return
	}
	land := slices.DeleteFunc(slices.Clone(w.Regions), func(r *world.Region) bool { return !r.Terrain.Walkable() })
	left := len(land) / w.Rules.Local.TownOneIn
	taken, founded := make([]bool, len(w.Regions)), map[*rules.TownSize]int{}
	found := func(r *world.Region, size *rules.TownSize, room int) {
		r.Town = world.Town{Name: name(), Size: size}
		r.Peasants, r.Wage = d.Within(size.Peasants), r.Wage+size.Wage
		stockFoods(w.Rules, d, r)
		stockGoods(w.Rules, d, r)
		founded[size]++
		left--
		for near := range w.Around(r, room) {
			taken[near.Index] = true
		}
	}
	for _, r := range w.Starts {
		found(r, cmp.Or(w.Rules.Local.StartTown, sizes[0]), HomeRadius)
	}
	dice.Shuffle(d, land)
	for _, r := range land {
		if left > 0 && !taken[r.Index] {
			found(r, slices.MinFunc(sizes, func(a, b *rules.TownSize) int { return founded[a] - founded[b] }), 1)
		}
	}
}

// reckon works out what follows from a hex's peasants and wage.
func reckon(rs *rules.Ruleset, r *world.Region) {
	if r.Peasants == 0 {
		return
	}
	local, listed := rs.Local, rs.Market.Listed
	r.Money, r.MaxWages = local.Money.Of(r.Peasants, r.Wage), local.MaxWages.Of(r.Peasants, r.Wage)
	r.Entertainment = local.Entertainment.Of(r.Peasants, r.Wage)

	r.ForSale = slices.DeleteFunc(r.ForSale, func(s world.Stall) bool { return s.Race != nil })
	offer := func(race *rules.Race, oneIn int) {
		if race != nil && r.Peasants >= oneIn {
			price := r.Wage * race.Price / listed.ParWage
			r.ForSale = append(r.ForSale, world.Stall{Race: race, Amount: r.Peasants / oneIn, Price: price, FirstPrice: price})
		}
	}
	if r.Race != listed.Leaders {
		offer(r.Race, listed.PeasantsPerRecruit)
	}
	offer(listed.Leaders, listed.PeasantsPerLeader)
}
