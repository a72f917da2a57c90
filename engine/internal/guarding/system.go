// Package guarding decides who may stand guard, whom guards bar, and who fights whom.
package guarding

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// System is guards and unordered attacks.
var System = turn.System{
	Needs: (*rules.Ruleset).HasGuarding,
	Steps: []turn.Step{{Phase: rules.PhaseAttack, After: attackEverywhere}},
}

// Bars returns the guards that bar some travellers from a hex. It tells nobody.
func Bars(t *turn.Turn, travellers []*world.Unit, to *world.Region) []*world.Unit { return nil }

// Arrival is a stack or a fleet that has just come into a hex.
type Arrival struct {
	Units []*world.Unit
	From  *world.Region
	// Barred are the guards that it has advanced against.
	Barred    []*world.Unit
	Advancing bool
}

// Meet fights the battles that follow one step of movement, and puts back the advancers that are routed.
func Meet(t *turn.Turn, arrivals []Arrival) {}

// Storm has an advancing unit attack the owner of a building that refuses it entry.
func Storm(t *turn.Turn, u *world.Unit, s *world.Structure) {}
