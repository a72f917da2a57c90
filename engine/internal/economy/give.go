package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.Handle(give)
	turn.Handle(pay)
	turn.Handle(giveCreatures)
}

func nothingToGive(what string, held int) *turn.Refusal {
	if held == 0 {
		return turn.Refuse(report.NothingToGive, "The unit has no %s.", what)
	}
	return turn.Refuse(report.NothingToGive, "The amount comes to 0.")
}

// portion is how many of those at hand an amount means. Where units share their
// means, an ALL may come to nothing, and a number that is not met is an error,
// though what there is goes.
func portion(t *turn.Turn, amount orders.Amount, atHand int, what string) (int, *turn.Refusal) {
	n := amount.Of(atHand)
	switch strict := t.Rules.HasMeans(); {
	case strict && (amount.All || n == amount.N):
		return n, nil
	case n == 0:
		return 0, nothingToGive(what, atHand)
	case strict:
		return n, turn.Refuse(report.NoMaterial, "The order is cut to the %s at hand: %d of %d.", what, n, amount.N)
	}
	return n, nil
}

// portionOfMeans is portion for an item, or with nil for silver. Only a number draws on other units.
func portionOfMeans(t *turn.Turn, u *world.Unit, amount orders.Amount, item *rules.Item) (int, *turn.Refusal) {
	atHand := turn.Held(u, item)
	if !amount.All {
		atHand = max(atHand, t.Means(u, item, amount.N))
	}
	return portion(t, amount, atHand, plural(item))
}

func plural(item *rules.Item) string {
	if item == nil {
		return "silver"
	}
	return item.Plural
}

func give(t *turn.Turn, u *world.Unit, o orders.Give) *turn.Refusal {
	to, refusal := taker(t, u, o.To)
	if refusal != nil {
		return refusal
	}
	n, refusal := portionOfMeans(t, u, o.Amount, o.Item)
	handGoods(t, u, to, o.Item, n)
	return refusal
}

func pay(t *turn.Turn, u *world.Unit, o orders.Pay) *turn.Refusal {
	to, refusal := silverTaker(t, u, o.To)
	if refusal != nil {
		return refusal
	}
	n, refusal := portionOfMeans(t, u, o.Amount, nil)
	if n == 0 || !o.To.Peasants {
		handGoods(t, u, to, nil, n)
		return refusal
	}
	t.Spend(u, nil, n)
	if !t.Rules.HasLocalEconomy() { // whose money is a monthly figure
		u.Region().Money += n
	}
	t.Tell(u, report.Event{Kind: report.Paid, Amount: n, Place: turn.At(u.Region())}, "Pays $%d to the peasants.", n)
	return refusal
}

// handGoods moves an item, or with nil silver, from a unit's means to another or to nobody.
func handGoods(t *turn.Turn, u, to *world.Unit, item *rules.Item, n int) {
	if n == 0 {
		return
	}
	e, verb := report.Event{Kind: report.Gave, Item: rules.KeyOf(item), Amount: n}, "Gives"
	if item == nil {
		e.Kind, verb = report.Paid, "Pays"
	}
	tellGift(t, u, to, e, verb, turn.Goods(item, n))
	t.Spend(u, item, n)
	if to != nil {
		turn.Add(to, item, n)
		tellReceipt(t, u, goodsFor(to, item), n)
	}
}

// tellGift tells a giver what goes to a unit, or with nil is thrown away.
func tellGift(t *turn.Turn, u, to *world.Unit, e report.Event, verb, what string) {
	if to == nil {
		t.Tell(u, e, "Throws away %s.", what)
		return
	}
	id, name := addressee(t, u, to)
	e.To = id
	t.Tell(u, e, "%s %s to %s.", verb, what, name)
}

func giveCreatures(t *turn.Turn, u *world.Unit, o orders.GiveCreatures) *turn.Refusal {
	to, refusal := taker(t, u, o.To)
	if refusal != nil {
		return refusal
	}
	return handCreatures(t, u, to, o.Creature, o.Amount)
}

func handCreatures(t *turn.Turn, u, to *world.Unit, kind *rules.Creature, amount orders.Amount) *turn.Refusal {
	if to != nil && !kind.CanBeGiven {
		return turn.Refuse(report.BadTarget, "%s serve no other unit. To dismiss them, give them to unit 0.", rules.Title(kind.Plural))
	}
	if to != nil && !to.IsCompany() {
		return turn.Refuse(report.WrongUnit, "Only a company takes creatures.")
	}
	n, refusal := portion(t, amount, u.Creatures.Get(kind), kind.Plural)
	if n == 0 {
		return refusal
	}
	e := report.Event{Kind: report.Gave, Key: kind.Key, Amount: n}
	if to == nil {
		t.Tell(u, e, "Dismisses %s.", kind.Amount(n))
	} else {
		tellGift(t, u, to, e, "Gives", kind.Amount(n))
		tellReceipt(t, u, receipt{to: to, kind: report.Received, other: &kind.Entry}, n)
		to.Creatures.Add(kind, n)
		to.Changed()
	}
	u.Creatures.Add(kind, -n)
	u.Changed()
	return refusal
}
