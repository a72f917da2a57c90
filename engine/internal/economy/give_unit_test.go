package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

var friends = Scene{Faction(Blue).Friendly(Red), Red.Company(9), Blue.Company(2)}

func TestAUnitIsGivenWithItsGoodsAndWithoutItsOrders(t *testing.T) {
	g := Classic.Game(t, friends, Plain, Plain.At(0, 2), Red.Company(1).Items(Counts{"sword": 2}).Guard().Default("study mining"))
	g.Order(1, "give 2 unit", "give 9 1 sword", "@;secret", "move s", "turn", "work", "endturn").Turn()
	g.Want(Unit(1).Of(Blue).At(0, 0).Items(Counts{"sword": 1}).Skills(nil).Standing().Default(""), Red.Told(report.GaveUnit), Blue.Told(report.GotUnit))
	Want(t, "on guard", g.Unit(1).Guard, false)
	Want(t, "the faction told to the giver", g.Events(Red, report.GaveUnit)[0].Faction, 0)
}

func TestGiveUnit(t *testing.T) {
	gift, mages := Red.Company(1), Blue.Company(3).Trained("magic", 1)
	Classic.Run(t,
		Given(gift, Blue.Company(2)).Order(1, "give 2 unit").Refused(report.NotAccepted, "ACCEPT"),
		Given(gift, Red.Company(9), Blue.Company(2)).Order(1, "give 2 unit").Send(Blue, "accept 1").Turn().Want(Unit(1).Of(Blue)),
		Given(gift, friends).Order(1, "give 9 unit").Refused(report.BadTarget, "your own"),
		Given(gift, friends, Blue.Company(3).Trained("stealth", 3)).Order(1, "give 3 unit").Refused(report.NoSuchUnit, "no unit 3"),
		Given(gift, friends).Order(1, "give 0 all men", "give 2 unit").Turn(report.NothingToGive).Want(Unit(1).Gone()),
		Case("a swap", gift, friends, Faction(Red).Friendly(Blue)).Order(1, "give 2 unit").Order(2, "give 1 unit").Turn().
			Want(Unit(1).Of(Blue), Unit(2).Of(Red)),
		Case("only once", gift, friends, Green.Company(3), Faction(Green).Friendly(Red, Blue)).Order(1, "give 2 unit", "give 3 unit").Turn().
			Want(Unit(1).Of(Blue)),
		Case("with its building", Building(7), gift.In(7), friends).Order(1, "give 2 unit").Turn().Want(Unit(1).Of(Blue).In(7)),
		Case("not into a third party's", Building(7), Green.Company(3).In(7), gift.In(7), friends).
			Order(1, "give 2 unit").Refused(report.WrongPlace, "LEAVE first"),
		Case("no fourth magician", gift.Trained("magic", 1), friends, mages.People(3).Trained("magic", 1)).
			Order(1, "give 2 unit").Refused(report.MagicianLimit, "only 3"),
		Case("a given magician counts for its new faction", gift.People(3).Trained("magic", 1), friends).
			Order(1, "give 2 unit").Order(2, "study magic").Turn(report.MagicianLimit).Want(Unit(1).Of(Blue), Unit(2).Skills(nil)),
		Case("and not for its old", gift.People(3).Trained("magic", 1), friends).
			Order(1, "give 2 unit").Order(9, "study magic").Turn().Want(Unit(9).Skills(Counts{"magic": 30})),
	)
}

func TestGiveUnitInARealm(t *testing.T) {
	warrior := Red.Unit(1, "warrior")
	Empires.Run(t,
		Case("a leader leaves its stack", warrior, Red.Unit(3, "warrior").Under(1), Red.Unit(4, "worker").Under(1), friends).
			Order(1, "give 2 unit").Turn().Want(Unit(1).Of(Blue), Unit(3).Of(Red).Under(0), Unit(4).Of(Red).Under(3)),
		Case("a whole stack", warrior, Red.Unit(3, "warrior").Under(1), friends).
			Order(1, "all give 2 unit").Turn().Want(Unit(1).Of(Blue), Unit(3).Of(Blue)),
		Case("not to an enemy", warrior, friends, Faction(Red).Hostile(Blue)).Order(1, "give 2 unit").Refused(report.BadTarget, "PEACE"),
		Case("not in a third's land", warrior, friends, Plain.At(0, 2), Green.City(1).At(0, 2), Faction(Green).Friendly(Red).Friendly(Blue)).
			Order(1, "give 2 unit").Refused(report.WrongPlace, "third faction"),
		Case("not after a shot", Red.Unit(1, "archer"), friends, Barbarians.Unit(3, "worker").At(0, 2)).
			Order(1, "shoot 3", "give 2 unit").Turn(report.NoMoves).Want(Unit(1).Of(Red)),
		Case("not once dismissed", warrior, friends).Order(1, "give 2 unit", "disband").Turn().Want(Unit(1).Gone()),
	)
}

func TestThePreviewOfAGivenUnitAsksForConsent(t *testing.T) {
	forecast := Classic.Game(t, Red.Company(1), friends).Turn().Preview(Red, "unit 1", "give 2 unit")
	Want(t, "doubts", len(forecast.Doubts), 1)
	Want(t, "errors", len(forecast.Report.Errors), 0)
}
