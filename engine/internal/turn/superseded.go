package turn

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// tellOfOtherMonths tells of the month orders that were written in vain beside
// the one that counts. It must come before that becomes the default.
func (t *Turn) tellOfOtherMonths(u *world.Unit, month *orders.Command) {
	commands := t.State(u).sheet.Commands
	for i := range commands {
		if c := &commands[i]; c.Spec.Month && c != month && c.Understood != month.Understood && t.isMeant(u, c) {
			t.TellSuperseded(u, c, fmt.Sprintf("a unit has one order for its month, and that is %q", month.Text))
		}
	}
}

// isMeant reports whether a player would miss a month order. A template repeats the default unasked.
func (t *Turn) isMeant(u *world.Unit, c *orders.Command) bool {
	return !c.Quiet && !t.repeatsDefault(u, c)
}

// TakeMonth spends a unit's month on something else than its own order, such as following its leader.
func (t *Turn) TakeMonth(u *world.Unit, because string) {
	state := t.State(u)
	if state.Month != nil && state.monthIsNew && state.Month != t.Current() && state.monthPhase != t.phase {
		t.TellSuperseded(u, state.Month, because)
	}
	state.Month = nil
	u.Halt()
}

// Supersede takes a unit's month order from it in that order's own phase.
func (t *Turn) Supersede(u *world.Unit, because string) {
	t.TellSuperseded(u, t.State(u).Month, because)
	t.State(u).Month = nil
}

// TellSuperseded tells a unit that one of its orders is dropped.
func (t *Turn) TellSuperseded(u *world.Unit, c *orders.Command, because string) {
	t.Tell(u, report.Event{Kind: report.Superseded, Message: c.Text, Amount: c.Line, Alert: true}, "Drops %q, as %s.", c.Text, because)
}
