package turn

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/ordermark"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Orders is the system of the orders themselves: what each unit does with its
// month, and what is kept for the next turn.
var Orders = System{Steps: []Step{
	{Phase: rules.PhaseTax, Before: fixMonthsToTax},
	{Phase: rules.PhaseMove, Before: fixMonths},
	{Phase: rules.PhaseSight, Before: keepStanding},
}}

// Pillaging fixes the months in time for that.
var Pillaging = System{Needs: (*rules.Ruleset).HasPillage, Steps: []Step{{Phase: rules.PhasePillage, Before: fixMonths}}}

func fixMonthsToTax(t *Turn) {
	if t.Rules.HasMonthlyTax() {
		fixMonths(t)
	}
}

var firstDefault = orders.Format(orders.Work{})

// AutoTax is the order that the flag of that name stands for.
var AutoTax = orders.Format(orders.Tax{})

// UsualOrder is what a unit would do now with a month for which it has no order.
func (t *Turn) UsualOrder(u *world.Unit) string {
	if t.taxesUnasked(u) {
		return AutoTax
	}
	return DefaultOrder(u)
}

func (t *Turn) taxesUnasked(u *world.Unit) bool {
	return u.AutoTax && t.Rules.HasMonthlyTax() && t.Taxers(u) > 0
}

// DefaultOrder is the month order that a unit does when it has no other, or "".
// Only companies have one.
func DefaultOrder(u *world.Unit) string {
	if !u.IsCompany() {
		return ""
	}
	return cmp.Or(u.Default, firstDefault)
}

// dropEchoedDefault takes a template's default order, mailed back as it was, for
// no order, so that it gives way to a leader's ALL as the default itself does.
func (t *Turn) dropEchoedDefault(u *world.Unit, sheet *orders.Sheet) {
	month := sheet.Month()
	if month == nil || !month.Fallback {
		return
	}
	if t.isDefault(u, month) {
		sheet.Commands = slices.DeleteFunc(sheet.Commands, func(c orders.Command) bool { return c.Fallback })
	}
}

// isDefault reports whether a command is a unit's default, as a template writes that.
func (t *Turn) isDefault(u *world.Unit, c *orders.Command) bool {
	building, ship := u.StructureIDs()
	return c.Order == (orders.BuildHere{}) && ordermark.BuildsHere(u.Default, building, ship) || t.repeatsDefault(u, c)
}

// repeatsDefault reports whether a command is a unit's default, word for word.
func (t *Turn) repeatsDefault(u *world.Unit, c *orders.Command) bool {
	usual := t.ParseKept(DefaultOrder(u))
	return usual != nil && usual.Understood == c.Understood
}

// fixMonths settles what each unit does with its month: the last month order
// written, else what it has begun, else its default. It does so once, before the
// first phase that has month orders.
func fixMonths(t *Turn) {
	if t.monthsFixed {
		return
	}
	t.monthsFixed = true
	for u := range t.Units() {
		state := t.State(u)
		month, source := t.monthOf(u)
		if source == written {
			t.tellOfOtherMonths(u, month)
			state.monthIsNew = !month.Repeat && t.isMeant(u, month)
		}
		if month != nil && month.HasGoal() {
			t.pursue(u, month)
		} else if source == written {
			t.makeDefault(u, month)
		}
		if len(u.OnArrival) > 0 && stillWaits(u, month, source) && !interrupted(u, state) {
			state.plan().onArrival = u.OnArrival
		}
		if source == spoilt {
			state.Journey = Faulty
		} else {
			u.Halt()
		}
		// A company that followed a winner into the next hex has travelled.
		if month != nil && state.Moved && month.Spec.Phase.Info().Work {
			if state.monthIsNew {
				t.TellSuperseded(u, month, "it has followed its stack into the next hex")
			}
			month = nil
		}
		if month != nil && t.leavesNoTime(u, month) {
			if state.monthIsNew {
				t.TellSuperseded(u, month, "its stack is to travel; UNSTACK lets it stay")
			}
			month, state.monthIsNew = t.ParseKept(DefaultOrder(u)), false
		}
		state.Resumed = source == begun
		t.SetMonth(u, month)
	}
}

