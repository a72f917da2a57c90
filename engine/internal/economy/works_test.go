package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func masons(side Side, id, people int) UnitSpec {
	return side.Orcs(id, people, "building", 1).Items(Counts{"stone": 50})
}

func tower(workLeft int) StructureSpec { return Building(7).Type("tower").WorkLeft(workLeft) }

func TestBuildingByType(t *testing.T) {
	Thrifty.Run(t,
		Given(tower(6), masons(Red, 1, 4).In(7)).Order(1, "build tower").Turn().Want(tower(2), Unit(1).In(7)),
		Given(tower(0), masons(Red, 1, 4).In(7)).Order(1, "build").Refused(report.Finished, "already finished"),
		Given(masons(Red, 1, 4)).Order(1, "build").Refused(report.NoSuchStructure, "BUILD and a type"),
		Given(masons(Red, 1, 4)).Order(1, "build road se").Refused(report.NoSkill, "level 2 in building"),
		Given(Red.Orcs(1, 4, "mining", 3)).Order(1, "build mine").Refused(report.NoMaterial, "no stone or wood"),
		Given(masons(Red, 1, 4)).Order(1, "build cavern").Refused(report.NotProducible, "No skill builds"),
		Given(Ocean, Ship(7).Type("raft"), masons(Red, 1, 4).Aboard(7)).Order(1, "build tower").Refused(report.AtSea, "on land"),
		Case("nobody founds a second as the first is finished", tower(3), masons(Red, 1, 4).In(7), masons(Red, 2, 4).In(7)).
			Order(1, "build tower").Order(2, "build tower").Turn(report.Finished).Want(Unit(2).In(7).Items(Counts{"stone": 50})),
		Case("a foreign helper", tower(9), masons(Blue, 2, 1).In(7), masons(Red, 1, 4), Faction(Blue).Friendly(Red)).
			Order(1, "build help 2").Order(2, "build").Turn().Want(tower(4), Unit(1).In(7)),
		Case("a helper works in its place in the order", tower(6), masons(Red, 2, 4).In(7), masons(Red, 1, 4).In(7)).
			Order(2, "build help 1").Order(1, "build").Turn().Want(Unit(2).Items(Counts{"stone": 46}), Unit(1).Items(Counts{"stone": 48})),
		Case("but waits for a founder", masons(Red, 2, 8), masons(Red, 1, 4)).
			Order(2, "build help 1").Order(1, "build tower").Turn().Want(Unit(2).Items(Counts{"stone": 44}), Unit(1).Items(Counts{"stone": 46})),
		Case("nothing to help with", masons(Red, 1, 4), Red.Orcs(2, 4, "building", 1)).
			Order(1, "build help 2").Order(2, "build tower").Turn(report.NotABuilder, report.NoMaterial),
	)
	g := Thrifty.Game(t, tower(0), masons(Red, 1, 4).In(7)).Order(1, "build tower").Turn()
	Want(t, "buildings after one in a finished tower builds a tower", len(g.File.Buildings), 2)
}

func TestCompleteEndsWithTheBuilding(t *testing.T) {
	g := Thrifty.Game(t, masons(Red, 1, 3), masons(Red, 2, 1))
	g.Order(1, "build tower complete").Order(2, "build help 1 complete").Turn().Turn().Turn().
		Want(Unit(1).Ongoing("").Items(Counts{"stone": 42}), Unit(2).Ongoing("").Items(Counts{"stone": 48})).Turn()
	Want(t, "buildings", len(g.File.Buildings), 1)
	Want(t, "work left", g.File.Buildings[0].WorkLeft, 0)
}

func TestAMineCountsFromTheMonthAfterItIsFinished(t *testing.T) {
	builders := Red.Orcs(1, 1, "mining", 3).In(7).Items(Counts{"wood": 1})
	Thrifty.Run(t, Given(Mountain.Products(Counts{"iron": 20}), Building(7).Type("mine").WorkLeft(1), builders, Red.Orcs(2, 30, "mining", 1)).
		Order(1, "build").Order(2, "@produce iron").Turn().Want(Unit(2).Items(Counts{"iron": 20})).Turn().Want(Unit(2).Items(Counts{"iron": 45})))
}

func TestBuildingHulls(t *testing.T) {
	coast := Scene{Plain, Ocean.At(0, 2), Plain.At(0, -2)}
	wrights := Red.Orcs(1, 1, "shipbuilding", 5).Items(Counts{"wood": 50, "floater_hide": 3})
	raft := Ship(7).Hulls(Counts{"raft": 1})
	Thrifty.Run(t,
		Given(wrights).Order(1, "build cog").Refused(report.WrongPlace, "coast"),
		Given(wrights).Order(1, "build cloudship").Refused(report.NotProducible, "No skill builds"),
		Given(coast, wrights).Order(1, "build galley").Refused(report.NoMaterial, "no ironwood"),
		Case("a flying one, inland, of two materials", wrights).Order(1, "build airship").Turn().
			Want(Unit(1).Unfinished(Counts{"airship": 57}).Items(Counts{"wood": 47})),
		Given(coast, raft, wrights.Aboard(7)).Order(1, "build longship complete").Turn().Turn().Turn().
			Want(Ship(7).Hulls(Counts{"raft": 1, "longship": 1}), Unit(1).Unfinished(nil).Ongoing("")),
		Case("a helper finishes it", coast, raft, wrights.Aboard(7), Red.Orcs(2, 9, "shipbuilding", 1).Items(Counts{"wood": 9})).
			Order(1, "build raft").Order(2, "build help 1").Turn().Want(Ship(7).Hulls(Counts{"raft": 2}), Unit(2).Items(Counts{"wood": 4}).Aboard(0)),
		Case("left behind", coast, Red.Folk(1, 1, "orc").Unfinished(Counts{"cog": 3})).Order(1, "move n").Turn().
			Want(Unit(1).At(0, -2).Unfinished(nil), Red.Told(report.Abandoned)),
	)
	g := Thrifty.Game(t, coast, raft, wrights.Aboard(7).Unfinished(Counts{"balloon": 2})).Order(1, "build").Turn()
	launched := g.Events(Red, report.Launched)[0].Ship
	g.Want(raft, Ship(launched).Hulls(Counts{"balloon": 1}), Unit(1).Aboard(launched))
}

func TestNobodyEnlargesALair(t *testing.T) {
	Classic.With("[structure.den]\nlair = {}").Run(t,
		Given(Building(7).Type("den"), mason(Red, 1)).Order(1, "build building 7").Turn(report.BadTarget).Want(Building(7).Size(0)))
}
