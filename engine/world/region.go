package world

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Land is the lie of a hex: all that can be seen of it from afar.
type Land struct {
	Terrain     *rules.Terrain
	Feature     *rules.Feature
	Resource    *rules.Resource
	Improvement *rules.Improvement
	Hills, Road bool
	// Pillaged spoils the improvement, or without one the road.
	Pillaged bool
	// Camp is a barbarian camp.
	Camp   bool
	Rivers hex.Edges
}

// Ground is the land as it counts for yields and cover.
func (l Land) Ground() rules.Ground {
	g := rules.Ground{Terrain: l.Terrain, Feature: l.Feature, Resource: l.Resource, Hills: l.Hills, River: l.Rivers != 0}
	if !l.Pillaged {
		g.Improvement = l.Improvement
	}
	return g
}

// HasRoad reports whether there is a road that can be used.
func (l Land) HasRoad() bool { return l.Road && (!l.Pillaged || l.Improvement != nil) }

// Region is one hex.
type Region struct {
	hex.Coord
	Land
	// Index is the region's place in World.Regions.
	Index      int
	Name       string
	Peasants   int
	Money      int
	Neighbours [6]*Region
	Economy
	// City stands in the hex, and Claimant has it in its territory.
	City, Claimant *City
	// Buildings are oldest first, and Ships in order of arrival.
	Buildings []*Structure
	Ships     []*Structure

	outside   line
	headcount int
	journal   *Journal
}

// Province is the region's name, which a world file may leave out.
func (r *Region) Province() string { return cmp.Or(r.Name, "Wilderness") }

// Owner is the faction whose territory the hex is, or nil.
func (r *Region) Owner() *Faction {
	if r.Claimant == nil {
		return nil
	}
	return r.Claimant.Faction
}

// Coast reports whether r is land next to water.
func (r *Region) Coast() bool {
	return !r.Terrain.Water && slices.ContainsFunc(r.Neighbours[:], func(n *Region) bool { return n != nil && n.Terrain.Water })
}

// Factions lists those with units in the region, in the order of their first.
func (r *Region) Factions() []*Faction {
	var factions []*Faction
	listed := map[*Faction]bool{}
	for u := range r.Units() {
		if !listed[u.Faction] {
			factions = append(factions, u.Faction)
			listed[u.Faction] = true
		}
	}
	return factions
}

// String words the place as reports do: "plain (4,4) in Saltmarch".
func (r *Region) String() string {
	return r.Terrain.Name + " " + r.Coord.String() + " in " + r.Province()
}

// Structure is a building or a ship.
type Structure struct {
	ID          int
	Name        string
	Description string
	Region      *Region
	// Size is a building's.
	Size int
	// Type is nil for a building.
	Type *rules.ShipType
	// Kind is a typed building's or a lair's, which has no Size.
	Kind     *rules.StructureType
	WorkLeft int

	rig
	occupants line
}

// IsShip reports whether s is a ship; nil is none.
func (s *Structure) IsShip() bool { return s != nil && s.Type != nil }

// Owner is the first unit inside, or nil.
func (s *Structure) Owner() *Unit { return s.occupants.first }

func (s *Structure) String() string { return s.Name + " [" + strconv.Itoa(s.ID) + "]" }

func (w *World) structuresLike(s *Structure) (index map[int]*Structure, list *[]*Structure) {
	if s.IsShip() {
		return w.ships, &s.Region.Ships
	}
	return w.buildings, &s.Region.Buildings
}

// AddStructure puts a building or ship with an unused number last in its region.
//
// Deprecated: only the engine needs it.
func (w *World) AddStructure(s *Structure) {
	if s.Name == "" && s.IsShip() {
		s.Name = "Ship " + strconv.Itoa(s.ID)
	} else if s.Name == "" && s.IsLair() {
		s.Name = rules.Title(s.Kind.Name)
	} else if s.Name == "" {
		s.Name = "Building " + strconv.Itoa(s.ID)
	}
	index, list := w.structuresLike(s)
	index[s.ID] = s
	*list = append(*list, s)
	s.Region.noteTraffic()
}

// RemoveStructure takes a building or ship away. Its occupants go outside.
//
// Deprecated: only the engine needs it.
func (w *World) RemoveStructure(s *Structure) {
	for _, u := range slices.Collect(s.Units()) {
		s.occupants.remove(u)
		w.putOutsideFirst(u)
	}
	w.unlist(s)
}

func (w *World) unlist(s *Structure) {
	index, list := w.structuresLike(s)
	delete(index, s.ID)
	// They go in the order of execution, so those ahead are the fewer to shift.
	copy((*list)[1:], (*list)[:slices.Index(*list, s)])
	*list = (*list)[1:]
	s.Region.noteTraffic()
}

// MoveShip puts a ship last among those of another region, with all aboard.
//
// Deprecated: only the engine needs it.
func (w *World) MoveShip(s *Structure, to *Region) {
	w.unlist(s)
	s.Region = to
	to.noteShuffle()
	w.AddStructure(s)
	for u := range s.Units() {
		u.setRegion(to)
	}
}

// Goods is the monthly limit of each raw good that a faction can take from
// some land.
//
// Deprecated: only the engine needs it.
func (w *World) Goods(land Land, f *Faction) rules.Counts[*rules.Item] {
	goods := land.Terrain.Goods
	add := func(more rules.Counts[*rules.Item]) {
		goods = slices.Clone(goods)
		for _, limit := range more {
			goods.Add(limit.Of, limit.N)
		}
	}
	if land.Hills {
		add(w.Rules.Realm.Hills.Goods)
	}
	if land.Feature != nil {
		add(land.Feature.Goods)
	}
	if w.Effects(f).Exploits(land.Resource) {
		add(land.Resource.Goods)
	}
	return goods
}
