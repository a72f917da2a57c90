package orders

import (
	"slices"
	"strings"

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
	defineAttack()
	define(Spec{
		Syntax:   "BEHIND <1|0>",
		Phase:    rules.PhaseInstant,
		Help:     "Keep out of the front line while others hold it, or stop doing so.",
		Examples: []string{"BEHIND 1"},
	}, func(a *args) Behind { return Behind{On: a.flag()} })
	defineGuard()
}

func defineGuard() {
	guard := Spec{
		Syntax:   "GUARD 1",
		Phase:    rules.PhaseRecruit,
		bars:     barsTypedCivilians,
		Help:     "From the next turn's tax on, stop factions that you don't admit from taxing here. A guard is always seen.",
		Examples: []string{"GUARD 1"},
	}
	withGuarding := variant{(*rules.Ruleset).HasGuarding, func(s *Spec) {
		s.Phase = rules.PhaseGuard
		s.Help = "After this turn's tax, stand guard: only your friends may tax here, and the unfriendly can't enter. " +
			"It takes someone who could tax, and all who guard here already must hold you an ally. It ends AVOID, and a guard is always seen."
	}}
	withPillage := adding((*rules.Ruleset).HasPillage, "No other faction may pillage a hex that you guard.")
	for _, form := range withGuarding.of(guard) {
		defineVaried(form, withPillage, func(a *args) Guard { return a.guard(true) })
	}
	define(Spec{
		Syntax:   "GUARD 0",
		Phase:    rules.PhaseInstant,
		Help:     "Stop guarding, in time for this turn's tax.",
		Examples: []string{"GUARD 0"},
	}, func(a *args) Guard { return a.guard(false) })
}

func defineAttack() {
	define(Spec{
		Syntax:   "ATTACK <unit ...|PEASANTS>",
		Phase:    rules.PhaseAttack,
		needs:    func(rs *rules.Ruleset) bool { return rs.HasSoldierBattles() && peasantsFight(rs) },
		Help:     "All your units in the region fight all of that unit's faction and its allies, or the peasants and the guards, until one side is dead. A list of units is as an ATTACK on each.",
		Examples: []string{"ATTACK 88", "ATTACK 88 91", "ATTACK PEASANTS"},
	}, (*args).attack)
	defineVaried(Spec{
		Syntax:   "ATTACK <unit ...>",
		Phase:    rules.PhaseAttack,
		needs:    func(rs *rules.Ruleset) bool { return rs.HasSoldierBattles() && !peasantsFight(rs) },
		Help:     "All your units in the region fight all of that unit's faction and its allies. A list of units is as an ATTACK on each.",
		Examples: []string{"ATTACK 88", "ATTACK 88 91"},
	}, variant{(*rules.Ruleset).HasGuarding, func(s *Spec) {
		s.Help = "Begin a battle with a unit that you see and can catch, and that is no ally. " +
			"Both factions' units here and in the hexes around join in, as their flags allow. A list of units is as an ATTACK on each."
	}}, (*args).attack)
}

func peasantsFight(rs *rules.Ruleset) bool { return !rs.HasLocalEconomy() && !rs.HasGuarding() }

func (a *args) attack() Attack {
	switch {
	case peasantsFight(a.rules) && a.skip("PEASANTS"):
		return Attack{Peasants: true}
	case strings.EqualFold(a.peek(), "PEASANTS"):
		a.advise("peasants never fight in this game; name a unit")
	}
	var first *Attack
	for _, target := range slices.Backward(list(a, a.unit)) {
		first = &Attack{Target: target, Next: first}
	}
	return *first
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
