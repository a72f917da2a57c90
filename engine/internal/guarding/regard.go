package guarding

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Regard is a faction's attitude to a unit in a hex that it watches. A unit whose
// faction it can't tell is a stranger, unless it gains by making itself known as a friend.
func Regard(t *turn.Turn, f *world.Faction, u *world.Unit) rules.Attitude {
	declared := f.Attitude(u.Faction)
	if declared == f.DefaultAttitude || declared > f.DefaultAttitude && declared >= rules.Friendly || t.Watch.Recognizes(f, u) {
		return declared
	}
	return f.DefaultAttitude
}
