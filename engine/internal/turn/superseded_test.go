package turn_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestAMonthOrderThatIsDroppedIsTold(t *testing.T) {
	rich, south := Red.Company(1).Money(500), Plain.At(0, 2)
	follower := Red.Company(2).Money(500).Under(1)
	told, untold := Red.Told(report.Superseded), Red.NotTold(report.Superseded)
	Classic.Run(t,
		Case("for a later one", rich).Order(1, "study sword", "entertain").Turn().Want(told),
		Case("for its stack's move", rich, follower, south).Order(1, "move s").Order(2, "study sword").Turn().Want(told),
		Case("not the same order twice", rich).Order(1, "study sword", "STUDY swor").Turn().Want(untold),
		Case("not the default", rich).Order(1, "work", "study sword").Turn().Want(untold),
		Case("not a follower's default", rich, follower, south).Order(1, "move s").Order(2, "work").Turn().Want(untold),
		Case("not a follower's standing order", rich, follower, south).Order(1, "move s").Order(2, "@study sword").Turn().Want(untold),
		Case("not a quiet one", rich).Order(1, "!study sword", "entertain").Turn().Want(untold),
	)
}
