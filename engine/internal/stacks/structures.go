package stacks

import (
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(func(t *turn.Turn, u *world.Unit, o orders.Enter) *turn.Refusal { return Enter(t, u, o.ID) })
	turn.Handle(func(t *turn.Turn, u *world.Unit, _ orders.Leave) *turn.Refusal { return Leave(t, u) })
	turn.Handle(board)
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
	moveIn(t, members, s)
	return nil
}

// moveIn takes a stack inside.
func moveIn(t *turn.Turn, members []*world.Unit, s *world.Structure) {
	members[0].Relocate(s.Region, s)
	tellChange(t, members, turn.In(s, report.Event{Kind: report.Entered}), "Enters", s)
}

func mayEnter(t *turn.Turn, members []*world.Unit, s *world.Structure) *turn.Refusal {
	if s.IsLair() && members[0].Faction != t.Monsters {
		return turn.Refuse(report.BadTarget, "%s is a lair, which only monsters can enter.", s)
	}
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
	atSea := u.Region().Terrain.Water
	if atSea && !t.Rules.HasGaits() {
		return turn.Refuse(report.AtSea, "Nobody can leave a ship at sea.")
	}
	members, refusal := gather(t, u)
	if refusal != nil {
		return refusal
	}
	if atSea && passage.PaceOf(t, members).Impassable(u.Region().Terrain) != "" {
		return turn.Refuse(report.AtSea, "To leave a fleet at sea, the unit, with any followers, must be able to fly or swim with its load, and have NOCROSS 0.")
	}
	t.Leave(u)
	tellChange(t, members, turn.In(s, report.Event{Kind: report.Left}), "Leaves", s)
	return nil
}
