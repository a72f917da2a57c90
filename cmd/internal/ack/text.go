package ack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
)

// Status is what has become of the orders that are answered.
type Status int

// The statuses.
const (
	// Checked orders were only looked at.
	Checked Status = iota
	// Accepted orders have just been filed.
	Accepted
	// AcceptedWithNewPassword is Accepted for the first use of a reset password.
	AcceptedWithNewPassword
	// OnFile orders were accepted earlier.
	OnFile
)

var statusWords = [...]string{Checked: "checked, not stored,", Accepted: "accepted", AcceptedWithNewPassword: "accepted", OnFile: "on file"}

// Subject words the subject of the mail that accepts the orders.
func (f *Findings) Subject() string {
	subject := fmt.Sprintf("orders for turn %d accepted", f.Turn)
	if f.Erases {
		subject += ", but empty"
	}
	if n := f.Problems(); n > 0 {
		subject += ", with " + english.Count(n, "problem")
	}
	if n := len(f.Warnings); n > 0 {
		subject += "; " + english.Count(n, "warning")
	}
	if f.Preview != nil && f.Preview.Deadly() {
		subject += "; losses foreseen"
	}
	return subject
}

// Text words the acknowledgement.
func (f *Findings) Text(status Status) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Orders %s for %s (%d), turn %d of %s.\n", statusWords[status], f.Faction.Name, f.Faction.ID, f.Turn, f.Game)
	if status == AcceptedWithNewPassword {
		out.WriteString("Your new password is now the only one.\n")
	}
	if f.Erases {
		out.WriteString("This set is empty, and it replaces the orders that you sent before. If you did\nnot mean that, send them again.\n")
	}
	section(&out, "Errors; the other lines still count:", each(f.Faults, problemLine))
	section(&out, "Check that these mean what you want:", each(f.Warnings, warningLine))
	section(&out, "As things stand, these will be refused:", each(f.Refusals, problemLine))
	section(&out, "These work only if the other faction accepts or admits yours:", each(f.Doubts, doubtLine))
	section(&out, "Preview, if nobody else acts:", previewLines(f.Preview))
	section(&out, "What was understood:", understoodLines(f.Understood))
	return out.String()
}

func section(out *strings.Builder, heading string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(out, "\n%s\n  %s\n", heading, strings.Join(lines, "\n  "))
	}
}

func each[T, Line any](findings []T, word func(T) Line) []Line {
	lines := make([]Line, len(findings))
	for i, finding := range findings {
		lines[i] = word(finding)
	}
	return lines
}

// problemLine words a problem as a report would.
func problemLine(p Problem) string {
	e := report.Error{Unit: p.Unit, City: p.City, Name: p.Name, Line: p.Line, Order: p.Order, Text: p.Text}
	if p.New != 0 {
		return p.Label + ": " + e.Detail()
	}
	return e.String()
}

func warningLine(p Problem) string {
	if p.Code == report.Code(report.Superseded) {
		p.Order = "" // the text has it
	}
	return warning(problemLine(p))
}

// exacting are the orders that take more of another faction than to accept or admit.
var exacting = []string{"exchange", "guard", "cast"}

func doubtLine(p Problem) string {
	line := fmt.Sprintf("%s: %q", p.Label, p.Order)
	keyword, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(p.Order, "@! ")), " ")
	if slices.Contains(exacting, keyword) {
		return line + ": " + p.Text
	}
	return line
}

func understoodLines(sheets []Sheet) (lines []string) {
	if len(sheets) == 0 {
		return []string{"No orders: everyone carries on as before."}
	}
	for _, sheet := range sheets {
		indent := "  "
		switch {
		case sheet.City != 0:
			lines = append(lines, fmt.Sprintf("city %d ; %s", sheet.City, sheet.Name))
		case sheet.Unit != 0:
			lines = append(lines, fmt.Sprintf("unit %d ; %s", sheet.Unit, sheet.Name))
		default:
			indent = ""
		}
		lines = appendSheet(lines, &sheet, indent)
	}
	return lines
}

func appendSheet(lines []string, sheet *Sheet, indent string) []string {
	for _, order := range sheet.Orders {
		line := order.Text
		if order.Repeat {
			line = "@" + line
		}
		if order.DroppedFor != 0 {
			line += fmt.Sprintf(" ; dropped, as line %d takes the month", order.DroppedFor)
		}
		lines = append(lines, indent+line)
		if order.Formed != nil {
			lines = appendSheet(lines, (*Sheet)(order.Formed), indent+"  ")
			lines = append(lines, indent+"end")
		}
	}
	for _, line := range sheet.Later {
		lines = append(lines, indent+line)
	}
	return lines
}
