package orders

import (
	"strings"
	"unicode/utf8"

	"github.com/turnpost/turnpost/rules"
)

// Span is a part of a line, in characters counted from 1. End is the first after it.
type Span struct{ Start, End int }

// Locate finds what is amiss in a line as it was written: for BadArgument the
// word at which its order stops fitting, for UnknownOrder the first word, and
// else the whole order. For a word that is missing, the span is empty.
func Locate(raw string, code FaultCode, rs *rules.Ruleset) Span {
	var l line
	l.lex(raw)
	words := l.spans(raw)
	if len(words) == 0 {
		return Span{1, 1}
	}
	whole := Span{words[0].Start, words[len(words)-1].End}
	switch {
	case code == UnknownOrder:
		return words[0]
	case code != BadArgument:
		return whole
	case l.open:
		return words[len(words)-1]
	}
	switch at := l.misfit(rs); {
	case at == 0:
		return whole
	case at < len(words):
		return words[at]
	}
	return Span{whole.End, whole.End}
}

// misfit is the furthest token that any form of the line's keyword reaches; 0 if it has none.
func (l *line) misfit(rs *rules.Ruleset) (at int) {
	for _, spec := range byWord[l.keyword] {
		if spec.availableIn(rs) {
			at = max(at, spec.reach(l.tokens, rs).pos)
		}
	}
	return at
}

// spans finds each token in the text that the line was lexed from, with its quotes.
func (l *line) spans(raw string) (spans []Span) {
	column := 1
	for _, t := range l.tokens {
		written := t.text
		if t.quoted {
			written = `"` + written
		}
		before, after, _ := strings.Cut(raw, strings.TrimRight(written, " \t\r\n"))
		start := column + utf8.RuneCountInString(before)
		column = start + utf8.RuneCountInString(raw[len(before):len(raw)-len(after)])
		if inside, rest, closed := strings.Cut(after, `"`); t.quoted && closed {
			column += utf8.RuneCountInString(inside) + 1
			after = rest
		}
		spans, raw = append(spans, Span{start, column}), after
	}
	return spans
}
