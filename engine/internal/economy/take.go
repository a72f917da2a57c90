package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.Handle(take) }

func take(t *turn.Turn, u *world.Unit, o orders.Take) *turn.Refusal {
	from, refusal := t.OtherTarget(u, o.From)
	if refusal != nil {
		return refusal
	}
	if from.Faction != u.Faction {
		return turn.Refuse(report.BadTarget, "%s is not yours, and only your own units can be taken from.", from).About(from)
	}
	if refusal := turn.Banned(t.UnitEffects(from), "GIVE"); refusal != nil {
		return refusal
	}
	refusal = handTo(t, from, u, o.Gift)
	if refusal != nil && refusal.Code == report.NothingToGive {
		return turn.Refuse(report.NothingToGive, "%s has none of that to spare.", from).About(from)
	}
	if refusal != nil && refusal.Code == report.NotOwner {
		return turn.Refuse(report.NotOwner, "%s owns no fleet.", from).About(from)
	}
	return refusal
}

// handTo carries out a gift as if the giver had ordered it.
func handTo(t *turn.Turn, giver, taker *world.Unit, gift orders.Order) *turn.Refusal {
	to := orders.Recipient{Unit: orders.UnitRef{ID: taker.ID}}
	switch o := gift.(type) {
	case orders.Give:
		o.To = to
		return give(t, giver, o)
	case orders.GiveAll:
		o.To = to
		return giveAll(t, giver, o)
	case orders.GiveCreatures:
		o.To = to
		return giveCreatures(t, giver, o)
	case orders.GiveShips:
		o.To = to
		return giveShips(t, giver, o)
	case orders.Pay:
		o.To = to
		return pay(t, giver, o)
	case orders.Transfer:
		o.To = to
		return transfer(t, giver, o)
	}
	panic("no gift: " + orders.Format(gift))
}
