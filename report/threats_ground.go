package report

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// ground is the map as the reader knows it, for judging where units can walk and shoot.
type ground struct {
	rules  *rules.Ruleset
	reader int
	at     map[hex.Coord]*Region
}

func newGround(r *Report, rs *rules.Ruleset) ground {
	g := ground{rs, r.Faction.ID, make(map[hex.Coord]*Region, len(r.Regions))}
	for i := range r.Regions {
		g.at[r.Regions[i].Coord()] = &r.Regions[i]
	}
	// Without sight from afar, an exit is all that tells of a neighbour.
	for i := 0; i < len(r.Regions) && !rs.Sight.Afar; i++ {
		for _, exit := range r.Regions[i].Exits {
			if g.at[exit.Coord()] == nil {
				g.at[exit.Coord()] = &Region{X: exit.X, Y: exit.Y, Terrain: exit.Terrain}
			}
		}
	}
	return g
}

// gait is how a unit or a stack moves. Where the report can't tell, it favours an
// enemy, and not the reader's own.
type gait struct {
	faction, moves                int
	naval, anyTerrain, anyFeature bool
}

func (g ground) terrain(at hex.Coord) *rules.Terrain {
	if region := g.at[at]; region != nil {
		return g.rules.Terrains.Find(region.Terrain)
	}
	return nil
}

// bears reports whether a hex is of the kind that a gait can enter.
func (g ground) bears(how gait, at hex.Coord) bool {
	region, terrain := g.at[at], g.terrain(at)
	switch {
	case terrain == nil:
		return how.faction != g.reader
	case region.City != nil:
		return region.City.Faction == how.faction
	}
	return !terrain.Impassable && terrain.Water == how.naval
}

// cost is the movement points of a step, as package passage counts them in the engine.
func (g ground) cost(how gait, from hex.Coord, d hex.Direction) int {
	oneMove, own := g.rules.Movement.PointsPerMove, how.faction == g.reader
	here, next, terrain := g.at[from], g.at[from.Step(d)], g.terrain(from.Step(d))
	if how.naval || here == nil || terrain == nil {
		return oneMove
	}
	// A road is of no use in the land of an enemy.
	open := next.Owner == 0 || own == (next.Owner == g.reader)
	road := here.hasRoad() && next.hasRoad() && open && g.rules.HasTerritory()
	switch {
	case slices.Contains(here.Rivers, d.String()) && (own || !road):
		return how.moves * oneMove
	case road:
		return g.rules.Realm.Units.RoadCost
	case next.City != nil || how.anyTerrain:
		return oneMove
	}
	return next.entryCost(g.rules, terrain, !how.anyFeature)
}

// entryCost is the movement points that the hex's ground takes, with its feature or without.
func (r *Region) entryCost(rs *rules.Ruleset, terrain *rules.Terrain, withFeature bool) int {
	g := rules.Ground{Terrain: terrain, Hills: r.Hills && rs.HasTerritory()}
	if withFeature {
		g.Feature = rs.Features.Find(r.Feature)
	}
	return g.MoveCost(rs)
}

func (r *Region) hasRoad() bool {
	return r.Road && (!r.Pillaged || r.Improvement != "")
}

// walk is a way that can be gone in one turn.
type walk struct {
	end   hex.Coord
	steps []hex.Direction
	left  int
}

// walks lists ways to each hex in reach, the shortest first, from the one of no
// steps. may says whether a hex can be entered as the nth.
func (g ground) walks(how gait, from hex.Coord, may func(at hex.Coord, n int) bool) []walk {
	walks := []walk{{end: from, left: how.moves * g.rules.Movement.PointsPerMove}}
	best := map[hex.Coord]int{from: walks[0].left}
	for i := 0; i < len(walks); i++ {
		for _, d := range hex.Directions {
			w, to := walks[i], walks[i].end.Step(d)
			if w.left == 0 || !g.bears(how, to) || !may(to, len(w.steps)+1) {
				continue
			}
			left := max(0, w.left-max(1, g.cost(how, w.end, d)))
			if before, reached := best[to]; !reached || left > before {
				best[to] = left
				walks = append(walks, walk{to, append(slices.Clip(w.steps), d), left})
			}
		}
	}
	return walks
}

// follow is where a journey gets to in one turn.
func (g ground) follow(how gait, at hex.Coord, path []hex.Coord) hex.Coord {
	left := how.moves * g.rules.Movement.PointsPerMove
	for _, next := range path {
		d, adjacent := at.Toward(next)
		if left <= 0 || !adjacent || !g.bears(how, next) {
			break
		}
		left -= g.cost(how, at, d)
		at = next
	}
	return at
}

// clear reports whether nothing known blocks a shot.
func (g ground) clear(from, to hex.Coord) bool {
	high := g.at[from] == nil || g.at[from].Hills
	blocks := func(at hex.Coord) bool {
		return g.terrain(at) != nil && g.at[at].Ground(g.rules).BlocksSight(high)
	}
	for left, right := range hex.Between(from, to) {
		if blocks(left) && blocks(right) {
			return false
		}
	}
	return true
}
