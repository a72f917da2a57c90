package turn

import "github.com/turnpost/turnpost/engine/world"

// FullMoves is the movement points that a unit has each turn.
func (t *Turn) FullMoves(u *world.Unit) int { return t.Moves(u) * t.Rules.Movement.PointsPerMove }

// MovesLeft is the movement points that a unit has not used this turn.
func (t *Turn) MovesLeft(u *world.Unit) int { return max(0, t.allowance(u)-t.State(u).Spent) }

func (t *Turn) allowance(u *world.Unit) int {
	if fixed := t.State(u).allowance; fixed > 0 {
		return fixed
	}
	return t.FullMoves(u)
}

// Spend pays for a step. The first fixes the turn's movement, so that a city's
// effect on it counts for the units that set out from there, and no others.
func (t *Turn) Spend(u *world.Unit, points int) {
	state := t.State(u)
	state.allowance, state.Spent = t.allowance(u), state.Spent+points
}

// Tire leaves a unit no fresher than one whose people have joined it.
func (t *Turn) Tire(u, source *world.Unit) {
	state, other := t.State(u), t.State(source)
	state.Spent, state.Moved = max(state.Spent, other.Spent), state.Moved || other.Moved
}

// StackMovesLeft is MovesLeft of the slowest of a leader and its followers.
func (t *Turn) StackMovesLeft(leader *world.Unit) int {
	left := t.MovesLeft(leader)
	if leader.Leads() {
		for _, member := range leader.WithFollowers() {
			left = min(left, t.MovesLeft(member))
		}
	}
	return left
}

// Exhaust uses up a unit's movement.
func (t *Turn) Exhaust(u *world.Unit) { t.State(u).Spent = AllMoves }

// AllMoves is a cost beyond any movement that an upgrade or effect could add.
const AllMoves = 1 << 20
