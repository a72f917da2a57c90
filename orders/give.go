package orders

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Amount is a number, or all but a number.
type Amount struct {
	N   int
	All bool
}

// words writes the amount of a thing, which may be "".
func (a Amount) words(thing string) string {
	switch {
	case !a.All:
		return words(number(a.N), thing)
	case a.N == 0:
		return words("all", thing)
	}
	return words("all", thing, "except", number(a.N))
}

// Of returns how much is meant out of what is held.
func (a Amount) Of(held int) int {
	if a.All {
		return max(0, held-a.N)
	}
	return min(a.N, held)
}

// Recipient is a unit, the peasants, or nobody if it is zero.
type Recipient struct {
	Unit     UnitRef
	Peasants bool
}

func (o Recipient) word() string {
	if o.Peasants {
		return "peasants"
	}
	return o.Unit.String()
}

// Give hands over one kind of item.
type Give struct {
	To     Recipient
	Amount Amount
	Item   *rules.Item
}

func (o Give) format() string { return words("give", o.To.word(), o.Amount.words(o.Item.Key)) }

// GiveAll hands over every item of a class, or with no class every item and
// all silver.
type GiveAll struct {
	To    Recipient
	Class string
}

func (o GiveAll) format() string { return words("give", o.To.word(), "all", cmp.Or(o.Class, "items")) }

// GiveSpell copies a spell to another magician.
type GiveSpell struct {
	To    UnitRef
	Spell *rules.Spell
}

func (o GiveSpell) format() string { return words("give", o.To.String(), o.Spell.Key) }

// GiveUnit hands the unit itself to the faction of another.
type GiveUnit struct {
	To UnitRef
}

func (o GiveUnit) format() string { return words("give", o.To.String(), "unit") }

// Pay hands over silver.
type Pay struct {
	To     Recipient
	Amount Amount
}

func (o Pay) format() string {
	if o.To.Peasants {
		return words("pay peasants", o.Amount.words(""))
	}
	return words("give", o.To.word(), o.Amount.words("silv"))
}

// Transfer hands over people.
type Transfer struct {
	To     Recipient
	Amount Amount
}

func (o Transfer) format() string { return words("give", o.To.word(), o.Amount.words("men")) }

var (
	silverWords = []string{"SILVER", "SILV", "MONEY"}
	peopleWords = []string{"MEN", "MAN", "PEOPLE", "PERSON", "PEASANTS", "PEASANT", "PEAS"}
)

