package soldiers

import (
	"slices"
	"sort"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// In this file a nil item is silver.

// deal shares one kind of spoils among the living of some companies.
func (b *battle) deal(takers []*company, item *rules.Item, n int) {
	living := make([]int, len(takers))
	for i, c := range takers {
		living[i] = c.standing()
	}
	var shares []int
	if b.rules.Rout != nil {
		shares = b.dealEvenly(takers, living, item, n)
	} else {
		shares = b.dice.Scatter(n, living)
		for i, share := range shares {
			b.hand(takers[i], item, share)
		}
	}
	for i, share := range shares {
		if u := takers[i].unit; u != nil && share > 0 {
			b.turn.Tell(u, report.Event{Kind: report.Looted, Item: rules.KeyOf(item), Amount: share}, "Takes %s as spoils.", turn.Goods(item, share))
		}
	}
}

// hand gives a company spoils. The peasants keep only silver.
func (b *battle) hand(c *company, item *rules.Item, n int) {
	switch {
	case n == 0:
	case c.unit != nil:
		turn.Add(c.unit, item, n)
		if item != nil {
			b.loads.Add(c.unit.Inside(), n, item.Weight)
		}
	case item == nil:
		b.region.Money += n
	}
}

// dealEvenly offers each pair of hands as much as any other, and the rest by lot.
// What a company declines goes round again without it. It returns what each has taken.
func (b *battle) dealEvenly(takers []*company, hands []int, item *rules.Item, n int) []int {
	taken := make([]int, len(takers))
	for n > 0 {
		// Else a crowd that wants nothing would be offered a last thing one by one.
		for i, c := range takers {
			if hands[i] > 0 && b.accepts(c.unit, item, n) == 0 {
				hands[i] = 0
			}
		}
		if slices.Max(hands) == 0 {
			break
		}
		for i, offer := range b.dice.Deal(n, hands) {
			share := b.accepts(takers[i].unit, item, offer)
			if share < offer {
				hands[i] = 0
			}
			b.hand(takers[i], item, share)
			taken[i] += share
			n -= share
		}
	}
	return taken
}

var gaitOf = map[rules.Spoils]rules.Gait{
	rules.SpoilsWalk: rules.Walk, rules.SpoilsRide: rules.Ride, rules.SpoilsFly: rules.Fly, rules.SpoilsSwim: rules.Swim,
}

// accepts is how much of an offer a unit's SPOILS flag lets it take.
func (b *battle) accepts(u *world.Unit, item *rules.Item, offer int) int {
	switch {
	case u == nil || offer == 0 || u.Spoils == rules.SpoilsAll || item == nil || item.Weight == 0:
		return offer
	case u.Spoils == rules.SpoilsNone:
		return 0
	case u.Spoils == rules.SpoilsSail:
		return min(offer, b.roomAboard(u.Inside())/item.Weight)
	}
	laden := world.Unit{People: u.People, Races: u.Races, Creatures: u.Creatures}
	canGoWith := func(n int) bool {
		laden.Items = append(laden.Items[:0], u.Items...)
		laden.Items.Add(item, n)
		return b.turn.Can(&laden, gaitOf[u.Spoils])
	}
	// Many horses may carry what a few can't, so all are tried first.
	if canGoWith(offer) {
		return offer
	}
	return sort.Search(offer, func(n int) bool { return !canGoWith(n + 1) })
}

// roomAboard is the weight that a fleet can still take; 0 for anything else.
func (b *battle) roomAboard(fleet *world.Structure) int {
	if !fleet.IsShip() {
		return 0
	}
	return max(0, rules.FleetOf(fleet.Hulls()).Capacity-b.loads.Of(b.turn, fleet))
}
