package movement

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules/hex"
)

// impassable says why a stack can never enter some land, or "".
func impassable(_ *turn.Turn, _ []*world.Unit, land world.Land) string {
	if land.Terrain.Water {
		return "it takes a ship to cross the " + land.Terrain.Name
	}
	return ""
}

// obstacle says why a stack can't enter a hex at this moment, or "".
func obstacle(t *turn.Turn, members []*world.Unit, to *world.Region) string {
	return impassable(t, members, to.Land)
}

// cost is the movement points that a step takes.
func cost(_ *turn.Turn, _ []*world.Unit, _, to world.Land, _ hex.Direction) int {
	return to.Terrain.MoveCost
}
