package ack

import (
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Sheet is the orders of a unit or a city, or with neither the faction's own.
type Sheet struct {
	Unit   int     `json:"unit,omitempty"`
	City   int     `json:"city,omitempty"`
	Name   string  `json:"name,omitempty"`
	Orders []Order `json:"orders,omitempty"`
	// Later has the lines of the TURN blocks.
	Later []string `json:"later,omitempty"`
}

// Order is one order in its canonical form.
type Order struct {
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Repeat bool   `json:"repeat,omitempty"`
	// DroppedFor is the line of a later order that takes the month from this one.
	DroppedFor int `json:"dropped_for,omitempty"`
	// Formed is what a FORM order gives its new unit to do.
	Formed *NewUnit `json:"formed,omitempty"`
}

// NewUnit is the Sheet of a unit that FORM makes.
type NewUnit Sheet

// understood leaves out the units and cities that are not the faction's.
func understood(set *orders.Set, last *report.Report) (sheets []Sheet) {
	unitNames, cityNames := map[int]string{}, map[int]string{}
	for _, u := range last.OwnUnits() {
		unitNames[u.ID] = u.Name
	}
	for _, c := range last.OwnCities() {
		cityNames[c.ID] = c.Name
	}
	if own := filled(Sheet{}, &set.Faction); len(own.Orders)+len(own.Later) > 0 {
		sheets = append(sheets, own)
	}
	for _, written := range set.Cities {
		if name, own := cityNames[written.ID]; own {
			sheets = append(sheets, filled(Sheet{City: written.ID, Name: name}, written))
		}
	}
	for _, written := range set.Units {
		if name, own := unitNames[written.ID]; own {
			sheets = append(sheets, filled(Sheet{Unit: written.ID, Name: name}, written))
		}
	}
	return sheets
}

func filled(sheet Sheet, written *orders.Sheet) Sheet {
	month := written.Month()
	for i := range written.Commands {
		c := &written.Commands[i]
		order := Order{Line: c.Line, Text: c.Understood, Repeat: c.Repeat}
		if c.Spec.Month && c != month {
			order.DroppedFor = month.Line
		}
		if form, ok := c.Order.(orders.Form); ok {
			order.Formed = new(NewUnit(filled(Sheet{}, form.Sheet)))
		}
		sheet.Orders = append(sheet.Orders, order)
	}
	sheet.Later = (&orders.Sheet{Later: written.Later}).Next(true)
	return sheet
}
