// Package towns gives each hex its own figures: it settles new land, and lets it develop.
package towns

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// What the month has brought to each hex.
var (
	workDone = turn.NewTable[*world.Region, int]()
	foodSold = turn.NewTable[*world.Region, int]()
	pillaged = turn.NewTable[*world.Region, bool]()
)

// NoteWork counts work on buildings, or goods that were made, toward a hex's wage.
func NoteWork(t *turn.Turn, r *world.Region, work int) {
	if t.Campaign && t.Rules.HasLocalEconomy() {
		workDone.In(t)[r] += work
	}
}

// NoteSale counts what a hex's market has bought toward its town's growth.
func NoteSale(t *turn.Turn, r *world.Region, item *rules.Item, n int) {
	if t.Campaign && t.Rules.HasLocalEconomy() && isFood(t.Rules, item) {
		foodSold.In(t)[r] += n
	}
}

func isFood(rs *rules.Ruleset, item *rules.Item) bool {
	return slices.Contains(rs.Market.Listed.Foods, item)
}

// NotePillage marks a hex as pillaged this month.
func NotePillage(t *turn.Turn, r *world.Region) { pillaged.In(t)[r] = true }

// Pillaged reports whether a hex has been pillaged this month, and so has nothing to tax.
func Pillaged(t *turn.Turn, r *world.Region) bool { return pillaged.In(t)[r] }
