package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// Prowled reports whether monsters may find prey in a hex. In a preview they lie still, as nobody else acts.
func Prowled(t *turn.Turn, r *world.Region) bool {
	if t.Monsters == nil || t.Previewing {
		return false
	}
	monsters, players := false, false
	for u := range r.Units() {
		monsters = monsters || u.Faction == t.Monsters
		players = players || u.Faction.IsPlayer()
	}
	return monsters && players
}

// Hunt is the monsters' prey in a hex: the people of the players' units that they see and catch.
type Hunt struct {
	turn *turn.Turn
	prey []*world.Unit
	// people counts those of each unit and all before it.
	people []int
}

// NewHunt finds the prey in a hex.
func NewHunt(t *turn.Turn, r *world.Region) *Hunt {
	h, total := &Hunt{turn: t}, 0
	if !Prowled(t, r) {
		return h
	}
	h.prey = bearings.In(t).Select(r, func(u *world.Unit) bool {
		return u.Faction.IsPlayer() && t.Watch.Sees(t.Monsters, u) && catches(t, t.Monsters, u)
	})
	for _, u := range h.prey {
		total += u.People
		h.people = append(h.people, total)
	}
	return h
}

// stale reports whether some battles call for a new count of the prey. A crowd is
// not counted after each, which would take long and change little.
func (h *Hunt) stale(battles int) bool {
	const unitsPerBattle = 64
	return battles*unitsPerBattle > len(h.prey)
}

// Pick returns the unit that a band of monsters attacks, or nil if it keeps the peace.
func (h *Hunt) Pick(band *world.Unit) *world.Unit {
	if len(h.prey) == 0 {
		return nil
	}
	hostility, people := 0, h.people[len(h.people)-1]
	for _, beasts := range band.Creatures {
		hostility = max(hostility, beasts.Of.Hostility)
	}
	d, monsters := h.turn.Dice(band.Region()), h.turn.Rules.Monsters
	if people == 0 || !d.Chance(hostility, max(monsters.LeastCalm, monsters.Calm-people)) {
		return nil
	}
	i, _ := slices.BinarySearch(h.people, 1+d.Below(people))
	return h.prey[i]
}
