package world

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
)

// UnitEntry is a Unit in a File.
type UnitEntry struct {
	ID          int    `json:"id"`
	Faction     int    `json:"faction"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
	TypedEntry
	People      int      `json:"people,omitempty"`
	Races       Tally    `json:"races,omitempty"`
	Creatures   Tally    `json:"creatures,omitempty"`
	Money       int      `json:"money,omitempty"`
	Items       Tally    `json:"items,omitempty"`
	Skills      Tally    `json:"skills,omitempty"`
	Building    int      `json:"building,omitempty"`
	Ship        int      `json:"ship,omitempty"`
	Stack       int      `json:"stack,omitempty"`
	Guard       bool     `json:"guard,omitempty"`
	Behind      bool     `json:"behind,omitempty"`
	Spells      []string `json:"spells,omitempty"`
	CombatSpell string   `json:"combat_spell,omitempty"`
	Default     string   `json:"default,omitempty"`
	Ongoing     string   `json:"ongoing,omitempty"`
	OnArrival   []string `json:"on_arrival,omitempty"`
	Standing    []string `json:"standing,omitempty"`

	Flags
	Weapons     []string `json:"weapons,omitempty"`
	Armor       []string `json:"armor,omitempty"`
	Unfinished  Tally    `json:"unfinished,omitempty"`
	SavedMoves  int      `json:"saved_moves,omitempty"`
	SavedToward string   `json:"saved_toward,omitempty"`
}

// TypedEntry is a Typed in a File.
type TypedEntry struct {
	Type       string   `json:"type,omitempty"`
	HP         int      `json:"hp,omitempty"`
	XP         int      `json:"xp,omitempty"`
	Level      int      `json:"level,omitempty"`
	Promotions []string `json:"promotions,omitempty"`
	Drills     []string `json:"drills,omitempty"`
	Fortified  int      `json:"fortified,omitempty"`
	SetUp      bool     `json:"set_up,omitempty"`
	Task       string   `json:"task,omitempty"`
	Progress   int      `json:"progress,omitempty"`
}

func (u *Unit) entry() UnitEntry {
	e := UnitEntry{
		ID: u.ID, Faction: u.Faction.ID, X: u.region.X, Y: u.region.Y, Name: u.Name, Description: u.Description,
		People: u.People, Money: u.Money, Items: tally(u.Items), Skills: tally(u.Skills),
		Guard: u.Guard, Behind: u.Behind, Spells: rules.Keys(u.Spells), CombatSpell: u.CombatKey(),
		Races: tally(u.Races), Creatures: tally(u.Creatures), Flags: u.Flags, Weapons: rules.Keys(u.Weapons), Armor: rules.Keys(u.Armor),
		Unfinished: tally(u.Unfinished),
		Default:    u.Default, Ongoing: u.Ongoing, OnArrival: u.OnArrival, Standing: u.Standing, TypedEntry: u.Typed.entry(),
	}
	if u.Saved.Points > 0 {
		e.SavedMoves, e.SavedToward = u.Saved.Points, u.Saved.Toward.String()
	}
	e.Building, e.Ship = u.StructureIDs()
	if leader := u.Leader(); leader != nil {
		e.Stack = leader.ID
	}
	return e
}

func (t *Typed) entry() TypedEntry {
	return TypedEntry{
		Type: rules.KeyOf(t.Type), HP: t.HP, XP: t.XP, Level: t.Level, Promotions: rules.Keys(t.Picks), Drills: rules.Keys(t.Drills),
		Fortified: t.Fortified, SetUp: t.Ready, Task: rules.KeyOf(t.Task), Progress: t.Progress,
	}
}

func (im *importer) fillUnit(u *Unit, e *UnitEntry) {
	rs := im.Rules
	*u = Unit{
		ID: e.ID, Faction: im.factionOf(e.Faction), Name: e.Name, Description: e.Description,
		Money: im.amount("money", e.Money),
		Items: lookupCounts(im, &rs.Items, "item", e.Items), Skills: lookupCounts(im, &rs.Skills, "skill", e.Skills),
		Spells: lookupSet(im, &rs.Spells, "spell", e.Spells),
		Guard:  e.Guard, Behind: e.Behind, Default: e.Default, Ongoing: e.Ongoing, OnArrival: e.OnArrival, Standing: e.Standing,
		Typed: im.typed(e),
	}
	if u.Name == "" {
		u.Name = u.FirstName()
	}
	im.people(u, e)
	im.choices(u, e)
}

func (im *importer) typed(e *UnitEntry) Typed {
	rs := im.Rules
	t := Typed{Type: lookup(im, &rs.UnitTypes, "unit type", e.Type)}
	if t.Type == nil {
		if e.Type == "" && (e.HP+e.XP+e.Fortified+len(e.Promotions)+len(e.Drills) != 0 || e.SetUp || e.Task != "") {
			im.fault("only a unit with a type has hp, xp, promotions, fortified, set_up or a task")
		}
		return t
	}
	if e.People != 0 || len(e.Races)+len(e.Creatures) > 0 || e.Default != "" {
		im.fault("a unit with a type has no people and no default order")
	}
	full := rs.Realm.Units.HitPoints
	t.HP = im.bounded("hp", cmp.Or(e.HP, full), 1, im.ceiling(full))
	if t.HP > full {
		t.HP = full
	}
	t.XP, t.Level = im.counter("xp", e.XP, 0), im.counter("level", cmp.Or(e.Level, 1), 1)
	t.Picks, t.Task = lookupSet(im, &rs.Promotions, "promotion", e.Promotions), lookup(im, &rs.Builds, "build", e.Task)
	t.Drills = lookupSet(im, &rs.Promotions, "promotion", e.Drills)
	t.Fortified, t.Ready, t.Progress = im.bounded("fortified", e.Fortified, 0, maxNumber), e.SetUp, im.amount("progress", e.Progress)
	return t
}
