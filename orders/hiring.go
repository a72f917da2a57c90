package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// Recruit hires peasants, if they are of the Race that it may name. Where hexes
// list their markets, its words read as a Purchase.
type Recruit struct {
	Amount Amount
	Race   *rules.Race
}

func (o Recruit) format() string {
	return words("buy", o.Amount.words(cmp.Or(rules.KeyOf(o.Race), "men")))
}

func init() {
	defineHiring()
	defineListedRecruits()
}

func defineHiring() {
	unlisted := lacks((*rules.Ruleset).HasListedMarkets)
	define(Spec{
		Syntax:   "RECRUIT <number|ALL>",
		Phase:    rules.PhaseRecruit,
		needs:    unlisted,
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
		needs:    unlisted,
		bars:     barsTypedUnits,
		Help:     "The same as RECRUIT.",
		Examples: []string{"BUY 5 men", "BUY ALL PEASANTS"},
	}, func(a *args) Recruit {
		o := Recruit{Amount: a.amount()}
		if a.rules.HasMarkets() || a.rules.HasRaces() {
			a.word(peopleWords...)
		} else if !a.skip(peopleWords...) {
			a.advise("only people are for sale; write BUY <number> MEN, or PRODUCE <item> for goods")
		}
		return o
	})
	define(Spec{
		Syntax:   "BUY <number|ALL> <race>",
		Phase:    rules.PhaseRecruit,
		needs:    func(rs *rules.Ruleset) bool { return rs.HasRaces() && unlisted(rs) },
		bars:     barsTypedUnits,
		Help:     "The same, if the peasants are of that race.",
		Examples: []string{"BUY 5 orcs"},
	}, func(a *args) Recruit { return Recruit{Amount: a.amount(), Race: a.race()} })
}

func defineListedRecruits() {
	defineVaried(Spec{
		Syntax:   "BUY <number|ALL> <race>",
		Phase:    rules.PhaseRecruit,
		needs:    (*rules.Ruleset).HasListedMarkets,
		Help:     "Recruit people that the hex has for sale. They bring no skill, and a mage, apprentice or quartermaster takes in nobody.",
		Examples: []string{"BUY 5 orcs", "BUY 1 leader"},
	}, withLeaders, func(a *args) Purchase { return Purchase{Amount: a.amount(), Race: a.race()} })
	define(Spec{
		Syntax:   "BUY <number|ALL> PEASANTS",
		Phase:    rules.PhaseRecruit,
		needs:    (*rules.Ruleset).HasListedMarkets,
		Help:     "The same for the race that lives in the hex.",
		Examples: []string{"BUY 5 PEASANTS"},
	}, func(a *args) Purchase {
		o := Purchase{Amount: a.amount()}
		a.word(peasantWords...)
		return o
	})
	define(Spec{
		Syntax:   "RECRUIT <number|ALL>",
		Phase:    rules.PhaseRecruit,
		needs:    (*rules.Ruleset).HasListedMarkets,
		Help:     "The same as BUY for peasants.",
		Examples: []string{"RECRUIT 5"},
	}, func(a *args) Purchase {
		o := Purchase{Amount: a.amount()}
		a.skip(peasantWords...)
		return o
	})
}

var peasantWords = append([]string{"PEASANTS"}, peopleWords...)
