package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// booty is what lies on the field after a battle.
type booty struct {
	money int
	items rules.Counts[*rules.Item]
}

// add takes nil for silver.
func (p *booty) add(item *rules.Item, n int) {
	if item == nil {
		p.money += n
	} else {
		p.items.Add(item, n)
	}
}

func (b *battle) loot(winners *side) {
	pile := b.plunder(winners.enemy)
	for _, c := range winners.companies {
		if c.unit == nil {
			// Peasants who win have dead too, whose savings are shared out again.
			savings := b.dice.Split(b.region.Money, c.dead, c.people)
			pile.money += savings
			b.region.Money -= savings
		}
	}
	takers := slices.DeleteFunc(slices.Clone(winners.companies), b.isWild)
	if len(takers) == 0 {
		return
	}
	b.record.Money, b.record.Loot = pile.money, turn.AppendHoldings(nil, pile.items)
	b.deal(takers, nil, pile.money)
	for _, held := range pile.items {
		b.deal(takers, held.Of, held.N)
	}
}

func (b *battle) isWild(c *company) bool { return c.unit != nil && c.unit.Faction == b.turn.Monsters }

// plunder takes from the losers what was their dead's, and returns what is left to take.
func (b *battle) plunder(losers *side) (pile booty) {
	for _, c := range losers.companies {
		u := c.unit
		if u == nil {
			savings := turn.Part(b.region.Money, c.dead, c.people)
			pile.money += savings
			b.region.Money -= savings
			continue
		}
		strip := func(item *rules.Item) {
			lost := turn.Part(turn.Held(u, item), c.dead, c.dead+u.Soldiers())
			turn.Add(u, item, -lost)
			pile.add(item, b.salvage(item, lost))
		}
		for _, held := range slices.Clone(u.Items) {
			strip(held.Of)
		}
		strip(nil)
		if b.isWild(c) {
			for _, s := range c.squads {
				b.search(&pile, s)
			}
		}
	}
	return pile
}

// salvage is how many of n lost things are found; a nil item is silver.
func (b *battle) salvage(item *rules.Item, n int) int {
	rout := b.rules.Rout
	switch {
	case item != nil && item.LootedWhole, item == nil && rout == nil:
		return n
	case rout == nil:
		return b.dice.Successes(n, b.rules.LootPercent, 100)
	case slices.Contains(rout.NoSpoils, item):
		return 0
	}
	return n/100*b.rules.LootPercent + b.dice.Round(n%100*b.rules.LootPercent, 100)
}

// mostSearches is how many of one squad's slain monsters throw for their loot. Of more, each throw stands for several.
const mostSearches = 1000

// search adds the loot of a squad's slain monsters.
func (b *battle) search(pile *booty, s *squad) {
	if s.creature == nil || s.creature.LootSilver == 0 {
		return
	}
	worth, finds := s.creature.LootSilver, findsOf(s.creature)
	for left, throws := s.lost, min(s.lost, mostSearches); throws > 0; throws-- {
		slain := left / throws
		left -= slain
		pile.money += slain * b.dice.Below(worth)
		if len(finds) == 0 {
			continue
		}
		item, price := finds[b.dice.Below(len(finds))], 1
		if item != nil {
			price = item.Price
		}
		pile.add(item, slain*b.dice.Round(b.dice.Below(2*worth), price))
	}
}

// findsOf lists the things of a creature's hoard that it is rich enough to have; nil is silver.
func findsOf(c *rules.Creature) (finds []*rules.Item) {
	if c.Loot == nil {
		return nil
	}
	if c.Loot.Silver {
		finds = append(finds, nil)
	}
	for _, item := range c.Loot.Items {
		if item.Price > 0 && item.Price <= c.LootSilver {
			finds = append(finds, item)
		}
	}
	return finds
}
