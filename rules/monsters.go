package rules

import "github.com/turnpost/turnpost/internal/english"

// Creature is a kind of monster or summoned beast. It costs no upkeep, and only fights and carries.
type Creature struct {
	Entry
	Weight   int
	Capacity Capacity
	Speed    int `max:"20"`

	Attack  int `max:"100"`
	Defence Defences
	Attacks int `min:"1" max:"1000"`
	Hits    int `min:"1" max:"1000"`
	Talent  *Talent

	Tactics, Stealth, Observation int `max:"100"`

	// In the wild it comes in a Band, which is called UnitName and keeps to its Home.
	UnitName  string
	Band      Span
	Home      *Terrain
	Hostility int `max:"100"`
	// Each wild one that is slain yields up to LootSilver, and as much again in Loot.
	LootSilver int
	Loot       *Hoard

	// In a player's unit, DecayPercent die each turn, and all go wild without HolderNeeds.
	DecayPercent int `max:"100"`
	HolderNeeds  *Skill
	CanBeGiven   bool
}

// Amount words a number of the creature, such as "5 wolves".
func (c *Creature) Amount(n int) string { return english.CountAs(n, c.Name, c.Plural) }

// Hoard is the things of which a slain monster yields one kind.
type Hoard struct {
	Entry
	Items []*Item
	// Silver is whether that is one of them.
	Silver bool
}

// MonsterRules switch on wild monsters, which the engine plays.
type MonsterRules struct {
	// Name is their faction's.
	Name string `rule:"required"`
	// A band attacks with a chance of its hostility in Calm less its prey, or in LeastCalm if that is more.
	Calm, LeastCalm int `min:"1"`
	// The world wants one wandering band for each DensityPerBand of its unguarded hexes.
	DensityPerBand int `min:"1"`
	// AppearPercent of the missing bands appear in a turn, and of the empty lairs
	// fill; in a new world FirstPercent do.
	AppearPercent, FirstPercent int `max:"100"`
	// One wanderer in BigOneIn is its terrain's big monster.
	BigOneIn int `min:"1"`
	// A wanderer weighs staying against a step to each neighbour that it can enter.
	StayWeight, MoveWeight int `min:"1"`
}

// Wildlife is the monsters of a terrain.
type Wildlife struct {
	Density              int
	Small, Humanoid, Big *Creature
	// LairPercent of the new hexes without a town have one of the Lairs.
	LairPercent int `max:"100"`
	Lairs       []*StructureType
}

// Lair makes a building the home of monsters, which no player can enter, build or destroy.
type Lair struct {
	// Holds is what fills it, or else a band of the terrain's Native monster.
	Holds  []Brood
	Native Native
	// One time in RarelyOneIn it holds Rarely instead.
	Rarely      []Brood
	RarelyOneIn int
}

// Brood is a number of one creature.
type Brood struct {
	Creature *Creature `rule:"required"`
	Span
}

// Native is one of a terrain's monsters.
type Native string

// The natives that live in lairs.
const (
	NativeHumanoid Native = "humanoid"
	NativeBig      Native = "big"
)

func (Native) choices() []string { return names(NativeHumanoid, NativeBig) }

// GuardRules switch on the guards of towns, which the engine plays.
type GuardRules struct {
	// Name is their faction's, and UnitName each unit's.
	Name, UnitName string `rule:"required"`
	Race           *Race
	Weapon         *Item
	// ReturnPercent is the chance that a town which nobody guards gets new ones.
	ReturnPercent int `max:"100"`
}

// Garrison is the guards of a town at full strength, who regain Regrow people a turn.
type Garrison struct {
	People, Money, Regrow int
	Levels                Counts[*Skill]
}
