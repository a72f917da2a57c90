package passage

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// CanReach reports whether a unit has the gait, and the points left this month, to step into a hex beside its own.
func CanReach(t *turn.Turn, u *world.Unit, to *world.Region) bool {
	from, pace := u.Region(), PaceOf(t, []*world.Unit{u})
	d, beside := from.Toward(to.Coord)
	if !beside || pace.Impassable(to.Terrain) != "" || u.Passenger() && pace.Impassable(from.Terrain) != "" {
		return false
	}
	return Spent(t, u)+pace.Cost(t.Rules, WithRoads(t, from), WithRoads(t, to), d) <= pace.On(from.Terrain).Points
}

// Habitable reports whether a unit could go into a hex by itself, and end its month there.
func Habitable(t *turn.Turn, u *world.Unit, r *world.Region) bool {
	if !t.Rules.HasGaits() {
		return Impassable(u, At(r)) == ""
	}
	pace := PaceOf(t, []*world.Unit{u})
	return pace.Impassable(r.Terrain) == "" && !pace.Drowns(r.Terrain)
}
