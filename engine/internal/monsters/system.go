// Package monsters plays the wild monsters and the guards of towns.
package monsters

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// Wild is the monsters and their lairs.
var Wild = turn.System{Needs: (*rules.Ruleset).HasMonsters}

// Guards keep the towns.
var Guards = turn.System{Needs: (*rules.Ruleset).HasTownGuards}
