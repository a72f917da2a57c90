package strength

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Assaults returns what carries out the attacks of stacks that ADVANCE, in one phase of movement.
func Assaults(t *turn.Turn) func(leader *world.Unit, d hex.Direction) *turn.Refusal {
	return newFights(t).assault
}

// assault attacks the next hex. It refuses only if nobody could.
func (fs *fights) assault(leader *world.Unit, d hex.Direction) *turn.Refusal {
	if !leader.Leads() || !fs.Rules.Realm.Combat.StackAdvance {
		if refusal := turn.Banned(fs.UnitEffects(leader), "ATTACK"); refusal != nil {
			return refusal
		}
		return fs.strike(leader, orders.Strike{Toward: &d})
	}
	members, to := leader.WithFollowers(), leader.Region().Neighbours[d]
	blows, refusal := fs.storm(members, d)
	if len(blows) == 0 {
		return refusal
	}
	moved := fs.moveIn(members, blows[0].attacker.faction(), to)
	for _, e := range blows {
		if e.attacker.unit.Region() != nil {
			e.payMovement(moved)
		}
	}
	return nil
}

// moveIn advances what is left of a stack, unless another faction has come to lead it.
func (fs *fights) moveIn(members []*world.Unit, f *world.Faction, to *world.Region) bool {
	i := slices.IndexFunc(members, func(u *world.Unit) bool { return u.Region() != nil })
	if i < 0 || members[i].Faction != f || !fs.advance(members[i], to) {
		return false
	}
	if i > 0 { // it set out as a follower, and so has no month left
		fs.TakeMonth(members[i], "it goes with its stack")
	}
	return true
}

// storm has the shooters and then the others among a stack's members attack, for
// as long as the next hex is held. The refusal is the first soldier's, if it could not.
func (fs *fights) storm(members []*world.Unit, d hex.Direction) (blows []*engagement, refusal *turn.Refusal) {
	f, to := members[0].Faction, members[0].Region().Neighbours[d]
	for _, shot := range [...]bool{true, false} {
		for _, u := range members {
			if u.Faction != f || !u.Type.Military() || shot != (u.Type.Ranged > 0) {
				continue
			}
			if len(blows) > 0 && !passage.HeldAgainst(fs.Turn, to, f) {
				return blows, nil
			}
			e, why := fs.engageToward(u, d, shot)
			refusal = cmp.Or(refusal, why)
			if why == nil {
				e.staying = true
				e.fight()
				blows = append(blows, e)
			}
		}
	}
	return blows, cmp.Or(refusal, civiliansCantFight)
}

func (fs *fights) engageToward(u *world.Unit, d hex.Direction, shot bool) (*engagement, *turn.Refusal) {
	keyword := "ATTACK"
	if shot {
		keyword = "SHOOT"
	}
	if refusal := turn.Banned(fs.UnitEffects(u), keyword); refusal != nil {
		return nil, refusal
	}
	return fs.engage(u, orders.Strike{Shot: shot, Toward: &d})
}

// advance moves a stack into the next hex, and reports whether it could.
func (fs *fights) advance(leader *world.Unit, to *world.Region) bool {
	from, members := leader.Region(), leader.WithFollowers()
	if passage.Obstacle(fs.Turn, members, to) != nil || passage.Overloaded(fs.Turn, members) != nil {
		return false
	}
	d, _ := from.Toward(to.Coord)
	passage.Travel(fs.Turn, leader, d)
	for _, member := range members {
		fs.Tell(member, report.Event{Kind: report.Moved, Origin: turn.At(from), Place: turn.At(to)}, "Advances from %s to %s.", from, to)
	}
	return true
}

// followThrough moves a melee winner in, and makes the attack cost movement.
func (e *engagement) followThrough() {
	u := e.attacker.unit
	_, adjacent := u.Region().Toward(e.place.Coord)
	won := e.record.Winner == report.AttackersWon
	e.payMovement(won && !e.shot && adjacent && u.Leader() == nil && e.advance(u, e.place))
}

// payMovement takes what the attack costs, unless the step that followed it has.
func (e *engagement) payMovement(movedIn bool) {
	u := e.attacker.unit
	switch d, adjacent := u.Region().Toward(e.place.Coord); {
	case movedIn:
	case e.shot || !adjacent:
		passage.Spend(e.Turn, u, e.Rules.Movement.PointsPerMove)
	default:
		passage.Spend(e.Turn, u, passage.Cost(e.Turn, u, passage.At(u.Region()), passage.At(e.place), d))
	}
	ridesOn := u.Type.Class.RidesOn && !e.shot
	if !ridesOn && !e.UnitEffects(u).Has(rules.MovesAfterAttack) {
		passage.Exhaust(e.Turn, u)
	}
}
