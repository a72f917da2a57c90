// Package economy is the rules of silver, goods, people and skills.
package economy

import (
	"cmp"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// System takes the companies' upkeep, and gives a faction its first company.
var System = turn.System{
	Steps: []turn.Step{
		{Phase: rules.PhaseRecruit, After: sumUpReceipts},
		{Phase: rules.PhaseBuild, Region: closeSites},
		{Phase: rules.PhaseUpkeep, Before: sumUpReceipts}, // those of TRANSPORT
		{Phase: rules.PhaseUpkeep, Before: upkeep},
	},
	Join: giveFirstCompany,
}

// Peasantry pays the peasants, where they live on what they earn.
var Peasantry = turn.System{
	Needs: func(rs *rules.Ruleset) bool { return !rs.HasLocalEconomy() },
	Steps: []turn.Step{{Phase: rules.PhaseWork, Region: payPeasants}},
}

func giveFirstCompany(t *turn.Turn, f *world.Faction, home *world.Region) {
	start := t.Rules.Start
	u := &world.Unit{ID: turn.LowestFree(t.UnitNumberTaken), Faction: f, Money: start.Money}
	u.AddPeople(cmp.Or(start.Race, home.Race, t.Rules.Company.Race), start.People)
	for _, days := range start.Days {
		u.Skills.Add(days.Of, days.N*u.People)
	}
	t.AddUnit(u, home, nil)
}
