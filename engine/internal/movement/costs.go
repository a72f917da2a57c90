package movement

import (
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// pauseCost is the points that a pause takes under gaits.
const pauseCost = 1

func hexCost(t *turn.Turn, pace passage.Pace, from *world.Region, d hex.Direction) int {
	return pace.Cost(t.Rules, passage.WithRoads(t, from), passage.WithRoads(t, from.Neighbours[d]), d)
}

func lessSaved(cost int, saved world.SavedMoves, d hex.Direction) int {
	if saved.Toward != d {
		return cost
	}
	return max(0, cost-saved.Points)
}

// flight is the points that a path takes to the next land, if it leads from land over
// water in which a stack would drown; else 0.
func flight(rs *rules.Ruleset, pace passage.Pace, from *world.Region, path orders.Path) int {
	if from.Terrain.Water {
		return 0
	}
	wet := 0
	for _, step := range path {
		from = from.Neighbours[step.Direction]
		if from == nil || !pace.Drowns(from.Terrain) {
			break
		}
		wet++
	}
	if wet == 0 {
		return 0
	}
	return (wet + 1) * rs.Travel.FlyCost
}
