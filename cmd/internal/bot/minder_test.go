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

// Half of the factions go on holiday in the middle of a game.
func TestAMinderKeepsThePeaceAndThePlayersOrders(t *testing.T) {
	for _, ruleset := range rules.BuiltIn() {
		g := newGame(t, ruleset, 2, 4)
		for range 20 {
			g.turn()
		}
		keywords := map[string]int{}
		for range 15 {
			sent := map[int]orders.Text{}
			for _, r := range g.reports {
				body := bot.Orders(r, g.Rules)
				if r.Faction.ID%2 == 0 {
					body = bot.Mind(r, g.Rules, nil)
					checkMinded(t, r, orders.Parse(orders.Text{Body: body}, g.Rules), keywords)
				}
				sent[r.Faction.ID] = orders.Text{Body: body}
			}
			g.read(engine.Run(g.World, sent))
		}
		for _, keyword := range []string{"DECLARE", "OFFER", "AGREE", "DISBAND", "TAX", "ADOPT", "CANCEL"} {
			// Where there are no habits, those who taxed go on by its order.
			if keywords[keyword] > 0 && (keyword != "TAX" || g.Rules.HasHabits()) {
				t.Errorf("%s: the minder gave %s", ruleset, keyword)
			}
		}
		if g.Rules.HasCities() && (keywords["RESEARCH"] == 0 || keywords["CONSTRUCT"] == 0) || len(keywords) == 0 {
			t.Errorf("%s: the minder gave only %v", ruleset, keywords)
		}
	}
}

func checkMinded(t *testing.T, r *report.Report, set *orders.Set, keywords map[string]int) {
	t.Helper()
	if len(set.Faults) > 0 {
		t.Errorf("turn %d: faults %v", r.Turn, set.Faults)
	}
	for c := range set.All() {
		keywords[c.Spec.Keyword()]++
	}
	for _, u := range r.OwnUnits() {
		named := slices.ContainsFunc(set.Units, func(s *orders.Sheet) bool { return s.ID == u.ID })
		if named && (len(u.Orders) > 0 || u.Ongoing != "") {
			t.Errorf("turn %d: unit %d has orders, and was given others", r.Turn, u.ID)
		}
	}
}

func TestAMinderAddsOnlyWhatIsMissing(t *testing.T) {
	g := newGame(t, "empires", 1, 2)
	r := g.reports[0]
	own := "research tech pottery\n"
	for _, c := range r.OwnCities() {
		own += fmt.Sprintf("city %d\ntrain scout\n", c.ID)
	}
	minded := bot.Mind(r, g.Rules, orders.Parse(orders.Text{Body: own}, g.Rules))
	if strings.Contains(minded, "research") || strings.Contains(minded, "city ") || !strings.Contains(minded, "found") {
		t.Errorf("the minder adds:\n%s", minded)
	}
}

func TestAMinderTakesNoDefaultLineForAnOrder(t *testing.T) {
	g := newGame(t, "classic", 1, 2)
	for range 10 {
		g.turn()
	}
	r := g.reports[0]
	template := orders.Parse(orders.Split(string(r.Text(g.Rules)))[0].Text, g.Rules)
	want := bot.Mind(r, g.Rules, &orders.Set{})
	if got := bot.Mind(r, g.Rules, template); got != want || want == "" {
		t.Errorf("beside the template the minder adds:\n%s\nand beside nothing:\n%s", got, want)
	}
}
