package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
)

func sheetUnder(t *testing.T, ruleset, lines string) (*orders.Sheet, []orders.Fault) {
	return orders.ParseStanding(strings.Split(lines, "/"), orders.ForUnit, load(t, ruleset))
}

func TestLinesAddUp(t *testing.T) {
	for lines, want := range map[string]string{
		"move n/guard 0/move s 4":         "move north south 4",
		"advance n/advance s":             "advance north south",
		"teach 1/@teach new 2":            "teach 1 new 2",
		"@teach 1/teach 2":                "teach 1 2",
		"sail/sail n/sail/sail p":         "sail north pause",
		"@move n/@move s":                 "move north south",
		"@move n s/move s":                "move south",
		"move n/advance s":                "advance south",
		"move n/move to 2 2":              "move to 2 2",
		"move n/work/move s":              "move south",
		"move n/turn/move s/endturn":      "move north",
		"move n/form 1/move s/end/move n": "move north north",
	} {
		sheet, faults := sheetUnder(t, "frontier", lines)
		month := sheet.Month()
		read, _ := sheetUnder(t, "frontier", orders.Format(month.Order))
		if len(faults) > 0 || month.Understood != want || read.Month().Understood != want || read.Month().Spec != month.Spec {
			t.Errorf("%q is understood as %q and done as %q, want %q (faults: %v)", lines, month.Understood, orders.Format(month.Order), want, faults)
		}
	}
	if sheet, _ := sheetUnder(t, "classic", "move n/move s"); sheet.Month().Understood != "move south" {
		t.Errorf("without the rule, the month is %q", sheet.Month().Understood)
	}
}

func TestLinesThatAddUpAreKeptAndListedAsWritten(t *testing.T) {
	sheet, _ := sheetUnder(t, "frontier", "MOVE N/@MOVE S")
	var written []string
	for c := range sheet.Written() {
		written = append(written, c.Text)
	}
	if got := fmt.Sprint(written, sheet.Kept); got != "[MOVE N @MOVE S] [@MOVE S]" {
		t.Errorf("written and kept: %s", got)
	}
}

func TestLinesAddUpToNoMoreThanOneMayHold(t *testing.T) {
	long := "@move" + strings.Repeat(" n", 60)
	sheet, faults := sheetUnder(t, "frontier", long+"/"+long)
	steps := len(sheet.Month().Order.(orders.Move).Path)
	if len(faults) != 1 || faults[0].Code != orders.OverLimit || steps != 60 || len(sheet.Kept) != 1 {
		t.Errorf("%d steps, %d lines kept, faults %v", steps, len(sheet.Kept), faults)
	}
}
