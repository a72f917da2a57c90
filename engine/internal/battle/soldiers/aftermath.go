package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// open records the sides as they stand before the fight.
func (b *battle) open(first challenge) {
	b.record = turn.NewBattle(b.region)
	b.record.Attackers = report.Side{Leader: first.Unit.ID, Units: roll(b.attackers)}
	b.record.Defenders.Units = roll(b.defenders)
	if first.target != nil {
		b.record.Defenders.Leader = first.target.ID
	}
}

func (b *battle) conclude() {
	var winners *side
	switch {
	case b.defenders.alive == 0:
		winners = b.attackers
		b.record.Winner = report.AttackersWon
	case b.attackers.alive == 0:
		winners = b.defenders
		b.record.Winner = report.DefendersWon
	}
	if winners != nil {
		b.heal(winners)
	}
	b.tellDefenders()
	b.bury(b.attackers, &b.record.Attackers)
	b.bury(b.defenders, &b.record.Defenders)
	if winners != nil {
		b.loot(winners)
		b.train(winners)
	}
	b.publish()
}

func (b *battle) heal(winners *side) {
	if b.inBulk {
		b.healInBulk(winners)
		return
	}
	n := 0
	for _, f := range winners.living() {
		if f.healer {
			n += b.dice.Roll(b.rules.HealRoll * f.amplify)
		}
	}
	for _, f := range dice.Sample(b.dice, winners.fallen, n) {
		f.lose(-1)
		winners.healed++
	}
}

// tellDefenders puts the attack at the head of each defending faction's report.
func (b *battle) tellDefenders() {
	attacker, told := b.turn.Unit(b.record.Attackers.Leader), map[int]bool{}
	for _, c := range b.defenders.companies {
		if c.unit != nil && !told[c.unit.Faction.ID] {
			told[c.unit.Faction.ID] = true
			e := report.Event{Kind: report.Attacked, From: attacker.ID, Faction: attacker.Faction.ID, Place: turn.At(b.region), Alert: true}
			b.turn.TellFaction(c.unit.Faction, e, "You are attacked in %s by %s of %s.", b.region, attacker, attacker.Faction)
		}
	}
}

func (b *battle) bury(s *side, record *report.Side) {
	record.Healed = s.healed
	for i, c := range s.companies {
		record.Units[i].Losses = c.dead
		record.Losses += c.dead
		if c.unit == nil {
			b.region.Peasants -= c.dead
		} else if c.dead > 0 {
			b.turn.Shrink(c.unit, c.people-c.dead)
			b.turn.Tell(c.unit, report.Event{Kind: report.Fell, Amount: c.dead, Alert: true}, "Loses %d of %s in battle.%s", c.dead, english.Count(c.people, "person"), turn.Epitaph(c.unit))
		}
	}
}

// plunder strips the losers, and returns what is left to take.
func (b *battle) plunder(losers *side) (money int, items rules.Counts[*rules.Item]) {
	for _, c := range losers.companies {
		if c.unit == nil {
			money += b.region.Money
			b.region.Money = 0
			continue
		}
		for _, held := range c.unit.Items {
			if !held.Of.LootedWhole {
				held.N = b.dice.Successes(held.N, b.rules.LootPercent, 100)
			}
			items.Add(held.Of, held.N)
		}
		money += c.unit.Money
		c.unit.Money, c.unit.Items = 0, nil
	}
	return money, items
}

func (b *battle) loot(winners *side) {
	money, items := b.plunder(winners.enemy)
	living := make([]int, len(winners.companies))
	for i, c := range winners.companies {
		living[i] = c.people - c.dead
		if c.unit == nil {
			// Peasants who win have dead too, whose savings are shared out again.
			savings := b.dice.Split(b.region.Money, c.dead, c.people)
			money += savings
			b.region.Money -= savings
		}
	}
	b.record.Money, b.record.Loot = money, turn.AppendHoldings(nil, items)
	for i, n := range b.dice.Scatter(money, living) {
		if u := winners.companies[i].unit; u == nil {
			b.region.Money += n
		} else if n > 0 {
			u.Money += n
			b.turn.Tell(u, report.Event{Kind: report.Looted, Amount: n}, "Takes $%d as spoils.", n)
		}
	}
	for _, held := range items {
		for i, n := range b.dice.Scatter(held.N, living) {
			if u := winners.companies[i].unit; u != nil && n > 0 {
				u.Items.Add(held.Of, n)
				u.Changed()
				b.turn.Tell(u, report.Event{Kind: report.Looted, Item: held.Of.Key, Amount: n}, "Takes %s as spoils.", held.Of.Amount(n))
			}
		}
	}
}

// train rewards a victory that cost blood.
func (b *battle) train(winners *side) {
	if winners.healed == 0 && !winners.bled() {
		return
	}
	for _, s := range winners.squads {
		if s.spell != nil {
			b.turn.Practise(s.company.unit, b.turn.Rules.Magic.Skill, s.standing())
		} else if s.weapon != nil {
			b.turn.Practise(s.company.unit, s.weapon.Skill, s.standing())
		}
	}
	best := winners.companies[slices.IndexFunc(winners.companies, func(c *company) bool { return c.tactics == winners.tactics })]
	// The tactician is one person, and as likely to have fallen as any other.
	if best.tactics > 0 && !b.dice.Chance(best.dead, best.people) {
		b.turn.Practise(best.unit, b.rules.Tactics, 1)
	}
}
