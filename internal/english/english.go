// Package english words numbers of things.
package english

import (
	"strconv"
	"strings"
)

var irregularPlurals = map[string]string{"hex": "hexes", "man": "men", "person": "people"}

// Count words a number of something, such as "1 turn" or "3 hexes".
func Count(n int, singular string) string {
	plural, irregular := irregularPlurals[singular]
	if !irregular {
		plural = singular + "s"
	}
	return CountAs(n, singular, plural)
}

// CountAs is Count for a noun whose plural the caller knows, as from a ruleset.
func CountAs(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return strconv.Itoa(n) + " " + plural
}

// Or lists alternatives: "a, b or c".
func Or(words []string) string { return series(words, "or") }

// And lists things: "a, b and c".
func And(words []string) string { return series(words, "and") }

func series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}
