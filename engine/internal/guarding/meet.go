package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// Arrival is a stack or a fleet that has just come into a hex.
type Arrival struct {
	Units []*world.Unit
	From  *world.Region
	// Barred are the guards that it has advanced against.
	Barred    []*world.Unit
	Advancing bool
}

// advancers are the units whose last step was an ADVANCE. Another faction's followers only go along.
var advancers = turn.NewTable[*world.Unit, bool]()

func setAdvancing(t *turn.Turn, u *world.Unit, on bool) {
	if set := advancers.In(t); set[u] != on {
		set[u] = on
		u.Changed()
	}
}

// Meet fights the battles that follow one step of movement, and puts back the advancers that are routed.
func Meet(t *turn.Turn, arrivals []Arrival) {
	var atStake []Arrival
	for _, a := range arrivals {
		for _, u := range a.Units {
			setAdvancing(t, u, a.Advancing && u.Faction == a.Units[0].Faction)
		}
		// One that was routed before it came is turned back only by a guard.
		if a.Advancing && (len(a.Barred) > 0 || !t.State(a.Units[0]).Routed) {
			atStake = append(atStake, a)
		}
	}
	f := newFray(t)
	for _, a := range arrivals {
		if len(f.warlike) > 0 || len(a.Barred) > 0 {
			f.meet(a)
		}
	}
	for _, a := range atStake {
		if t.State(a.Units[0]).Routed {
			putBack(t, a)
		}
	}
}

func (f *fray) meet(a Arrival) {
	for _, u := range a.Units {
		f.attackFoes(u)
	}
	if a.Advancing && len(a.Barred) > 0 {
		f.breakIn(a.Units)
	}
	for _, u := range a.Units {
		f.sufferFoes(u)
	}
}

// breakIn has an advancing stack attack the guards that still bar it.
func (f *fray) breakIn(stack []*world.Unit) {
	for _, sentry := range Bars(f.Turn, stack, stack[0].Region()) {
		i := slices.IndexFunc(stack, func(u *world.Unit) bool { return advancers.In(f.Turn)[u] && fresh(f.Turn, u) })
		if i >= 0 && canAttack(f.Turn, stack[i].Faction, sentry) {
			f.attackUnasked(onset{attacker: stack[i], target: sentry, breakingIn: true})
		}
	}
}

// putBack returns what is left of a stack to the hex that it came from, and ends its
// journey. One that has landed from a fleet stays ashore rather than drown.
func putBack(t *turn.Turn, a Arrival) {
	living := slices.DeleteFunc(slices.Clone(a.Units), (*world.Unit).Empty)
	for _, u := range living {
		t.State(u).Halted = true
	}
	if len(living) == 0 || a.From.Terrain.Water && !passage.PaceOf(t, living).Swims {
		return
	}
	leader := a.Units[0].Head()
	field := leader.Region()
	leader.Relocate(a.From, nil)
	for _, u := range living {
		t.Arrive(u)
		t.Tell(u, report.Event{Kind: report.Routed, Origin: turn.At(field), Place: turn.At(a.From), Alert: true},
			"Is beaten in %s, and falls back to %s.", field, a.From)
	}
}

// Storm has an advancing unit attack the owner of a building that refuses it entry. A dead
// owner is carried out, and the next is attacked if it refuses too.
func Storm(t *turn.Turn, u *world.Unit, s *world.Structure) {
	if !t.Rules.HasGuarding() || s.IsLair() {
		return
	}
	setAdvancing(t, u, true)
	f := &fray{Turn: t}
	for owner := s.Owner(); owner != nil && !t.Admits(owner.Faction, u.Faction); owner = s.Owner() {
		if fresh(t, u) && canAttack(t, u.Faction, owner) {
			f.attackUnasked(onset{attacker: u, target: owner})
		}
		if !owner.Empty() {
			return
		}
		owner.Unstack()
		t.Leave(owner)
	}
}
