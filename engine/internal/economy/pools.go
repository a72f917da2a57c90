package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.HandleRegion(tax)
	turn.HandleRegion(work)
	turn.HandleRegion(entertain)
	turn.Handle(idle)
}

func tax(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Tax]) {
	guards := guardsOf(r)
	ticket := t.Rules.Tax.Ticket
	var c claims
	for i, req := range requests {
		u := req.Unit
		// A unit's orders come together, and it taxes only once.
		if i > 0 && requests[i-1].Unit == u {
			continue
		}
		wanted, refusal := taxWanted(t, u, guards)
		t.Reject(req.Job, refusal)
		if refusal == nil {
			c.add(u, wanted/ticket)
		}
	}
	c.share(t, r, max(0, r.Money-1)/ticket, func(u *world.Unit, got, asked int) {
		u.Money += got * ticket
		r.Money -= got * ticket
		t.Tell(u, report.Event{Kind: report.Taxed, Amount: got * ticket, Place: turn.At(r)},
			"Collects $%d in taxes in %s%s", got*ticket, r, shortOf(got, asked, "the peasants have no more"))
	})
}

// guardsOf returns the first guard of each faction that has one in a region.
func guardsOf(r *world.Region) (guards []*world.Unit) {
	seen := map[*world.Faction]bool{}
	for u := range r.Units() {
		if u.Guard && !u.Empty() && !seen[u.Faction] {
			guards = append(guards, u)
			seen[u.Faction] = true
		}
	}
	return guards
}

func taxWanted(t *turn.Turn, u *world.Unit, guards []*world.Unit) (int, *turn.Refusal) {
	armed := 0
	for _, held := range u.Items {
		if weapon := held.Of.Weapon; weapon != nil && weapon.Taxes && t.Level(u, weapon.Skill) > 0 {
			armed += held.N
		}
	}
	wanted := min(armed, u.People) * t.Rules.Tax.PerHead
	switch {
	case u.Type.Military():
		wanted = t.Rules.Realm.Units.Tax
	case wanted > 0:
	case t.Rules.HasTypedUnits():
		return 0, turn.Refuse(report.Unarmed, "Only a military unit can tax.")
	default:
		return 0, turn.Refuse(report.Unarmed, "Nobody in the unit has a weapon and the skill to use it.")
	}
	for _, guard := range guards {
		if !t.Admits(guard.Faction, u.Faction) {
			return 0, turn.Refuse(report.Guarded, "%s is on guard, and its faction does not ADMIT yours.", guard).About(guard)
		}
	}
	return wanted, nil
}

// wagesPaid is what WORK has taken of the region being visited.
var wagesPaid = turn.NewTable[*world.Region, int]()

func work(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Work]) {
	var c claims
	for _, req := range requests {
		c.add(req.Unit, req.Unit.People*r.Terrain.Wage)
	}
	c.share(t, r, r.Terrain.FoodLimit, func(u *world.Unit, got, asked int) {
		u.Money += got
		wagesPaid.In(t)[r] += got
		t.Tell(u, report.Event{Kind: report.Worked, Amount: got}, "Earns $%d by working%s", got, shortOf(got, asked, "there is too little work"))
	})
}

func idle(t *turn.Turn, u *world.Unit, _ orders.Idle) *turn.Refusal {
	t.Tell(u, report.Event{Kind: report.Idled}, "Idles, as ordered.")
	return nil
}

func entertain(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Entertain]) {
	rules := t.Rules.Entertainment
	var c claims
	for _, req := range requests {
		c.add(req.Unit, req.Unit.People*t.Level(req.Unit, rules.Skill)*rules.PerLevel)
	}
	fromCitizens := 0
	if r.City != nil {
		fromCitizens = r.City.Population * rules.PerCitizen
	}
	c.share(t, r, fromCitizens+r.Money/rules.Share, func(u *world.Unit, got, asked int) {
		u.Money += got
		r.Money -= max(0, got-fromCitizens)
		fromCitizens = max(0, fromCitizens-got)
		ending := ", as it has no skill at it."
		if t.Level(u, rules.Skill) > 0 {
			t.Practise(u, rules.Skill, u.People)
			ending = shortOf(got, asked, "the peasants will spend no more")
		}
		t.Tell(u, report.Event{Kind: report.Entertained, Amount: got}, "Earns $%d by entertaining%s", got, ending)
	})
}
