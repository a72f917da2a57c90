package economy

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(giveAll) }

// bundle is all that a unit has of a class.
type bundle struct {
	items             rules.Counts[*rules.Item]
	creatures         rules.Counts[*rules.Creature]
	hulls, unfinished rules.Counts[*rules.ShipType]
	silver, people    int
}

func bundleOf(t *turn.Turn, u *world.Unit, class string) (b bundle) {
	b.items = slices.DeleteFunc(slices.Clone(u.Items), func(held rules.Count[*rules.Item]) bool { return class != "" && !held.Of.Is(class) })
	if class == "" || t.Rules.HasUnclaimed() && class == t.Rules.Unclaimed.WithdrawClass {
		b.silver = u.Money
	}
	everything := class == "" && t.Rules.HasMeans()
	if everything {
		b.people = u.People
	}
	if everything || class == orders.CreatureClass {
		b.creatures = slices.Clone(u.Creatures)
	}
	if everything || class == orders.ShipClass {
		b.unfinished = slices.Clone(u.Unfinished)
		if u.Owns() {
			b.hulls = u.Inside().Hulls()
		}
	}
	return b
}

// kinds counts the gifts that it comes to, besides silver and people.
func (b bundle) kinds() int {
	return len(b.items) + len(b.creatures) + len(b.hulls) + len(b.unfinished)
}

// giveAll hands over what can go. If anything can't, the first reason is the order's one error.
func giveAll(t *turn.Turn, u *world.Unit, o orders.GiveAll) *turn.Refusal {
	b := bundleOf(t, u, o.Class)
	to, refusal := taker(t, u, o.To)
	if refusal != nil && t.Rules.HasMeans() {
		return paySilverOf(t, u, o.To, b, refusal)
	}
	if refusal == nil && b.kinds()+b.silver == 0 && !t.Rules.HasMeans() {
		refusal = nothingToGive("such items", 0)
	}
	if refusal == nil {
		refusal = t.Exert(u.Faction, b.kinds()*orders.EntryEffort)
	}
	if refusal != nil {
		return refusal
	}
	for _, held := range b.items {
		handGoods(t, u, to, held.Of, held.N)
	}
	handGoods(t, u, to, nil, b.silver)
	all := orders.Amount{All: true}
	for _, beasts := range b.creatures {
		refusal = cmp.Or(refusal, handCreatures(t, u, to, beasts.Of, all))
	}
	for _, ship := range b.unfinished {
		refusal = cmp.Or(refusal, handUnfinished(t, u, to, ship.Of, all))
	}
	for _, ship := range b.hulls {
		refusal = cmp.Or(refusal, handHulls(t, u, to, ship.Of, all))
	}
	if b.people > 0 {
		refusal = cmp.Or(refusal, handPeople(t, u, to, nil, all))
	}
	return refusal
}

// paySilverOf hands a bundle's silver to a unit that refuses the rest, if it takes even that.
func paySilverOf(t *turn.Turn, u *world.Unit, recipient orders.Recipient, b bundle, ofTheRest *turn.Refusal) *turn.Refusal {
	to, refusal := silverTaker(t, u, recipient)
	if refusal != nil {
		return refusal
	}
	handGoods(t, u, to, nil, b.silver)
	if b.kinds()+b.people == 0 {
		return nil
	}
	return ofTheRest
}
