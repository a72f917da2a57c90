package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

var byLife = turn.NewCrowds(func(_ *turn.Turn, u *world.Unit) bool { return u.Empty() })

// Onlookers lists the factions that witness what happens in a hex. Under rules with
// guarding, where one deed follows another, those with only dead there no longer do.
func Onlookers(t *turn.Turn, r *world.Region) (factions []*world.Faction) {
	if !t.Rules.HasGuarding() {
		return t.FactionsIn(r)
	}
	listed := map[*world.Faction]bool{}
	for u := range byLife.In(t).Firsts(r, func(f *world.Faction) bool { return !listed[f] }) {
		if !u.Empty() && !listed[u.Faction] {
			listed[u.Faction] = true
			factions = append(factions, u.Faction)
		}
	}
	return factions
}
