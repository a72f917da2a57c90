package report

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// misleadingStarts begin sections, envelopes, and the quoted part of a mail.
var misleadingStarts = func() (byLetter [26][]string) {
	for _, start := range []string{
		"atlantis engine", "atlantis report", "attackers:", "battles during", "declared attitudes", "defenders:", "errors during", "events during",
		"events:", "exits:", "faction status", "from:", "important messages", "item reports", "object reports", "orders template", "round ", "skill reports",
		"spoils:", "total casualties", "unclaimed silver", "von:", "de:", "de :",
	} {
		byLetter[start[0]-'a'] = append(byLetter[start[0]-'a'], start)
	}
	return byLetter
}()

// isMisleading reports whether a line that began so would be taken for a unit, a
// structure, a section or orders.
func isMisleading(text []byte) bool {
	text = skipUnseen(text)
	if len(text) == 0 {
		return false
	}
	if !isLetter(text[0]) {
		return strings.IndexByte("-*+#>;", text[0]) >= 0 && !(text[0] != '#' && len(text) > 1 && isDigit(text[1]))
	}
	for _, start := range misleadingStarts[text[0]|0x20-'a'] {
		if startsWith(text, start) {
			return true
		}
	}
	const envelope = "faction "
	if !startsWith(text, envelope) {
		return false
	}
	// "Faction 3 (3)" is a name, but "faction 3 x" would open orders.
	number := bytes.TrimLeft(text[len(envelope):], ` "+`)
	return len(number) > 0 && isDigit(number[0]) && !bytes.HasPrefix(bytes.TrimLeft(number, "0123456789"), []byte(" ("))
}

// headerEnd finds what would make a client take a line for a region's header: that
// its first round brackets hold coordinates, and "in" follows. It returns the
// index after the brackets, or 0.
func headerEnd(text []byte) int {
	open := bytes.IndexByte(text, '(')
	if open < 0 {
		return 0
	}
	comma := open + 1
	for comma < len(text) && numeric[text[comma]] {
		comma++
	}
	if comma == len(text) || text[comma] != ',' {
		return 0
	}
	length := bytes.IndexByte(text[comma:], ')')
	if length < 0 {
		return 0
	}
	end := comma + length + 1
	if next := skipSpaces(text[end:]); !startsWith(next, "in") || len(next) > 2 && isLetter(next[2]) {
		return 0
	}
	return end
}

var numeric = setOf("0123456789+- ")

// noHeader returns a line that no client takes for a region's header: it turns
// "attacked in forest (3,3) in Ys" into "attacked in forest (3,3), in Ys".
func noHeader(text []byte) []byte {
	if end := headerEnd(text); end > 0 {
		return slices.Insert(text, end, ',')
	}
	return text
}

// skipUnseen skips spaces, and what is not ASCII, which some clients take for spaces.
func skipUnseen(text []byte) []byte {
	for len(text) > 0 && (text[0] == ' ' || text[0] >= utf8.RuneSelf) {
		text = text[1:]
	}
	return text
}

// looksBlank reports whether a client would take a line for the end of a section.
func looksBlank(line []byte) bool { return len(skipUnseen(line)) == 0 }

func skipSpaces(text []byte) []byte {
	for len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	return text
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// startsWith ignores the case of text; start is in lower case.
func startsWith(text []byte, start string) bool {
	if len(text) < len(start) {
		return false
	}
	for i := range len(start) {
		if c := text[i]; c != start[i] && (c < 'A' || c > 'Z' || c|0x20 != start[i]) {
			return false
		}
	}
	return true
}

var (
	brackets   = strings.NewReplacer("(", "{", ")", "}", "[", "{", "]", "}")
	separators = strings.NewReplacer(",", " ", ";", " ", ":", " ")
)

// sanitize returns a player's words without what clients read as structure:
// brackets, which mark numbers and places, and rules of dashes.
func sanitize(text string) string {
	if !structural.in(text) {
		return text
	}
	return withoutRules(brackets.Replace(text))
}

// field is sanitize for a name in a list, which clients would cut at a separator.
func field(name string) string {
	if separating.in(name) {
		name = cmp.Or(strings.Join(strings.Fields(separators.Replace(name)), " "), "?")
	}
	return sanitize(name)
}

// byteSet is much quicker than strings.ContainsAny on the many short names.
type byteSet [256]bool

var markers, structural, separating = setOf("*+-;!"), setOf("()[]-_"), setOf(",;:")

func setOf(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

func (s *byteSet) in(text string) bool {
	for i := range len(text) {
		if s[text[i]] {
			return true
		}
	}
	return false
}

func withoutRules(text string) string {
	for _, rule := range [...]string{"---", "___"} {
		for strings.IndexByte(text, rule[0]) >= 0 && strings.Contains(text, rule) {
			text = strings.ReplaceAll(text, rule, rule[1:])
		}
	}
	return text
}
