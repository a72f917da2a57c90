package stacks_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

func orc(side Side, id int) UnitSpec { return side.Folk(id, 1, "orc") }

var (
	fort     = Building(7).Type("fort")
	longship = Ship(7).Hulls(Counts{"longship": 1})
)

func TestOwnersUnderWorks(t *testing.T) {
	held := Given(fort, orc(Red, 1).In(7), orc(Blue, 2).In(7), orc(Blue, 3).In(7).Under(2), orc(Blue, 4))
	Thrifty.Run(t,
		held.Order(1, "promote 2").Order(2, "evict 1").Turn().Want(Unit(1).In(0), Unit(3).In(7).Under(2)),
		held.Order(1, "evict 2 3").Turn().Want(Unit(2).In(0), Unit(3).In(0).Under(2), Blue.Told(report.Evicted)),
		held.Order(1, "evict 3 4").Turn(report.BadTarget).Want(Unit(2).In(7), Unit(3).In(0).Under(0)),
		held.Order(2, "evict 1").Refused(report.NotOwner, "is owned by"),
		held.Order(1, "name object Keep", `describe structure "Old."`).Turn().Want(Building(7).Name("Keep").Description("Old.")),
		Given(Ocean, longship, orc(Red, 1).Aboard(7), orc(Blue, 2).Aboard(7)).Order(1, "evict 2").Refused(report.AtSea, "at sea"),
	)
}

func TestDestroyUndoesWork(t *testing.T) {
	Thrifty.Run(t,
		Given(fort, Red.Orcs(1, 5, "building", 2).In(7)).Order(1, "destroy", "demolish").Turn().Want(fort.WorkLeft(10)),
		Given(fort.WorkLeft(39), orc(Red, 1).In(7)).Order(1, "demolish").Turn().Want(Building(7).Gone()),
		Case("at most 200", Building(7).Type("castle"), Red.Folk(1, 999, "orc").In(7)).Order(1, "destroy").Turn().Want(Building(7).WorkLeft(200)),
		Case("or 34%", Building(7).Type("citadel"), Red.Folk(1, 999, "orc").In(7)).Order(1, "destroy").Turn().Want(Building(7).WorkLeft(272)),
		Given(longship, orc(Red, 1).Aboard(7)).Order(1, "sink").Turn().Want(Ship(7).Gone()),
		Given(Ocean, longship, orc(Red, 1).Aboard(7)).Order(1, "destroy").Refused(report.AtSea, "at sea"),
	)
}

func TestLairsAreClosedToPlayers(t *testing.T) {
	den := Building(7).Type("den")
	for _, setting := range []Setting{Classic, Thrifty} {
		setting.With("[structure.den]\nlair = {}").Run(t,
			Given(den, Red.Company(1)).Order(1, "enter 7").Refused(report.BadTarget, "lair"),
			Given(den, Red.Company(1).In(7)).Order(1, "destroy").Refused(report.BadTarget, "lair"),
		)
	}
}

func TestLeavingAFleetAtSea(t *testing.T) {
	swimmer := Red.Folk(1, 1, "lizardman").Aboard(7)
	Thrifty.Run(t,
		Case("a swimmer", Ocean, longship, swimmer).Order(1, "leave").Turn().Want(Unit(1).Aboard(0)),
		Case("with too much", Ocean, longship, swimmer.Items(Counts{"stone": 1})).Order(1, "leave").Refused(report.AtSea, "swim"),
		Case("with NOCROSS", Ocean, longship, swimmer.Flags(world.Flags{NoCross: true})).Order(1, "leave").Refused(report.AtSea, "NOCROSS"),
		Case("with a follower", Ocean, longship, swimmer, orc(Red, 2).Aboard(7).Under(1)).Order(1, "leave").Refused(report.AtSea, "follower"),
	)
}

func TestJoiningFleets(t *testing.T) {
	five := func(id int) UnitSpec { return Red.Folk(id, 5, "orc") }
	two := Scene{longship, Ship(8).Hulls(Counts{"longship": 1, "cog": 2}), orc(Red, 1).Aboard(7), orc(Red, 2).Aboard(8)}
	Thrifty.Run(t,
		Case("while there is room", longship, five(1).Aboard(7), five(2), five(3), five(4)).
			Order(2, "join 1 nooverload").Order(3, "join 1").Order(4, "join 1 nooverload").Turn().
			Want(Unit(2).Aboard(7), Unit(3).Aboard(7), Unit(4).Aboard(0), Red.Hears("would overload")),
		Case("with what it was given", longship, five(1).Aboard(7), five(2), orc(Red, 3).Items(Counts{"stone": 2})).
			Order(3, "give 2 2 stone").Order(2, "join 1 nooverload").Turn().Want(Unit(2).Aboard(0)),
		Case("both outside", orc(Red, 1), orc(Red, 2)).Order(1, "join 2").Turn().Want(Red.NotTold(report.Entered)),
		Given(two, orc(Red, 3).Aboard(8).Under(2)).Order(2, "join 1 merge").Turn().
			Want(Ship(8).Gone(), Ship(7).Hulls(Counts{"longship": 2, "cog": 2}), Unit(3).Aboard(7).Under(2)),
		Given(two, orc(Red, 3).Aboard(8)).Order(3, "join 1 merge").Refused(report.NotOwner, "is owned by"),
		Given(two, orc(Blue, 3).Aboard(8)).Order(2, "join 1 merge").Refused(report.NotAdmitted, "all who are aboard"),
		Given(two, orc(Red, 3)).Order(2, "join 3 merge").Refused(report.BadTarget, "in no fleet"),
	)
}
