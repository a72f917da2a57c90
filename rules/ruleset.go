// Package rules defines what a ruleset holds, and loads one strictly from
// TOML. Every figure of the game comes from here.
//
// A field's TOML key is its name in snake case. Numbers must not be negative
// unless a `min` tag allows it; a `min` above zero makes the field required,
// as does `rule:"required"`, unless it is `rule:"optional"`: checkSystems then
// says when it is needed.
// A pointer to an entry is written as its key.
package rules

import (
	"fmt"

	"github.com/turnpost/turnpost/rules/internal/tomltree"
)

// Ruleset is a loaded, checked set of rules. It is never changed afterwards.
type Ruleset struct {
	// Source is what the ruleset was loaded from, enough to load it again.
	Source Source `rule:"-"`

	Name        string
	Text        string
	Stacks      bool
	Battle      BattleModel `rule:"required"`
	Exploration Exploration `rule:"required"`
	Visibility  Visibility  `rule:"required"`
	Initiative  Initiative
	Shares      Sharing
	// Means lets units SHARE their silver and goods, and brings the orders that deal in them.
	Means bool
	Month MonthRules

	Company       CompanyRules    `rule:"required"`
	Start         StartRules      `rule:"required"`
	Inactivity    InactivityRules `rule:"required"`
	Training      TrainingRules   `rule:"required"`
	Peasants      PeasantRules
	Tax           TaxRules       `rule:"required"`
	Entertainment EntertainRules `rule:"required"`
	Construction  ConstructionRules
	Movement      MovementRules `rule:"required"`
	Sight         SightRules    `rule:"required"`
	Map           MapRules      `rule:"required"`

	// A system whose section is absent is switched off.
	Muster *MusterRules
	Magic  *MagicRules
	Realm  *RealmRules
	Market *MarketRules
	Score  *ScoreRules

	Local     *LocalRules
	Pillage   *PillageRules
	Unclaimed *UnclaimedRules
	Food      *FoodRules
	Points    *PointRules
	Works     *WorksRules
	Travel    *TravelRules
	Transport *TransportRules
	Guarding  *GuardingRules
	Intrigue  *IntrigueRules
	Monsters  *MonsterRules
	Guards    *GuardRules
	Lore      *LoreRules
	Gates     *GateRules

	Terrains Catalog[*Terrain]  `rule:"terrain"`
	Items    Catalog[*Item]     `rule:"item"`
	Skills   Catalog[*Skill]    `rule:"skill"`
	Ships    Catalog[*ShipType] `rule:"ship"`
	Spells   Catalog[*Spell]    `rule:"spell"`

	Races      Catalog[*Race]          `rule:"race"`
	Creatures  Catalog[*Creature]      `rule:"creature"`
	Hoards     Catalog[*Hoard]         `rule:"hoard"`
	Specials   Catalog[*Special]       `rule:"special"`
	Structures Catalog[*StructureType] `rule:"structure"`
	Towns      Catalog[*TownSize]      `rule:"town"`

	Features     Catalog[*Feature]     `rule:"feature"`
	Resources    Catalog[*Resource]    `rule:"resource"`
	Improvements Catalog[*Improvement] `rule:"improvement"`
	Builds       Catalog[*Build]       `rule:"build"`
	Classes      Catalog[*UnitClass]   `rule:"unit_class"`
	UnitTypes    Catalog[*UnitType]    `rule:"unit_type"`
	Promotions   Catalog[*Promotion]   `rule:"promotion"`
	Abilities    Catalog[*Ability]     `rule:"ability"`
	Buildings    Catalog[*Building]    `rule:"building"`
	Lots         Catalog[*Lot]         `rule:"lot"`
	Techs        Catalog[*Tech]        `rule:"tech"`
	Policies     Catalog[*Policy]      `rule:"policy"`
	Traits       Catalog[*Trait]       `rule:"trait"`
	Handicaps    Catalog[*Handicap]    `rule:"handicap"`
	Events       Catalog[*Event]       `rule:"event"`

	layout  layout
	effects []*Effect
	tree    *tomltree.Node
	hash    func() string
	paths   map[*Entry]string // where each entry stands in the tree
}

// BattleModel selects how fights are decided.
type BattleModel string

// The battle models.
const (
	Muster   BattleModel = "muster"
	Strength BattleModel = "strength"
)

func (BattleModel) choices() []string { return names(Muster, Strength) }

// Initiative says who goes first where factions compete. Left out, it is ByPlace.
type Initiative string

// The kinds of initiative.
const (
	ByPlace Initiative = "place"
	ByLot   Initiative = "lot"
)

func (Initiative) choices() []string { return names(ByPlace, ByLot) }

// Exploration says which hexes a faction knows.
type Exploration string

// The exploration modes.
const (
	ExploreTracked Exploration = "tracked"
	ExploreAll     Exploration = "all"
)

