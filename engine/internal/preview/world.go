// Package preview rebuilds a world from one faction's report, so that the real
// engine can try its orders on no more than the player knows.
package preview

import (
	"errors"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// GuessedLevel is the skill that others are taken to have with their weapons.
const GuessedLevel = 2

// stranger owns the units whose faction the reader can't make out.
const stranger = orders.MaxNumber

// recluse holds what is known only to be somebody's.
const recluse = stranger - 1

type builder struct {
	*report.Report
	rules   *rules.Ruleset
	file    world.File
	own     world.FactionEntry
	others  map[int]bool
	premise Premise
}

// Premise is what is assumed where a report is silent.
type Premise struct {
	// Named are factions that are taken to exist.
	Named []int
	// Willing has all others accept and admit the reader.
	Willing bool
	// HostileStrangers puts the units of no known faction at war with it.
	HostileStrangers bool
}

// World builds the world that a report shows.
func World(r *report.Report, rs *rules.Ruleset, premise Premise) (*world.World, error) {
	// Whatever is in the report is in sight, if only through an ally's eyes.
	if rs.Sight.Afar {
		rs = new(*rs)
		rs.Visibility = rules.SeeAll
	}
	b := &builder{Report: r, rules: rs, premise: premise, file: world.File{Turn: r.Turn}, others: map[int]bool{}}
	b.own = world.FactionEntry{ID: r.Faction.ID, Name: r.Faction.Name, DefaultAttitude: r.Faction.DefaultAttitude, Standing: r.Faction.Orders}
	for _, id := range premise.Named {
		b.others[id] = true
	}
	for _, a := range r.Faction.Attitudes {
		b.others[a.Faction] = true
	}
	b.regions()
	realm := r.Faction.Realm
	if (realm == nil) != (rs.Realm == nil) {
		return nil, errors.New("only one of them has cities")
	}
	if realm != nil {
		b.realm(realm)
		b.cities()
		delete(b.others, world.NeutralID)
		delete(b.others, world.BarbarianID)
	}
	delete(b.others, r.Faction.ID)
	b.file.Factions = append(b.file.Factions, b.own)
	for _, id := range slices.Sorted(maps.Keys(b.others)) {
		other := world.FactionEntry{ID: id, Name: r.NameOf(id)}
		// A war that the reader has not declared is the other's.
		if realm != nil && slices.Contains(realm.AtWar, id) && r.AttitudeTo(id) != rules.Hostile || id == stranger && premise.HostileStrangers {
			other.Hostile = []int{r.Faction.ID}
		} else if premise.Willing {
			other.Friendly = []int{r.Faction.ID}
		}
		b.file.Factions = append(b.file.Factions, other)
	}
	w, err := b.file.Restore(rs)
	if err != nil {
		return nil, err
	}
	for _, a := range r.Faction.Attitudes {
		w.Faction(r.Faction.ID).Attitudes[a.Faction], _ = rules.ParseAttitude(a.Attitude)
	}
	if realm != nil {
		b.takenFounders(w)
		b.cheerOthers(w)
	}
	return w, nil
}

func (b *builder) regions() {
	listed := map[hex.Coord]bool{}
	for i := range b.Regions {
		r := &b.Regions[i]
		listed[r.Coord()] = true
		land := b.land(r)
		b.file.Regions = append(b.file.Regions, world.RegionEntry{LandEntry: land, Name: r.Name, Peasants: r.Peasants, Money: r.Money})
		b.own.Memory = append(b.own.Memory, world.MemoryEntry{LandEntry: land, Turn: r.SeenTurn, Owner: r.Owner})
		if r.City != nil {
			b.own.Memory[i].City = &world.Skyline{}
		}
		b.file.Buildings = structures(b.file.Buildings, r, r.Buildings)
		// A remembered ship may since have come into sight elsewhere.
		if r.Sight != report.Remembered {
			b.file.Ships = structures(b.file.Ships, r, r.Ships)
		}
		for j := range r.Units {
			b.file.Units = append(b.file.Units, b.unit(r, &r.Units[j]))
		}
	}
	for i := range b.Regions {
		for _, exit := range b.Regions[i].Exits {
			if at := exit.Coord(); !listed[at] {
				listed[at] = true
				b.file.Regions = append(b.file.Regions, world.RegionEntry{LandEntry: world.LandEntry{X: at.X, Y: at.Y, Terrain: exit.Terrain}, Name: exit.Name})
			}
		}
	}
}

func (b *builder) land(r *report.Region) world.LandEntry {
	return world.LandEntry{
		X: r.X, Y: r.Y, Terrain: r.Terrain, Hills: r.Hills, Feature: r.Feature, Resource: r.Resource,
		Improvement: r.Improvement, Road: r.Road, Pillaged: r.Pillaged, Rivers: r.Rivers, Camp: r.Camp,
	}
}

func structures(list []world.StructureEntry, r *report.Region, shown []report.Structure) []world.StructureEntry {
	for _, s := range shown {
		// A remembered number may have been given out again.
		if i := slices.IndexFunc(list, func(e world.StructureEntry) bool { return e.ID == s.ID }); i >= 0 {
			if r.Sight == report.Remembered {
				continue
			}
			list = slices.Delete(list, i, i+1)
		}
		list = append(list, world.StructureEntry{
			LandmarkEntry: world.LandmarkEntry{ID: s.ID, Name: s.Name, Size: s.Size, Type: s.Type, WorkLeft: s.WorkLeft}, X: r.X, Y: r.Y,
		})
	}
	return list
}

func (b *builder) unit(r *report.Region, u *report.Unit) world.UnitEntry {
	e := world.UnitEntry{
		ID: u.ID, Faction: u.Faction, X: r.X, Y: r.Y, Name: u.Name, People: u.People, Money: u.Money,
		Building: u.Building, Ship: u.Ship, Stack: u.Stack, Guard: u.Guard, Behind: u.Behind,
		Spells: u.Spells, CombatSpell: u.CombatSpell, Default: u.Default, Ongoing: u.Ongoing, Standing: u.Orders, TypedEntry: typed(u),
	}
	for _, held := range u.Items {
		e.Items = append(e.Items, world.TallyEntry{Key: held.Item, N: held.Amount})
	}
	for _, s := range u.Skills {
		e.Skills = append(e.Skills, world.TallyEntry{Key: s.Skill, N: s.Days})
	}
	if u.Faction == 0 && b.premise.HostileStrangers {
		// Likeliest, it is of the enemy that it stands with.
		if i := slices.IndexFunc(r.Units, func(other report.Unit) bool { return slices.Contains(b.Faction.Realm.AtWar, other.Faction) }); i >= 0 {
			e.Faction = r.Units[i].Faction
		}
	}
	if u.Faction != b.Faction.ID {
		b.guess(&e)
	}
	return e
}

// guess fills in what can't be seen of a foreign unit.
func (b *builder) guess(e *world.UnitEntry) {
	if e.Faction == 0 {
		e.Faction = stranger
	}
	b.others[e.Faction] = true
	e.Money = e.People * b.rules.Company.Upkeep
	days := b.rules.Training.LevelDays * GuessedLevel * (GuessedLevel + 1) * e.People
	for _, held := range e.Items {
		if item := b.rules.Items.Find(held.Key); item != nil && item.Weapon != nil {
			if trained := (world.TallyEntry{Key: item.Weapon.Skill.Key, N: days}); !slices.Contains(e.Skills, trained) {
				e.Skills = append(e.Skills, trained)
			}
		}
	}
}
