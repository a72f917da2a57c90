package towns_test

import (
	"slices"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// tame is a campaign in which no guards or monsters come.
var tame = Frontier.With(Without("guards", "monsters"))

func village(peasants int) HexSpec {
	return Plain.Race("human").Peasants(peasants).Wages(130, 500).Town("Ford", "village").Wanted(Stall("grain", 100, 20))
}

func TestAHexsFiguresFollowItsPeasantsAndWage(t *testing.T) {
	g := tame.Game(t, Campaign, Plain.Race("orc").Peasants(2000).Wages(135, 1), Red.Company(1)).Turn()
	g.Want(Hex(0, 0).Money(1400).Wages(135, 490).Entertainment(90).ForSale(Stall("orc", 80, 43), Stall("leader", 16, 756)))
}

func TestNothingDevelopsInASetPiece(t *testing.T) {
	g := tame.Game(t, village(3000).Money(7), Red.Company(1).Items(Counts{"grain": 100}))
	g.Order(1, "sell all grain").Turn().Want(village(3000).Money(7))
}

func TestATownGrowsOnHalfTheFoodThatItWants(t *testing.T) {
	g := tame.Game(t, Campaign, village(3000), Red.Company(1).Items(Counts{"grain": 200}))
	g.Order(1, "sell 49 grain").Turn().Want(Hex(0, 0).Peasants(3000))
	g.Order(1, "sell 50 grain").Turn().Want(Hex(0, 0).Peasants(3060).Town("Ford", "village"))
}

func TestATownStopsGrowingAtTheLimit(t *testing.T) {
	g := tame.Game(t, Campaign, village(11990).Town("Ys", "city"), Red.Company(1).Items(Counts{"grain": 200}))
	g.Order(1, "sell 50 grain").Turn().Want(Hex(0, 0).Peasants(12000), Red.NotTold(report.TownGrew))
}

func TestAVillageThatBecomesATownGainsItsGoods(t *testing.T) {
	g := tame.Game(t, Campaign, village(3950), Red.Company(1).Items(Counts{"grain": 50}))
	g.Order(1, "sell all grain").Turn().Want(Hex(0, 0).Town("Ford", "town"), Red.Hears("has grown into a town"))
	town := g.World.Regions[0]
	Want(t, "goods wanted", len(town.Wanted), 3)
	Want(t, "goods sold", len(slices.DeleteFunc(slices.Clone(town.ForSale), func(s world.Stall) bool { return s.Item == nil })), 1)
}

func TestWorkRaisesTheWageUpToALimit(t *testing.T) {
	smiths := Red.Folk(1, 50, "human").Money(100000).Trained("weaponsmith", 1).Items(Counts{"iron": 5000})
	g := tame.With("[local.growth]\nmost_rise = 2").Game(t, Campaign, Plain.Peasants(2000).Wages(130, 0), smiths)
	for _, month := range []struct {
		order string
		wage  int
	}{{"produce 49 swords", 130}, {"produce swords", 131}, {"produce swords", 132}, {"produce swords", 132}} {
		g.Order(1, month.order).Turn()
		Want(t, "the wage after "+month.order, g.World.Regions[0].Wage, month.wage)
	}
}

func TestPillageTakesAFifthOffTheWageWhichReturns(t *testing.T) {
	g := tame.Game(t, Campaign, Plain.Peasants(2000).Wages(135, 0).Money(1400), Red.Folk(1, 20, "orc").Trained("combat", 1).Money(9000))
	g.Order(1, "pillage").Turn().Want(Hex(0, 0).Money(320))
	Want(t, "the wage", g.World.Regions[0].Wage, 108)
	g.Order(1).Turn()
	Want(t, "the wage a month on", g.World.Regions[0].Wage, 110)
	for range 14 {
		g.Order(1).Turn()
	}
	Want(t, "the wage in the end", g.World.Regions[0].Wage, 135)
}
