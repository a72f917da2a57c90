package movement_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

var forest = Terrain("forest")

func walker(id int) UnitSpec  { return Red.Folk(id, 1, "human").Money(1000) }
func rider(id int) UnitSpec   { return walker(id).Items(Counts{"horse": 1}) }
func flyer(id int) UnitSpec   { return walker(id).Items(Counts{"winged_horse": 1}) }
func swimmer(id int) UnitSpec { return Red.Folk(id, 1, "lizardman").Money(1000) }

// plains is a strip of eight hexes: the given ones, then plains.
func plains(first ...HexSpec) Scene {
	for len(first) < 8 {
		first = append(first, Plain)
	}
	return Strip(8, first...)
}

func paving(id int, side string, x, y int) StructureSpec {
	return Building(id).Type("road_"+side).At(x, y)
}

func TestAStackPoolsItsLoadAndCapacities(t *testing.T) {
	const far = "move s s s s s"
	Frontier.Run(t,
		Case("two share a horse", plains(), rider(1), walker(2).Under(1)).Order(1, far).Turn().Want(Unit(2).At(0, 8), Red.Hears("Rides from")),
		Case("three walk beside it", plains(), rider(1), walker(2).Under(1), walker(3).Under(1)).Order(1, far).Turn().Want(Unit(3).At(0, 4)),
		Case("one carries for another", plains(), walker(1).Items(Counts{"iron": 2}), walker(2).Under(1)).Order(1, far).Turn().Want(Unit(1).At(0, 4)),
		Case("too heavy for both", plains(), walker(1).Items(Counts{"iron": 3}), walker(2).Under(1)).Order(1, far).
			Refused(report.Overloaded, "The stack weighs 35, and can walk with 30"),
		Case("and for a goal", plains(), walker(1).Items(Counts{"iron": 3})).Order(1, "move to 0 2").Turn(report.Overloaded),
	)
}

func TestAFollowerHasNoMonthToTaxIn(t *testing.T) {
	taxer := Red.Folk(2, 1, "human").Money(100).Trained("combat", 1).Under(1)
	rich := Given(plains(Plain.Peasants(1000).Money(500)), walker(1), taxer).Order(2, "tax")
	Frontier.Run(t,
		rich.Order(1, "idle").Turn().Want(Red.Told(report.Taxed)),
		rich.Order(1, "move s").Turn().Want(Unit(2).At(0, 2), Red.NotTold(report.Taxed), Red.Told(report.Superseded)),
	)
}

func TestPausesCostAPointAndDoorsNone(t *testing.T) {
	tower := Building(5).Type("tower")
	Frontier.Run(t,
		Given(plains(), walker(1)).Order(1, "move p s s").Turn().Want(Unit(1).At(0, 2).Ongoing("move s")).Turn().Want(Unit(1).At(0, 4).Ongoing("")),
		Given(plains(), walker(1).In(4), Building(4).Type("tower"), tower.At(0, 4)).Order(1, "move out s s 5").Turn().Want(Unit(1).At(0, 4).In(5).Ongoing("")),
		Given(plains(), walker(1)).Order(1, "move s 5 s").Turn(report.NoSuchStructure).Want(Unit(1).At(0, 2).Ongoing("")),
		Given(plains(), walker(1)).Order(1, "move s s s s s").Turn().Order(1, "stop").Turn().Want(Unit(1).At(0, 4).Ongoing("")),
	)
}

func TestTheFastArriveAheadOfTheSlow(t *testing.T) {
	g := Frontier.Game(t, plains(), walker(1), rider(2), Building(5).Type("tower").At(0, 4))
	Want(t, "the owner first", g.Order(1, "move s s 5").Order(2, "move s s 5").Turn().Layout(), "2@5(0,4) 1@5(0,4)")
}

func TestSpeedIsNotBoundByTheSteps(t *testing.T) {
	Frontier.With("travel.steps = 1").Run(t, Given(plains(), rider(1)).Order(1, "move s s s s s").Turn().Want(Unit(1).At(0, 8)))
}

func TestSavedPoints(t *testing.T) {
	// It stands before the forest with a point saved, and has forests on both sides.
	begun := Given(plains(Plain, Plain, forest), forest.At(1, 3), Plain.At(1, 5), walker(1)).Order(1, "move s s s").Turn()
	Frontier.Run(t,
		begun.Turn().Want(Unit(1).At(0, 6)),
		begun.Order(1, "move se s").Turn().Want(Unit(1).At(1, 3)),
		begun.Order(1, "idle").Turn().Order(1, "move s s").Turn().Want(Unit(1).At(0, 4)),
	)
	Frontier.With("terrain.mountain.move_cost = 5").Run(t,
		Case("they add up", plains(Plain, Mountain), walker(1)).Order(1, "move s s").Turn().Turn().Want(Unit(1).At(0, 0)).Turn().Want(Unit(1).At(0, 4)),
	)
}

