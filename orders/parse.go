package orders

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/turnpost/turnpost/internal/ordermark"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/spelling"
)

// usualSheets is as many as it pays to make room for beforehand.
const usualSheets = 1000

// Parse reads one faction's orders. A faulty line becomes a Fault, and the
// other lines still count. Passwords in the text must have been sealed.
func Parse(text Text, rs *rules.Ruleset) *Set {
	p := newParser(rs)
	p.line.number = text.Line
	p.sheets[ForUnit] = make(map[int]*Sheet, min(strings.Count(text.Body, "\n")/2, usualSheets))
	for raw := range strings.Lines(text.Body) {
		p.line.number++
		p.read(raw)
	}
	p.closeBlocks()
	return p.set
}

// ParseStanding reads the lines that Sheet.Next left for a unit or city.
func ParseStanding(lines []string, scope Scope, rs *rules.Ruleset) (*Sheet, []Fault) {
	p := newParser(rs)
	p.scope = scope
	for _, raw := range lines {
		p.read(raw)
	}
	p.closeBlocks()
	return p.sheet, p.set.Faults
}

// CheckSize says which limit a faction's orders break as a whole, if any.
func CheckSize(text Text) error {
	if n := strings.Count(text.Body, "\n"); n > MaxLines {
		return fmt.Errorf("there are %d lines, and the limit is %d", n, MaxLines)
	}
	n := 0
	for raw := range strings.Lines(text.Body) {
		raw = strings.TrimSpace(raw)
		if raw != "" && raw[0] != ';' && raw[0] != '#' && !hasPrefixFold(raw, "unit ") {
			n++
		}
	}
	if n > MaxOrders {
		return fmt.Errorf("there are %d orders, and the limit is %d", n, MaxOrders)
	}
	return nil
}

type parser struct {
	args args
	line line
	set  *Set

	// sheets finds those of units, and of cities, by number.
	sheets [ForFaction]map[int]*Sheet
	// sheet takes the next order; it is nil after a faulty UNIT line.
	sheet    *Sheet
	scope    Scope
	form     *openForm
	later    *openLater
	skipping bool // the lines of a FORM that was refused
	newUnits int
}

type openForm struct {
	Command
	sheet *Sheet
}

type openLater struct {
	Later
	line int
	form *openForm // the FORM that the block stands in, if any
}

func newParser(rs *rules.Ruleset) *parser {
	set := &Set{}
	return &parser{args: args{rules: rs}, set: set, sheets: [...]map[int]*Sheet{ForUnit: {}, ForCity: {}}, sheet: &set.Faction, scope: ForFaction}
}

func (p *parser) read(raw string) {
	l := &p.line
	if strings.HasPrefix(strings.TrimSpace(raw), "#") {
		return
	}
	if isTooLong(raw) {
		l.text = CleanText(raw[:MaxName], MaxName) + "..."
		p.fault(OverLimit, "the line is longer than the limit of %d characters", MaxLineLength)
		return
	}
	l.lex(raw)
	switch keyword := l.keyword; {
	case keyword == "unit":
		p.heading(ForUnit, &p.set.Units, "a unit number")
	case keyword == "city" && p.args.rules.HasCities() && l.carriesCityOrder():
		p.cityOrder()
	case keyword == "city" && p.args.rules.HasCities():
		p.heading(ForCity, &p.set.Cities, "a city number")
	case p.sheet == nil:
	case len(l.tokens) == 0:
		if l.repeat && l.comment != "" && !p.skipping {
			p.keepComment(raw)
		}
	case keyword == "end":
		p.endForm()
	case keyword == "turn":
		p.beginLater()
	case keyword == "endturn":
		p.endLater()
	case l.carriesFactionOrder() && !p.inBlock():
		p.orderOf(&p.set.Faction, ForFaction)
	case !p.skipping:
		p.order()
	}
}

// isTooLong does not count the mark that a template may have added to a kept line.
func isTooLong(raw string) bool {
	if len(raw) <= MaxLineLength {
		return false
	}
	own, _ := ordermark.Faction.Cut(raw)
	return utf8.RuneCountInString(own) > MaxLineLength
}

func (p *parser) fault(code FaultCode, format string, args ...any) {
	p.faultAt(p.line.number, p.line.text, code, fmt.Sprintf(format, args...))
}

func (p *parser) faultAt(number int, text string, code FaultCode, problem string) {
	f := Fault{Code: code, Line: number, Text: hideSecret(printable(text)), Problem: sentence(problem)}
	if p.sheet != nil && p.scope == ForCity {
		f.City = p.sheet.ID
	} else if p.sheet != nil {
		f.Unit = p.sheet.ID
	}
	p.set.Faults = append(p.set.Faults, f)
}

