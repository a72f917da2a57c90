package economy

import (
	"cmp"
	"math"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// listedMarket deals in what its hex lists, one stall after another. It holds
// nothing back, so units that share a purse may each bid with all of it.
type listedMarket struct {
	t      *turn.Turn
	region *world.Region
	side   side
}

func (m listedMarket) stalls() []world.Stall {
	if m.side == selling {
		return m.region.Wanted
	}
	return m.region.ForSale
}

// place is that of a ware's stall in the list, or -1.
func (m listedMarket) place(w ware) int {
	return slices.IndexFunc(m.stalls(), func(s world.Stall) bool { return w == ware{s.Item, s.Race} })
}

// peasants are the hex's own race, or if that is not for sale the first that is, but for leaders.
func (m listedMarket) peasants() (w ware) {
	for _, s := range m.stalls() {
		if s.Race != nil && (s.Race == m.region.Race || w.race == nil && !s.Race.Leader) {
			w.race = s.Race
		}
	}
	return w
}

// rounds has one for each stall. What has no stall comes first.
func (m listedMarket) rounds(bids []bid) [][]bid {
	rounds := make([][]bid, len(m.stalls())+1)
	for _, b := range m.addUp(bids) {
		i := m.place(b.ware) + 1
		rounds[i] = append(rounds[i], b)
	}
	return rounds
}

// addUp makes one bid of a unit's lines for a ware. Its bids come together.
func (m listedMarket) addUp(bids []bid) []bid {
	sums, first := make([]bid, 0, len(bids)), 0
	for _, b := range bids {
		if b.ware == (ware{}) {
			b.ware = m.peasants()
		}
		if len(sums) > 0 && sums[first].Unit != b.Unit {
			first = len(sums)
		}
		b.earlier = sums[first:]
		if i := slices.IndexFunc(b.earlier, func(e bid) bool { return e.ware == b.ware }); i >= 0 {
			b.earlier[i].amount = addedUp(b.earlier[i].amount, b.amount)
		} else {
			sums = append(sums, b)
		}
	}
	return sums
}

func addedUp(a, b orders.Amount) orders.Amount {
	switch {
	case a.All && b.All:
		return orders.Amount{All: true, N: min(a.N, b.N)}
	case a.All:
		return a
	case b.All:
		return b
	}
	return orders.Amount{N: a.N + b.N}
}

func (m listedMarket) admit(b bid) (s stall, n int, ok bool) {
	s, refusal := m.stall(b)
	if refusal == nil && m.side == selling {
		n, refusal = m.offer(b, s)
	} else if refusal == nil {
		n, refusal = m.ask(b, s)
	}
	m.t.Reject(b.Job, refusal)
	return s, n, n > 0
}

func (m listedMarket) stall(b bid) (stall, *turn.Refusal) {
	i := m.place(b.ware)
	switch {
	case m.side == selling && b.item.Rare && m.t.Means(b.Unit, b.item, 1) == 0:
		return stall{}, nothingToGive(b.item.Plural, 0) // only those who have some learn whether it is wanted
	case i < 0 && m.side == selling:
		return stall{}, turn.Refuse(report.NoMarket, "This hex wants no %s.", b.plural())
	case i < 0:
		return stall{}, turn.Refuse(report.NoMarket, "This hex has no %s for sale.", b.plural())
	}
	s := stall{b.ware, m.stalls()[i].Amount, m.stalls()[i].Price}
	if b.race != nil {
		return s, mayTakeIn(b.Unit, b.race)
	}
	return s, nil
}

// offer cuts a sale to the demand, and then to the unit's means.
func (m listedMarket) offer(b bid, s stall) (int, *turn.Refusal) {
	if !b.amount.All {
		b.amount.N = min(b.amount.N, s.amount)
	}
	n, refusal := portionOfMeans(m.t, b.Unit, b.amount, b.item)
	return min(n, s.amount), refusal
}

// ask cuts a purchase to the stock, and then to the unit's means. Each cut is an error, but for ALL.
func (m listedMarket) ask(b bid, s stall) (int, *turn.Refusal) {
	purse, recruits := m.afterEarlier(b)
	if !mix(recruits, b.race) {
		return 0, turn.Refuse(report.CannotMix, "The unit buys %s first, who don't mix with %s. FORM a unit for them.", recruits.Plural, b.race.Plural)
	}
	if b.amount.All {
		return paidFor(purse, s.amount, s.price), nil
	}
	wanted := min(b.amount.N, s.amount)
	if wanted < b.amount.N {
		m.t.Reject(b.Job, turn.Refuse(report.NoMarket, "The stock of %s here is %d, so the order is cut to that.", b.plural(), s.amount))
	}
	n := paidFor(purse, wanted, s.price)
	switch {
	case n == wanted:
		return n, nil
	case n == 0:
		return 0, turn.Refuse(report.CannotPay, "The price of %s is $%d each, and the unit has $%d left for them.", b.plural(), s.price, purse)
	}
	return n, turn.Refuse(report.CannotPay, "At $%d each the unit can pay for only %d, so the order is cut to that.", s.price, n)
}

// afterEarlier foresees a buyer's earlier lines at stalls that have yet to deal: the silver
// that they leave, and a race that they recruit. So what was written first counts first,
// however the stalls are listed.
func (m listedMarket) afterEarlier(b bid) (purse int, recruits *rules.Race) {
	purse, here := m.t.Means(b.Unit, nil, math.MaxInt), m.place(b.ware)
	for _, e := range b.earlier {
		if m.place(e.ware) <= here || !mix(recruits, e.race) {
			continue
		}
		s, refusal := m.stall(e)
		if n := paidFor(purse, e.amount.Of(s.amount), s.price); refusal == nil && n > 0 {
			purse, recruits = purse-n*s.price, cmp.Or(recruits, e.race)
		}
	}
	return purse, recruits
}

// mix reports whether two races, of which either may be nil, can be in one unit.
func mix(a, b *rules.Race) bool { return a == nil || b == nil || a.Leader == b.Leader }

func (listedMarket) call(*world.Unit, stall, int) (poor bool) { return false }

func (listedMarket) close(map[*world.Faction]int) {}
