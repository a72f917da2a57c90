// Package report is what one faction knows after a turn, as plain data, and
// its renderings. It never sees the world, so it cannot leak it.
//
// The types here are the JSON report: a tool written in Go can decode one into
// a Report. Rules are named by their keys. What is zero or unknown is absent.
package report

import "github.com/turnpost/turnpost/rules/hex"

// Format is the version of the JSON report.
const Format = 1

// Report is one faction's report of one turn.
type Report struct {
	Format    int     `json:"format" jsonschema:"Version of this layout."`
	Game      string  `json:"game" jsonschema:"Name of the game."`
	Turn      int     `json:"turn" jsonschema:"The turn just played; 0 before the first."`
	Ruleset   string  `json:"ruleset" jsonschema:"Name of the ruleset, or of its folder."`
	RulesHash string  `json:"rules_hash,omitempty" jsonschema:"Names the exact rules that it was written under: the hash of their JSON rulebook."`
	Address   string  `json:"address,omitempty" jsonschema:"Where to mail orders."`
	Deadline  string  `json:"deadline,omitempty" jsonschema:"When the next orders close, in RFC 3339 form."`
	Revealed  bool    `json:"revealed,omitempty" jsonschema:"This is the game master's view, without the fog of war."`
	LastTurn  int     `json:"last_turn,omitempty" jsonschema:"The turn after which the best score wins, if the game has one."`
	Result    *Result `json:"result,omitempty" jsonschema:"How the game ended, once it has."`

	Faction      Faction       `json:"faction" jsonschema:"The reader."`
	Factions     []FactionName `json:"factions,omitempty" jsonschema:"The other factions that this report mentions."`
	Guards       int           `json:"guards,omitempty" jsonschema:"Under rules that have them: the faction of the towns' guards."`
	Monsters     int           `json:"monsters,omitempty" jsonschema:"Likewise the faction of the wild monsters."`
	Errors       []Error       `json:"errors" jsonschema:"One entry for each order that was faulty or refused."`
	Events       []Event       `json:"events" jsonschema:"What happened, in order."`
	Battles      []Battle      `json:"battles" jsonschema:"The battles that the faction saw, in order."`
	News         []Article     `json:"news,omitempty" jsonschema:"The turn's newspaper, which is the same for everyone."`
	Descriptions []Description `json:"descriptions,omitempty" jsonschema:"Rules that the faction meets for the first time."`
	Regions      []Region      `json:"regions" jsonschema:"Every known hex, in execution order."`
}

// Status says whether a faction is still in the game.
type Status string

// The statuses. Any but Playing marks a faction's last report.
const (
	Playing    Status = "playing"
	Resigned   Status = "quit"
	Inactive   Status = "inactive"
	Eliminated Status = "eliminated"
	Won        Status = "won"
	Lost       Status = "lost"
)

// Template says how much the orders template of a report holds.
type Template string

// The templates.
const (
	TemplateLong  Template = ""
	TemplateOff   Template = "off"
	TemplateShort Template = "short"
	TemplateMap   Template = "map"
)

