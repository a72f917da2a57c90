package towns

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System lets the hexes of a campaign develop.
var System = turn.System{
	Needs: (*rules.Ruleset).HasLocalEconomy,
	Steps: []turn.Step{{Phase: rules.PhaseGrowth, Before: develop}},
}

func develop(t *turn.Turn) {
	if !t.Campaign {
		return
	}
	for _, r := range t.Regions {
		if r.Peasants > 0 {
			growTown(t, r)
			moveWage(t, r)
			reckon(t.Rules, r)
		}
	}
}

func growTown(t *turn.Turn, r *world.Region) {
	growth, wanted := &t.Rules.Local.Growth, 0
	for _, s := range r.Wanted {
		if isFood(t.Rules, s.Item) {
			wanted += s.Amount
		}
	}
	if r.Town.Size == nil || wanted == 0 || 100*foodSold.In(t)[r] < growth.FedPercent*wanted {
		return
	}
	r.Peasants = max(r.Peasants, min(growth.MostPeasants, r.Peasants+r.Peasants*growth.TownPercent/100))
	for _, size := range t.Rules.Towns.All[r.Town.Size.Index+1:] {
		if r.Peasants < size.Peasants.Min {
			break
		}
		r.Town.Size = size
		stockGoods(t.Rules, t.Dice(r), r)
		for _, f := range t.FactionsIn(r) {
			if f.IsPlayer() {
				t.TellFaction(f, report.Event{Kind: report.TownGrew, Key: size.Key, Place: turn.At(r)}, "%s, in %s, has grown into a %s.", r.Town.Name, r, size.Name)
			}
		}
	}
}

func moveWage(t *turn.Turn, r *world.Region) {
	growth := &t.Rules.Local.Growth
	if growth.Work > 0 && workDone.In(t)[r] >= growth.Work && r.Wage+r.Ravaged < r.FirstWage+growth.MostRise {
		r.Wage++
	}
	change := min(r.Ravaged, growth.Recovery)
	if Pillaged(t, r) {
		change = -r.Wage * growth.PillagePercent / 100
	}
	r.Wage += change
	r.Ravaged -= change
}
