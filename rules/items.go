package rules

import (
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

// Skill is something that a company can study.
type Skill struct {
	Entry
	// Cost is the price of a month's study for one person.
	Cost int
	// Calling is what it makes of the one person who may study it.
	Calling Calling
	// Needs are the levels that its study takes, which must also stay above its own.
	Needs Counts[*Skill]
	// Special makes it a combat spell; with Taxes its mage can TAX.
	Special  *Special
	Taxes    bool
	Castings []Casting `rule:"cast"`
	// Each level counts as so many of observation, and of entertainment.
	Observation, Entertainment int `max:"100"`
}

// Item is anything that a unit can carry, except silver.
type Item struct {
	Entry
	// Class is the word for a group of items, as in GIVE 5 ALL WEAPONS.
	Class string
	// Classes are further groups that it is in.
	Classes []string
	Weight  int
	// Price is its worth in silver. Markets deal in the items that have one.
	Price int
	// Carry is the load that the item bears on land, where it then walks.
	Carry int
	// Under rules with gaits, Capacity, Speed and Pulled take the place of Carry.
	Capacity Capacity
	Speed    int `max:"20"`
	Pulled   *Draught
	// Rare goods show in a hex only to those who could produce them there, or have some to sell.
	Rare                  bool
	NoMarket, NoTransport bool

	// Skill produces the item: from its Material, or else from the land.
	Skill    *Skill
	Material *Item
	// LevelsEach is how many levels of skill make one item; 0 counts as 1.
	LevelsEach int
	// Level, if set, is the least that produces it. A unit's levels then add up, and each takes Months of them.
	Level, Months int `max:"100"`
	// MadeFrom takes the place of a single Material. A cook makes several of it from one of CookedFrom.
	MadeFrom   Counts[*Item]
	CookedFrom []*Item
	// Each worker with a Tool counts as ToolBonus levels better.
	Tool      *Item
	ToolBonus int `max:"100"`

	LootedWhole bool
	Weapon      *Weapon
	Armor       *Armor
	Mount       *Mount
	Ward        *Ward
	// Stealth is added if each person has one, and Observation if the unit has any.
	Stealth, Observation int `max:"100"`

	// NeedsMagic is whether only a unit with a level of magic can use it.
	NeedsMagic bool
	Grants     *Spell
	Power      Power
	// Factor is what Amplify multiplies by.
	Factor int `max:"100"`
}

// Amount words a number of the item, such as "5 swords".
func (i *Item) Amount(n int) string { return english.CountAs(n, i.Name, i.Plural) }

// Is reports whether the item is in a class.
func (i *Item) Is(class string) bool { return i.Class == class || slices.Contains(i.Classes, class) }

// IsMade reports whether the item is made from others, and not taken from the land.
func (i *Item) IsMade() bool { return i.Material != nil || len(i.MadeFrom)+len(i.CookedFrom) > 0 }

// Weapon is how an item fights.
type Weapon struct {
	Skill *Skill `rule:"required"`
	// Rank decides between weapons: the highest is taken first.
	Rank   int
	Bonus  int `min:"-100"`
	Ranged bool
	// Against is what a ranged attack is measured against.
	Against int `min:"-100"`
	// Reload is the number of actions between shots.
	Reload    int `max:"100"`
	Taxes     bool
	WardsFear bool
	// Unskilled is whether it can be used with no level in its skill.
	Unskilled bool

	// These count where blows are decided by odds, and Bonus only for the attack.
	Defence          int `min:"-100" max:"100"`
	NoSkillInDefence bool
	Strokes          Strokes
	MountHelps       MountHelp

	// Pierces meets armor's Pierced. In melee, Long adds 1 against any weapon that is not.
	Pierces, Long bool
	Talent        *Talent
}

// Armor saves its wearer from some hits.
type Armor struct {
	Saves int
	OutOf int `min:"1" max:"10000"`
	// Pierced is what it Saves against a weapon that pierces.
	Pierced int
	// Covert armor is worn in an assassination too.
	Covert bool
}

// Mount adds to the skill of a melee fighter who can ride it.
type Mount struct {
	Skill *Skill `rule:"required"`
	Level int
	Bonus int
	// MaxLevel, if set, is the most of the skill that counts; the bonus is then half of that.
	MaxLevel int `max:"100"`
	// Flies is whether it helps on any terrain. The highest Rank is taken first.
	Flies bool
	Rank  int
}

// Power is the magic of an item.
type Power string

// The powers.
const (
	PowerHeal         Power = "heal"
	PowerShield       Power = "shield"
	PowerAmplify      Power = "amplify"
	PowerInvisibility Power = "invisibility"
	PowerTrueSeeing   Power = "true_seeing"
)

func (Power) choices() []string {
	return names(PowerHeal, PowerShield, PowerAmplify, PowerInvisibility, PowerTrueSeeing)
}

// Spell is something that a magician can know.
type Spell struct {
	Entry
	Level  int         `min:"1"`
	Effect SpellEffect `rule:"required"`
	Power  int
	Cost   int
	// Item is what SpellMake makes.
	Item *Item
}

// SpellEffect selects what a spell does.
type SpellEffect string

// The spell effects.
const (
	SpellKill     SpellEffect = "kill"
	SpellDazzle   SpellEffect = "dazzle"
	SpellFear     SpellEffect = "fear"
	SpellCourage  SpellEffect = "courage"
	SpellShield   SpellEffect = "shield"
	SpellHeal     SpellEffect = "heal"
	SpellPoison   SpellEffect = "poison"
	SpellTeleport SpellEffect = "teleport"
	SpellMake     SpellEffect = "make"
)

func (SpellEffect) choices() []string {
	return names(SpellKill, SpellDazzle, SpellFear, SpellCourage, SpellShield, SpellHeal, SpellPoison, SpellTeleport, SpellMake)
}

// Castable reports whether the spell is used with CAST.
func (s *Spell) Castable() bool {
	return s.Effect == SpellPoison || s.Effect == SpellTeleport || s.Effect == SpellMake
}

// Combat reports whether the spell is used with COMBAT.
func (s *Spell) Combat() bool { return !s.Castable() && s.Effect != SpellHeal }
