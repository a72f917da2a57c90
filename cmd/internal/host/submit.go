package host

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// ErrRefused means that the answer, which has been written, is a refusal or
// lists errors.
var ErrRefused = errors.New("refused")

// ErrNoOrders matches the error for a text with no orders to take.
var ErrNoOrders = errors.New("no orders")

type noOrders string

func (e noOrders) Error() string      { return string(e) }
func (noOrders) Is(target error) bool { return target == ErrNoOrders }

// envelopesIn finds the orders in a text file or a raw message.
func envelopesIn(data []byte) ([]orders.Envelope, error) {
	var m mail.Message
	if !mail.IsMessage(data) {
		m.Text = mail.CleanText(data, wanted)
	} else if len(data) > mail.MaxMessageBytes {
		m.Limit = tooLarge(int64(len(data)))
	} else if m = mail.Decode(data, wanted); m.Automatic != "" {
		return nil, noOrders("the message is set aside: " + m.Automatic)
	}
	if blocks, _ := readMail(m.Text); len(blocks) > 0 {
		return blocks, nil
	}
	return nil, noOrders(strings.TrimSpace(noOrdersText(m)))
}

// Submit takes the orders in a text file or a raw message, and writes the
// acknowledgement. Faulty lines are no error; a refused set of orders is.
func (g *Game) Submit(data []byte, to io.Writer) error {
	return g.review(data, to, accepted)
}

// Check is Submit that stores nothing, and fails on any error in the orders.
func (g *Game) Check(data []byte, to io.Writer) error {
	return g.review(data, to, checked)
}

// answer is the result of one envelope.
type answer struct {
	pass
	refusal *refusal
	last    []byte
	ack     acknowledgement
}

func (g *Game) review(data []byte, to io.Writer, how standing) error {
	blocks, err := envelopesIn(data)
	if err != nil {
		return err
	}
	answers := make([]answer, len(blocks))
	mailed := mail.IsMessage(data)
	var rs *rules.Ruleset
	err = g.updateOrView(how == checked, func(tx *store.Tx) error {
		d, err := g.newDesk(tx)
		if err != nil {
			return err
		}
		rs = d.rules
		return d.review(blocks, answers, mailed, how == accepted)
	})
	if err != nil {
		return err
	}
	return writeAnswers(to, answers, rs, how)
}

func (d *desk) review(blocks []orders.Envelope, answers []answer, mailed, file bool) error {
	for i, e := range blocks {
		answers[i].Account, _ = d.tx.Account(e.Faction)
	}
	err := inParallel(len(blocks), func(i int) error {
		answers[i].pass, answers[i].refusal = d.admit(blocks[i], answers[i].Account)
		return nil
	})
	// In a mail, what follows a wrong password may be an old template with the right one.
	barred := map[int]*refusal{}
	for i := range answers {
		a := &answers[i]
		if a.refusal = cmp.Or(a.refusal, barred[a.Faction]); mailed && a.refusal != nil && a.refusal.wrongPassword {
			barred[a.Faction] = a.refusal
		}
		if err == nil && a.refusal == nil {
			if a.last, err = d.lastReport(a.Faction); err == nil && file {
				err = d.file(a.pass, time.Time{})
			}
		}
	}
	return err
}

func writeAnswers(to io.Writer, answers []answer, rs *rules.Ruleset, how standing) error {
	err := inParallel(len(answers), func(i int) (err error) {
		if a := &answers[i]; a.refusal != nil {
			a.ack = acknowledgement{text: a.refusal.text()}
		} else {
			a.ack, err = acknowledge(a.last, rs, a.pass, how)
			a.last = nil
		}
		return err
	})
	if err != nil {
		return err
	}
	var result error
	for i, a := range answers {
		if _, err := io.WriteString(to, strings.Repeat("\n", min(i, 1))+a.ack.text); err != nil {
			return err
		}
		if a.refusal != nil || how == checked && a.ack.problems > 0 {
			result = ErrRefused
		}
	}
	return result
}

// CheckAgainst is Check on a player's machine: it needs only the last JSON
// report, and for a mod the ruleset's folder.
func CheckAgainst(reportFile, ruleset string, data []byte, to io.Writer) error {
	last, err := readUTF8(reportFile)
	if err != nil {
		return err
	}
	r, err := report.Parse(last)
	if err != nil {
		return inFile(reportFile, err)
	}
	if ruleset == "" && !slices.Contains(rules.BuiltIn(), r.Ruleset) {
		return fmt.Errorf("%s is of a game under the ruleset %q; name its folder with --ruleset", reportFile, r.Ruleset)
	}
	rs, err := engine.LoadRules(cmp.Or(ruleset, r.Ruleset))
	if err != nil {
		return err
	}
	blocks, err := envelopesIn(data)
	if err != nil {
		return err
	}
	answers := make([]answer, len(blocks))
	for i, e := range blocks {
		a := &answers[i]
		switch a.refusal = checkEnvelope(e); {
		case a.refusal != nil:
		case e.Faction != r.Faction.ID:
			a.refusal = refuse("they are for faction %d, and the report is of faction %d.", e.Faction, r.Faction.ID)
		case strings.EqualFold(e.Password, report.PasswordPlaceholder):
			a.refusal = placeholderRefusal
		default:
			// The envelope's password is the best guess at the faction's own.
			hash := func(secret string) string { return password.Hash(secret, "", e.Faction) }
			a.last, a.text, a.PasswordHash = last, orders.Seal(e, rs, hash), hash(e.Password)
		}
	}
	return writeAnswers(to, answers, rs, checked)
}
