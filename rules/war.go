package rules

// AttackType is what an attack is defended against with.
type AttackType string

// The types of attack.
const (
	Melee   AttackType = "melee"
	Ranged  AttackType = "ranged"
	Energy  AttackType = "energy"
	Spirit  AttackType = "spirit"
	Weather AttackType = "weather"
)

func (AttackType) choices() []string { return names(Melee, Ranged, Energy, Spirit, Weather) }

// Defences are a level against each type of attack.
type Defences struct {
	Melee, Ranged, Energy, Spirit, Weather int `min:"-100" max:"100"`
}

// OddsRules decide a blow by odds that double with each level, in place of a table.
// Soldiers then have five defences, and spells are attacks besides their weapons'.
type OddsRules struct {
	// Skill is that of the unarmed.
	Skill *Skill `rule:"required"`
	// Person is a person's defences, but for melee.
	Person Defences
	// MissPercent of all blows are lost before any defence.
	MissPercent int `max:"99"`
	// MostTactics is the greatest bonus that the better tactician gives in the first round.
	MostTactics int `max:"100"`
}

// RoutRules end a battle when a side breaks, and not only when it is dead. The losers then lose
// their dead's share of all they have, and LootPercent of that, silver too, is dealt out evenly.
type RoutRules struct {
	// A side with fewer than BreakPercent of its soldiers alive is broken.
	BreakPercent int `min:"1" max:"100"`
	// After Rounds it is a draw.
	Rounds int `min:"1" max:"1000"`
	// Winners who lose more than SpentPercent fight and move no more in that turn.
	SpentPercent int `max:"100"`
	// NoSpoils are the items that losers lose, but winners never find.
	NoSpoils []*Item
}

// Remedy is one way in which winners heal their dead. A person uses the first that it has.
type Remedy struct {
	// Attempts and Percent are by level of Skill, or without one have a single entry.
	Skill    *Skill
	Attempts []int `rule:"required"`
	Percent  []int `rule:"required" max:"100"`
	// Uses is spent by each attempt.
	Uses *Item
}

// Strokes says how many attacks a weapon makes in a round. Left out, it is one.
type Strokes string

// The numbers of attacks that depend on the level of skill.
const (
	HalfSkill  Strokes = "half_skill"
	WholeSkill Strokes = "skill"
)

func (Strokes) choices() []string { return names(HalfSkill, WholeSkill) }

// MountHelp says what a mount's bonus adds to. Left out, it is nothing.
type MountHelp string

// What a mount helps with.
const (
	HelpsBoth    MountHelp = "both"
	HelpsDefence MountHelp = "defence"
)

func (MountHelp) choices() []string { return names(HelpsBoth, HelpsDefence) }

// Talent is a special at some level.
type Talent struct {
	Special *Special `rule:"required"`
	Level   int      `min:"1" max:"100"`
}

// Ward is an item of which each soldier takes one, besides weapon, armor and mount.
type Ward struct {
	// AtLeast raises the soldier's defences, but for those that it leaves at 0.
	AtLeast Defences
	// Shield is whether it is one, of which a soldier bears only the first.
	Shield bool
	Talent *Talent
}

// Special is what a spell, a magic item or a creature does in each round, besides its blows.
type Special struct {
	Entry
	Volleys []Volley
	// Weakens, if set, is what a hit does in place of a wound.
	Weakens    *Weakening
	PeopleOnly bool
	// ShieldAgainst is the type of attack that it gives its side a layer against.
	ShieldAgainst AttackType
	// OwnDefence is added to its user's melee defence, for each level.
	OwnDefence int `max:"100"`
}

// Volley is as many attacks as two dice show, which have Die sides for each level.
type Volley struct {
	Type AttackType `rule:"required"`
	Die  int        `min:"1" max:"1000"`
}

// Weakening lowers a soldier's figures for the rest of a battle.
type Weakening struct {
	Attack, Melee, Ranged int `max:"100"`
}
