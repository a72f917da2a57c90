package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// warningTurns is how long before it comes a want or an end is foretold.
const warningTurns = 5

// wants tells of a treasury and of granaries that are running out.
func (r *Report) wants() (items []Notice) {
	realm := r.Faction.realm()
	if short := realm.Upkeep + realm.Arrears - realm.Treasury - realm.Income; short > 0 {
		owed := textIf(realm.Arrears > 0, " and arrears. Units will desert unless purses make that up")
		text := fmt.Sprintf("The treasury is $%d short of next turn's upkeep%s. DEPOSIT silver, or DISBAND units.", short, owed)
		items = append(items, Notice{Kind: NoticeTreasury, Text: text})
	}
	for region, c := range r.OwnCities() {
		if c.Own.Surplus >= 0 || c.Population == 1 {
			continue
		}
		if turns := c.Own.Food/-c.Own.Surplus + 1; turns <= warningTurns {
			text := fmt.Sprintf("%s is %d food a turn short, and will shrink in %s.", c.who(), -c.Own.Surplus, english.Count(turns, "turn"))
			items = append(items, Notice{Kind: NoticeFamine, Text: text, Cities: []int{c.ID}, Place: new(region.Coord())})
		}
	}
	return items
}

// mess is own units that will be in one hex when upkeep is due, and so share their silver.
type mess struct {
	region     *Region
	units      []*Unit
	travelling bool
}

// hunger warns of the companies that will starve if they go on as they are.
func (r *Report) hunger(plans planner) (items []Notice) {
	rs := plans.rules
	// These may bring any amount.
	earns := func(u *Unit) bool { return plans.of(u).earns }
	takings := map[int]int{}
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == Entertained {
			takings[e.Unit] = e.Amount
		} else if e.Kind == Produced && rs.HasFood() {
			takings[e.Unit] = foodValue(rs, Holding{e.Item, e.Amount})
		}
	}
	unclaimed := r.Faction.Unclaimed
	for i := range r.Regions {
		for _, m := range r.messes(&r.Regions[i]) {
			short := m.shortfall(plans, takings)
			if short <= 0 || slices.ContainsFunc(m.units, earns) {
				continue
			}
			if short > unclaimed {
				items = append(items, r.hungerNotice(m, short-unclaimed, plans))
			}
			unclaimed = max(0, unclaimed-short)
		}
	}
	if len(items) == 0 {
		return r.dwindling(r.Faction.Unclaimed - unclaimed)
	}
	return items
}

// dwindling warns if the unclaimed silver, of which upkeep takes some each turn, is running out.
func (r *Report) dwindling(drain int) []Notice {
	if drain == 0 || r.Faction.Unclaimed/drain > warningTurns {
		return nil
	}
	text := fmt.Sprintf("Next turn's upkeep will take about $%d of your unclaimed silver. At that rate it lasts %s.", drain, english.Count(r.Faction.Unclaimed/drain, "turn"))
	return []Notice{{Kind: NoticeTreasury, Text: text}}
}

// foodValue is the upkeep that some goods pay.
func foodValue(rs *rules.Ruleset, goods ...Holding) (silver int) {
	if !rs.HasFood() {
		return 0
	}
	for _, held := range goods {
		if slices.ContainsFunc(rs.Food.Foods, func(food *rules.Item) bool { return food.Key == held.Item }) {
			silver += held.Amount * rs.Food.Value
		}
	}
	return silver
}

func (r *Report) messes(region *Region) (messes []mess) {
	staying := mess{region: region}
	for stack := range region.stacks() {
		m := &staying
		if len(stack[0].Path) > 0 && stack[0].Ship == 0 {
			messes = append(messes, mess{region: region, travelling: true})
			m = &messes[len(messes)-1]
		}
		for i := range stack {
			if stack[i].Faction == r.Faction.ID {
				m.units = append(m.units, &stack[i])
			}
		}
	}
	if len(staying.units) > 0 {
		messes = append(messes, staying)
	}
	return messes
}

// shortfall is the silver that will be lacking, if entertainers and farmers take what they did.
func (m mess) shortfall(plans planner, takings map[int]int) (short int) {
	rs, wages, taxes, shared := plans.rules, 0, 0, 0
	if !m.travelling {
		shared = m.region.sharedSilver()
	}
	for _, u := range m.units {
		short += u.Upkeep(rs) - u.Money - foodValue(rs, u.Items...)
		if m.travelling {
			continue
		}
		switch p := plans.of(u); p.order().(type) {
		case orders.Work:
			wages += m.region.wagesOf(u.People)
		case orders.Tax:
			taxes += u.People * rs.Tax.PerHead
		case orders.Entertain:
			short -= takings[u.ID]
		case orders.Gather, orders.Craft:
			if rs.HasFood() {
				short -= takings[u.ID]
			}
		case orders.Study:
			if p.affords(u, shared, rs) {
				short += p.studyCost(u)
			}
		}
	}
	return short - min(wages, m.region.FoodLimit) - min(taxes, m.region.Money)
}

// wagesOf is what some people would earn in a hex with work enough.
func (r *Region) wagesOf(people int) int { return people * cmp.Or(r.WageTenths, 10*r.Wage) / 10 }

func (r *Report) hungerNotice(m mess, short int, plans planner) Notice {
	var companies roll
	var first *Unit
	var allWork []Advice
	rs, people, due := plans.rules, 0, 0
	for _, u := range m.units {
		people, due = people+u.People, due+u.Upkeep(rs)-u.Money-foodValue(rs, u.Items...)
		if u.People == 0 {
			continue
		}
		if first == nil {
			first = u
		}
		companies.addUnit(u)
		allWork = append(allWork, Advice{u.ID, "work"})
	}
	n := Notice{Kind: NoticeHunger, Units: companies.units, Place: new(m.region.Coord())}
	fate := "will starve"
	if rs.HasFood() && rs.Food.StarvePercent < 100 {
		fate = "may starve"
	}
	n.Text = fmt.Sprintf("People %s for want of $%d of next turn's upkeep: %s. ", fate, short, listFirstFew(companies.names))
	// With silver in hand, it would pay for a study that it now can't.
	claim := short
	if cost := plans.of(first).studyCost(first); cost > first.Money && !m.travelling {
		claim += cost
	}
	switch {
	case m.region.Owner == r.Faction.ID && r.Faction.realm().Treasury >= claim:
		n.Advice = []Advice{{first.ID, "claim " + strconv.Itoa(claim)}}
		n.Text += fmt.Sprintf("Have %s CLAIM %d.", first.who(), claim)
	case min(m.region.wagesOf(people), m.region.FoodLimit) >= due:
		n.Advice = allWork
		n.Text += "If they WORK, the wages here are enough."
	default:
		n.Text += "Bring a unit with silver" + textIf(rs.HasFood(), " or food") + " to their hex; it shares that by itself."
	}
	return n
}