// leavesNoTime reports whether a follower's month order would be done before its
// leader's move could take the month. The leader's month has been fixed by then.
func (t *Turn) leavesNoTime(u *world.Unit, month *orders.Command) bool {
	if phase := month.Spec.Phase; phase != rules.PhaseTax && phase != rules.PhasePillage || u.Leader() == nil {
		return false
	}
	led := t.State(u.Leader()).Month
	if led == nil {
		return false
	}
	_, moves := led.Order.(orders.Move)
	return moves
}

// stillWaits reports whether a unit's month leaves what was to follow its journey.
func stillWaits(u *world.Unit, month *orders.Command, source monthSource) bool {
	if source == written {
		return u.Ongoing == "" && !month.Spec.IsJourney()
	}
	return source == begun || source == habit
}

// SetMonth gives a unit its month order, or none, before the phase of that.
func (t *Turn) SetMonth(u *world.Unit, month *orders.Command) {
	state := t.State(u)
	state.Month = month
	if month == nil {
		return
	}
	state.monthPhase = month.Spec.Phase
	t.ordered |= 1 << state.monthPhase
	if month.Spec.IsJourney() {
		state.Journey = SetOut
	}
}

// monthSource is where a unit's month order comes from.
type monthSource uint8

const (
	written monthSource = iota
	// spoilt is a faulty line, which takes the month and leaves the rest as it is.
	spoilt
	habit
	begun
	// givenUp is none, as another order has ended what was begun.
	givenUp
)

// monthOf finds a unit's month order, if it has one, until the months are fixed.
func (t *Turn) monthOf(u *world.Unit) (*orders.Command, monthSource) {
	state := t.State(u)
	switch own, relayed := state.sheet.Month(), state.relayedMonth(); {
	case own != nil && (state.mailed || u.Ongoing == ""):
		return own, written
	case relayed != nil && (t.State(relayed.relay.from.Unit).mailed || u.Ongoing == ""):
		return relayed.Command, written
	case state.sheet.SpoiltMonth:
		return nil, spoilt
	case u.Ongoing == "" && t.OfTheLand(u.Faction):
		return nil, habit
	case u.Ongoing == "" && t.taxesUnasked(u):
		return t.ParseKept(AutoTax), habit
	case u.Ongoing == "":
		return t.ParseKept(DefaultOrder(u)), habit
	case interrupted(u, state):
		return nil, givenUp
	}
	return t.ParseKept(u.Ongoing), begun
}

// relayedMonth is the month order that came by ALL, or nil.
func (s *UnitState) relayedMonth() *Job {
	if s.agenda == nil {
		return nil
	}
	return s.agenda.month
}

func (s *UnitState) monthJob(u *world.Unit) Job {
	if relayed := s.relayedMonth(); relayed != nil && relayed.Command == s.Month {
		return *relayed
	}
	return Job{Command: s.Month, Faction: u.Faction, Unit: u}
}

// WillTravel reports, before the months are fixed, whether a unit is to set out
// on a journey or go on with one. It reads all of the unit's orders.
func (t *Turn) WillTravel(u *world.Unit) bool {
	month, _ := t.monthOf(u)
	return month != nil && month.Spec.IsJourney()
}

// interrupted reports whether a new order takes the place of a path or task. It
// does so before it is known to work, as it may come after the move.
func interrupted(u *world.Unit, state *UnitState) bool {
	return state.mailed && slices.ContainsFunc(state.sheet.Commands, func(c orders.Command) bool {
		inner := c.Inner()
		return inner.Spec.Resumes && (inner != &c || inner.Spec.Bars(u.Type) == "")
	})
}

// ParseKept parses an order that the world holds as text; nil if it is none.
func (t *Turn) ParseKept(text string) *orders.Command {
	command, known := t.parsed[text]
	if !known {
		if parsed, err := orders.ParseLine(text, t.Rules); err == nil {
			command = &parsed
		}
		t.parsed[text] = command
	}
	return command
}

func (t *Turn) makeDefault(u *world.Unit, c *orders.Command) {
	if !t.Rules.HasHabits() || !c.Spec.Default || c.Spec.Bars(u.Type) != "" {
		return
	}
	u.Default = t.lasting(u, c)
}

// lasting is a unit's order as text for later turns, when no alias holds.
func (t *Turn) lasting(u *world.Unit, c *orders.Command) string {
	return c.Lasting(func(ref orders.UnitRef) orders.UnitRef {
		if ref.Alias == 0 {
			return ref
		}
		if target, refusal := t.Target(u, ref); refusal == nil {
			return orders.UnitRef{ID: target.ID}
		}
		return ref
	})
}
