package outbox

import (
	"fmt"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// rulesFiles are the rulebook for people, and that for programs.
func rulesFiles(rs *rules.Ruleset) ([]mail.Attachment, error) {
	book, err := rulebook.HTML(rs)
	if err != nil {
		return nil, err
	}
	data, err := rulesjson.JSON(rs)
	return []mail.Attachment{
		{Name: "rulebook.html", ContentType: "text/html", Data: book},
		{Name: rulesjson.FileName(rs.Hash()), ContentType: "application/json", Data: data},
	}, err
}

const changedNote = "The rules have changed since your last report. The new rulebook is attached.\n"

func rulesNote(rs *rules.Ruleset) string {
	return fmt.Sprintf("Save %s beside your JSON reports: \"turnpost check --report\"\nand other tools take this game's rules from it.\n", rulesjson.FileName(rs.Hash()))
}

// rulesChanged reports whether the faction's report before this one had other rules.
func rulesChanged(tx *store.Tx, r *report.Report) (bool, error) {
	if r.Faction.New || r.RulesHash == "" || !tx.HasReport(r.Turn-1, r.Faction.ID) {
		return false, nil
	}
	record, err := tx.Turn(r.Turn - 1)
	if err != nil || record.AmendedRules == "" {
		return false, err
	}
	before, err := tx.Rules(r.Turn-1, store.Played)
	return err == nil && before.Hash() != r.RulesHash, err
}
