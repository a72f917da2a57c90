// Package guarding decides who may stand guard, whom guards bar, who fights
// whom, and which thieves and assassins get past those who watch.
package guarding

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// System is guards and unordered attacks.
var System = turn.System{
	Needs: (*rules.Ruleset).HasGuarding,
	Steps: []turn.Step{
		{Phase: rules.PhaseAttack, After: attackEverywhere},
		{Phase: rules.PhaseGuard, Before: dismissGuards},
	},
}
