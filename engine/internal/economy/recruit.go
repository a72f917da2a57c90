package economy

import (
	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.HandleRegion(recruit) }

func recruit(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Recruit]) {
	cost := t.Rules.Company.RecruitCost
	var c claims
	poor := map[*world.Unit]bool{}
	// These count the recruits asked for so far, who are not yet hired.
	asked, magiciansAsked := map[*world.Unit]int{}, map[*world.Faction]int{}
	for _, req := range requests {
		u := req.Unit
		n := req.Order.Amount.Of(u.Money/cost - asked[u])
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
	c.share(t, r, r.Peasants/t.Rules.Company.RecruitShare, func(u *world.Unit, got, wanted int) {
		u.People += got
		u.Money -= got * cost
		r.Peasants -= got
		r.Money += got * cost
		ending := shortOf(got, wanted, "no more are to be had")
		if got == wanted && poor[u] {
			ending = ", which is all that it can pay for."
		}
		t.Tell(u, report.Event{Kind: report.Recruited, Amount: got}, "Recruits %s for $%d%s", english.Count(got, "person"), got*cost, ending)
	})
}
