package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
)

// wants tells of a treasury and of granaries that are running out.
func (r *Report) wants() (items []Notice) {
	const warningTurns = 5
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
	// These may bring any amount.
	earns := func(u *Unit) bool { return plans.of(u).earns }
	takings := map[int]int{}
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == Entertained {
			takings[e.Unit] = e.Amount
		}
	}
	for i := range r.Regions {
		for _, m := range r.messes(&r.Regions[i]) {
			if short := m.shortfall(plans, takings); short > 0 && !slices.ContainsFunc(m.units, earns) {
				items = append(items, r.hungerNotice(m, short, plans))
			}
		}
	}
	return items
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

// shortfall is the silver that will be lacking, if entertainers take what they did.
func (m mess) shortfall(plans planner, takings map[int]int) (short int) {
	wages := 0
	for _, u := range m.units {
		short += u.People*plans.rules.Company.Upkeep - u.Money
		if m.travelling {
			continue
		}
		switch p := plans.of(u); p.order().(type) {
		case orders.Work:
			wages += u.People * m.region.Wage
		case orders.Entertain:
			short -= takings[u.ID]
		case orders.Study:
			if cost := p.studyCost(u); cost <= u.Money {
				short += cost
			}
		}
	}
	return short - min(wages, m.region.FoodLimit)
}

func (r *Report) hungerNotice(m mess, short int, plans planner) Notice {
	var companies roll
	var first *Unit
	var allWork []Advice
	people, money := 0, 0
	for _, u := range m.units {
		people, money = people+u.People, money+u.Money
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
	n.Text = fmt.Sprintf("People will starve for want of $%d of next turn's upkeep: %s. ", short, listFirstFew(companies.names))
	// With silver in hand, it would pay for a study that it now can't.
	claim := short
	if cost := plans.of(first).studyCost(first); cost > first.Money && !m.travelling {
		claim += cost
	}
	switch {
	case m.region.Owner == r.Faction.ID && r.Faction.realm().Treasury >= claim:
		n.Advice = []Advice{{first.ID, "claim " + strconv.Itoa(claim)}}
		n.Text += fmt.Sprintf("Have %s CLAIM %d.", first.who(), claim)
	case money+min(people*m.region.Wage, m.region.FoodLimit) >= people*plans.rules.Company.Upkeep:
		n.Advice = allWork
		n.Text += "If they WORK, the wages here are enough."
	default:
		n.Text += "Bring a unit with silver to their hex; it shares that by itself."
	}
	return n
}
