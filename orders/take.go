package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Take has another unit of the faction hand something over.
type Take struct {
	From UnitRef
	// Gift is a Give, GiveAll, Pay or Transfer with no recipient.
	Gift Order
}

func (o Take) format() string {
	return words("take from", o.From.String(), strings.TrimPrefix(Format(o.Gift), "give 0 "))
}

// defineTake defines the form that mirrors one of GIVE.
func defineTake(spec Spec, gift func(*args) Order) {
	define(spec, func(a *args) Take {
		a.word("FROM")
		return Take{From: a.unit(), Gift: gift(a)}
	})
}

func init() {
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> <number|ALL> <item> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "Have another of your own units in the region GIVE items to this one.",
		Examples: []string{"TAKE FROM 12 5 swords", "TAKE FROM 12 ALL horses EXCEPT 2"},
	}, func(a *args) Order { return a.itemsFor(Recipient{}) })
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> <number|ALL> SILVER [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "The same for silver.",
		Examples: []string{"TAKE FROM 12 50 silver"},
	}, func(a *args) Order { return Pay{Amount: a.amountOf(silverWords)} })
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> <number|ALL> MEN [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		bars:     barsTypedUnits,
		Help:     "The same for people.",
		Examples: []string{"TAKE FROM 12 4 men"},
	}, func(a *args) Order { return Transfer{Amount: a.amountOf(peopleWords)} })
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> ALL <ITEMS|class>",
		Phase:    rules.PhaseGive,
		Help:     "The same for every item of a class, or for all items and silver.",
		Examples: []string{"TAKE FROM 12 ALL ITEMS"},
	}, func(a *args) Order { return a.classFor(Recipient{}) })
}
