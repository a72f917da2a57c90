package ack

import (
	"fmt"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// forecast turns the engine's forecast into findings, which hold none of its
// made-up numbers.
type forecast struct {
	*engine.Forecast
	rules *rules.Ruleset
}

func (f forecast) unit(id int, name string) Actor {
	label := f.UnitName(id, name)
	if alias, formed := f.Aliases[id]; formed {
		return Actor{New: alias, Label: label}
	}
	return Actor{Unit: id, Name: name, Label: label}
}

func city(id int, name string) Actor {
	return Actor{City: id, Name: name, Label: fmt.Sprintf("%s [%d]", name, id)}
}

func (f forecast) subject(e report.Event) Actor {
	switch e.Subject {
	case report.OfUnit:
		return f.unit(e.Unit, e.Name)
	case report.OfCity:
		return city(e.City, e.Name)
	}
	return Actor{}
}

func (f forecast) problem(e report.Error) Problem {
	p := Problem{Code: e.Code, Line: e.Line, Order: e.Order, Text: e.Text}
	if e.Unit != 0 {
		p.Actor = f.unit(e.Unit, e.Name)
	} else if e.City != 0 {
		p.Actor = city(e.City, e.Name)
	}
	return p
}

// superseded lists the month orders that would be dropped for something else.
func (f forecast) superseded() (dropped []Problem) {
	for _, e := range f.Report.Events {
		if e.Kind == report.Superseded && len(dropped) < orders.MaxFaults {
			dropped = append(dropped, Problem{Actor: f.subject(e), Code: report.Code(e.Kind), Line: e.Amount, Order: e.Message, Text: e.Deed})
		}
	}
	return dropped
}
