package turn

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// A month order with a goal, such as STUDY to a level, waits in the unit's state
// during the turn and in its Ongoing between turns. So it outlasts a month that
// is lost to a voyage or to a leader's move, which halt the unit.

// pursue has a month order with a goal go on in later turns, after which the unit works.
// One with @ comes again by itself.
func (t *Turn) pursue(u *world.Unit, c *orders.Command) {
	if c.Spec.Bars(u.Type) != "" {
		return
	}
	u.Default = ""
	if !c.Repeat {
		t.State(u).plan().pursuit = t.lasting(u, c)
	}
}

func (s *UnitState) pursuit() string {
	if s.agenda == nil {
		return ""
	}
	return s.agenda.pursuit
}

// Pursue says what is left of a unit's month order, if that is to go on.
func (t *Turn) Pursue(u *world.Unit, rest orders.Order) {
	if state := t.State(u); state.pursuit() != "" {
		state.agenda.pursuit = orders.Format(rest)
	}
}

// EndPursuit ends a unit's month order with this month.
func (t *Turn) EndPursuit(u *world.Unit) {
	if state := t.State(u); state.agenda != nil {
		state.agenda.pursuit = ""
	}
}

// giveUp ends a refused month order, unless it lacks only what a later month may bring.
func (t *Turn) giveUp(job Job, refusal *Refusal) {
	mayPass := refusal.Code == report.CannotPay || refusal.Code == report.NoMaterial
	if job.Unit != nil && t.State(job.Unit).Month == job.Command && !mayPass {
		t.EndPursuit(job.Unit)
	}
}
