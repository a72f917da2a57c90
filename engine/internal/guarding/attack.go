package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/battle/soldiers"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// challenge is an ATTACK on one unit.
type challenge struct {
	turn.Request[orders.Attack]
	// target is the unit, if it was in sight before the first battle.
	target *world.Unit
	done   bool
}

// attackEverywhere fights the battles that are ordered or that monsters begin, and then those among the hostile.
func attackEverywhere(t *turn.Turn) {
	f := newFray(t)
	f.pending = map[presence][]*challenge{}
	for _, r := range t.Regions {
		if requests := soldiers.Ordered.In(t)[r]; len(requests) > 0 || Prowled(t, r) {
			f.attackAsOrdered(r, requests)
		}
	}
	t.SetCurrent(nil)
	if len(f.warlike) == 0 {
		return
	}
	for _, r := range t.Regions {
		if mixed(r) {
			for _, u := range inTurn(t, r) {
				f.attackFoes(u)
			}
		}
	}
}

// mixed reports whether a hex holds units of several factions.
func mixed(r *world.Region) bool {
	var last *world.Faction
	for u := range r.Units() {
		if last != nil && u.Faction != last {
			return true
		}
		last = u.Faction
	}
	return false
}

// inTurn lists a hex's units in the order in which they act.
func inTurn(t *turn.Turn, r *world.Region) []*world.Unit {
	units := slices.AppendSeq(make([]*world.Unit, 0, r.Headcount()), r.Units())
	turn.ByInitiative(t, units, func(u *world.Unit) *world.Faction { return u.Faction })
	return units
}

func (f *fray) attackAsOrdered(r *world.Region, requests []turn.Request[orders.Attack]) {
	challenges := f.note(requests)
	var hunt *Hunt
	surveyed := 0
	for _, u := range inTurn(f.Turn, r) {
		for _, c := range challenges[u] {
			f.SetCurrent(&c.Job)
			f.Reject(c.Job, f.carryOut(c))
		}
		if u.Faction != f.Monsters || !fresh(f.Turn, u) {
			continue
		}
		if hunt == nil || hunt.stale(f.battles-surveyed) {
			hunt, surveyed = NewHunt(f.Turn, r), f.battles
		}
		if prey := hunt.Pick(u); prey != nil && canAttack(f.Turn, u.Faction, prey) {
			f.attack(onset{attacker: u, target: prey})
		}
	}
}

// note sorts a hex's ATTACKs by unit, and has those on a foe in sight wait for any battle against its faction.
func (f *fray) note(requests []turn.Request[orders.Attack]) map[*world.Unit][]*challenge {
	challenges := map[*world.Unit][]*challenge{}
	for _, req := range requests {
		c := &challenge{Request: req}
		challenges[c.Unit] = append(challenges[c.Unit], c)
		c.target, _ = f.Target(c.Unit, c.Order.Target) // the refusal waits for the unit's turn
		if c.target != nil && Regard(f.Turn, c.Faction, c.target) != rules.Ally {
			foe := presenceOf(c.target)
			f.pending[foe] = append(f.pending[foe], c)
		}
	}
	return challenges
}

// challengers lists the unspent units that have an ATTACK pending on the faction of a target.
func (f *fray) challengers(target *world.Unit) (units []*world.Unit) {
	foe := presenceOf(target)
	if len(f.pending[foe]) == 0 {
		return nil
	}
	f.pending[foe] = slices.DeleteFunc(f.pending[foe], func(c *challenge) bool { return c.done || !fresh(f.Turn, c.Unit) })
	for _, c := range f.pending[foe] {
		units = append(units, c.Unit)
	}
	return slices.Compact(units)
}

func (f *fray) carryOut(c *challenge) *turn.Refusal {
	c.done = true
	if !fresh(f.Turn, c.Unit) || c.target != nil && beaten(f.Turn, c.target) {
		return nil
	}
	target, refusal := f.Target(c.Unit, c.Order.Target)
	if refusal == nil {
		refusal = spared(f.Turn, c.Faction, target)
	}
	switch {
	case refusal != nil || beaten(f.Turn, target):
		return refusal
	case !catches(f.Turn, c.Faction, target):
		return turn.Refuse(report.NotCaught, "%s is too fast for all your units here. It takes a better rider, on a mount that is good enough.", target).About(target)
	}
	return f.attack(onset{attacker: c.Unit, target: target})
}

// spared refuses violence against a faction's own unit or an ally's.
func spared(t *turn.Turn, f *world.Faction, target *world.Unit) *turn.Refusal {
	if Regard(t, f, target) != rules.Ally {
		return nil
	}
	return soldiers.RefuseAlly(f, target)
}
