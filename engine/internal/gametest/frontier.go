package gametest

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Frontier is the ruleset frontier.
var Frontier = BuiltIn("frontier")

// Thrifty is Frontier without upkeep for the races of the tests, so that they can count silver exactly.
var Thrifty = Frontier.With("[race]\nhuman.upkeep = 0\norc.upkeep = 0\nlizardman.upkeep = 0\nleader.upkeep = 0")

// The factions that the engine plays there.
const (
	Guards   Side = world.GuardsID
	Monsters Side = world.MonstersID
)

// Folk is a new unit of some people of one race, with no money.
func (s Side) Folk(id, people int, race string) UnitSpec {
	return s.newUnit(id).Races(Counts{race: people})
}

// Orcs is a new unit of some with a level in one skill.
func (s Side) Orcs(id, people int, skill string, level int) UnitSpec {
	return s.Folk(id, people, "orc").Trained(skill, level)
}

// Leader is a new unit of one leader with $1000 and some days of skill.
func (s Side) Leader(id int, days Counts) UnitSpec {
	return s.Folk(id, 1, "leader").Money(1000).Skills(days)
}

// Beasts is a new unit of some creatures.
func (s Side) Beasts(id, n int, creature string) UnitSpec {
	return s.newUnit(id).Creatures(Counts{creature: n})
}

// Races is all its people.
func (u UnitSpec) Races(races Counts) UnitSpec {
	return u.with(func(e *world.UnitEntry) {
		e.Races, e.People = races.tally(), 0
		for _, n := range races {
			e.People += n
		}
	})
}

// Creatures is all that it has.
func (u UnitSpec) Creatures(creatures Counts) UnitSpec {
	return u.with(func(e *world.UnitEntry) { e.Creatures = creatures.tally() })
}

// Flags is all its flags but guard and behind.
func (u UnitSpec) Flags(flags world.Flags) UnitSpec {
	return u.with(func(e *world.UnitEntry) { e.Flags = flags })
}

// Sharing sets that flag.
func (u UnitSpec) Sharing() UnitSpec { return u.with(func(e *world.UnitEntry) { e.Share = true }) }

// NotOnGuard is the opposite of Guard.
func (u UnitSpec) NotOnGuard() UnitSpec { return u.with(func(e *world.UnitEntry) { e.Guard = false }) }

// Unfinished is the work left on each ship that it is building.
func (u UnitSpec) Unfinished(workLeft Counts) UnitSpec {
	return u.with(func(e *world.UnitEntry) { e.Unfinished = workLeft.tally() })
}

// Hulls is all of a fleet's.
func (s StructureSpec) Hulls(hulls Counts) StructureSpec {
	return s.with(func(e *world.StructureEntry) { e.Hulls = new(hulls.tally()) })
}

// Points is its faction points.
func (f FactionSpec) Points(martial, magic int) FactionSpec {
	return f.with(func(e *world.FactionEntry) { e.Points = &world.PointsEntry{Martial: martial, Magic: magic} })
}

// Gates is the numbers of all that it has found.
func (f FactionSpec) Gates(numbers ...int) FactionSpec {
	return f.with(func(e *world.FactionEntry) { e.Gates = numbers })
}

// Attitude is what it has declared toward all of some factions.
func (f FactionSpec) Attitude(attitude rules.Attitude, sides ...Side) FactionSpec {
	return f.with(func(e *world.FactionEntry) {
		*[...]*[]int{&e.Hostile, &e.Unfriendly, &e.Neutral, &e.Friendly, &e.Allies}[attitude-rules.Hostile] = numbers(sides)
	})
}

// Race is that of its peasants.
func (h HexSpec) Race(key string) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Race = key })
}

// Gate is the number of the one in it.
func (h HexSpec) Gate(number int) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Gate = number })
}

// Town is the one in it.
func (h HexSpec) Town(name, size string) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Town = &world.TownEntry{Name: name, Size: size} })
}

// Wages is its wage, in tenths of a silver, and the most that it pays in a month.
func (h HexSpec) Wages(tenths, most int) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Wage, e.MaxWages = tenths, most })
}

// Entertainment is what it spends on that, before buildings.
func (h HexSpec) Entertainment(silver int) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Entertainment = silver })
}

// Products is all that it gives, before buildings.
func (h HexSpec) Products(products Counts) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Products = products.tally() })
}

// Stall is an item or race in a market.
func Stall(key string, amount, price int) world.StallEntry {
	return world.StallEntry{Key: key, Amount: amount, Price: price}
}

// Wanted is all that its market buys.
func (h HexSpec) Wanted(stalls ...world.StallEntry) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Wanted = stalls })
}

// ForSale is all that its market sells.
func (h HexSpec) ForSale(stalls ...world.StallEntry) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.ForSale = stalls })
}
