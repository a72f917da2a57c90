package turn

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// alias is the name of a unit in the turn that it is formed.
type alias struct {
	region          *world.Region
	faction, number int
}

// Lookup returns the unit that a reference names anywhere, seen or not, or nil.
func (t *Turn) Lookup(u *world.Unit, ref orders.UnitRef) *world.Unit {
	if ref.Alias == 0 {
		return t.Unit(ref.ID)
	}
	key := alias{u.Region(), ref.Faction, ref.Alias}
	if ref.Faction == 0 {
		key.faction = u.Faction.ID
	}
	if formed := t.formed[key]; formed != nil && formed.Region() != nil {
		return formed
	}
	return nil
}

// SetAlias records the number that a new unit goes by in its region.
func (t *Turn) SetAlias(u *world.Unit, number int) {
	t.formed[alias{u.Region(), u.Faction.ID, number}] = u
	if t.Previewing {
		u.Alias = number
	}
}

// Target returns the unit that an order of u names, if it is in u's region and
// its faction sees it. A hidden unit and a missing one are refused alike.
func (t *Turn) Target(u *world.Unit, ref orders.UnitRef) (*world.Unit, *Refusal) {
	target := t.Lookup(u, ref)
	if target != nil && target.Faction == u.Faction && target.Region() != u.Region() {
		return nil, Refuse(report.NoSuchUnit, "%s is not here, but at %s.", target, target.Region().Coord)
	}
	if target == nil || target.Region() != u.Region() || target.Faction != u.Faction && !t.Watch.SeenBy(u, target) {
		return nil, Refuse(report.NoSuchUnit, "You see no unit %s here.", ref)
	}
	return target, nil
}

// InSight is Target for a unit that may be in any hex.
func (t *Turn) InSight(u *world.Unit, ref orders.UnitRef) (*world.Unit, *Refusal) {
	if target := t.Lookup(u, ref); target != nil && t.Watch.Sees(u.Faction, target) {
		return target, nil
	}
	return nil, Unseen(ref)
}

// Unseen refuses an order for a unit that is missing or hidden.
func Unseen(ref orders.UnitRef) *Refusal {
	return Refuse(report.NoSuchUnit, "You see no unit %s.", ref)
}

// OtherTarget is Target for an order that a unit can't aim at itself.
func (t *Turn) OtherTarget(u *world.Unit, ref orders.UnitRef) (*world.Unit, *Refusal) {
	target, refusal := t.Target(u, ref)
	if target == u {
		return nil, Refuse(report.BadTarget, "That is the unit itself.")
	}
	return target, refusal
}

// WillingTarget is OtherTarget for an order that the target must accept.
func (t *Turn) WillingTarget(u *world.Unit, ref orders.UnitRef) (*world.Unit, *Refusal) {
	target, refusal := t.OtherTarget(u, ref)
	if refusal == nil && !t.Accepts(target.Faction, u.Faction) {
		return nil, NotAccepted(target)
	}
	return target, refusal
}

// NotAccepted refuses an order for lack of the target's consent.
func NotAccepted(target *world.Unit) *Refusal {
	return Refuse(report.NotAccepted, "The faction of %s does not ACCEPT yours.", target).About(target)
}

// OfTheLand reports whether a faction, which may be nil, is the town guards or the wild monsters.
func (t *Turn) OfTheLand(f *world.Faction) bool { return f != nil && t.ControllerName(f) != "" }

// OtherFaction returns the faction that an order names.
func (t *Turn) OtherFaction(id int) (*world.Faction, *Refusal) {
	if f := t.Faction(id); f != nil {
		return f, nil
	}
	if f := t.Party(id); t.OfTheLand(f) {
		return nil, Refuse(report.NoSuchFaction, "The game itself plays %s, so there is nobody to deal with.", f)
	}
	return nil, Refuse(report.NoSuchFaction, "There is no faction %d.", id)
}

// MustLead refuses an order that only a stack's leader may give.
func MustLead(u *world.Unit) *Refusal {
	if leader := u.Leader(); leader != nil {
		return Refuse(report.NotLeader, "The unit follows %s, and only a stack's leader gives this order. UNSTACK first to go alone.", leader).About(leader)
	}
	return nil
}

// Owned returns the building or ship that an order means, if u owns it.
func Owned(u *world.Unit, thing orders.Thing) (*world.Structure, *Refusal) {
	s := u.Inside()
	switch {
	case thing == orders.TheShip && !s.IsShip():
		return nil, Refuse(report.NotOwner, "The unit is not on a ship.")
	case thing == orders.TheBuilding && (s == nil || s.IsShip()):
		return nil, Refuse(report.NotOwner, "The unit is not in a building.")
	case s == nil:
		return nil, Refuse(report.NotOwner, "The unit is not in a building or on a ship.")
	case !u.Owns():
		return nil, Refuse(report.NotOwner, "%s is owned by %s.", s, s.Owner()).About(s.Owner())
	}
	return s, nil
}
