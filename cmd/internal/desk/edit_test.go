package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
)

func forUnit(id int, lines string) desk.Change {
	return desk.Change{Subject: desk.Subject{Unit: id}, Add: lines}
}

func TestEdits(t *testing.T) {
	d := open(t, "empires")
	for name, c := range map[string]struct {
		draft  string
		change desk.Change
		want   string
	}{
		"a month order replaces another, and its comment stays": {
			"unit 1|  @work ; for now|  claim 5", forUnit(1, "entertain"), "unit 1|  ; for now|  claim 5|  entertain",
		},
		"a journey goes above what waits for it": {"unit 5|  found", forUnit(5, "move to 0 8"), "unit 5|  move to 0 8|  found"},
		"an attack ends a journey":               {"unit 2|  move s|  @attack any", forUnit(2, "attack 7"), "unit 2|  @attack any|  attack 7"},
		"a queue grows":                          {"city 1|  train warrior", desk.Change{Subject: desk.Subject{City: 1}, Add: "train warrior"}, "city 1|  train warrior|  train warrior"},
		"not into a FORM":                        {"unit 1|  form 1|    work|  end ; new|unit 2", forUnit(1, "work"), "unit 1|  form 1|    work|  end ; new|  work|unit 2"},
		"not into a TURN":                        {"unit 1|  turn|    work|  endturn", forUnit(1, "entertain"), "unit 1|  entertain|  turn|    work|  endturn"},
		"a new block, within an envelope":        {"#atlantis 1|unit 1|#end", forUnit(2, "fortify"), "#atlantis 1|unit 1||unit 2 ; Guard|  fortify|#end"},
		"the faction's stand first":              {"unit 1|  work", desk.Change{Add: "research tech mining"}, "research tech mining|unit 1|  work"},
		"a FORM goes whole":                      {"unit 1|  form 1|    work ; why|  end|  tax", desk.Change{Drop: 2}, "unit 1|    ; why|  tax"},
		"a semicolon in quotes is no comment":    {`times "a; b"|unit 1`, desk.Change{Drop: 1}, "unit 1"},
	} {
		got, err := d.Edit(strings.ReplaceAll(c.draft, "|", "\n"), c.change)
		Must(t, err)
		want(t, name, strings.ReplaceAll(got, "\n", "|"), c.want+"|")
	}
}

func TestEditsThatAreRefused(t *testing.T) {
	d := open(t, "empires")
	for words, change := range map[string]desk.Change{
		"no such unit": forUnit(7, "work"), "expected a skill": forUnit(1, "study"), "line 1 of": {Drop: 1}, "no order": {Add: "unit 2\nmove s"},
	} {
		_, err := d.Edit("unit 1\n", change)
		WantError(t, err, false, words)
	}
}

func TestAClickGivesItsOrderAndKeepsAllCommentsInAnyDraft(t *testing.T) {
	d := open(t, "empires")
	pieces := []string{
		"unit 1", "unit 2", "unit x", "city 1", "city 1 train warrior", "", "work", "@entertain", "move s", "fortify", "wrok",
		"form 1", "end", "turn", "endturn", "research tech mining", "#end",
	}
	changes := []desk.Change{forUnit(1, "study mining"), forUnit(2, "move to 0 4"), {Subject: desk.Subject{City: 1}, Add: "focus gold"}, {Add: "away 2"}}
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "lines")
		for i := range lines {
			lines[i] += fmt.Sprintf(" ; note %d.", i)
		}
		change := rapid.SampledFrom(changes).Draw(t, "change")
		edited, err := d.Edit(strings.Join(lines, "\n"), change)
		if err != nil {
			t.Fatal(err)
		}
		gives := func(sheet ack.Sheet) bool {
			return desk.Subject{Unit: sheet.Unit, City: sheet.City} == change.Subject &&
				slices.ContainsFunc(sheet.Orders, func(o ack.Order) bool { return o.Text == change.Add && o.DroppedFor == 0 })
		}
		if strings.Count(edited, "; note") != len(lines) || !slices.ContainsFunc(d.Check(edited).Sheets, gives) {
			t.Fatalf("the draft is now\n%s", edited)
		}
	})
}
