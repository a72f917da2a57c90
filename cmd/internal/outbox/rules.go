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
	data, err := rulesFile(rs)
	return []mail.Attachment{{Name: "rulebook.html", ContentType: "text/html", Data: book}, data}, err
}

func rulesFile(rs *rules.Ruleset) (mail.Attachment, error) {
	data, err := rulesjson.JSON(rs)
	return mail.Attachment{Name: rulesjson.FileName(rs.Hash()), ContentType: "application/json", Data: data}, err
}

// rulebookMail brings the rules in force, and those of the latest report if they have changed since.
func (e *enclosures) rulebookMail() (note string, files []mail.Attachment, err error) {
	files, err = rulesFiles(e.rules)
	if err != nil || e.reportedRules == nil || e.reportedRules.Hash() == e.rules.Hash() {
		return rulesNote(e.rules), files, err
	}
	earlier, err := rulesFile(e.reportedRules)
	note = rulesNote(e.rules) + fmt.Sprintf("\nThe rules have just changed, and your last report goes with %s.\n"+
		"Until your next report, only the game's own answer previews orders by the new rules.\n", earlier.Name)
	return note, append(files, earlier), err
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
