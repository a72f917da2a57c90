package intake

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Author is a player who has logged in, with what was last read of the game.
type Author struct {
	Game    *host.Game
	State   store.State
	Account store.Account
	// Last is the faction's latest report, and Rules those of the next turn.
	Last  *report.Report
	Rules *rules.Ruleset
	// Hash is that of the password which let the player in: the account's, or its reset one.
	Hash string
	// Password is that password, if it is at hand. It is masked wherever the orders have it.
	Password string
	// Alone is set in a game against bots, in which any password is right and nothing is mailed.
	Alone bool
}

// Draft is an Author's orders, previewed. All the slow work is done, so to file it keeps the store only briefly.
type Draft struct {
	author     Author
	submission submission
	refusal    *refusal
	findings   *ack.Findings
	// note tells how the text was read.
	note string
}

// Read is Draft for the bytes of a file, in any encoding that submit takes.
func (a Author) Read(data []byte) *Draft {
	var m mail.Message
	m.Text, m.Damage = mail.DecodeFile(data, wanted)
	// More likely a tool's slip than a wish to wipe the orders on file.
	if strings.TrimSpace(m.Text) == "" {
		return &Draft{refusal: refuse("the text is empty. To give no orders, send a comment or an empty envelope.")}
	}
	d := a.Draft(m.Text)
	d.note = readingNote(m)
	return d
}

// Draft checks and previews orders, which need no envelope. It does not touch the store.
func (a Author) Draft(text string) *Draft {
	d := &Draft{author: a}
	d.submission, d.refusal = a.admit(text)
	if d.refusal == nil && !d.submission.early() {
		d.findings = d.submission.examineOn(a.Last, a.Rules)
	}
	return d
}

func (a Author) nextTurn(tx *store.Tx) *nextTurn {
	return &nextTurn{tx: tx, state: a.State, rules: a.Rules, calendar: a.Game.Calendar(), game: a.Game, names: []string{a.Game.Settings.Name, a.Last.Game}}
}

func (a Author) admit(text string) (submission, *refusal) {
	e, r := a.envelope(text)
	if r != nil {
		return submission{}, r
	}
	turn := a.nextTurn(nil)
	s, r := turn.receive(e, a.Account)
	if r != nil {
		return s, r
	}
	s.passwordHash, s.usedReset = a.Hash, a.Hash != a.Account.PasswordHash
	hash := turn.hasher(s)
	if a.Alone {
		hash = func(string) string { return a.Hash }
	}
	turn.seal(&s, e, hash)
	return s, nil
}

// envelope finds the one set in a text, or takes all of the text for it.
func (a Author) envelope(text string) (orders.Envelope, *refusal) {
	found, requests := readText(text)
	e := orders.Envelope{Faction: a.Account.Faction, Text: orders.Text{Body: text}}
	switch {
	case len(found) == 0 && len(requests) > 0:
		return e, refuse("#%s works only by mail.", requests[0].name)
	case len(found) > 1:
		return e, refuse("line %d begins a second set of orders. Send one at a time.", found[1].Line)
	case len(found) == 1:
		e = found[0]
	}
	if hasPlaceholder(e) {
		e.Password = ""
	}
	switch {
	case e.Faction != 0 && e.Faction != a.Account.Faction:
		return e, refuse("line %d begins orders of faction %d, and you lead faction %d.", e.Line, e.Faction, a.Account.Faction)
	case e.Password != "" && e.Password != a.Password && !a.Alone && !password.Matches(e.Password, a.Hash):
		return e, refuse("the password in line %d is not the one that you logged in with. Leave it out.", e.Line)
	}
	e.Password = cmp.Or(e.Password, a.Password)
	return e, nil
}

// Mistimed says what is wrong if the orders are labelled for a turn that has been
// played, or with strict for any but the next. Else it returns "".
func (d *Draft) Mistimed(strict bool) string {
	t := d.submission.timing
	if d.refusal != nil || !t.late() && !(strict && t.early()) {
		return ""
	}
	return fmt.Sprintf(`These orders were written for turn %d, but turn %d comes next, so they were not filed. If they are meant for it, delete each line that says "; Orders for turn".`, t.writtenFor, t.next)
}

// Labelled reports whether the orders say which turn they are for.
func (d *Draft) Labelled() bool {
	_, labelled := d.submission.written.Label()
	return labelled
}

// Refused reports whether the orders can't be filed.
func (d *Draft) Refused() bool { return d.refusal != nil }

// Answer is what is said of the orders if they are not filed.
func (d *Draft) Answer() ack.Answer { return d.answer(ack.Checked).asData(d.note) }

func (d *Draft) answer(status ack.Status) answer {
	switch {
	case d.refusal != nil:
		return d.refusal.answer()
	case d.submission.early():
		return d.submission.earlyAnswer(status)
	}
	return d.submission.answerWith(d.findings, d.author.Rules, status)
}

// File files the orders unless they are refused, logs that, and queues their
// acknowledgement. The caller has checked that the game is still as the Author saw it.
func (d *Draft) File(tx *store.Tx, client string) (ack.Answer, error) {
	if d.Refused() {
		return d.Answer(), nil
	}
	g, s, turn := d.author.Game, &d.submission, d.author.nextTurn(tx)
	now := g.Now().Truncate(time.Second) // as mail is dated
	if err := turn.file(s, origin{arrived: now, dating: store.Dating{Written: now, Exact: true}}); err != nil {
		return ack.Answer{}, err
	}
	answer := d.answer(s.statusOnceFiled())
	if d.author.Alone {
		return answer.asData(d.note), nil
	}
	g.Note(tx, "web from %s: orders of faction %d accepted", client, s.faction)
	remarks := turn.remarks(*s)
	answer.text = turn.withDeadline(answer.text + remarks)
	answer.data.Notes = append(answer.data.Notes, paragraphs(remarks)...)

	account, _ := tx.Account(s.faction)
	mails := replies{tx: tx, queue: g.Outbox(), day: now}
	if mails, allowed := mails.within(account.Email, forOrders); allowed {
		mails.addUnthreaded(store.Letter{Faction: s.faction, To: account.Email, Subject: answer.subject, Text: filedOnTheWeb + answer.text + d.note})
	}
	return answer.asData(d.note), nil
}

const filedOnTheWeb = "These orders were filed on the game's web server, with your password.\n\n"