// Faction is the reader's own state.
type Faction struct {
	ID              int        `json:"id" jsonschema:"Faction number."`
	Name            string     `json:"name" jsonschema:"Faction name."`
	Status          Status     `json:"status" jsonschema:"Anything but playing marks the last report."`
	New             bool       `json:"new,omitempty" jsonschema:"This is the faction's first report."`
	MissedTurns     int        `json:"missed_turns,omitempty" jsonschema:"Turns in a row without orders."`
	Away            int        `json:"away,omitempty" jsonschema:"Turns of holiday to come, in which no silence is counted and a bot minds what has no orders."`
	Score           *Score     `json:"score,omitempty" jsonschema:"Its score, if the rules have one. Others' are in a report only when the game ends."`
	Initiative      int        `json:"initiative,omitempty" jsonschema:"Under rules that draw lots: its place among the players in the turn just played, from 1."`
	DefaultAttitude string     `json:"default_attitude" jsonschema:"hostile, unfriendly, neutral, friendly or ally."`
	Attitudes       []Attitude `json:"attitudes,omitempty" jsonschema:"Declared attitudes, which override the default."`
	Omitted         []string   `json:"omitted_formats,omitempty" jsonschema:"The attachments that OPTION has turned off: text, json or html."`
	FullBody        bool       `json:"full_body,omitempty" jsonschema:"OPTION BODY has asked for the whole text report in the mail's body, not the digest."`
	Template        Template   `json:"template,omitempty" jsonschema:"The orders template that OPTION TEMPLATE has chosen; absent for the long one."`
	Realm           *Realm     `json:"realm,omitempty" jsonschema:"Under rules with cities: the treasury, techs and effects."`
	Unclaimed       int        `json:"unclaimed,omitempty" jsonschema:"Under rules that have it: the silver that any unit can CLAIM."`
	Points          *Points    `json:"points,omitempty" jsonschema:"Under rules that have them: its faction points."`
	Effects         []Effect   `json:"effects,omitempty" jsonschema:"Without a realm: each effect on the whole faction. Its trait and handicap are among them, by source and key."`
	Orders          []string   `json:"orders,omitempty" jsonschema:"Repeating order lines of the faction itself."`
	Suggested       []string   `json:"suggested,omitempty" jsonschema:"In a first report: such lines proposed in the template."`
}

// FactionName names another faction.
type FactionName struct {
	ID   int    `json:"id" jsonschema:"Faction number."`
	Name string `json:"name" jsonschema:"Faction name."`
}

// Attitude is what the reader has declared toward a faction.
type Attitude struct {
	Faction  int    `json:"faction" jsonschema:"Faction number."`
	Attitude string `json:"attitude" jsonschema:"hostile, unfriendly, neutral, friendly or ally."`
}

// Article is one item of the newspaper.
type Article struct {
	Author    int    `json:"author,omitempty" jsonschema:"The faction that wrote it with TIMES; absent for public events and editorials."`
	Editorial bool   `json:"editorial,omitempty" jsonschema:"The game master wrote it. Its text may have several lines."`
	Contender int    `json:"contender,omitempty" jsonschema:"The faction of which it says that it is on its way to a win."`
	Text      string `json:"text" jsonschema:"Its words."`
}

// Description explains one rule.
type Description struct {
	Kind string `json:"kind" jsonschema:"skill, item, spell, race, creature, structure or ship."`
	Key  string `json:"key" jsonschema:"Key of the rule."`
	Text string `json:"text" jsonschema:"What it does."`
}

// Sight says how well a hex is known.
type Sight string

// The kinds of sight.
const (
	Present    Sight = "present"
	Seen       Sight = "seen"
	Remembered Sight = "remembered"
)

