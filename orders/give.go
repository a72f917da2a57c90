package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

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
// all silver. Where units share their means, that is all else too.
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

// Transfer hands over people: of one Race, or with none of any.
type Transfer struct {
	To     Recipient
	Amount Amount
	Race   *rules.Race
}

func (o Transfer) format() string {
	return words("give", o.To.word(), o.Amount.words(cmp.Or(rules.KeyOf(o.Race), "men")))
}

// withMeans gives a form the help that holds where units share their means. All giving is then done in one phase.
func withMeans(help string) variant {
	return variant{(*rules.Ruleset).HasMeans, func(s *Spec) { s.Phase, s.Help = rules.PhaseGive, help }}
}

// withLeaders is for an order that brings people into a unit.
var withLeaders = adding((*rules.Ruleset).HasLeaders, "Leaders mix with no others.")

func init() {
	defineVaried(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> <item> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "Hand items to a unit in the same region, whose faction must accept yours. Unit 0 throws them away.",
		Examples: []string{"GIVE 12 5 swords", "GIVE NEW 1 ALL horses EXCEPT 2", "GIVE FACTION 4 NEW 1 10 WOOD"},
	}, withMeans("Hand goods to a unit in the hex, whose faction must be friendly to yours. Unit 0 throws them away. "+
		"A number draws on your sharing units too; ALL is what this one has.",
	), func(a *args) Give { return a.itemsFor(a.recipient(false)) })
	defineVaried(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> SILVER [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "The same as PAY.",
		Examples: []string{"GIVE 12 50 silver", "GIVE NEW 1 ALL SILV EXCEPT 20"},
	}, withMeans("The same for silver, which any player's unit that you see takes, friendly or not."),
		func(a *args) Pay { return Pay{To: a.recipient(true), Amount: a.amountOf(silverWords)} })
	defineVaried(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> MEN [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		bars:     barsTypedUnits,
		Help:     "The same as TRANSFER. People given to unit 0 become peasants.",
		Examples: []string{"GIVE 12 4 men"},
	}, withMeans("Move people, with their share of skill days, to another of your units. Unit 0 dismisses them."),
		func(a *args) Transfer { return Transfer{To: a.recipient(true), Amount: a.amountOf(peopleWords)} })
	ofRace := Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> <race> [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		needs:    (*rules.Ruleset).HasRaces,
		bars:     barsTypedUnits,
		Help:     "The same for people of one race. Skill days beyond the cap of a race are lost.",
		Examples: []string{"GIVE 12 4 orcs"},
	}
	for _, form := range withMeans(ofRace.Help).of(ofRace) {
		defineVaried(form, withLeaders, func(a *args) Transfer { return a.peopleFor(a.recipient(true)) })
	}
	defineVaried(Spec{
		Syntax:   "GIVE <unit|0> ALL <ITEMS|class>",
		Phase:    rules.PhaseGive,
		Help:     "Hand over every item of a class. ALL ITEMS is every item and all silver, but no people.",
		Examples: []string{"GIVE 12 ALL ITEMS", "GIVE 12 ALL WEAPONS"},
	}, withMeans("Hand over all that the unit itself has of a class. ALL ITEMS is everything: its silver, people, creatures and ships too."),
		func(a *args) GiveAll { return a.classFor(a.recipient(false)) })
	define(Spec{
		Syntax:   "GIVE <unit> <spell>",
		Phase:    rules.PhaseGive,
		needs:    (*rules.Ruleset).HasMagic,
		Help:     "Copy a spell to a magician who can hold it. You keep it too.",
		Examples: []string{"GIVE 12 fireball"},
	}, func(a *args) GiveSpell { return GiveSpell{To: a.unit(), Spell: a.spell()} })
	defineVaried(Spec{
		Syntax: "GIVE <unit> UNIT",
		Phase:  rules.PhaseQuit,
		Help: "Hand this unit, with all that it has, to the faction of that one, which must accept yours. " +
			"It goes alone, stops guarding and loses its remaining orders. It can't be given inside what a third party owns.",
		Examples: []string{"GIVE 88 UNIT"},
	}, withMeans("After the other gifts in the hex, hand this unit, with all that it has, to the faction of that one, which must be friendly "+
		"to yours and have room for it. It goes alone, stops guarding and loses its remaining orders.",
	), func(a *args) GiveUnit {
		to := a.recipient(false)
		a.word("UNIT")
		if to == (Recipient{}) {
			a.advise("a unit can't be thrown away; to release its people, write GIVE 0 ALL MEN")
		}
		return GiveUnit{To: to.Unit}
	})
	defineVaried(Spec{
		Syntax:   "PAY <unit|PEASANTS|0> <number|ALL> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		Help:     "Pay silver to a unit in the region, to the peasants, or to nobody. It needs no consent.",
		Examples: []string{"PAY 12 50", "PAY PEASANTS 100"},
	}, withMeans("The same as GIVE for silver."), func(a *args) Pay { return Pay{To: a.recipient(true), Amount: a.quantity(silverWords)} })
	defineVaried(Spec{
		Syntax:   "TRANSFER <unit|PEASANTS> <number|ALL> [EXCEPT <number>]",
		Phase:    rules.PhaseTransfer,
		bars:     barsTypedUnits,
		Help:     "Move people, with their share of skill days but no silver or goods, to a unit whose faction accepts yours, or release them.",
		Examples: []string{"TRANSFER 12 4", "TRANSFER PEASANTS 2"},
	}, withMeans("The same as GIVE for people."), func(a *args) Transfer {
		o := Transfer{To: Recipient{Peasants: a.skip("PEASANTS")}}
		if !o.To.Peasants {
			o.To.Unit = a.unit()
		}
		o.Amount = a.quantity(peopleWords)
		return o
	})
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
