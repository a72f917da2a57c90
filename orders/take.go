package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Take has another unit of the faction hand something over.
type Take struct {
	From UnitRef
	// Gift is a Give, GiveAll, GiveCreatures, GiveShips, Pay or Transfer with no recipient.
	Gift Order
}

func (o Take) format() string {
	return words("take from", o.From.String(), strings.TrimPrefix(Format(o.Gift), "give 0 "))
}

// taking reads the form that mirrors one of GIVE.
func taking(gift func(*args) Order) func(*args) Take {
	return func(a *args) Take {
		a.word("FROM")
		return Take{From: a.unit(), Gift: gift(a)}
	}
}

// defineTake defines such a form, in the phase that its GIVE has.
func defineTake(spec Spec, gift func(*args) Order) {
	if spec.Phase == rules.PhaseTransfer {
		defineVaried(spec, withMeans(spec.Help), taking(gift))
	} else {
		define(spec, taking(gift))
	}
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
		Syntax:   "TAKE FROM <unit> <number|ALL> <race> [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		needs:    (*rules.Ruleset).HasRaces,
		bars:     barsTypedUnits,
		Help:     "The same for people of one race.",
		Examples: []string{"TAKE FROM 12 4 orcs"},
	}, func(a *args) Order { return a.peopleFor(Recipient{}) })
	defineVaried(Spec{
		Syntax:   "TAKE FROM <unit> ALL <ITEMS|class>",
		Phase:    rules.PhaseGive,
		Help:     "The same for every item of a class, or for all items and silver.",
		Examples: []string{"TAKE FROM 12 ALL ITEMS"},
	}, withMeans("The same for all of a class, or for everything, its people too."), taking(func(a *args) Order { return a.classFor(Recipient{}) }))
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> <number|ALL> <creature> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		needs:    givesCreatures,
		Help:     "The same for creatures that can be given.",
		Examples: []string{"TAKE FROM 12 10 skeletons"},
	}, func(a *args) Order { return a.creaturesFor(Recipient{}) })
	defineTake(Spec{
		Syntax:   "TAKE FROM <unit> <number|ALL> [UNFINISHED] <ship type> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		needs:    (*rules.Ruleset).HasWorks,
		Help:     "The same for hulls, or for a ship that it is building.",
		Examples: []string{"TAKE FROM 12 1 longship"},
	}, func(a *args) Order { return a.shipsFor(Recipient{}) })
}
