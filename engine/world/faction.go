package world

import (
	"github.com/turnpost/turnpost/internal/factionid"
	"github.com/turnpost/turnpost/rules"
)

// Faction is one side in the game.
type Faction struct {
	ID           int
	Name         string
	Controller   Controller
	Email        string
	PasswordHash string
	// Omitted are the formats of report that the player does not want.
	Omitted []string
	// FullBody is set if the player wants the whole text report in the mail's body.
	FullBody bool
	// Template is the orders template that the player wants: off, short, map, or "" for the long one.
	Template string
	Realm
	Points rules.Points
	// Gates are the numbers of those that it has found, in order.
	Gates []int
	// MissedTurns counts the turns in a row without orders.
	MissedTurns int
	// Away is how many turns of holiday are to come.
	Away int
	// Planned is set if a TURN block has given orders for the next turn.
	Planned bool
	// Attitudes, by faction number, override DefaultAttitude.
	Attitudes       map[int]rules.Attitude
	DefaultAttitude rules.Attitude
	// Ties are its promises to other factions, and Offers what it has put to them, by their numbers.
	Ties   map[int]*Tie
	Offers map[int]*Offer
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
	// AlsoDescribed is the same for further kinds. A field more would change the released type of Described.
	AlsoDescribed struct {
		Races      []*rules.Race
		Creatures  []*rules.Creature
		Ships      []*rules.ShipType
		Structures []*rules.StructureType
	}

	// innate is the effect that a faction which is no player's may have by nature.
	innate *rules.Effect
}

func (f *Faction) String() string { return factionid.Label(f.Name, f.ID) }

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
	// Owner is the number of the faction whose territory it was.
	Owner      int
	City       *Skyline
	Structures []Landmark
	// These are known only to those who were there.
	Peasants int
	Money    int
	// Economy is nil under rules in which hexes have none.
	Economy *Economy
}

// Skyline is a city as it was seen from outside.
type Skyline struct {
	ID         int    `json:"id"`
	Name       string `json:"name"`
	Population int    `json:"population"`
	HP         int    `json:"hp"`
	MaxHP      int    `json:"max_hp"`
	Strength   int    `json:"strength"`
	Atlantis   bool   `json:"atlantis,omitempty"`
	// Wonder is the key of one in it that wins the game.
	Wonder string `json:"wonder,omitempty"`
	// Besieger is the faction that has the first claim to it.
	Besieger int `json:"besieger,omitempty"`
}

// Landmark is a building or ship as it was seen.
type Landmark struct {
	ID       int
	Name     string
	Size     int
	Type     *rules.ShipType
	WorkLeft int
	Kind     *rules.StructureType
	rig
}
