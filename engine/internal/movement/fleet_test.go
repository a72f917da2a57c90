package movement_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

var longship = Ship(7).Hulls(Counts{"longship": 1})

// sailors are n of the four that a longship needs.
func sailors(id, n int) UnitSpec {
	return Red.Folk(id, n, "high_elf").Money(1000).Trained("sailing", 1).Aboard(7)
}

func TestACrewSailsTheWholeCourse(t *testing.T) {
	sea := plains(Plain.Peasants(1000).Wages(130, 500), Ocean, Ocean, Ocean, Ocean, Ocean)
	crew := Given(sea, longship, sailors(1, 2), sailors(2, 2))
	Frontier.Run(t,
		crew.Order(1, "sail s s s s s s").Order(2, "sail").Turn().Want(Ship(7).At(0, 8), Unit(1).Ongoing("sail s s"), Unit(2).Ongoing("sail")).
			Turn().Want(Ship(7).At(0, 12), Unit(2).Ongoing("").Skills(Counts{"sailing": 80})),
		crew.Order(1, "sail s").Order(2, "sail n").Turn().Want(Ship(7).At(0, 2)),
		crew.Order(1, "sail s").Turn(report.Undermanned).Want(Ship(7).At(0, 0), Unit(1).Skills(Counts{"sailing": 60})),
		crew.Order(2, "sail s").Turn(report.NotOwner),
		crew.Order(2, "sail").Turn(report.NoRoute),
		crew.Order(1, "sail p p p p s").Order(2, "sail").Turn().Order(1, "stop").Turn().Want(Ship(7).At(0, 0), Unit(2).Ongoing(""), Red.NotTold(report.Idled)),
	)
}

func TestFleetsGoFirstInAStep(t *testing.T) {
	aboard := Given(plains(Plain, Ocean), Plain.At(0, -2), longship, sailors(1, 4), walker(2).Aboard(7))
	arriving := Given(plains(Plain, Ocean), Plain.At(0, -2), longship, sailors(1, 4), walker(2).At(0, -2))
	Frontier.Run(t,
		aboard.Order(1, "sail s").Order(2, "move n").Turn().Want(Unit(2).At(0, 2).Aboard(7).Ongoing(""), Red.Told(report.Superseded)),
		aboard.Order(1, "sail p s").Order(2, "move n").Turn().Want(Unit(2).At(0, -2)),
		arriving.Order(1, "sail s").Order(2, "move s 7").Turn(report.NoSuchStructure),
		arriving.Order(1, "sail p s").Order(2, "move s 7").Turn().Want(Unit(2).At(0, 2).Aboard(7)),
	)
}

func TestDoorsComeBeforeFleetsInAStep(t *testing.T) {
	port := Scene{plains(Plain, Ocean), Plain.At(0, -2), longship, sailors(1, 4)}
	Frontier.Run(t,
		Given(port, walker(2)).Order(1, "sail s").Order(2, "move 7").Turn().Want(Unit(2).At(0, 2).Aboard(7)),
		Given(port, walker(2).Aboard(7)).Order(1, "sail s").Order(2, "move out n").Turn().Want(Unit(2).At(0, -2)),
		Case("the load is what stays aboard", port, walker(2).Aboard(7).Items(Counts{"stone": 9})).Order(1, "sail s").Order(2, "move out").
			Turn().Want(Ship(7).At(0, 2), Unit(2).At(0, 0)),
		Case("or comes aboard", port, walker(2).Items(Counts{"stone": 9})).Order(1, "sail s").Order(2, "move 7").
			Turn(report.Overloaded).Want(Ship(7).At(0, 0)),
	)
}

func TestAFleetAndLand(t *testing.T) {
	isthmus := Scene{plains(Ocean, Plain, Ocean), Ocean.At(1, 1), Ocean.At(-1, 1), Plain.At(1, 3), Ocean.At(-1, 3)}
	sails := Given(isthmus, longship, sailors(1, 4))
	Frontier.Run(t,
		sails.Order(1, "sail s n").Turn().Want(Ship(7).At(0, 0)),
		sails.Order(1, "sail s ne").Turn().Want(Ship(7).At(1, 1)),
		sails.Order(1, "sail s nw").Turn().Want(Ship(7).At(-1, 1)),
		sails.Order(1, "sail s sw").Turn(report.NoRoute).Want(Ship(7).At(0, 2), Unit(1).Ongoing("")),
		sails.Order(1, "sail s").Turn().Order(1, "sail se").Refused(report.NoRoute, "from land to land"),
		sails.Order(1, "sail s p p p s").Turn().Turn().Want(Ship(7).At(0, 4)),
		Case("a balloon", plains(), Ship(7).Hulls(Counts{"balloon": 1}), sailors(1, 3)).Order(1, "sail s s s").Turn().Want(Ship(7).At(0, 6)),
	)
	Frontier.With(`visibility = "all"`).Run(t,
		Case("SAIL TO goes round", isthmus, longship, sailors(1, 4)).Order(1, "sail to 0 4").Turn().Want(Ship(7).At(0, 4)),
		Case("or waits for the next month", plains(Ocean, Plain, Ocean), longship, sailors(1, 4)).Order(1, "sail to 0 4").
			Turn().Want(Ship(7).At(0, 2)).Turn().Want(Ship(7).At(0, 4)),
		Case("but not over two hexes", plains(Ocean, Plain, Plain, Ocean), longship, sailors(1, 4)).Order(1, "sail to 0 6").Turn(report.NoRoute),
	)
}

func TestARefusedStepNamesItsOwnLine(t *testing.T) {
	g := Frontier.Game(t, plains(Ocean, Plain, Ocean), longship, sailors(1, 4), walker(2).At(0, 6))
	g.Order(1, "sail s", "SAIL south").Order(2, "move s", "move 99", "move s")
	errs := g.TurnAllowingErrors()
	Want(t, "errors", len(errs), 2)
	Want(t, "the orders", errs[0].Order+", "+errs[1].Order, "SAIL south, move 99")
}
