package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Gaits is travel at each unit's own speed.
var Gaits = turn.System{
	Needs:  (*rules.Ruleset).HasGaits,
	Steps:  []turn.Step{{Phase: rules.PhaseMove, After: renewSavings}, {Phase: rules.PhaseMove, After: drown}},
	Arrive: leaveGuard,
}

// march is a month's movement under gaits, in which all go side by side.
type march struct {
	*turn.Turn
	// step counts from 1.
	step int
	// stirred is whether anyone has spent points in this step.
	stirred  bool
	arrivals []guarding.Arrival
}

// marcher is a stack or a fleet on the march.
type marcher interface {
	// getReady does what is free before the next move, and reports whether the way goes on.
	getReady(*march) (more bool)
	// advance makes the next move if it is due, and reports whether the way goes on.
	advance(*march) (more bool)
	// rest ends the month on the way.
	rest(*march)
}

// runMarch goes on past the last step while anyone moves, for those with more points
// than there are steps, and for what is free after the last move.
func runMarch(t *turn.Turn, marchers []marcher) {
	m := &march{Turn: t}
	for len(marchers) > 0 && (m.step < t.Rules.Travel.Steps || m.stirred) {
		m.step++
		m.stirred, m.arrivals = false, m.arrivals[:0]
		// Doors come first, so that a unit can board a fleet or get off before it sails.
		marchers = slices.DeleteFunc(marchers, func(each marcher) bool { return !each.getReady(m) })
		marchers = slices.DeleteFunc(marchers, func(each marcher) bool { return !each.advance(m) })
		if t.Rules.HasGuarding() && len(m.arrivals) > 0 {
			guarding.Meet(t, m.arrivals)
		}
	}
	for _, each := range marchers {
		each.rest(m)
	}
}

// allowance is how many of a month's points may be spent by the end of this step.
func (m *march) allowance(points int) int {
	steps := m.Rules.Travel.Steps
	return (steps - 1 + min(m.step, steps)*points) / steps
}

// fallen reports whether a job's unit has lost its month, or all its people. The dead stay in the world until the turn ends.
func fallen(t *turn.Turn, job turn.Job) bool { return t.Cancelled(job) || job.Unit.Empty() }

func anyHalted(t *turn.Turn, units []*world.Unit) bool {
	return slices.ContainsFunc(units, func(u *world.Unit) bool { return t.State(u).Halted })
}

// savings are the points that stacks have saved in this month.
var savings = turn.NewTable[*world.Unit, world.SavedMoves]()

// renewSavings lets those of the last month lapse.
func renewSavings(t *turn.Turn) {
	for u := range t.Units() {
		u.Saved = world.SavedMoves{}
	}
	for u, saved := range savings.In(t) {
		u.Saved = saved
	}
}

// savedBy is what all of a stack have saved.
func savedBy(members []*world.Unit) world.SavedMoves {
	saved := members[0].Saved
	for _, u := range members[1:] {
		if u.Saved.Toward != saved.Toward {
			return world.SavedMoves{}
		}
		saved.Points = min(saved.Points, u.Saved.Points)
	}
	return saved
}

// drown takes those in open water who can't swim, alone or with their stack.
func drown(t *turn.Turn) {
	var lost []*world.Unit
	for _, r := range t.Regions {
		if !r.Terrain.Water {
			continue
		}
		afloat := false
		for u := range r.Units() {
			if u.Leader() == nil {
				afloat = u.Inside() != nil || u.Leads() && passage.PaceOf(t, u.WithFollowers()).Swims
			}
			if !afloat && !u.Empty() && !t.Can(u, rules.Swim) {
				lost = append(lost, u)
			}
		}
	}
	for _, u := range lost {
		e := report.Event{Kind: report.Drowned, Place: turn.At(u.Region()), Alert: true}
		t.Tell(u, e, "Drowns in %s, as it ends the month there with no fleet and can't swim.", u.Region())
		t.RemoveUnit(u)
	}
}
