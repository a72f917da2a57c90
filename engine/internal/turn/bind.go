package turn

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Bind hands the orders that factions sent, by faction number, to their units.
// A unit that they don't mention carries on with its standing orders.
func (t *Turn) Bind(sent map[int]orders.Text) {
	t.drawInitiative()
	for _, f := range t.Factions {
		t.Of(f).Away, t.Of(f).Planned = f.Away > 0, f.Planned
		f.Away, f.Planned = max(0, f.Away-1), false
		if text, ok := sent[f.ID]; ok {
			t.bindFaction(f, orders.Parse(text, t.Rules))
		}
		if !t.Of(f).Sent && len(f.Standing) > 0 {
			t.Of(f).sheet = t.parseStanding(f, orders.Fault{}, f.Standing, orders.ForFaction)
		}
		t.markPhases(t.Of(f).sheet)
	}
	for _, c := range t.Cities() {
		if len(c.Standing) > 0 && t.citySheets[c] == nil {
			t.setCityOrders(c, t.parseStanding(c.Faction, orders.Fault{City: c.ID}, c.Standing, orders.ForCity))
		}
	}
	for u := range t.Units() {
		if len(u.Standing) > 0 && !t.State(u).mailed {
			t.SetOrders(u, t.parseStanding(u.Faction, orders.Fault{Unit: u.ID}, u.Standing, orders.ForUnit), false)
		}
	}
}

func (t *Turn) bindFaction(f *world.Faction, set *orders.Set) {
	state := t.Of(f)
	state.Sent, state.sheet = true, &set.Faction
	for _, fault := range set.Faults {
		state.Errors = append(state.Errors, t.faultError(f, fault))
	}
	for _, sheet := range set.Cities {
		if c := t.City(sheet.ID); c != nil && c.Faction == f {
			t.setCityOrders(c, sheet)
		} else {
			state.Errors = append(state.Errors, notYours("city", sheet))
		}
	}
	for _, sheet := range set.Units {
		if u := t.Unit(sheet.ID); u != nil && u.Faction == f {
			t.dropEchoedDefault(u, sheet)
			markEchoes(u, sheet)
			t.SetOrders(u, sheet, true)
		} else {
			state.Errors = append(state.Errors, notYours("unit", sheet))
		}
	}
}

func notYours(kind string, sheet *orders.Sheet) report.Error {
	return report.Error{
		Code: report.NotYourUnit, Line: sheet.Line, Order: fmt.Sprintf("%s %d", kind, sheet.ID),
		Text: fmt.Sprintf("You have no %s %d, so its orders are ignored.", kind, sheet.ID),
	}
}

func (t *Turn) faultError(f *world.Faction, fault orders.Fault) report.Error {
	e := report.Error{Code: report.Code(fault.Code), Line: fault.Line, Order: fault.Text, Text: strings.ToUpper(fault.Problem[:1]) + fault.Problem[1:]}
	if u := t.Unit(fault.Unit); u != nil && u.Faction == f {
		e.Unit, e.Name = u.ID, u.Name
	} else if c := t.City(fault.City); c != nil && c.Faction == f {
		e.City, e.Name = c.ID, c.Name
	}
	return e
}

// parseStanding reads standing orders, which a change of rules may have spoilt.
func (t *Turn) parseStanding(f *world.Faction, under orders.Fault, lines []string, scope orders.Scope) *orders.Sheet {
	sheet, faults := orders.ParseStanding(lines, scope, t.Rules)
	for _, fault := range faults {
		fault.Unit, fault.City, fault.Line = under.Unit, under.City, 0
		t.Of(f).Errors = append(t.Of(f).Errors, t.faultError(f, fault))
	}
	return sheet
}

// SetOrders sets a unit's orders; mailed is whether they came this turn.
func (t *Turn) SetOrders(u *world.Unit, sheet *orders.Sheet, mailed bool) {
	state := t.State(u)
	state.sheet, state.mailed, state.phases = sheet, mailed, t.markPhases(sheet)
}

// OrdersOf lists the orders that a unit was given for this turn. They must not be changed.
func (t *Turn) OrdersOf(u *world.Unit) []orders.Command { return t.State(u).sheet.Commands }

// Command gives a unit that the engine plays its order for the turn. It is held
// to what a player could write, and anything else fails the turn.
func (t *Turn) Command(u *world.Unit, order orders.Order) {
	command, err := orders.ParseLine(orders.Format(order), t.Rules)
	if err != nil {
		panic(err)
	}
	t.SetOrders(u, &orders.Sheet{Commands: []orders.Command{command}}, true)
}

// DropOrders drops what is left of a unit's orders.
func (t *Turn) DropOrders(u *world.Unit) {
	t.SetOrders(u, &noOrders, true)
	t.State(u).Month, t.State(u).agenda = nil, nil
	u.Halt()
}

func (t *Turn) setCityOrders(c *world.City, sheet *orders.Sheet) {
	t.citySheets[c] = sheet
	t.markPhases(sheet)
}

// DropCityOrders drops the orders of a city that changes hands.
func (t *Turn) DropCityOrders(c *world.City) { delete(t.citySheets, c) }

func (t *Turn) citySheet(c *world.City) *orders.Sheet { return cmp.Or(t.citySheets[c], &noOrders) }

// markPhases marks the phases of a sheet's orders as having work, and returns
// them. Month orders wait until the months are fixed.
func (t *Turn) markPhases(sheet *orders.Sheet) (phases phaseSet) {
	for i := range sheet.Commands {
		if c := &sheet.Commands[i]; !c.Spec.Month {
			phases |= 1 << t.phaseOf(c)
		}
	}
	t.ordered |= phases
	return phases
}
