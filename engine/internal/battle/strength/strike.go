package strength

import (
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

var (
	attacksMade = turn.NewTable[*world.Unit, int]()
	// strikers counts the units that have struck from each front.
	strikers = turn.NewTable[front, int]()
)

// front is where a faction's units shoot from, or attack from in melee.
type front struct {
	faction *world.Faction
	region  *world.Region
	shot    bool
}

// strike carries out a melee attack or a shot.
func (fs *fights) strike(u *world.Unit, o orders.Strike) *turn.Refusal {
	e, refusal := fs.engage(u, o)
	if refusal == nil {
		e.fight()
	} else if refusal.Code == report.NotSetUp && o.Any && e.setUpFor() {
		return nil
	}
	return refusal
}

// engage aims an attack and, unless it is refused, counts it as made.
func (fs *fights) engage(u *world.Unit, o orders.Strike) (*engagement, *turn.Refusal) {
	e := &engagement{fights: fs, attacker: party{unit: u}, shot: o.Shot}
	if refusal := unable(fs.Turn, u, o.Shot); refusal != nil {
		return e, refusal
	}
	if refusal := e.aim(o); refusal != nil {
		return e, refusal
	}
	if refusal := e.outOfReach(); refusal != nil {
		return e, refusal
	}
	if attacksMade.In(fs.Turn)[u] == 0 {
		strikers.In(fs.Turn)[front{u.Faction, u.Region(), o.Shot}]++
	}
	attacksMade.In(fs.Turn)[u]++
	if fs.Phase() != rules.PhaseLateShots {
		u.Halt()
	}
	if fs.crossing {
		v := volleys.In(fs.Turn)
		v.shooters = append(v.shooters, u)
	} else {
		leaveTrench(u)
	}
	return e, nil
}

var civiliansCantFight = &turn.Refusal{Code: report.WrongUnit, Text: "A civilian can't fight."}

func unable(t *turn.Turn, u *world.Unit, shot bool) *turn.Refusal {
	attacks, limit := attacksMade.In(t)[u], t.Rules.Realm.Combat.StrikesPerHex
	switch {
	case !u.Type.Military():
		return civiliansCantFight
	case shot && u.Type.Ranged == 0:
		return turn.Refuse(report.WrongUnit, "The %s can't shoot; write ATTACK.", u.Type.Name)
	case !shot && u.Type.Ranged > 0:
		return turn.Refuse(report.WrongUnit, "The %s can't attack in melee; write SHOOT.", u.Type.Name)
	case u.Passenger():
		return turn.Refuse(report.AtSea, "Those aboard a ship don't fight at sea.")
	case shot && u.Type.Class.SetsUp && !u.Ready:
		return turn.Refuse(report.NotSetUp, "The %s must SETUP in one turn before it can shoot in the next.", u.Type.Name)
	case attacks > t.UnitEffects(u).Get(rules.Attacks):
		return turn.Refuse(report.NoMoves, "The unit has no attack left this turn.")
	// The first attack ends movement, but not the right to a second.
	case passage.MovesLeft(t, u) == 0 && attacks == 0:
		return turn.Refuse(report.NoMoves, "The unit has no movement left this turn.")
	case limit > 0 && attacks == 0 && strikers.In(t)[front{u.Faction, u.Region(), shot}] == limit:
		return turn.Refuse(report.Crowded, "Only %d of your units can shoot from one hex in a turn, and %[1]d attack in melee. Spread out.", limit)
	}
	return nil
}

func refuseInPeace(f, other *world.Faction) *turn.Refusal {
	if f == other {
		return turn.Refuse(report.IsAlly, "That is your own.")
	}
	if turns := world.Truce(f, other); turns > 0 {
		return turn.Refuse(report.NotAtWar, "There can be no war with %s for %s, this one included.", other, english.Count(turns, "turn"))
	}
	return turn.Refuse(report.NotAtWar, "You are not at war with that faction; DECLARE it HOSTILE first.")
}

// refuseUnlessEnemy refuses an attack on a unit that a faction sees, unless it is fair game.
func refuseUnlessEnemy(f *world.Faction, target *world.Unit) *turn.Refusal {
	switch {
	case !world.AtWar(f, target.Faction):
		return refuseInPeace(f, target.Faction).About(target)
	case !fairGame(f, target):
		return turn.Refuse(report.NotAtWar, "%s is aboard %s, and you are not at war with its owner.", target, target.Inside()).About(target)
	}
	return nil
}

// aim finds the hex that an order means, and whom there.
func (e *engagement) aim(o orders.Strike) *turn.Refusal {
	u := e.attacker.unit
	switch city := e.City(o.City); {
	case o.Any:
		return e.aimAtAny()
	case o.Toward != nil:
		return e.aimToward(*o.Toward)
	case o.City == 0:
		return e.aimAt(o.Unit)
	case city == nil || !e.Watch.InSight(u.Faction, city.Region):
		return turn.Refuse(report.NoSuchStructure, "You see no city %d.", o.City)
	case !mayAttack(u.Faction, city):
		return refuseInPeace(u.Faction, city.Faction)
	default:
		e.place, e.defender.city = city.Region, city
		return nil
	}
}

func (e *engagement) aimAt(ref orders.UnitRef) *turn.Refusal {
	target := quarry(e.Turn, e.attacker.faction(), e.Lookup(e.attacker.unit, ref), ref.ID)
	if target == nil {
		return turn.Unseen(ref)
	}
	refusal := refuseUnlessEnemy(e.attacker.faction(), target)
	if refusal == nil {
		e.fallOnUnit(target)
	}
	return refusal
}

func (e *engagement) aimToward(d hex.Direction) *turn.Refusal {
	f, r := e.attacker.faction(), e.attacker.region().Neighbours[d]
	nobody := turn.Refuse(report.NoSuchUnit, "You see no enemy to the %s.", d)
	switch {
	case r == nil:
		return nobody
	case e.fallOnHex(r):
		return nil
	case r.City != nil && r.City.Faction != f:
		return refuseInPeace(f, r.City.Faction)
	}
	for u := range targets.In(e.Turn).Firsts(r, func(other *world.Faction) bool { return other != f }) {
		if !down(e.Turn, u) && e.Watch.Sees(f, u) {
			return refuseUnlessEnemy(f, u)
		}
	}
	return nobody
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
