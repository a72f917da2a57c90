package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// Thrifty is frontier with no upkeep for the races that these tests use.
func men(side Side, id int) UnitSpec { return side.Folk(id, 1, "human") }

var blueIsFriendly = Scene{Faction(Blue).Friendly(Red), men(Blue, 2)}

func TestGivingFromMeans(t *testing.T) {
	giver := men(Red, 1).Money(10).Items(Counts{"sword": 2, "axe": 1, "mithril": 1})
	store := men(Red, 3).Sharing().Money(100).Items(Counts{"sword": 5})
	Thrifty.Run(t,
		Given(giver, store, blueIsFriendly).Order(1, "give 2 4 swords", "pay 2 30").Turn().
			Want(Unit(2).Money(30).Items(Counts{"sword": 4}), Unit(3).Money(80).Items(Counts{"sword": 3}), Blue.Hears("Receives 4 swords")),
		Given(giver, store, blueIsFriendly).Order(1, "give 2 9 swords").Turn(report.NoMaterial).Want(Unit(2).Items(Counts{"sword": 7})),
		Given(giver, store, blueIsFriendly).Order(1, "give 2 all swords except 1", "give 2 all wood", "give 2 all silv except 50", "give 2 all food").Turn().
			Want(Unit(2).Money(0).Items(Counts{"sword": 1})),
		Given(giver, store, men(Red, 4)).Order(4, "take from 1 3 swords").Turn().Want(Unit(4).Items(Counts{"sword": 3}), Unit(3).Items(Counts{"sword": 4})),
		Given(giver, blueIsFriendly).Order(1, "give 2 1 wood").Refused(report.NothingToGive, "no wood"),
		Given(giver, men(Blue, 2)).Order(1, "give 2 1 sword").Refused(report.NotAccepted, "DECLARE yours FRIENDLY"),
		Given(giver, men(Guards, 2)).Order(1, "give 2 1 silv").Refused(report.BadTarget, "no player's"),
		Given(giver, Plain.Peasants(100).Money(50)).Order(1, "pay peasants 10").Turn().Want(Unit(1).Money(0), Hex(0, 0).Money(50)),

		Given(giver, men(Red, 2)).Order(1, "give 2 all tool").Turn().Want(Unit(2).Items(Counts{"axe": 1})),
		Given(giver.Items(Counts{"fish": 2}), men(Red, 2)).Order(1, "give 2 all foods").Turn().Want(Unit(2).Items(Counts{"fish": 2})),
		Given(giver, men(Red, 2)).Order(1, "give 2 all normal").Turn().Want(Unit(1).Money(0).Items(Counts{"mithril": 1})),
		Given(giver.Creatures(Counts{"lich": 1}).Unfinished(Counts{"cog": 5}), men(Red, 2)).Order(1, "give 2 all items").Turn().
			Want(Unit(1).Gone(), Unit(2).People(2).Money(10).Unfinished(Counts{"cog": 5}), Red.Hears("Gives 1 lich")),
		Case("a friend takes all but people", giver, blueIsFriendly).Order(1, "give 2 all items").Turn(report.BadTarget).
			Want(Unit(1).People(1).Money(0).Items(nil), Unit(2).Money(10)),
		Case("a stranger takes only silver", giver, men(Blue, 2)).Order(1, "give 2 all items").Turn(report.NotAccepted).Want(Unit(2).Money(10).Items(nil)),

		Given(giver.Creatures(Counts{"wolf": 3}), men(Red, 2)).Order(1, "give 2 1 wolf").Turn(report.BadTarget).Want(Unit(2).Creatures(nil)),
		Given(giver.Creatures(Counts{"wolf": 3})).Order(1, "give 0 all monsters").Turn().Want(Unit(1).Creatures(nil), Red.Hears("Dismisses 3 wolves")),
	)
}

func TestAHiddenFriendTakesGiftsAndStaysHidden(t *testing.T) {
	giver, hidden := men(Red, 1).Money(10).Items(Counts{"sword": 2}), men(Blue, 2).Name("Lurker").Trained("stealth", 2)
	g := Thrifty.Game(t, giver, hidden, Faction(Blue).Friendly(Red)).Order(1, "give 2 1 sword").Turn()
	g.Want(Unit(2).Items(Counts{"sword": 1}), Red.Hears("Gives 1 sword to someone unseen."))

	for _, order := range []string{"give 2 5 silv", "give 2 all items", "give 2 1 humn", "give 2 unit", "exchange 2 1 sword 5 silv", "transport 2 1 sword"} {
		told := func(scene ...Entry) string {
			return Thrifty.Game(t, giver, men(Blue, 9).At(0, 20), Scene(scene)).PreviewAndPlay(Red, "unit 1", order)
		}
		Want(t, order, told(hidden), told())
	}
}

