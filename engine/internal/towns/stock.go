package towns

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

func newStall(d *dice.Dice, item *rules.Item, amount, pricePercent rules.Span) world.Stall {
	price := max(1, d.Within(percentsOf(item.Price, pricePercent)))
	return world.Stall{Item: item, Amount: d.Within(amount), Price: price, FirstPrice: price}
}

func stockFoods(rs *rules.Ruleset, d *dice.Dice, r *world.Region) {
	listed := rs.Market.Listed
	for _, food := range listed.Foods {
		r.Wanted = append(r.Wanted, newStall(d, food, listed.FoodAmount, listed.FoodPercent))
	}
}

// stockGoods adds what a town's market lacks of the goods of its size.
func stockGoods(rs *rules.Ruleset, d *dice.Dice, r *world.Region) {
	fill := func(side *[]world.Stall, assortments []rules.Assortment) {
		for _, a := range assortments {
			if a.OneIn > 1 && !d.Chance(1, a.OneIn) {
				continue
			}
			missing := a.Kinds - kindsIn(rs, *side, a.Class)
			for _, item := range dice.Sample(d, unlisted(rs, r, a.Class), max(0, missing)) {
				*side = append(*side, newStall(d, item, rs.Market.Listed.Amount, a.PricePercent))
			}
		}
		world.SortStalls(*side)
	}
	fill(&r.Wanted, r.Town.Size.Wants)
	fill(&r.ForSale, r.Town.Size.Sells)
}

// kindsIn counts the goods of a class on one side of a market, but for the foods that every town wants.
func kindsIn(rs *rules.Ruleset, stalls []world.Stall, class string) (n int) {
	for _, s := range stalls {
		if s.Item != nil && s.Item.Is(class) && !isFood(rs, s.Item) {
			n++
		}
	}
	return n
}

// unlisted are the goods of a class that a market could deal in, and does not.
func unlisted(rs *rules.Ruleset, r *world.Region, class string) []*rules.Item {
	stalls := slices.Concat(r.Wanted, r.ForSale)
	return slices.DeleteFunc(slices.Clone(rs.Items.All), func(item *rules.Item) bool {
		return !item.Is(class) || item.NoMarket || item.Price == 0 || isFood(rs, item) ||
			slices.ContainsFunc(stalls, func(s world.Stall) bool { return s.Item == item })
	})
}
