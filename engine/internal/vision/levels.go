package vision

import (
	"math"

	"github.com/turnpost/turnpost/engine/world"
)

// Stealth is that of a unit's least stealthy member. An item adds to its people's if each has one.
func Stealth(w *world.World, u *world.Unit) int {
	if u.People == 0 && len(u.Creatures) == 0 {
		return w.Level(u, w.Rules.Sight.Stealth)
	}
	level := math.MaxInt
	if u.People > 0 {
		bonus := 0
		for _, held := range u.Items {
			if held.Of.Stealth > bonus && held.N >= u.People && w.CanUse(u, held.Of) {
				bonus = held.Of.Stealth
			}
		}
		level = w.Level(u, w.Rules.Sight.Stealth) + bonus
	}
	for _, beasts := range u.Creatures {
		level = min(level, beasts.Of.Stealth)
	}
	return level
}

// Observation is that of a unit's keenest member. The best of its spells and items adds to the skill.
func Observation(w *world.World, u *world.Unit) int {
	bonus := 0
	for _, days := range u.Skills {
		if days.Of.Observation > 0 {
			bonus = max(bonus, days.Of.Observation*w.Level(u, days.Of))
		}
	}
	for _, held := range u.Items {
		if held.Of.Observation > bonus && !u.Empty() && w.CanUse(u, held.Of) {
			bonus = held.Of.Observation
		}
	}
	level := w.Level(u, w.Rules.Sight.Observation) + bonus
	for _, beasts := range u.Creatures {
		level = max(level, beasts.Of.Observation)
	}
	return level
}
