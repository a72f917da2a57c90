package turn

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Exploit counts a unit's hex among those in which its faction taxes, pillages or
// produces this month, or refuses if its points allow no more.
func (t *Turn) Exploit(u *world.Unit) *Refusal {
	if !t.Rules.HasPoints() {
		return nil
	}
	state, limit := t.Of(u.Faction), t.Rules.Points.Limits(u.Faction.Points).Regions
	if !state.Exploited[u.Region()] && len(state.Exploited) >= limit {
		return Refuse(report.PointsLimit, "Your martial points let you tax, pillage or produce in %s a month. Write FACTION to spread them anew.",
			english.CountAs(limit, "hex", "hexes"))
	}
	if state.Exploited == nil {
		state.Exploited = map[*world.Region]bool{}
	}
	state.Exploited[u.Region()] = true
	return nil
}

// Callings are all that there are.
var Callings = [...]rules.Calling{rules.Mage, rules.Apprentice, rules.Quartermaster}

// Vocation is one calling in one faction.
type Vocation struct {
	Faction *world.Faction
	Calling rules.Calling
}

// CountCallings counts every faction's mages, apprentices and quartermasters.
func (t *Turn) CountCallings() map[Vocation]int {
	counts := map[Vocation]int{}
	for u := range t.Units() {
		if u.People == 0 || !u.HasCalling() {
			continue
		}
		for _, calling := range Callings {
			if u.Is(calling) {
				counts[Vocation{u.Faction, calling}]++
			}
		}
	}
	return counts
}
