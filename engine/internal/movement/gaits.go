package movement

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// Gaits is travel at each unit's own speed.
var Gaits = turn.System{Needs: (*rules.Ruleset).HasGaits}
