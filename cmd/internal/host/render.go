package host

import (
	"fmt"
	"sync"
	"time"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// address fills in what reports say of where and when to send orders.
func (g *Game) address(record *store.Turn, state store.State) {
	record.Game, record.Address, record.Deadline = g.settings.Name, g.settings.Address, ""
	if due := g.due(state); !due.IsZero() {
		record.Deadline = due.Format(time.RFC3339)
	}
}

// rendering is a report ready to store, with what the game master is told of it.
type rendering struct {
	faction         report.Faction
	text, json      store.Packed
	errors, battles int
}

func reportOf(outcome *engine.Outcome, f *world.Faction, record store.Turn) *report.Report {
	r := outcome.Report(f)
	r.Game, r.Address, r.Deadline = record.Game, record.Address, record.Deadline
	return r
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func storeReports(tx *store.Tx, w *world.World, readers []*world.Faction, build func(*world.Faction) *report.Report) ([]rendering, error) {
	rendered := make([]rendering, len(readers))
	err := inParallel(len(rendered), func(i int) error {
		r := build(readers[i])
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)
		*buffer = r.AppendText((*buffer)[:0], w.Rules)
		text := store.Pack(*buffer)
		*buffer = r.AppendJSON((*buffer)[:0])
		rendered[i] = rendering{r.Faction, text, store.Pack(*buffer), len(r.Errors), len(r.Battles)}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("turn %d failed in writing reports: %w", w.Turn, err)
	}
	for _, r := range rendered {
		tx.PutReport(w.Turn, r.faction.ID, store.JSON, r.json)
		tx.PutReport(w.Turn, r.faction.ID, store.Text, r.text)
	}
	return rendered, nil
}
