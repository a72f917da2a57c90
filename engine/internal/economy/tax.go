package economy

import (
	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.HandleRegion(tax) }

func tax(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Tax]) {
	guards := guardsOf(r)
	ticket, pool, why := taxBase(t, r)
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
	c.share(t, r, pool, func(u *world.Unit, got, asked int) {
		u.Money += got * ticket
		if !t.Rules.HasLocalEconomy() {
			r.Money -= got * ticket
		}
		t.Tell(u, report.Event{Kind: report.Taxed, Amount: got * ticket, Place: turn.At(r)},
			"Collects $%d in taxes in %s%s", got*ticket, r, shortOf(got, asked, why))
	})
}

// taxBase is how many tickets, of what worth, a region has for its taxers, and why it has no more.
func taxBase(t *turn.Turn, r *world.Region) (ticket, pool int, why string) {
	const drained = "the peasants have no more"
	switch {
	case !t.Rules.HasLocalEconomy():
		return t.Rules.Tax.Ticket, max(0, r.Money-1) / t.Rules.Tax.Ticket, drained
	case towns.Pillaged(t, r):
		return 1, 0, "it has just been pillaged"
	}
	return 1, r.Money, drained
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
	wanted := t.Taxers(u) * t.Rules.Tax.PerHead
	if u.Type.Military() {
		wanted = t.Rules.Realm.Units.Tax
	} else if wanted == 0 {
		return 0, noTaxers(t.Rules)
	}
	if t.Rules.HasLocalEconomy() && u.Region().Peasants == 0 {
		return 0, noPeasants
	}
	for _, guard := range guards {
		if refusal := stopsTax(t, guard, u); refusal != nil {
			return 0, refusal
		}
	}
	return wanted, t.Exploit(u)
}

var noPeasants = turn.Refuse(report.WrongPlace, "No peasants live here.")

func noTaxers(rs *rules.Ruleset) *turn.Refusal {
	switch {
	case rs.HasTypedUnits():
		return turn.Refuse(report.Unarmed, "Only a military unit can tax.")
	case rs.Tax.Skill != nil:
		return turn.Refuse(report.Unarmed, "The unit has no taxer. That takes level 1 in %s, or a weapon or mount that it can use.", rs.Tax.Skill.Name)
	}
	return turn.Refuse(report.Unarmed, "Nobody in the unit has a weapon and the skill to use it.")
}

func stopsTax(t *turn.Turn, guard, u *world.Unit) *turn.Refusal {
	switch host := guard.Faction; {
	case !t.Rules.HasGuarding() && !t.Admits(host, u.Faction):
		return turn.Refuse(report.Guarded, "%s is on guard, and its faction does not ADMIT yours.", guard).About(guard)
	case t.Rules.HasGuarding() && !t.Of(host).Admits[u.Faction] && guarding.Regard(t, host, u) < rules.Friendly:
		return turn.Refuse(report.Guarded, "%s is on guard, and lets only its friends tax.", guard).About(guard)
	}
	return nil
}