func (p *parser) heading(scope Scope, sheets *[]*Sheet, what string) {
	p.closeBlocks()
	id, ok := p.headingNumber(p.line.tokens, what)
	if !ok {
		p.sheet = nil
		p.fault(BadArgument, "expected %s and nothing else; the orders under this line are ignored", what)
		return
	}
	p.sheet, p.scope = p.sheetOf(scope, sheets, id), scope
}

// headingNumber reads the number of UNIT 12 or CITY 7.
func (p *parser) headingNumber(tokens []token, what string) (id int, ok bool) {
	a := &p.args
	a.tokens, a.pos, a.miss, a.canonical = tokens, 1, mismatch{}, a.canonical[:0]
	id = a.id(what)
	return id, !a.miss.occurred() && !a.more()
}

// sheetOf finds the sheet of a unit or city, or adds one to sheets.
func (p *parser) sheetOf(scope Scope, sheets *[]*Sheet, id int) *Sheet {
	sheet := p.sheets[scope][id]
	if sheet == nil {
		sheet = &Sheet{ID: id, Line: p.line.number}
		p.sheets[scope][id] = sheet
		*sheets = append(*sheets, sheet)
	}
	return sheet
}

func (p *parser) order() {
	if len(p.set.Faults) > MaxFaults && byWord[p.line.keyword] == nil && !p.nearHeading() {
		p.fault(UnknownOrder, "expected an order") // not listed, so not worth a suggestion
		return
	}
	command, problem := p.args.command(&p.line, p.scope)
	if problem != nil {
		p.refuse(problem)
		return
	}
	if form, ok := command.Order.(Form); ok {
		p.beginForm(command, form.Sheet)
		return
	}
	if command.Spec.onlyNow && (p.later != nil || command.Repeat) {
		p.fault(Misplaced, "%s can't be repeated or put off", command.Spec.Keyword())
		if command.Spec.Scope == ForFaction {
			p.blameFaction()
		}
		return
	}
	if command.Spec.secret {
		command.Text = hideSecret(command.Text)
	}
	command.Fallback = p.line.mark == ordermark.Default && command.Spec.Default && !command.Repeat && !p.inBlock()
	if !p.addUp(command) {
		p.keep(command.Text)
		p.add(command)
	}
}

// nearHeading reports whether the line looks like a misspelt UNIT line.
func (p *parser) nearHeading() bool {
	word := strings.TrimRight(p.line.keyword, "0123456789:")
	return len(p.line.tokens) <= 2 && spelling.Closest(word, []string{"unit", "city"}) != "" || p.namesUnit()
}

// namesUnit reports whether the line calls a unit as reports do: Archer (12).
func (p *parser) namesUnit() bool {
	tokens := p.line.tokens
	last := len(tokens) - 1
	return last > 0 && strings.Trim(tokens[last].text, "()0123456789:") == "" && p.args.rules.UnitTypes.Find(joinTokens(tokens[:last])) != nil
}

func (p *parser) refuse(problem *problem) {
	if hint := rightOrder(&p.line, p.args.rules); hint != "" && !strings.HasSuffix(problem.text, "?") {
		problem.text = sentence(problem.text) + " " + hint
	}
	switch {
	case byWord[p.line.keyword] == nil && p.nearHeading():
		// What follows was not meant for the unit above.
		p.closeBlocks()
		p.sheet = nil
		if p.namesUnit() {
			problem.text = "write UNIT and the number to begin a unit's orders"
		}
		problem.text = sentence(problem.text) + " The orders under this line are ignored"
	case p.line.keyword == "form" || spelling.Closest(p.line.keyword, []string{"form"}) != "" && byWord[p.line.keyword] == nil:
		p.skipping = true
		problem.text = sentence(problem.text) + " Its orders, up to END, are ignored"
	case problem.month && p.later == nil:
		p.target().spoilMonth(problem.journey)
	}
	p.fault(problem.code, "%s", problem.text)
	if problem.ofFaction {
		p.blameFaction()
	}
}

// blameFaction takes the last fault off the unit or city in whose block it stands.
func (p *parser) blameFaction() {
	last := &p.set.Faults[len(p.set.Faults)-1]
	last.Unit, last.City = 0, 0
}

// sentence ends a text with a full stop, unless it is a question.
func sentence(text string) string {
	if strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// target is the sheet of the unit whose orders are being read.
func (p *parser) target() *Sheet {
	if p.form != nil {
		return p.form.sheet
	}
	return p.sheet
}

func (p *parser) add(command Command) {
	if p.later == nil {
		p.target().add(command)
	}
}

// keep files the current line's text for a later turn, if it is meant for one.
func (p *parser) keep(text string) {
	switch {
	case p.later != nil:
		p.later.Lines = append(p.later.Lines, text)
		return
	case p.form != nil && p.form.Repeat:
		p.sheet.Kept = append(p.sheet.Kept, "  "+text)
	}
	if p.line.repeat {
		p.target().Kept = append(p.target().Kept, text)
	}
}
