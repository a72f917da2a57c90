package bench

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules/hex"
)

// Shape says how a world's units are spread.
type Shape struct {
	Name                         string
	units, perRegion, perFaction int
	// stack is how many units of a region go in one stack.
	stack int
	// cities makes it a world of the empires ruleset.
	cities int
	// towns makes it one of the frontier ruleset.
	towns bool
}

// Shapes are the worlds that a turn is measured on.
var Shapes = []Shape{
	{Name: "10k", units: 10_000, perRegion: 5, perFaction: 100},
	{Name: "100k", units: 100_000, perRegion: 5, perFaction: 100},
	{Name: "million", units: 1_000_000, perRegion: 5, perFaction: 100},
	{Name: "one-region", units: 10_000, perRegion: 10_000, perFaction: 1_000},
	{Name: "stacks-of-1000", units: 10_000, perRegion: 1_000, perFaction: 1_000, stack: 1_000},
	{Name: "one-faction", units: 10_000, perRegion: 5, perFaction: 10_000},
	{Name: "2000-factions", units: 10_000, perRegion: 5, perFaction: 5},
	{Name: "empires", units: 10_000, perFaction: 100, cities: 500},
	{Name: "frontier-10k", units: 10_000, perRegion: 5, perFaction: 100, towns: true},
	{Name: "frontier-100k", units: 100_000, perRegion: 5, perFaction: 100, towns: true},
	{Name: "frontier-one-region", units: 10_000, perRegion: 10_000, perFaction: 1_000, towns: true},
}

// sketch is a world in the making, with each faction's orders.
type sketch struct {
	world.File
	Shape
	dice   *rand.Rand
	orders map[int]*strings.Builder
	width  int
}

func (s Shape) sketch(passwordHash string) *sketch {
	k := &sketch{Shape: s, dice: rand.New(rand.NewPCG(1, 1)), orders: map[int]*strings.Builder{}}
	for id := 1; id <= s.units/s.perFaction; id++ {
		k.Factions = append(k.Factions, world.FactionEntry{ID: id, Name: fmt.Sprint("F", id), Email: fmt.Sprintf("f%d@example.org", id), PasswordHash: passwordHash})
		k.orders[id] = &strings.Builder{}
	}
	k.Seed = 1
	switch {
	case s.cities > 0:
		k.realms()
	case s.towns:
		k.provinces()
	default:
		k.companies()
	}
	return k
}

func pick[T any](k *sketch, choices ...T) T { return choices[k.dice.IntN(len(choices))] }

// at is the place of the i-th hex of a map that is filled row by row.
func (k *sketch) at(i int) hex.Coord {
	return hex.Coord{X: i % k.width, Y: 2*(i/k.width) + i%k.width%2}
}

func (k *sketch) exists(c hex.Coord) bool {
	return c.X >= 0 && c.X < k.width && c.Y >= 0 && c.Y/2*k.width+c.X < len(k.Regions)
}

type land struct {
	terrain, good, skill string
	peasants             int
}

var lands = []land{
	{"plain", "horse", "horse_training", 2000}, {"forest", "wood", "lumberjack", 400},
	{"mountain", "iron", "mining", 400}, {"swamp", "wood", "lumberjack", 200},
}

