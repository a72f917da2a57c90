package turn

import "github.com/turnpost/turnpost/engine/world"

// FullMoves is the movement points that a unit has each turn.
func (t *Turn) FullMoves(_ *world.Unit) int {
	return t.Rules.Company.Moves * t.Rules.Movement.PointsPerMove
}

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
func (t *Turn) Exhaust(u *world.Unit) { t.State(u).Spent = max(t.State(u).Spent, t.FullMoves(u)) }

// Travel takes a stack to the open ground of another hex. It costs each member
// movement points, and each follower its month.
func (t *Turn) Travel(leader *world.Unit, to *world.Region, points int) {
	leader.Relocate(to, nil)
	for _, member := range leader.WithFollowers() {
		t.State(member).Spent += points
		if member != leader {
			t.State(member).Month, member.Ongoing = nil, ""
		}
	}
}
