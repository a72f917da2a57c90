// Package world is the state of a game, its invariants, and its file form.
//
// What plays a turn on the state is exported for the engine's systems, and
// marked as deprecated for everyone else. A program changes a world through its
// File, and learns what the rules make of it from a report.
package world

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// World is a game between two turns.
type World struct {
	Rules *rules.Ruleset
	Seed  uint64
	// Turn is the number of the last turn played.
	Turn int
	// Campaign marks a generated game, as opposed to a set piece.
	Campaign bool
	// Regions are north to south, then west to east.
	Regions []*Region
	// Factions are in order of their numbers.
	Factions []*Faction
	// Neutral holds the cities of no player, and Barbarians the raiders. Each
	// is nil under rules that have no use for it.
	Neutral, Barbarians *Faction
	// Guards keep the towns, and Monsters roam the wilds; likewise.
	Guards, Monsters *Faction
	// Contested is set once two factions have played in one turn of a campaign.
	Contested bool
	// Outlasted is set once a faction has left a game that allies can win together.
	Outlasted bool
	// LastTurn is the one after which the best score wins; 0 if there is none.
	LastTurn int
	// Ending is nil until the game is decided.
	Ending *Ending
	// LastFaction is the highest faction number ever given out.
	LastFaction int
	// Starts are the places kept for factions yet to join.
	Starts []*Region
	// Retired maps the numbers of recently lost units to the turn of their end.
	Retired map[int]int

	nonPlayers []*Faction
	regions    map[hex.Coord]*Region
	units      unitIndex
	buildings  map[int]*Structure
	ships      map[int]*Structure
	cities     map[int]*City
	wonders    map[*rules.Building]int
	journaled  []*Region
	phase      int

	giftsChanged, unitsReachCities bool
}

// New returns a world of the given regions, which must lie apart.
//
// Deprecated: only the engine needs it.
func New(rs *rules.Ruleset, seed uint64, regions []*Region) *World {
	w := &World{
		Rules: rs, Seed: seed, Regions: regions, Retired: map[int]int{},
		regions:   make(map[hex.Coord]*Region, len(regions)),
		units:     unitIndex{pages: map[int]*[unitsPerPage]*Unit{}},
		buildings: map[int]*Structure{},
		ships:     map[int]*Structure{},
		cities:    map[int]*City{},
		wonders:   map[*rules.Building]int{},
	}
	w.unitsReachCities = unitsReachCities(rs)
	w.addNonPlayers()
	slices.SortFunc(regions, func(a, b *Region) int { return a.Compare(b.Coord) })
	for i, r := range regions {
		r.Index = i
		w.regions[r.Coord] = r
	}
	for _, r := range regions {
		for _, d := range hex.Directions {
			if r.Rivers.Has(d) && w.regions[r.Step(d)] != nil {
				other := w.regions[r.Step(d)]
				other.Rivers = other.Rivers.With(d.Opposite())
			}
		}
		for _, d := range [...]hex.Direction{hex.North, hex.Northeast, hex.Northwest} {
			if other := w.regions[r.Step(d)]; other != nil {
				r.Neighbours[d] = other
				other.Neighbours[d.Opposite()] = r
			}
		}
	}
	return w
}

// Over reports whether the game has ended.
func (w *World) Over() bool { return w.Ending != nil }

// Region returns the hex at c, or nil.
func (w *World) Region(c hex.Coord) *Region { return w.regions[c] }

// Around yields the hexes up to radius steps from r, r included, in map order.
func (w *World) Around(r *Region, radius int) iter.Seq[*Region] {
	return func(yield func(*Region) bool) {
		for c := range r.Within(radius) {
			if other := w.regions[c]; other != nil && !yield(other) {
				return
			}
		}
	}
}

// Unit returns the unit with a number, or nil.
func (w *World) Unit(id int) *Unit { return w.units.find(id) }

// UnitCount is the number of units in the world.
func (w *World) UnitCount() int { return w.units.count }

// Building returns the building with a number, or nil.
func (w *World) Building(id int) *Structure { return w.buildings[id] }

// Ship returns the ship with a number, or nil.
func (w *World) Ship(id int) *Structure { return w.ships[id] }

// Faction returns the faction with a number, or nil.
func (w *World) Faction(id int) *Faction {
	if i, found := w.factionIndex(id); found {
		return w.Factions[i]
	}
	return nil
}

func (w *World) factionIndex(id int) (int, bool) {
	return slices.BinarySearchFunc(w.Factions, id, func(f *Faction, id int) int { return cmp.Compare(f.ID, id) })
}

// AddFaction puts a faction with an unused number into the world.
//
// Deprecated: only the engine needs it.
func (w *World) AddFaction(f *Faction) {
	i, _ := w.factionIndex(f.ID)
	w.Factions = slices.Insert(w.Factions, i, f)
	w.LastFaction = max(w.LastFaction, f.ID)
	w.prepare(f)
}

func (w *World) prepare(f *Faction) {
	f.Attitudes, f.Memory = map[int]rules.Attitude{}, map[*Region]*Sighting{}
	f.Ties, f.Offers = map[int]*Tie{}, map[int]*Offer{}
	w.establish(f)
}

// RemoveFactions takes factions that own nothing out of the world, and out of
// the attitudes of the others.
//
// Deprecated: only the engine needs it.
func (w *World) RemoveFactions(gone func(*Faction) bool) {
	before := len(w.Factions)
	w.Factions = slices.DeleteFunc(w.Factions, gone)
	if len(w.Factions) == before {
		return
	}
	for _, f := range w.Everyone() {
		for id := range f.Attitudes {
			if w.Party(id) == nil {
				delete(f.Attitudes, id)
			}
		}
		maps.DeleteFunc(f.Ties, func(id int, _ *Tie) bool { return w.Faction(id) == nil })
		maps.DeleteFunc(f.Offers, func(id int, _ *Offer) bool { return w.Faction(id) == nil })
		for _, c := range f.Cities {
			c.Siege = slices.DeleteFunc(c.Siege, func(b Blows) bool { return w.Faction(b.Faction) == nil })
			c.Foes = slices.DeleteFunc(c.Foes, func(id int) bool { return w.Faction(id) == nil })
		}
	}
}
