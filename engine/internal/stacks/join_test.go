package stacks_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestJoinGoesWhereAnotherUnitEndsUp(t *testing.T) {
	Classic.Run(t,
		Given(Building(7), Red.Company(1), Red.Company(2)).Order(1, "join 2").Order(2, "enter 7").Turn().Want(Unit(1).In(7)),
		Given(Longboat(7), Red.Company(2).Aboard(7), Red.Company(1)).Order(1, "join 2").Turn().Want(Unit(1).Aboard(7)),
		Given(Building(7), Red.Company(1).In(7), Red.Company(2)).Order(1, "join 2").Turn().Want(Unit(1).In(0)),
		Given(Building(7), Blue.Company(2).In(7), Red.Company(1)).Order(1, "join 2").Refused(report.NotAdmitted, "ADMIT"),
	)
	Empires.Run(t, Given(Red.Company(1), Red.Company(2)).Order(1, "join 2").Refused(report.BadTarget, "write STACK"))
}
