package intake

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/orders"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/rules"
)

// answer is what is said of one set of orders, and whether it fails a command.
type answer struct {
	subject, text string
	failed        bool
	// data is the same for programs, but for its text.
	data ack.Answer
}

// answer previews the orders on the faction's last report.
func (s submission) answer(lastJSON []byte, rs *rules.Ruleset, status ack.Status) (answer, error) {
	if s.early() {
		return s.earlyAnswer(status), nil
	}
	findings, err := s.examine(lastJSON, rs)
	if err != nil {
		return answer{}, err
	}
	return s.answerWith(findings, rs, status), nil
}

// answerWith words the findings of orders that are not early.
func (s submission) answerWith(findings *ack.Findings, rs *rules.Ruleset, status ack.Status) answer {
	findings.Erases = findings.Empty() && ack.HasOrders(s.replaced, rs)
	opening, rest, _ := strings.Cut(findings.Text(status), "\n")
	a := answer{subject: findings.Subject(), text: opening + "\n" + s.warning() + rest, failed: status == ack.Checked && findings.Problems() > 0}
	a.data = ack.Answer{Status: verdictOf(status), Findings: *findings, Notes: paragraphs(s.warning())}
	if s.late() {
		a.subject += fmt.Sprintf("; written for turn %d", s.writtenFor)
	}
	return a
}

func verdictOf(status ack.Status) ack.Verdict {
	if status == ack.Checked {
		return ack.OnlyChecked
	}
	return ack.Filed
}

// earlyAnswer has no preview, as the report that the orders rest on is yet to come.
func (s submission) earlyAnswer(status ack.Status) answer {
	done := "kept"
	data := ack.Answer{Status: ack.Kept, Findings: ack.NoFindings(), Notes: paragraphs(s.warning())}
	data.Turn, data.Faction.ID = s.writtenFor, s.faction
	if status == ack.Checked {
		done, data.Status = "would be kept", ack.OnlyChecked
	}
	return answer{
		data:    data,
		subject: fmt.Sprintf("orders kept for turn %d, not for turn %d", s.writtenFor, s.next),
		text:    fmt.Sprintf("Orders of faction %d %s for turn %d.\n%s", s.faction, done, s.writtenFor, s.warning()),
	}
}

// answer is that of a submission, with its faction's report from the store.
func (t *nextTurn) answer(s submission, status ack.Status) (answer, error) {
	last, err := t.lastReport(s.faction)
	if err != nil {
		return answer{}, err
	}
	return s.answer(last, t.rules, status)
}

// sentBy says who filed a faction's orders, where that might be someone else than the reader.
func (t *nextTurn) sentBy(faction int, by store.Filer, from string) string {
	switch {
	case by == store.ByGM:
		return "The game master filed these orders for you. A set of your own replaces them.\n\n"
	case by == store.ByBot:
		return "A bot wrote these orders. A set of your own replaces them.\n\n"
	case from != "" && len(t.tx.Seat(faction).Partners) > 0:
		return "These orders came from " + from + ".\n\n"
	}
	return ""
}

// remarks follow the answer to orders that have been filed.
func (t *nextTurn) remarks(s submission) (text string) {
	seat := t.tx.Seat(s.faction)
	if a, _ := t.tx.Account(s.faction); len(seat.Partners) > 0 && gives[orders.Address](s.text, "address", t.rules) {
		text += "\nWarning: ADDRESS replaces " + a.Email + ", whoever has sent it. Only the game\nmaster changes the further addresses.\n"
	}
	if seat.Bot {
		text += "\nA bot plays this faction. These orders take its place for one turn.\n"
	}
	switch plays := t.game.Settings.PlayWhenReady; {
	case s.early():
	case s.ready && plays:
		text += "\nYou are ready: the turn is played as soon as all players are.\n"
	case s.ready:
		text += "\nREADY changes nothing here, as this game waits for its deadline.\n"
	case plays:
		text += "\nIf these orders are final, add the order READY, or mail #ready. The turn is\nplayed as soon as all players are ready.\n"
	}
	return text
}
