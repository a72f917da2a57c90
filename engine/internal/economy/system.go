// Package economy is the rules of silver, goods, people and skills.
package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// System pays and feeds peasants and companies, and gives a faction its first company.
var System = turn.System{
	Steps: []turn.Step{
		{Phase: rules.PhaseTransfer, After: sumUpReceipts},
		{Phase: rules.PhaseBuild, Region: closeSites},
		{Phase: rules.PhaseWork, Region: payPeasants},
		{Phase: rules.PhaseUpkeep, Before: upkeep},
	},
	Join: giveFirstCompany,
}

func giveFirstCompany(t *turn.Turn, f *world.Faction, home *world.Region) {
	start := t.Rules.Start
	t.AddUnit(&world.Unit{ID: turn.LowestFree(t.UnitNumberTaken), Faction: f, People: start.People, Money: start.Money}, home, nil)
}
