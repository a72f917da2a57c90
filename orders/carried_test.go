package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
)

// whoGotWhat words who got which orders, then the lines kept, then the faulty lines.
func whoGotWhat(set *orders.Set) string {
	var parts []string
	add := func(who string, sheet *orders.Sheet) {
		for _, c := range sheet.Commands {
			parts = append(parts, who+": "+c.Understood)
		}
		for _, line := range sheet.Kept {
			parts = append(parts, who+" keeps "+line)
		}
	}
	add("faction", &set.Faction)
	for _, sheet := range set.Cities {
		add(fmt.Sprint("city ", sheet.ID), sheet)
	}
	for _, sheet := range set.Units {
		add(fmt.Sprint("unit ", sheet.ID), sheet)
	}
	for _, fault := range set.Faults {
		parts = append(parts, fmt.Sprint("fault in ", fault.Line))
	}
	return strings.Join(parts, "; ")
}

func TestWhatAUnitsLinesCarry(t *testing.T) {
	rs := load(t, "empires")
	for lines, want := range map[string]string{
		"city 7 train warrior\nwork":                "city 7: train warrior; unit 1: work",
		`@CITY "7" train warrior`:                   "city 7: train warrior; city 7 keeps @train warrior",
		"city 7 train wizard\nwork":                 "unit 1: work; fault in 2",
		"city x train warrior\nwork":                "unit 1: work; fault in 2",
		"city 7 Ys\nwork":                           "fault in 2",
		"turn\ncity 7 train warrior\nendturn":       "fault in 3",
		"@find 2 ; for the faction\nwork":           "faction: find 2; faction keeps @find 2; unit 1: work",
		"@find 2":                                   "unit 1: find 2; unit 1 keeps @find 2",
		"work ; for the faction":                    "unit 1: work",
		`@; Orders for turn 3 of "Atlas"`:           "",
		"@; a note ; for the faction":               "faction keeps @; a note",
		"@; a note":                                 "unit 1 keeps @; a note",
		"work ; default\nclaim 5\nentertain":        "unit 1: claim 5; unit 1: entertain",
		"entertain\nwork ;Default":                  "unit 1: entertain",
		"work ; default\nentertain ; default":       "unit 1: work; unit 1: entertain",
		"work ; default\nturn\nentertain\nendturn":  "unit 1: work",
		"work ; default\nform 1\nentertain\nend":    "unit 1: work; unit 1: form 1",
		"entertain\nwork ; default, as I like it\n": "unit 1: entertain; unit 1: work",
	} {
		written := orders.Text{Body: "unit 1\n" + lines}
		sealed := orders.Seal(orders.Envelope{Text: written}, rs, strings.ToUpper)
		for _, text := range []orders.Text{written, sealed} {
			if got := whoGotWhat(orders.Parse(text, rs)); got != want {
				t.Errorf("%q gives %q, want %q", text.Body, got, want)
			}
		}
	}
}
