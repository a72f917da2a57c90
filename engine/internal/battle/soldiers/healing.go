package soldiers

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
)

// heal revives some of the winners' dead, by spells and then by remedies.
func (b *battle) heal(winners *side) {
	healers := b.healers(winners)
	if winners.army != nil {
		b.healInBulk(winners)
	} else {
		b.healOneByOne(winners)
	}
	if len(healers) > 0 {
		b.revive(winners, b.treat(healers, winners.mustered-winners.alive))
	}
}

func (b *battle) healOneByOne(winners *side) {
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

// revive brings up to n of a side's dead back, by lot.
func (b *battle) revive(s *side, n int) {
	lost := make([]int, len(s.squads))
	for i, squad := range s.squads {
		lost[i] = squad.lost
	}
	for i, n := range b.dice.Share(n, lost) {
		s.squads[i].lose(-n)
		s.healed += n
	}
}

// prescribe gives each person the first remedy that it has. One that takes no
// skill goes to as many as there are of its item.
func (b *battle) prescribe(c *company) {
	for i := range b.rules.Remedies {
		remedy, n := &b.rules.Remedies[i], c.people
		if remedy.Skill != nil && b.turn.Level(c.unit, remedy.Skill) == 0 {
			continue
		}
		if held := turn.Held(c.unit, remedy.Uses); remedy.Uses != nil && (remedy.Skill == nil || held == 0) {
			n = held
		}
		c.squads.give(n, func(s *squad) bool { return isPerson(s) && s.remedy == nil }, func(s *squad) { s.remedy = remedy })
	}
}

// healer is the living of a squad that has a remedy. rank is the remedy's place in the rules.
type healer struct {
	*squad
	rank, level, living int
}

// healers lists a side's, in the order in which they work.
func (b *battle) healers(s *side) (list []healer) {
	for rank := range b.rules.Remedies {
		for _, squad := range s.squads {
			if squad.remedy == &b.rules.Remedies[rank] {
				list = append(list, healer{squad, rank, b.turn.Level(squad.company.unit, squad.remedy.Skill), squad.standing()})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b healer) int { return cmp.Or(a.rank-b.rank, b.level-a.level) })
	return list
}

// treat makes at most one attempt on each of the dead, and counts those that succeed.
func (b *battle) treat(healers []healer, dead int) (healed int) {
	for _, h := range healers {
		attempts := min(dead, h.living*turn.AtLevel(h.remedy.Attempts, h.level))
		if item, u := h.remedy.Uses, h.company.unit; item != nil {
			attempts = min(attempts, u.Items.Get(item))
			turn.Add(u, item, -attempts)
		}
		dead -= attempts
		healed += b.dice.Successes(attempts, turn.AtLevel(h.remedy.Percent, h.level), 100)
	}
	return healed
}
