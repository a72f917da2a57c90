package stacks

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(promote)
	turn.Handle(evict)
	turn.Handle(destroy)
}

// occupant returns the other unit that an owner's order names, if it is inside.
func occupant(t *turn.Turn, owner *world.Unit, ref orders.UnitRef) (*world.Unit, *turn.Refusal) {
	target, refusal := t.OtherTarget(owner, ref)
	if refusal == nil && target.Inside() != owner.Inside() {
		return nil, turn.Refuse(report.BadTarget, "%s is not in %s.", target, owner.Inside()).About(target)
	}
	return target, refusal
}

func promote(t *turn.Turn, u *world.Unit, o orders.Promote) *turn.Refusal {
	s, refusal := turn.Owned(u, orders.TheStructure)
	if refusal != nil {
		return refusal
	}
	if !t.Rules.HasWorks() {
		if _, refusal := t.WillingTarget(u, o.Heir); refusal != nil {
			return refusal
		}
	}
	heir, refusal := occupant(t, u, o.Heir)
	if refusal != nil {
		return refusal
	}
	heir.TakeOver()
	t.Tell(u, turn.In(s, report.Event{Kind: report.Promoted, To: heir.ID}), "Hands %s to %s.", s, heir)
	if heir.Faction != u.Faction {
		t.Tell(heir, turn.In(s, report.Event{Kind: report.Promoted, From: u.ID, To: heir.ID}), "Takes over %s from %s.", s, u)
	}
	return nil
}

// evicted holds the owner that has put each unit out, which may be with its leader.
var evicted = turn.NewTable[*world.Unit, *world.Unit]()

func evict(t *turn.Turn, u *world.Unit, o orders.Evict) *turn.Refusal {
	s, refusal := turn.Owned(u, orders.TheStructure)
	if refusal != nil {
		return refusal
	}
	if u.Region().Terrain.Water {
		return turn.Refuse(report.AtSea, "Nobody can be put off a fleet at sea.")
	}
	if refusal := t.Exert(u.Faction, len(o.Units)*orders.EntryEffort); refusal != nil {
		return refusal
	}
	for _, ref := range o.Units {
		if evicted.In(t)[t.Lookup(u, ref)] == u {
			continue
		}
		target, refusal := occupant(t, u, ref)
		t.RejectPart(refusal)
		if refusal == nil {
			putOut(t, u, target, s)
		}
	}
	return nil
}

func putOut(t *turn.Turn, owner, target *world.Unit, s *world.Structure) {
	if target.Leader() != nil {
		target.Unstack()
	}
	t.Leave(target)
	t.Tell(owner, turn.In(s, report.Event{Kind: report.Evicted, To: target.ID}), "Puts %s out of %s.", target, s)
	for _, member := range target.WithFollowers() {
		evicted.In(t)[member] = owner
		if member != target || member.Faction != owner.Faction {
			t.Tell(member, turn.In(s, report.Event{Kind: report.Evicted, From: owner.ID, Alert: member.Faction != owner.Faction}), "Is put out of %s by %s.", s, owner)
		}
	}
}

// wreckers holds the units that have done their month's wrecking.
var wreckers = turn.NewTable[*world.Unit, bool]()

func destroy(t *turn.Turn, u *world.Unit, o orders.Destroy) *turn.Refusal {
	if wreckers.In(t)[u] {
		return nil
	}
	s, refusal := turn.Owned(u, o.Thing)
	switch {
	case refusal != nil:
		return refusal
	case s.IsLair():
		return turn.Refuse(report.BadTarget, "%s is a lair, which nobody can destroy.", s)
	case u.Region().Terrain.Water:
		return turn.Refuse(report.AtSea, "A ship can't be sunk at sea.")
	}
	if t.Rules.HasWorks() {
		wreckers.In(t)[u] = true
		if !s.IsShip() && !wreck(t, u, s) {
			return nil
		}
	}
	occupants := slices.Collect(s.Units())
	t.RemoveStructure(s)
	t.Tell(u, turn.In(s, report.Event{Kind: report.Destroyed}), "Destroys %s.", s)
	for _, other := range occupants[1:] {
		t.Tell(other, turn.In(s, report.Event{Kind: report.Left}), "Is put outside, as %s is destroyed.", s)
	}
	return nil
}

// wreck undoes a month's worth of a building's work, and reports whether that was the last.
func wreck(t *turn.Turn, u *world.Unit, s *world.Structure) (razed bool) {
	works := t.Rules.Works
	most := max(works.DestroyWork, s.Kind.Work*works.DestroyPercent/100)
	undone := min(u.People*max(1, t.Level(u, works.Wrecking)), most)
	if s.WorkLeft+undone >= s.Kind.Work {
		return true
	}
	s.WorkLeft += undone
	t.Tell(u, turn.In(s, report.Event{Kind: report.Destroyed, Amount: undone}),
		"Undoes %d work on %s, of which %d still stands.", undone, s, s.Kind.Work-s.WorkLeft)
	return false
}
