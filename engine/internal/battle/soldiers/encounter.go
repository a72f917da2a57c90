package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// Encounter is a battle whose sides are settled. They are in report order, and
// include the Attacker and the Target, for whom they are named.
type Encounter struct {
	Region               *world.Region
	Attacker, Target     *world.Unit
	Attackers, Defenders []*world.Unit
	// Assassination pits the Attacker against one person of the Target.
	Assassination bool
}

// Fight plays an encounter with all that follows: healing, the dead, spoils, practice, who is
// spent, routed and halted, the end of the losers' guard, and the reports. It leaves empty units in place.
func Fight(t *turn.Turn, e Encounter) report.Outcome { return report.Undecided }
