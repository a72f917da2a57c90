package world

import (
	"cmp"
	"math"
	"slices"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Flags are a unit's lasting choices, besides guard and behind.
type Flags struct {
	Avoid   bool         `json:"avoid,omitempty"`
	Hold    bool         `json:"hold,omitempty"`
	NoAid   bool         `json:"noaid,omitempty"`
	NoCross bool         `json:"nocross,omitempty"`
	Share   bool         `json:"share,omitempty"`
	AutoTax bool         `json:"autotax,omitempty"`
	Reveal  rules.Extent `json:"reveal,omitempty"`
	Consume rules.Extent `json:"consume,omitempty"`
	Spoils  rules.Spoils `json:"spoils,omitempty"`
}

// SavedMoves are the points that count toward a step, if it is a unit's first of the next month.
type SavedMoves struct {
	Points int
	Toward hex.Direction
}

// AddPeople changes the unit's number of one race, which is nil under rules without races.
//
// Deprecated: only the engine needs it.
func (u *Unit) AddPeople(race *rules.Race, n int) {
	u.People += n
	if race != nil {
		u.Races.Add(race, n)
	}
}

// Soldiers counts the unit's people and creatures.
//
// Deprecated: only the engine needs it.
func (u *Unit) Soldiers() int {
	n := u.People
	for _, beasts := range u.Creatures {
		n += beasts.N
	}
	return n
}

// OfLeaders reports whether the unit's people are leaders, who mix with no others.
//
// Deprecated: only the engine needs it.
func (u *Unit) OfLeaders() bool { return len(u.Races) > 0 && u.Races[0].Of.Leader }

// Cap is the highest level that the unit can reach in a skill.
//
// Deprecated: only the engine needs it.
func (u *Unit) Cap(skill *rules.Skill) int {
	lowest := math.MaxInt
	for _, folk := range u.Races {
		lowest = min(lowest, folk.Of.Cap(skill))
	}
	return lowest
}

// Is reports whether the unit has days in a skill of some calling.
//
// Deprecated: only the engine needs it.
func (u *Unit) Is(calling rules.Calling) bool {
	return slices.ContainsFunc(u.Skills, func(days rules.Count[*rules.Skill]) bool { return days.Of.Calling == calling })
}

// HasCalling reports whether the unit is a mage, an apprentice or a quartermaster.
//
// Deprecated: only the engine needs it.
func (u *Unit) HasCalling() bool {
	return slices.ContainsFunc(u.Skills, func(days rules.Count[*rules.Skill]) bool { return days.Of.Calling != "" })
}

// PeopleUpkeep is the silver that the unit's people cost in a month.
//
// Deprecated: only the engine needs it.
func (w *World) PeopleUpkeep(u *Unit) int {
	if len(u.Races) == 0 {
		return u.People * w.Rules.Company.Upkeep
	}
	due := 0
	for _, folk := range u.Races {
		due += folk.N * folk.Of.Upkeep
	}
	return due
}

// Taxers is how many of a company's people can tax.
//
// Deprecated: only the engine needs it.
func (w *World) Taxers(u *Unit) int {
	skill, armed := w.Rules.Tax.Skill, 0
	for _, days := range u.Skills {
		if (days.Of == skill || days.Of.Taxes) && w.Level(u, days.Of) > 0 {
			return u.People
		}
	}
	rides := func(m *rules.Mount) bool { return skill != nil && m != nil && w.Level(u, m.Skill) >= m.Level }
	for _, held := range u.Items {
		weapon := held.Of.Weapon
		if weapon != nil && weapon.Taxes && (weapon.Unskilled || w.Level(u, weapon.Skill) > 0) || rides(held.Of.Mount) {
			armed += held.N
		}
	}
	for _, folk := range u.Races {
		if rides(folk.Of.Mount) {
			armed += folk.N
		}
	}
	return min(armed, u.People)
}

// CombatKey is the key of the spell or skill that the unit casts in battle, or "".
//
// Deprecated: only the engine needs it.
func (u *Unit) CombatKey() string {
	return cmp.Or(rules.KeyOf(u.CombatSpell), rules.KeyOf(u.CombatSkill))
}

// Lacks returns a prerequisite that keeps a unit from studying a skill, with the level that it takes, or nil.
//
// Deprecated: only the engine needs it.
func (w *World) Lacks(u *Unit, skill *rules.Skill) (need *rules.Skill, level int) {
	next := w.Level(u, skill) + 1
	for _, need := range skill.Needs {
		if wanted := max(need.N, next); w.Level(u, need.Of) < wanted {
			return need.Of, wanted
		}
	}
	return nil, 0
}
