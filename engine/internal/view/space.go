package view

import (
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/report"
)

// Space is the memory for the long lists of a report. A large turn builds its
// reports one after another in the same Space. The zero value is ready to use.
type Space struct {
	events   slab[report.Event]
	regions  slab[report.Region]
	exits    slab[report.Exit]
	units    slab[report.Unit]
	holdings slab[report.Holding]
	skills   slab[report.Skill]
	counts   slab[report.Count]
	stalls   slab[report.Stall]
	keys     slab[string]
	sighted  []vision.Sighted
}

// reset ends the life of the report that was last built in the space.
func (s *Space) reset() {
	s.events.reset()
	s.regions.reset()
	s.exits.reset()
	s.units.reset()
	s.holdings.reset()
	s.skills.reset()
	s.counts.reset()
	s.stalls.reset()
	s.keys.reset()
}

// slab hands out short lists as parts of a long one.
type slab[T any] struct {
	block []T
	// taken counts all that was asked for since the last reset, also beyond block.
	taken int
}

// take returns an empty list with room for n, or nil for none.
func (s *slab[T]) take(n int) []T {
	if n == 0 {
		return nil
	}
	start := s.taken
	s.taken += n
	if s.taken > len(s.block) {
		return make([]T, 0, n)
	}
	return s.block[start:start:s.taken]
}

// reset makes the block large enough for a report like the last.
func (s *slab[T]) reset() {
	if s.taken > len(s.block) {
		s.block = make([]T, s.taken+s.taken/4)
	}
	s.taken = 0
}
