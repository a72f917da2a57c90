package guarding

import (
	"iter"

	"github.com/turnpost/turnpost/engine/internal/crowd"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(guard) }

func onGuard(u *world.Unit) bool { return u.Guard && !u.Empty() }

var sentries = turn.NewUnorderedCrowds(func(_ *turn.Turn, u *world.Unit) bool { return onGuard(u) })

// guardsIn yields units on guard in a hex, among them one of each wanted faction that has any.
func guardsIn(t *turn.Turn, r *world.Region, wanted func(*world.Faction) bool) iter.Seq[*world.Unit] {
	return func(yield func(*world.Unit) bool) {
		for u := range sentries.In(t).Firsts(r, wanted) {
			if onGuard(u) && !yield(u) {
				return
			}
		}
	}
}

// Guarded reports whether any unit is on guard in a hex.
func Guarded(t *turn.Turn, r *world.Region) bool {
	for range guardsIn(t, r, crowd.Anyone) {
		return true
	}
	return false
}

// dismissed are the units that have lost their guard in this phase, and have been told why.
var dismissed = turn.NewTable[*world.Unit, bool]()

// dismissGuards ends the guard of the players' units that can't keep it up.
func dismissGuards(t *turn.Turn) {
	for u := range t.Units() {
		if !u.Guard || !u.Faction.IsPlayer() {
			continue
		}
		if why := unfit(t, u); why != nil {
			u.Guard, dismissed.In(t)[u] = false, true
			t.TellError(u, why.Code, "The unit is no longer on guard. %s", why.Text)
		}
	}
}

// unfit says why a player's unit can't be on guard where it is.
func unfit(t *turn.Turn, u *world.Unit) *turn.Refusal {
	switch {
	case u.Region().Terrain.Water:
		return turn.Refuse(report.AtSea, "Nobody can stand guard at sea.")
	case t.Taxers(u) == 0:
		return turn.Refuse(report.Unarmed, "It takes someone who could TAX to stand guard. Arm or train the unit's people.")
	}
	for keeper := range guardsIn(t, u.Region(), func(f *world.Faction) bool { return f == t.Guards }) {
		return turn.Refuse(report.Guarded, "%s keeps this town, and no player may guard it until they are beaten.", keeper)
	}
	return nil
}

var lastOnGuard = turn.NewLastWord(func(o orders.Order) bool {
	_, isGuard := o.(orders.Guard)
	return isGuard || o == orders.SetFlag{Flag: orders.Avoid, On: true}
})

func guard(t *turn.Turn, u *world.Unit, o orders.Guard) *turn.Refusal {
	if !o.On || !t.Rules.HasGuarding() {
		u.Guard = o.On
		return nil
	}
	if u.Guard || dismissed.In(t)[u] || lastOnGuard.Overruling(t, u) != nil {
		return nil
	}
	if refusal := unfit(t, u); refusal != nil {
		return refusal
	}
	for other := range guardsIn(t, u.Region(), func(f *world.Faction) bool { return f != u.Faction }) {
		if Regard(t, other.Faction, u) != rules.Ally {
			return turn.Refuse(report.Guarded, "%s is on guard here already, and its faction does not hold you an ally.", other).About(other)
		}
	}
	u.Guard, u.Avoid = true, false
	u.Changed()
	return nil
}
