package turn

import "github.com/turnpost/turnpost/engine/world"

// FullMoves is the movement points that a unit has each turn.
func (t *Turn) FullMoves(u *world.Unit) int { return t.Moves(u) * t.Rules.Movement.PointsPerMove }

// MovesLeft is the movement points that a unit has not used this turn.
func (t *Turn) MovesLeft(u *world.Unit) int { return max(0, t.FullMoves(u)-t.State(u).Spent) }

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
func (t *Turn) Exhaust(u *world.Unit) { t.State(u).Spent = spentAll }

// spentAll is beyond any movement that an upgrade or effect could add later.
const spentAll = 1 << 20
