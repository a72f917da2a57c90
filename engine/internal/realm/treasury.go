package realm

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

func giveStartGold(t *turn.Turn, f *world.Faction, _ *world.Region) {
	f.Treasury = t.Rules.Realm.Silver(t.Rules.Realm.StartGold)
}

// Afford refuses a price that a faction's treasury can't pay.
func Afford(f *world.Faction, price int) *turn.Refusal {
	if f.Treasury < price {
		return turn.Refuse(report.CannotPay, "That costs $%d, and the treasury has $%d.", price, f.Treasury)
	}
	return nil
}
