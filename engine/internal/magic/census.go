package magic

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

var (
	// magicians holds the units that have had days of magic in this turn.
	magicians = turn.NewTable[*world.Faction, []*world.Unit]()
	// spellsKnown holds those that a faction's units knew as the turn began.
	spellsKnown = turn.NewTable[*world.Faction, []*rules.Spell]()
)

func takeCensus(t *turn.Turn) {
	for u := range t.Units() {
		if t.MagicDays(u) > 0 {
			addMagician(t, u.Faction, u)
		}
		for _, spell := range u.Spells {
			spellsKnown.In(t)[u.Faction] = world.Including(spellsKnown.In(t)[u.Faction], spell)
		}
	}
}

func addMagician(t *turn.Turn, f *world.Faction, u *world.Unit) {
	magicians.In(t)[f] = append(magicians.In(t)[f], u)
}

// RoomFor refuses n more magicians if that is more than a faction may have.
func RoomFor(t *turn.Turn, f *world.Faction, n int) *turn.Refusal {
	for _, u := range magicians.In(t)[f] {
		if n > t.Rules.Magic.Magicians {
			break
		}
		if u.Region() != nil && u.Faction == f && t.MagicDays(u) > 0 {
			n += u.People
		}
	}
	if n > t.Rules.Magic.Magicians {
		return turn.Refuse(report.MagicianLimit, "A faction may have only %d magicians.", t.Rules.Magic.Magicians)
	}
	return nil
}

// Enrol counts a unit that is about to gain its first days of magic, or to bring
// some to a faction, or refuses it.
func Enrol(t *turn.Turn, f *world.Faction, u *world.Unit) *turn.Refusal {
	refusal := RoomFor(t, f, u.People)
	if refusal == nil {
		addMagician(t, f, u)
	}
	return refusal
}
