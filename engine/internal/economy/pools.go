package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.HandleRegion(work)
	turn.HandleRegion(entertain)
	turn.Handle(idle)
}

// wagesPaid is what WORK has taken of the region being visited.
var wagesPaid = turn.NewTable[*world.Region, int]()

func work(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Work]) {
	tenths, pool := 10*r.Terrain.Wage, r.Terrain.FoodLimit
	if t.Rules.HasLocalEconomy() {
		tenths, pool = r.Wage, r.MaxWages
	}
	var c claims
	for _, req := range requests {
		c.add(req.Unit, req.Unit.People*tenths/10)
	}
	paid := 0
	c.share(t, r, pool, func(u *world.Unit, got, asked int) {
		u.Money += got
		paid += got
		ending := shortOf(got, asked, "there is too little work")
		if tenths == 0 && t.Rules.HasLocalEconomy() {
			ending = ", as nobody pays wages here."
		}
		t.Tell(u, report.Event{Kind: report.Worked, Amount: got}, "Earns $%d by working%s", got, ending)
	})
	if !t.Rules.HasLocalEconomy() {
		wagesPaid.In(t)[r] += paid
	}
}

func idle(t *turn.Turn, u *world.Unit, _ orders.Idle) *turn.Refusal {
	t.Tell(u, report.Event{Kind: report.Idled}, "Idles, as ordered.")
	return nil
}

func entertain(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Entertain]) {
	rules := t.Rules.Entertainment
	var c claims
	for _, req := range requests {
		c.add(req.Unit, req.Unit.People*showmanship(t, req.Unit)*rules.PerLevel)
	}
	// What is earned beyond the part that refills comes out of the peasants' money.
	refilled, fromPeasants := monthlyYield(t, r, nil), 0
	if !t.Rules.HasLocalEconomy() {
		fromPeasants = r.Money / rules.Share
	}
	if r.City != nil {
		refilled += r.City.Population * rules.PerCitizen
	}
	c.share(t, r, refilled+fromPeasants, func(u *world.Unit, got, asked int) {
		u.Money += got
		r.Money -= max(0, got-refilled)
		refilled = max(0, refilled-got)
		ending := ", as it has no skill at it."
		skilled := showmanship(t, u) > 0
		if skilled {
			ending = shortOf(got, asked, "the peasants will spend no more")
		}
		if skilled || t.Rules.Training.PracticeOnce {
			t.Practise(u, rules.Skill, u.People)
		}
		t.Tell(u, report.Event{Kind: report.Entertained, Amount: got}, "Earns $%d by entertaining%s", got, ending)
	})
}

// showmanship is the level at which a unit entertains, by the best of its skills for that.
func showmanship(t *turn.Turn, u *world.Unit) int {
	level := t.Level(u, t.Rules.Entertainment.Skill)
	for _, days := range u.Skills {
		if each := days.Of.Entertainment; each > 0 {
			level = max(level, each*t.Level(u, days.Of))
		}
	}
	return level
}
