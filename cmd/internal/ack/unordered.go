package ack

import (
	"slices"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// unordered lists the units that would work only for want of a month order. Where
// no order becomes a habit, that is more often a slip than a choice.
func (f forecast) unordered(set *orders.Set, last *report.Report) (events []Event) {
	if f.rules.HasHabits() {
		return nil
	}
	meant := f.meantToWork(set, last)
	for _, u := range f.Report.OwnUnits() {
		// Its leader's ALL may have said so.
		if u.Stack != 0 {
			meant[f.who(u.ID)] = true
		}
	}
	for _, e := range f.Report.Events {
		if e.Kind == report.Worked && !meant[f.who(e.Unit)] {
			subject := f.subject(e)
			events = append(events, Event{Actor: subject, Kind: e.Kind, Text: subject.Label + ": Has no month order, and so works."})
		}
	}
	return events
}

// withoutWorkers takes those units out of a preview if there are several, and
// returns their labels, for a mail to list in one line.
func (p *Preview) withoutWorkers() (rest *Preview, workers []string) {
	if p == nil {
		return nil, nil
	}
	others := *p
	others.Events = nil
	for _, e := range p.Events {
		if e.Kind == report.Worked {
			workers = append(workers, e.Label)
		} else {
			others.Events = append(others.Events, e)
		}
	}
	if len(workers) < 2 {
		return p, nil
	}
	return &others, workers
}

// who is a unit as orders name it.
func (f forecast) who(id int) orders.UnitRef {
	if alias, formed := f.Aliases[id]; formed {
		return orders.UnitRef{Alias: alias}
	}
	return orders.UnitRef{ID: id}
}

func (f forecast) meantToWork(set *orders.Set, last *report.Report) map[orders.UnitRef]bool {
	meant := map[orders.UnitRef]bool{}
	var read func(who orders.UnitRef, sheet *orders.Sheet)
	read = func(who orders.UnitRef, sheet *orders.Sheet) {
		meant[who] = meant[who] || slices.ContainsFunc(sheet.Commands, func(c orders.Command) bool { return c.Inner().Order == orders.Work{} })
		for _, c := range sheet.Commands {
			if form, ok := c.Order.(orders.Form); ok {
				read(orders.UnitRef{Alias: form.Alias}, form.Sheet)
			}
		}
	}
	for _, sheet := range set.Units {
		read(orders.UnitRef{ID: sheet.ID}, sheet)
	}
	for _, u := range last.OwnUnits() {
		if _, mailed := meant[f.who(u.ID)]; mailed || len(u.Orders) == 0 {
			continue
		}
		if kept, _ := orders.ParseStanding(u.Orders, orders.ForUnit, f.rules); kept != nil {
			read(f.who(u.ID), kept)
		}
	}
	return meant
}
