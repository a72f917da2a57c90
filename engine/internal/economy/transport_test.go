package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// quartermaster is a post some hexes south of (0,0), with 10 iron and $1000.
func quartermaster(side Side, id, south, level int) Scene {
	return Scene{
		Building(id).Type("caravanserai").At(0, 2*south),
		side.Folk(id, 1, "leader").At(0, 2*south).In(id).Trained("quartermaster", level).Money(1000).Items(Counts{"iron": 10}),
	}
}

func TestTransport(t *testing.T) {
	depot := quartermaster(Red, 1, 0, 1)
	miner := func(south int) UnitSpec {
		return men(Red, 5).At(0, 2*south).Money(9).Items(Counts{"iron": 4, "horse": 1})
	}
	iron := func(id, n int) Check { return Unit(id).Items(Counts{"iron": n}) }
	Thrifty.Run(t,
		Given(depot, miner(2)).Order(5, "transport 1 9 iron", "transport 1 all silv").Turn(report.NoMaterial).Want(iron(1, 14), Unit(1).Money(1009)),
		Given(depot, miner(3)).Order(5, "transport 1 1 iron").Refused(report.OutOfRange, "3 hexes away"),
		Given(depot, miner(3)).Order(1, "distribute 5 1 iron").Refused(report.OutOfRange, "only 2"),
		Given(depot, miner(1)).Order(5, "transport 1 1 horse").Refused(report.BadTarget, "No horses"),
		Given(depot, miner(1)).Order(5, "transport 1 1 human").Refused(report.BadArgument, "only for goods"),
		Given(depot, Building(1).WorkLeft(1), miner(1)).Order(5, "transport 1 1 iron").Refused(report.WrongUnit, "finished Caravanserai"),
		Given(quartermaster(Red, 1, 0, 0), miner(1)).Order(5, "transport 1 1 iron").Refused(report.WrongUnit, "level of quartermaster"),

		Case("near posts send free", depot, quartermaster(Red, 2, 2, 1)).Order(1, "transport 2 4 iron", "transport 2 4 iron").Turn().
			Want(iron(2, 18), Unit(1).Money(1000).Skills(Counts{"quartermaster": 35}), Unit(2).Skills(Counts{"quartermaster": 30})),
		Given(depot, quartermaster(Red, 2, 4, 5)).Order(1, "transport 2 1 iron").Refused(report.OutOfRange, "only 3"),
		Case("skill sends further for less", depot, quartermaster(Red, 2, 5, 5)).Order(2, "transport 1 all iron").Turn().Want(iron(1, 20), Unit(2).Money(750)),
		Given(depot, Unit(1).Money(749), quartermaster(Red, 2, 3, 1)).Order(1, "transport 2 10 iron").Refused(report.CannotPay, "costs $750"),
		Case("goods pass only once between posts", depot, quartermaster(Red, 2, 2, 1), quartermaster(Red, 3, 4, 1), Faction(Red).Points(2, 1)).
			Order(1, "transport 2 7 iron").Order(2, "transport 3 all iron").Turn().Want(iron(2, 7), iron(3, 20)),

		Case("a friend need not be seen", miner(0), quartermaster(Blue, 2, 2, 1), Faction(Blue).Friendly(Red)).Order(5, "transport 2 1 iron").Turn().
			Want(iron(2, 11), Red.Hears("Sends 1 iron to someone unseen."), Blue.Hears("Receives 1 iron from someone unseen.")),
		Given(miner(0), quartermaster(Blue, 2, 0, 1)).Order(5, "transport 2 1 iron").Refused(report.NotAccepted, "FRIENDLY"),
		Case("a stranger out of sight", miner(0), quartermaster(Blue, 2, 2, 1)).Order(5, "transport 2 1 iron").Refused(report.NoSuchUnit, "You see no unit 2"),
		Case("a friend out of range", miner(0), quartermaster(Blue, 2, 3, 1), Faction(Blue).Friendly(Red)).
			Order(5, "transport 2 1 iron").Refused(report.NoSuchUnit, "You see no unit 2"),
	)

	forecast := Thrifty.Game(t, miner(0), quartermaster(Blue, 2, 0, 1)).Preview(Red, "unit 5", "transport 2 1 iron", "transport 77 1 iron")
	Want(t, "errors and doubts foreseen", []int{len(forecast.Report.Errors), len(forecast.Doubts)}, []int{0, 1})
}
