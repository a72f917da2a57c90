package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// cityMarket deals in every item that has a price. It holds back what a bid puts
// up until the stock is shared, so that no two orders offer the same.
type cityMarket struct {
	t *turn.Turn
	// city is nil in a hex that has none, and so no market.
	city *world.City
	side side
	poor map[*world.Unit]bool
}

func (cityMarket) rounds(bids []bid) [][]bid { return [][]bid{bids} }

func (m cityMarket) stall(u *world.Unit, item *rules.Item) (stall, *turn.Refusal) {
	switch {
	case item.Price == 0:
		return stall{}, turn.Refuse(report.NoMarket, "No market deals in %s.", item.Plural)
	case m.city == nil:
		return stall{}, turn.Refuse(report.NoMarket, "Only a city has a market, and there is none here.")
	case world.AtWar(m.city.Faction, u.Faction):
		return stall{}, turn.Refuse(report.NoMarket, "An enemy's market does not deal with you.")
	}
	market := m.t.Rules.Market
	s := stall{ware{item: item}, market.VolumeIn(m.city.Population), Price(m.t.World, m.city, item)}
	if m.side == selling {
		s.price = market.Bid(s.price)
	}
	return s, nil
}

func (m cityMarket) admit(b bid) (s stall, n int, ok bool) {
	s, refusal := m.stall(b.Unit, b.item)
	if refusal == nil && m.side == selling {
		n, refusal = holdGoods(b)
	} else if refusal == nil {
		n, refusal = m.holdSilver(b, s)
	}
	if waits := m.side == selling && b.Repeat && b.item.Price > 0; !waits {
		m.t.Reject(b.Job, refusal)
	}
	return s, n, refusal == nil
}

func holdGoods(b bid) (int, *turn.Refusal) {
	held := b.Unit.Items.Get(b.item)
	n := b.amount.Of(held)
	if n == 0 {
		return 0, nothingToGive(b.item.Plural, held)
	}
	turn.Add(b.Unit, b.item, -n)
	return n, nil
}

func (m cityMarket) holdSilver(b bid, s stall) (int, *turn.Refusal) {
	u := b.Unit
	n := b.amount.Of(u.Money / s.price)
	if n == 0 && b.amount != (orders.Amount{}) {
		return 0, turn.Refuse(report.CannotPay, "The price of %s is $%d each, and the unit has $%d.", b.item.Plural, s.price, u.Money)
	}
	m.poor[u] = m.poor[u] || n < b.amount.N && !b.amount.All
	n = min(n, s.amount+1) // enough to be told that there is no more
	turn.Add(u, nil, -n*s.price)
	return n, nil
}

func (m cityMarket) call(u *world.Unit, s stall, asked int) (poor bool) {
	if m.side == selling {
		turn.Add(u, s.item, asked)
	} else {
		turn.Add(u, nil, asked*s.price)
	}
	return m.poor[u]
}

// close pays the city's faction the duty on foreigners' trade.
func (m cityMarket) close(silver map[*world.Faction]int) {
	foreign := 0
	for f, n := range silver {
		if f != m.city.Faction {
			foreign += n
		}
	}
	if duty := foreign * m.t.Rules.Market.DutyPercent / 100; duty > 0 && m.city.Faction.IsPlayer() {
		m.city.Faction.Treasury += duty
		m.t.TellCity(m.city, report.Event{Kind: report.Duty, Amount: duty}, "Earns $%d in duties on foreigners' trade.", duty)
	}
}
