package intake

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/cmd/internal/schedule"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// nextTurn admits and files the orders for the turn to come, in one transaction.
// It works from the accounts and each faction's last report, and loads the
// world only to change a password.
type nextTurn struct {
	tx       *store.Tx
	state    store.State
	rules    *rules.Ruleset
	calendar schedule.Calendar
	game     *host.Game
	// names are the game's: the present one, and that in the last reports.
	names []string
}

func openNextTurn(g *host.Game, tx *store.Tx) (*nextTurn, error) {
	state := tx.State()
	rs, err := tx.Rules(state.Turn, store.Amended)
	if err != nil {
		return nil, err
	}
	last, err := tx.Turn(state.Turn)
	return &nextTurn{tx: tx, state: state, rules: rs, calendar: g.Calendar(), game: g, names: []string{g.Settings.Name, last.Game}}, err
}

func (t *nextTurn) number() int { return t.state.Turn + 1 }

// withDeadline ends the text of an answer with when orders close.
func (t *nextTurn) withDeadline(text string) string {
	return text + "\n" + t.calendar.Describe(t.tx.State()) + "\n"
}

// submission is a faction's orders, sealed and with a password that holds.
type submission struct {
	faction int
	timing
	text orders.Text
	// written is text before it was sealed, if that is at hand. It must not be stored or shown.
	written      orders.Text
	passwordHash string
	// usedReset is set if the password was a new one from #reset.
	usedReset bool
	// replaced is what was on file before, once these are filed.
	replaced orders.Text
	// ready is set if they are called final.
	ready bool
}

// origin is how a set of orders came.
type origin struct {
	by store.Filer
	// from is a mail's sender, and arrived its time by a mail server's clock, if any.
	from    string
	arrived time.Time
	dating  store.Dating
}

// admit checks an envelope against its account, and seals it. It does not
// touch the store, so many can be checked at once.
func (t *nextTurn) admit(e orders.Envelope, a store.Account, by store.Filer) (submission, *refusal) {
	s, r := t.receive(e, a)
	switch {
	case r != nil:
		return s, r
	case by == store.ByGM, password.Matches(e.Password, a.PasswordHash):
	case a.ResetHash != "" && password.Matches(e.Password, a.ResetHash):
		s.usedReset, s.passwordHash = true, a.ResetHash
	case hasPlaceholder(e):
		return s, refusePlaceholder()
	default:
		return s, refusePassword(e.Faction)
	}
	t.seal(&s, e, t.hasher(s))
	return s, nil
}

// receive makes the checks that need no password.
func (t *nextTurn) receive(e orders.Envelope, a store.Account) (submission, *refusal) {
	s := submission{faction: a.Faction, written: e.Text, passwordHash: a.PasswordHash, timing: timingOf(e, t.number())}
	if r := cmp.Or(checkEnvelope(e), checkGame(e, t.names...), s.timing.check()); r != nil {
		return s, r
	}
	switch {
	case a.Faction == 0:
		return s, refuse("there is no faction %d in this game.", e.Faction)
	case a.Ended:
		return s, refuse("faction %d is no longer in the game.", e.Faction)
	case t.state.Over:
		return s, refuse("the game is over.")
	}
	return s, nil
}

// hasher hashes the passwords among a set's orders, so that they compare with its own.
func (t *nextTurn) hasher(s submission) func(secret string) string {
	return func(secret string) string {
		if hash, err := password.HashLike(secret, s.passwordHash); err == nil {
			return hash
		}
		return password.Hash(secret, t.state.Salt, s.faction)
	}
}

func (t *nextTurn) seal(s *submission, e orders.Envelope, hash func(secret string) string) {
	s.text = orders.Seal(e, t.rules, hash)
	s.ready = gives[orders.Ready](s.text, "ready", t.rules)
}

// gives reports whether a set has an order, whose keyword spares most sets the parsing.
func gives[O orders.Order](text orders.Text, keyword string, rs *rules.Ruleset) bool {
	if !strings.Contains(strings.ToLower(text.Body), keyword) {
		return false
	}
	for c := range orders.Parse(text, rs).All() {
		if _, is := c.Order.(O); is {
			return true
		}
	}
	return false
}

// file makes the orders those that count for their turn.
func (t *nextTurn) file(s *submission, o origin) error {
	turn := max(t.number(), s.writtenFor)
	if filed, found := t.tx.Orders(turn, s.faction); found {
		s.replaced = orders.Text{Line: filed.Line, Body: filed.Body}
	}
	t.tx.PutOrders(turn, store.Orders{
		Faction: s.faction, Line: s.text.Line, Body: s.text.Body, Ready: s.ready && !s.early(),
		Arrived: o.arrived, Filed: t.game.Now(), From: o.from, By: o.by,
	})
	if !s.early() {
		o.dating.Turn = turn
		t.tx.PutDating(s.faction, o.dating)
	}
	if o.by == store.ByPlayer && t.tx.Seat(s.faction).Open {
		t.tx.ChangeSeat(s.faction, func(seat *store.Seat) { seat.Bot, seat.Open = false, false })
		t.game.Note(t.tx, "faction %d: its player has taken it back from the bot", s.faction)
	}
	if !s.usedReset {
		return nil
	}
	return t.game.Amend(t.tx, func(w *world.World) (string, error) {
		w.Faction(s.faction).PasswordHash = s.passwordHash
		return fmt.Sprintf("faction %d began to use its reset password", s.faction), nil
	})
}

// lastReport returns a faction's, as JSON.
func (t *nextTurn) lastReport(faction int) ([]byte, error) {
	return t.tx.Report(t.state.Turn, faction, store.JSON)
}

func (s submission) examine(lastJSON []byte, rs *rules.Ruleset) (*ack.Findings, error) {
	last, err := report.Parse(lastJSON)
	if err != nil {
		return nil, err
	}
	return s.examineOn(last, rs), nil
}

func (s submission) examineOn(last *report.Report, rs *rules.Ruleset) *ack.Findings {
	findings := ack.Examine(last, rs, s.text, s.passwordHash)
	findings.Locate(s.written, rs)
	return findings
}

// statusOnceFiled is how the acknowledgement opens.
func (s submission) statusOnceFiled() ack.Status {
	if s.usedReset {
		return ack.AcceptedWithNewPassword
	}
	return ack.Accepted
}
