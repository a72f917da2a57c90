package orders_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func FuzzParse(f *testing.F) {
	var rulesets []*rules.Ruleset
	for _, name := range rules.BuiltIn() {
		rulesets = append(rulesets, load(f, name))
		for _, spec := range orders.Specs(rulesets[len(rulesets)-1]) {
			f.Add("#atlantis 1 \"secret\"\nunit 1\n@" + strings.Join(spec.Examples, "\n") + "\n#end")
		}
	}
	f.Add("faction 1 secret\nunit 1\n@;note\n@form 1\n@work\nturn\ntax\nendturn\nend\n@turn\nform 2\nend\nendturn")
	f.Fuzz(func(t *testing.T, text string) {
		for _, e := range orders.Split(text) {
			for _, rs := range rulesets {
				checkEnvelope(t, e, rs)
			}
		}
	})
}

func checkEnvelope(t *testing.T, e orders.Envelope, rs *rules.Ruleset) {
	set := orders.Parse(orders.Seal(e, rs, hash), rs)
	for _, fault := range set.Faults {
		if fault.Line <= e.Line || fault.Line > e.Line+1+strings.Count(e.Body, "\n") || fault.Problem == "" {
			t.Fatalf("a fault has no place or cause: %+v", fault)
		}
	}
	sheets := set.Units
	for c := range set.All() {
		if form, ok := c.Order.(orders.Form); ok {
			sheets = append(sheets, form.Sheet)
		}
		if text := orders.Format(c.Order); c.Spec.Scope == orders.ForUnit && len(text) <= orders.MaxLineLength {
			if again, err := orders.ParseLine(text, rs); err != nil || orders.Format(again.Order) != text {
				t.Fatalf("%q is formatted as %q, which reads as %+v: %v", c.Text, text, again.Order, err)
			}
		}
		if text := orders.ForClients(c.Text, rs); text != c.Text {
			if again, err := orders.ParseLine(text, rs); err != nil || again.Order != c.Order || again.Repeat != c.Repeat {
				t.Fatalf("%q is written for clients as %q, which reads as %+v: %v", c.Text, text, again.Order, err)
			}
		}
		// A month order is kept as it was understood.
		if c.Spec.Month {
			if again, err := orders.ParseLine(c.Understood, rs); err != nil || again.Understood != c.Understood {
				t.Fatalf("%q is read again as %q: %v", c.Understood, again.Understood, err)
			}
		}
	}
	for _, sheet := range sheets {
		for range 3 {
			lines := sheet.Next(false)
			var faults []orders.Fault
			sheet, faults = orders.ParseStanding(lines, orders.ForUnit, rs)
			if len(faults) > 0 {
				t.Fatalf("the standing lines %q have faults: %+v", lines, faults)
			}
			if len(orders.Split(strings.Join(lines, "\n"))) > 0 {
				t.Fatalf("the standing lines %q open an envelope", lines)
			}
		}
	}
}
