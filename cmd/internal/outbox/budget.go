package outbox

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/internal/english"
)

const (
	// day is the span of a budget. Providers count any 24 hours, not calendar days.
	day = 24 * time.Hour
	// reportDelay is how long after a deadline its reports may wait for the budget.
	// Without it, a daily game would need room for two turns' reports.
	reportDelay = time.Hour
)

// A rank is a letter's place within a budget, the first being lowest.
type rank int

const (
	// essential are reports, and the welcomes without which they are of no use.
	essential rank = iota
	unasked
	answer
	strangersAnswer
)

func rankOf(l store.Letter) rank {
	switch {
	case isReport(l) || l.Rulebook && !l.Copy:
		return essential
	case toStranger(l):
		return strangersAnswer
	case l.Reply || l.Copy:
		return answer
	}
	return unasked
}

// isTurnReport leaves out a game's first reports, which the first turn's may
// follow on the same day.
func isTurnReport(l store.Letter) bool { return isReport(l) && l.Turn > 0 }

// budget keeps sending within the setting per_day.
type budget struct {
	perDay int // 0: no limit
	now    time.Time
	// sent counts the mail of the last day, and others all of it but turns' reports.
	sent, others int
	// waiting counts the essential letters in the outbox, and coming the next turn's reports.
	waiting, coming int
	// dueSoon is set if what is sent now will count when the next turn's reports
	// go. So far, atDeadline mails will.
	dueSoon    bool
	atDeadline int
}

func (q Queue) newBudget(box contents, c Calendar) budget {
	b := budget{now: q.Now()}
	if q.Settings.SMTP != nil {
		b.perDay = q.Settings.SMTP.PerDay
	}
	if !box.state.Over {
		b.coming = len(box.players)
	}
	due := c.Due(box.state)
	b.dueSoon = !due.IsZero() && due.Sub(b.now) < day
	for _, s := range box.sent {
		if b.now.Sub(s.At).Abs() >= day { // or a wrong clock has put it far ahead
			continue
		}
		b.sent++
		if !s.TurnReport {
			b.others++
		}
		if due.Add(reportDelay).Sub(s.At) < day {
			b.atDeadline++
		}
	}
	b.waiting = len(those(box.letters, func(l store.Letter) bool { return pending(l) && rankOf(l) == essential }))
	return b
}

// inOrder returns the letters that are still to be tried, in the order to try them.
func (b *budget) inOrder(letters []store.Letter) []store.Letter {
	letters = those(letters, pending)
	if b.perDay > 0 {
		slices.SortStableFunc(letters, func(x, y store.Letter) int { return cmp.Compare(rankOf(x), rankOf(y)) })
	}
	return letters
}

// refuses says why a letter may not go now, or is "" if it may.
func (b *budget) refuses(l store.Letter) string {
	switch {
	case b.perDay == 0:
		return ""
	case b.sent >= b.perDay:
		return "per_day is used up"
	case rankOf(l) == essential:
		return ""
	case b.sent+b.waiting >= b.perDay:
		return "the rest of per_day is kept for the reports that wait"
	case b.cutsIntoNextTurn(l):
		return fmt.Sprintf("the rest of per_day is kept for the next turn's %s", english.Count(b.coming, "report"))
	}
	return ""
}

func (b *budget) cutsIntoNextTurn(l store.Letter) bool {
	spare := b.perDay - b.coming
	if b.dueSoon && b.atDeadline >= spare {
		return true
	}
	// A turn may be played by hand on any day. But a budget with nothing to spare
	// must not keep other mail back for ever.
	if spare <= 0 {
		return b.now.Sub(l.Date).Abs() < day
	}
	return b.others >= spare
}

func (b *budget) spend(l store.Letter) {
	b.sent++
	b.atDeadline++
	if !isTurnReport(l) {
		b.others++
	}
	if rankOf(l) == essential {
		b.waiting--
	}
}

// starved words the trouble if the budget has kept mail back for days, or is "".
func (b *budget) starved(letters []store.Letter) string {
	const tooLong = 2 * day
	kept := those(letters, func(l store.Letter) bool { return pending(l) && b.now.Sub(l.Date) > tooLong && b.refuses(l) != "" })
	if len(kept) == 0 {
		return ""
	}
	return fmt.Sprintf("per_day is too low for this game: it has kept %s back for over two days", english.Count(len(kept), "mail"))
}
