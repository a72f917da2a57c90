package orders

import (
	"github.com/turnpost/turnpost/rules"
)

// Recruit hires peasants.
type Recruit struct {
	Amount Amount
}

func (o Recruit) format() string { return words("buy", o.Amount.words("men")) }

func init() {
	define(Spec{
		Syntax:   "RECRUIT <number|ALL>",
		Phase:    rules.PhaseRecruit,
		bars:     barsTypedUnits,
		Help:     "Hire peasants, as many as the unit can pay for. If the region has too few, those who ask share them.",
		Examples: []string{"RECRUIT 5"},
	}, func(a *args) Recruit {
		o := Recruit{Amount: a.amount()}
		a.skip(peopleWords...)
		return o
	})
	define(Spec{
		Syntax:   "BUY <number|ALL> MEN",
		Phase:    rules.PhaseRecruit,
		bars:     barsTypedUnits,
		Help:     "The same as RECRUIT.",
		Examples: []string{"BUY 5 men", "BUY ALL PEASANTS"},
	}, func(a *args) Recruit {
		o := Recruit{Amount: a.amount()}
		if a.rules.HasMarkets() {
			a.word(peopleWords...)
		} else if !a.skip(peopleWords...) {
			a.advise("only people are for sale; write BUY <number> MEN, or PRODUCE <item> for goods")
		}
		return o
	})
}
