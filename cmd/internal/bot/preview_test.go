package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// alone plays one faction's orders on a copy of the true world, in which
// nobody else acts.
func (g *game) alone(faction int, text orders.Text) *report.Report {
	file := g.File()
	file.Campaign = false
	for i := range file.Units {
		if u := &file.Units[i]; u.Faction != faction {
			u.Ongoing, u.Standing = "", nil
		}
	}
	w, err := file.Restore(g.Rules)
	must(g.t, err)
	outcome, err := engine.Run(w, map[int]orders.Text{faction: text})
	must(g.t, err)
	return outcome.Report(w.Faction(faction))
}

func refusals(r *report.Report) (list []string) {
	for _, e := range r.Errors {
		// A preview tells of all hunger, and a turn only of that which happens to kill.
		if e.Code == report.CannotPay && e.Order == "" {
			continue
		}
		list = append(list, fmt.Sprintf("line %d %q: %s", e.Line, e.Order, e.Code))
	}
	return list
}

// surprised reports whether something unknown had a part in a fight: a foreign
// side had a modifier that the preview's lacks, the foe was another, or a raider had fought before.
func surprised(real, foreseen report.Battle) bool {
	return real.Defenders.Units[0].ID != foreseen.Defenders.Units[0].ID || real.Attackers.Units[0].ID != foreseen.Attackers.Units[0].ID ||
		real.Defenders.Units[0].Faction == report.BarbarianFaction && real.Defenders.Units[0].HP < foreseen.Defenders.Units[0].HP ||
		slices.ContainsFunc(slices.Concat(real.Defenders.Modifiers, real.Attackers.Modifiers), func(m report.Modifier) bool {
			return !slices.Contains(slices.Concat(foreseen.Defenders.Modifiers, foreseen.Attackers.Modifiers), m)
		})
}

// metHiddenCity reports whether a unit was refused too near a city that the last report lacks.
func (g *game) metHiddenCity(last, real *report.Report) bool {
	for region, u := range real.OwnUnits() {
		if !slices.ContainsFunc(real.Errors, func(e report.Error) bool { return e.Unit == u.ID && e.Order == "found" }) {
			continue
		}
		for _, c := range g.Cities() {
			known := slices.ContainsFunc(last.Regions, func(r report.Region) bool { return r.City != nil && r.City.ID == c.ID })
			if !known && c.Region.Distance(region.Coord()) < g.Rules.Realm.City.Spacing {
				return true
			}
		}
	}
	return false
}

// ranAground reports whether a fleet was refused a step beyond the point where the preview's map ends.
func ranAground(real, foreseen *report.Report) bool {
	return slices.ContainsFunc(real.Errors, func(e report.Error) bool {
		return e.Code == report.NoRoute && strings.HasPrefix(e.Order, "sail") &&
			slices.ContainsFunc(foreseen.Events, func(end report.Event) bool { return end.Kind == report.Blocked && end.Unit == e.Unit })
	})
}

func TestPreviewMatchesTheTurn(t *testing.T) {
	for _, ruleset := range rules.BuiltIn() {
		g := newGame(t, ruleset, 2, 4)
		foreseen, estimates := 0, 0
		for g.Turn < 60 && !g.Over() {
			g.turn()
			r := g.reports[g.Turn%len(g.reports)]
			if r.Faction.Status != report.Playing {
				continue
			}
			// Last turn's orders, sent again, are full of mistakes.
			for _, text := range []orders.Text{g.sent[r.Faction.ID], {Line: 1, Body: bot.Orders(r, g.Rules)}} {
				f, err := engine.Preview(r, g.Rules, text, "")
				must(t, err)
				real := g.alone(r.Faction.ID, text)
				n, clean := compareFights(t, real, f.Report, g.Rules)
				estimates += n
				if !clean || g.metHiddenCity(r, real) || ranAground(real, f.Report) {
					continue
				}
				foreseen += len(f.Report.Errors)
				if !slices.Equal(refusals(real), refusals(f.Report)) {
					t.Errorf("%s, turn %d: foresaw %q, and the turn gave %q", ruleset, g.Turn+1, refusals(f.Report), refusals(real))
				}
			}
		}
		t.Logf("%s: %d refusals and %d estimates matched", ruleset, foreseen, estimates)
		if foreseen == 0 || estimates == 0 && g.Rules.Battle == rules.Strength {
			t.Errorf("%s: too little was compared", ruleset)
		}
	}
}

// compareFights checks estimates up to the first surprise, and reports whether
// there was none.
func compareFights(t *testing.T, real, foreseen *report.Report, rs *rules.Ruleset) (compared int, clean bool) {
	for i, b := range real.Battles {
		if rs.Battle != rules.Strength || i >= len(foreseen.Battles) || surprised(b, foreseen.Battles[i]) {
			return i, false
		}
		if want := foreseen.Battles[i]; b.Attackers.Losses != want.Attackers.Losses || b.Defenders.Losses != want.Defenders.Losses {
			t.Errorf("turn %d: the estimate was\n%+v\nand the fight\n%+v", real.Turn, want, b)
		}
	}
	return len(real.Battles), len(real.Battles) == len(foreseen.Battles)
}
