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
	for _, r := range t.Regions {
		if r.Peasants > 0 && !t.Rules.HasLocalEconomy() {
			feedPeasants(t, r, arrivals)
		}
		feedUnits(t, r)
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

func feedUnits(t *turn.Turn, r *world.Region) {
	// purses holds each faction's units that may still have money, in order.
	var purses map[*world.Faction][]*world.Unit
	perHead := t.Rules.Company.Upkeep
	for u := range r.Units() {
		if due := u.People * perHead; u.Money < due {
			if purses == nil {
				purses = map[*world.Faction][]*world.Unit{}
				for other := range r.Units() {
					purses[other.Faction] = append(purses[other.Faction], other)
				}
			}
			purses[u.Faction] = borrow(t, u, due, purses[u.Faction])
			if u.Money < due {
				starve(t, u, u.Money/perHead)
				purses[u.Faction] = []*world.Unit{u} // only its odd coins are left
			}
		}
		u.Money -= u.People * perHead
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

func starve(t *turn.Turn, u *world.Unit, fed int) {
	dead := u.People - fed
	t.Shrink(u, fed)
	t.Tell(u, report.Event{Kind: report.Starved, Amount: dead, Alert: true}, "Can't pay its upkeep, and loses %s to hunger.%s", english.Count(dead, "person"), turn.Epitaph(u))
}
