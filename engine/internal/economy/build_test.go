package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestBuildersGoOnWithWhatTheyFounded(t *testing.T) {
	g := Classic.Game(t, Seed(5), Red.Troop(10, 2).Each(2, "stone").Trained("building", 1), Red.Company(1))
	g.Order(10, "build building").Turn().Turn()
	Want(t, "buildings", len(g.File.Buildings), 1)
	Want(t, "size", g.File.Buildings[0].Size, 4)
}

func TestAFollowerThatFoundsABuildingLeavesItsStack(t *testing.T) {
	g := Classic.Game(t, Red.Company(1), Red.Company(2).Under(1).Items(Counts{"stone": 5}).Trained("building", 2))
	built := g.Order(2, "build building").Turn().Events(Red, report.Built)[0].Building
	g.Want(Building(built).Size(2), Unit(2).In(built).Under(0).Items(Counts{"stone": 3}), Unit(1).In(0))
}

func TestShipwrightsUseNoMoreWoodThanIsNeeded(t *testing.T) {
	g := Classic.Game(t, Longboat(7).WorkLeft(3), Red.Company(1).People(5).Items(Counts{"wood": 9}).Trained("shipbuilding", 1))
	g.Order(1, "build ship 7").Turn().Want(Ship(7).WorkLeft(0), Unit(1).Items(Counts{"wood": 6}))
}

func mason(side Side, id int) UnitSpec {
	return side.Company(id).Items(Counts{"stone": 9}).Trained("building", 2)
}

func shipwright(id int) UnitSpec {
	return Red.Company(id).Items(Counts{"wood": 999}).Trained("shipbuilding", 2)
}

func TestBareBuildGoesOnWithWhatTheUnitIsIn(t *testing.T) {
	Classic.Run(t,
		Given(Building(7).Size(1), mason(Red, 1).In(7)).Order(1, "build").Turn().Turn().Want(Building(7).Size(5)),
		Given(Longboat(7).WorkLeft(3), shipwright(1).Aboard(7)).Order(1, "build").Turn().Want(Ship(7).WorkLeft(1)),
		Given(Building(7).Size(1), mason(Red, 1)).Order(1, "build").Turn(report.NoSuchStructure).Want(Building(7).Size(1)),
	)
}

func TestAHelperFindsWhatIsFoundedAfterItsOwnPlaceInTheOrder(t *testing.T) {
	g := Classic.Game(t, mason(Red, 1), mason(Red, 2))
	built := g.Order(1, "build help 2").Order(2, "build building").Turn().Events(Red, report.Built)[0].Building
	g.Want(Building(built).Size(4), Unit(1).In(built).Items(Counts{"stone": 7}))
	Want(t, "the owner", g.World.Building(built).Owner().ID, 2)
	g.Turn().Want(Building(built).Size(8))
}

func TestBuildHelp(t *testing.T) {
	site := Given(Building(7).Size(1), mason(Blue, 2).In(7), mason(Red, 1)).Order(1, "build help 2")
	Classic.Run(t,
		site.Order(2, "build").Turn(report.NotAccepted).Want(Building(7).Size(3)),
		site.Order(2, "build", "accept 1").Turn().Want(Building(7).Size(5), Unit(1).In(0)),
		site.Order(2, "build", "declare 1 friendly").Turn().Want(Building(7).Size(5), Unit(1).In(7)),
		site.Order(2, "work", "accept 1").Turn(report.NotABuilder).Want(Building(7).Size(1)),
		Case("a helper's helper, wherever it stands", Building(7).Size(1), mason(Red, 1).In(7), mason(Red, 2), mason(Red, 3)).
			Order(1, "build").Order(2, "build help 1").Order(3, "build help 2").Turn(report.NotABuilder).Want(Building(7).Size(5)),
	)
}

func TestThePreviewDoesNotGuessWhatOthersBuild(t *testing.T) {
	g := Classic.Game(t, mason(Red, 1), mason(Red, 3), mason(Blue, 2)).Turn()
	foreign := g.Preview(Red, "unit 1", "build help 2")
	Want(t, "errors", len(foreign.Report.Errors), 0)
	Want(t, "doubts", len(foreign.Doubts), 1)
	Want(t, "errors over an own unit", len(g.Preview(Red, "unit 1", "build help 3").Report.Errors), 1)
}

func TestCompleteEndsWithTheShip(t *testing.T) {
	yard := Given(Plain, Ocean.At(0, 2), Longboat(7).WorkLeft(7), shipwright(1).Aboard(7), shipwright(2))
	Classic.Run(t,
		yard.Order(1, "build longboat complete").Order(2, "build help 1 complete").Turn().
			Want(Ship(7).WorkLeft(3), Unit(2).Ongoing("build help 1 complete")).Turn().
			Want(Ship(7).WorkLeft(0), Unit(1).Ongoing(""), Unit(2).Ongoing("")).Turn().Want(Red.Told(report.Worked)),
		yard.Order(1, "build complete").Turn().Turn().Turn().Turn().Want(Ship(7).WorkLeft(0)).Turn().Want(Unit(1).Ongoing("")),
	)
	g := Classic.Game(t, Plain, Ocean.At(0, 2), shipwright(1).Trained("shipbuilding", 30))
	g.Order(1, "build longboat complete").Turn().Turn().Turn().Turn().Turn()
	Want(t, "ships", len(g.File.Ships), 1)
	Want(t, "work left", g.File.Ships[0].WorkLeft, 0)
}
