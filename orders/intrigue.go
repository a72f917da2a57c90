package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// Steal takes one of an item from a unit, or with no Item some of its silver.
type Steal struct {
	Target UnitRef
	Item   *rules.Item
}

func (o Steal) format() string {
	return words("steal", o.Target.String(), cmp.Or(rules.KeyOf(o.Item), "silv"))
}

// Assassinate attacks one person of a unit, alone and by surprise.
type Assassinate struct{ Target UnitRef }

func (o Assassinate) format() string { return words("assassinate", o.Target.String()) }

func init() {
	const terms = " Only a unit of one person can try, and it fails if the victim's faction, its allies or a town's guards see the unit." +
		" Of several STEAL and ASSASSINATE orders, the last is done."
	define(Spec{
		Syntax:   "STEAL <unit> <item|SILVER>",
		Phase:    rules.PhaseIntrigue,
		needs:    (*rules.Ruleset).HasIntrigue,
		bars:     barsTypedUnits,
		Help:     "Take one of an item from a player's unit, or some of its silver." + terms,
		Examples: []string{"STEAL 88 SILVER", "STEAL 88 sword"},
	}, parseSteal)
	define(Spec{
		Syntax:   "ASSASSINATE <unit>",
		Phase:    rules.PhaseIntrigue,
		needs:    (*rules.Ruleset).HasIntrigue,
		bars:     barsTypedUnits,
		Help:     "Strike first at one person of a player's unit, whom no friend helps." + terms,
		Examples: []string{"ASSASSINATE 88"},
	}, func(a *args) Assassinate { return Assassinate{a.unit()} })
}

func parseSteal(a *args) Steal {
	o := Steal{Target: a.unit()}
	if a.skip(silverWords...) {
		return o
	}
	if a.atBeing() {
		a.advise("people and creatures can't be stolen; name an item, or SILVER")
	}
	o.Item = a.item()
	return o
}
