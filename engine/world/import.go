package world

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Build makes the world of a file that a person wrote, under the given rules.
// The error lists the entries that are at fault.
func (f *File) Build(rs *rules.Ruleset) (*World, error) {
	w, err := f.build(&importer{World: &World{Rules: rs}, maxAmount: maxFileAmount, maxPeople: maxPeople}, len(f.Units), f.unitsInOnePiece)
	if err == nil {
		err = w.checkTotals()
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Restore is Build for a saved game, in which play may have gathered more in
// one place than a new world may hold.
func (f *File) Restore(rs *rules.Ruleset) (*World, error) {
	return f.RestoreOutline(rs, len(f.Units), f.unitsInOnePiece)
}

// RestoreOutline is Restore for an Outline, whose count units come in pieces so
// that they are never all in memory twice. A piece may be overwritten by the next.
//
// Deprecated: only the engine needs it.
func (f *File) RestoreOutline(rs *rules.Ruleset, count int, units iter.Seq[[]UnitEntry]) (*World, error) {
	return f.build(&importer{World: &World{Rules: rs}, maxAmount: maxAmount, maxPeople: maxAmount, saved: true}, count, units)
}

func (f *File) unitsInOnePiece(yield func([]UnitEntry) bool) { yield(f.Units) }

func (f *File) build(im *importer, unitCount int, units iter.Seq[[]UnitEntry]) (*World, error) {
	rs := im.Rules
	im.entry = func() string { return "world" }
	turn, lastFaction := im.counter("turn", f.Turn, 0), im.bounded("last_faction", f.LastFaction, 0, maxNumber)
	if len(f.Regions) == 0 {
		im.fault("there are no regions")
	}
	regions := im.regions(f.Regions)
	if len(im.faults) > 0 {
		return nil, errors.Join(im.faults...)
	}
	im.World = New(rs, f.Seed, regions)
	im.Turn, im.Campaign, im.Contested, im.LastFaction, im.Ending = turn, f.Campaign, f.Contested, lastFaction, f.Ending
	im.entry = func() string { return "world" }
	im.Outlasted, im.LastTurn = f.Outlasted, im.counter("last_turn", f.LastTurn, 0)
	if im.LastTurn > 0 && !rs.HasScore() {
		im.fault("has a last turn, and the ruleset has no [score] to decide it")
	}
	im.factions(im.controllers(f.Factions))
	im.structures(f.Buildings, "building", im.building)
	im.structures(f.Ships, "ship", im.ship)
	im.addCities(f.Cities)
	im.addUnits(unitCount, units)
	im.SettleGifts()
	im.healCities(f.Cities)
	im.owners(f.Buildings, "building", im.Building)
	im.owners(f.Ships, "ship", im.Ship)
	each(im, f.Starts, func(*Position) string { return "starts" }, func(p *Position) {
		im.Starts = append(im.Starts, im.regionAt(p[0], p[1]))
	})
	for _, retired := range f.Retired {
		im.Retired[retired.ID] = retired.Turn
	}
	if len(im.faults) > 0 {
		return nil, errors.Join(im.faults...)
	}
	if err := im.Check(); err != nil {
		return nil, err
	}
	return im.World, nil
}

func (im *importer) regions(entries []RegionEntry) []*Region {
	regions := make([]*Region, 0, len(entries))
	seen := make(map[hex.Coord]bool, len(entries))
	each(im, entries, func(e *RegionEntry) string { return fmt.Sprintf("region (%d,%d)", e.X, e.Y) }, func(e *RegionEntry) {
		at := hex.Coord{X: im.bounded("x", e.X, -maxNumber, maxNumber), Y: im.bounded("y", e.Y, -maxNumber, maxNumber)}
		if !at.Valid() {
			im.fault("x + y must be even")
		} else if seen[at] {
			im.fault("is listed twice")
		}
		seen[at] = true
		regions = append(regions, &Region{
			Coord: at, Land: im.land(&e.LandEntry), Name: e.Name, Economy: im.economy(&e.EconomyEntry),
			Peasants: im.bounded("peasants", e.Peasants, 0, im.maxPeople), Money: im.amount("money", e.Money),
		})
	})
	return regions
}

func (im *importer) land(e *LandEntry) Land {
	if e.Terrain == "" {
		im.fault("the terrain is missing")
	}
	rs := im.Rules
	land := Land{
		Terrain: lookup(im, &rs.Terrains, "terrain", e.Terrain), Feature: lookup(im, &rs.Features, "feature", e.Feature),
		Resource: lookup(im, &rs.Resources, "resource", e.Resource), Improvement: lookup(im, &rs.Improvements, "improvement", e.Improvement),
		Hills: e.Hills, Road: e.Road, Pillaged: e.Pillaged, Camp: e.Camp,
	}
	for _, word := range e.Rivers {
		if d, ok := hex.ParseDirection(word); ok {
			land.Rivers = land.Rivers.With(d)
		} else {
			im.fault("rivers has %q, expected a direction", word)
		}
	}
	if !rs.HasTerritory() && land != (Land{Terrain: land.Terrain}) {
		im.fault("the ruleset has no hills, roads, rivers, improvements or camps")
	}
	return land
}

func (im *importer) factions(entries []FactionEntry) {
	name := func(e *FactionEntry) string { return "faction " + strconv.Itoa(e.ID) }
	each(im, entries, name, func(e *FactionEntry) {
		if !im.newID(e.ID, im.Party(e.ID) != nil) {
			return
		}
		if e.Password != "" {
			im.fault("the password has not been hashed")
		}
		f := &Faction{
			ID: e.ID, Name: cmp.Or(e.Name, "Faction "+strconv.Itoa(e.ID)), Email: e.Email, PasswordHash: e.PasswordHash,
			MissedTurns: im.amount("missed_turns", e.MissedTurns), Away: im.amount("away", e.Away), Planned: e.Planned, Standing: e.Standing,
			Realm: im.realm(&e.RealmEntry), Points: im.points(e.Points), Gates: slices.Compact(slices.Sorted(slices.Values(e.Gates))), Omitted: e.Omitted, FullBody: e.FullBody, Template: im.template(e.Template),
		}
		f.Described.Skills = surviving(&im.Rules.Skills, e.DescribedSkills)
		f.Described.Items = surviving(&im.Rules.Items, e.DescribedItems)
		f.Described.Spells = surviving(&im.Rules.Spells, e.DescribedSpells)
		f.AlsoDescribed.Races = surviving(&im.Rules.Races, e.DescribedRaces)
		f.AlsoDescribed.Creatures = surviving(&im.Rules.Creatures, e.DescribedCreatures)
		f.AlsoDescribed.Ships = surviving(&im.Rules.Ships, e.DescribedShips)
		f.AlsoDescribed.Structures = surviving(&im.Rules.Structures, e.DescribedStructures)
		im.AddFaction(f)
		im.memory(f, e.Memory)
	})
	each(im, entries, name, func(e *FactionEntry) {
		if f := im.Faction(e.ID); f != nil {
			im.attitudes(f, e)
			im.treaties(f, e)
		}
	})
}

func (im *importer) template(style string) string {
	switch style {
	case "off", "short", "map":
		return style
	case "", "long":
	default:
		im.fault("template is %q, expected off, short, long or map", style)
	}
	return ""
}

func (im *importer) attitudes(f *Faction, e *FactionEntry) {
	var ok bool
	if f.DefaultAttitude, ok = rules.ParseAttitude(e.DefaultAttitude); !ok && e.DefaultAttitude != "" {
		im.fault("default_attitude is %q, expected one of %v", e.DefaultAttitude, rules.AttitudeNames())
	}
	for i, list := range e.attitudeLists() {
		attitude := rules.Hostile + rules.Attitude(i)
		for _, id := range *list {
			if earlier, twice := f.Attitudes[id]; twice && earlier != attitude {
				im.fault("faction %d is both %s and %s", id, earlier, attitude)
			}
			if im.factionOf(id) != nil {
				f.Attitudes[id] = attitude
			}
		}
	}
}

func (im *importer) memory(f *Faction, entries []MemoryEntry) {
	f.Memory = make(map[*Region]*Sighting, len(entries))
	for i := range entries {
		e := &entries[i]
		seen := &Sighting{Land: im.land(&e.LandEntry), Turn: e.Turn, Owner: e.Owner, City: e.City, Peasants: e.Peasants, Money: e.Money}
		if e.Economy != nil {
			seen.Economy = new(im.economy(e.Economy))
		}
		for _, s := range e.Structures {
			seen.Structures = append(seen.Structures, im.remembered(s))
		}
		if r := im.regionAt(e.X, e.Y); r != nil {
			f.Memory[r] = seen
		}
	}
}
