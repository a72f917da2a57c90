package factions

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Founders gives a new faction its points, and its first unit the flags that keep it safe.
var Founders = turn.System{Join: found}

func found(t *turn.Turn, f *world.Faction, home *world.Region) {
	if t.Rules.HasPoints() {
		f.Points = t.Rules.Points.Start
	}
	if !t.Rules.HasGuarding() {
		return
	}
	for u := range home.Units() {
		if u.Faction == f {
			u.Behind, u.Reveal = true, rules.OfFaction
		}
	}
}
