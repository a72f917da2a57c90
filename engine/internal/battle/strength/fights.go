// Package strength is the battle model in which typed units and cities trade
// hit points: who may attack whom, who answers, and what comes of it.
package strength

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// System lets cities shoot, and everyone heal.
var System = turn.System{
	Needs: (*rules.Ruleset).HasStrengthBattles,
	Steps: []turn.Step{
		{Phase: rules.PhaseShoot, Before: noteAims, After: citiesShoot},
		{Phase: rules.PhaseShoot, After: landShots},
		{Phase: rules.PhaseLateShots, After: landShots},
		{Phase: rules.PhaseHeal, After: heal},
		{Phase: rules.PhaseHeal, After: easeSieges},
	},
}

func init() { turn.HandleWorld(strikeAll) }

// strikeAll carries out a phase's shots, or its melee. Those who strike at will
// leave the first choice to those who were told whom.
func strikeAll(t *turn.Turn, requests []turn.Request[orders.Strike]) {
	fs := newFights(t)
	fs.crossing = requests[0].Order.Shot
	requests = turn.OneByOne(t, requests, func(o orders.Strike) *orders.Strike { return o.Next })
	for r := range fs.inTurn(requests, false) {
		t.Reject(r.Job, fs.strike(r.Unit, r.Order))
	}
	for r := range fs.inTurn(requests, true) {
		fs.strikeAtWill(r)
	}
}

// fights are those of one phase. They share what would otherwise take a walk
// over a faction's cities for every blow.
type fights struct {
	*turn.Turn
	// contentment is the part of each faction's happiness that comes of its
	// cities and land, which in a phase of fights only a conquest changes.
	contentment map[*world.Faction]int
	// crossing is set in a phase of shots, which take effect only as it ends.
	crossing bool
	// travelling holds whether each leader that has been asked is to travel.
	travelling map[*world.Unit]bool
}

func newFights(t *turn.Turn) *fights {
	return &fights{Turn: t, contentment: map[*world.Faction]int{}, travelling: map[*world.Unit]bool{}}
}

func (fs *fights) happiness(f *world.Faction) int {
	if !f.IsPlayer() {
		return 0
	}
	byEffects := fs.Effects(f).Get(rules.Happiness)
	base, known := fs.contentment[f]
	if !known {
		base = fs.Happiness(f) - byEffects
		fs.contentment[f] = base
	}
	return base + byEffects
}

// aura is the best of a faction's leaders near a hex, on land or at sea: its
// bonus in percent, and the name of its type.
func (fs *fights) aura(f *world.Faction, at *world.Region, naval bool) (percent int, leader string) {
	for r := range fs.Around(at, fs.Rules.Realm.Combat.AuraRange) {
		for u := range leadersIn(fs.Turn, r, f, naval) {
			if u.IsCompany() || u.Type.Naval() != naval {
				continue
			}
			if n := fs.UnitEffects(u).Get(rules.Aura); n > percent {
				percent, leader = n, u.Type.Name
			}
		}
	}
	return percent, leader
}
