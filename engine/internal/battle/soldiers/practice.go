package soldiers

import "github.com/turnpost/turnpost/rules"

func (b *battle) train(s *side) {
	if b.turn.Rules.Training.PracticeOnce {
		b.practise(s)
	} else if s == b.winners && (s.healed > 0 || s.bled()) {
		b.reward(s)
	}
}

// reward trains those who have won a victory that cost blood.
func (b *battle) reward(winners *side) {
	for _, s := range winners.squads {
		if s.spell != nil {
			b.turn.Practise(s.company.unit, b.turn.Rules.Magic.Skill, s.standing())
		} else if s.weapon != nil {
			b.turn.Practise(s.company.unit, s.weapon.Skill, s.standing())
		}
	}
	// The tactician is one person, and as likely to have fallen as any other. A creature learns nothing.
	best := winners.tactician()
	if best.tactics > 0 && !b.dice.Chance(best.dead, best.people) && best.unit.Skills.Get(b.rules.Tactics) > 0 {
		b.turn.Practise(best.unit, b.rules.Tactics, 1)
	}
}

// practise offers each of a side's units the skills that it has used, of which it takes the first that it can.
func (b *battle) practise(s *side) {
	if s.tactics > 0 {
		best := s.tactician().unit
		b.turn.Practise(best, b.rules.Tactics, best.People)
	}
	for _, c := range s.companies {
		if c.unit == nil || c.standing() == 0 {
			continue
		}
		for _, use := range [...]func(*squad) *rules.Skill{b.spellSkill, ridingSkill, b.fightingSkill} {
			for _, squad := range c.squads {
				if skill := use(squad); skill != nil && isPerson(squad) {
					b.turn.Practise(c.unit, skill, c.unit.People)
				}
			}
		}
	}
}

func (b *battle) spellSkill(s *squad) *rules.Skill {
	if s.spell != nil {
		return b.turn.Rules.Magic.Skill
	}
	return s.company.unit.CombatSkill
}

func ridingSkill(s *squad) *rules.Skill {
	if s.mount == nil {
		return nil
	}
	return s.mount.Skill
}

func (b *battle) fightingSkill(s *squad) *rules.Skill {
	switch {
	case s.weapon != nil:
		return s.weapon.Skill
	case b.rules.Odds != nil:
		return b.rules.Odds.Skill
	}
	return nil
}
