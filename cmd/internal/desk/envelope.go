package desk

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Bare blanks any envelope that has been pasted into a draft, so that all of the
// draft counts, wherever it goes. Lines keep their numbers.
func Bare(draft string) string {
	lines := strings.Split(draft, "\n")
	for i, line := range lines {
		if orders.Opens(line) || orders.Closes(line) {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// strayOpeners marks each envelope of another faction's in a draft.
func (d *Desk) strayOpeners(draft string) (marks []Mark) {
	for _, e := range orders.Split(draft) {
		if e.Faction != 0 && e.Faction != d.Report.Faction.ID && len(marks) < orders.MaxFaults {
			text := fmt.Sprintf("This begins orders of faction %d, and you lead faction %d.", e.Faction, d.Report.Faction.ID)
			marks = append(marks, Mark{ack.Problem{Code: report.Misplaced, Line: e.Line, Column: 1, EndColumn: 2, Order: fmt.Sprint("#atlantis ", e.Faction), Text: text}, true})
		}
	}
	return marks
}

// CheckOwner refuses a draft that was written for another faction.
func (d *Desk) CheckOwner(draft string) error {
	if marks := d.strayOpeners(draft); len(marks) > 0 {
		return fmt.Errorf("line %d: %s", marks[0].Line, marks[0].Text)
	}
	return nil
}
