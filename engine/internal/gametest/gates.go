package gametest

import "github.com/turnpost/turnpost/engine/world"

// Gate is the number of the one in it.
func (h HexSpec) Gate(number int) HexSpec {
	return h.with(func(e *world.RegionEntry) { e.Gate = number })
}

// Gates is the numbers of all that it has found.
func (f FactionSpec) Gates(numbers ...int) FactionSpec {
	return f.with(func(e *world.FactionEntry) { e.Gates = numbers })
}

// Unfed is Frontier without upkeep, so that tests of skills can count silver exactly.
var Unfed = Frontier.With(`race.leader.upkeep = 0
race.human.upkeep = 0
race.orc.upkeep = 0`)

// Leader is a new unit of one leader with $1000 and some days of skill.
func (s Side) Leader(id int, days Counts) UnitSpec {
	return s.Folk(id, 1, "leader").Money(1000).Skills(days)
}
