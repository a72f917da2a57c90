package orders

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// Attack begins a soldier-by-soldier battle with a unit's faction, or with the
// peasants.
type Attack struct {
	Target   UnitRef
	Peasants bool
	// Next is the attack on the next unit of a list.
	Next *Attack
}

func (o Attack) format() string {
	if o.Peasants {
		return "attack peasants"
	}
	var targets []UnitRef
	for each := &o; each != nil; each = each.Next {
		targets = append(targets, each.Target)
	}
	return words("attack", units(targets))
}

// Behind sets whether the unit keeps out of the front line.
type Behind struct {
	On bool
}

func (o Behind) format() string { return words("behind", flag(o.On)) }

// Guard sets whether the unit stops others from taxing.
type Guard struct {
	On bool
}

func (o Guard) format() string { return words("guard", flag(o.On)) }

func init() {
	define(Spec{
		Syntax:   "ATTACK <unit ...|PEASANTS>",
		Phase:    rules.PhaseAttack,
		needs:    (*rules.Ruleset).HasSoldierBattles,
		Help:     "All your units in the region fight all of that unit's faction and its allies, or the peasants and the guards, until one side is dead. A list of units is as an ATTACK on each.",
		Examples: []string{"ATTACK 88", "ATTACK 88 91", "ATTACK PEASANTS"},
	}, func(a *args) Attack {
		if a.skip("PEASANTS") {
			return Attack{Peasants: true}
		}
		var first *Attack
		for _, target := range slices.Backward(list(a, a.unit)) {
			first = &Attack{Target: target, Next: first}
		}
		return *first
	})
	define(Spec{
		Syntax:   "BEHIND <1|0>",
		Phase:    rules.PhaseInstant,
		Help:     "Keep out of the front line while others hold it, or stop doing so.",
		Examples: []string{"BEHIND 1"},
	}, func(a *args) Behind { return Behind{On: a.flag()} })
	define(Spec{
		Syntax:   "GUARD 1",
		Phase:    rules.PhaseRecruit,
		bars:     barsTypedCivilians,
		Help:     "From the next turn's tax on, stop factions that you don't admit from taxing here. A guard is always seen.",
		Examples: []string{"GUARD 1"},
	}, func(a *args) Guard { return a.guard(true) })
	define(Spec{
		Syntax:   "GUARD 0",
		Phase:    rules.PhaseInstant,
		Help:     "Stop guarding, in time for this turn's tax.",
		Examples: []string{"GUARD 0"},
	}, func(a *args) Guard { return a.guard(false) })
}

func (a *args) guard(on bool) Guard {
	start := a.pos
	if a.flag() != on {
		a.pos = start
		a.fail("1 or 0", nil)
	}
	return Guard{On: on}
}

func barsTypedCivilians(kind *rules.UnitType) string {
	if kind == nil || kind.Military() {
		return ""
	}
	return "A " + kind.Name + " can't stand guard."
}
