package rulebook

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

func (b *book) TerrainTable() string {
	cost := "Moves"
	if b.HasGaits() {
		cost = "Points"
	}
	return table(b.Terrains.All, "Terrain|Letter|"+cost+" to enter|Peasants|Races|Wage|Food limit|Goods a month|City yields|Notes", func(t *rules.Terrain) []any {
		var peasants, wage, products any = "", t.Wage, amounts(t.Goods)
		if b.HasLocalEconomy() {
			peasants, wage, products = b.countryside(t.Country)
		}
		return []any{
			headword(t), code(t.Symbol), when(!t.Impassable, "%s", b.InMoves(t.MoveCost)), peasants, named(t.Races), wage, t.FoodLimit, products,
			when(b.HasCities(), "%s", yields(t.Yields)),
			does(&t.Entry, when(t.Water, "water"), when(t.Impassable, "nobody can enter"), when(t.Riding && b.HasSoldierBattles(), "open ground, where mounts help")),
		}
	})
}

// CoverTable has the hills and the features.
func (b *book) CoverTable() string {
	h := b.Realm.Hills
	hills := &rules.Feature{Entry: rules.Entry{Name: "hills"}, MoveCost: h.MoveCost, Defence: h.Defence, Yields: h.Yields, Goods: h.Goods}
	return table(append([]*rules.Feature{hills}, b.Features.All...), "Cover|Letter|Extra moves|Defence|Goods a month|City yields|Clearing gives|Notes", func(f *rules.Feature) []any {
		name := headword(f)
		if f == hills {
			name = mark("hills", defines, hillsAnchor)
		}
		return []any{name, code(f.Symbol), when(f.MoveCost > 0, "%s", b.InMoves(f.MoveCost)), percent(f.Defence), amounts(f.Goods), yields(f.Yields), amounts(f.Timber), f.Text}
	})
}

func percent(n int) string { return when(n != 0, "%+d%%", n) }

func bonus(y rules.Yields) string { return y.Describe("%+d %s") }

func (b *book) ResourceTable() string {
	return table(b.Resources.All, "Resource|Found on|Adds|Improvement|Goods a month|Shown by|Use needs|Notes", func(r *rules.Resource) []any {
		return []any{
			headword(r) + markdown(when(r.Luxury, " (luxury)")), listed(named(r.Terrains), named(r.Features), linking(when(r.Hills, "hills"))), bonus(r.Yields),
			linking(when(r.Improvement != nil, "%s", joined(": ", nameOf(r.Improvement), bonus(r.Improved))), r.Improvement),
			amounts(r.Goods), b.needs(&r.Entry), b.useNeeds(r).linked(), r.Text,
		}
	})
}

func (b *book) useNeeds(r *rules.Resource) sources {
	return b.sources(func(e *rules.Effect) bool { return e.Exploits(r) })
}

// HasResourcesToLearn reports whether the use of some resource needs an effect.
func (b *book) HasResourcesToLearn() bool {
	return slices.ContainsFunc(b.Resources.All, func(r *rules.Resource) bool { return len(b.useNeeds(r)) > 0 })
}

// WorkedByEffect lists the impassable terrains that an effect opens to citizens.
func (b *book) WorkedByEffect() string {
	var list []string
	for _, t := range only(b.Terrains.All, func(t *rules.Terrain) bool { return t.Impassable }) {
		opens := func(e *rules.Effect) bool {
			return slices.ContainsFunc(e.HexYields, func(h rules.HexYield) bool { return h.Terrain == t })
		}
		if b.hasEffect(opens) {
			list = append(list, joined(", with ", t.Name, b.sources(opens).String()))
		}
	}
	return escape(joined("; ", list...))
}

func (b *book) ImprovementTable() string {
	return table(b.Improvements.All, "Improvement|Adds|Needs", func(i *rules.Improvement) []any {
		served := only(b.Resources.All, func(r *rules.Resource) bool { return r.Improvement == i })
		adds := does(&i.Entry, bonus(i.Yields), when(i.Defence != 0, "%s defence", percent(i.Defence)), when(len(served) > 0, "improves %s", names(served)))
		return []any{headword(i), linking(adds, served), b.needs(&i.Entry)}
	})
}

func (b *book) BuildTable() string {
	return table(b.Builds.All, "Build|Turns|Where|Needs|Result", func(w *rules.Build) []any {
		where := linking(w.DescribeGround()+when(w.Bare, ", once bare"), w.Terrains, w.Features, w.Resources)
		result := does(&w.Entry,
			when(w.Improvement != nil, "%s", nameOf(w.Improvement)), when(w.Road, "road"), when(w.Clears, "bare ground"), when(w.Repairs, "mends what was pillaged"),
			when(w.Becomes != nil, "the hex becomes %s", nameOf(w.Becomes)), when(len(w.Gives) > 0, "the unit gains %s", goods(w.Gives)))
		return []any{headword(w), w.Turns, where, b.needs(&w.Entry), linking(result, w.Improvement, w.Becomes, w.Gives)}
	})
}

// CompanyVision counts the adjacent hexes, which are always seen.
func (b *book) CompanyVision() int { return max(1, b.Company.Vision) }
