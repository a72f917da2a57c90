package passage

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// AllMoves is a cost beyond any movement that an upgrade or effect could add.
const AllMoves = 1 << 20

// budget is a unit's movement points in one turn. The allowance is 0 until the
// first step fixes it.
type budget struct{ allowance, spent int }

var budgets = turn.NewTable[*world.Unit, budget]()

// FullMoves is the movement points that a unit has each turn.
func FullMoves(t *turn.Turn, u *world.Unit) int { return t.Moves(u) * t.Rules.Movement.PointsPerMove }

// MovesLeft is the movement points that a unit has not used this turn.
func MovesLeft(t *turn.Turn, u *world.Unit) int {
	b := fixedBudget(t, u)
	return max(0, b.allowance-b.spent)
}

func fixedBudget(t *turn.Turn, u *world.Unit) budget {
	b := budgets.In(t)[u]
	if b.allowance == 0 {
		b.allowance = FullMoves(t, u)
	}
	return b
}

// StackMovesLeft is MovesLeft of the slowest of a leader and its followers.
func StackMovesLeft(t *turn.Turn, leader *world.Unit) int {
	left := MovesLeft(t, leader)
	if leader.Leads() {
		for _, member := range leader.WithFollowers() {
			left = min(left, MovesLeft(t, member))
		}
	}
	return left
}

// Spent is the movement points that a unit has used this turn.
func Spent(t *turn.Turn, u *world.Unit) int { return budgets.In(t)[u].spent }

// Spend uses some of a unit's movement points, for a deed in its hex.
func Spend(t *turn.Turn, u *world.Unit, points int) {
	b := budgets.In(t)[u]
	b.spent += points
	budgets.In(t)[u] = b
}

// spendOnStep is Spend for a step. The first fixes the turn's movement, so that
// a city's effect on it counts for the units that set out from there, and no others.
func spendOnStep(t *turn.Turn, u *world.Unit, points int) {
	b := fixedBudget(t, u)
	b.spent += points
	budgets.In(t)[u] = b
}

// Exhaust uses up a unit's movement.
func Exhaust(t *turn.Turn, u *world.Unit) { Spend(t, u, max(0, AllMoves-budgets.In(t)[u].spent)) }

// Tire leaves a unit no fresher than one whose people have joined it.
func Tire(t *turn.Turn, u, source *world.Unit) {
	Spend(t, u, max(0, budgets.In(t)[source].spent-budgets.In(t)[u].spent))
	t.State(u).Moved = t.State(u).Moved || t.State(source).Moved
}
