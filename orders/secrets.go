package orders

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/spelling"
)

// Password changes the faction's password, from the next turn on.
type Password struct {
	Hash string
}

func (o Password) format() string { return words("password", sealMark+o.Hash) }

// Quit ends the faction, if Hash is that of its password.
type Quit struct {
	Hash string
}

func (o Quit) format() string { return words("quit", sealMark+o.Hash) }

func init() {
	define(Spec{
		Syntax:   "PASSWORD <new password>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		secret:   true,
		onlyNow:  true,
		Help:     "Change your password. The new one is needed from the next turn on.",
		Examples: []string{`PASSWORD "tall green door"`},
	}, func(a *args) Password { return Password{Hash: a.secret()} })
	define(Spec{
		Syntax:   "QUIT <password>",
		Phase:    rules.PhaseQuit,
		Scope:    ForFaction,
		secret:   true,
		onlyNow:  true,
		Help:     "Leave the game for good. Your people become peasants where they stand.",
		Examples: []string{`QUIT "tall green door"`},
	}, func(a *args) Quit { return Quit{Hash: a.secret()} })
}

const (
	sealMark = "sealed:"
	mask     = "********"
	// shortestHidden keeps a password such as "2" from hiding every 2.
	shortestHidden = 4
)

func (a *args) secret() string {
	hash, sealed := strings.CutPrefix(a.peek(), sealMark)
	if !sealed {
		a.advise("expected one password, in quotes if it has spaces")
		return ""
	}
	a.take(1, mask)
	return hash
}

// hideSecret masks the hash in a sealed line.
func hideSecret(text string) string {
	if before, _, found := strings.Cut(text, sealMark); found {
		return before + mask
	}
	return text
}

// Seal returns an envelope's orders in the form that may be stored and echoed.
// The passwords in PASSWORD and QUIT are replaced by hash(password), any that
// stand in lines that are no orders are masked, and comments are dropped, but
// for a template's marks. Line numbers stay.
func Seal(e Envelope, rs *rules.Ruleset, hash func(password string) string) Text {
	s := sealer{rules: rs, hash: hash, current: e.Password}
	s.remember(e.Password)
	lines := strings.Split(e.Body, "\n")
	for i, raw := range lines {
		lines[i] = s.sealLine(raw)
	}
	text := Text{Line: e.Line, Body: strings.Join(lines, "\n")}
	if s.hide(text.Body) == text.Body {
		return text
	}
	for _, fault := range Parse(text, rs).Faults {
		lines[fault.Line-e.Line-1] = s.hide(lines[fault.Line-e.Line-1])
	}
	for i, line := range lines {
		if hidden := s.hide(line); hidden != line && !s.understood(line) {
			lines[i] = hidden
		}
	}
	return Text{Line: e.Line, Body: strings.Join(lines, "\n")}
}

type sealer struct {
	rules     *rules.Ruleset
	hash      func(string) string
	line      line
	hashed    int
	passwords []string
	// current is the envelope's password, however short.
	current string
}

func (s *sealer) remember(password string) {
	if len(password) >= shortestHidden {
		s.passwords = append(s.passwords, password)
	}
}

func (s *sealer) hide(text string) string {
	for _, password := range s.passwords {
		text = strings.ReplaceAll(text, password, mask)
	}
	return text
}

// understood reports whether every word of a line has a meaning. Comments, and
// the lines under a faulty UNIT or FORM, draw no fault even if it has none.
func (s *sealer) understood(raw string) bool {
	l := &s.line
	l.lex(raw)
	switch l.keyword {
	case "":
		return false
	case "unit", "city":
		return true
	case "end", "turn", "endturn":
		return len(l.tokens) == 1
	}
	a := args{rules: s.rules}
	_, asUnit := a.command(l, ForUnit)
	_, asCity := a.command(l, ForCity)
	return asUnit == nil || asCity == nil
}

var secretWords = []string{"password", "quit", "faction", "atlantis"}

// nearSecret reports whether a password may follow a word, however it is spelt. Many
// words are near one of secretWords, so the rest of the line must fit that too.
func (s *sealer) nearSecret(word string, rest []token) bool {
	if spreadsPoints(rest, s.rules) && spelling.Closest(word, secretWords) == "faction" {
		return false
	}
	if slices.Contains(secretWords, word) {
		return true
	}
	meant := spelling.Closest(word, secretWords)
	if byWord[word] != nil || meant == "" || len(rest) == 0 {
		return false
	}
	_, err := strconv.Atoi(rest[0].text)
	numbered, sameStart := err == nil, word[0] == meant[0]
	switch {
	case meant == "password" || slices.ContainsFunc(rest, func(t token) bool { return t.text == s.current }):
		return true
	case meant == "quit": // it takes the current password, so this is at most a slip of that
		return !numbered && sameStart
	case numbered && len(rest) == 1: // only the faction's number
		return false
	}
	// One slip may lose, change or swap the first letter; "vacation" takes two.
	slipped := strings.HasSuffix(word, meant[1:]) || word == meant[1:2]+meant[:1]+meant[2:]
	return sameStart || numbered && slipped
}

// beforeSecret matches up to a password in a line that a mail program has marked
// as bold or quoted, or has joined to the one before.
var beforeSecret = regexp.MustCompile(`(?i)^[^\pL\d]+(password|quit|faction)\b|^.*?#atlantis\b`)

func (s *sealer) sealLine(raw string) string {
	l := &s.line
	raw = strings.TrimSpace(raw)
	if strings.HasPrefix(raw, "#") {
		return ""
	}
	l.lex(raw)
	keyword := l.keyword
	switch {
	case len(l.tokens) == 0 && l.repeat:
		return raw
	case len(l.tokens) == 0 || keyword == "unit" || keyword == "end":
		return l.text
	case keyword == "password" || keyword == "quit":
		head := l.text[:strings.Index(l.text, l.tokens[0].text)] + l.tokens[0].text
		if len(l.tokens) != 2 || l.open || l.tokens[0].quoted || l.tokens[1].text == "" || s.hashed == maxSecrets {
			return keyword + " " + mask
		}
		s.hashed++
		s.remember(l.tokens[1].text)
		return head + " " + sealMark + s.hash(l.tokens[1].text)
	case keyword == "all" && len(l.tokens) > 2 && s.nearSecret(strings.ToLower(l.tokens[1].text), l.tokens[2:]):
		return words(keyword, l.tokens[1].text, mask)
	case keyword == "faction" && spreadsPoints(l.tokens[1:], s.rules):
	case keyword == "faction" || byWord[keyword] == nil:
		// A misspelt order or envelope may hold a password that we don't know.
		word := keyword[:len(keyword)-len(strings.TrimLeft(keyword, "#abcdefghijklmnopqrstuvwxyz"))]
		rest := l.tokens[1:]
		if word != keyword {
			rest = append([]token{{text: keyword[len(word):]}}, rest...)
		}
		if len(rest) > 0 && s.nearSecret(word, rest) {
			return word + " " + mask
		}
		if found := beforeSecret.FindString(l.text); found != "" {
			return found + " " + mask
		}
	}
	return l.mark.On(l.text)
}

// Shown returns sealed orders as people may see them. A line that holds a
// password becomes a comment, so that they can be filed again as they are.
func Shown(text Text) string {
	var out strings.Builder
	for line := range strings.Lines(text.Body) {
		line = strings.TrimSuffix(line, "\n")
		if strings.Contains(line, sealMark) {
			line = ";" + hideSecret(line)
		}
		out.WriteString(printable(line) + "\n")
	}
	return out.String()
}
