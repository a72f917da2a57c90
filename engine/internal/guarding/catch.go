package guarding

import (
	"iter"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// catches reports whether a faction's units in a hex can catch another there.
func catches(t *turn.Turn, f *world.Faction, u *world.Unit) bool {
	return outpaces(t, f, u.Region(), escape(t, u))
}

var pursuers = turn.NewUnorderedCrowds(pursuit)

// outpaces reports whether one of a faction's units in a hex matches some escape.
func outpaces(t *turn.Turn, f *world.Faction, r *world.Region, escape int) bool {
	if escape == 0 {
		return true
	}
	for u := range pursuers.In(t).Firsts(r, func(owner *world.Faction) bool { return owner == f }) {
		if pursuit(t, u) >= escape {
			return true
		}
	}
	return false
}

// escape is the pursuit that it takes to catch a unit where it stands.
func escape(t *turn.Turn, u *world.Unit) int {
	if !t.Rules.HasGuarding() || u.Guard || u.Inside() != nil || u.Region().Terrain.Water {
		return 0
	}
	return escapeInTheOpen(t, u)
}

func escapeInTheOpen(t *turn.Turn, u *world.Unit) int {
	gait, level := rules.Fly, t.Rules.Guarding.Flying
	if !t.Can(u, gait) {
		gait, level = rules.Ride, t.Rules.Guarding.Riding
		if !t.Can(u, gait) {
			return 0
		}
	}
	for mount, capacity := range mounts(u) {
		if capacity.In(gait) > 0 {
			level = allowedBy(mount, level)
		}
	}
	if u.People > 0 {
		level = min(level, t.Level(u, t.Rules.Travel.Riding))
	}
	return level
}

func pursuit(t *turn.Turn, u *world.Unit) (best int) {
	for mount := range mounts(u) {
		best = max(best, allowedBy(mount, t.Level(u, mount.Skill)))
	}
	if u.Faction != t.Monsters {
		return best
	}
	for _, beasts := range u.Creatures {
		if beasts.Of.Capacity.Fly > 0 {
			best = max(best, t.Rules.Guarding.Flying)
		} else if beasts.Of.Capacity.Ride > 0 {
			best = max(best, t.Rules.Guarding.Riding)
		}
	}
	return best
}

// allowedBy is as much of a level of riding as a mount lets count.
func allowedBy(mount *rules.Mount, level int) int {
	if mount.MaxLevel == 0 {
		return level
	}
	return min(level, mount.MaxLevel)
}

// mounts yields each kind that a unit holds or is, with what one of them carries.
func mounts(u *world.Unit) iter.Seq2[*rules.Mount, rules.Capacity] {
	return func(yield func(*rules.Mount, rules.Capacity) bool) {
		for _, held := range u.Items {
			if held.Of.Mount != nil && !yield(held.Of.Mount, held.Of.Capacity) {
				return
			}
		}
		for _, folk := range u.Races {
			if folk.Of.Mount != nil && !yield(folk.Of.Mount, folk.Of.Capacity) {
				return
			}
		}
	}
}
