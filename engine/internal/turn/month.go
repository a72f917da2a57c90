package turn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// DefaultOrder is the month order of a company that has never had one.
const DefaultOrder = "work"

// FixMonths settles what each unit does with its month: the last month order
// written, else what it has begun, else its default.
func FixMonths(t *Turn) {
	for u := range t.Units() {
		state := t.State(u)
		switch written := state.Sheet.Month(); {
		case written != nil && (state.mailed || u.Ongoing == ""):
			state.Month, u.Ongoing = written, ""
			t.makeDefault(u, written)
		case state.Sheet.SpoiltMonth:
		case u.Ongoing != "" && u.Type != nil && state.mailed && slices.ContainsFunc(state.Sheet.Commands, interrupts):
			u.Ongoing = ""
		case u.Ongoing != "":
			state.Month, state.Resumed, u.Ongoing = t.Recall(u.Ongoing), true, ""
		case u.Type == nil:
			state.Month = t.Recall(cmp.Or(u.Default, DefaultOrder))
		}
		// A company that followed a winner into the next hex has travelled.
		if state.Moved && state.Month != nil && state.Month.Spec.Phase > rules.PhaseAbility {
			state.Month = nil
		}
		if state.Month != nil {
			state.phases |= 1 << state.Month.Spec.Phase
			t.ordered |= state.phases
		}
	}
}

// interrupts reports whether an order takes the place of a path or task. An
// ability must do so before it is known to work, as it comes after the move; an
// attack comes before, and ends them only if it is made.
func interrupts(c orders.Command) bool {
	_, ability := c.Order.(orders.Use)
	return ability
}

// Recall parses an order that the world holds as text; nil if it is none.
func (t *Turn) Recall(text string) *orders.Command {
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
	if u.Type != nil {
		return
	}
	switch o := c.Order.(type) {
	case orders.Move, orders.Sail:
	case orders.Teach:
		u.Default = t.withNumbers(u, "teach", o.Pupils)
	case orders.Cast:
		u.Default = t.withNumbers(u, "cast "+o.Spell.Key, o.Units)
	default:
		u.Default = c.Understood
	}
}

// withNumbers words an order with the real numbers of new units, as their
// aliases end with the turn.
func (t *Turn) withNumbers(u *world.Unit, head string, refs []orders.UnitRef) string {
	words := []string{head}
	for _, ref := range refs {
		if target, refusal := t.Target(u, ref); ref.Alias != 0 && refusal == nil {
			words = append(words, strconv.Itoa(target.ID))
		} else {
			words = append(words, ref.String())
		}
	}
	return strings.Join(words, " ")
}
