package turn

import (
	"math/bits"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Part is total × n / of, rounded down, for an n of at most of. It can't overflow.
func Part(total, n, of int) int {
	if of == 0 {
		return 0
	}
	high, low := bits.Mul64(uint64(total), uint64(n))
	part, _ := bits.Div64(high, low, uint64(of))
	return int(part)
}

// Shrink leaves a unit with some of its people and their split of its skill
// days, and returns the days of those who went. Chance decides their races.
func (t *Turn) Shrink(u *world.Unit, kept int) (gone rules.Counts[*rules.Skill]) {
	if kept == u.People {
		return nil
	}
	if len(u.Races) > 0 {
		return t.RemovePeople(u, t.DrawPeople(u, u.People-kept))
	}
	for _, days := range slices.Clone(u.Skills) {
		lost := days.N - t.Dice(u.Region()).Split(days.N, kept, u.People)
		u.Skills.Add(days.Of, -lost)
		gone.Add(days.Of, lost)
	}
	u.People = kept
	u.Changed()
	return gone
}

// DrawPeople picks n of a unit's people by lot, under rules with races.
func (t *Turn) DrawPeople(u *world.Unit, n int) (drawn rules.Counts[*rules.Race]) {
	heads := make([]int, len(u.Races))
	for i, folk := range u.Races {
		heads[i] = folk.N
	}
	for i, n := range t.Dice(u.Region()).Share(n, heads) {
		drawn.Add(u.Races[i].Of, n)
	}
	return drawn
}

// RemovePeople takes some of each race out of a unit, and returns the days of skill that go with them.
func (t *Turn) RemovePeople(u *world.Unit, leavers rules.Counts[*rules.Race]) (gone rules.Counts[*rules.Skill]) {
	before := u.People
	for _, folk := range slices.Clone(leavers) {
		u.AddPeople(folk.Of, -folk.N)
	}
	for _, days := range slices.Clone(u.Skills) {
		lost := Part(days.N, before-u.People, before)
		u.Skills.Add(days.Of, -lost)
		gone.Add(days.Of, lost)
	}
	u.Changed()
	return gone
}

// Trim takes away the days beyond a unit's caps. It follows each gain of days or people.
func (t *Turn) Trim(u *world.Unit) {
	if len(u.Races) == 0 {
		return
	}
	for i := range u.Skills {
		days := &u.Skills[i]
		days.N = min(days.N, u.People*t.Rules.Training.Days(u.Cap(days.Of)))
	}
	u.Changed()
}

// Practise gives the days that some people gain by using a skill. Under rules
// that give practice only once, it is for the whole unit.
func (t *Turn) Practise(u *world.Unit, skill *rules.Skill, people int) {
	if t.Rules.Training.PracticeOnce {
		state := t.State(u)
		if state.practised {
			return
		}
		if skill = t.gainer(u, skill); skill == nil {
			return
		}
		state.practised, people = true, u.People
	}
	u.Skills.Add(skill, people*t.Rules.Training.PracticeDays)
	t.Trim(u)
	u.Changed()
}

// gainer returns the skill that gains by the use of one: itself, or else a prerequisite
// that holds it back. It is nil if that is not begun, or at its cap.
func (t *Turn) gainer(u *world.Unit, skill *rules.Skill) *rules.Skill {
	level := t.Level(u, skill)
	if u.Skills.Get(skill) == 0 || level >= u.Cap(skill) {
		return nil
	}
	gainer := skill
	for _, need := range skill.Needs {
		if t.Level(u, need.Of) > level {
			continue
		}
		if gainer = t.gainer(u, need.Of); gainer != nil {
			break
		}
	}
	return gainer
}

// HandOver gives a unit to another faction, alone and with no orders.
func (t *Turn) HandOver(u *world.Unit, to *world.Faction) {
	t.Watch.Explore(u)
	t.DropOrders(u)
	u.Unstack()
	u.Uproot()
	u.Standing, u.Default, u.Guard = nil, "", false
	t.Refit(u, func() { u.Faction = to })
}
