package lore

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/report"
)

var glimpses = turn.NewSlot[[]vision.Glimpse]()

// Glimpses are what spells have shown in this turn.
func Glimpses(t *turn.Turn) []vision.Glimpse { return *glimpses.In(t) }

// reach is how many steps away the spell sees or finds.
func (s spell) reach() int { return s.level * s.level * s.Range }

func (s spell) see() *turn.Refusal {
	t, here := s.t, s.mage.Region()
	at := here.Step(s.order.Direction)
	if s.order.Place != nil {
		at = *s.order.Place
		if steps := here.Distance(at); steps > s.reach() {
			return turn.Refuse(report.OutOfRange, "%s is %d steps away, and at level %d the spell reaches %d.", at, steps, s.level, s.reach())
		}
	}
	// A preview's map ends with what the faction knows, and has nothing new to show.
	r := t.Region(at)
	if r == nil && (!t.Previewing || s.order.Place == nil) {
		return turn.Refuse(report.NoRoute, "The world ends before %s.", at)
	}
	if !t.Previewing {
		*glimpses.In(t) = append(Glimpses(t), vision.Scry(t.World, s.mage, r, s.UsesObservation))
	}
	s.finish(report.Event{Amount: 1, Place: &at}, "and watches %s.", at)
	return nil
}
