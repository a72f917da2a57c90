package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// StartsWith lists the techs and typed units of a new faction.
func (b *book) StartsWith() string {
	r := b.Realm
	return escape(joined(" ", when(len(r.Everyone.FreeUnits) > 0, "Your typed units are: %s.", names(r.Everyone.FreeUnits)),
		when(len(r.StartTechs) > 0, "You know %s.", series("and", rules.Names(r.StartTechs)))))
}

// GrowthCosts lists the food that the first new citizens take.
func (b *book) GrowthCosts() string {
	return strings.Join(each([]int{1, 2, 3, 4, 5, 6, 7, 8}, func(size int) string { return fmt.Sprint(b.Realm.FoodToGrow(size)) }), ", ")
}

// BorderCosts lists the culture that a city's first new hexes take.
func (b *book) BorderCosts() string {
	return strings.Join(each([]int{0, 1, 2, 3}, func(n int) string { return fmt.Sprint(b.Realm.CultureToExpand(n)) }), ", ")
}

func (b *book) BuildingTable(wonders bool) string {
	buildings := only(b.Buildings.All, func(x *rules.Building) bool { return x.Wonder == wonders })
	return table(buildings, "Building|Production|Needs|Effect", func(x *rules.Building) []any {
		if x.Capital {
			return []any{headword(x), 0, "", linking(does(&x.Entry, "stands in your capital", x.Effect.Summary), x.Effect)}
		}
		common, replacers := x.Common(), b.buildingReplacers(x)
		return []any{
			headword(x), b.Realm.Paced(x.Cost), b.takes(&x.Entry, &common.Entry, x.Goods),
			linking(does(&x.Entry, when(common != x, "%s", inPlaceOf(&common.Entry, replacers)), x.Effect.Summary,
				when(x.WinsAfter > 0, "wins the game if held for %s", english.Count(x.WinsAfter, "turn"))), x.Effect, common, replacers),
		}
	})
}

// buildingReplacers finds the sources that give a building in place of a common one.
func (b *book) buildingReplacers(x *rules.Building) sources {
	return b.sources(func(e *rules.Effect) bool {
		return slices.ContainsFunc(e.ReplaceBuildings, func(r rules.BuildingReplacement) bool { return r.With == x })
	})
}

func (b *book) BuildingsNeedGoods() bool {
	return slices.ContainsFunc(b.Buildings.All, func(x *rules.Building) bool { return len(x.Goods) > 0 })
}

// HasDrills reports whether some effect has cities train units with a promotion.
func (b *book) HasDrills() bool {
	return b.hasEffect(func(e *rules.Effect) bool { return len(e.TrainedPromotions) > 0 })
}

func (b *book) LotTable() string {
	return table(b.Lots.All, "Lot|Letter|Built up by", func(l *rules.Lot) []any {
		return []any{headword(l), code(l.Symbol), cmp.Or(named(l.Buildings), "each citizen")}
	})
}

func (b *book) TechTable() string {
	return table(b.Techs.All, "Tech|Science|Needs|Effect", func(t *rules.Tech) []any {
		return []any{headword(t), b.Realm.Paced(t.Cost), named(t.Requires), effectOf(t, &t.Effect)}
	})
}

func (b *book) PolicyTable(founders bool) string {
	policies := only(b.Policies.All, func(p *rules.Policy) bool { return p.Founder == founders })
	return table(policies, "Name|Culture|Needs|Effect", func(p *rules.Policy) []any {
		return []any{headword(p), b.Realm.Paced(p.Cost), listed(named(p.Requires), b.needs(&p.Entry)), effectOf(p, &p.Effect)}
	})
}

func (b *book) TraitTable() string {
	return table(b.Traits.All, "Trait|Effect", func(t *rules.Trait) []any { return []any{headword(t), effectOf(t, &t.Effect)} })
}

func (b *book) HandicapTable() string {
	return table(b.Handicaps.All, "Handicap|Effect", func(h *rules.Handicap) []any { return []any{headword(h), effectOf(h, &h.Effect)} })
}

var triggerTexts = map[rules.Trigger]string{
	rules.AnyTurn: "any turn", rules.WhileUnhappy: "while unhappy", rules.WhileAtWar: "while at war",
	rules.BrokeFriendship: "on turning hostile to a friend or ally", rules.LostCity: "on losing a city", rules.TookCity: "on taking a city",
}

func (b *book) EventTable() string {
	return table(b.Events.All, "Event|When|Chance|Turns|Effect", func(e *rules.Event) []any {
		return []any{headword(e), triggerTexts[e.Trigger] + when(e.FromTurn > 0, ", from turn %d", e.FromTurn), fmt.Sprint(e.Percent, "%"), e.Turns, effectOf(e, &e.Effect)}
	})
}

// Censures lists the events that follow a broken friendship.
func (b *book) Censures() string {
	return escape(series("or", rules.Names(only(b.Events.All, func(e *rules.Event) bool { return e.Trigger == rules.BrokeFriendship }))))
}

// GreatPeople lists the types of a group.
func (b *book) GreatPeople(group rules.GreatGroup) string {
	return escape(names(only(b.UnitTypes.All, func(t *rules.UnitType) bool { return t.Great == group })))
}

// HasWarships reports whether some typed unit is naval.
func (b *book) HasWarships() bool {
	return slices.ContainsFunc(b.UnitTypes.All, (*rules.UnitType).Naval)
}
