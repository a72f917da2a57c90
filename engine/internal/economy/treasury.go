package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(claim)
	turn.Handle(deposit)
}

// moveSilver takes an amount from one purse to another, in own territory.
func moveSilver(u *world.Unit, amount orders.Amount, from, to *int) (int, *turn.Refusal) {
	n := amount.Of(*from)
	if u.Region().Owner() != u.Faction {
		return 0, turn.Refuse(report.WrongPlace, "The treasury can be reached only in your own territory.")
	}
	if n == 0 {
		return 0, turn.Refuse(report.NothingToGive, "The amount comes to 0.")
	}
	*from -= n
	*to += n
	return n, nil
}

func claim(t *turn.Turn, u *world.Unit, o orders.Claim) *turn.Refusal {
	if t.Rules.HasUnclaimed() {
		return claimUnclaimed(t, u, o.Amount)
	}
	n, refusal := moveSilver(u, o.Amount, &u.Faction.Treasury, &u.Money)
	if refusal == nil {
		t.Tell(u, report.Event{Kind: report.Claimed, Amount: n}, "Claims $%d from the treasury.", n)
	}
	return refusal
}

func deposit(t *turn.Turn, u *world.Unit, o orders.Deposit) *turn.Refusal {
	n, refusal := moveSilver(u, o.Amount, &u.Money, &u.Faction.Treasury)
	if refusal == nil {
		t.Tell(u, report.Event{Kind: report.Deposited, Amount: n}, "Deposits $%d in the treasury.", n)
	}
	return refusal
}
