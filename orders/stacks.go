package orders

import "github.com/turnpost/turnpost/rules"

// Stack joins another unit's stack.
type Stack struct {
	order
	With UnitRef
}

// Unstack leaves a stack.
type Unstack struct{ order }

// Expel puts a follower out of the unit's stack.
type Expel struct {
	order
	Follower UnitRef
}

func hasStacks(rs *rules.Ruleset) bool { return rs.Stacks }

func init() {
	define(Spec{
		Syntax:   "STACK <unit>",
		Phase:    rules.PhaseStack,
		needs:    hasStacks,
		Help:     "Follow that unit, or its leader, bringing your own followers. A foreign leader's faction must admit yours. A stack enters, leaves and moves on its leader's orders, pools its loads and goes at its slowest pace.",
		Examples: []string{"STACK 12", "STACK NEW 1"},
	}, func(a *args) Stack { return Stack{With: a.unit()} })
	define(Spec{
		Syntax:   "UNSTACK <follower>",
		Phase:    rules.PhaseStack,
		needs:    hasStacks,
		Help:     "As leader, put a follower out of the stack.",
		Examples: []string{"UNSTACK 13"},
	}, func(a *args) Expel { return Expel{Follower: a.unit()} })
	define(Spec{
		Syntax:   "UNSTACK",
		Phase:    rules.PhaseStack,
		needs:    hasStacks,
		Help:     "Leave the stack, in time to move alone this turn. If the leader leaves, its first follower leads the rest.",
		Examples: []string{"UNSTACK"},
	}, func(*args) Unstack { return Unstack{} })
}
