// Package ack says what a set of orders will do: as typed findings, and in the
// words of an acknowledgement. It works from the faction's last report alone,
// with no clock, so it can tell nothing that the player does not know.
package ack

import (
	"slices"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Findings are all that a player is told of a set of orders.
type Findings struct {
	Game    string             `json:"game,omitempty" jsonschema:"Name of the game."`
	Turn    int                `json:"turn,omitempty" jsonschema:"The turn that the orders are for."`
	Faction report.FactionName `json:"faction,omitzero" jsonschema:"Whose they are."`

	Faults   []Problem `json:"faults" jsonschema:"The lines that could not be understood."`
	Refusals []Problem `json:"refusals" jsonschema:"The orders that will be refused as things stand."`
	Warnings []Problem `json:"warnings" jsonschema:"Valid lines that will be dropped, hang on chance, or may not mean what their writer thinks."`
	Doubts   []Problem `json:"doubts,omitempty" jsonschema:"The orders that work only with another faction's consent."`

	Preview *Preview `json:"preview,omitempty" jsonschema:"What the turn would bring if nobody else acted. Absent if the report no longer fits the rules."`
	// Next is the report that the Preview was read from.
	Next *report.Report `json:"-"`
	// Erases is set by whoever files the orders.
	Erases     bool    `json:"erases,omitempty" jsonschema:"The set is empty, and has replaced one that was not."`
	Understood []Sheet `json:"understood,omitempty" jsonschema:"The faction's own orders, then its cities', then its units'."`
}

// Actor is the unit or city that a finding is about; zero for the faction.
type Actor struct {
	Unit  int    `json:"unit,omitempty" jsonschema:"Unit number."`
	City  int    `json:"city,omitempty" jsonschema:"City number."`
	New   int    `json:"new,omitempty" jsonschema:"The FORM number of a unit that has no number yet."`
	Name  string `json:"name,omitempty" jsonschema:"The unit's or city's name."`
	Label string `json:"label,omitempty" jsonschema:"What texts call it: Scouts (12), Ys [3] or NEW 1."`
}

// Problem is something amiss with one order.
type Problem struct {
	Actor
	Code      report.Code `json:"code,omitempty" jsonschema:"The cause, as in a report's errors; superseded for a month order that is dropped."`
	Line      int         `json:"line,omitempty" jsonschema:"Line of the file, from 1; absent for an order from an earlier turn."`
	Column    int         `json:"column,omitempty" jsonschema:"The first character of the word at fault, or else of the order, from 1."`
	EndColumn int         `json:"end_column,omitempty" jsonschema:"The character after its last; the same as column where a word is missing."`
	Order     string      `json:"order,omitempty" jsonschema:"The order as written."`
	Text      string      `json:"text" jsonschema:"The cause in words, which may change."`
}

// Problems counts the faulty lines and the refusals foreseen.
func (f *Findings) Problems() int { return len(f.Faults) + len(f.Refusals) }

// Empty reports whether nobody is given an order.
func (f *Findings) Empty() bool { return !slices.ContainsFunc(f.Understood, Sheet.hasOrders) }

// HasOrders reports whether a text has any order that can be understood.
func HasOrders(text orders.Text, rs *rules.Ruleset) bool {
	set := orders.Parse(text, rs)
	return slices.ContainsFunc(slices.Concat(set.Units, set.Cities, []*orders.Sheet{&set.Faction}), func(sheet *orders.Sheet) bool {
		return len(sheet.Commands)+len(sheet.Later) > 0
	})
}

func (s Sheet) hasOrders() bool { return len(s.Orders)+len(s.Later) > 0 }

// Examine previews sealed orders. passwordHash is what a QUIT must match.
func Examine(last *report.Report, rs *rules.Ruleset, text orders.Text, passwordHash string) *Findings {
	set := orders.Parse(text, rs)
	f := new(NoFindings())
	f.Game, f.Turn, f.Faction = last.Game, last.Turn+1, report.FactionName{ID: last.Faction.ID, Name: last.Faction.Name}
	f.Warnings, f.Understood = append(f.Warnings, cautions(set)...), understood(set, last)
	result, err := engine.Preview(last, rs, text, passwordHash)
	if err != nil {
		// The orders count even without a preview, so their faults still matter.
		f.Faults = append(f.Faults, parserFaults(set)...)
		return f
	}
	next := forecast{result, rs}
	for _, e := range next.Report.Errors {
		if slices.Contains(faultCodes, e.Code) {
			f.Faults = append(f.Faults, next.problem(e))
		} else if !isHunger(e) {
			f.Refusals = append(f.Refusals, next.problem(e))
		}
	}
	for _, e := range next.Doubts {
		f.Doubts = append(f.Doubts, next.problem(e))
	}
	f.Warnings = append(f.Warnings, next.superseded()...)
	f.Warnings = append(f.Warnings, next.risks()...)
	f.Preview, f.Next = next.preview(last), next.Report
	f.Preview.Events = append(f.Preview.Events, next.unordered(set, last)...)
	return f
}

var faultCodes = []report.Code{report.UnknownOrder, report.BadArgument, report.Misplaced, report.OverLimit, report.NotYourUnit}

func parserFaults(set *orders.Set) (faults []Problem) {
	for _, f := range set.Faults[:min(len(set.Faults), orders.MaxFaults)] {
		faults = append(faults, Problem{Code: report.Code(f.Code), Line: f.Line, Order: f.Text, Text: f.Problem})
	}
	return faults
}

func cautions(set *orders.Set) (found []Problem) {
	for c := range set.All() {
		if c.Caution != "" && !c.Quiet && len(found) < orders.MaxFaults {
			found = append(found, Problem{Line: c.Line, Order: c.Text, Text: c.Caution})
		}
	}
	return found
}
