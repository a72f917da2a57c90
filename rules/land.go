package rules

// Terrain is the ground of a hex.
type Terrain struct {
	Entry
	Symbol    string `rule:"required"`
	Color     string
	Water     bool
	MoveCost  int `min:"1"`
	Wage      int
	FoodLimit int
	// Goods is the monthly limit of each raw good.
	Goods Counts[*Item]
	// Riding is whether mounts help in battle here.
	Riding bool
	// Impassable land is entered by nobody, and blocks sight.
	Impassable bool
	Yields     Yields
	// Races are those of which a new hex has one.
	Races    []*Race
	Country  Countryside
	Wildlife Wildlife

	slots yieldSlots
}

// Walkable reports whether units can stand on the terrain without a ship.
func (t *Terrain) Walkable() bool { return !t.Water && !t.Impassable }

// ShipType is a kind of ship that companies build.
type ShipType struct {
	Entry
	Work     int `rule:"optional" min:"1"`
	Capacity int `min:"1"`

	// These count under rules with works. Skill builds it, from Level on, and each work takes its Materials.
	Skill     *Skill
	Level     int
	Materials Counts[*Item]
	Speed     int `max:"20"`
	Sailors   int
	Flies     bool
	Shelter   Shelter
}

// Water returns the terrain of a generated map's seas, or nil.
func (rs *Ruleset) Water() *Terrain {
	for _, terrain := range rs.Terrains.All {
		if terrain.Water {
			return terrain
		}
	}
	return nil
}

// Feature grows on a terrain. Its yields replace those of terrain and hills.
type Feature struct {
	Entry
	Symbol   string `rule:"required"`
	Color    string
	MoveCost int
	Defence  int `max:"1000"`
	Yields   Yields
	Goods    Counts[*Item]
	// Timber goes to the worker that clears it.
	Timber Counts[*Item]

	slots yieldSlots
}

// Resource lies in a hex. One that some effect reveals is hidden until then.
type Resource struct {
	Entry
	Luxury bool
	Yields Yields
	Goods  Counts[*Item]
	// Improvement is the one that makes a luxury count, and adds Improved.
	Improvement *Improvement
	Improved    Yields
	// A generated map has it on Percent of the hexes with any of these.
	Percent  int `max:"100"`
	Terrains []*Terrain
	Features []*Feature
	Hills    bool

	slots yieldSlots
	// use is the leave to get anything from it, while the Entry's Lock is that to see it.
	use Lock
}

// Improvement is built on a hex.
type Improvement struct {
	Entry
	Yields  Yields
	Defence int `max:"1000"`

	slots yieldSlots
}

// Ground is what decides a hex's yields and cover. Its Improvement is nil while
// that is pillaged.
type Ground struct {
	Terrain     *Terrain
	Feature     *Feature
	Resource    *Resource
	Improvement *Improvement
	Hills       bool
	River       bool
}

// Rough reports whether the ground gives cover.
func (g Ground) Rough() bool { return g.Hills || g.Feature != nil }

// BlocksSight reports whether the ground hides what lies behind it, from hills or from level land.
func (g Ground) BlocksSight(fromHills bool) bool {
	if fromHills {
		return g.Terrain.Impassable || g.Hills && g.Feature != nil
	}
	return g.Terrain.Impassable || g.Rough()
}

// Cover tells add of each part of the ground, with the percent that it gives a defender, which may be 0.
func (g Ground) Cover(rs *Ruleset, add func(percent int, source string)) {
	if g.Hills {
		add(rs.Realm.Hills.Defence, "hills")
	}
	if g.Feature != nil {
		add(g.Feature.Defence, g.Feature.Name)
	}
	if g.Improvement != nil {
		add(g.Improvement.Defence, g.Improvement.Name)
	}
}

// MoveCost is the movement points that it takes to enter the ground off the road.
func (g Ground) MoveCost(rs *Ruleset) int {
	points := g.Terrain.MoveCost
	if g.Hills {
		points += rs.Realm.Hills.MoveCost
	}
	// Woods on heavy going are no heavier.
	if g.Feature != nil {
		points += max(0, g.Feature.MoveCost-max(0, g.Terrain.MoveCost-rs.Movement.PointsPerMove))
	}
	return points
}

func (g Ground) baseYields(rs *Ruleset) Yields {
	yields := g.Terrain.Yields
	if g.Feature != nil {
		yields = g.Feature.Yields
	} else if g.Hills {
		yields = rs.Realm.Hills.Yields
	}
	if g.Improvement != nil {
		yields = yields.Plus(g.Improvement.Yields)
	}
	if r := g.Resource; r != nil {
		yields = yields.Plus(r.Yields)
		if g.Improvement != nil && g.Improvement == r.Improvement {
			yields = yields.Plus(r.Improved)
		}
	}
	return yields
}
