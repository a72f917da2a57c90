package world

import (
	"iter"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// File returns the world as plain data. Nothing is lost.
func (w *World) File() *File {
	f := w.Outline()
	f.Units = slices.AppendSeq(make([]UnitEntry, 0, w.units.count), w.UnitEntries())
	return f
}

// UnitEntries yields the Units of File.
func (w *World) UnitEntries() iter.Seq[UnitEntry] {
	return func(yield func(UnitEntry) bool) {
		for u := range w.Units() {
			if !yield(u.entry()) {
				return
			}
		}
	}
}

// Outline is File without the units, which are most of a large world.
func (w *World) Outline() *File {
	f := &File{
		Ruleset: w.Rules.Source.Name(), Seed: w.Seed, Turn: w.Turn, Campaign: w.Campaign, Contested: w.Contested, LastFaction: w.LastFaction,
		Outlasted: w.Outlasted, LastTurn: w.LastTurn,
		Regions: make([]RegionEntry, len(w.Regions)),
	}
	for i, r := range w.Regions {
		f.Regions[i] = RegionEntry{LandEntry: r.Land.entry(r), Name: r.Name, Peasants: r.Peasants, Money: r.Money, EconomyEntry: r.Economy.entry()}
		for _, s := range r.Buildings {
			f.Buildings = append(f.Buildings, s.entry())
		}
		for _, s := range r.Ships {
			f.Ships = append(f.Ships, s.entry())
		}
	}
	for _, faction := range w.Factions {
		e := faction.entry()
		if w.Rules.HasPoints() {
			e.Points = new(PointsEntry(faction.Points))
		}
		f.Factions = append(f.Factions, e)
	}
	f.Factions = append(f.Factions, w.controllerEntries()...)
	for _, c := range w.Cities() {
		f.Cities = append(f.Cities, c.entry())
	}
	if w.Rules.HasVictory() || w.Rules.HasScore() {
		f.Ending = w.Ending
	}
	f.Starts = positions(w.Starts)
	for _, id := range slices.Sorted(maps.Keys(w.Retired)) {
		f.Retired = append(f.Retired, RetiredEntry{id, w.Retired[id]})
	}
	return f
}

func positions(regions []*Region) (list []Position) {
	for _, r := range regions {
		list = append(list, Position{r.X, r.Y})
	}
	return list
}

func (l Land) entry(r *Region) LandEntry {
	return LandEntry{
		X: r.X, Y: r.Y, Terrain: l.Terrain.Key, Hills: l.Hills,
		Feature: rules.KeyOf(l.Feature), Resource: rules.KeyOf(l.Resource), Improvement: rules.KeyOf(l.Improvement),
		Road: l.Road, Pillaged: l.Pillaged, Rivers: l.Rivers.Names(), Camp: l.Camp,
	}
}

func tally[T rules.Named](counts rules.Counts[T]) Tally {
	t := slices.Grow(Tally(nil), len(counts))
	for _, count := range counts {
		t = append(t, TallyEntry{count.Of.Base().Key, count.N})
	}
	return t
}

// Known lists the hexes in the faction's memory, in map order.
func (f *Faction) Known() []*Region {
	known := slices.AppendSeq(make([]*Region, 0, len(f.Memory)), maps.Keys(f.Memory))
	slices.SortFunc(known, func(a, b *Region) int { return a.Index - b.Index })
	return known
}

func (f *Faction) entry() FactionEntry {
	e := FactionEntry{
		ID: f.ID, Name: f.Name, Email: f.Email, PasswordHash: f.PasswordHash, Standing: f.Standing, Gates: f.Gates,
		MissedTurns: f.MissedTurns, Away: f.Away, Planned: f.Planned,
		RealmEntry: f.Realm.entry(), Omitted: f.Omitted, FullBody: f.FullBody, Template: f.Template,
		DescribedSkills: rules.Keys(f.Described.Skills), DescribedItems: rules.Keys(f.Described.Items), DescribedSpells: rules.Keys(f.Described.Spells),
		DescribedRaces: rules.Keys(f.AlsoDescribed.Races), DescribedCreatures: rules.Keys(f.AlsoDescribed.Creatures),
		DescribedShips: rules.Keys(f.AlsoDescribed.Ships), DescribedStructures: rules.Keys(f.AlsoDescribed.Structures),
	}
	if f.DefaultAttitude != rules.Neutral {
		e.DefaultAttitude = f.DefaultAttitude.String()
	}
	for _, id := range slices.Sorted(maps.Keys(f.Attitudes)) {
		list := e.attitudeLists()[f.Attitudes[id]-rules.Hostile]
		*list = append(*list, id)
	}
	e.Ties, e.Offers = f.treatyEntries()
	e.Memory = slices.Grow(e.Memory, len(f.Memory))
	for _, r := range f.Known() {
		seen := f.Memory[r]
		memory := MemoryEntry{LandEntry: seen.Land.entry(r), Turn: seen.Turn, Owner: seen.Owner, City: seen.City, Peasants: seen.Peasants, Money: seen.Money}
		if seen.Economy != nil {
			memory.Economy = new(seen.Economy.entry())
		}
		for _, landmark := range seen.Structures {
			memory.Structures = append(memory.Structures, landmark.entry())
		}
		e.Memory = append(e.Memory, memory)
	}
	return e
}
