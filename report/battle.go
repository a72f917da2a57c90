package report

import "github.com/turnpost/turnpost/rules/hex"

// Outcome is how a battle ended.
type Outcome string

// The outcomes.
const (
	AttackersWon Outcome = "attackers"
	DefendersWon Outcome = "defenders"
	Undecided    Outcome = "undecided"
)

// Battle is one fight, or one shot.
type Battle struct {
	Place     hex.Coord `json:"place" jsonschema:"The defenders' hex."`
	Terrain   string    `json:"terrain" jsonschema:"Key of its terrain."`
	Province  string    `json:"province" jsonschema:"Name of its province."`
	Shot      bool      `json:"shot,omitempty" jsonschema:"It was a shot, which can't be answered."`
	Attackers Side      `json:"attackers" jsonschema:"The side that attacked."`
	Defenders Side      `json:"defenders" jsonschema:"The side that was attacked."`
	Rounds    []Round   `json:"rounds" jsonschema:"The course of the battle."`
	Winner    Outcome   `json:"winner" jsonschema:"The side left standing."`
	Money     int       `json:"loot_money,omitempty" jsonschema:"Silver that the winners took."`
	Loot      []Holding `json:"loot,omitempty" jsonschema:"Items that the winners took."`

	Assassination bool `json:"assassination,omitempty" jsonschema:"One person fought one. If it succeeded, all but the assassin's faction get no attackers and no rounds, and only the victim's name."`
}

// Side is the attackers or the defenders of a battle.
type Side struct {
	Leader    int        `json:"leader,omitempty" jsonschema:"The unit that gave or was named in the order."`
	Units     []Fighter  `json:"units" jsonschema:"All who fought, as they began."`
	Losses    int        `json:"losses" jsonschema:"People and creatures lost, after healing; hit points for typed units and cities."`
	Base      int        `json:"base_strength,omitempty" jsonschema:"Strength model: the side's strength before modifiers, in hundredths."`
	Strength  int        `json:"strength,omitempty" jsonschema:"Strength model: its strength after them, in hundredths."`
	Modifiers []Modifier `json:"modifiers,omitempty" jsonschema:"Strength model: each modifier that applied."`
	Healed    int        `json:"healed,omitempty" jsonschema:"People revived after the battle."`
	Own       bool       `json:"own,omitempty" jsonschema:"The reader fought on it. Set only where a fighter's faction can be hidden."`
}

// Modifier is one change of a side's strength.
type Modifier struct {
	Percent int    `json:"percent" jsonschema:"The change."`
	Source  string `json:"source" jsonschema:"Where it comes from, in words."`
}

// Fighter is a unit in a battle, or a city, or the peasants.
type Fighter struct {
	ID      int       `json:"id,omitempty" jsonschema:"Unit number; absent for the peasants, a city, and the rest of an abridged side."`
	Name    string    `json:"name" jsonschema:"Its name."`
	Faction int       `json:"faction,omitempty" jsonschema:"Its faction, unless the other side could not make that out."`
	City    int       `json:"city,omitempty" jsonschema:"City number."`
	Type    string    `json:"type,omitempty" jsonschema:"Key of a typed unit's type."`
	HP      int       `json:"hp,omitempty" jsonschema:"Its hit points before the battle."`
	People  int       `json:"people,omitempty" jsonschema:"Its people before the battle."`
	Items   []Holding `json:"items,omitempty" jsonschema:"Its items before the battle; where factions can be hidden, only its gear."`
	Behind  bool      `json:"behind,omitempty" jsonschema:"It kept out of the front line."`
	Losses  int       `json:"losses,omitempty" jsonschema:"What it lost, in the side's measure."`

	Races     []Count `json:"races,omitempty" jsonschema:"Its people by race."`
	Creatures []Count `json:"creatures,omitempty" jsonschema:"Its creatures, which fight besides its people."`
	Levels    []Count `json:"levels,omitempty" jsonschema:"Its levels in the skills of war, under rules that show them."`
}

// Round is one round of a battle, or the last several of a long one.
type Round struct {
	Number         int      `json:"number" jsonschema:"Counts from 1."`
	Through        int      `json:"through,omitempty" jsonschema:"The last round that this entry sums up, in a long battle."`
	AttackerLosses int      `json:"attacker_losses" jsonschema:"What the attackers lost."`
	DefenderLosses int      `json:"defender_losses" jsonschema:"What the defenders lost."`
	Notes          []string `json:"notes,omitempty" jsonschema:"Free rounds, spells and blows, in words."`
	Pursuit        bool     `json:"pursuit,omitempty" jsonschema:"The losers were routed before it, and only the winners acted."`
}

// onlyHeadline reports whether the battle is an assassination of which the reader knows just the victim.
func (b *Battle) onlyHeadline() bool { return b.Assassination && len(b.Attackers.Units) == 0 }

// ranked returns the losers and the winners; after a draw, the attackers and the defenders.
func (b *Battle) ranked() (losers, winners *Side) {
	if b.Winner == AttackersWon {
		return &b.Defenders, &b.Attackers
	}
	return &b.Attackers, &b.Defenders
}

// routed reports whether the losers fled.
func (b *Battle) routed() bool { return len(b.Rounds) > 0 && b.Rounds[len(b.Rounds)-1].Pursuit }

// company is who the fighter's people and creatures are.
func (f *Fighter) company() *Unit {
	return &Unit{People: f.People, Races: f.Races, Creatures: f.Creatures}
}

func (f *Fighter) soldiers() int { return f.company().soldiers() }
