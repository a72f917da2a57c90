package orders

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/ordermark"
)

// Atlantis clients keep only what stands under a UNIT line. So a line there can
// carry an order of a city or of the faction, and the unit's orders go on below.

// carriesCityOrder reports whether the line is like CITY 7 TRAIN WARRIOR.
func (l *line) carriesCityOrder() bool {
	return len(l.tokens) > 2 && l.hasScope(2, ForCity)
}

// carriesFactionOrder reports whether the line is marked as the faction's, and can be.
func (l *line) carriesFactionOrder() bool {
	return l.mark == ordermark.Faction && l.hasScope(0, ForFaction)
}

// hasScope reports whether the word at i is the keyword of an order of a scope.
func (l *line) hasScope(i int, scope Scope) bool {
	keyword := lowerCase(strings.TrimLeft(l.tokens[i].text, "@!"))
	return slices.ContainsFunc(byWord[keyword], func(s *Spec) bool { return s.Scope == scope })
}

func (p *parser) inBlock() bool { return p.form != nil || p.later != nil || p.skipping }

func (p *parser) cityOrder() {
	l := &p.line
	id, ok := p.headingNumber(l.tokens[:2], "a city number")
	switch {
	case !ok:
		p.fault(BadArgument, "expected a city number after CITY")
	case p.inBlock():
		p.fault(Misplaced, "a city's order can't stand inside a FORM or TURN block of another")
	default:
		// It is kept, if it repeats, as it would stand under the city.
		rest := l.text[strings.Index(l.text, l.tokens[1].text)+len(l.tokens[1].text):]
		rest = strings.TrimPrefix(rest, `"`)
		prefix := l.text[:strings.IndexFunc(l.text, func(r rune) bool { return !strings.ContainsRune("@! \t", r) })]
		l.lex(prefix + strings.TrimSpace(rest))
		p.orderOf(p.sheetOf(ForCity, &p.set.Cities, id), ForCity)
	}
}

// keepComment keeps an @; line, for the faction if it is marked so.
func (p *parser) keepComment(raw string) {
	if own, marked := ordermark.Faction.Cut(raw); marked && strings.Contains(own, ";") && !p.inBlock() {
		p.set.Faction.Kept = append(p.set.Faction.Kept, printable(own))
		return
	}
	p.keep(printable(strings.TrimSpace(raw)))
}

// orderOf reads the line as an order of another sheet than the one it stands in.
func (p *parser) orderOf(sheet *Sheet, scope Scope) {
	hostSheet, hostScope := p.sheet, p.scope
	p.sheet, p.scope = sheet, scope
	p.order()
	p.sheet, p.scope = hostSheet, hostScope
}
