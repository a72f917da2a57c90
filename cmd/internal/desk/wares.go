package desk

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// itemChoices are the few of a ruleset's items that a form could name here.
func (m *menu) itemChoices(spec *orders.Spec) []Choice {
	listed := m.Rules.HasListedMarkets()
	keys := m.itemsAtHand()
	switch {
	case takes[orders.Purchase](spec) && listed:
		return m.wares(m.region.ForSale, func(s report.Stall) bool { return s.Item != "" })
	case takes[orders.Sell](spec) && listed:
		return m.wares(m.region.Wanted, func(s report.Stall) bool { return slices.Contains(keys, s.Item) })
	case takes[orders.Withdraw](spec):
		keys = rules.Keys(only(m.Rules.Items.All, func(i *rules.Item) bool { return i.Is(m.Rules.Unclaimed.WithdrawClass) }))
	case takes[orders.Steal](spec):
		keys = m.strangersItems()
	}
	return entries(&m.Rules.Items, m.book().Items, keys)
}

// takes reports whether a form gives an order of some type.
func takes[O orders.Order](spec *orders.Spec) bool { return spec.Type == reflect.TypeFor[O]() }

func only[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(member T) bool { return !keep(member) })
}

// wares are some of a market's goods and recruits, with their prices.
func (m *menu) wares(stalls []report.Stall, keep func(report.Stall) bool) (choices []Choice) {
	for _, s := range only(stalls, keep) {
		ware := slices.Concat(entries(&m.Rules.Items, m.book().Items, []string{s.Item}), entries(&m.Rules.Races, m.book().Races, []string{s.Race}))
		for _, c := range ware {
			c.Label = fmt.Sprintf("%s at $%d", c.Label, s.Price)
			choices = append(choices, c)
		}
	}
	return choices
}

func isRecruits(s report.Stall) bool { return s.Race != "" }

// raceChoices are those on sale, or those of a mixed unit. For any other, MEN says as much.
func (m *menu) raceChoices(spec *orders.Spec) []Choice {
	if spec.Keyword() == "BUY" {
		return m.wares(m.region.ForSale, isRecruits)
	}
	return entries(&m.Rules.Races, m.book().Races, m.givable(spec, func(u *report.Unit) []report.Count {
		if len(u.Races) < 2 {
			return nil
		}
		return u.Races
	}))
}

// givable lists the keys of what the unit has, or for TAKE what its fellows have.
func (m *menu) givable(spec *orders.Spec, has func(*report.Unit) []report.Count) (keys []string) {
	taking := spec.Keyword() == "TAKE"
	for i := range m.region.Units {
		if u := &m.region.Units[i]; u.Faction == m.Report.Faction.ID && taking != (u.ID == m.Unit) {
			for _, count := range has(u) {
				keys = append(keys, count.Key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// hullChoices are the ships that could change hands, finished or not.
func (m *menu) hullChoices(spec *orders.Spec) []Choice {
	owned := func(u *report.Unit) []report.Count {
		for _, ship := range m.region.Ships {
			if ship.Owner == u.ID && ship.Fleet != nil {
				return ship.Fleet.Hulls
			}
		}
		return nil
	}
	choices := entries(&m.Rules.Ships, m.book().Ships, m.givable(spec, owned))
	for _, c := range entries(&m.Rules.Ships, m.book().Ships, m.givable(spec, func(u *report.Unit) []report.Count { return u.Unfinished })) {
		c.Value, c.Label = "unfinished "+c.Value, "unfinished "+c.Label
		choices = append(choices, c)
	}
	return choices
}

func (m *menu) strangersItems() (keys []string) {
	for _, u := range m.region.Units {
		for _, held := range u.Items {
			if u.Faction != m.Report.Faction.ID && !slices.Contains(keys, held.Item) {
				keys = append(keys, held.Item)
			}
		}
	}
	return keys
}

// exchangeForm is not tried, as no preview has the other side's order.
func (m *menu) exchangeForm(spec *orders.Spec) (Form, bool) {
	partners := m.unitsIn(m.region, func(u *report.Unit) bool {
		return u.Faction != m.Report.Faction.ID && (u.Faction == 0 || m.isPlayer(u.Faction))
	})
	lot := func(name string, keys []string) Field {
		goods := append(entries(&m.Rules.Items, m.book().Items, keys), literal("silver", name))
		return Field{Kind: OneOf, Name: name, Choices: vouched(goods)}.primed()
	}
	number := Field{Kind: Number, Name: "number"}.primed()
	f := bareForm(spec, "exchange", "exchange {0} {1} {2} {3} {4}")
	f.Fields = []Field{
		Field{Kind: OneOf, Name: "unit", Choices: vouched(partners)}.primed(),
		number, lot("you give", m.itemsAtHand()), number, lot("you get", m.Rules.Items.Keys()),
	}
	return f, len(partners) > 0
}

// recruitingForm is companyForm where markets list the recruits. The new unit
// claims its silver if the faction has more of that than its maker.
func (m *menu) recruitingForm(spec *orders.Spec) (Form, bool) {
	purse, unclaimed := m.unit.Money, m.Report.Faction.Unclaimed
	stalls := only(m.region.ForSale, func(s report.Stall) bool { return isRecruits(s) && s.Price <= max(purse, unclaimed) })
	races := m.wares(stalls, isRecruits)
	if len(races) == 0 {
		return Form{}, false
	}
	pattern := fmt.Sprintf("form %d\n%sbuy {0} {1}\nend\ngive new %[1]d {2} silver", m.nextAlias(), indent)
	if unclaimed > purse {
		pattern = fmt.Sprintf("form %d\n%sbuy {0} {1}\n%[2]sclaim {2}\nend", m.nextAlias(), indent)
	}
	f := bareForm(spec, "form a company", pattern)
	f.Hint = "Make a new company here: so many recruits, and the silver that pays for them and their first months."
	stake := min(max(purse, unclaimed), stalls[0].Price+3*m.Rules.Races.Find(races[0].Value).Upkeep)
	f.Fields = []Field{
		Field{Kind: Number, Name: "recruits"}.primed(), Field{Kind: OneOf, Name: "race", Choices: vouched(races)}.primed(),
		{Kind: Number, Name: "silver", Value: fmt.Sprint(stake)},
	}
	return f, true
}
