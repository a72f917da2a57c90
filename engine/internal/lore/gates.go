package lore

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
)

// fewestGates leaves each gate of a small world somewhere to lead to.
const fewestGates = 2

// placeGates scatters them over the land, no two side by side. Their numbers say nothing of where they are.
func placeGates(t *turn.Turn) {
	if !t.Rules.HasGates() {
		return
	}
	land := slices.DeleteFunc(slices.Clone(t.Regions), func(r *world.Region) bool { return r.Terrain.Water })
	wanted, placed := max(fewestGates, len(land)/t.Rules.Gates.HexesEach), 0
	dice.Shuffle(dice.New(t.Seed, "gates"), land)
	for _, r := range land {
		if placed < wanted && !slices.ContainsFunc(r.Neighbours[:], hasGate) {
			placed++
			r.Gate = placed
		}
	}
}

func hasGate(r *world.Region) bool { return r != nil && r.Gate != 0 && !r.Terrain.Water }

var gateList = turn.NewSlot[[]*world.Region]()

// gates lists the hexes that have one, in map order.
func gates(t *turn.Turn) []*world.Region {
	list := gateList.In(t)
	if *list == nil {
		*list = slices.DeleteFunc(slices.Clone(t.Regions), func(r *world.Region) bool { return !hasGate(r) })
	}
	return *list
}

// Knows reports whether a faction has found the gate with some number.
func Knows(f *world.Faction, gate int) bool {
	_, found := slices.BinarySearch(f.Gates, gate)
	return found && gate != 0
}

// find makes a hex's gate known to a unit's faction, and puts the hex on its map.
func find(t *turn.Turn, u *world.Unit, r *world.Region) {
	f := u.Faction
	i, known := slices.BinarySearch(f.Gates, r.Gate)
	if known || !f.IsPlayer() {
		return
	}
	f.Gates = slices.Insert(f.Gates, i, r.Gate)
	if f.Memory[r] == nil {
		vision.Chart(t.World, f, r, 0)
	}
	t.Tell(u, report.Event{Kind: report.FoundGate, Amount: r.Gate, Place: turn.At(r)}, "Finds gate %d in %s.", r.Gate, r)
}

// notice shows a unit with the skill the gate in its own hex.
func notice(t *turn.Turn, u *world.Unit) {
	if r := u.Region(); t.Rules.HasGates() && hasGate(r) && t.Level(u, t.Rules.Gates.Skill) > 0 {
		find(t, u, r)
	}
}

// NoticeGates shows each mage with the skill the gate where it now stands.
func NoticeGates(t *turn.Turn) {
	if !t.Rules.HasGates() {
		return
	}
	for _, r := range gates(t) {
		for u := range r.Units() {
			notice(t, u)
		}
	}
}

// detect finds the nearest unknown gates in reach, one for each level.
func (s spell) detect() {
	if s.t.Previewing {
		s.finish(report.Event{}, "and searches for gates within %d steps.", s.reach())
		return
	}
	here := s.mage.Region()
	var found []*world.Region
	for _, r := range gates(s.t) {
		if here.Distance(r.Coord) <= s.reach() && !Knows(s.mage.Faction, r.Gate) {
			found = append(found, r)
		}
	}
	slices.SortStableFunc(found, func(a, b *world.Region) int { return here.Distance(a.Coord) - here.Distance(b.Coord) })
	found = found[:min(len(found), s.level)]
	s.finish(report.Event{Amount: len(found)}, "and senses %s within %d steps.", english.Count(len(found), "new gate"), s.reach())
	for _, r := range found {
		find(s.t, s.mage, r)
	}
}
