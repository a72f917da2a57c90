package movement_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

var wary = Faction(Blue).Attitude(rules.Unfriendly, Red)

// host is a force that beats a few others for sure.
func host(side Side, id int) UnitSpec {
	return side.Folk(id, 100, "orc").Money(10_000).Each(1, "mithril_sword").Each(1, "mithril_armor").Trained("combat", 5)
}

func sentry(id int) UnitSpec {
	return Blue.Folk(id, 1, "orc").Money(100).Trained("combat", 1).Trained("observation", 1).Guard()
}

func TestAGuardTellsOnlyOfThoseItSees(t *testing.T) {
	sneak := walker(1).Trained("stealth", 2)
	g := Frontier.Game(t, plains(), wary, sentry(9).At(0, 2), sneak, walker(2).Under(1)).Order(1, "move s s").Turn()
	g.Want(Unit(1).At(0, 0).Ongoing(""), Blocked(1, "a guard bars the way"))
	barred := g.Events(Blue, report.Barred)
	Want(t, "events", len(barred), 1)
	Want(t, "the unit named", barred[0].To, 2)
	g.Order(2, "unstack").Order(1, "move s s").Turn().Want(Unit(1).At(0, 4), Blue.NotTold(report.Barred))
}

func TestAGuardStopsAFleetInItsHex(t *testing.T) {
	g := Frontier.Game(t, plains(Ocean), wary, sentry(9).At(0, 2), longship, sailors(1, 4)).Order(1, "sail s n").Turn()
	g.Want(Ship(7).At(0, 2), Unit(1).Ongoing(""), Blocked(1, "a guard stops"), Blue.Told(report.Barred))
}

func TestAdvance(t *testing.T) {
	tower := Building(5).Type("tower")
	shy := host(Red, 1).Flags(world.Flags{Avoid: true})
	Frontier.Run(t,
		Case("through a guard", plains(), wary, sentry(9).At(0, 2), shy).Order(1, "advance s s").Turn().
			Want(Unit(9).Gone(), Unit(1).At(0, 4).Flags(world.Flags{})),
		Case("to a goal", plains(), wary, sentry(9).At(0, 2), shy).Order(1, "advance to 0 2").Turn().Want(Unit(9).Gone(), Unit(1).At(0, 2)),
		Case("and killed", plains(), wary, host(Blue, 9).Trained("observation", 1).Guard().At(0, 2), walker(1), walker(2).At(0, 8)).Order(1, "advance s s").Turn().Want(Unit(1).Gone()),
		Case("into a building", plains(), tower, sentry(9).In(5), shy).Order(1, "advance 5").Turn().Want(Unit(9).Gone(), Unit(1).In(5)),
		Case("which MOVE does not", plains(), tower, sentry(9).In(5), shy).Order(1, "move 5").Turn(report.NotAdmitted),
	)
}

// Whatever comes of a close fight, a loser is back where it came from with no path left,
// and a winner that was halted goes on in the next month.
func TestAnAdvanceAfterACloseFight(t *testing.T) {
	routed, halted := 0, 0
	for seed := range uint64(12) {
		raiders := Red.Folk(1, 100, "orc").Money(5000).Trained("combat", 1)
		watch := Blue.Folk(9, 98, "orc").Money(5000).Trained("combat", 1).Trained("observation", 1).Guard()
		g := Frontier.Game(t, Seed(seed), plains(), wary, watch.At(0, 2), raiders).Order(1, "advance s s").Turn()
		if len(g.Events(Red, report.Routed)) > 0 {
			routed++
			g.Want(Unit(1).At(0, 0).Ongoing(""))
		} else {
			halted++
			g.Want(Unit(1).At(0, 2).Ongoing("advance s"))
		}
	}
	WantBetween(t, "routs", routed, 1, 11)
	WantBetween(t, "halts", halted, 1, 11)
}

func TestAJoinerNeedsTheGaitAndThePoints(t *testing.T) {
	joins := func(want bool, helper UnitSpec, order string, land Scene) {
		t.Helper()
		g := Frontier.Game(t, land, Faction(Red).Attitude(rules.Hostile, Blue), walker(1).At(0, 4).Trained("observation", 2), helper,
			Blue.Folk(9, 1, "orc").Money(100).At(0, 8))
		g.Order(9, "move n n").Order(2, order).Turn()
		Want(t, order, len(g.Report(Red).Battles), 1)
		Want(t, order, len(g.Report(Red).Battles[0].Attackers.Units) == 2, want)
	}
	joins(true, walker(2).At(0, 2), "idle", plains())
	joins(false, walker(2).At(0, 2).Items(Counts{"stone": 1}), "idle", plains())
	joins(true, walker(2), "move s", plains())
	joins(false, walker(2), "move p s", plains())
}
