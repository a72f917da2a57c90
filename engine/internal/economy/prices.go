package economy

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Markets moves the prices of every city's market as a turn ends.
var Markets = turn.System{
	Needs: (*rules.Ruleset).HasCityMarkets,
	Steps: []turn.Step{{Phase: rules.PhaseUpkeep, After: movePrices}},
}

// stall is one item in one city's market.
type stall struct {
	city *world.City
	item *rules.Item
}

// demand is what has been bought at each stall in this turn, less what was sold.
var demand = turn.NewTable[stall, int]()

// Price is what a city's market asks for an item that it deals in.
func Price(w *world.World, c *world.City, item *rules.Item) int {
	if price := c.Prices.Get(item); price > 0 {
		return price
	}
	return usualPrice(w, c, item)
}

// usualPrice is where a price settles if nobody trades.
func usualPrice(w *world.World, c *world.City, item *rules.Item) int {
	market := w.Rules.Market
	taste := dice.New(w.Seed, "price of "+item.Key, c.Region.X, c.Region.Y)
	percent := 100 + taste.Below(2*market.LocalPercent+1) - market.LocalPercent
	if slices.ContainsFunc(c.Territory, func(r *world.Region) bool { return plainlyGives(w, r, item) }) {
		percent = percent * (100 - market.PlentyPercent) / 100
	}
	return max(1, rules.Ratio(item.Price, percent, 100))
}

// plainlyGives reports whether a hex gives an item. It leaves out a resource, which a price must not betray.
func plainlyGives(w *world.World, r *world.Region, item *rules.Item) bool {
	land := r.Land
	land.Resource = nil
	return w.Goods(land, w.Neutral).Get(item) > 0
}

func movePrices(t *turn.Turn) {
	market := t.Rules.Market
	for _, c := range t.Cities() {
		var prices rules.Counts[*rules.Item]
		for _, item := range t.Rules.Items.All {
			if item.Price == 0 {
				continue
			}
			usual, volume := usualPrice(t.World, c, item), market.VolumeIn(c.Population)
			price := cmp.Or(c.Prices.Get(item), usual)
			drift := t.Dice(c.Region).Below(2*market.DriftPercent+1) - market.DriftPercent
			push := rules.Ratio(demand.In(t)[stall{c, item}], market.TradePercent, volume)
			price += rules.Ratio(usual-price, market.RecoverPercent, 100) + rules.Ratio(min(usual, price), drift+push, 100)
			prices.Add(item, max(1, price))
		}
		c.Prices = prices
	}
}
