package economy

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// mess takes the upkeep where food pays it too. It serves one hex after another.
type mess struct {
	*turn.Turn
	region *world.Region
	// debts are those still open, in execution order.
	debts []debt
	// holders have the silver or food in question, and next is the first of them that each faction has yet to ask.
	holders []*world.Unit
	next    map[*world.Faction]int
}

// debt is the upkeep that a unit still owes.
type debt struct {
	*world.Unit
	owed int
}

// kinship says whether one faction's units stand in for another's.
type kinship func(lender, debtor *world.Faction) bool

func sameFaction(lender, debtor *world.Faction) bool { return lender == debtor }

func allied(lender, debtor *world.Faction) bool {
	return lender != debtor && lender.IsPlayer() && lender.Attitude(debtor) == rules.Ally
}

func anyone(*world.Unit) bool          { return true }
func eatsFirst(u *world.Unit) bool     { return u.Consume != rules.OfNone }
func eatsOfFellows(u *world.Unit) bool { return u.Consume == rules.OfFaction }

// justSilver stands where a list of foods would.
var justSilver = []*rules.Item{nil}

// feed has all units try each source before the next.
func (m *mess) feed(r *world.Region) {
	m.region, m.debts = r, m.debts[:0]
	for u := range r.Units() {
		if owed := upkeepOf(m.Turn, u); owed > 0 {
			m.debts = append(m.debts, debt{u, owed})
		}
	}
	foods := m.Rules.Food.Foods
	m.payOwn(eatsFirst, foods)
	m.borrow(eatsOfFellows, foods, sameFaction)
	m.payOwn(anyone, justSilver)
	m.borrow(anyone, justSilver, sameFaction)
	m.payOwn(anyone, foods)
	m.borrow(anyone, foods, sameFaction)
	m.payUnclaimed()
	m.borrow(anyone, justSilver, allied)
	m.borrow(anyone, foods, allied)
	for _, d := range m.debts {
		m.hunger(d)
	}
}

func (m *mess) dropPaid() {
	m.debts = slices.DeleteFunc(m.debts, func(d debt) bool { return d.owed == 0 })
}

// draw pays what it can of a debt with a unit's food, or with nil its silver, and returns how much that took.
func (m *mess) draw(d *debt, from *world.Unit, food *rules.Item) int {
	worth := 1
	if food != nil {
		worth = m.Rules.Food.Value
	}
	n := min(turn.Held(from, food), (d.owed+worth-1)/worth)
	if n > 0 {
		turn.Add(from, food, -n)
		d.owed = max(0, d.owed-n*worth)
	}
	return n
}

func (m *mess) payOwn(who func(*world.Unit) bool, foods []*rules.Item) {
	for i := range m.debts {
		d := &m.debts[i]
		if !who(d.Unit) {
			continue
		}
		for _, food := range foods {
			if n := m.draw(d, d.Unit, food); n > 0 && food != nil {
				m.Tell(d.Unit, report.Event{Kind: report.Ate, Item: food.Key, Amount: n}, "Eats %s.", food.Amount(n))
			}
		}
	}
	m.dropPaid()
}

func (m *mess) borrow(who func(*world.Unit) bool, foods []*rules.Item, kin kinship) {
	for _, food := range foods {
		if !slices.ContainsFunc(m.debts, func(d debt) bool { return who(d.Unit) }) {
			return
		}
		m.findHolders(food)
		for i := range m.debts {
			if d := &m.debts[i]; len(m.holders) > 0 && who(d.Unit) {
				m.askHolders(d, food, kin)
			}
		}
		m.dropPaid()
	}
}

func (m *mess) findHolders(food *rules.Item) {
	m.holders = m.holders[:0]
	clear(m.next)
	for u := range m.region.Units() {
		if turn.Held(u, food) > 0 {
			m.holders = append(m.holders, u)
		}
	}
}

// askHolders goes on where the faction's last debtor stopped, so that a crowd is walked only once.
func (m *mess) askHolders(d *debt, food *rules.Item, kin kinship) {
	i, got, ofAllies := m.next[d.Faction], 0, false
	for ; i < len(m.holders); i++ {
		lender := m.holders[i]
		if !kin(lender.Faction, d.Faction) {
			continue
		}
		n := m.draw(d, lender, food)
		if got += n; n > 0 && lender.Faction != d.Faction {
			ofAllies = true
			m.tellAlms(lender, food, n)
		}
		if d.owed == 0 {
			break
		}
	}
	m.next[d.Faction] = i
	if got > 0 {
		m.tellHelp(d.Unit, food, got, ofAllies)
	}
}

// tellAlms and tellHelp name no unit, as allies need not see each other.
func (m *mess) tellAlms(lender *world.Unit, food *rules.Item, n int) {
	e := report.Event{Kind: report.Gave, Item: rules.KeyOf(food), Amount: n}
	if food == nil {
		e.Kind = report.Paid
	}
	m.Tell(lender, e, "Gives %s toward the upkeep of an ally.", turn.Goods(food, n))
}

func (m *mess) tellHelp(u *world.Unit, food *rules.Item, n int, ofAllies bool) {
	kind, source := report.Borrowed, "your other units"
	if ofAllies {
		kind, source = report.WasPaid, "allies"
	}
	if food == nil {
		m.Tell(u, report.Event{Kind: kind, Amount: n}, "Takes $%d for upkeep from %s here.", n, source)
	} else {
		m.Tell(u, report.Event{Kind: report.Ate, Item: food.Key, Amount: n}, "Eats %s from %s here.", food.Amount(n), source)
	}
}

func (m *mess) payUnclaimed() {
	for i := range m.debts {
		d := &m.debts[i]
		d.owed -= claimUpkeep(m.Turn, d.Unit, d.owed)
	}
	m.dropPaid()
}

// hunger puts at risk each person whose upkeep is still owed, whole or in part.
func (m *mess) hunger(d debt) {
	due, percent := upkeepOf(m.Turn, d.Unit), m.Rules.Food.StarvePercent
	unfed := d.People - turn.Part(d.People, due-d.owed, due)
	dead := m.Dice(m.region).Successes(unfed, percent, 100)
	if m.Previewing {
		dead = (unfed*percent + 99) / 100 // a warning must not hang on luck
	}
	e := report.Event{Kind: report.Starved, Amount: dead, Alert: true}
	if dead == 0 {
		m.Tell(d.Unit, e, "Is $%d short of its upkeep and goes hungry, though nobody dies this month.", d.owed)
		return
	}
	m.Shrink(d.Unit, d.People-dead)
	m.Tell(d.Unit, e, "Loses %s to hunger.%s", english.Count(dead, "person"), turn.Epitaph(d.Unit))
	m.TellError(d.Unit, report.CannotPay,
		"The unit is $%d short of its upkeep, which costs it %s. Keep silver or food in its hex.", d.owed, english.Count(dead, "person"))
}
