package engine

import (
	"github.com/turnpost/turnpost/engine/internal/abilities"
	"github.com/turnpost/turnpost/engine/internal/barbarians"
	"github.com/turnpost/turnpost/engine/internal/battle/soldiers"
	"github.com/turnpost/turnpost/engine/internal/battle/strength"
	"github.com/turnpost/turnpost/engine/internal/economy"
	"github.com/turnpost/turnpost/engine/internal/ending"
	"github.com/turnpost/turnpost/engine/internal/errands"
	"github.com/turnpost/turnpost/engine/internal/factions"
	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/lore"
	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/monsters"
	"github.com/turnpost/turnpost/engine/internal/movement"
	"github.com/turnpost/turnpost/engine/internal/post"
	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/internal/stacks"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/internal/treaties"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/view"
)

// systems lists all that a ruleset can switch on. Package rules has the order of
// the phases. This order decides only among the steps of one phase, and among
// what follows a faction's joining or a unit's arrival.
var systems = []turn.System{
	turn.Orders,
	turn.Pillaging,
	economy.System,
	economy.Peasantry,
	economy.Markets,
	economy.Unclaimed,
	economy.Callings,
	economy.Works,
	stacks.System,
	movement.System,
	movement.Gaits,
	magic.System,
	lore.System,
	soldiers.System,
	guarding.System,
	strength.System,
	abilities.System,
	errands.System,
	factions.System,
	factions.Founders,
	factions.Wars,
	treaties.System,
	post.System,
	// A capital's strength depends on the techs, and the first units on the capital.
	realm.Techs,
	realm.Cities,
	realm.Treasury,
	realm.TypedUnits,
	realm.Events,
	ending.Victory,
	ending.Outlasting,
	ending.LastTurn,
	barbarians.Camps,
	barbarians.Raids,
	barbarians.Rebellion,
	towns.System,
	monsters.Guards,
	monsters.Wild,
	// Last, so that what is seen is what the others have left.
	view.System,
}