// companies makes a classic world. The last of every five units is a neighbour's.
func (k *sketch) companies() {
	regions := max(2, k.units/k.perRegion)
	k.Ruleset, k.width = "classic", int(math.Ceil(math.Sqrt(float64(regions))))
	kinds := make([]land, regions)
	for i := range kinds {
		at := k.at(i)
		kinds[i] = pick(k, lands...)
		k.Regions = append(k.Regions, world.RegionEntry{
			LandEntry: world.LandEntry{X: at.X, Y: at.Y, Terrain: kinds[i].terrain},
			Name:      fmt.Sprint("Region ", i), Peasants: kinds[i].peasants, Money: 5 * kinds[i].peasants,
		})
	}
	for i := range k.units {
		at, faction := k.at(i/k.perRegion), i/k.perFaction
		if i%5 == 4 && k.stack == 0 {
			faction++
		}
		u := world.UnitEntry{ID: i + 1, Faction: faction%len(k.Factions) + 1, X: at.X, Y: at.Y, People: 10, Money: 1000, Items: world.Tally{{Key: "wood", N: 5}}}
		out := k.orders[u.Faction]
		fmt.Fprintf(out, "unit %d\n", u.ID)
		if i%5 < 4 && k.dice.IntN(4) == 0 {
			fmt.Fprintf(out, pick(k, "give %d 1 wood\n", "pay %d 20\n"), i-i%5+(i+1)%4+1)
		}
		switch {
		case k.stack == 0:
			out.WriteString(k.month(&u, kinds[i/k.perRegion]))
		case i%k.stack == 0:
			out.WriteString(k.walk(at))
		default:
			fmt.Fprintf(out, "stack %d\n", i-i%k.stack+1)
		}
		k.Units = append(k.Units, u)
	}
}

// month returns a unit's month order, and equips it for that.
func (k *sketch) month(u *world.UnitEntry, here land) string {
	switch roll := k.dice.IntN(100); {
	case roll < 30:
		return "work\n"
	case roll < 50:
		return "study " + pick(k, "sword", "mining", "observation", "stealth", "riding") + "\n"
	case roll < 70:
		u.Skills = world.Tally{{Key: here.skill, N: 900}}
		return "produce " + here.good + "\n"
	case roll < 85:
		u.Items, u.Skills = append(u.Items, world.TallyEntry{Key: "sword", N: 10}), world.Tally{{Key: "sword", N: 300}}
		return "tax\nstudy sword\n"
	}
	return k.walk(hex.Coord{X: u.X, Y: u.Y})
}

func (k *sketch) walk(from hex.Coord) string {
	for {
		if d := pick(k, hex.Directions[:]...); k.exists(from.Step(d)) {
			return "move " + d.String() + "\n"
		}
	}
}

// realms makes an empires world in which neighbours are at war. Bots are to
// write its orders.
func (k *sketch) realms() {
	const spacing = 5
	perRow := int(math.Ceil(math.Sqrt(float64(k.cities))))
	k.Ruleset, k.Turn, k.Campaign, k.width = "empires", 50, true, perRow*spacing
	for i := range k.width * k.width {
		at := k.at(i)
		k.Regions = append(k.Regions, world.RegionEntry{Name: fmt.Sprint("Region ", i/spacing), Peasants: 25, Money: 100, LandEntry: world.LandEntry{
			X: at.X, Y: at.Y, Terrain: pick(k, "grassland", "plain", "plain", "desert"), Hills: k.dice.IntN(6) == 0, Feature: pick(k, "forest", "", "", "", ""),
		}})
	}
	for i := range k.Factions {
		f := &k.Factions[i]
		f.Treasury, f.Hostile = 5000, []int{f.ID%len(k.Factions) + 1}
		f.Techs = []string{"agriculture", "pottery", "archery", "mining", "bronze_working", "animal_husbandry", "wheel"}
	}
	for i := range k.cities {
		centre := k.at((i/perRow*spacing+spacing/2)*k.width + i%perRow*spacing + spacing/2)
		city := world.CityEntry{ID: i + 1, X: centre.X, Y: centre.Y, Faction: i*len(k.Factions)/k.cities + 1, Population: 5, Buildings: []string{"monument"}}
		if i == 0 || k.Cities[i-1].Faction != city.Faction {
			city.Buildings = append(city.Buildings, "palace")
		}
		k.Cities = append(k.Cities, city)
		for range k.units / k.cities {
			at := centre.Step(pick(k, hex.Directions[:]...)).Step(pick(k, hex.Directions[:]...))
			u := world.UnitEntry{ID: len(k.Units) + 1, Faction: city.Faction, X: at.X, Y: at.Y}
			u.Type = pick(k, "", "worker", "scout", "warrior", "spearman", "archer", "archer", "horseman")
			if u.Type == "" {
				u.People, u.Money = 5, 400
			}
			k.Units = append(k.Units, u)
		}
	}
}
