// Package monsters plays the wild monsters and the guards of towns.
package monsters

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Wild is the monsters and their lairs.
var Wild = turn.System{
	Needs: (*rules.Ruleset).HasMonsters,
	Steps: []turn.Step{
		{Phase: rules.PhaseAttack, Before: commandAttacks, After: commandWanderers},
		{Phase: rules.PhaseGrowth, After: breed},
	},
	Found: settleWilds,
	Join:  func(t *turn.Turn, f *world.Faction, _ *world.Region) { f.Attitudes[t.Monsters.ID] = rules.Unfriendly },
}

// Guards keep the towns.
var Guards = turn.System{
	Needs: (*rules.Ruleset).HasTownGuards,
	Steps: []turn.Step{{Phase: rules.PhaseGrowth, After: regrowGuards}},
	Found: postGuards,
}
