package rules

// LoreRules switch on the magic tree, whose spells are skills.
type LoreRules struct {
	// From PlacesFromLevel on, a mage without a place in a building or fleet
	// gains only UnhousedPercent of the days.
	PlacesFromLevel int `max:"100"`
	UnhousedPercent int `max:"100"`
}

// GateRules put gates in a few hexes of land, which mages find and jump between.
type GateRules struct {
	// Skill shows a mage the gate in its own hex.
	Skill *Skill `rule:"required"`
	// A new world has one for each HexesEach of land.
	HexesEach int `min:"1"`
	// Loads are the weight that a jump carries, the mage's included, by level from 1.
	Loads []int `rule:"required"`
}

// Casting is one thing that CAST does with a skill.
type Casting struct {
	Kind CastingKind `rule:"required"`
	// Word chooses it, among several of one skill.
	Word string
	// FromLevel is the level that counts as the first; left out, it is 1.
	FromLevel int `max:"100"`
	// Hundredths are how many things it makes or summons for each level, on average.
	Hundredths int

	// Item is made, each from EachUses. Cost is the silver for a casting.
	Item     *Item
	EachUses Counts[*Item]
	Cost     int

	// Creature is summoned, in numbers that vary if Scattered, up to Limits by level.
	Creature       *Creature
	Scattered      bool
	Limits         []int
	RefusedAtLimit bool

	// Income is Silver for each level, up to the hex's entertainment, or else Wages.
	Silver, Wages int

	// Range is how far it sees or finds gates, times the level squared; left out, it sees a neighbour.
	Range           int `max:"100"`
	UsesObservation bool
}

// CastingKind selects what a casting does.
type CastingKind string

// The kinds of casting.
const (
	CastMake   CastingKind = "make"
	CastSummon CastingKind = "summon"
	CastIncome CastingKind = "income"
	CastSee    CastingKind = "see"
	// CastDetect finds gates, CastJump leads to one that has been found, and CastLeap to any.
	CastDetect CastingKind = "detect"
	CastJump   CastingKind = "jump"
	CastLeap   CastingKind = "leap"
)

func (CastingKind) choices() []string {
	return names(CastMake, CastSummon, CastIncome, CastSee, CastDetect, CastJump, CastLeap)
}