// Region is one known hex.
type Region struct {
	X        int    `json:"x" jsonschema:"Column, growing to the east."`
	Y        int    `json:"y" jsonschema:"Half-row, growing to the south; x + y is even."`
	Terrain  string `json:"terrain" jsonschema:"Key of the terrain."`
	Name     string `json:"name" jsonschema:"Name of the province."`
	Sight    Sight  `json:"sight" jsonschema:"present: the faction is there; seen: in sight from afar; remembered: as it was in seen_turn."`
	SeenTurn int    `json:"seen_turn" jsonschema:"The last turn in which the hex was in sight."`

	Hills       bool     `json:"hills,omitempty" jsonschema:"It has hills."`
	Feature     string   `json:"feature,omitempty" jsonschema:"Key of what grows on it."`
	Resource    string   `json:"resource,omitempty" jsonschema:"Key of its resource, if the reader can see that."`
	Improvement string   `json:"improvement,omitempty" jsonschema:"Key of its improvement."`
	Road        bool     `json:"road,omitempty" jsonschema:"It has a road."`
	Pillaged    bool     `json:"pillaged,omitempty" jsonschema:"The improvement, or without one the road, is useless."`
	Rivers      []string `json:"rivers,omitempty" jsonschema:"The directions of the sides that a river runs along."`
	Camp        bool     `json:"camp,omitempty" jsonschema:"It has a barbarian camp."`
	Owner       int      `json:"owner,omitempty" jsonschema:"The faction whose territory it is."`
	Yields      Yields   `json:"yields,omitzero" jsonschema:"What it would give a citizen of the reader's."`
	City        *City    `json:"city,omitempty" jsonschema:"The city in it."`

	Peasants  int       `json:"peasants,omitempty" jsonschema:"Number of peasants; known only from being there."`
	Money     int       `json:"money,omitempty" jsonschema:"The peasants' silver; known only from being there."`
	Wage      int       `json:"wage,omitempty" jsonschema:"What WORK pays a head."`
	FoodLimit int       `json:"food_limit,omitempty" jsonschema:"The most that is paid in wages in a month."`
	Products  []Holding `json:"products,omitempty" jsonschema:"The monthly limit of each raw good."`
	Economy
	Exits     []Exit      `json:"exits,omitempty" jsonschema:"The known neighbours."`
	Buildings []Structure `json:"buildings,omitempty" jsonschema:"Buildings, oldest first."`
	Ships     []Structure `json:"ships,omitempty" jsonschema:"Ships, in order of arrival."`
	Units     []Unit      `json:"units,omitempty" jsonschema:"The units in sight, in execution order."`
}

// Coord is the hex's position.
func (r *Region) Coord() hex.Coord { return hex.Coord{X: r.X, Y: r.Y} }

// Exit is a neighbouring hex.
type Exit struct {
	Direction string `json:"direction" jsonschema:"north, northeast, southeast, south, southwest or northwest."`
	X         int    `json:"x" jsonschema:"The neighbour's x."`
	Y         int    `json:"y" jsonschema:"The neighbour's y."`
	Terrain   string `json:"terrain" jsonschema:"Key of its terrain."`
	Name      string `json:"name" jsonschema:"Name of its province."`
	Town      *Town  `json:"town,omitempty" jsonschema:"The town in it."`
}

// Coord is the neighbour's position.
func (e Exit) Coord() hex.Coord { return hex.Coord{X: e.X, Y: e.Y} }

// Structure is a building or a ship.
type Structure struct {
	ID          int    `json:"id" jsonschema:"Building or ship number."`
	Name        string `json:"name" jsonschema:"Its name."`
	Description string `json:"description,omitempty" jsonschema:"Its owner's description."`
	Size        int    `json:"size,omitempty" jsonschema:"How many fighters a building shelters."`
	Type        string `json:"type,omitempty" jsonschema:"Key of the type of a single ship, a typed building or a lair."`
	WorkLeft    int    `json:"work_left,omitempty" jsonschema:"Work that it needs before it is finished."`
	Owner       int    `json:"owner,omitempty" jsonschema:"The unit that owns it."`
	Fleet       *Fleet `json:"fleet,omitempty" jsonschema:"Under rules with fleets: what a ship is made up of."`
}

