package passage

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// junction is a hex in one phase. Nobody travels in those in which roads are built or destroyed.
type junction struct {
	region *world.Region
	phase  rules.Phase
}

// junctions spares each traveller a walk over a hex's buildings.
var junctions = turn.NewTable[junction, hex.Edges]()

// WithRoads is At, with the roads that are buildings.
func WithRoads(t *turn.Turn, r *world.Region) Place {
	place := At(r)
	if len(r.Buildings) == 0 {
		return place
	}
	key := junction{r, t.Phase()}
	roads, known := junctions.In(t)[key]
	if !known {
		for _, s := range r.Buildings {
			roads |= roadOf(s.Kind, s.WorkLeft)
		}
		junctions.In(t)[key] = roads
	}
	place.Roads = roads
	return place
}

// KnownRoads are those that a faction has seen in a hex.
func KnownRoads(t *turn.Turn, r *world.Region, seen *world.Sighting) (roads hex.Edges) {
	// A preview's world has only what the faction knows, and its memories lack the buildings.
	if t.Previewing {
		return WithRoads(t, r).Roads
	}
	for _, s := range seen.Structures {
		roads |= roadOf(s.Kind, s.WorkLeft)
	}
	return roads
}

func roadOf(kind *rules.StructureType, workLeft int) (road hex.Edges) {
	if kind == nil || kind.Road == "" || workLeft > 0 {
		return road
	}
	side, _ := hex.ParseDirection(string(kind.Road)) // the loader has checked it
	return road.With(side)
}
