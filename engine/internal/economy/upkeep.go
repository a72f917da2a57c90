package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
)

// payPeasants gives a region's peasants the wages that units have left them.
func payPeasants(t *turn.Turn, r *world.Region) {
	r.Money += min(r.Peasants*r.Terrain.Wage, r.Terrain.FoodLimit-wagesPaid.In(t)[r])
	delete(wagesPaid.In(t), r)
}

// upkeep lets the peasants grow, eat and migrate, and the companies pay or
// starve.
func upkeep(t *turn.Turn) {
	arrivals := make([]int, len(t.Regions))
	m := mess{Turn: t, next: map[*world.Faction]int{}}
	for _, r := range t.Regions {
		if r.Peasants > 0 && !t.Rules.HasLocalEconomy() {
			feedPeasants(t, r, arrivals)
		}
		if t.Rules.HasFood() {
			m.feed(r)
		} else {
			feedUnits(t, r)
		}
	}
	for i, r := range t.Regions {
		r.Peasants += arrivals[i]
	}
}

func feedPeasants(t *turn.Turn, r *world.Region, arrivals []int) {
	rules, dice := t.Rules.Peasants, t.Dice(r)
	r.Peasants += dice.Successes(r.Peasants, rules.GrowthPercent, 100)
	r.Peasants = min(r.Peasants, r.Money/rules.Upkeep)
	r.Money -= r.Peasants * rules.Upkeep
	restless := dice.Successes(r.Peasants, rules.MigrationPercent, 100)
	for i, to := range r.Neighbours {
		going := dice.Successes(restless, 1, len(r.Neighbours)-i)
		restless -= going
		if to != nil && !to.Terrain.Water {
			r.Peasants -= going
			arrivals[to.Index] += going
		}
	}
}

// upkeepOf is what a unit costs in a month. Town guards and monsters cost nothing.
func upkeepOf(t *turn.Turn, u *world.Unit) int {
	if t.OfTheLand(u.Faction) {
		return 0
	}
	return t.PeopleUpkeep(u)
}

// feedUnits takes the upkeep where only silver pays it.
func feedUnits(t *turn.Turn, r *world.Region) {
	// purses holds each faction's units that may still have money, in order.
	var purses map[*world.Faction][]*world.Unit
	for u := range r.Units() {
		if due := upkeepOf(t, u); u.Money < due {
			if purses == nil {
				purses = map[*world.Faction][]*world.Unit{}
				for other := range r.Units() {
					purses[other.Faction] = append(purses[other.Faction], other)
				}
			}
			purses[u.Faction] = borrow(t, u, due, purses[u.Faction])
			u.Money += claimUpkeep(t, u, due-u.Money)
			if u.Money < due {
				starve(t, u)
				purses[u.Faction] = []*world.Unit{u} // only its odd coins are left
			}
		}
		u.Money -= upkeepOf(t, u)
	}
}

// borrow fills u's purse up to due, and returns the lenders that are not dry.
func borrow(t *turn.Turn, u *world.Unit, due int, lenders []*world.Unit) []*world.Unit {
	before := u.Money
	for len(lenders) > 0 {
		if lender := lenders[0]; lender != u {
			taken := min(lender.Money, due-u.Money)
			lender.Money -= taken
			u.Money += taken
		}
		if u.Money == due {
			break
		}
		lenders = lenders[1:]
	}
	if taken := u.Money - before; taken > 0 {
		t.Tell(u, report.Event{Kind: report.Borrowed, Amount: taken}, "Takes $%d for upkeep from your other units here.", taken)
	}
	return lenders
}

// starve leaves a unit with those whom its silver feeds.
func starve(t *turn.Turn, u *world.Unit) {
	before := u.People
	// If chance spares the dearer races, once is not enough.
	for due := upkeepOf(t, u); u.People > 0 && due > u.Money; due = upkeepOf(t, u) {
		t.Shrink(u, turn.Part(u.People, u.Money, due))
	}
	dead := before - u.People
	t.Tell(u, report.Event{Kind: report.Starved, Amount: dead, Alert: true}, "Can't pay its upkeep, and loses %s to hunger.%s", english.Count(dead, "person"), turn.Epitaph(u))
}
