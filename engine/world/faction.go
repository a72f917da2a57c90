package world

import (
	"strconv"

	"github.com/turnpost/turnpost/rules"
)

// Faction is one player's side.
type Faction struct {
	ID           int
	Name         string
	Email        string
	PasswordHash string
	// MissedTurns counts the turns in a row without orders.
	MissedTurns int
	// Attitudes, by faction number, override DefaultAttitude.
	Attitudes       map[int]rules.Attitude
	DefaultAttitude rules.Attitude
	// Standing is the @ lines that stood before the first unit.
	Standing []string
	// Memory is each known hex as it was when last in sight.
	Memory map[*Region]*Sighting
	// Described is what the faction's reports have explained so far.
	Described struct {
		Skills []*rules.Skill
		Items  []*rules.Item
		Spells []*rules.Spell
	}
}

func (f *Faction) String() string { return f.Name + " (" + strconv.Itoa(f.ID) + ")" }

// Attitude is what f has declared toward another faction. It is its own ally.
func (f *Faction) Attitude(other *Faction) rules.Attitude {
	if f == other {
		return rules.Ally
	}
	if attitude, declared := f.Attitudes[other.ID]; declared {
		return attitude
	}
	return f.DefaultAttitude
}

// Sighting is a hex as it was seen. It is never changed, so factions share it.
type Sighting struct {
	Land
	Turn int
	// The rest is known only to those who were there.
	Peasants   int
	Money      int
	Structures []Landmark
}

// Landmark is a building or ship as it was seen.
type Landmark struct {
	ID       int
	Name     string
	Size     int
	Type     *rules.ShipType
	WorkLeft int
}
