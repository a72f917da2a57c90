package world

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// rig is a fleet's hulls. They are replaced and never changed, so that memories can share them.
type rig struct {
	hulls *rules.Counts[*rules.ShipType]
}

// Hulls are a fleet's ships, which must not be changed; nil for anything else.
func (r rig) Hulls() rules.Counts[*rules.ShipType] {
	if r.hulls == nil {
		return nil
	}
	return *r.hulls
}

// AddHulls changes a fleet's number of one type of ship. Its Type is that of the
// first. One that is left with none must be removed.
//
// Deprecated: only the engine needs it.
func (s *Structure) AddHulls(ship *rules.ShipType, n int) {
	hulls := slices.Clone(s.Hulls())
	hulls.Add(ship, n)
	s.hulls = &hulls
	if len(hulls) > 0 {
		s.Type = hulls[0].Of
	}
}

// MergeFleet adds a fleet's hulls and all aboard to another in its hex, and takes it away.
//
// Deprecated: only the engine needs it.
func (w *World) MergeFleet(s, into *Structure) {
	for _, h := range s.Hulls() {
		into.AddHulls(h.Of, h.N)
	}
	for _, u := range slices.Collect(s.Units()) {
		s.occupants.remove(u)
		u.putLast(into.Region, into)
	}
	w.unlist(s)
}

// IsLair reports whether s is a home of monsters; nil is none.
func (s *Structure) IsLair() bool { return s != nil && s.Kind != nil && s.Kind.Lair != nil }