// Unit is a unit in sight. Only the reader's own have the fields from Money on.
type Unit struct {
	ID          int       `json:"id" jsonschema:"Unit number."`
	Name        string    `json:"name" jsonschema:"Unit name."`
	Description string    `json:"description,omitempty" jsonschema:"Its public description."`
	Faction     int       `json:"faction,omitempty" jsonschema:"Its faction, if that can be made out."`
	Building    int       `json:"building,omitempty" jsonschema:"The building that it is in."`
	Ship        int       `json:"ship,omitempty" jsonschema:"The ship that it is on."`
	Stack       int       `json:"stack,omitempty" jsonschema:"The leader that it follows, as far as the reader can see."`
	Guard       bool      `json:"guard,omitempty" jsonschema:"It is on guard."`
	People      int       `json:"people,omitempty" jsonschema:"Number of people in a company."`
	Races       []Count   `json:"races,omitempty" jsonschema:"Its people by race, under rules that have any."`
	Creatures   []Count   `json:"creatures,omitempty" jsonschema:"Its monsters or beasts."`
	Items       []Holding `json:"items,omitempty" jsonschema:"What it carries. Under rules with guarding, a foreign unit shows only what has weight."`
	Type        string    `json:"type,omitempty" jsonschema:"Key of its type; absent for a company."`
	HP          int       `json:"hp,omitempty" jsonschema:"A typed unit's hit points."`
	Strength    int       `json:"strength,omitempty" jsonschema:"Its type's strength before modifiers; absent for a civilian."`
	Ranged      int       `json:"ranged_strength,omitempty" jsonschema:"The same for its shots."`

	Money       int         `json:"money,omitempty" jsonschema:"Own units: silver."`
	Behind      bool        `json:"behind,omitempty" jsonschema:"It keeps out of the front line. Of a foreign unit this shows only as avoid does."`
	Skills      []Skill     `json:"skills,omitempty" jsonschema:"Own units: skills."`
	Spells      []string    `json:"spells,omitempty" jsonschema:"Own units: keys of known spells."`
	CombatSpell string      `json:"combat_spell,omitempty" jsonschema:"Own units: key of the spell, or the skill, cast in battle."`
	Training    *Training   `json:"training,omitempty" jsonschema:"Own typed units: what it can do."`
	Path        []hex.Coord `json:"path,omitempty" jsonschema:"Own units: the hexes that an unfinished journey has still to enter, up to 100."`
	Load        int         `json:"load,omitempty" jsonschema:"Own units: weight to carry on land."`
	Capacity    int         `json:"capacity,omitempty" jsonschema:"Own units: weight that it can carry on land."`
	Default     string      `json:"default,omitempty" jsonschema:"Own units: the month order done when none is given."`
	Ongoing     string      `json:"ongoing,omitempty" jsonschema:"Own units: what is left of a path or task, which goes on by itself."`
	OnArrival   []string    `json:"on_arrival,omitempty" jsonschema:"Own units: the orders that wait for the end of that, or for the next turn's movement."`
	Orders      []string    `json:"orders,omitempty" jsonschema:"Own units: repeating and waiting order lines, which run if the unit is given no others."`
	Suggested   []string    `json:"suggested,omitempty" jsonschema:"Own units, in a first report: order lines proposed in the template."`

	Flags
	Burden      Burden   `json:"burden,omitzero" jsonschema:"Own units, under rules with gaits: its weight and capacities."`
	CanStudy    []string `json:"can_study,omitempty" jsonschema:"Own units: keys of the skills with prerequisites that it may study now."`
	Weapons     []string `json:"weapons,omitempty" jsonschema:"Own units: keys of the weapons that it takes first."`
	Armor       []string `json:"armor,omitempty" jsonschema:"Own units: keys of the armor that it takes first."`
	Unfinished  []Count  `json:"unfinished,omitempty" jsonschema:"Own units: the work left on each ship that it is building."`
	SavedMoves  int      `json:"saved_moves,omitempty" jsonschema:"Own units: movement points that count toward its next step, if that is saved_toward."`
	SavedToward string   `json:"saved_toward,omitempty" jsonschema:"Own units: that direction."`
}

// Holding is an amount of an item.
type Holding struct {
	Item   string `json:"item" jsonschema:"Key of the item."`
	Amount int    `json:"amount" jsonschema:"How many."`
}

// Skill is a unit's training in one skill.
type Skill struct {
	Skill string `json:"skill" jsonschema:"Key of the skill."`
	Level int    `json:"level" jsonschema:"Its level."`
	Days  int    `json:"days" jsonschema:"Days of all its people together."`
}
