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
}

// ShipType is a kind of ship that companies build.
type ShipType struct {
	Entry
	Work     int `min:"1"`
	Capacity int `min:"1"`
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
