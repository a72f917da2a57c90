package rulebook

import (
	"fmt"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

func scaled(n int, percent rules.Span) string {
	return span(rules.Span{Min: n * percent.Min / 100, Max: n * percent.Max / 100})
}

// countryside words what a terrain's new hexes have.
func (b *book) countryside(c rules.Countryside) (peasants, wage string, products markdown) {
	local := b.Local
	goods := each(c.Products, func(d rules.Deposit) string {
		return scaled(d.Amount, local.ProductPercent) + " " + d.Item.Plural + when(d.Percent < 100, " (%d%%)", d.Percent)
	})
	goods = append(goods, when(c.Food > 0 && len(local.Crops) > 0, "%s of its crop", scaled(c.Food, local.ProductPercent)))
	wage = when(c.Wage > 0, "%s to %s", tenths(c.Wage), tenths(c.Wage+local.WageSpread))
	return scaled(c.Peasants, local.PeasantPercent), wage, linking(joined(", ", goods...), c.Products)
}

// Crops lists the foods of which land has one.
func (b *book) Crops() markdown {
	return plurals("or", b.Local.Crops) + markdown(when(len(b.Local.Crops) > 0, " as its crop"))
}

// Formula writes one out, for a wage in silver.
func (*book) Formula(f rules.Formula) string {
	peasants := "peasants"
	if f.Peasants != 0 {
		peasants = fmt.Sprintf("(peasants + %d)", f.Peasants)
	}
	return fmt.Sprintf("`%s × (wage − %s) / %s`", peasants, tenths(f.Wage), tenths(f.Per))
}

func (b *book) TownTable() string {
	if !b.HasLocalEconomy() {
		return ""
	}
	return table(b.Towns.All, "Size|Peasants|Adds to the wage|Wants|Sells|Guards", func(t *rules.TownSize) []any {
		g := t.Guard
		guards := when(b.HasTownGuards() && g.People > 0, "%s", joined(", with ", fmt.Sprint(g.People), levels(g.Levels)))
		return []any{headword(t), span(t.Peasants), when(t.Wage > 0, "%s", tenths(t.Wage)), assortments(t.Wants), assortments(t.Sells), linking(guards, g.Levels)}
	})
}

func assortments(list []rules.Assortment) string {
	return joined("; ", each(list, func(a rules.Assortment) string {
		return fmt.Sprintf("%s at %s%% of the price%s", english.Count(a.Kinds, a.Class+" good"), span(a.PricePercent), when(a.OneIn > 1, ", one time in %d", a.OneIn))
	})...)
}

// TownFoods words what every town wants.
func (b *book) TownFoods() markdown {
	listed := b.Market.Listed
	return markdown(when(len(listed.Foods) > 0, "%s each of %s", span(listed.FoodAmount), plurals("and", listed.Foods)))
}

// RareGoods lists the raw goods that a hex does not show to all.
func (b *book) RareGoods() markdown {
	return plurals("and", only(b.Items.All, func(i *rules.Item) bool { return b.HasLocalEconomy() && i.Rare && !i.IsMade() }))
}

// Posts lists the buildings from which goods are sent.
func (b *book) Posts() markdown {
	posts := only(b.Structures.All, func(kind *rules.StructureType) bool { return kind.Post })
	return linking(series("or", rules.Names(posts)), posts)
}

// Unsendable lists the items that TRANSPORT refuses.
func (b *book) Unsendable() markdown {
	return plurals("and", only(b.Items.All, func(i *rules.Item) bool { return i.NoTransport }))
}
