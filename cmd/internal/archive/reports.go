package archive

import (
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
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
func Report(s store.Store, faction, turn int, format Format) (data []byte, err error) {
	err = s.View(func(tx *store.Tx) error {
		turn, err := ReportedTurn(tx, faction, turn)
		if err != nil {
			return err
		}
		if format != HTML {
			data, err = tx.Report(turn, faction, store.Rendering(format))
			return err
		}
		r, rs, err := reportWithRules(tx, faction, turn)
		if err != nil {
			return err
		}
		data, err = r.HTML(rs)
		return err
	})
	return data, err
}

// ReportedTurn checks a faction's number, and takes Latest for the last turn of
// which it has a report.
func ReportedTurn(tx *store.Tx, faction, turn int) (int, error) {
	if _, found := tx.Account(faction); !found {
		return 0, accounts.Unknown(tx, faction)
	}
	if turn != Latest {
		return turn, nil
	}
	for _, kept := range slices.Backward(tx.Turns()) {
		if tx.HasReport(kept, faction) {
			return kept, nil
		}
	}
	return tx.State().Turn, nil
}

func reportWithRules(tx *store.Tx, faction, turn int) (*report.Report, *rules.Ruleset, error) {
	r, _, err := ParsedReport(tx, faction, turn)
	if err != nil {
		return nil, nil, err
	}
	rs, err := RulesOf(tx, r)
	return r, rs, err
}

// ParsedReport returns a report, and the JSON that it is stored as.
func ParsedReport(tx *store.Tx, faction, turn int) (*report.Report, []byte, error) {
	data, err := tx.Report(turn, faction, store.JSON)
	if err != nil {
		return nil, nil, err
	}
	r, err := report.Parse(data)
	return r, data, err
}

// RulesOf returns the rules that a report was written under.
func RulesOf(tx *store.Tx, r *report.Report) (*rules.Ruleset, error) {
	// A faction joins between turns, when the rules may have been amended.
	if r.Faction.New {
		return tx.Rules(r.Turn, store.Amended)
	}
	return tx.Rules(r.Turn, store.Played)
}
