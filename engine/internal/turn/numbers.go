package turn

import (
	"maps"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
)

const (
	shortLimit = 9999
	// clientLimit is the highest number that players' clients can read, less
	// the one that older reports gave to the outdoors.
	clientLimit = 65534
	// restTurns is how long a lost unit's number stays unused.
	restTurns = 12
	// probes is how often chance is asked before a wider range is tried.
	probes = 12
)

// FreeNumber picks a number that is not taken. It picks by chance, since
// counting upward would tell a faction how much the others have made. Short
// numbers are tried first.
func (t *Turn) FreeNumber(f *world.Faction, taken func(int) bool) int {
	state := t.Of(f)
	if state.numbers == nil {
		state.numbers = dice.New(t.Seed, "numbers", t.Turn, f.ID)
	}
	for limit := shortLimit; ; limit = widen(limit) {
		for range probes {
			if n := 1 + state.numbers.Below(limit); !taken(n) {
				return n
			}
		}
		// Chance misses the last few free numbers, which clients still need.
		for limit == clientLimit && t.scanned < clientLimit {
			t.scanned++
			if !taken(t.scanned) {
				return t.scanned
			}
		}
	}
}

func widen(limit int) int {
	if limit < clientLimit {
		return clientLimit
	}
	return 4 * limit
}

// LowestFree is the first number that is not taken. It is for what a faction
// starts with, which is no secret.
func LowestFree(taken func(int) bool) int {
	n := 1
	for taken(n) {
		n++
	}
	return n
}

// UnitNumberTaken reports whether a unit has the number, or lately had it.
func (t *Turn) UnitNumberTaken(n int) bool {
	_, resting := t.Retired[n]
	return resting || t.Unit(n) != nil
}

// ReleaseNumbers frees the numbers of units long gone.
func (t *Turn) ReleaseNumbers() {
	maps.DeleteFunc(t.Retired, func(_, lost int) bool { return t.Turn-lost >= restTurns })
}

// AddUnit puts a new unit last in its place. It gives the unit a number and a
// name, unless it has them.
func (t *Turn) AddUnit(u *world.Unit, r *world.Region, inside *world.Structure) {
	if u.ID == 0 {
		u.ID = t.FreeNumber(u.Faction, t.UnitNumberTaken)
	}
	if u.Name == "" {
		u.Name = u.FirstName()
	}
	t.World.AddUnit(u, r, inside)
	t.trackUnit(u, &UnitState{})
}

// AddNewStructure adds a building or ship that a faction has made, numbered from the series that both share.
func (t *Turn) AddNewStructure(f *world.Faction, s *world.Structure) {
	s.ID = t.FreeNumber(f, func(n int) bool { return t.Building(n) != nil || t.Ship(n) != nil })
	t.AddStructure(s)
}
