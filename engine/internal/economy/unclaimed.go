package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// Unclaimed gives factions their unclaimed silver.
var Unclaimed = turn.System{Needs: (*rules.Ruleset).HasUnclaimed}