func init() {
	define(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> <item> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "Hand items to a unit in the same region, whose faction must accept yours. Unit 0 throws them away.",
		Examples: []string{"GIVE 12 5 swords", "GIVE NEW 1 ALL horses EXCEPT 2", "GIVE FACTION 4 NEW 1 10 WOOD"},
	}, func(a *args) Give { return a.itemsFor(a.recipient(false)) })
	define(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> SILVER [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "The same as PAY.",
		Examples: []string{"GIVE 12 50 silver", "GIVE NEW 1 ALL SILV EXCEPT 20"},
	}, func(a *args) Pay { return Pay{To: a.recipient(true), Amount: a.amountOf(silverWords)} })
	define(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> MEN [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		bars:     barsTypedUnits,
		Help:     "The same as TRANSFER. People given to unit 0 become peasants.",
		Examples: []string{"GIVE 12 4 men"},
	}, func(a *args) Transfer { return Transfer{To: a.recipient(true), Amount: a.amountOf(peopleWords)} })
	define(Spec{
		Syntax:   "GIVE <unit|0> ALL <ITEMS|class>",
		Phase:    rules.PhaseGive,
		Help:     "Hand over every item of a class. ALL ITEMS is every item and all silver, but no people.",
		Examples: []string{"GIVE 12 ALL ITEMS", "GIVE 12 ALL WEAPONS"},
	}, func(a *args) GiveAll { return a.classFor(a.recipient(false)) })
	define(Spec{
		Syntax:   "GIVE <unit> <spell>",
		Phase:    rules.PhaseGive,
		needs:    (*rules.Ruleset).HasMagic,
		Help:     "Copy a spell to a magician who can hold it. You keep it too.",
		Examples: []string{"GIVE 12 fireball"},
	}, func(a *args) GiveSpell { return GiveSpell{To: a.unit(), Spell: a.spell()} })
	define(Spec{
		Syntax: "GIVE <unit> UNIT",
		Phase:  rules.PhaseQuit,
		Help: "Hand this unit, with all that it has, to the faction of that one, which must accept yours. " +
			"It goes alone, stops guarding and loses its remaining orders. It can't be given inside what a third party owns.",
		Examples: []string{"GIVE 88 UNIT"},
	}, func(a *args) GiveUnit {
		to := a.recipient(false)
		a.word("UNIT")
		if to == (Recipient{}) {
			a.advise("a unit can't be thrown away; to release its people, write GIVE 0 ALL MEN")
		}
		return GiveUnit{To: to.Unit}
	})
	define(Spec{
		Syntax:   "PAY <unit|PEASANTS|0> <number|ALL> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "Pay silver to a unit in the region, to the peasants, or to nobody. It needs no consent.",
		Examples: []string{"PAY 12 50", "PAY PEASANTS 100"},
	}, func(a *args) Pay { return Pay{To: a.recipient(true), Amount: a.quantity(silverWords)} })
	define(Spec{
		Syntax:   "TRANSFER <unit|PEASANTS> <number|ALL> [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		bars:     barsTypedUnits,
		Help:     "Move people, with their share of skill days but no silver or goods, to a unit whose faction accepts yours, or release them.",
		Examples: []string{"TRANSFER 12 4", "TRANSFER PEASANTS 2"},
	}, func(a *args) Transfer {
		o := Transfer{To: Recipient{Peasants: a.skip("PEASANTS")}}
		if !o.To.Peasants {
			o.To.Unit = a.unit()
		}
		o.Amount = a.quantity(peopleWords)
		return o
	})
}

func (a *args) itemsFor(to Recipient) Give {
	o := Give{To: to, Amount: a.amount()}
	if next := a.peek(); strings.EqualFold(next, "UNFINISHED") || a.rules.Ships.Find(next) != nil && a.rules.Items.Find(next) == nil {
		a.advise("a ship is no item; write PROMOTE <unit> to hand it to a unit aboard")
	}
	o.Item = a.item()
	a.except(&o.Amount)
	return o
}

func (a *args) classFor(to Recipient) GiveAll {
	o := GiveAll{To: to}
	a.word("ALL")
	if a.skip("ITEMS", "ITEM") {
		return o
	}
	var classes []string
	for _, item := range a.rules.Items.All {
		if item.Class == "" || slices.Contains(classes, item.Class) {
			continue
		}
		classes = append(classes, item.Class)
		if a.skip(item.Class, strings.TrimSuffix(item.Class, "s")) {
			o.Class = item.Class
			return o
		}
	}
	a.fail("a class ("+strings.ToUpper(strings.Join(append(classes, "items"), ", "))+")", func() []string { return classes })
	return o
}

func (a *args) recipient(peasants bool) Recipient {
	switch {
	case a.skip("0"):
		return Recipient{}
	case peasants && a.skip("PEASANTS"):
		return Recipient{Peasants: true}
	}
	return Recipient{Unit: a.unit()}
}

func (a *args) amount() Amount {
	if a.skip("ALL") {
		return Amount{All: true}
	}
	return Amount{N: a.number()}
}

func (a *args) except(amount *Amount) {
	if amount.All && a.skip("EXCEPT") {
		amount.N = a.number()
	}
}

// amountOf reads an amount followed by one of the words.
func (a *args) amountOf(words []string) Amount {
	amount := a.amount()
	a.word(words...)
	a.except(&amount)
	return amount
}

// quantity is amountOf where the word may be left out.
func (a *args) quantity(words []string) Amount {
	amount := a.amount()
	a.skip(words...)
	a.except(&amount)
	return amount
}
