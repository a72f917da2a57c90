package bot

import (
	"slices"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func (p *pioneer) isMage(u *report.Unit) bool {
	return slices.ContainsFunc(u.Skills, func(s report.Skill) bool { return p.rules.Skills.Find(s.Skill).Calling == rules.Mage })
}

// firstLore is a skill that makes a mage of a leader.
func (p *pioneer) firstLore() *rules.Skill {
	first, _ := best(p.rules.Skills.All, func(s *rules.Skill) int {
		return oneIf(s.Calling == rules.Mage && len(s.Needs) == 0)
	})
	return first
}

// earns reports whether a skill's only casting brings silver from any hex.
func earns(s *rules.Skill) bool {
	return len(s.Castings) == 1 && s.Castings[0].Kind == rules.CastIncome && s.Castings[0].Wages > 0
}

// strikes reports whether a skill is a combat spell that kills, and among the first to be had.
func strikes(s *rules.Skill) bool {
	return s.Special != nil && len(s.Special.Volleys) > 0 && s.Special.Weakens == nil &&
		!slices.ContainsFunc(s.Needs, func(need rules.Count[*rules.Skill]) bool { return need.N > 1 })
}

// conjure has a mage earn its keep by magic, and study toward more of that and toward a spell for battle.
func (p *pioneer) conjure(u *band) {
	var goals []*rules.Skill
	for _, skill := range p.rules.Skills.All {
		if !earns(skill) && !strikes(skill) {
			continue
		}
		goals = append(goals, skill)
		switch {
		case level(u.Unit, skill) == 0:
		case earns(skill):
			p.order(u.Unit, "cast %s", skill.Key)
		case u.CombatSpell == "":
			p.order(u.Unit, "combat %s", skill.Key)
		}
	}
	highest := p.rules.Races.Find(u.Races[0].Key).MaxLevel
	goal, found := best(goals, func(s *rules.Skill) int { return highest - level(u.Unit, s) })
	if !found || !p.learn(u, nextLesson(u.Unit, goal), highest) {
		p.order(u.Unit, "work")
	}
}

// nextLesson is a skill, or else the prerequisite that keeps a mage from studying it.
func nextLesson(u *report.Unit, skill *rules.Skill) *rules.Skill {
	for _, need := range skill.Needs {
		if level(u, need.Of) < max(need.N, level(u, skill)+1) {
			return nextLesson(u, need.Of)
		}
	}
	return skill
}
