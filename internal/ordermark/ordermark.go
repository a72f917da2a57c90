// Package ordermark holds the comments by which a template says what a line is.
// As comments, they draw no complaint from Atlantis clients, which keep them.
package ordermark

import (
	"strconv"
	"strings"
)

// Mark is a comment that ends an order's line.
type Mark string

const (
	// Default is on the month order that a unit does if it is given no other.
	Default Mark = "default"
	// Faction is on an order that stands under a unit but is the faction's.
	Faction Mark = "for the faction"
)

const separator = " ; "

// Of returns the mark that a comment is, or "".
func Of(comment string) Mark {
	comment = strings.TrimSpace(strings.TrimPrefix(comment, ";"))
	for _, mark := range [...]Mark{Default, Faction} {
		if strings.EqualFold(comment, string(mark)) {
			return mark
		}
	}
	return ""
}

// Cut returns a line without the mark as On writes it, and whether it had that.
func (m Mark) Cut(line string) (string, bool) {
	return strings.CutSuffix(strings.TrimSpace(line), separator+string(m))
}

// On returns an order's line with the mark, if there is one.
func (m Mark) On(order string) string {
	if m == "" {
		return order
	}
	return order + separator + string(m)
}

// BuildsHere reports whether a default order is to go on with the building or ship
// that its unit is in, for which a template writes BUILD alone.
func BuildsHere(order string, building, ship int) bool {
	if number, ok := strings.CutPrefix(order, "build building "); ok {
		return number == strconv.Itoa(building)
	}
	number, ok := strings.CutPrefix(order, "build ship ")
	return ok && number == strconv.Itoa(ship)
}
