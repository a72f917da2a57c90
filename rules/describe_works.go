package rules

import (
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

// Clients know the description of a ship or a structure by its first two words.

func (s *sentences) ship(rs *Ruleset, ship *ShipType) {
	s.add(!ship.Flies, "This is a ship that carries a weight of %d.", ship.Capacity)
	s.add(ship.Flies, "This is a flying ship that carries a weight of %d.", ship.Capacity)
	s.add(ship.Text != "", "%s", ship.Text)
	if !rs.HasWorks() {
		s.add(true, "It takes %d work.", ship.Work)
		return
	}
	s.add(true, "It has speed %d, and needs %s.", ship.Speed, english.Count(ship.Sailors, "sailor"))
	s.shelter(rs, ship.Shelter)
	if ship.Skill == nil {
		s.add(true, "Nobody can build it.")
		return
	}
	s.add(true, "It takes %s %d and %d work.", ship.Skill.Name, max(1, ship.Level), ship.Work)
	s.list("Each work uses %s.", amounts(ship.Materials))
}

func (s *sentences) structure(rs *Ruleset, kind *StructureType) {
	switch {
	case kind.Lair != nil:
		s.add(true, "This is a lair of monsters, which no player can enter, build or destroy.")
	case kind.Road != "":
		s.add(true, "This is a road to the %s. If the hex there has one back, walking and riding between the two cost half.", kind.Road)
	default:
		s.add(true, "This is a building.")
	}
	s.add(kind.Text != "", "%s", kind.Text)
	if kind.Lair != nil {
		s.lair(rs, kind)
	}
	if !rs.HasWorks() {
		return
	}
	s.shelter(rs, kind.Shelter)
	const increase = "The first in a hex adds 1/%d to its %s, and each further one half as much."
	if kind.Increases != nil {
		s.add(true, increase, rs.Works.FirstShare, kind.Increases.Plural)
	}
	s.add(kind.Entertains, increase, rs.Works.FirstShare, "entertainment")
	s.add(kind.Post && rs.HasTransport(), "A quartermaster who owns it keeps a post for TRANSPORT.")
	if kind.Skill != nil {
		s.add(true, "It takes %s %d and %d work.", kind.Skill.Name, max(1, kind.Level), kind.Work)
		s.add(len(kind.Materials) > 0, "Each work uses one %s.", english.Or(Names(kind.Materials)))
	}
}

func (s *sentences) shelter(rs *Ruleset, shelter Shelter) {
	if defence := shelter.Defence.Describe(); shelter.Places > 0 && defence != "" {
		s.add(true, "It shelters %s, whose defence gains %s.", english.Count(shelter.Places, "soldier"), defence)
	}
	s.add(shelter.MagePlaces > 0 && rs.HasLore(), "It has room for %s to study.", english.Count(shelter.MagePlaces, "mage"))
}

func (s *sentences) lair(rs *Ruleset, kind *StructureType) {
	lair := kind.Lair
	s.list("It holds %s.", broods(lair.Holds))
	s.add(len(lair.Holds) == 0 && lair.Native != "", "It holds a band of the terrain's %s monster.", lair.Native)
	s.add(len(lair.Rarely) > 0, "One time in %d it holds %s instead.", lair.RarelyOneIn, english.And(broods(lair.Rarely)))
	s.habitat(rs, "Found in %s.", func(t *Terrain) bool { return slices.Contains(t.Wildlife.Lairs, kind) })
}

func broods(list []Brood) (words sentences) {
	for _, b := range list {
		most := b.Creature.Amount(b.Max)
		switch b.Min {
		case b.Max:
			words.add(true, "%s", most)
		case 0:
			words.add(true, "up to %s", most)
		default:
			words.add(true, "%d to %s", b.Min, most)
		}
	}
	return words
}
