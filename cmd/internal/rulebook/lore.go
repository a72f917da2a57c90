package rulebook

import (
	"fmt"

	"github.com/turnpost/turnpost/rules"
)

func (b *book) LoreTable() string { return b.skillTable(only(b.Skills.All, b.isLore)) }

// ApprenticeSkills lists those whose study makes one.
func (b *book) ApprenticeSkills() markdown {
	skills := only(b.Skills.All, func(s *rules.Skill) bool { return s.Calling == rules.Apprentice })
	return linking(series("or", rules.Names(skills)), skills)
}

func (b *book) GateTable() string {
	level := 0
	return table(b.Gates.Loads, "Level|Weight that a jump carries, the mage's included", func(load int) []any {
		level++
		return []any{level, fmt.Sprint(load)}
	})
}
