// Package war is the strength model at work: who may attack whom, who
// answers, and what comes of it.
package war

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(Strike) }

// Strike carries out a melee attack or a shot.
func Strike(t *turn.Turn, u *world.Unit, o orders.Strike) *turn.Refusal {
	if refusal := unable(t, u, o.Shot); refusal != nil {
		return refusal
	}
	e := &engagement{Turn: t, attacker: party{unit: u}, shot: o.Shot}
	if refusal := e.aim(o); refusal != nil {
		return refusal
	}
	if refusal := e.outOfReach(); refusal != nil {
		return refusal
	}
	u.Ongoing, u.Fortified = "", 0
	t.State(u).Attacks++
	e.fight()
	return nil
}

func unable(t *turn.Turn, u *world.Unit, shot bool) *turn.Refusal {
	attacks := t.State(u).Attacks
	switch {
	case !u.Type.Military():
		return turn.Refuse(report.WrongUnit, "A civilian can't fight.")
	case shot && u.Type.Ranged == 0:
		return turn.Refuse(report.WrongUnit, "A %s can't shoot; write ATTACK.", u.Type.Name)
	case !shot && u.Type.Ranged > 0:
		return turn.Refuse(report.WrongUnit, "A %s can't attack in melee; write SHOOT.", u.Type.Name)
	case u.Passenger():
		return turn.Refuse(report.AtSea, "Those aboard a ship don't fight at sea.")
	case shot && u.Type.Class.SetsUp && !u.Ready:
		return turn.Refuse(report.NotSetUp, "A %s must SETUP in one turn before it can shoot in the next.", u.Type.Name)
	case attacks > t.UnitEffects(u).Get(rules.Attacks):
		return turn.Refuse(report.NoMoves, "The unit has no attack left this turn.")
	// The first attack ends movement, but not the right to a second.
	case t.MovesLeft(u) == 0 && (attacks == 0 || u.Type.Class.RidesOn):
		return turn.Refuse(report.NoMoves, "The unit has no movement left this turn.")
	}
	return nil
}

// mayAttack reports whether a faction is fair game. Neutral cities always are.
func mayAttack(t *turn.Turn, f, other *world.Faction) bool {
	return world.AtWar(f, other) || other == t.Neutral
}

func peace(f, other *world.Faction) *turn.Refusal {
	if f == other {
		return turn.Refuse(report.IsAlly, "That is your own.")
	}
	return turn.Refuse(report.NotAtWar, "You are not at war with that faction; DECLARE it HOSTILE first.")
}

// aim finds the hex that an order means, and the units in it that it may hit.
func (e *engagement) aim(o orders.Strike) *turn.Refusal {
	u := e.attacker.unit
	var members []*world.Unit
	switch city := e.City(o.City); {
	case o.City != 0 && (city == nil || !vision.InSight(e.World, u.Faction, city.Region)):
		return turn.Refuse(report.NoSuchStructure, "You see no city %d.", o.City)
	case o.City != 0 && !mayAttack(e.Turn, u.Faction, city.Faction):
		return peace(u.Faction, city.Faction)
	case o.City != 0:
		e.place = city.Region
	case o.Toward != nil:
		if e.place = u.Region().Neighbours[*o.Toward]; e.place != nil {
			members = seenIn(e.Turn, u.Faction, e.place)
		}
	default:
		target, refusal := e.InSight(u, o.Unit)
		if refusal != nil {
			return refusal
		}
		if !world.AtWar(u.Faction, target.Faction) {
			return peace(u.Faction, target.Faction).About(target)
		}
		e.place, e.named, members = target.Region(), target, target.Head().WithFollowers()
	}
	if e.place != nil && e.choose(members) {
		return nil
	}
	if e.place != nil && (e.place.City != nil && e.place.City.Faction != u.Faction || slices.ContainsFunc(members, func(m *world.Unit) bool { return m.Faction != u.Faction })) {
		return peace(u.Faction, nil)
	}
	return turn.Refuse(report.NoSuchUnit, "You see no enemy to the %s.", o.Toward)
}

func seenIn(t *turn.Turn, f *world.Faction, r *world.Region) (seen []*world.Unit) {
	for u := range r.Units() {
		if vision.Sees(t.World, f, u) {
			seen = append(seen, u)
		}
	}
	return seen
}

func (e *engagement) outOfReach() *turn.Refusal {
	u := e.attacker.unit
	distance := u.Region().Distance(e.place.Coord)
	switch {
	case e.shot && distance > e.Range(u):
		return turn.Refuse(report.OutOfRange, "The target is %d hexes away, and the unit's range is %d.", distance, e.Range(u))
	case e.shot && !e.UnitEffects(u).Has(rules.IndirectFire) && !vision.Clear(e.World, u.Region(), e.place):
		return turn.Refuse(report.OutOfRange, "The land between blocks the unit's line of sight.")
	case e.shot:
	case distance > 1:
		return turn.Refuse(report.OutOfRange, "The target is %d hexes away, and melee reaches only the next.", distance)
	case e.defender.city == nil && distance > 0:
		if why := passage.Impassable(u, passage.At(e.place)); why != "" {
			return turn.Refuse(report.OutOfRange, "The unit can't get at the target: %s.", why)
		}
	}
	return nil
}
