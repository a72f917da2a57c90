package orders

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// This file reads what GIVE and TAKE hand over.

// The classes of GiveAll that are not of items.
//
// Deprecated: only the engine needs it.
const (
	CreatureClass = "monsters"
	ShipClass     = "ships"
)

// GiveCreatures hands over creatures of one kind.
type GiveCreatures struct {
	To       Recipient
	Amount   Amount
	Creature *rules.Creature
}

func (o GiveCreatures) format() string {
	return words("give", o.To.word(), o.Amount.words(o.Creature.Key))
}

// GiveShips hands over hulls of the fleet that the unit owns, or the ship that it is building.
type GiveShips struct {
	To         Recipient
	Amount     Amount
	Ship       *rules.ShipType
	Unfinished bool
}

func (o GiveShips) format() string { return words("give", o.To.word(), o.lot(o.Ship.Key)) }

func (o GiveShips) lot(ship string) string {
	if o.Unfinished {
		ship = "unfinished " + ship
	}
	return o.Amount.words(ship)
}

func givesCreatures(rs *rules.Ruleset) bool { return rs.HasCreatures() && rs.HasMeans() }

func init() {
	define(Spec{
		Syntax:   "GIVE <unit|0> <number|ALL> <creature> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		needs:    givesCreatures,
		Help:     "Hand over creatures, if they are of a kind that can be given. Any kind can be dismissed to unit 0.",
		Examples: []string{"GIVE 12 10 skeletons"},
	}, func(a *args) GiveCreatures { return a.creaturesFor(a.recipient(false)) })
	define(Spec{
		Syntax: "GIVE <unit|0> <number|ALL> [UNFINISHED] <ship type> [EXCEPT <number>]",
		Phase:  rules.PhaseGive,
		needs:  (*rules.Ruleset).HasWorks,
		Help: "As a fleet's owner, hand hulls to the fleet which that unit owns, or else to a new one that it boards. " +
			"The last hull can't be given at sea. With UNFINISHED, hand over the ship that this unit is building.",
		Examples: []string{"GIVE 12 2 longships", "GIVE 12 1 UNFINISHED cog"},
	}, func(a *args) GiveShips { return a.shipsFor(a.recipient(false)) })
}

func (a *args) itemsFor(to Recipient) Give {
	o := Give{To: to, Amount: a.amount()}
	if !a.rules.HasWorks() && a.atShip() {
		a.advise("a ship is no item; write PROMOTE <unit> to hand it to a unit aboard")
	}
	o.Item = a.item()
	a.except(&o.Amount)
	return o
}

func (a *args) atShip() bool {
	next := a.peek()
	return strings.EqualFold(next, "UNFINISHED") || a.rules.Ships.Find(next) != nil && a.rules.Items.Find(next) == nil
}

// atBeing reports whether the next word names a race or a creature, and no item.
func (a *args) atBeing() bool {
	next, rs := a.peek(), a.rules
	return rs.Items.Find(next) == nil && (rs.Races.Find(next) != nil || rs.Creatures.Find(next) != nil)
}

func (a *args) race() *rules.Race { return entry(a, &a.rules.Races, "a race") }

func (a *args) peopleFor(to Recipient) Transfer {
	o := Transfer{To: to, Amount: a.amount(), Race: a.race()}
	a.except(&o.Amount)
	return o
}

func (a *args) creaturesFor(to Recipient) GiveCreatures {
	o := GiveCreatures{To: to, Amount: a.amount(), Creature: entry(a, &a.rules.Creatures, "a creature")}
	a.except(&o.Amount)
	return o
}

func (a *args) shipsFor(to Recipient) GiveShips {
	o := GiveShips{To: to, Amount: a.amount(), Unfinished: a.skip("UNFINISHED")}
	o.Ship = entry(a, &a.rules.Ships, "a type of ship")
	a.except(&o.Amount)
	return o
}

func (a *args) classFor(to Recipient) GiveAll {
	o := GiveAll{To: to}
	a.word("ALL")
	if a.miss.occurred() || a.skip("ITEMS", "ITEM") {
		return o
	}
	classes := giftClasses(a.rules)
	for _, class := range classes {
		if singular := strings.TrimSuffix(class, "s"); a.skip(class, singular, singular+"s") {
			o.Class = class
			return o
		}
	}
	a.fail("a class ("+strings.ToUpper(strings.Join(append(classes, "items"), ", "))+")", func() []string { return classes })
	return o
}

func giftClasses(rs *rules.Ruleset) (classes []string) {
	add := func(class string) {
		if class != "" && !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	for _, item := range rs.Items.All {
		add(item.Class)
		for _, class := range item.Classes {
			add(class)
		}
	}
	if givesCreatures(rs) {
		add(CreatureClass)
	}
	if rs.HasWorks() {
		add(ShipClass)
	}
	return classes
}
