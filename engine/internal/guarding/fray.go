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

// fray is a run of battles between which nobody moves: those before the
// movement, or those after one step of it.
type fray struct {
	*turn.Turn
	warlike map[*world.Faction]bool
	pending map[presence][]*challenge
	battles int
	// sated and ignored spare a crowd the same search again. They hold the number of
	// battles, plus one, at which a faction found no target, or a kind of unit no attacker.
	sated   map[presence]int
	ignored map[kind]int
}

// presence is a faction in a hex.
type presence struct {
	region  *world.Region
	faction *world.Faction
}

func presenceOf(u *world.Unit) presence { return presence{u.Region(), u.Faction} }

type kind struct {
	presence
	bearing
}

func newFray(t *turn.Turn) *fray {
	return &fray{Turn: t, warlike: warlike(t), sated: map[presence]int{}, ignored: map[kind]int{}}
}

// canAttack reports whether a faction may begin a battle with a unit.
func canAttack(t *turn.Turn, f *world.Faction, target *world.Unit) bool {
	return !beaten(t, target) && Regard(t, f, target) != rules.Ally && t.Watch.Sees(f, target) && catches(t, f, target)
}

// hunts reports whether a faction attacks a unit unasked.
func hunts(t *turn.Turn, f *world.Faction, target *world.Unit) bool {
	return worst(f, target.Faction) == rules.Hostile && Regard(t, f, target) == rules.Hostile && canAttack(t, f, target)
}

// attackFoes has a unit attack all in its hex that it regards as hostile.
func (f *fray) attackFoes(u *world.Unit) {
	if u.Avoid || !f.warlike[u.Faction] || !fresh(f.Turn, u) || f.sated[presenceOf(u)] == f.battles+1 {
		return
	}
	isFoe := func(other *world.Unit) bool { return hunts(f.Turn, u.Faction, other) }
	for _, foe := range bearings.In(f.Turn).Select(u.Region(), isFoe) {
		if !fresh(f.Turn, u) {
			return
		}
		if isFoe(foe) && !f.attackUnasked(onset{attacker: u, target: foe}) {
			break
		}
	}
	f.sated[presenceOf(u)] = f.battles + 1
}

// sufferFoes has a unit attacked by those in its hex that regard it as hostile.
func (f *fray) sufferFoes(u *world.Unit) {
	if len(f.warlike) == 0 || beaten(f.Turn, u) {
		return
	}
	hostile := func(other *world.Faction) bool { return worst(other, u.Faction) == rules.Hostile }
	foes := slices.Collect(bearings.In(f.Turn).Firsts(u.Region(), hostile))
	if len(foes) == 0 {
		return
	}
	alike, battles := kind{presenceOf(u), bearingOf(f.Turn, u)}, f.battles
	if f.ignored[alike] == battles+1 {
		return
	}
	for _, foe := range foes {
		if !foe.Avoid && fresh(f.Turn, foe) && hunts(f.Turn, foe.Faction, u) {
			f.attackUnasked(onset{attacker: foe, target: u})
		}
	}
	f.ignored[alike] = battles + 1
}

// attackUnasked is attack for a battle that has no order to refuse. It reports whether that was fought.
func (f *fray) attackUnasked(o onset) bool {
	if f.attack(o) == nil {
		return true
	}
	f.Tell(o.attacker, report.Event{Kind: report.NoBattle}, "Starts no more battles, as your faction has used up its effort for this turn.")
	return false
}

// openingEffort is what any battle takes before it is known who fights. It is more than is free.
const openingEffort = 10 * orders.MusterEffort

// attack fights a battle, unless the attacker has no effort left for it. Its report
// lists all who fought, so counting them tells nothing hidden.
func (f *fray) attack(o onset) *turn.Refusal {
	by := o.attacker.Faction
	if refusal := f.Exert(by, openingEffort); refusal != nil {
		return refusal
	}
	o.Turn = f.Turn
	fighters := fight(f.Turn, o.pickSides(f.challengers(o.target)))
	f.Exerted(by, fighters*orders.MusterEffort)
	f.battles++
	return nil
}

// fight plays an encounter, takes the dead off duty, and returns how many units fought.
func fight(t *turn.Turn, e soldiers.Encounter) (fighters int) {
	soldiers.Fight(t, e)
	for _, u := range slices.Concat(e.Attackers, e.Defenders) {
		if u.Empty() {
			u.Guard = false
			t.DropOrders(u)
		}
		u.Changed()
	}
	return len(e.Attackers) + len(e.Defenders)
}
