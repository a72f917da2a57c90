package orders

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// mostChoices is how many items WEAPON and ARMOR may name.
const mostChoices = 4

// Weapon names the weapons that the unit takes first in battle; none clears them.
type Weapon struct{ Items []*rules.Item }

func (o Weapon) format() string { return words("weapon", words(rules.Keys(o.Items)...)) }

// Armor is Weapon for armor.
type Armor struct{ Items []*rules.Item }

func (o Armor) format() string { return words("armor", words(rules.Keys(o.Items)...)) }

func init() {
	define(Spec{
		Syntax:   "WEAPON [item ...]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasOdds,
		Help:     "From now on take these weapons first in battle, up to four and in this order. With none, take the usual order again.",
		Examples: []string{"WEAPON sword longbow", "WEAPON"},
	}, func(a *args) Weapon {
		return Weapon{a.gear("a weapon", func(i *rules.Item) bool { return i.Weapon != nil })}
	})
	define(Spec{
		Syntax:   "ARMOR [item ...]",
		Aliases:  []string{"ARMOUR"},
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasOdds,
		Help:     "From now on put on this armor first in battle, up to four kinds and in this order. With none, take the best first again.",
		Examples: []string{"ARMOR plate_armor", "ARMOR"},
	}, func(a *args) Armor {
		return Armor{a.gear("armor", func(i *rules.Item) bool { return i.Armor != nil })}
	})
}

// gear reads the rest of the line as items of one kind.
func (a *args) gear(what string, suits func(*rules.Item) bool) (items []*rules.Item) {
	if a.skip("NONE") {
		return nil
	}
	for a.more() {
		start := a.pos
		switch item := a.item(); {
		case item == nil || !suits(item):
			a.pos, a.miss = start, mismatch{}
			a.failListing(what, func() []string {
				return rules.Keys(slices.DeleteFunc(slices.Clone(a.rules.Items.All), func(i *rules.Item) bool { return !suits(i) }))
			})
		case slices.Contains(items, item):
		case len(items) == mostChoices:
			a.advise(fmt.Sprintf("name at most %d kinds", mostChoices))
		default:
			items = append(items, item)
		}
	}
	return items
}
