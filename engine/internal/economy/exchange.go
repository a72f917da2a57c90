package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.HandleRegion(exchange) }

// proposal is what one unit would give another, and for what.
type proposal struct {
	from, to    *world.Unit
	gives, gets orders.Lot
}

func (p proposal) mirror() proposal { return proposal{p.to, p.from, p.gets, p.gives} }

// exchange pairs each order with the first that mirrors it, and carries out the pairs in the order of their first.
func exchange(t *turn.Turn, _ *world.Region, requests []turn.Request[orders.Exchange]) {
	proposals, open := make([]proposal, len(requests)), map[proposal][]int{}
	for i, req := range requests {
		proposals[i] = proposal{req.Unit, t.Lookup(req.Unit, req.Order.With), req.Order.Gives, req.Order.Gets}
		open[proposals[i]] = append(open[proposals[i]], i)
	}
	for i, p := range proposals {
		if len(open[p]) == 0 || open[p][0] != i {
			continue // it has been another's answer
		}
		open[p] = open[p][1:]
		t.SetCurrent(&requests[i].Job)
		answers := open[p.mirror()]
		if len(answers) == 0 || p.to == p.from {
			t.Reject(requests[i].Job, unanswered(t, p, requests[i].Order.With))
			continue
		}
		open[p.mirror()] = answers[1:]
		if refusal := p.lack(t); refusal != nil {
			t.Reject(requests[i].Job, refusal)
			t.Reject(requests[answers[0]].Job, p.mirror().lack(t))
			continue
		}
		p.swap(t)
	}
}

// unanswered refuses an order that nobody has mirrored.
func unanswered(t *turn.Turn, p proposal, ref orders.UnitRef) *turn.Refusal {
	other, refusal := payee(t, p.from, ref)
	if refusal != nil {
		return refusal
	}
	match := orders.Format(orders.Exchange{With: orders.UnitRef{ID: p.from.ID}, Gives: p.gets, Gets: p.gives})
	if p.from.Alias != 0 {
		match = "the same the other way round"
	}
	if !t.Previewing || other.Faction == p.from.Faction {
		return turn.Refuse(report.NoMatch, "%s made no matching offer. It must order %s.", other, match).About(other)
	}
	// A preview has no other faction's orders, so its consent stands for them.
	if !t.Accepts(other.Faction, p.from.Faction) {
		return turn.Refuse(report.NotAccepted, "%s must order %s.", other, match).About(other)
	}
	turn.Add(other, p.gets.Item, p.gets.N)
	if refusal = p.lack(t); refusal == nil {
		p.swap(t)
	}
	return refusal
}

// lack refuses an exchange for which a side lacks the means, as its proposer is told.
func (p proposal) lack(t *turn.Turn) *turn.Refusal {
	if has := t.Means(p.from, p.gives.Item, p.gives.N); has < p.gives.N {
		return turn.Refuse(report.NoMaterial, "The unit has %s at hand, and not %d, so nothing changes hands.", turn.Goods(p.gives.Item, has), p.gives.N)
	}
	if t.Means(p.to, p.gets.Item, p.gets.N) < p.gets.N {
		return turn.Refuse(report.DealFailed, "The other unit can't give %s, so nothing changes hands.", turn.Goods(p.gets.Item, p.gets.N))
	}
	return nil
}

func (p proposal) swap(t *turn.Turn) {
	// Two units of one faction may have counted on the same stock.
	p.gives.N = t.Spend(p.from, p.gives.Item, p.gives.N)
	p.gets.N = t.Spend(p.to, p.gets.Item, p.gets.N)
	for _, side := range [...]proposal{p, p.mirror()} {
		turn.Add(side.from, side.gets.Item, side.gets.N)
		id, name := t.AsSeenBy(side.from, side.to)
		t.Tell(side.from, report.Event{Kind: report.Exchanged, From: id, Item: rules.KeyOf(side.gets.Item), Amount: side.gets.N},
			"Gets %s from %s in exchange for %s.", turn.Goods(side.gets.Item, side.gets.N), name, turn.Goods(side.gives.Item, side.gives.N))
	}
}
