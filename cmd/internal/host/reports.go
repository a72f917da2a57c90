package host

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Format is a form in which a report can be printed.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	HTML Format = "html"
)

// Report returns a faction's report of a turn; with Latest, its last one.
func (g *Game) Report(faction, turn int, format Format) (data []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		if turn, err = reportedTurn(tx, faction, turn); err != nil {
			return err
		}
		if format != HTML {
			data, err = tx.Report(turn, faction, store.Rendering(format))
			return err
		}
		r, rs, err := storedReport(tx, faction, turn)
		if err == nil {
			data, err = r.HTML(rs)
		}
		return err
	})
	return data, err
}

// reportedTurn checks a faction's number, and takes Latest for its last turn.
func reportedTurn(tx *store.Tx, faction, turn int) (int, error) {
	if _, found := tx.Account(faction); !found {
		return 0, fmt.Errorf("there is no faction %d", faction)
	}
	if turn == Latest {
		return lastTurnOf(tx, faction), nil
	}
	return turn, nil
}

// storedReport returns a report with the rules that it was written under.
func storedReport(tx *store.Tx, faction, turn int) (*report.Report, *rules.Ruleset, error) {
	r, _, err := readReport(tx, faction, turn)
	if err != nil {
		return nil, nil, err
	}
	rs, err := rulesOf(tx, r)
	return r, rs, err
}

// readReport returns a report, and the JSON that it is stored as.
func readReport(tx *store.Tx, faction, turn int) (*report.Report, []byte, error) {
	data, err := tx.Report(turn, faction, store.JSON)
	if err != nil {
		return nil, nil, err
	}
	r, err := report.Parse(data)
	return r, data, err
}

func rulesOf(tx *store.Tx, r *report.Report) (*rules.Ruleset, error) {
	// A faction joins between turns, when the rules may have been amended.
	if r.Faction.New {
		return tx.Rules(r.Turn, store.Amended)
	}
	return tx.Rules(r.Turn, store.Played)
}
