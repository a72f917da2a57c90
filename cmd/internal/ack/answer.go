package ack

import (
	"reflect"
	"strings"

	"github.com/turnpost/turnpost/internal/schemas"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Answer is an acknowledgement as data.
type Answer struct {
	Status Verdict `json:"status" jsonschema:"checked: only looked at; accepted: filed; kept: filed for a later turn, with no preview; refused: not taken at all."`
	Reason string  `json:"reason,omitempty" jsonschema:"Why the orders were refused as a whole."`
	Findings
	Notes []string `json:"notes,omitempty" jsonschema:"Remarks on the set as a whole, such as that it was written for another turn."`
	Words string   `json:"text" jsonschema:"The whole acknowledgement in words, which may change."`
}

// Verdict is what became of a set of orders.
type Verdict string

// The verdicts.
const (
	OnlyChecked Verdict = "checked"
	Filed       Verdict = "accepted"
	Kept        Verdict = "kept"
	Refused     Verdict = "refused"
)

// NoFindings are those of orders that were not examined.
func NoFindings() Findings {
	return Findings{Faults: []Problem{}, Refusals: []Problem{}, Warnings: []Problem{}}
}

// Schema prints the JSON Schema of an Answer.
func Schema() ([]byte, error) {
	return schemas.Print(schemas.Of[Answer]("Turnpost acknowledgement", "What is said of one set of orders. What is zero or empty is mostly absent.", schemas.Given{
		reflect.TypeFor[Verdict](): schemas.Enum(OnlyChecked, Filed, Kept, Refused),
		reflect.TypeFor[NewUnit](): {Type: "object", Description: "The new unit's orders, in the form of any other's."},
	}))
}

// Locate gives each problem its columns, in the orders as they were written before sealing.
func (f *Findings) Locate(written orders.Text, rs *rules.Ruleset) {
	lines := strings.Split(written.Body, "\n")
	for _, problems := range [][]Problem{f.Faults, f.Refusals, f.Warnings, f.Doubts} {
		for i := range problems {
			p := &problems[i]
			if n := p.Line - written.Line - 1; n >= 0 && n < len(lines) {
				span := orders.Locate(lines[n], orders.FaultCode(p.Code), rs)
				p.Column, p.EndColumn = span.Start, span.End
			}
		}
	}
}
