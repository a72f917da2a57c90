package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
)

const (
	// freeTries are made at every run before the waits begin.
	freeTries  = 2
	firstWait  = 5 * time.Minute
	longestGap = 2 * time.Hour
	// giveUpAfter is how long a recipient's server may put a letter off.
	giveUpAfter = 5 * 24 * time.Hour
)

// Send delivers the outbox, without waiting out any back-off, and returns how
// many mails went.
func (g *Game) Send(ctx context.Context) (sent int, err error) {
	err = g.exclusively(func() error {
		sent, err = g.send(ctx, true)
		return err
	})
	return sent, err
}

func (g *Game) sender() mail.Sender {
	if s := g.settings.SMTP; s != nil {
		return mail.NewSMTP(s.Connection(), g.domain(), s.Pace())
	}
	return mail.NewSentFolder(g.path(sentDir))
}

// delivery is one pass over the outbox.
type delivery struct {
	*Game
	sender mail.Sender
	outage store.Retry
	sent   int
	failed failures
}

func (g *Game) send(ctx context.Context, eager bool) (int, error) {
	d := &delivery{Game: g, sender: g.sender()}
	defer d.sender.Close()
	// A failure queues a notice to the game master, which a second pass takes.
	for last, pass := 0, 0; pass < 2; pass++ {
		var letters []store.Letter
		if err := g.store.View(func(tx *store.Tx) error {
			letters, d.outage = tx.Outbox(), tx.State().Outage
			return nil
		}); err != nil {
			return d.sent, err
		}
		for _, l := range letters {
			if l.ID <= last || l.Stuck || !eager && g.now().Before(l.Retry.Next) {
				continue
			}
			if !eager && g.now().Before(d.outage.Next) {
				return 0, fmt.Errorf("sending failed (%s); %w", d.outage.Error, errWaiting)
			}
			if err := d.deliver(ctx, l); err != nil {
				d.failed.add(err)
				return d.sent, d.failed
			}
			last = l.ID
		}
		if len(d.failed) == 0 {
			break
		}
	}
	if _, err := os.Stat(g.path(keyFile)); err == nil {
		d.failed.add(g.store.Update(func(tx *store.Tx) error { g.dropUnusedKey(tx); return nil }))
	}
	return d.sent, d.failed.orNil()
}

// deliver sends one letter and records the result at once, so that a crash can
// double no more than this one. An error means that no other can go either.
func (d *delivery) deliver(ctx context.Context, l store.Letter) error {
	err := d.try(ctx, l, false)
	if rejected, ok := errors.AsType[*mail.Rejected](err); ok && rejected.TooLarge && l.Report {
		err = d.try(ctx, l, true)
	}
	rejected, alone := errors.AsType[*mail.Rejected](err)
	if errors.Is(err, store.ErrLocked) {
		return err
	}
	recordErr := d.patient().Update(func(tx *store.Tx) error {
		switch {
		case err == nil:
			tx.DeleteLetter(l.ID)
			if d.outage.Failures > 0 {
				d.outage = store.Retry{}
				tx.ChangeState(func(s *store.State) { s.Outage = d.outage })
			}
		case alone:
			d.putOff(tx, l, rejected)
		default:
			tx.ChangeState(func(s *store.State) { d.backOff(&s.Outage, err) })
		}
		return nil
	})
	if err == nil {
		d.sent++
	} else if !alone {
		return fmt.Errorf("sending failed, and the outbox is kept: %w", err)
	}
	return recordErr
}

func (d *delivery) try(ctx context.Context, l store.Letter, small bool) error {
	var contents *parcel
	err := d.store.View(func(tx *store.Tx) (err error) {
		contents, err = readParcel(tx, l)
		return err
	})
	if errors.Is(err, store.ErrLocked) {
		return err
	}
	var m mail.Outgoing
	if err == nil {
		m, err = d.compose(l, contents, small)
	}
	if err != nil {
		return &mail.Rejected{Permanent: true, Reason: err.Error()}
	}
	return d.sender.Send(ctx, m)
}

func (g *Game) backOff(r *store.Retry, cause error) {
	r.Failures++
	r.Error, r.Next = cause.Error(), time.Time{}
	if waits := r.Failures - freeTries; waits > 0 {
		r.Next = g.now().Add(min(firstWait<<min(waits-1, 10), longestGap))
	}
}

func (d *delivery) putOff(tx *store.Tx, l store.Letter, why *mail.Rejected) {
	d.backOff(&l.Retry, why)
	l.Stuck = why.Permanent || l.Retry.Failures > freeTries && d.now().Sub(l.Date) > giveUpAfter
	// An answer to a stranger is not worth the game master's time.
	if l.Stuck && l.Faction == 0 && l.Reply {
		tx.DeleteLetter(l.ID)
		return
	}
	if tx.PutLetter(l); !l.Stuck {
		d.failed.add(fmt.Errorf("mail to %s was put off (%s); %w", l.To, why.Reason, errWaiting))
		return
	}
	d.failed.add(fmt.Errorf("mail to %s was refused, and is stuck in the outbox: %s", l.To, why.Reason))
	if l.To != d.settings.GM {
		d.tellGM(tx, "mail to "+l.To+" is stuck", fmt.Sprintf(
			"The mail %q could not be sent:\n\n  %s\n\nMend the address with \"turnpost faction set\", then run \"turnpost resend --stuck\".\n", l.Subject, why.Reason))
	}
}
