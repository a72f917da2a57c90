package rulebook

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

func (b *book) TerrainTable() string {
	return table(b.Terrains.All, "Terrain|Letter|Moves to enter|Wage|Food limit|Goods a month|City yields|Notes", func(t *rules.Terrain) []any {
		return []any{
			headword(t), code(t.Symbol), when(!t.Impassable, "%s", b.InMoves(t.MoveCost)), t.Wage, t.FoodLimit, amounts(t.Goods),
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

func (b *book) SkillTable() string {
	return table(b.Skills.All, "Skill|Tag|Use", func(s *rules.Skill) []any {
		uses := only(b.Items.All, func(i *rules.Item) bool { return i.Skill == s || i.Weapon != nil && i.Weapon.Skill == s })
		return []any{headword(s), code(s.Tag), linking(s.Describe(), uses, b.Construction)}
	})
}

// LevelDays lists the days that the first levels take.
func (b *book) LevelDays() string {
	return series("and", each([]int{1, 2, 3, 4, 5}, func(level int) string {
		return fmt.Sprintf("%d for level %d", b.Training.Days(level), level)
	}))
}

func (b *book) ItemTable() string {
	return table(b.Items.All, "Item|Tag|Class|Weight|Price|Needs|Use", func(i *rules.Item) []any {
		return []any{headword(i), code(i.Tag), i.Class, i.Weight, when(b.HasMarkets() && i.Price > 0, "%d", i.Price), b.needs(&i.Entry), linking(i.Describe(), *i)}
	})
}

func (b *book) ShipTable() string {
	return table(b.Ships.All, "Ship|Work|Capacity|Notes", func(s *rules.ShipType) []any { return []any{headword(s), s.Work, s.Capacity, s.Text} })
}

// HasMounts reports whether some item carries loads.
func (b *book) HasMounts() bool {
	return slices.ContainsFunc(b.Items.All, func(i *rules.Item) bool { return i.Carry > 0 })
}

// RecruitBudget is the silver that two recruits and their first months take.
func (b *book) RecruitBudget() int { return 2 * (b.Company.RecruitCost + 5*b.Company.Upkeep) }

// CompanyVision counts the adjacent hexes, which are always seen.
func (b *book) CompanyVision() int { return max(1, b.Company.Vision) }