func (Exploration) choices() []string { return names(ExploreTracked, ExploreAll) }

// Visibility says which hexes a faction has in sight.
type Visibility string

// The visibility modes.
const (
	SeeByFog Visibility = "fog"
	SeeAll   Visibility = "all"
	SeeNone  Visibility = "none"
)

func (Visibility) choices() []string { return names(SeeByFog, SeeAll, SeeNone) }

// CompanyRules describe units made of people.
type CompanyRules struct {
	Weight       int
	Carry        int
	Upkeep       int
	RecruitCost  int `rule:"optional" min:"1"`
	RecruitShare int `rule:"optional" min:"1"`
	Moves        int `rule:"optional" min:"1" max:"20"`
	Vision       int `max:"10"`
	// Race is that of people who have been given none. Races have their own weight, capacity and upkeep.
	Race *Race
}

// StartRules describe a new faction.
type StartRules struct {
	People  int `min:"1"`
	Money   int
	Terrain []*Terrain `rule:"required"`
	// Race is that of its first people, and Days what each has of some skills.
	Race *Race
	Days Counts[*Skill]
}

// InactivityRules count turns without orders; 0 means never.
type InactivityRules struct {
	WarnAfter int
	EndAfter  int
}

// TrainingRules say how skill days are gained and what they are worth.
type TrainingRules struct {
	LevelDays    int `min:"1"`
	StudyDays    int `min:"1"`
	PracticeDays int
	TeacherDays  int
	// PracticeOnce gives practice to all of a unit, but only once a month, and in a skill that it has begun.
	PracticeOnce bool
}

// Days is what a level takes of each person.
func (t TrainingRules) Days(level int) int { return t.LevelDays * level * (level + 1) }

// Level returns the level of people who have the given days between them.
func (t TrainingRules) Level(days, people int) int {
	if people <= 0 {
		return 0
	}
	// The strides double, as a world file may give a level in the hundreds of thousands.
	level, each := 0, days/people
	for t.Days(level+1) <= each {
		stride := 1
		for t.Days(level+2*stride) <= each {
			stride *= 2
		}
		level += stride
	}
	return level
}

// PeasantRules describe the people who belong to no faction.
type PeasantRules struct {
	FoodPerHead      int `min:"1"`
	StartMoney       int
	Upkeep           int `min:"1"`
	GrowthPercent    int `max:"100"`
	MigrationPercent int `max:"100"`
}

// TaxRules say what TAX collects.
type TaxRules struct {
	PerHead int
	Ticket  int `rule:"optional" min:"1"`
	// Skill, if set, lets all who have it tax unarmed; mounts then count as weapons do.
	Skill *Skill
}

// EntertainRules say what ENTERTAIN earns.
type EntertainRules struct {
	Skill    *Skill `rule:"required"`
	PerLevel int
	Share    int `rule:"optional" min:"1"`
	// PerCitizen is the silver that each citizen of a city spends on it, besides the peasants.
	PerCitizen int
}

// ConstructionRules say what BUILD needs.
type ConstructionRules struct {
	BuildingSkill    *Skill `rule:"required"`
	BuildingMaterial *Item  `rule:"required"`
	ShipSkill        *Skill `rule:"required"`
	ShipMaterial     *Item  `rule:"required"`
}

// MovementRules scale the costs of movement.
type MovementRules struct {
	PointsPerMove int `min:"1" max:"100"`
	SailHexes     int `rule:"optional" min:"1" max:"20"`
}

// InMoves words movement points as players count them.
func (rs *Ruleset) InMoves(points int) string {
	return fmt.Sprintf("%.4g", float64(points)/float64(rs.Movement.PointsPerMove))
}

// SightRules say what hides and reveals units.
type SightRules struct {
	Stealth     *Skill
	Observation *Skill
	// Afar lets units see beyond their own hex, and allies share what they see.
	Afar bool
}

// MusterRules are the figures of the soldier-by-soldier battle.
type MusterRules struct {
	Tactics           *Skill
	Unarmed           int `min:"-100"`
	Shelter           int
	HitPercent        []int `rule:"optional" min:"1" max:"100"`
	LootPercent       int   `max:"100"`
	HealRoll          int
	FearResistPercent int `max:"100"`
	ShieldPercent     int `max:"99"`

	Odds     *OddsRules
	Rout     *RoutRules
	Remedies []Remedy `rule:"remedy"`
}

// MagicRules limit magicians and their spells.
type MagicRules struct {
	Skill               *Skill `rule:"required"`
	Magicians           int
	ResearchCost        int `min:"1"`
	LevelsPerSpellLevel int `min:"1"`
}

// Reach is the highest level of spell that a magician can hold.
func (m *MagicRules) Reach(magicLevel int) int {
	return (magicLevel + m.LevelsPerSpellLevel - 1) / m.LevelsPerSpellLevel
}

func names[T ~string](values ...T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}
