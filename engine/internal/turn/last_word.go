package turn

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// LastWord is a family of orders of which only the last that a unit was given counts.
type LastWord struct {
	includes func(orders.Order) bool
	found    Table[*world.Unit, *orders.Command]
}

// NewLastWord declares a family. It is for package-level variables.
func NewLastWord(includes func(orders.Order) bool) LastWord {
	return LastWord{includes, NewTable[*world.Unit, *orders.Command]()}
}

// Overruling returns the order of the family that counts in place of the one being
// carried out, or nil. A unit's own comes before one that its leader passes on.
func (l LastWord) Overruling(t *Turn, u *world.Unit) *orders.Command {
	found := l.found.In(t)
	if found[u] == nil {
		found[u] = cmp.Or(l.lastOf(t, u), t.Current())
	}
	if found[u] == t.Current() {
		return nil
	}
	return found[u]
}

func (l LastWord) lastOf(t *Turn, u *world.Unit) *orders.Command {
	own := t.OrdersOf(u)
	for i := range slices.Backward(own) {
		if l.includes(own[i].Order) {
			return &own[i]
		}
	}
	for _, c := range slices.Backward(passedOn.In(t)[u]) {
		if l.includes(c.Order) {
			return c
		}
	}
	return nil
}
