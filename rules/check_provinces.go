package rules

import "slices"

// Beyond these, a generated world could not be saved, or would not fit in memory.
const (
	mostWage        = 100_000
	mostPrice       = 1_000_000
	mostPeasants    = 10_000_000
	mostGuardLevel  = 100
	mostBandsPerHex = 10
)

// checkProvinces finds the figures from which no playable hexes and towns could be made.
func (d *decoder) checkProvinces(rs *Ruleset) {
	if rs.HasListedMarkets() {
		if race := rs.Market.Listed.Leaders; race != nil && !race.Leader {
			d.pathFault("market.listed.leaders", "found the race %q, expected one with leader = true", race.Key)
		}
	}
	townWage := 0
	for _, size := range rs.Towns.All {
		townWage = max(townWage, size.Wage)
		for _, level := range size.Guard.Levels {
			if level.N > mostGuardLevel {
				d.entryFault(&size.Entry, "guard.levels", "found level %d in %s, expected at most %d", level.N, level.Of.Key, mostGuardLevel)
			}
		}
	}
	landWage := 0
	for _, terrain := range rs.Terrains.All {
		landWage = max(landWage, terrain.Country.Wage)
		if m := rs.Monsters; m != nil && m.DensityPerBand > 0 && terrain.Wildlife.Density > mostBandsPerHex*m.DensityPerBand {
			d.entryFault(&terrain.Entry, "wildlife.density", "found %d, expected at most %d, which is %d bands in each hex",
				terrain.Wildlife.Density, mostBandsPerHex*m.DensityPerBand, mostBandsPerHex)
		}
	}
	if rs.HasLocalEconomy() {
		d.checkPeasants(rs)
		if wage := landWage + townWage + rs.Local.WageSpread + rs.Local.Growth.MostRise; wage > mostWage {
			d.pathFault("local", "the wages of terrain and town, wage_spread and most_rise come to %d, expected at most %d", wage, mostWage)
		} else if rs.HasListedMarkets() {
			d.checkRecruitPrices(rs, wage)
			d.checkItemPrices(rs)
		}
	}
}

func (d *decoder) checkPeasants(rs *Ruleset) {
	for _, terrain := range rs.Terrains.All {
		if n := terrain.Country.Peasants * rs.Local.PeasantPercent.Max / 100; n > mostPeasants {
			d.entryFault(&terrain.Entry, "country.peasants", "comes to %d with peasant_percent, expected at most %d", n, mostPeasants)
		}
	}
}

func (d *decoder) checkRecruitPrices(rs *Ruleset, highestWage int) {
	for _, race := range rs.Races.All {
		if price := highestWage * race.Price / max(1, rs.Market.Listed.ParWage); price > mostPrice {
			d.entryFault(&race.Entry, "price", "comes to %d at the highest wage, expected at most %d", price, mostPrice)
		}
	}
}

func (d *decoder) checkItemPrices(rs *Ruleset) {
	for _, item := range rs.Items.All {
		first := item.Price * rs.highestPricePercent(item) / 100
		if price := first + first*rs.Market.TradePercent/100; price > mostPrice {
			d.entryFault(&item.Entry, "price", "comes to %d in the dearest market, expected at most %d", price, mostPrice)
		}
	}
}

// highestPricePercent is the most that any town's first price for an item can be of its own; 0 if none lists it.
func (rs *Ruleset) highestPricePercent(item *Item) (percent int) {
	if listed := rs.Market.Listed; slices.Contains(listed.Foods, item) {
		return listed.FoodPercent.Max
	}
	for _, size := range rs.Towns.All {
		for _, a := range slices.Concat(size.Wants, size.Sells) {
			if item.Is(a.Class) && !item.NoMarket {
				percent = max(percent, a.PricePercent.Max)
			}
		}
	}
	return percent
}
