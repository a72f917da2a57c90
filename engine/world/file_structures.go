package world

import (
	"strconv"

	"github.com/turnpost/turnpost/rules"
)

// Landmark is what a visitor remembers of the structure.
//
// Deprecated: only the engine needs it.
func (s *Structure) Landmark() Landmark {
	return Landmark{ID: s.ID, Name: s.Name, Size: s.Size, Type: s.Type, Kind: s.Kind, rig: s.rig, WorkLeft: s.WorkLeft}
}

// TypeKey is the key of a building's type or a single ship's; a fleet has hulls instead.
//
// Deprecated: only the engine needs it.
func (l Landmark) TypeKey() string {
	if l.Type == nil || l.hulls != nil {
		return rules.KeyOf(l.Kind)
	}
	return l.Type.Key
}

func (l Landmark) entry() LandmarkEntry {
	e := LandmarkEntry{ID: l.ID, Name: l.Name, Size: l.Size, Type: l.TypeKey(), WorkLeft: l.WorkLeft}
	if l.hulls != nil {
		e.Hulls = new(tally(*l.hulls))
	}
	return e
}

func (s *Structure) entry() StructureEntry {
	e := StructureEntry{LandmarkEntry: s.Landmark().entry(), X: s.Region.X, Y: s.Region.Y, Description: s.Description}
	if owner := s.Owner(); owner != nil {
		e.Owner = owner.ID
	}
	return e
}

// remembered reads a landmark, of which only the type says whether it is a ship.
func (im *importer) remembered(e LandmarkEntry) Landmark {
	if e.Hulls != nil || e.Type != "" && im.Rules.Structures.Find(e.Type) == nil {
		return im.ship(e)
	}
	return im.building(e)
}

func (im *importer) landmark(e LandmarkEntry) Landmark {
	return Landmark{ID: e.ID, Name: e.Name, Size: im.amount("size", e.Size), WorkLeft: im.amount("work_left", e.WorkLeft)}
}

func (im *importer) building(e LandmarkEntry) Landmark {
	rs, l := im.Rules, im.landmark(e)
	switch {
	case e.Hulls != nil:
		im.fault("only a ship has hulls")
	case len(rs.Structures.All) == 0 && (e.Type != "" || e.WorkLeft != 0):
		im.fault("only a ship has a type and work_left")
	case e.Type == "" && rs.HasWorks():
		im.fault("the type is missing")
	default:
		l.Kind = lookup(im, &rs.Structures, "building", e.Type)
	}
	if l.Kind != nil && l.WorkLeft > l.Kind.Work {
		l.WorkLeft = min(l.Kind.Work, im.bounded("work_left", l.WorkLeft, 0, im.ceiling(l.Kind.Work)))
	}
	return l
}

// ship has no Type after a fault.
func (im *importer) ship(e LandmarkEntry) Landmark {
	rs, l := im.Rules, im.landmark(e)
	l.Type = lookup(im, &rs.Ships, "ship", e.Type)
	var hulls rules.Counts[*rules.ShipType]
	if e.Hulls != nil {
		hulls = lookupCounts(im, &rs.Ships, "ship", *e.Hulls)
	}
	switch {
	case len(rs.Ships.All) == 0:
		im.fault("the ruleset has no ships")
		return l
	case len(hulls) > 0 && (!rs.HasWorks() || l.Type != nil):
		im.fault("only a fleet has hulls, under a ruleset with fleets, and it then has no type")
	case rs.HasWorks() && l.WorkLeft > 0:
		im.fault("a fleet has no work_left; its builder holds an unfinished ship")
	}
	for _, h := range hulls {
		im.bounded(h.Of.Key, h.N, 0, im.maxPeople)
	}
	if len(hulls) > 0 {
		l.Type = hulls[0].Of
	} else if l.Type == nil {
		l.Type = rs.Ships.All[0]
	}
	if len(hulls) == 0 {
		hulls.Add(l.Type, 1)
	}
	if rs.HasWorks() {
		l.hulls = &hulls
	}
	return l
}

func (im *importer) structures(entries []StructureEntry, kind string, read func(LandmarkEntry) Landmark) {
	each(im, entries, func(e *StructureEntry) string { return kind + " " + strconv.Itoa(e.ID) }, func(e *StructureEntry) {
		l := read(e.LandmarkEntry)
		s := &Structure{
			ID: l.ID, Name: l.Name, Description: e.Description, Region: im.regionAt(e.X, e.Y),
			Size: l.Size, Type: l.Type, Kind: l.Kind, rig: l.rig, WorkLeft: l.WorkLeft,
		}
		if s.Region == nil || kind == "ship" && !s.IsShip() {
			return
		}
		if index, _ := im.structuresLike(s); im.newID(s.ID, index[s.ID] != nil) {
			im.AddStructure(s)
		}
	})
}

func (im *importer) owners(entries []StructureEntry, kind string, find func(id int) *Structure) {
	each(im, entries, func(e *StructureEntry) string { return kind + " " + strconv.Itoa(e.ID) }, func(e *StructureEntry) {
		if s := find(e.ID); s != nil && e.Owner != 0 && (s.Owner() == nil || s.Owner().ID != e.Owner) {
			im.fault("the owner is unit %d, which is not the first unit listed in it", e.Owner)
		}
	})
}