func TestARoadCountsOnlyFinishedFromBothSides(t *testing.T) {
	way := func(roads ...Entry) Script {
		return Given(plains(Plain, forest), walker(1), Scene(roads)).Order(1, "move s s").Turn()
	}
	Frontier.Run(t,
		way(paving(1, "s", 0, 0), paving(2, "n", 0, 2)).Want(Unit(1).At(0, 4)),
		way(paving(1, "s", 0, 0), paving(2, "s", 0, 2)).Want(Unit(1).At(0, 2)),
		way(paving(1, "s", 0, 0), paving(2, "n", 0, 2).WorkLeft(1)).Want(Unit(1).At(0, 2)),
	)
}

func TestWater(t *testing.T) {
	sea, fleet := plains(Plain, Ocean, Ocean), Ship(7).Hulls(Counts{"longship": 1}).At(0, 2)
	shy := world.Flags{NoCross: true}
	Frontier.Run(t,
		Given(sea, swimmer(1)).Order(1, "move s s s").Turn().Want(Unit(1).At(0, 4), Red.Hears("Swims from")).Turn().Want(Unit(1).At(0, 6)),
		Given(sea, swimmer(1), swimmer(2).Under(1).Flags(shy)).Order(1, "move s").Turn().Want(Blocked(1, "NOCROSS")),
		Given(sea, fleet, walker(1).At(0, 2).Aboard(7)).Order(1, "move n").Refused(report.AtSea, "fly or swim"),
		Given(sea, fleet, walker(1).At(0, 2).Aboard(7)).Order(1, "move out").Refused(report.AtSea, "fly or swim"),
		Given(sea, fleet, swimmer(1).At(0, 2).Aboard(7).Flags(shy)).Order(1, "move n").Turn().Want(Blocked(1, "NOCROSS"), Unit(1).Aboard(7)),
		Given(sea, fleet, swimmer(1).At(0, 2).Aboard(7)).Order(1, "move n").Turn().Want(Unit(1).At(0, 0)),
		Case("a flyer lands on a fleet", sea, fleet, walker(2).At(0, 2).Aboard(7), flyer(1)).Order(1, "move s 7").Turn().Want(Unit(1).At(0, 2).Aboard(7)),
		Case("a turtle bears a follower", sea, walker(1).Items(Counts{"giant_turtle": 1}), walker(2).Under(1)).Order(1, "move s").Turn().
			Want(Unit(2).At(0, 2)).Order(2, "unstack").Turn().Want(Unit(1).At(0, 2), Unit(2).Gone(), Red.Told(report.Drowned)),
	)
}

func TestMoveToCountsGaitAndKnownRoads(t *testing.T) {
	// The straight way to (0,6) costs 5 on foot, and the way round 4.
	land := Scene{plains(Plain, forest, forest), Plain.At(1, 1), Plain.At(1, 3), Plain.At(1, 5)}
	roads := Scene{paving(1, "s", 0, 0), paving(2, "n", 0, 2), paving(3, "s", 0, 2), paving(4, "n", 0, 4)}
	known := Frontier.With(`visibility = "all"`)
	t.Run("on foot", func(t *testing.T) {
		known.Game(t, land, walker(1)).Order(1, "move to 0 6").Turn().Want(Unit(1).At(1, 3).Ongoing("move to 0 6"))
	})
	t.Run("by road", func(t *testing.T) {
		known.Game(t, land, roads, walker(1)).Order(1, "move to 0 6").Turn().Want(Unit(1).At(0, 4))
	})
	t.Run("not by a road that nobody has seen", func(t *testing.T) {
		Frontier.With(`exploration = "all"`).Game(t, land, roads, walker(1)).Order(1, "move to 0 6").Turn().Want(Unit(1).At(1, 3))
	})
	t.Run("not into the unknown", func(t *testing.T) {
		Frontier.Game(t, land, walker(1)).Order(1, "move to 0 6").Turn(report.NoRoute)
	})
}

func TestMoveToDrownsNoFlyer(t *testing.T) {
	Frontier.With(`visibility = "all"`).Run(t,
		Case("it waits on the shore", plains(Plain, Plain, Ocean, Ocean, Ocean), flyer(1)).Order(1, "move to 0 10").
			Turn().Want(Unit(1).At(0, 2)).Turn().Want(Unit(1).At(0, 10)),
		Case("too wide", plains(Plain, Ocean, Ocean, Ocean, Ocean), flyer(1)).Order(1, "move to 0 10").Turn(report.NoRoute),
		Case("at sea", plains(Plain, Ocean), flyer(1)).Order(1, "move to 0 2").Turn(report.NoRoute),
	)
}
