package world

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/engine/internal/physique"
	"github.com/turnpost/turnpost/rules"
)

// Unit is a company of people, or a typed unit.
type Unit struct {
	// What each walk over the units reads comes first, to share a cache line.
	prev, next *Unit
	stack      *Stack
	region     *Region
	inside     *Structure
	// Slot is free for the engine, to index its own tables during a turn.
	//
	// Deprecated: only the engine needs it.
	Slot int

	ID      int
	Faction *Faction
	People  int
	Money   int
	Items   rules.Counts[*rules.Item]
	// Skills holds the days of all its people together.
	Skills rules.Counts[*rules.Skill]
	Spells []*rules.Spell
	// Races add up to People, under rules that have any. Change both through AddPeople.
	Races     rules.Counts[*rules.Race]
	Creatures rules.Counts[*rules.Creature]
	Typed
	CombatSpell *rules.Spell
	Guard       bool
	Behind      bool
	Flags
	// CombatSkill is the CombatSpell of rules whose spells are skills.
	CombatSkill *rules.Skill
	// Weapons and Armor are those that it takes first in battle.
	Weapons, Armor []*rules.Item
	// Unfinished is the work left on each ship that it is building.
	Unfinished rules.Counts[*rules.ShipType]
	Saved      SavedMoves

	Name        string
	Description string
	// Alias is set only in a preview, on a new unit, whose ID is made up. Texts
	// then call it by its FORM number.
	//
	// Deprecated: only the engine needs it.
	Alias int

	// Default is the month order done when none is given; "" is WORK.
	Default string
	// Ongoing is what is left of an order that takes several turns.
	Ongoing string
	// OnArrival is the orders that wait for the end of that.
	OnArrival []string
	// Standing is the order lines that come back in the template.
	Standing []string
}

// String names the unit as reports do: "Scouts (12)".
func (u *Unit) String() string {
	var buffer [64]byte
	return string(u.AppendName(buffer[:0]))
}

// FirstName is the name of a unit that has been given none.
//
// Deprecated: only the engine needs it.
func (u *Unit) FirstName() string {
	if u.IsCompany() {
		return "Unit " + strconv.Itoa(u.ID)
	}
	return rules.Title(u.Type.Name)
}

// AppendName appends what String returns.
//
// Deprecated: only the engine needs it.
func (u *Unit) AppendName(b []byte) []byte {
	switch {
	case u.Alias == 0:
		b = append(append(b, u.Name...), " ("...)
		return append(strconv.AppendInt(b, int64(u.ID), 10), ')')
	case u.Name == u.FirstName():
		return strconv.AppendInt(append(b, "NEW "...), int64(u.Alias), 10)
	}
	b = append(append(b, u.Name...), " (NEW "...)
	return append(strconv.AppendInt(b, int64(u.Alias), 10), ')')
}

// Halt gives up the unit's path or task, and what was to follow it.
//
// Deprecated: only the engine needs it.
func (u *Unit) Halt() { u.Ongoing, u.OnArrival = "", nil }

// Region is where the unit is, or nil once it is removed.
func (u *Unit) Region() *Region { return u.region }

// Inside is the unit's building or ship, or nil.
func (u *Unit) Inside() *Structure { return u.inside }

// Owns reports whether the unit owns the building or ship that it is in.
func (u *Unit) Owns() bool { return u.inside != nil && u.inside.Owner() == u }

// IsCompany reports whether the unit is made of people, and so has no type.
func (u *Unit) IsCompany() bool { return u.Type == nil }

func (w *World) physique(u *Unit) physique.Figures { return physique.Of(w.Rules, u.Type, u.People) }

// Empty reports whether there is nobody left in the unit.
func (u *Unit) Empty() bool { return u.IsCompany() && u.People == 0 && len(u.Creatures) == 0 }

// Level is the unit's level in a skill, which may be nil.
//
// Deprecated: only the engine needs it.
func (w *World) Level(u *Unit, skill *rules.Skill) int {
	if len(u.Skills) == 0 {
		return 0
	}
	return w.Rules.Training.Level(u.Skills.Get(skill), w.physique(u).Heads)
}

// MagicDays is the unit's days of magic; with any, its people are magicians.
//
// Deprecated: only the engine needs it.
func (w *World) MagicDays(u *Unit) int {
	if !w.Rules.HasMagic() {
		return 0
	}
	return u.Skills.Get(w.Rules.Magic.Skill)
}

// MagicLevel is the unit's level of magic.
//
// Deprecated: only the engine needs it.
func (w *World) MagicLevel(u *Unit) int { return w.Rules.Training.Level(w.MagicDays(u), u.People) }

// CanUse reports whether the unit has the magic that an item may need.
//
// Deprecated: only the engine needs it.
func (w *World) CanUse(u *Unit, item *rules.Item) bool {
	return !item.NeedsMagic || w.MagicLevel(u) > 0 || u.Is(rules.Mage) || u.Is(rules.Apprentice)
}

// WithPower counts the unit's usable items that have a power.
//
// Deprecated: only the engine needs it.
func (w *World) WithPower(u *Unit, power rules.Power) int {
	n := 0
	for _, held := range u.Items {
		if held.Of.Power == power && w.CanUse(u, held.Of) {
			n += held.N
		}
	}
	return n
}

// Casters is how many of the unit's people can cast a spell: all if it knows
// the spell, else one for each item that grants it.
//
// Deprecated: only the engine needs it.
func (w *World) Casters(u *Unit, spell *rules.Spell) int {
	if slices.Contains(u.Spells, spell) {
		return u.People
	}
	n := 0
	for _, held := range u.Items {
		if held.Of.Grants == spell && w.CanUse(u, held.Of) {
			n += held.N
		}
	}
	return min(n, u.People)
}

// Learn adds a spell that the unit may already know.
//
// Deprecated: only the engine needs it.
func (u *Unit) Learn(spell *rules.Spell) { u.Spells = Including(u.Spells, spell) }

// Including returns a set in catalog order with one more entry, if it is new.
//
// Deprecated: only the engine needs it.
func Including[T rules.Named](set []T, entry T) []T {
	i, found := slices.BinarySearchFunc(set, entry, func(a, b T) int { return a.Base().Index - b.Base().Index })
	if found {
		return set
	}
	return slices.Insert(set, i, entry)
}

// AddWeight adds n things of some weight each to a total, which stops short of overflow.
//
// Deprecated: only the engine needs it.
func AddWeight(total, n, each int) int {
	const most = 1 << 61
	high, low := bits.Mul64(uint64(n), uint64(each))
	if high > 0 || low > most {
		return most
	}
	return min(total+int(low), most)
}

// StructureIDs returns the number of the unit's building and ship, 0 for none.
//
// Deprecated: only the engine needs it.
func (u *Unit) StructureIDs() (building, ship int) {
	switch {
	case u.inside == nil:
		return 0, 0
	case u.inside.IsShip():
		return 0, u.inside.ID
	}
	return u.inside.ID, 0
}
