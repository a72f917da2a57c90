package orders

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Completion is what may follow the start of a line.
type Completion struct {
	// Words can come next, in lower case.
	Words []string
	// Expected describes any values that can, such as "a unit number".
	Expected []string
	// Forms are those that the line fits so far.
	Forms []*Spec
}

// Complete says what may follow the whole words that a line begins with.
func Complete(start string, scope Scope, rs *rules.Ruleset) (c Completion) {
	var l line
	l.lex(start)
	if l.open || l.comment != "" {
		return c
	}
	usable := func(s *Spec) bool { return s.availableIn(rs) && (s.Scope == scope || s.Scope == ForFaction) }
	for _, spec := range specs {
		if len(l.tokens) == 0 && usable(spec) {
			c.Words = append(c.Words, spec.Keyword())
		}
	}
	for _, spec := range byWord[l.keyword] {
		if usable(spec) && spec.reach(l.tokens, rs).fits {
			c.add(spec, l.tokens, rs)
		}
	}
	for i, word := range c.Words {
		c.Words[i] = strings.ToLower(word)
	}
	slices.Sort(c.Words)
	c.Words = slices.Compact(c.Words)
	return c
}

// attempt is how far a form gets with some tokens.
type attempt struct {
	// fits is set if it takes them all, though it may want more.
	fits bool
	// mismatch has the first token that it did not take, even if it missed nothing.
	mismatch
}

func (s *Spec) reach(tokens []token, rs *rules.Ruleset) attempt {
	a := args{rules: rs, tokens: tokens, pos: 1}
	s.parse(&a)
	if !a.miss.occurred() {
		a.miss = mismatch{pos: a.pos}
	}
	return attempt{a.miss.pos == len(tokens), a.miss}
}

var capitals = regexp.MustCompile(`\b[A-Z]+\b`)

// add asks the form's own parser, so that it can't offer what that would refuse.
func (c *Completion) add(s *Spec, tokens []token, rs *rules.Ruleset) {
	c.Forms = append(c.Forms, s)
	with := func(word string) attempt { return s.reach(slices.Concat(tokens, []token{{text: word}}), rs) }
	nonsense := with("?")
	if nonsense.fits {
		return // any text will do
	}
	candidates := append(capitals.FindAllString(s.Syntax+" "+s.Help, -1), "NEW")
	if nonsense.candidates != nil {
		candidates = append(candidates, nonsense.candidates()...)
	} else if nonsense.expected != "" {
		c.Expected = append(c.Expected, nonsense.expected)
	}
	for _, word := range candidates {
		if with(word).fits {
			c.Words = append(c.Words, word)
		}
	}
}
