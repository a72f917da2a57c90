package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// Works is typed buildings and fleets.
var Works = turn.System{Needs: (*rules.Ruleset).HasWorks}
