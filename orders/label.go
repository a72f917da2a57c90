package orders

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Label is what a template says of the orders that are written in it.
type Label struct {
	Game string
	Turn int
}

// The label is a comment, so that no client takes it for a faulty order. A template
// repeats it under its first unit with an @, as clients drop other comments.
var labelLine = regexp.MustCompile(`(?im)^[ \t@]*;[ \t]*orders for turn (\d{1,9}) of "([^"\n]*)"`)

// Label returns the first that the orders have. Sealed orders have none.
func (t Text) Label() (Label, bool) {
	found := labelLine.FindStringSubmatch(t.Body)
	if found == nil {
		return Label{}, false
	}
	turn, _ := strconv.Atoi(found[1]) // nine digits always fit
	return Label{Game: found[2], Turn: turn}, true
}

// Comment writes the label as the line that Text.Label finds.
func (l Label) Comment() string {
	return fmt.Sprintf(`; Orders for turn %d of "%s"`, l.Turn, CleanText(l.Game, len(l.Game)))
}

// Names reports whether the label is that of a game. Only letters and digits
// count, as mail programs rewrite the rest.
func (l Label) Names(game string) bool { return strings.EqualFold(bare(l.Game), bare(game)) }

func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
}
