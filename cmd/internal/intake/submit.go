package intake

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/parallel"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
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

// Submit takes the orders in a text file or a raw message, and writes the
// acknowledgement. Faulty lines are no error; a refused set of orders is.
func Submit(g *host.Game, data []byte, to io.Writer) error {
	return submit(g, data, Printer{To: to}, false)
}

// Check is Submit that stores nothing, and fails on any error in the orders.
func Check(g *host.Game, data []byte, to io.Writer) error {
	return submit(g, data, Printer{To: to}, true)
}

func submit(g *host.Game, data []byte, to Printer, dryRun bool) error {
	envelopes, m, err := envelopesIn(data, g.Settings.List)
	if err != nil {
		return err
	}
	return handIn{game: g, message: m, mailed: mail.IsMessage(data), dryRun: dryRun}.take(envelopes, to)
}

// handIn takes orders from a file.
type handIn struct {
	game    *host.Game
	message mail.Message
	by      store.Filer
	// mailed is set if the file is a raw message.
	mailed, dryRun bool
}

func (h handIn) take(envelopes []orders.Envelope, to Printer) error {
	g, dryRun := h.game, h.dryRun
	var verdicts []verdict
	var rs *rules.Ruleset
	err := g.UpdateOrView(dryRun, func(tx *store.Tx) error {
		turn, err := openNextTurn(g, tx)
		if err != nil {
			return err
		}
		rs = turn.rules
		verdicts, err = h.admitAll(turn, envelopes)
		if err != nil || dryRun {
			return err
		}
		return h.fileAll(turn, verdicts)
	})
	if err != nil {
		return err
	}
	// The previews are slow, so they wait until the store is free again.
	return to.answers(verdicts, rs, readingNote(h.message))
}

// envelopesIn finds the orders in a text file or a raw message, which may have
// come through the game's list.
func envelopesIn(data []byte, list string) (envelopes []orders.Envelope, m mail.Message, err error) {
	switch {
	case !mail.IsMessage(data):
		m.Text, m.Damage = mail.DecodeFile(data, wanted)
	case len(data) > mail.MaxMessageBytes:
		m.Limit = tooLarge(int64(len(data)))
	default:
		m = mail.Decode(data, wantedThrough(list))
	}
	if m.Automatic != "" {
		return nil, m, noOrders("the message is set aside: " + m.Automatic)
	}
	envelopes, _ = readText(m.Text)
	if len(envelopes) == 0 {
		return nil, m, noOrders(strings.TrimSpace(noOrdersText(m) + readingNote(m)))
	}
	return envelopes, m, nil
}

// verdict is how one envelope fared: it has a refusal, or else the rest.
type verdict struct {
	refusal    *refusal
	submission submission
	// lastReport is the faction's, as JSON.
	lastReport []byte
	status     ack.Status
}

func (h handIn) admitAll(turn *nextTurn, envelopes []orders.Envelope) ([]verdict, error) {
	senders := make([]store.Account, len(envelopes))
	for i, e := range envelopes {
		senders[i], _ = turn.tx.Account(e.Faction)
	}
	verdicts := make([]verdict, len(envelopes))
	err := parallel.Do(len(envelopes), func(i int) error {
		s, r := turn.admit(envelopes[i], senders[i], h.by)
		verdicts[i] = verdict{submission: s, refusal: r, status: ack.Checked}
		return nil
	})
	if err != nil {
		return nil, err
	}
	bar := passwordBar{}
	for i, e := range envelopes {
		v := &verdicts[i]
		v.refusal = cmp.Or(v.refusal, bar.against(e))
		if h.mailed {
			bar.note(e, v.refusal)
		}
		if v.refusal != nil {
			continue
		}
		v.lastReport, err = turn.lastReport(e.Faction)
		if err != nil {
			return nil, err
		}
	}
	return verdicts, nil
}

func (h handIn) fileAll(turn *nextTurn, verdicts []verdict) error {
	o := origin{by: h.by, from: h.message.From, dating: datingOf(h.message.Origin.Date, h.game.Now())}
	for i := range verdicts {
		v := &verdicts[i]
		if v.refusal != nil {
			continue
		}
		if err := turn.file(&v.submission, o); err != nil {
			return err
		}
		v.status = v.submission.statusOnceFiled()
		if h.by != store.ByGM {
			continue
		}
		if err := turn.tellOfFiling(v.submission); err != nil {
			return err
		}
	}
	return nil
}

func (v verdict) answer(rs *rules.Ruleset) (answer, error) {
	if v.refusal != nil {
		return v.refusal.answer(), nil
	}
	return v.submission.answer(v.lastReport, rs, v.status)
}
