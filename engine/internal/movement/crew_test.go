package movement_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestBareSailSpendsTheMonthAsCrew(t *testing.T) {
	ship := Given(Plain, Ocean.At(0, 2), Longboat(7), Red.Company(1).Aboard(7), Red.Company(2).Aboard(7), Red.Company(3))
	Classic.Run(t,
		ship.Order(1, "sail s").Order(2, "sail").Turn().Want(Unit(2).At(0, 2), Red.NotTold(report.Idled)),
		ship.Order(2, "sail").Turn().Want(Unit(2).At(0, 0).Money(990), Red.Told(report.Idled)),
		ship.Order(1, "sail").Turn(report.NoRoute),
		ship.Order(3, "sail").Turn(report.WrongPlace),
	)
}
