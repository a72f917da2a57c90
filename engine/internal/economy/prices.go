package economy

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Markets moves the prices of every market as a turn ends.
var Markets = turn.System{
	Needs: (*rules.Ruleset).HasMarkets,
	Steps: []turn.Step{{Phase: rules.PhaseUpkeep, After: movePrices}},
}

// outlet is one item in one hex's market.
type outlet struct {
	region *world.Region
	item   *rules.Item
}

// turnover is what units have bought and sold at an outlet in this turn, by side.
var turnover = turn.NewTable[outlet, [2]int]()

func noteTrade(t *turn.Turn, at outlet, side side, n int) {
	traded := turnover.In(t)[at]
	traded[side] += n
	turnover.In(t)[at] = traded
}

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
	if t.Rules.HasCityMarkets() {
		moveCityPrices(t)
	} else if t.Campaign {
		moveListedPrices(t)
	}
}

// moveListedPrices raises the price of what a hex has run short of: what it has
// sold, and what it wanted and did not get.
func moveListedPrices(t *turn.Turn) {
	for _, r := range t.Regions {
		for i, s := range r.ForSale {
			if s.Item != nil {
				r.ForSale[i].Price = nextPrice(t.Rules.Market, s, turnover.In(t)[outlet{r, s.Item}][buying])
			}
		}
		for i, s := range r.Wanted {
			if s.Item != nil {
				r.Wanted[i].Price = nextPrice(t.Rules.Market, s, s.Amount-turnover.In(t)[outlet{r, s.Item}][selling])
			}
		}
	}
}

// nextPrice goes a part of the way to the first price and its premium for what
// is lacking. It goes at least 1, or a low price would never get there.
func nextPrice(market *rules.MarketRules, s world.Stall, lacking int) int {
	goal := s.FirstPrice + turn.Part(s.FirstPrice*market.TradePercent, lacking, s.Amount)/100
	step := rules.Ratio(goal-s.Price, market.RecoverPercent, 100)
	if step == 0 && market.RecoverPercent > 0 {
		step = cmp.Compare(goal, s.Price)
	}
	return s.Price + step
}

func moveCityPrices(t *turn.Turn) {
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
			traded := turnover.In(t)[outlet{c.Region, item}]
			push := rules.Ratio(traded[buying]-traded[selling], market.TradePercent, volume)
			price += rules.Ratio(usual-price, market.RecoverPercent, 100) + rules.Ratio(min(usual, price), drift+push, 100)
			prices.Add(item, max(1, price))
		}
		c.Prices = prices
	}
}
