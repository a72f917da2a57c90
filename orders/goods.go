package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// Lot is a number of an item, or with nil of silver.
type Lot struct {
	N    int
	Item *rules.Item
}

func (l Lot) words(name func(*rules.Item) string) string {
	return words(number(l.N), cmp.Or(name(l.Item), "silv"))
}

// Exchange swaps two lots with a unit that gives the matching order.
type Exchange struct {
	With        UnitRef
	Gives, Gets Lot
}

func (o Exchange) format() string {
	return words("exchange", o.With.String(), o.Gives.words(rules.KeyOf), o.Gets.words(rules.KeyOf))
}

// Transport sends an item, or with nil silver, to or from a quartermaster's post.
type Transport struct {
	To     UnitRef
	Amount Amount
	Item   *rules.Item
}

func (o Transport) format() string {
	return words("transport", o.To.String(), o.Amount.words(cmp.Or(rules.KeyOf(o.Item), "silv")))
}

// Withdraw buys goods with unclaimed silver.
type Withdraw struct {
	Count int
	Item  *rules.Item
}

func (o Withdraw) format() string { return words("withdraw", number(o.Count), o.Item.Key) }

func init() {
	define(Spec{
		Syntax: "EXCHANGE <unit> <number> <item> <number> <item>",
		Phase:  rules.PhaseExchange,
		needs:  (*rules.Ruleset).HasMeans,
		Help: "Give the first lot of goods or SILVER for the second, if that unit in the hex orders the same the other way round " +
			"and both have the means. It takes no friendship.",
		Examples: []string{"EXCHANGE 88 5 swords 400 SILVER"},
	}, func(a *args) Exchange { return Exchange{With: a.unit(), Gives: a.lot(), Gets: a.lot()} })

	define(Spec{
		Syntax:  "TRANSPORT <unit> <number|ALL> <item> [EXCEPT <number>]",
		Aliases: []string{"DISTRIBUTE"},
		Phase:   rules.PhaseTransport,
		Blind:   true,
		needs:   (*rules.Ruleset).HasTransport,
		Help: "Send goods or SILVER to a quartermaster's post nearby, from post to post, or from a post to a unit nearby. " +
			"They can go all three legs in a month. The other faction must be friendly to yours.",
		Examples: []string{"TRANSPORT 12 ALL iron", "TRANSPORT 12 ALL wood EXCEPT 10"},
	}, func(a *args) Transport {
		o := Transport{To: a.unit(), Amount: a.amount(), Item: a.goods()}
		a.except(&o.Amount)
		return o
	})

	define(Spec{
		Syntax:   "WITHDRAW [<number>] <item>",
		Phase:    rules.PhaseWithdraw,
		needs:    (*rules.Ruleset).HasUnclaimed,
		Help:     "Get common goods anywhere, for unclaimed silver and well above their price: all that are asked for, or none.",
		Examples: []string{"WITHDRAW 5 wood", "WITHDRAW horse"},
	}, func(a *args) Withdraw {
		o := Withdraw{Count: 1}
		if a.atNumber() {
			o.Count = a.integer("a number", 1)
		}
		if o.Item = a.goods(); o.Item == nil {
			a.advise("silver is not withdrawn; write CLAIM <number>")
		}
		return o
	})
}

func (a *args) lot() Lot { return Lot{N: a.number(), Item: a.goods()} }

// goods reads an item, or as nil silver.
func (a *args) goods() *rules.Item {
	if a.skip(silverWords...) {
		return nil
	}
	if a.atShip() || a.atBeing() {
		a.advise("this order is only for goods; people, creatures and ships change hands by GIVE")
	}
	return a.item()
}
