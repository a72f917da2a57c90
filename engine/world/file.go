package world

// File is the world as plain data, with rules named by key: the world file
// that is exported and imported, and what a store keeps. Stores depend on the
// Go field names as tools do on the JSON ones, so neither may be renamed.
type File struct {
	Ruleset     string           `json:"ruleset"`
	Seed        uint64           `json:"seed"`
	Turn        int              `json:"turn"`
	Campaign    bool             `json:"campaign,omitempty"`
	Contested   bool             `json:"contested,omitempty"`
	Outlasted   bool             `json:"outlasted,omitempty"`
	LastTurn    int              `json:"last_turn,omitempty"`
	LastFaction int              `json:"last_faction,omitempty"`
	Regions     []RegionEntry    `json:"regions"`
	Factions    []FactionEntry   `json:"factions"`
	Buildings   []StructureEntry `json:"buildings,omitempty"`
	Ships       []StructureEntry `json:"ships,omitempty"`
	Units       []UnitEntry      `json:"units"`
	Cities      []CityEntry      `json:"cities,omitempty"`
	Ending      *Ending          `json:"ending,omitempty"`
	Starts      []Position       `json:"starts,omitempty"`
	Retired     []RetiredEntry   `json:"retired_units,omitempty"`
}

// Position is a hex's x and y.
type Position [2]int

// LandEntry is the part of a hex that regions and memories share.
type LandEntry struct {
	X           int      `json:"x"`
	Y           int      `json:"y"`
	Terrain     string   `json:"terrain"`
	Hills       bool     `json:"hills,omitempty"`
	Feature     string   `json:"feature,omitempty"`
	Resource    string   `json:"resource,omitempty"`
	Improvement string   `json:"improvement,omitempty"`
	Road        bool     `json:"road,omitempty"`
	Pillaged    bool     `json:"pillaged,omitempty"`
	Rivers      []string `json:"rivers,omitempty"`
	Camp        bool     `json:"camp,omitempty"`
}

// RegionEntry is a Region in a File.
type RegionEntry struct {
	LandEntry
	Name     string `json:"name,omitempty"`
	Peasants int    `json:"peasants,omitempty"`
	Money    int    `json:"money,omitempty"`
	EconomyEntry
}

// FactionEntry is a Faction in a File.
type FactionEntry struct {
	ID    int    `json:"id"`
	Name  string `json:"name,omitempty"`
	Email string `json:"email,omitempty"`
	// Controller is set for the guards and the monsters, which have only a number and a name.
	Controller string       `json:"controller,omitempty"`
	Points     *PointsEntry `json:"points,omitempty"`
	Gates      []int        `json:"gates,omitempty"`
	// Password must be turned into PasswordHash before the world is built.
	Password        string       `json:"password,omitempty"`
	PasswordHash    string       `json:"password_hash,omitempty"`
	MissedTurns     int          `json:"missed_turns,omitempty"`
	Away            int          `json:"away,omitempty"`
	Planned         bool         `json:"planned,omitempty"`
	DefaultAttitude string       `json:"default_attitude,omitempty"`
	Allies          []int        `json:"allies,omitempty"`
	Friendly        []int        `json:"friendly,omitempty"`
	Neutral         []int        `json:"neutral,omitempty"`
	Unfriendly      []int        `json:"unfriendly,omitempty"`
	Hostile         []int        `json:"hostile,omitempty"`
	Standing        []string     `json:"standing,omitempty"`
	Ties            []TieEntry   `json:"ties,omitempty"`
	Offers          []OfferEntry `json:"offers,omitempty"`
	RealmEntry
	Omitted         []string `json:"omitted_formats,omitempty"`
	FullBody        bool     `json:"full_body,omitempty"`
	Template        string   `json:"template,omitempty"`
	DescribedSkills []string `json:"described_skills,omitempty"`
	DescribedItems  []string `json:"described_items,omitempty"`
	DescribedSpells []string `json:"described_spells,omitempty"`

	DescribedRaces      []string `json:"described_races,omitempty"`
	DescribedCreatures  []string `json:"described_creatures,omitempty"`
	DescribedShips      []string `json:"described_ships,omitempty"`
	DescribedStructures []string `json:"described_structures,omitempty"`

	Memory []MemoryEntry `json:"memory,omitempty"`
}

// attitudeLists are in the order of rules.Attitude.
func (e *FactionEntry) attitudeLists() [5]*[]int {
	return [5]*[]int{&e.Hostile, &e.Unfriendly, &e.Neutral, &e.Friendly, &e.Allies}
}

// MemoryEntry is a Sighting in a File.
type MemoryEntry struct {
	LandEntry
	Turn       int             `json:"turn,omitempty"`
	Peasants   int             `json:"peasants,omitempty"`
	Money      int             `json:"money,omitempty"`
	Owner      int             `json:"owner,omitempty"`
	City       *Skyline        `json:"city,omitempty"`
	Structures []LandmarkEntry `json:"structures,omitempty"`
	Economy    *EconomyEntry   `json:"economy,omitempty"`
}

// LandmarkEntry is the part of a building or ship that is remembered.
type LandmarkEntry struct {
	ID       int    `json:"id"`
	Name     string `json:"name,omitempty"`
	Size     int    `json:"size,omitempty"`
	Type     string `json:"type,omitempty"`
	WorkLeft int    `json:"work_left,omitempty"`
	Hulls    *Tally `json:"hulls,omitempty"`
}

// StructureEntry is a Structure in a File.
type StructureEntry struct {
	LandmarkEntry
	X           int    `json:"x"`
	Y           int    `json:"y"`
	Description string `json:"description,omitempty"`
	Owner       int    `json:"owner,omitempty"`
}

// RetiredEntry is a unit number that is not yet free again.
type RetiredEntry struct {
	ID   int `json:"id"`
	Turn int `json:"turn"`
}
