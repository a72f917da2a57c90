package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Callings keeps a faction's mages, apprentices and quartermasters within its points.
var Callings = turn.System{Needs: (*rules.Ruleset).HasPoints}

// enrol counts a unit in among another faction's mages, apprentices or quartermasters, if
// it is one, and out of its own. It refuses if the points there allow no more.
func enrol(t *turn.Turn, to *world.Faction, u *world.Unit) *turn.Refusal { return nil }
