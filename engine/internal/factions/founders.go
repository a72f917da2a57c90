package factions

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Founders gives a new faction's first unit the flags that keep it safe.
var Founders = turn.System{Needs: (*rules.Ruleset).HasGuarding, Join: found}

func found(_ *turn.Turn, f *world.Faction, home *world.Region) {
	for u := range home.Units() {
		if u.Faction == f {
			u.Behind, u.Reveal = true, rules.OfFaction
		}
	}
}
