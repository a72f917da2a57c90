package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// Purchase buys goods in the market of the unit's hex. Where hexes list their
// markets, it buys recruits too: those of a Race, or with neither the hex's own.
type Purchase struct {
	Amount Amount
	Item   *rules.Item
	Race   *rules.Race
}

func (o Purchase) format() string {
	return words("buy", o.Amount.words(cmp.Or(rules.KeyOf(o.Item), rules.KeyOf(o.Race), "peasants")))
}

// Sell sells goods there.
type Sell struct {
	Amount Amount
	Item   *rules.Item
}

func (o Sell) format() string { return words("sell", o.Amount.words(o.Item.Key)) }

// whereListed gives a form the phase and help that hold where hexes list their markets.
func whereListed(phase rules.Phase, help string) variant {
	return variant{(*rules.Ruleset).HasListedMarkets, func(s *Spec) { s.Phase, s.Help = phase, help }}
}

func init() {
	defineVaried(Spec{
		Syntax:   "BUY <number|ALL> <item>",
		Phase:    rules.PhaseRecruit,
		needs:    (*rules.Ruleset).HasMarkets,
		Help:     "In a city, buy goods from the unit's purse at the price in your report, as many as it can pay for and the market has.",
		Examples: []string{"BUY 10 iron"},
	}, whereListed(rules.PhaseRecruit, "Buy goods that the hex has for sale, with the unit's silver and then that of your sharing units. "+
		"If there are too few, buyers share them in proportion to what they ask.",
	), func(a *args) Purchase { return Purchase{Amount: a.amount(), Item: a.item()} })

	defineVaried(Spec{
		Syntax:   "SELL <number|ALL> <item> [EXCEPT <number>]",
		Phase:    rules.PhaseTax,
		needs:    (*rules.Ruleset).HasMarkets,
		Help:     "In a city, sell goods at the price in your report, as many as the market wants. With @ it waits until there is a city and something to sell.",
		Examples: []string{"SELL 10 wood", "@SELL ALL wood EXCEPT 10"},
	}, whereListed(rules.PhaseSell, "Sell goods that the hex wants. A number draws on your sharing units too; ALL is what this one has. "+
		"If too many are offered, sellers share the demand in proportion.",
	), func(a *args) Sell {
		o := Sell{Amount: a.amount(), Item: a.item()}
		a.except(&o.Amount)
		return o
	})
}
