package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// busyKinds are the events that show a company to have used its month.
var busyKinds = []report.Kind{
	report.Moved, report.Sailed, report.Built, report.Produced, report.Entertained, report.Worked,
	report.Studied, report.Taught, report.Researched, report.LearnedSpell, report.Cast,
}

// describeOutlook picks from a forecast what a player would want to know
// before the deadline: warnings first, then attacks and moves.
func describeOutlook(f *engine.Forecast, rs *rules.Ruleset) []string {
	var warnings, attacks, moves []string
	next, busy := f.Report, map[int]bool{}
	for _, e := range next.Events {
		switch e.Kind {
		case report.Blocked:
			if e.Place == nil {
				moves = append(moves, nameOf(e)+": Goes on into land that you don't know.")
				break
			}
			fallthrough
		case report.Starved, report.Disbanded, report.Ended, report.ForgotSpell:
			warnings = append(warnings, "Warning: "+e.Text)
		case report.Moved, report.Sailed, report.Teleported:
			moves = append(moves, e.Text)
		case report.Produced, report.Entertained, report.Recruited:
			if e.Amount == 0 {
				warnings = append(warnings, "Warning: "+e.Text)
			}
		}
		busy[e.Unit] = busy[e.Unit] || slices.Contains(busyKinds, e.Kind)
	}
	for region, u := range next.OwnUnits() {
		if u.Ongoing != "" {
			moves = append(moves, fmt.Sprintf("%s (%d): Goes on next turn with %q.", u.Name, u.ID, u.Ongoing))
		} else if !busy[u.ID] && !rs.Terrains.Find(region.Terrain).Water {
			warnings = append(warnings, fmt.Sprintf("Warning: %s (%d): Stands idle.", u.Name, u.ID))
		}
	}
	for i := range next.Battles {
		attacks = append(attacks, estimate(&next.Battles[i], f))
	}
	return slices.Concat(warnings, attacks, moves)
}

// nameOf is the "Name (12)" that a unit's event begins with.
func nameOf(e report.Event) string {
	name, _, _ := strings.Cut(e.Text, "): ")
	return name + ")"
}

func estimate(b *report.Battle, f *engine.Forecast) string {
	result := map[report.Outcome]string{report.AttackersWon: "win", report.DefendersWon: "lose", report.Undecided: "draw"}[b.Winner]
	return fmt.Sprintf("Attack in %s %s: in one trial you %s, losing %d and killing %d. It takes the enemy to have level %d with its weapons, and no hidden help.",
		b.Terrain, b.Place, result, b.Attackers.Losses, b.Defenders.Losses, f.GuessedLevel)
}
