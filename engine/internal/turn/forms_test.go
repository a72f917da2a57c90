package turn_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

func TestFormCopiesFlagsAsTheyStandAtItsLine(t *testing.T) {
	g := Frontier.Game(t, Red.Folk(1, 3, "orc").Money(100))
	g.Order(1, "avoid 1", "form 1", "end", "avoid 0", "hold 1", "form 2", "noaid 1", "end", "share 1", "give new 1 1 orc", "give new 2 1 orc").Turn()
	formed := g.Events(Red, report.Formed)
	Want(t, "the first", g.Unit(formed[0].To).Flags, world.Flags{Avoid: true})
	Want(t, "the second", g.Unit(formed[1].To).Flags, world.Flags{Hold: true, NoAid: true})
}

func TestANewUnitsInstantOrdersComeAsWritten(t *testing.T) {
	g := Thrifty.Game(t, Red.Folk(1, 2, "orc"), Faction(Red).Treasury(100))
	g.Order(1, "form 1", "claim 70", "end", "form 1", "claim 5", "end", "claim 70", "give new 1 1 orc").Turn(report.AliasTaken, report.CannotPay)
	g.Want(Unit(g.Events(Red, report.Formed)[0].To).Money(70), Unit(1).Money(30))
}

func TestFormComesBeforeBehindWhereThereAreNoOtherFlags(t *testing.T) {
	g := Classic.Game(t, Red.Troop(1, 2).Money(100)).Order(1, "behind 1", "form 1", "end", "transfer new 1 1").Turn()
	Want(t, "behind", g.Unit(g.Events(Red, report.Formed)[0].To).Behind, false)
}
