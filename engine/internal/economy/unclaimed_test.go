package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestUnclaimedSilver(t *testing.T) {
	scene := Scene{men(Red, 1), Faction(Red).Treasury(200)}
	Thrifty.Run(t,
		Given(scene).Order(1, "claim 250").Turn(report.CannotPay).Want(Unit(1).Money(200), Faction(Red).Treasury(0)),
		Given(scene).Order(1, "claim all", "claim all").Turn().Want(Unit(1).Money(200)),
		Case("a claim comes before any gift", scene, men(Red, 2)).Order(1, "take from 2 50 silv").Order(2, "claim 50").Turn().Want(Unit(1).Money(50)),
		Given(scene).Order(1, "withdraw horse", "withdraw 3 grain").Turn().Want(Unit(1).Items(Counts{"horse": 1, "grain": 3}), Faction(Red).Treasury(14)),
		Given(scene).Order(1, "withdraw 3 horses").Refused(report.CannotPay, "$225 at $75 each"),
		Given(scene).Order(1, "withdraw mithril").Refused(report.NoMarket, "Only normal goods"),
		Given(scene).Order(1, "withdraw 5 silver").Refused(report.BadArgument, "write CLAIM"),
		Case("one article a turn is paid for", scene).Send(Red, `times "One."`, `times "Two."`).Turn().Want(Faction(Red).Treasury(400)).
			Send(Red, `times "Three."`).Turn().Want(Faction(Red).Treasury(600), Red.Told(report.Rewarded)),
	)
}

func TestALatecomerHasMoreUnclaimedSilver(t *testing.T) {
	g := Frontier.Generated(t, 1, 2)
	Want(t, "a founder's", g.World.Factions[0].Treasury, 10_000)
	g.World.Turn = 4
	Join(t, g.World, 1)
	Want(t, "a latecomer's", g.World.Factions[2].Treasury, 11_200)
}
