package guarding

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Regard is a faction's attitude to a unit in a hex that it watches.
func Regard(t *turn.Turn, f *world.Faction, u *world.Unit) rules.Attitude {
	declared, unknown := f.Attitude(u.Faction), incognito(f, u.Faction)
	if declared == unknown || t.Watch.Recognizes(f, u) {
		return declared
	}
	return unknown
}

// incognito is a faction's attitude to the units of another that it can't tell. They
// are strangers, unless they gain by making themselves known as friends.
func incognito(f, other *world.Faction) rules.Attitude {
	if declared := f.Attitude(other); declared >= rules.Friendly {
		return max(declared, f.DefaultAttitude)
	}
	return f.DefaultAttitude
}

// worst is the lowest that a faction may regard any unit of another.
func worst(f, other *world.Faction) rules.Attitude {
	return min(f.Attitude(other), incognito(f, other))
}

// warlike is the set of the factions that are hostile to anyone.
func warlike(t *turn.Turn) map[*world.Faction]bool {
	set := map[*world.Faction]bool{}
	for _, f := range t.Factions {
		lowest := f.DefaultAttitude
		for _, declared := range f.Attitudes {
			lowest = min(lowest, declared)
		}
		if lowest == rules.Hostile {
			set[f] = true
		}
	}
	return set
}
