package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
)

// Change is what a click does to a draft.
type Change struct {
	Subject
	// Add has order lines for the subject. They take the place of those that they would undo.
	Add string `json:"add,omitempty"`
	// Drop is the number of a line to take out.
	Drop int `json:"drop,omitempty"`
	// Repeat is that of an order that is to be given every turn, or no longer.
	Repeat int `json:"repeat,omitempty"`
}

// Edit returns a draft with a change. All other lines stay as they were
// written, and so does the comment on a line that goes.
func (d *Desk) Edit(draft string, c Change) (string, error) {
	e, err := d.edit(draft, c)
	if err != nil {
		return "", err
	}
	return e.String(), nil
}

// editor holds a draft's lines, the first of which has the number 1.
type editor struct {
	*Desk
	lines []string
	// added are the numbers of the first and the last new line.
	added [2]int
}

func (e *editor) String() string { return strings.Join(e.lines, "\n") + "\n" }

func (e *editor) parse() *orders.Set { return orders.Parse(e.seal(e.String()), e.Rules) }

// isNew reports whether the line with some number has just been added.
func (e *editor) isNew(line int) bool { return e.added[0] <= line && line <= e.added[1] && line > 0 }

func (d *Desk) edit(draft string, c Change) (*editor, error) {
	if _, err := d.regionOf(c.Subject); err != nil {
		return nil, err
	}
	e := &editor{Desk: d, lines: strings.Split(strings.TrimSuffix(draft, "\n"), "\n")}
	if c.Drop != 0 && !e.dropOrder(c.Drop) {
		return nil, fmt.Errorf("line %d of the draft is no order", c.Drop)
	}
	if c.Repeat != 0 {
		return e, e.toggleRepeat(c.Repeat)
	}
	if c.Add == "" {
		return e, nil
	}
	return e, e.add(c.Subject, strings.Split(c.Add, "\n"))
}

func (s Subject) scope() orders.Scope {
	switch {
	case s.Unit != 0:
		return orders.ForUnit
	case s.City != 0:
		return orders.ForCity
	}
	return orders.ForFaction
}

// sheetOf returns an empty sheet for a subject that the set does not mention.
func sheetOf(set *orders.Set, s Subject) *orders.Sheet {
	sheets, id := set.Units, s.Unit
	switch s.scope() {
	case orders.ForFaction:
		return &set.Faction
	case orders.ForCity:
		sheets, id = set.Cities, s.City
	}
	if i := slices.IndexFunc(sheets, func(sheet *orders.Sheet) bool { return sheet.ID == id }); i >= 0 {
		return sheets[i]
	}
	return &orders.Sheet{}
}

// mostAdded is far more lines than any click gives.
const mostAdded = 20

// read parses the lines of a click.
func (d *Desk) read(s Subject, lines []string) (*orders.Sheet, error) {
	sheet, faults := orders.ParseStanding(lines, s.scope(), d.Rules)
	switch {
	case len(faults) > 0:
		return nil, fmt.Errorf("%s: %s", faults[0].Text, faults[0].Problem)
	case sheet.ID != 0 || len(sheet.Commands) == 0 || len(lines) > mostAdded:
		return nil, errors.New("that is no order")
	}
	return sheet, nil
}

func (e *editor) add(s Subject, lines []string) error {
	fresh, err := e.read(s, lines)
	if err != nil {
		return err
	}
	displaced := map[int]bool{}
	for old := range sheetOf(e.parse(), s).Written() {
		displaced[old.Line] = slices.ContainsFunc(fresh.Commands, func(c orders.Command) bool { return e.displaces(s, c, old) })
	}
	e.drop(func(line int) bool { return displaced[line] })
	if s.scope() != orders.ForFaction {
		for i := range lines {
			lines[i] = indent + lines[i]
		}
	}
	travels := slices.ContainsFunc(fresh.Commands, func(c orders.Command) bool { return c.Spec.IsJourney() })
	for _, after := range e.places(s, travels) {
		if e.insert(s, after, lines) {
			return nil
		}
	}
	if s.scope() == orders.ForFaction {
		e.insert(s, 0, lines)
		return nil
	}
	e.lines = slices.Insert(e.lines, e.end(), "", e.heading(s))
	e.insert(s, e.end(), lines)
	return nil
}

