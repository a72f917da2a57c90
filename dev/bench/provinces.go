package bench

import (
	"fmt"
	"math"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules/hex"
)

type province struct {
	terrain, race, good, skill, tool string
	peasants                         int
}

var provinces = []province{
	{"plain", "human", "horse", "horse_training", "lasso", 2400}, {"forest", "wood_elf", "wood", "lumberjack", "axe", 1800},
	{"mountain", "hill_dwarf", "iron", "mining", "pick", 1200}, {"swamp", "lizardman", "herb", "herb_lore", "bag", 1500},
}

// provinces makes a frontier world at peace, with a town in every tenth hex.
// The last of every five units is a neighbour's, and the first two share.
func (k *sketch) provinces() {
	kinds := make([]province, max(2, k.units/k.perRegion))
	k.Ruleset, k.width = "frontier", int(math.Ceil(math.Sqrt(float64(len(kinds)))))
	for i := range k.Factions {
		k.Factions[i].Treasury, k.Factions[i].Points = 10_000, &world.PointsEntry{Martial: 3, Magic: 2}
	}
	for i := range kinds {
		kinds[i] = pick(k, provinces...)
		k.Regions = append(k.Regions, k.province(i, kinds[i]))
	}
	for i := range k.units {
		at, kind, faction := k.at(i/k.perRegion), kinds[i/k.perRegion], i/k.perFaction+i%5/4
		u := world.UnitEntry{
			ID: i + 1, Faction: faction%len(k.Factions) + 1, X: at.X, Y: at.Y, Money: 1000, Flags: world.Flags{Share: i%5 < 2},
			Races: world.Tally{{Key: kind.race, N: 10}}, Items: world.Tally{{Key: "grain", N: 5}},
		}
		out := k.orders[u.Faction]
		fmt.Fprintf(out, "unit %d\n", u.ID)
		if i%5 < 4 && k.dice.IntN(5) < 2 {
			fmt.Fprintf(out, pick(k, "@give %d all grai\n", "give %d 20 silv\n"), i-i%5+(i+1)%5%4+1)
		}
		if k.Regions[i/k.perRegion].Town != nil && i%5 == 0 {
			out.WriteString("@sell all grai\n")
		}
		out.WriteString(k.trade(&u, kind, at))
		k.Units = append(k.Units, u)
	}
}

func (k *sketch) province(i int, kind province) world.RegionEntry {
	at, wage := k.at(i), 120+k.dice.IntN(20)
	r := world.RegionEntry{LandEntry: world.LandEntry{X: at.X, Y: at.Y, Terrain: kind.terrain}, Name: fmt.Sprint("Region ", i), Peasants: kind.peasants}
	if i%10 == 0 {
		r.Peasants += 4000
		r.Town = &world.TownEntry{Name: fmt.Sprint("Town ", i), Size: "town"}
		r.Wanted = world.Stalls{{Key: "grain", Amount: 120, Price: 20}, {Key: "fish", Amount: 100, Price: 40}}
	}
	r.Race, r.Wage, r.Money = kind.race, wage, r.Peasants*(wage-100)/50
	r.MaxWages, r.Entertainment = (r.Peasants+1500)*(wage-100)/250, r.Peasants*(wage-90)/1000
	r.Products = world.Tally{{Key: "grain", N: 30}, {Key: kind.good, N: 30}}
	r.ForSale = world.Stalls{{Key: kind.race, Amount: r.Peasants / 25, Price: 40}, {Key: "leader", Amount: r.Peasants / 125, Price: 720}}
	return r
}

// trade gives a unit what it needs for a month's order, and returns that.
func (k *sketch) trade(u *world.UnitEntry, kind province, at hex.Coord) string {
	equip := func(skill, item string, n int) {
		u.Skills, u.Items = world.Tally{{Key: skill, N: 300}}, append(u.Items, world.TallyEntry{Key: item, N: n})
	}
	switch roll := k.dice.IntN(100); {
	case roll < 15:
		return "@work\n"
	case roll < 35:
		return "study " + pick(k, "comb", "mini", "obse", "stea", "ridi 2") + "\n"
	case roll < 55:
		equip(kind.skill, kind.tool, 5)
		return "@produce " + kind.good + "\n"
	case roll < 60:
		equip("weaponsmith", "iron", 8)
		return "produce swor\n"
	case roll < 72:
		equip("combat", "sword", 0)
		return "@tax\n"
	case roll < 78:
		equip("entertainment", "sword", 0)
		return "@entertain\n"
	case roll < 81:
		equip("building", "stone", 10)
		return "build fort\n"
	case roll < 85:
		return fmt.Sprintf("work\nform %d\nclaim 500\nbuy 5 peasants\nstudy comb\nend\n", u.ID)
	case roll < 92:
		equip("riding", "horse", 10)
	}
	return k.walk(at)
}
