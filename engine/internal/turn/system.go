package turn

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// System is one part of the rules, and says where it comes into a turn. Its
// orders are registered with Handle. Any field may be nil.
type System struct {
	// Needs says which rulesets have the system; nil is all. Nothing below is
	// called under the others, so none of it has to ask again.
	Needs func(*rules.Ruleset) bool
	Steps []Step
	// Found adds what the system has in a newly generated world.
	Found func(*Turn)
	// Join gives a new faction what it starts with.
	Join func(t *Turn, f *world.Faction, home *world.Region)
	// Arrive follows each unit's coming into a hex.
	Arrive func(*Turn, *world.Unit)
}

// Step is what a system does in a phase besides its orders. Any part may be nil.
type Step struct {
	Phase  rules.Phase
	Before func(*Turn)
	// Region follows each region's orders, in a phase that goes region by region.
	Region func(*Turn, *world.Region)
	After  func(*Turn)
}

// switchOn takes in the systems that the rules have, keeping their order.
func (t *Turn) switchOn(systems []System) {
	for _, system := range systems {
		if system.Needs != nil && !system.Needs(t.Rules) {
			continue
		}
		t.systems = append(t.systems, system)
		for _, step := range system.Steps {
			t.steps[step.Phase] = append(t.steps[step.Phase], step)
		}
	}
}

// Found lets each system settle a newly generated world.
func (t *Turn) Found() {
	t.begin(rules.PhaseGrowth)
	for _, system := range t.systems {
		if system.Found != nil {
			system.Found(t)
		}
	}
	t.CloseJournals()
}

// Join puts a new faction into the world, and lets each system equip it.
func (t *Turn) Join(f *world.Faction, home *world.Region) {
	t.AddFaction(f)
	t.trackFaction(f)
	t.Of(f).New = true
	for _, system := range t.systems {
		if system.Join != nil {
			system.Join(t, f, home)
		}
	}
	t.SettleGifts()
}

// Arrive tells each system that a unit has come into a hex.
func (t *Turn) Arrive(u *world.Unit) {
	for _, system := range t.systems {
		if system.Arrive != nil {
			system.Arrive(t, u)
		}
	}
}