// end is the number of the draft's last line, above any that closes an envelope.
func (e *editor) end() int {
	if last := len(e.lines) - 1; last >= 0 && orders.Closes(e.lines[last]) {
		return last
	}
	return len(e.lines)
}

// places lists the lines after which an order might go, the best first. A
// journey goes above what can wait for its end.
func (e *editor) places(s Subject, travels bool) (places []int) {
	sheet := sheetOf(e.parse(), s)
	last := sheet.Line
	for last > 0 && last < len(e.lines) && strings.HasPrefix(strings.TrimSpace(e.lines[last]), ";") {
		last++
	}
	if last > 0 {
		places = append(places, last)
	}
	const fewTries = 3
	for i, c := range sheet.Commands {
		if travels && c.Spec.Resumes {
			places = append(places, c.Line-1)
			break
		}
		if i >= len(sheet.Commands)-fewTries {
			places = append(places, e.lastLineOf(c))
		}
	}
	slices.Reverse(places)
	return places[:min(len(places), fewTries)]
}

// insert puts lines after another, unless the parser then gives them to someone else.
func (e *editor) insert(s Subject, after int, lines []string) bool {
	before := e.lines
	e.lines, e.added = slices.Concat(before[:after], lines, before[after:]), [2]int{after + 1, after + len(lines)}
	if slices.ContainsFunc(sheetOf(e.parse(), s).Commands, func(c orders.Command) bool { return c.Line == after+1 }) {
		return true
	}
	e.lines = before
	return false
}

// lastLineOf is an order's own line, or for a FORM that of its END.
func (e *editor) lastLineOf(c orders.Command) int {
	if !isA[orders.Form](c) {
		return c.Line
	}
	ends := func(line string) bool { return strings.EqualFold(strings.Trim(orderPart(line), "@! \t\r"), "end") }
	return c.Line + 1 + slices.IndexFunc(e.lines[c.Line:], ends)
}

func (e *editor) orderOn(line int) (orders.Command, bool) {
	for c := range e.parse().All() {
		if c.Line == line {
			return c, true
		}
	}
	return orders.Command{}, false
}

// dropOrder reports whether the line had one.
func (e *editor) dropOrder(line int) bool {
	c, found := e.orderOn(line)
	if found {
		last := e.lastLineOf(c)
		e.drop(func(n int) bool { return line <= n && n <= last })
	}
	return found
}

// toggleRepeat puts @ before the order on a line, or takes it away.
func (e *editor) toggleRepeat(line int) error {
	before, found := e.orderOn(line)
	if !found {
		return fmt.Errorf("line %d of the draft is no order", line)
	}
	text := e.lines[line-1]
	if before.Repeat {
		e.lines[line-1] = strings.Replace(text, "@", "", 1)
	} else {
		order := strings.TrimLeft(text, " \t")
		e.lines[line-1] = text[:len(text)-len(order)] + "@" + order
	}
	if after, found := e.orderOn(line); !found || after.Repeat == before.Repeat {
		return fmt.Errorf("%s can't be repeated", before.Spec.Keyword())
	}
	return nil
}

// drop takes the orders off the lines whose numbers pass a test.
func (e *editor) drop(goes func(line int) bool) {
	var kept []string
	for i, line := range e.lines {
		comment := line[len(orderPart(line)):]
		switch {
		case !goes(i + 1):
			kept = append(kept, line)
		case comment != "":
			kept = append(kept, line[:len(line)-len(strings.TrimLeft(line, " \t"))]+comment)
		}
	}
	e.lines = kept
}

// orderPart is a line without its comment.
func orderPart(line string) string {
	quoted := false
	for i, r := range line {
		quoted = quoted != (r == '"')
		if r == ';' && !quoted {
			return line[:i]
		}
	}
	return line
}
