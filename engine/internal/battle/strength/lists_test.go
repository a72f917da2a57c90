package strength_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestAListOfTargetsTakesAnAttackForEach(t *testing.T) {
	field := Given(Plain, Plain.At(0, 2), Plain.At(1, 1), Red.Unit(1, "warrior"), Blue.Unit(2, "warrior").At(0, 2).HP(1), Blue.Unit(3, "warrior").At(1, 1))
	War.Run(t,
		field.Order(1, "attack 2 3").Turn(report.NoMoves).Want(Unit(2).Gone(), Unit(3).HP(100)),
		field.Order(1, "attack 99 2").Turn(report.NoSuchUnit).Want(Unit(2).Gone()),
	)
}
