package mapgen

import (
	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/gamedata"
)

// seaSize is how many times larger a sea is than a province.
const seaSize = 8

var quarters = []string{"", "Upper ", "Lower ", "Old ", "Far ", "High ", "Little ", "Great "}

// namer returns a source of place names.
func namer(d *dice.Dice) func() string {
	names := gamedata.PlaceNames()
	dice.Shuffle(d, names)
	named := -1
	return func() string {
		named++
		return quarters[named/len(names)%len(quarters)] + names[named%len(names)]
	}
}

func (g *generator) nameProvinces() {
	nextName := namer(g.dice)
	for _, r := range g.Regions {
		if r.Name != "" {
			continue
		}
		name, size := nextName(), g.Rules.Map.ProvinceSize
		if r.Terrain.Water {
			name += " Sea"
			size = size * seaSize
		}
		for _, part := range flood(r, size, func(next *world.Region) bool { return next.Name == "" && next.Terrain.Water == r.Terrain.Water }) {
			part.Name = name
		}
	}
}
