package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Unclaimed gives factions their unclaimed silver.
var Unclaimed = turn.System{Needs: (*rules.Ruleset).HasUnclaimed, Join: giveUnclaimed}

func init() { turn.Handle(withdraw) }

// giveUnclaimed gives a latecomer more, to catch up with.
func giveUnclaimed(t *turn.Turn, f *world.Faction, _ *world.Region) {
	f.Treasury = t.Rules.Unclaimed.Start + t.Rules.Unclaimed.PerTurn*t.Turn
}

func claimUnclaimed(t *turn.Turn, u *world.Unit, amount orders.Amount) *turn.Refusal {
	n := amount.Of(u.Faction.Treasury)
	if n > 0 {
		u.Faction.Treasury -= n
		turn.Add(u, nil, n)
		t.Tell(u, report.Event{Kind: report.Claimed, Amount: n}, "Claims $%d.", n)
	}
	switch {
	case amount.All || n == amount.N:
		return nil
	case n == 0:
		return turn.Refuse(report.CannotPay, "Your faction has no unclaimed silver left.")
	}
	return turn.Refuse(report.CannotPay, "Your faction had only $%d unclaimed, so the order is cut to that.", n)
}

// claimUpkeep takes what it can of a unit's debt from any unclaimed silver, and returns that.
func claimUpkeep(t *turn.Turn, u *world.Unit, owed int) int {
	n := min(owed, u.Faction.Treasury)
	if n <= 0 || !t.Rules.HasUnclaimed() {
		return 0
	}
	u.Faction.Treasury -= n
	t.Tell(u, report.Event{Kind: report.Claimed, Amount: n}, "Claims $%d for upkeep.", n)
	return n
}

func withdraw(t *turn.Turn, u *world.Unit, o orders.Withdraw) *turn.Refusal {
	price := t.Rules.Unclaimed.Price(o.Item)
	switch f := u.Faction; {
	case price == 0 && t.Rules.Unclaimed.WithdrawClass == "":
		return turn.Refuse(report.NoMarket, "No goods can be withdrawn in this game.")
	case price == 0:
		return turn.Refuse(report.NoMarket, "Only %s goods can be withdrawn, and no %s.", t.Rules.Unclaimed.WithdrawClass, o.Item.Plural)
	case o.Count > f.Treasury/price:
		return turn.Refuse(report.CannotPay, "That costs $%d at $%d each, and you have $%d unclaimed, so nothing is withdrawn.", o.Count*price, price, f.Treasury)
	}
	u.Faction.Treasury -= o.Count * price
	turn.Add(u, o.Item, o.Count)
	t.Tell(u, report.Event{Kind: report.Withdrew, Item: o.Item.Key, Amount: o.Count},
		"Withdraws %s for $%d of unclaimed silver.", o.Item.Amount(o.Count), o.Count*price)
	return nil
}
