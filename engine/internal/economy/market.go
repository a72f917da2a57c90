package economy

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.HandleRegion(func(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Sell]) {
		bids := make([]bid, len(requests))
		for i, req := range requests {
			bids[i] = bid{Job: req.Job, ware: ware{item: req.Order.Item}, amount: req.Order.Amount}
		}
		holdMarket(t, r, selling, bids)
	})
	turn.HandleRegion(func(t *turn.Turn, r *world.Region, requests []turn.Request[orders.Purchase]) {
		bids := make([]bid, len(requests))
		for i, req := range requests {
			bids[i] = bid{Job: req.Job, ware: ware{req.Order.Item, req.Order.Race}, amount: req.Order.Amount}
		}
		holdMarket(t, r, buying, bids)
	})
}

// side is what units do in a market.
type side int

const (
	buying side = iota
	selling
)

// ware is an item, or recruits of a race. With neither it is the hex's peasants.
type ware struct {
	item *rules.Item
	race *rules.Race
}

func (w ware) plural() string {
	switch {
	case w.item != nil:
		return w.item.Plural
	case w.race != nil:
		return w.race.Plural
	}
	return "peasants"
}

// bid is a unit's order to buy or sell.
type bid struct {
	turn.Job
	ware
	amount orders.Amount
	// earlier are the bids that the unit has written above it, in a listed market.
	earlier []bid
}

// stall is how many of a ware a market sells, or buys, in a month, and at what price.
type stall struct {
	ware
	amount, price int
}

// market is one side of a hex's trade: that of its city, or what it lists.
type market interface {
	// rounds parts the bids into those that are weighed together. Each round is settled before the next.
	rounds(bids []bid) [][]bid
	// admit returns a bid's stall and how many it claims there, or rejects it.
	admit(b bid) (s stall, n int, ok bool)
	// call readies a unit to settle a claim, and reports whether it had wanted more than it could pay for.
	call(u *world.Unit, s stall, asked int) (poor bool)
	// close ends the trade, of which some silver was that of each faction.
	close(silver map[*world.Faction]int)
}

func marketOf(t *turn.Turn, r *world.Region, side side) market {
	if t.Rules.HasListedMarkets() {
		return listedMarket{t, r, side}
	}
	return cityMarket{t, r.City, side, map[*world.Unit]bool{}}
}

// holdMarket carries out a hex's orders to buy, or those to sell.
func holdMarket(t *turn.Turn, r *world.Region, side side, bids []bid) {
	m, silver := marketOf(t, r, side), map[*world.Faction]int{}
	for _, round := range m.rounds(bids) {
		for _, q := range queues(m, round) {
			q.shareStock(t, r, q.amount, func(u *world.Unit, got, asked int) int {
				d := deal{u: u, stall: q.stall, got: got, asked: asked, poor: m.call(u, q.stall, asked)}
				if side == selling {
					d.sell(t)
				} else {
					d.buy(t)
				}
				silver[u.Faction] += d.got * d.price
				return d.got
			})
		}
	}
	m.close(silver)
}

// queue is the claims at one stall.
type queue struct {
	stall
	claims
}

// queues lines up the bids that a market admits, in the order of each stall's first.
func queues(m market, bids []bid) (list []queue) {
	for _, b := range bids {
		s, n, ok := m.admit(b)
		if !ok {
			continue
		}
		i := slices.IndexFunc(list, func(q queue) bool { return q.stall == s })
		if i < 0 {
			i, list = len(list), append(list, queue{stall: s})
		}
		list[i].add(b.Unit, n)
	}
	return list
}

// deal is a claim that is being met. Another may have used up the means that it counted on.
type deal struct {
	u *world.Unit
	stall
	got, asked int
	poor       bool
}

// affordable is how many of some things at a price a unit's means pay for.
func affordable(t *turn.Turn, u *world.Unit, n, price int) int {
	return paidFor(t.Means(u, nil, n*price), n, price)
}

// paidFor is how many of some things at a price some silver pays for.
func paidFor(silver, n, price int) int {
	if price == 0 {
		return n
	}
	return min(n, silver/price)
}

func (d *deal) sell(t *turn.Turn) {
	ending := shortOf(d.got, d.asked, "the market wants no more")
	if spent := t.Spend(d.u, d.item, d.got); spent < d.got {
		d.got, ending = spent, ", and has no more."
	}
	turn.Add(d.u, nil, d.got*d.price)
	towns.NoteSale(t, d.u.Region(), d.item, d.got)
	noteTrade(t, outlet{d.u.Region(), d.item}, selling, d.got)
	t.Tell(d.u, d.event(report.Sold), "Sells %s for $%d%s", d.item.Amount(d.got), d.got*d.price, ending)
}

func (d *deal) buy(t *turn.Turn) {
	share := d.got
	d.got = affordable(t, d.u, share, d.price)
	cost := t.Spend(d.u, nil, d.got*d.price)
	ending := shortOf(share, d.asked, "the market has no more")
	if d.got < share || share == d.asked && d.poor && d.u.Money < d.price {
		ending = ", and can pay for no more."
	}
	if d.race != nil {
		takeIn(t, d.u, d.race, d.got)
		t.Tell(d.u, d.event(report.Recruited), "Recruits %s for $%d%s", d.race.Amount(d.got), cost, ending)
		return
	}
	turn.Add(d.u, d.item, d.got)
	noteTrade(t, outlet{d.u.Region(), d.item}, buying, d.got)
	t.Tell(d.u, d.event(report.Purchased), "Buys %s for $%d%s", d.item.Amount(d.got), cost, ending)
}

func (d *deal) event(kind report.Kind) report.Event {
	e := report.Event{Kind: kind, Item: rules.KeyOf(d.item), Key: rules.KeyOf(d.race), Amount: d.got}
	if c := d.u.Region().City; c != nil {
		e.City = c.ID
	}
	return e
}
