package desk_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/report"
)

// BenchmarkDesk takes the largest report of eight bots' turn 60, with its bot's orders as the draft.
func BenchmarkDesk(b *testing.B) { benchmarkDesk(b, "empires") }

// BenchmarkDeskWithManyItems is the same under the ruleset with the longest menus.
func BenchmarkDeskWithManyItems(b *testing.B) { benchmarkDesk(b, "frontier") }

func benchmarkDesk(b *testing.B, ruleset string) {
	reports, rs := BotReports(b, ruleset, 8, 60)
	r := slices.MaxFunc(reports, func(x, y *report.Report) int { return len(x.JSON()) - len(y.JSON()) })
	d, draft := desk.New(r, rs), bot.Orders(r, rs)
	var unit desk.Subject
	for _, u := range r.OwnUnits() {
		unit.Unit = u.ID
	}
	timed := func(name string, answer func() ([]byte, error)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := answer(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	timed("preview", func() ([]byte, error) { return json.Marshal(d.Check(draft)) })
	timed("view", func() ([]byte, error) { return json.Marshal(d.View()) })
	timed("menu", func() ([]byte, error) {
		_, err := d.Menu(draft, unit)
		return nil, err
	})
}
