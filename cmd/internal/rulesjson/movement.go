package rulesjson

import "github.com/turnpost/turnpost/rules"

// Movement is all that a path planner needs. Costs are in points.
type Movement struct {
	PointsPerMove int `json:"points_per_move" jsonschema:"A unit has this many points a turn for each of its moves. It may take any step while it has a point left."`
	CompanyMoves  int `json:"company_moves" jsonschema:"The moves of a company, before effects. A report has those of each typed unit."`
	SailHexes     int `json:"sail_hexes,omitempty" jsonschema:"The hexes that a ship sails in a turn, over water or to and from its coast."`
	RoadCost      int `json:"road_cost,omitempty" jsonschema:"A step between two hexes with unpillaged roads, unless it leads into an enemy's land."`
	OwnCityCost   int `json:"own_city_cost,omitempty" jsonschema:"A step into an own city, off the road."`
	WarshipCost   int `json:"warship_cost,omitempty" jsonschema:"Any step of a typed unit of a naval class. It keeps to water and its own cities."`

	RiversEndMove bool     `json:"rivers_end_move,omitempty" jsonschema:"A step across a river takes all points that are left."`
	Grounds       []Ground `json:"grounds" jsonschema:"Each terrain with each cover."`

	Bridges         []Source `json:"bridges,omitempty" jsonschema:"What lets a road cross a river at its usual cost."`
	IgnoresTerrain  []Source `json:"ignores_terrain,omitempty" jsonschema:"What makes any ground cost one move."`
	IgnoresFeatures []Source `json:"ignores_features,omitempty" jsonschema:"What makes ground cost as it would without its feature."`
}

// Ground is one sort of hex.
type Ground struct {
	Terrain  string `json:"terrain" jsonschema:"Key of the terrain."`
	Hills    bool   `json:"hills,omitempty" jsonschema:"It has hills."`
	Feature  string `json:"feature,omitempty" jsonschema:"Key of what grows on it."`
	Walkable bool   `json:"walkable" jsonschema:"Units can enter it on foot."`
	Water    bool   `json:"water,omitempty" jsonschema:"Ships can enter it."`
	Cost     int    `json:"cost,omitempty" jsonschema:"A step into it on foot, off the road."`
}

func movementOf(rs *rules.Ruleset) Movement {
	m := Movement{
		PointsPerMove: rs.Movement.PointsPerMove, CompanyMoves: rs.Company.Moves, Grounds: groundsOf(rs), RiversEndMove: rs.HasTerritory(),
		Bridges:         sources(rs, func(e *rules.Effect) bool { return e.Bridges }),
		IgnoresTerrain:  sources(rs, func(e *rules.Effect) bool { return e.IgnoresTerrain }),
		IgnoresFeatures: sources(rs, func(e *rules.Effect) bool { return e.IgnoresFeatures }),
	}
	if rs.HasShips() {
		m.SailHexes = rs.Movement.SailHexes
	}
	if rs.HasTerritory() {
		m.RoadCost, m.OwnCityCost, m.WarshipCost = rs.Realm.Units.RoadCost, m.PointsPerMove, m.PointsPerMove
	}
	return m
}

func groundsOf(rs *rules.Ruleset) (grounds []Ground) {
	for _, terrain := range rs.Terrains.All {
		if !terrain.Walkable() {
			grounds = append(grounds, Ground{Terrain: terrain.Key, Water: terrain.Water && !terrain.Impassable})
			continue
		}
		for _, g := range covers(rs) {
			g.Terrain = terrain
			grounds = append(grounds, Ground{Terrain: terrain.Key, Hills: g.Hills, Feature: rules.KeyOf(g.Feature), Walkable: true, Cost: g.MoveCost(rs)})
		}
	}
	return grounds
}

// covers lists what may lie on land, beginning with nothing.
func covers(rs *rules.Ruleset) []rules.Ground {
	if !rs.HasTerritory() {
		return []rules.Ground{{}}
	}
	all := []rules.Ground{{}, {Hills: true}}
	for _, feature := range rs.Features.All {
		all = append(all, rules.Ground{Feature: feature}, rules.Ground{Feature: feature, Hills: true})
	}
	return all
}
