package lore

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

var (
	// jumps wait for the end of the month, in the order in which they were cast.
	jumps  = turn.NewSlot[[]spell]()
	jumped = turn.NewTable[*world.Unit, bool]()
)

func (s spell) planJump() {
	// A FORM number holds only in the hex of the FORM, which the mage may yet leave.
	s.order.Units = slices.Clone(s.order.Units)
	for i, ref := range s.order.Units {
		if u, refusal := s.t.Target(s.mage, ref); refusal == nil {
			s.order.Units[i] = orders.UnitRef{ID: u.ID}
		}
	}
	planned := jumps.In(s.t)
	*planned = append(*planned, s)
}

func makeJumps(t *turn.Turn) {
	for _, s := range *jumps.In(t) {
		if !t.Cancelled(s.job) && s.mage.People > 0 {
			t.SetCurrent(&s.job)
			t.Reject(s.job, s.jump())
		}
	}
}

func (s spell) jump() *turn.Refusal {
	t, from := s.t, s.mage.Region()
	// The mage may have forgotten or spent much since it cast.
	s.level = t.Level(s.mage, s.order.Skill)
	if refusal := cmp.Or(mustKnow(t, s.mage, s.order.Skill, s.firstLevel()), s.mustAfford()); refusal != nil {
		return refusal
	}
	switch {
	case jumped.In(t)[s.mage]:
		return hasJumped(s.mage)
	case !hasGate(from):
		return turn.Refuse(report.NoGate, "A jump begins at a gate, and the mage ends its month in %s, where it knows of none.", from)
	}
	to, refusal := s.destination()
	if refusal != nil {
		return refusal
	}
	party, refusal := s.gather()
	if refusal != nil {
		return refusal
	}
	if to == nil {
		s.finish(report.Event{Amount: 1}, "and jumps to a gate that chance will choose.")
		return nil
	}
	find(t, s.mage, from)
	s.finish(report.Event{Amount: 1}, "and opens the way from gate %d to gate %d.", from.Gate, to.Gate)
	carry(t, party, to)
	return nil
}

// destination is nil for a preview of a leap, which can't know it.
func (s spell) destination() (*world.Region, *turn.Refusal) {
	from, all := s.mage.Region(), gates(s.t)
	if s.Kind == rules.CastJump {
		i := slices.IndexFunc(all, func(r *world.Region) bool { return r.Gate == s.order.Gate })
		switch {
		case s.order.Gate == from.Gate:
			return nil, turn.Refuse(report.BadTarget, "The mage stands at gate %d already.", from.Gate)
		case i < 0 || !Knows(s.mage.Faction, s.order.Gate):
			return nil, turn.Refuse(report.NoGate, "You have found no gate %d.", s.order.Gate)
		}
		return all[i], nil
	}
	switch {
	case s.t.Previewing:
		return nil, nil
	case len(all) == 1:
		return nil, turn.Refuse(report.NoGate, "The gate leads nowhere, as the world has no other.")
	}
	// The last gate stands in for the one that the mage is at.
	if to := dice.Pick(s.t.Dice(from), all[:len(all)-1]); to != from {
		return to, nil
	}
	return all[len(all)-1], nil
}

// gather lists those who go: the mage, the units that it names, and the followers of its own
// faction's among them. It refuses if they are too heavy together.
func (s spell) gather() (party []*world.Unit, refusal *turn.Refusal) {
	t, own := s.t, s.mage.Faction
	if refusal := t.Exert(own, len(s.order.Units)*orders.EntryEffort); refusal != nil {
		return nil, refusal
	}
	listed, weight := map[*world.Unit]bool{}, 0
	add := func(u *world.Unit) {
		if !listed[u] {
			listed[u] = true
			party = append(party, u)
			weight = world.AddWeight(weight, 1, t.Weight(u))
		}
	}
	add(s.mage)
	for _, ref := range s.order.Units {
		u, refusal := t.Target(s.mage, ref)
		if refusal == nil {
			refusal = s.cannotTake(u)
		}
		if t.RejectPart(refusal); refusal == nil {
			add(u)
		}
	}
	for _, leader := range party {
		if leader.Faction != own || !leader.Leads() {
			continue
		}
		if refusal := t.Exert(own, leader.Followers()); refusal != nil {
			return nil, refusal
		}
		for _, follower := range leader.WithFollowers() {
			if s.cannotTake(follower) == nil {
				add(follower)
			}
		}
	}
	load := turn.AtLevel(t.Rules.Gates.Loads, s.level)
	if weight > load {
		return nil, turn.Refuse(report.Overloaded, "Those who would jump weigh %d with their followers, and at level %d the mage carries %d.", weight, s.level, load)
	}
	return party, nil
}

// cannotTake refuses a passenger. Only an ally's trust is enough, as a jump can strand a unit anywhere.
func (s spell) cannotTake(u *world.Unit) *turn.Refusal {
	own := s.mage.Faction
	// A preview can't know who is an ally, and tries what comes of any consent.
	consents := u.Faction.Attitude(own) == rules.Ally || s.t.Previewing && s.t.Accepts(u.Faction, own)
	switch {
	case !consents:
		return turn.Refuse(report.NotAccepted, "%s stays behind, as its faction has not declared yours an ally.", u).About(u)
	case jumped.In(s.t)[u]:
		return hasJumped(u)
	}
	return nil
}

func hasJumped(u *world.Unit) *turn.Refusal {
	return turn.Refuse(report.NoMoves, "%s has been through a gate this month already.", u)
}

// carry puts a party down at a gate. Those of a stack who go stay together, and so do those who stay.
func carry(t *turn.Turn, party []*world.Unit, to *world.Region) {
	from := party[0].Region()
	formerLeaders := make([]*world.Unit, len(party))
	for i, u := range party {
		formerLeaders[i] = u.Head()
		jumped.In(t)[u] = true
	}
	// Each stack is led by its old leader if that goes, and else by the first to go.
	leaders := map[*world.Unit]*world.Unit{}
	for i, u := range party {
		if former := formerLeaders[i]; u == former || leaders[former] == nil {
			leaders[former] = u
		}
		u.Unstack()
		u.Relocate(to, nil)
	}
	for i, u := range party {
		if leader := leaders[formerLeaders[i]]; leader != u {
			u.Follow(leader)
		}
		u.Halt()
		u.Guard, u.Saved = false, world.SavedMoves{}
		u.Changed()
		t.Tell(u, report.Event{Kind: report.Teleported, Origin: turn.At(from), Place: turn.At(to)}, "Jumps from %s to %s.", from, to)
		find(t, u, to)
		t.Arrive(u)
	}
}
