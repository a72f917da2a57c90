package hosttest

import (
	"fmt"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// BotReports lets bots play a new game for some turns, and returns their last reports.
func BotReports(t testing.TB, ruleset string, players, turns int) (reports []*report.Report, rs *rules.Ruleset) {
	t.Helper()
	rs, err := engine.LoadRules(ruleset)
	if err != nil {
		t.Fatal(err)
	}
	var newcomers []engine.Newcomer
	for i := range players {
		newcomers = append(newcomers, engine.Newcomer{Name: fmt.Sprint("Bot ", i+1), PasswordHash: func(int) string { return "" }})
	}
	w := engine.Generate(rs, 1, players)
	outcome, err := engine.Join(w, newcomers...)
	for err == nil {
		reports = nil
		sent := map[int]orders.Text{}
		for _, f := range outcome.Readers {
			r := outcome.Report(f)
			reports, sent[f.ID] = append(reports, r), orders.Text{Body: bot.Orders(r, rs)}
		}
		if w.Turn == turns || w.Over() {
			return reports, rs
		}
		outcome, err = engine.Run(w, sent)
	}
	t.Fatal(err)
	return nil, nil
}
