package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func (b *battle) conclude() {
	winners := b.winners
	switch winners {
	case b.attackers:
		b.record.Winner = report.AttackersWon
	case b.defenders:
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
	}
	for _, s := range b.sides() {
		b.train(s)
		if b.rules.Rout != nil {
			b.exhaust(s)
		}
	}
	b.publish()
}

// murdered reports whether the battle is an assassination that has succeeded.
func (b *battle) murdered() bool { return b.record.Assassination && b.winners == b.attackers }

// tellDefenders puts the attack at the head of each defending faction's report.
// It tells no more than the roll does.
func (b *battle) tellDefenders() {
	if b.murdered() {
		return
	}
	attacker, told := b.turn.Unit(b.record.Attackers.Leader), map[int]bool{}
	e, by := report.Event{Kind: report.Attacked, From: attacker.ID, Place: turn.At(b.region), Alert: true}, attacker.String()
	if b.recognizer(b.defenders)(attacker) {
		e.Faction, by = attacker.Faction.ID, by+" of "+attacker.Faction.String()
	}
	for _, c := range b.defenders.companies {
		if c.unit != nil && !told[c.unit.Faction.ID] {
			told[c.unit.Faction.ID] = true
			b.turn.TellFaction(c.unit.Faction, e, "You are attacked in %s by %s.", b.region, by)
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
			b.buryOwn(c)
		}
	}
}

// buryOwn takes a company's dead out of its unit, by race and creature.
func (b *battle) buryOwn(c *company) {
	u, noun := c.unit, "person"
	if len(u.Creatures) > 0 {
		noun = "soldier"
	}
	var races rules.Counts[*rules.Race]
	kept := u.People
	for _, s := range c.squads {
		switch {
		case s.creature != nil:
			u.Creatures.Add(s.creature, -s.lost)
		case s.race != nil:
			races.Add(s.race, s.lost)
		default:
			kept -= s.lost
		}
	}
	b.turn.Shrink(u, kept)
	b.turn.RemovePeople(u, races)
	e := report.Event{Kind: report.Fell, Amount: c.dead, Alert: true}
	if b.murdered() {
		b.turn.Tell(u, e, "Loses %s to an assassin.%s", english.Count(c.dead, noun), turn.Epitaph(u))
	} else {
		b.turn.Tell(u, e, "Loses %d of %s in battle.%s", c.dead, english.Count(c.people, noun), turn.Epitaph(u))
	}
}
