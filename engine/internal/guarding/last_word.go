package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// lastWord is a family of orders of which only the last that a unit was given counts.
type lastWord struct {
	includes func(orders.Order) bool
	found    turn.Table[*world.Unit, *orders.Command]
}

func newLastWord(includes func(orders.Order) bool) lastWord {
	return lastWord{includes, turn.NewTable[*world.Unit, *orders.Command]()}
}

// overrules reports whether another order of the family counts in place of the one being
// carried out. A unit's own comes before one that its leader passes on.
func (l lastWord) overrules(t *turn.Turn, u *world.Unit) bool {
	found := l.found.In(t)
	if found[u] == nil {
		found[u] = t.Current()
		written := t.OrdersOf(u)
		for i := range slices.Backward(written) {
			if l.includes(written[i].Order) {
				found[u] = &written[i]
				break
			}
		}
	}
	return found[u] != t.Current()
}
