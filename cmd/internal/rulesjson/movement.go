package rulesjson

import "github.com/turnpost/turnpost/rules"

// Movement is all that a path planner needs. Costs are in points.
type Movement struct {
	PointsPerMove int `json:"points_per_move" jsonschema:"A unit has this many points a turn for each of its moves. It may take any step while it has a point left, unless there are gaits."`
	CompanyMoves  int `json:"company_moves" jsonschema:"The moves of a company, before effects. A report has those of each typed unit. It is 0 where there are gaits."`
	SailHexes     int `json:"sail_hexes,omitempty" jsonschema:"The hexes that a ship sails in a turn, over water or to and from its coast."`
	RoadCost      int `json:"road_cost,omitempty" jsonschema:"A step between two hexes with unpillaged roads, unless it leads into an enemy's land."`
	OwnCityCost   int `json:"own_city_cost,omitempty" jsonschema:"A step into an own city, off the road."`
	WarshipCost   int `json:"warship_cost,omitempty" jsonschema:"Any step of a typed unit of a naval class. It keeps to water and its own cities."`

	RiversEndMove bool     `json:"rivers_end_move,omitempty" jsonschema:"A step across a river takes all points that are left."`
	Grounds       []Ground `json:"grounds" jsonschema:"Each terrain with each cover."`

	Bridges         []Source `json:"bridges,omitempty" jsonschema:"What lets a road cross a river at its usual cost."`
	IgnoresTerrain  []Source `json:"ignores_terrain,omitempty" jsonschema:"What makes any ground cost one move."`
	IgnoresFeatures []Source `json:"ignores_features,omitempty" jsonschema:"What makes ground cost as it would without its feature."`

	Gaits *Gaits `json:"gaits,omitempty" jsonschema:"Under rules in which units walk, ride, fly and swim."`
}

// Gaits take the place of a company's moves. A unit takes a step only if it has the
// points for it, and saves those that are left toward it.
type Gaits struct {
	Steps    int `json:"steps" jsonschema:"The parts of a month over which each unit's points are spread."`
	FlyCost  int `json:"fly_cost" jsonschema:"Any step of a unit that flies."`
	SailCost int `json:"sail_cost" jsonschema:"Any step of a fleet, whose points are the lowest speed among its hulls."`

	Bearers []Bearer `json:"bearers" jsonschema:"A unit's points are the highest speed s at which its bearers of speed s or more carry its weight."`
	Roads   []Road   `json:"roads,omitempty" jsonschema:"Two finished ones that face each other make a step on foot or riding cost the ground's road_cost."`
}

// Bearer is a race, creature or item that carries weight.
type Bearer struct {
	Source
	Speed    int    `json:"speed" jsonschema:"Its points in a month."`
	Weight   int    `json:"weight" jsonschema:"Its own weight, which its capacities include."`
	Walk     int    `json:"walk,omitempty" jsonschema:"Its capacity on foot."`
	Ride     int    `json:"ride,omitempty" jsonschema:"Its capacity when riding."`
	Fly      int    `json:"fly,omitempty" jsonschema:"Its capacity when flying."`
	Swim     int    `json:"swim,omitempty" jsonschema:"Its capacity when swimming."`
	PulledBy string `json:"pulled_by,omitempty" jsonschema:"Key of the item of which each needs one, to bear anything."`
}

// Road is a type of building that leads to the next hex.
type Road struct {
	Structure string `json:"structure" jsonschema:"Key of the type."`
	Direction string `json:"direction" jsonschema:"Where it leads."`
}

// Ground is one sort of hex.
type Ground struct {
	Terrain  string `json:"terrain" jsonschema:"Key of the terrain."`
	Hills    bool   `json:"hills,omitempty" jsonschema:"It has hills."`
	Feature  string `json:"feature,omitempty" jsonschema:"Key of what grows on it."`
	Walkable bool   `json:"walkable" jsonschema:"Units can enter it on foot."`
	Water    bool   `json:"water,omitempty" jsonschema:"Ships can enter it."`
	Cost     int    `json:"cost,omitempty" jsonschema:"A step into it on foot, off the road."`

	RoadCost int `json:"road_cost,omitempty" jsonschema:"With gaits: the same by road."`
	SwimCost int `json:"swim_cost,omitempty" jsonschema:"With gaits: a step into it for a unit that swims."`
}

func movementOf(rs *rules.Ruleset) Movement {
	m := Movement{
		PointsPerMove: rs.Movement.PointsPerMove, CompanyMoves: rs.Company.Moves, Grounds: groundsOf(rs), RiversEndMove: rs.HasTerritory(),
		Bridges:         sources(rs, func(e *rules.Effect) bool { return e.Bridges }),
		IgnoresTerrain:  sources(rs, func(e *rules.Effect) bool { return e.IgnoresTerrain }),
		IgnoresFeatures: sources(rs, func(e *rules.Effect) bool { return e.IgnoresFeatures }),
	}
	if rs.HasGaits() {
		m.Gaits, m.CompanyMoves = gaitsOf(rs), 0
		for i := range m.Grounds {
			g := &m.Grounds[i]
			g.RoadCost = rs.Travel.RoadCost(g.Cost)
			if g.Water {
				g.SwimCost = rs.Terrains.Find(g.Terrain).MoveCost
			}
		}
	} else if rs.HasShips() {
		m.SailHexes = rs.Movement.SailHexes
	}
	if rs.HasTerritory() {
		m.RoadCost, m.OwnCityCost, m.WarshipCost = rs.Realm.Units.RoadCost, m.PointsPerMove, m.PointsPerMove
	}
	return m
}

func gaitsOf(rs *rules.Ruleset) *Gaits {
	g := &Gaits{Steps: rs.Travel.Steps, FlyCost: rs.Travel.FlyCost, SailCost: rs.Travel.SailCost}
	add := func(source Source, speed, weight int, c rules.Capacity, pulledBy string) {
		if c != (rules.Capacity{}) {
			g.Bearers = append(g.Bearers, Bearer{source, speed, weight, c.Walk, c.Ride, c.Fly, c.Swim, pulledBy})
		}
	}
	for _, r := range rs.Races.All {
		add(Source{"race", r.Key}, r.Speed, r.Weight, r.Capacity, "")
	}
	for _, c := range rs.Creatures.All {
		add(Source{"creature", c.Key}, c.Speed, c.Weight, c.Capacity, "")
	}
	for _, i := range rs.Items.All {
		add(Source{"item", i.Key}, i.Speed, i.Weight, i.Capacity, "")
		if i.Pulled != nil {
			add(Source{"item", i.Key}, i.Speed, i.Weight, rules.Capacity{Walk: i.Pulled.Walk}, i.Pulled.By.Key)
		}
	}
	for _, kind := range rs.Structures.All {
		if kind.Road != "" {
			g.Roads = append(g.Roads, Road{kind.Key, string(kind.Road)})
		}
	}
	return g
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
