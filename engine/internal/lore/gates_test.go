package lore_test

import (
	"slices"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// threeGates has them 0, 3 and 4 steps to the south.
var threeGates = Strip(5, Plain.Gate(5), Plain, Plain, Plain.Gate(9), Plain.Gate(2))

func TestANewWorldHasGatesOnLand(t *testing.T) {
	w := Frontier.Generated(t, 1, 4).World
	land, numbers := 0, map[int]bool{}
	for _, r := range w.Regions {
		if !r.Terrain.Water {
			land++
		}
		if r.Gate == 0 {
			continue
		}
		beside := slices.ContainsFunc(r.Neighbours[:], func(n *world.Region) bool { return n != nil && n.Gate != 0 })
		if r.Terrain.Water || beside || numbers[r.Gate] {
			t.Errorf("gate %d in %s is at sea, beside another or not the only one of its number", r.Gate, r)
		}
		numbers[r.Gate] = true
	}
	Want(t, "gates", len(numbers), land/25)
}

func TestFindingGates(t *testing.T) {
	g := Thrifty.Game(t, threeGates, mage("gate_lore", 1), Blue.Leader(2, nil))
	Want(t, "noticed", g.Seen(Red, 0, 0).Gate, 5)
	Want(t, "without the skill", g.Seen(Blue, 0, 0).Gate, 0)
	g.Order(1, "cast gate_lore detect").Turn().Want(Faction(Red).Gates(5, 9))
	Want(t, "detected", g.Seen(Red, 0, 6).Gate, 9)
	g.Order(1, "cast gate detect").Turn().Want(Faction(Red).Gates(5, 9), Red.Hears("0 new gates"))

	Thrifty.Run(t,
		Case("in passing", threeGates, mage("gate_lore", 1).At(0, 8)).Order(1, "move n n").Turn().Want(Faction(Red).Gates(2, 9)),
		Case("the nearest, one a level", threeGates, mage("gate_lore", 2).At(0, 4)).Order(1, "cast gate detect").Turn().Want(Faction(Red).Gates(5, 9)),
	)
}

func TestJumps(t *testing.T) {
	scene := Scene{threeGates, mage("gate_lore", 2), Faction(Red).Gates(9)}
	men := func(side Side, id, n int) UnitSpec { return side.Folk(id, n, "human") }
	const jump = "cast gate_lore gate 9"
	Thrifty.Run(t,
		Case("after the month's work", scene).Order(1, jump, "study comb").Turn().Want(Unit(1).At(0, 6).Money(990), Red.Told(report.Teleported)),
		Case("after a walk", scene, Unit(1).At(0, 2)).Order(1, jump, "move n").Turn().Want(Unit(1).At(0, 6)),
		Case("it ends a journey", scene, Unit(1).At(0, 4)).Order(1, jump, "move n n s").Turn().Want(Unit(1).At(0, 6).Ongoing("")),
		Case("guard and hull are left", scene, men(Red, 2, 5).Trained("combat", 1).Guard().Unfinished(Counts{"cog": 5})).Order(1, jump+" units 2").Turn().
			Want(Unit(2).At(0, 6).NotOnGuard().Unfinished(nil), Red.Told(report.Abandoned)),
		Case("a full load", scene, men(Red, 2, 49)).Order(1, jump+" units 2 2").Turn().Want(Unit(2).At(0, 6)),
		Case("too heavy", scene, men(Red, 2, 50).Under(1)).Order(1, jump).Refused(report.Overloaded, "weigh 510"),
		Case("a stack goes whole", scene, men(Red, 2, 1), men(Red, 3, 1).Under(2)).Order(1, jump+" units 3 2").Turn().Want(Unit(3).At(0, 6).Under(2)),
		Case("a follower goes alone", scene, men(Red, 2, 1), men(Red, 3, 1).Under(2), men(Red, 4, 1).Under(2)).Order(1, jump+" units 3").Turn().
			Want(Unit(3).At(0, 6).Under(0), Unit(4).At(0, 0).Under(2)),
		Case("a friend is not taken", scene, men(Blue, 2, 1), men(Blue, 3, 1).Under(1), Faction(Blue).Friendly(Red)).Order(1, jump+" units 2").
			Turn(report.NotAccepted).Want(Unit(1).At(0, 6), Unit(2).At(0, 0), Unit(3).At(0, 0), Faction(Blue).Gates()),
		Case("an ally is", scene, men(Blue, 2, 1), Faction(Blue).Allies(Red)).Order(1, jump+" units 2").Turn().Want(Unit(2).At(0, 6), Faction(Blue).Gates(9)),
		Case("once a month", scene, Red.Leader(2, Counts{"gate_lore": 30})).Order(1, jump+" units 2").Order(2, "cast gate random").
			Turn(report.NoMoves).Want(Unit(2).At(0, 6)),
		Case("a gate not found", scene).Order(1, "cast gate gate 2").Refused(report.NoGate, "You have found no gate 2."),
		Case("reads as one that is not there", scene).Order(1, "cast gate gate 3").Refused(report.NoGate, "You have found no gate 3."),
		Case("from no gate", scene, Unit(1).At(0, 2)).Order(1, jump).Refused(report.NoGate, "begins at a gate"),
		Case("to the same gate", scene).Order(1, "cast gate gate 5").Refused(report.BadTarget, "already"),
		Case("the only gate", Plain.Gate(1), mage("gate_lore", 1)).Order(1, "cast gate random").Refused(report.NoGate, "leads nowhere"),
	)
}

func TestALeapLandsAtAnyOtherGate(t *testing.T) {
	const mages = 200
	scene := Scene{threeGates}
	for id := 1; id <= mages; id++ {
		scene = append(scene, Red.Leader(id, Counts{"gate_lore": 30}))
	}
	g := Thrifty.Game(t, scene)
	landed := map[hex.Coord]int{}
	for id := 1; id <= mages; id++ {
		g.Order(id, "cast gate_lore random")
	}
	g.Turn().Want(Faction(Red).Gates(2, 5, 9))
	for id := 1; id <= mages; id++ {
		landed[g.Place(id)]++
	}
	Want(t, "stayed", landed[hex.Coord{}], 0)
	WantRate(t, "at gate 9", landed[hex.Coord{Y: 6}], mages, 0.5)
}

func TestAPreviewKnowsOnlyFoundGates(t *testing.T) {
	g := Thrifty.Game(t, threeGates, mage("gate_lore", 2), Blue.Folk(2, 1, "orc"))
	g.Order(1, "cast gate detect").Turn()
	jumps := func(order string) (places []hex.Coord) {
		forecast := g.Preview(Red, "unit 1", order)
		Want(t, order, forecast.Report.Errors, nil)
		for _, e := range forecast.Report.Events {
			if e.Kind == report.Teleported {
				places = append(places, *e.Place)
			}
		}
		return places
	}
	Want(t, "a leap", jumps("cast gate random"), nil)
	Want(t, "a jump", jumps("cast gate gate 9 units 2"), []hex.Coord{{Y: 6}})
	Want(t, "doubts of consent", len(g.Preview(Red, "unit 1", "cast gate gate 9 units 2").Doubts), 1)
}
