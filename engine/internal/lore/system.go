// Package lore is the magic tree, whose spells are skills, and the gates.
package lore

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// System is the mages and what they cast.
var System = turn.System{
	Needs: (*rules.Ruleset).HasLore,
	Steps: []turn.Step{
		{Phase: rules.PhaseForget, After: loseCreatures},
		// Those who jump have done their month's work, and have been fed where they did it.
		{Phase: rules.PhaseUpkeep, After: makeJumps},
	},
	Found:  placeGates,
	Arrive: notice,
}
