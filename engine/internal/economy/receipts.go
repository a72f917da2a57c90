package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// toldReceipts is how many gifts from others a faction is told of one by one.
// The rest are summed up, or one player could swell another's report past mailing.
const toldReceipts = 1000

// receipt is silver, people, an item or some other things that came to a unit.
type receipt struct {
	to   *world.Unit
	kind report.Kind
	item *rules.Item
	// other is a kind of creature or ship.
	other      *rules.Entry
	unfinished bool
}

// goodsFor is the receipt of an item, or with nil of silver.
func goodsFor(to *world.Unit, item *rules.Item) receipt {
	if item == nil {
		return receipt{to: to, kind: report.WasPaid}
	}
	return receipt{to: to, kind: report.Received, item: item}
}

// ledger is what one faction has received in a turn.
type ledger struct {
	told int
	// untold is in the order of each receipt's first coming.
	untold  []receipt
	amounts map[receipt]int
}

var ledgers = turn.NewTable[*world.Faction, *ledger]()

// tellReceipt tells a unit what it has got from one of another faction.
func tellReceipt(t *turn.Turn, from *world.Unit, r receipt, n int) {
	f := r.to.Faction
	if f == from.Faction {
		return
	}
	l := ledgers.In(t)[f]
	if l == nil {
		l = &ledger{amounts: map[receipt]int{}}
		ledgers.In(t)[f] = l
	}
	if l.told < toldReceipts {
		l.told++
		id, name := asSeenBy(t, r.to, from)
		r.tell(t, n, id, name)
		return
	}
	if l.amounts[r] == 0 {
		l.untold = append(l.untold, r)
	}
	l.amounts[r] += n
}

func (r receipt) things(n int) string {
	switch {
	case r.item != nil:
		return r.item.Amount(n)
	case r.unfinished:
		return english.CountAs(n, "unfinished "+r.other.Name, "unfinished "+r.other.Plural)
	}
	return english.CountAs(n, r.other.Name, r.other.Plural)
}

func (r receipt) tell(t *turn.Turn, n, from int, giver string) {
	switch e := (report.Event{Kind: r.kind, From: from, Amount: n}); r.kind {
	case report.Received:
		e.Item, e.Key = rules.KeyOf(r.item), rules.KeyOf(r.other)
		t.Tell(r.to, e, "Receives %s from %s.", r.things(n), giver)
	case report.WasPaid:
		t.Tell(r.to, e, "Receives $%d from %s.", n, giver)
	case report.Joined:
		t.Tell(r.to, e, "Is joined by %s from %s.", english.Count(n, "person"), giver)
	}
}

func sumUpReceipts(t *turn.Turn) {
	for _, f := range t.Factions {
		if l := ledgers.In(t)[f]; l != nil {
			for _, r := range l.untold {
				r.tell(t, l.amounts[r], 0, "further givers, too many to list")
			}
			l.untold = nil
			clear(l.amounts)
		}
	}
}
