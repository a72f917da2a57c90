package preview

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/view"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

func (b *builder) regions() {
	listed := map[hex.Coord]bool{}
	buildings, ships := structures{places: map[int]int{}}, structures{places: map[int]int{}}
	for i := range b.Regions {
		r := &b.Regions[i]
		listed[r.Coord()] = true
		land := b.land(r)
		b.file.Regions = append(b.file.Regions, world.RegionEntry{LandEntry: land, Name: r.Name, Peasants: r.Peasants, Money: r.Money, EconomyEntry: view.EconomyEntry(r, b.rules)})
		b.own.Memory = append(b.own.Memory, world.MemoryEntry{LandEntry: land, Turn: r.SeenTurn, Owner: r.Owner})
		if r.City != nil {
			b.own.Memory[i].City = &world.Skyline{}
		}
		if r.Gate != 0 {
			b.own.Gates = append(b.own.Gates, r.Gate)
		}
		buildings.add(r, r.Buildings)
		// A remembered ship may since have come into sight elsewhere.
		if r.Sight != report.Remembered {
			ships.add(r, r.Ships)
		}
		b.units(r)
	}
	b.file.Buildings, b.file.Ships = buildings.list(), ships.list()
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

// structures gathers the buildings or the ships. A remembered number may have
// been given out again, so the last that is in sight counts.
type structures struct {
	entries []world.StructureEntry
	// places finds the entry that counts, by number.
	places map[int]int
}

func (all *structures) add(r *report.Region, shown []report.Structure) {
	for _, s := range shown {
		if _, taken := all.places[s.ID]; taken && r.Sight == report.Remembered {
			continue
		}
		all.places[s.ID] = len(all.entries)
		all.entries = append(all.entries, world.StructureEntry{
			LandmarkEntry: world.LandmarkEntry{ID: s.ID, Name: s.Name, Size: s.Size, Type: s.Type, WorkLeft: s.WorkLeft}, X: r.X, Y: r.Y,
		})
		if s.Fleet != nil {
			all.entries[len(all.entries)-1].Hulls = new(view.Tally(s.Fleet.Hulls))
		}
	}
}

func (all *structures) list() (list []world.StructureEntry) {
	for i, e := range all.entries {
		if all.places[e.ID] == i {
			list = append(list, e)
		}
	}
	return list
}

func (b *builder) units(r *report.Region) {
	// A hostile stranger is likeliest to be of the enemy that it stands with.
	likeliest := 0
	if b.premise.HostileStrangers {
		if i := slices.IndexFunc(r.Units, func(u report.Unit) bool { return slices.Contains(b.foes, u.Faction) }); i >= 0 {
			likeliest = r.Units[i].Faction
		}
	}
	for i := range r.Units {
		e := view.UnitEntry(r, &r.Units[i])
		if e.Faction != b.Faction.ID {
			e.Faction = cmp.Or(e.Faction, likeliest)
			b.guess(&e, &r.Units[i], r)
		}
		b.file.Units = append(b.file.Units, e)
	}
}
