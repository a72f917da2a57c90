package economy

import (
	"cmp"
	"math"

	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.HandleRegion(recruit) }

// recruit hires peasants where no market lists them.
func recruit(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Recruit]) {
	cost, race := t.Rules.Company.RecruitCost, cmp.Or(r.Race, t.Rules.Company.Race)
	var c claims
	poor := map[*world.Unit]bool{}
	// These count the recruits asked for so far, who are not yet hired.
	asked, magiciansAsked := map[*world.Unit]int{}, map[*world.Faction]int{}
	for _, req := range requests {
		u := req.Unit
		if refusal := cmp.Or(livesHere(req.Order.Race, race), mayTakeIn(u, race)); refusal != nil {
			t.Reject(req.Job, refusal)
			continue
		}
		n := req.Order.Amount.Of(t.Means(u, nil, math.MaxInt)/cost - asked[u])
		if t.MagicDays(u) > 0 {
			if refusal := magic.RoomFor(t, u.Faction, magiciansAsked[u.Faction]+max(n, req.Order.Amount.N)); refusal != nil {
				t.Reject(req.Job, refusal)
				continue
			}
			magiciansAsked[u.Faction] += n
		}
		asked[u] += n
		poor[u] = poor[u] || n < req.Order.Amount.N
		c.add(u, n)
	}
	c.share(t, r, r.Peasants/t.Rules.Company.RecruitShare, func(u *world.Unit, share, wanted int) {
		got := affordable(t, u, share, cost) // another may have counted on the same purse
		takeIn(t, u, race, got)
		t.Spend(u, nil, got*cost)
		r.Peasants -= got
		r.Money += got * cost
		ending := shortOf(got, wanted, "no more are to be had")
		if got < share || got == wanted && poor[u] {
			ending = ", which is all that it can pay for."
		}
		t.Tell(u, report.Event{Kind: report.Recruited, Key: rules.KeyOf(race), Amount: got}, "Recruits %s for $%d%s", heads(race, got), got*cost, ending)
	})
}

// livesHere refuses an order that names another race than the peasants'.
func livesHere(named, local *rules.Race) *turn.Refusal {
	if named != nil && named != local {
		return turn.Refuse(report.NoMarket, "The peasants here are %s, and no %s can be recruited.", local.Plural, named.Plural)
	}
	return nil
}
