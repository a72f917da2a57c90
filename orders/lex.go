package orders

import (
	"strings"
	"unicode"

	"github.com/turnpost/turnpost/internal/ordermark"
)

type token struct {
	text   string
	quoted bool
}

// line is one line of order text, split into words.
type line struct {
	number int
	// text is the line as written, without indentation and comment.
	text    string
	comment string
	mark    ordermark.Mark
	tokens  []token
	keyword string // the first word, in lower case
	repeat  bool   // begins with @
	quiet   bool   // begins with !
	open    bool   // ends inside quotes
}

// lex splits raw into l, reusing its tokens.
func (l *line) lex(raw string) {
	*l = line{number: l.number, tokens: l.tokens[:0]}
	raw = strings.TrimSpace(raw)
	i := 0
	for ; i < len(raw) && (raw[i] == '@' || raw[i] == '!' || isSpace(raw[i])); i++ {
		l.repeat = l.repeat || raw[i] == '@'
		l.quiet = l.quiet || raw[i] == '!'
	}
	for i < len(raw) && raw[i] != ';' {
		switch start := i; {
		case isSpace(raw[i]):
			i++
		case raw[i] == '"':
			text, _, closed := strings.Cut(raw[start+1:], `"`)
			l.tokens = append(l.tokens, token{text, true})
			l.open = !closed
			i = min(len(raw), start+len(text)+2)
		default:
			for i < len(raw) && !isSpace(raw[i]) && raw[i] != ';' && raw[i] != '"' {
				i++
			}
			l.tokens = append(l.tokens, token{raw[start:i], false})
		}
	}
	l.text, l.comment = strings.TrimSpace(raw[:i]), raw[i:]
	if len(l.tokens) > 0 {
		l.keyword = lowerCase(l.tokens[0].text)
		l.mark = ordermark.Of(l.comment)
	} else if l.repeat && labelLine.MatchString(l.comment) {
		l.repeat = false // the next template has a label of its own
	}
}

// lowerCase makes no new string for a keyword in capitals, as most lines have.
func lowerCase(word string) string {
	if lower, known := lowerKeywords[word]; known {
		return lower
	}
	return strings.ToLower(word)
}

func isSpace(b byte) bool { return b <= ' ' }

func joinTokens(tokens []token) string {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	return strings.Join(words, " ")
}

// CleanText makes a player's text safe to show on one line: it drops control
// and direction marks, folds spaces, and cuts it to at most limit characters.
func CleanText(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '"':
			return '\''
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > limit {
		if runes := []rune(text); len(runes) > limit {
			text = strings.TrimSpace(string(runes[:limit]))
		}
	}
	return text
}

// printable is a line as it may be echoed: unchanged but for control marks.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}
