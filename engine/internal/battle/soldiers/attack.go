// Package soldiers is the battle model that a ruleset calls "muster": a battle
// is fought soldier by soldier, with dice.
package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System has no steps: listing it is what brings its orders in.
var System = turn.System{Needs: (*rules.Ruleset).HasSoldierBattles}

// Ordered holds each region's ATTACKs under rules with guarding, which picks the sides of a battle.
var Ordered = turn.NewTable[*world.Region, []turn.Request[orders.Attack]]()

func init() {
	turn.HandleRegion(func(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Attack]) {
		requests = turn.OneByOne(t, requests, func(o orders.Attack) *orders.Attack { return o.Next })
		if t.Rules.HasGuarding() {
			Ordered.In(t)[r] = requests
		} else {
			attack(t, r, requests)
		}
	})
}

// challenge is a valid ATTACK. Its target is nil for the peasants.
type challenge struct {
	turn.Job
	target *world.Unit
}

func (c challenge) enemy() *world.Faction {
	if c.target == nil {
		return nil
	}
	return c.target.Faction
}

func attack(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Attack]) {
	var factions []*world.Faction
	byFaction := map[*world.Faction][]challenge{}
	byEnemy := map[*world.Faction][]challenge{}
	for _, req := range requests {
		target, refusal := aim(t, req.Unit, req.Order)
		t.Reject(req.Job, refusal)
		if refusal != nil {
			continue
		}
		c := challenge{req.Job, target}
		if byFaction[c.Faction] == nil {
			factions = append(factions, c.Faction)
		}
		byFaction[c.Faction] = append(byFaction[c.Faction], c)
		byEnemy[c.enemy()] = append(byEnemy[c.enemy()], c)
	}
	dice.Shuffle(t.Dice(r), factions)
	fallen, present := map[*world.Unit]bool{}, map[*world.Faction]int{}
	for u := range r.Units() {
		present[u.Faction]++
	}
	for _, f := range factions {
		for _, c := range byFaction[f] {
			if fallen[c.Unit] || byEnemy[c.enemy()] == nil {
				continue
			}
			t.SetCurrent(&c.Job)
			allies := slices.DeleteFunc(byEnemy[c.enemy()], func(other challenge) bool { return fallen[other.Unit] })
			delete(byEnemy, c.enemy())
			allies = muster(t, allies, present)
			if len(allies) == 0 {
				continue
			}
			if !slices.Contains(allies, c) {
				c = allies[0]
			}
			for _, u := range join(t, c, allies) {
				fallen[u] = true
				t.DropOrders(u)
			}
		}
	}
}

// muster returns the challenges of the factions that have the effort left to call
// up their units, and refuses the others.
func muster(t *turn.Turn, challenges []challenge, present map[*world.Faction]int) []challenge {
	refusals := map[*world.Faction]*turn.Refusal{}
	return slices.DeleteFunc(challenges, func(c challenge) bool {
		refusal, asked := refusals[c.Faction]
		if !asked {
			refusal = t.Exert(c.Faction, present[c.Faction]*orders.MusterEffort)
			refusals[c.Faction] = refusal
		}
		t.Reject(c.Job, refusal)
		return refusal != nil
	})
}

func aim(t *turn.Turn, u *world.Unit, o orders.Attack) (*world.Unit, *turn.Refusal) {
	switch {
	case o.Peasants && u.Region().Terrain.Water:
		return nil, turn.Refuse(report.AtSea, "There are no peasants at sea.")
	case o.Peasants && u.Guard:
		return nil, turn.Refuse(report.Guarded, "A unit on guard can't attack the peasants that it guards.")
	case o.Peasants:
		return nil, nil
	}
	target, refusal := t.Target(u, o.Target)
	switch {
	case refusal != nil:
		return nil, refusal
	case u.Faction.Attitude(target.Faction) == rules.Ally:
		return nil, RefuseAlly(u.Faction, target)
	}
	return target, nil
}

// RefuseAlly refuses a faction's attack on its own unit, or on an ally's.
func RefuseAlly(f *world.Faction, target *world.Unit) *turn.Refusal {
	if target.Faction == f {
		return turn.Refuse(report.IsAlly, "%s is your own unit.", target).About(target)
	}
	return turn.Refuse(report.IsAlly, "%s belongs to your ally.", target).About(target)
}

// join fights the battle of all who challenge one enemy, and returns the units
// that it leaves with nobody.
func join(t *turn.Turn, first challenge, all []challenge) (fallen []*world.Unit) {
	r, enemy := first.Unit.Region(), first.enemy()
	attacking := map[*world.Faction]bool{}
	for _, c := range all {
		attacking[c.Faction] = true
	}
	b := newBattle(t, r)
	if enemy == nil {
		b.enlistPeasants(b.defenders)
	}
	shelter := map[*world.Structure]int{}
	for u := range r.Units() {
		switch {
		case u.Empty():
		case attacking[u.Faction]:
			b.enlist(b.attackers, u, shelter)
		case enemy == nil && u.Guard, enemy != nil && u.Faction.Attitude(enemy) == rules.Ally:
			b.enlist(b.defenders, u, shelter)
		}
	}
	if b.over() {
		t.Tell(first.Unit, report.Event{Kind: report.NoBattle}, "Finds that there is no battle to fight.")
		return nil
	}
	b.callRoll(first.Unit, first.target)
	b.fight(first.Faction)
	b.conclude()
	for _, s := range b.sides() {
		for _, c := range s.companies {
			if c.unit != nil && c.unit.Empty() {
				fallen = append(fallen, c.unit)
			}
		}
	}
	return fallen
}
