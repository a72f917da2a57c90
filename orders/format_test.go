package orders_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func TestFormatReadsBackAsTheSameOrder(t *testing.T) {
	more := []string{
		"ADVANCE N OUT 3 PAUSE", "GIVE 0 ALL WEAPONS", "GIVE 0 ALL MEN EXCEPT 2", "GIVE 0 0 wood", "PAY 0 ALL", "RECRUIT ALL", "CLAIM ALL EXCEPT 5",
		"TAKE FROM NEW 1 ALL SILVER EXCEPT 5", "TAKE FROM 7 ALL WEAPONS", "ATTACK 7 NEW 1 9", "BUILD COMPLETE", "BUILD SHIP 4 COMPLETE", "BUILD HELP 7 COMPLETE",
		`NAME OBJECT "A; b_c"`, "DISPLAY SHIP", "DECLARE DEFAULT", "OPTION FORMATS json", "OPTION TEMPLATE LONG", "FOCUS none", "CANCEL walls", "FOUND", `FOUND "City"`,
	}
	tried := map[string]bool{}
	for _, name := range rules.BuiltIn() {
		rs := load(t, name)
		lines := slices.Clone(more)
		for _, spec := range orders.Specs(rs) {
			lines = append(lines, spec.ExamplesIn(rs)...)
		}
		for _, line := range lines {
			first, _, _ := strings.Cut(line, "\n")
			sealed := orders.Seal(orders.Envelope{Text: orders.Text{Body: first}}, rs, func(string) string { return "hash" }).Body
			for _, scope := range []orders.Scope{orders.ForUnit, orders.ForCity} {
				written, ok := commandOf(sealed, scope, rs)
				tried[line] = tried[line] || ok
				if !ok {
					continue
				}
				text := orders.Format(written.Order)
				again, ok := commandOf(text, scope, rs)
				if !ok || !reflect.DeepEqual(again.Order, written.Order) || again.Spec.Phase != written.Spec.Phase {
					t.Errorf("%s: %q is formatted as %q, which reads as %+v", name, first, text, again.Order)
				}
			}
		}
	}
	for line, ok := range tried {
		if !ok {
			t.Errorf("no ruleset reads %q", line)
		}
	}
}

func commandOf(line string, scope orders.Scope, rs *rules.Ruleset) (orders.Command, bool) {
	sheet, _ := orders.ParseStanding([]string{line}, scope, rs)
	if len(sheet.Commands) == 0 {
		return orders.Command{}, false
	}
	return sheet.Commands[0], true
}

// A default is kept as text, in which a new unit's alias would mean nothing.
func TestLastingReplacesEveryUnitOfADefaultOrder(t *testing.T) {
	rs := load(t, "classic")
	for _, spec := range orders.Specs(rs) {
		if !spec.Default || !strings.Contains(spec.Syntax, "<unit>") {
			continue
		}
		replaced := false
		for _, example := range spec.Examples {
			command, _ := commandOf(example, spec.Scope, rs)
			text := command.Lasting(func(orders.UnitRef) orders.UnitRef { return orders.UnitRef{ID: 777} })
			replaced = replaced || strings.HasSuffix(text, " 777")
		}
		if !replaced {
			t.Errorf("%s keeps the units that it names as they were written", spec.Syntax)
		}
	}
}
