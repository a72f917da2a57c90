package rulebook

import (
	"fmt"

	"github.com/turnpost/turnpost/rules"
)

func builder(skill *rules.Skill, level int) markdown {
	if skill == nil {
		return "nobody"
	}
	return linking(fmt.Sprint(skill.Name, " ", max(1, level)), skill)
}

func shelters(s rules.Shelter) string {
	return when(s.Places > 0, "%s", joined(", adding ", fmt.Sprint(s.Places), s.Defence.Describe()))
}

func (b *book) magePlaces(s rules.Shelter) string {
	return when(b.HasLore() && s.MagePlaces > 0, "%d", s.MagePlaces)
}

// StructureTable leaves out the lairs.
func (b *book) StructureTable() string {
	kinds := only(b.Structures.All, func(kind *rules.StructureType) bool { return kind.Lair == nil })
	return table(kinds, "Building|Built with|Work|Material|Shelters|Places for mages|Notes", func(kind *rules.StructureType) []any {
		notes := does(&kind.Entry,
			when(kind.Increases != nil, "adds to %s", nameOf(kind.Increases)), when(kind.Entertains, "adds to the entertainment"),
			when(kind.Road != "", "a road to the %s", kind.Road), when(kind.Post && b.HasTransport(), "a post for TRANSPORT"))
		return []any{
			headword(kind), builder(kind.Skill, kind.Level), kind.Work, linking(series("or", rules.Names(kind.Materials)), kind.Materials),
			shelters(kind.Shelter), b.magePlaces(kind.Shelter), linking(notes, kind.Increases),
		}
	})
}

func (b *book) ShipTable() string {
	if !b.HasWorks() {
		return table(b.Ships.All, "Ship|Work|Capacity|Notes", func(s *rules.ShipType) []any { return []any{headword(s), s.Work, s.Capacity, s.Text} })
	}
	return table(b.Ships.All, "Ship|Tag|Built with|Work|Each work uses|Capacity|Speed|Sailors|Shelters|Places for mages|Notes", func(s *rules.ShipType) []any {
		return []any{
			headword(s), code(s.Tag), builder(s.Skill, s.Level), s.Work, amounts(s.Materials), s.Capacity, s.Speed, s.Sailors,
			shelters(s.Shelter), b.magePlaces(s.Shelter), does(&s.Entry, when(s.Flies, "flies")),
		}
	})
}