func TestGivingPeopleOfRaces(t *testing.T) {
	band := Red.Folk(1, 1, "orc").Races(Counts{"orc": 3, "human": 1})
	mage := Red.Folk(2, 1, "leader").Trained("force", 1)
	Thrifty.Run(t,
		Given(band, men(Red, 2)).Order(1, "give 2 5 orcs").Turn(report.NoMaterial).Want(Unit(1).Races(Counts{"human": 1}), Unit(2).People(4)),
		Given(band, Plain.Peasants(100)).Order(1, "give 0 all orc except 1").Turn().Want(Unit(1).People(2), Hex(0, 0).Peasants(100)),
		Case("in the order written", Red.Folk(1, 1, "leader"), Red.Folk(2, 1, "orc"), men(Red, 3)).
			Order(2, "give 3 all men", "take from 1 1 leader").Turn().Want(Unit(2).Races(Counts{"leader": 1}), Unit(3).People(2)),
		Given(band, Red.Folk(2, 1, "leader")).Order(1, "transfer 2 1").Refused(report.CannotMix, "don't mix"),
		Given(Red.Folk(1, 2, "leader"), mage).Order(1, "give 2 1 lead").Refused(report.CannotMix, "neither gain nor give"),
		Given(Red.Folk(1, 2, "leader"), mage).Order(1, "take from 2 1 lead").Refused(report.CannotMix, "neither gain nor give"),
		Given(band, men(Blue, 2)).Order(1, "give 2 1 orc").Refused(report.BadTarget, "GIVE that UNIT"),
	)
}

func TestAGivenUnitMustFitThePoints(t *testing.T) {
	mage := func(side Side, id int) UnitSpec { return side.Folk(id, 1, "leader").Trained("force", 1) }
	scene := Scene{mage(Red, 1), men(Red, 9), blueIsFriendly, mage(Blue, 3)}
	Thrifty.Run(t,
		Given(scene).Order(1, "give 2 unit").Turn().Want(Unit(1).Of(Blue)),
		Given(scene, mage(Blue, 4)).Order(1, "give 2 unit").Refused(report.PointsLimit, "no further mage"),
	)
}

func TestGivingShips(t *testing.T) {
	fleet := Scene{Ship(7).Hulls(Counts{"longship": 2, "cog": 1}), men(Red, 1).Aboard(7)}
	second := Scene{Ship(8).Hulls(Counts{"raft": 1}), men(Red, 2).Aboard(8)}
	builder := men(Red, 1).Unfinished(Counts{"cog": 5})
	Thrifty.Run(t,
		Given(fleet, second).Order(1, "give 2 1 longship").Turn().
			Want(Ship(7).Hulls(Counts{"longship": 1, "cog": 1}), Ship(8).Hulls(Counts{"longship": 1, "raft": 1})),
		Given(fleet, second).Order(2, "take from 1 all ships").Turn().
			Want(Ship(7).Gone(), Unit(1).Aboard(0), Ship(8).Hulls(Counts{"longship": 2, "raft": 1, "cog": 1})),
		Given(fleet).Order(1, "give 0 3 longships").Turn(report.NoMaterial).Want(Ship(7).Hulls(Counts{"cog": 1})),
		Given(Terrain("ocean"), fleet, second).Order(2, "give 1 1 raft").Refused(report.AtSea, "last hull"),
		Given(fleet, men(Red, 2).Aboard(7)).Order(2, "give 1 1 cog").Refused(report.NotOwner, "owner of a fleet"),
		Given(builder, blueIsFriendly).Order(1, "give 2 1 unfinished cog").Turn().
			Want(Unit(1).Unfinished(nil), Unit(2).Unfinished(Counts{"cog": 5}), Blue.Hears("1 unfinished Cog")),
		Given(builder, men(Red, 2).Unfinished(Counts{"cog": 9})).Order(1, "give 2 1 unfinished cog").Refused(report.BadTarget, "only one"),
	)

	g := Thrifty.Game(t, fleet, men(Red, 2).Aboard(7), men(Red, 3).Aboard(7).Under(2)).Order(1, "give 2 1 cog").Turn()
	made := g.Unit(2).Ship
	g.Want(Ship(7).Hulls(Counts{"longship": 2}), Ship(made).Hulls(Counts{"cog": 1}), Unit(3).Aboard(made).Under(2))
}

func TestExchange(t *testing.T) {
	pair := Scene{men(Red, 1).Items(Counts{"sword": 5}), men(Blue, 2).Money(100), men(Blue, 3).Sharing().Money(100)}
	untouched := Checks{Unit(1).Items(Counts{"sword": 5}), Unit(2).Money(100)}
	const offer, answer = "exchange 2 2 swords 150 silver", "exchange 1 150 silv 2 swor"
	Thrifty.Run(t,
		Given(pair).Order(1, offer).Order(2, answer).Turn().
			Want(Unit(1).Money(150).Items(Counts{"sword": 3}), Unit(2).Money(0).Items(Counts{"sword": 2}), Unit(3).Money(50)),
		Case("an answer serves once", pair).Order(1, offer, offer).Order(2, answer).Turn(report.NoMatch).Want(Unit(1).Money(150)),
		Case("the means run out", pair).Order(1, offer, offer).Order(2, answer, answer).Turn(report.DealFailed, report.NoMaterial).Want(Unit(1).Money(150)),
		Given(pair).Order(1, offer).Order(2, "exchange 1 140 silv 2 swor").Turn(report.NoMatch, report.NoMatch).Want(untouched),
		Given(pair).Order(1, "exchange 1 1 sword 1 sword").Refused(report.BadTarget, "itself"),
		Given(pair).Order(1, "exchange 2 1 human 1 silv").Refused(report.BadArgument, "only for goods"),
	)

	forecast := Thrifty.Game(t, pair).Preview(Red, "unit 1", offer)
	Want(t, "errors foreseen", len(forecast.Report.Errors), 0)
	WantText(t, forecast.Doubts[0].Text, "must order exchange 1 150 silv 2 sword")
	Want(t, "silver foreseen", forecast.Report.Regions[0].Units[0].Money, 150)
}
