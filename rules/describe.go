package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
)

// Describe tells a player what a skill, item, spell, race, creature, special,
// ship or structure is under these rules. Of any other entry it gives the Text.
func (rs *Ruleset) Describe(entry interface{ Base() *Entry }) string {
	var text sentences
	switch e := entry.(type) {
	case *Skill:
		text.skill(rs, e)
	case *Item:
		text.item(rs, e)
	case *Spell:
		return e.Describe()
	case *Race:
		text.race(rs, e)
	case *Creature:
		text.creature(rs, e)
	case *Special:
		text.special(e, 0)
	case *ShipType:
		text.ship(rs, e)
	case *StructureType:
		text.structure(rs, e)
	default:
		return entry.Base().Text
	}
	return text.String()
}

// sentences gathers the parts of a description.
type sentences []string

func (s *sentences) add(when bool, format string, args ...any) {
	if when {
		*s = append(*s, fmt.Sprintf(format, args...))
	}
}

// list adds a sentence about some things, if there are any.
func (s *sentences) list(format string, things []string) {
	s.add(len(things) > 0, format, english.And(things))
}

func (s sentences) String() string { return strings.TrimSpace(strings.Join(s, " ")) }

// where picks the entries that fit.
func where[T any](entries []T, fits func(T) bool) (picked []T) {
	for _, entry := range entries {
		if fits(entry) {
			picked = append(picked, entry)
		}
	}
	return picked
}

func plurals[T Named](entries []T) (list []string) {
	for _, entry := range entries {
		list = append(list, entry.Base().Plural)
	}
	return list
}

func amounts(counts Counts[*Item]) (list []string) {
	for _, count := range counts {
		list = append(list, count.Of.Amount(count.N))
	}
	return list
}

func figures(numbers []int) string {
	var list []string
	for _, n := range numbers {
		list = append(list, fmt.Sprint(n))
	}
	return english.And(list)
}

// terrainsWhere words the terrains that fit, such as "plain or forest".
func terrainsWhere(rs *Ruleset, fits func(*Terrain) bool) string {
	return english.Or(Names(where(rs.Terrains.All, fits)))
}

// habitat says where something is found, if anywhere.
func (s *sentences) habitat(rs *Ruleset, format string, fits func(*Terrain) bool) {
	s.add(slices.ContainsFunc(rs.Terrains.All, fits), format, terrainsWhere(rs, fits))
}

// Describe tells a player what the spell does and how to use it.
func (s *Spell) Describe() string {
	var text sentences
	text.add(s.Text != "", "%s", s.Text)
	text.add(s.Effect == SpellKill, "Kills 2 to %d enemies.", s.Power)
	text.add(s.Effect == SpellDazzle, "Dazzles 2 to %d enemies, who fight worse until after their next action.", s.Power)
	text.add(s.Effect == SpellFear, "Frightens 2 to %d enemies, who fight worse for the rest of the battle.", s.Power)
	text.add(s.Effect == SpellCourage, "Frees 2 to %d friends from fear.", s.Power)
	text.add(s.Effect == SpellShield, "Adds a layer to the side's shield against spells.")
	text.add(s.Effect == SpellHeal, "Everyone in the unit revives some of the fallen after a battle that is won. It needs no order.")
	text.add(s.Effect == SpellPoison, "Each casting kills up to %d peasants.", s.Power)
	text.add(s.Effect == SpellTeleport, "Each casting sends a weight of %d to a unit anywhere in the world.", s.Power)
	if s.Item != nil {
		text.add(true, "Each casting makes one %s.", s.Item.Name)
	}
	text.add(s.Combat(), "Choose it with COMBAT %s.", s.Key)
	text.add(s.Castable(), "CAST %s costs %d silver a casting.", s.Key, s.Cost)
	return text.String()
}

// Title returns a name with a capital first letter.
func Title(name string) string {
	if name == "" || name[0] < 'a' || name[0] > 'z' {
		return name
	}
	return string(name[0]-'a'+'A') + name[1:]
}
