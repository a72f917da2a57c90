package report

import (
	"github.com/turnpost/turnpost/internal/ordermark"
	"github.com/turnpost/turnpost/orders"
)

// forClients words a line that the game has written as Atlantis clients know it.
func (t *text) forClients(line string) string {
	reworded, known := t.reworded[line]
	if !known {
		reworded = orders.ForClients(line, t.rules)
		t.reworded[line] = reworded
	}
	return reworded
}

// renamed are the keywords for which clients have others.
var renamed = []string{"display", "distribute", "pay", "recruit", "transfer"}

// playersOrder leaves a player's own line as it is, unless clients lack its keyword.
func (t *text) playersOrder(line string) string {
	if !hasKeyword(line, renamed) {
		return line
	}
	if reworded := t.forClients(line); keywordOf(reworded) != keywordOf(line) {
		return reworded
	}
	return line
}

// defaultOrder is bare BUILD for a unit in what it builds, as clients know no number after that.
func (t *text) defaultOrder(u *Unit) string {
	if ordermark.BuildsHere(u.Default, u.Building, u.Ship) {
		return orders.Format(orders.BuildHere{})
	}
	return t.forClients(u.Default)
}
