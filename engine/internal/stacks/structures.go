package stacks

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(func(t *turn.Turn, u *world.Unit, o orders.Enter) *turn.Refusal { return Enter(t, u, o.ID) })
	turn.Handle(func(t *turn.Turn, u *world.Unit, _ orders.Leave) *turn.Refusal { return Leave(t, u) })
	turn.Handle(board)
	turn.HandleLast(join)
	turn.Handle(promote)
	turn.Handle(destroy)
}

// Find returns the building with a number in a region, else the ship, or nil.
func Find(t *turn.Turn, r *world.Region, id int) *world.Structure {
	for _, s := range [...]*world.Structure{t.Building(id), t.Ship(id)} {
		if s != nil && s.Region == r {
			return s
		}
	}
	return nil
}

// Enter takes a stack into the building or ship with a number.
func Enter(t *turn.Turn, u *world.Unit, id int) *turn.Refusal {
	if refusal := turn.MustLead(u); refusal != nil {
		return refusal
	}
	s := Find(t, u.Region(), id)
	if s == nil {
		return turn.Refuse(report.NoSuchStructure, "There is no building or ship %d here.", id)
	}
	return goInto(t, u, s)
}

func board(t *turn.Turn, u *world.Unit, o orders.Board) *turn.Refusal {
	if refusal := turn.MustLead(u); refusal != nil {
		return refusal
	}
	s := t.Ship(o.ID)
	if s == nil || s.Region != u.Region() {
		return turn.Refuse(report.NoSuchStructure, "There is no ship %d here.", o.ID)
	}
	return goInto(t, u, s)
}

// join comes after the region's other comings and goings.
func join(t *turn.Turn, u *world.Unit, o orders.Join) *turn.Refusal {
	other, refusal := t.OtherTarget(u, o.With)
	switch {
	case refusal != nil:
		return refusal
	case other.Inside() == nil && u.Inside() == nil && t.Rules.HasStacks():
		return turn.Refuse(report.BadTarget, "%s is outside too, so there is nothing to enter. To travel with it, write STACK.", other).About(other)
	case other.Inside() == nil:
		return Leave(t, u)
	}
	if refusal := turn.MustLead(u); refusal != nil {
		return refusal
	}
	return goInto(t, u, other.Inside())
}

func goInto(t *turn.Turn, u *world.Unit, s *world.Structure) *turn.Refusal {
	if u.Inside() == s {
		return nil
	}
	if u.Type.Naval() {
		return turn.Refuse(report.WrongUnit, "A warship can't go into a building or aboard a ship.")
	}
	members, refusal := gather(t, u)
	if refusal != nil {
		return refusal
	}
	if refusal := mayEnter(t, members, s); refusal != nil {
		return refusal
	}
	u.Relocate(s.Region, s)
	tellChange(t, members, turn.In(s, report.Event{Kind: report.Entered}), "Enters", s)
	return nil
}

func mayEnter(t *turn.Turn, members []*world.Unit, s *world.Structure) *turn.Refusal {
	owner := s.Owner()
	if owner == nil {
		return nil
	}
	if refused := unadmitted(t, owner.Faction, members); refused != nil {
		return turn.Refuse(report.NotAdmitted, "The owner of %s, %s, does not ADMIT %s.", s, owner, whose(members[0], refused)).About(owner)
	}
	return nil
}

// Leave takes a stack outside.
func Leave(t *turn.Turn, u *world.Unit) *turn.Refusal {
	if refusal := turn.MustLead(u); refusal != nil {
		return refusal
	}
	s := u.Inside()
	if s == nil {
		return nil
	}
	if u.Region().Terrain.Water {
		return turn.Refuse(report.AtSea, "Nobody can leave a ship at sea.")
	}
	members, refusal := gather(t, u)
	if refusal != nil {
		return refusal
	}
	t.Leave(u)
	tellChange(t, members, turn.In(s, report.Event{Kind: report.Left}), "Leaves", s)
	return nil
}

func promote(t *turn.Turn, u *world.Unit, o orders.Promote) *turn.Refusal {
	s, refusal := turn.Owned(u, orders.TheStructure)
	if refusal != nil {
		return refusal
	}
	heir, refusal := t.WillingTarget(u, o.Heir)
	if refusal != nil {
		return refusal
	}
	if heir.Inside() != s {
		return turn.Refuse(report.BadTarget, "%s is not in %s.", heir, s).About(heir)
	}
	heir.TakeOver()
	t.Tell(u, turn.In(s, report.Event{Kind: report.Promoted, To: heir.ID}), "Hands %s to %s.", s, heir)
	if heir.Faction != u.Faction {
		t.Tell(heir, turn.In(s, report.Event{Kind: report.Promoted, From: u.ID, To: heir.ID}), "Takes over %s from %s.", s, u)
	}
	return nil
}

func destroy(t *turn.Turn, u *world.Unit, o orders.Destroy) *turn.Refusal {
	s, refusal := turn.Owned(u, o.Thing)
	if refusal != nil {
		return refusal
	}
	if u.Region().Terrain.Water {
		return turn.Refuse(report.AtSea, "A ship can't be sunk at sea.")
	}
	occupants := slices.Collect(s.Units())
	t.RemoveStructure(s)
	t.Tell(u, turn.In(s, report.Event{Kind: report.Destroyed}), "Destroys %s.", s)
	for _, other := range occupants[1:] {
		t.Tell(other, turn.In(s, report.Event{Kind: report.Left}), "Is put outside, as %s is destroyed.", s)
	}
	return nil
}
