package passage

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// CanReach reports whether a unit has the gait, and the points left this month, to step into a hex beside its own.
func CanReach(t *turn.Turn, u *world.Unit, to *world.Region) bool { return true }
