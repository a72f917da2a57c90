package rules

// Beyond these, a generated world could not be saved, or would not fit in memory.
const (
	mostWage        = 100_000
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
		if wage := landWage + townWage + rs.Local.WageSpread + rs.Local.Growth.MostRise; wage > mostWage {
			d.pathFault("local", "the wages of terrain and town, wage_spread and most_rise come to %d, expected at most %d", wage, mostWage)
		}
	}
}
