package host

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
)

// The most answers in a day to one address. They have separate counts, so that
// forged mail can't use up a player's acknowledgements. Orders are never capped.
type allowance struct {
	name   string
	perDay int
}

var (
	forOrders    = allowance{"acknowledgements", 50}
	forPlayers   = allowance{"answers", 20}
	forStrangers = allowance{"strangers", 5}
)

const (
	maxStrangerAnswers = 200 // in a day, to all addresses together
	maxBounceNotices   = 20
)

// wanted tells the mail decoder which text is ours.
var wanted = mail.Wanted{
	Opens:  func(line string) bool { return orders.Opens(line) || isMailCommand(line) },
	Closes: orders.Closes,
}

// Fetch takes in the new mail, and returns how many messages there were.
func (g *Game) Fetch(ctx context.Context) (taken int, err error) {
	err = g.exclusively(func() error {
		taken, err = g.fetch(ctx)
		return err
	})
	return taken, err
}

func (g *Game) source() mail.Source {
	if s := g.settings.IMAP; s != nil {
		return &mail.IMAP{Server: s.Connection(), Mailbox: s.Mailbox}
	}
	return mail.Inbox{Dir: g.path(inboxDir)}
}

func (g *Game) fetch(ctx context.Context) (taken int, err error) {
	var cursor store.Cursor
	if err := g.store.View(func(tx *store.Tx) error { cursor = tx.State().Cursor; return nil }); err != nil {
		return 0, err
	}
	err = g.source().Fetch(ctx, mail.Cursor(cursor), func(batch []mail.Incoming, next mail.Cursor) error {
		messages := make([]mail.Message, len(batch))
		for i, in := range batch {
			messages[i] = mail.Decode(in.Raw, wanted)
		}
		return g.store.Update(func(tx *store.Tx) error {
			d, err := g.newDesk(tx)
			if err != nil {
				return err
			}
			for i, in := range batch {
				if d.take(in, messages[i]) {
					taken++
				}
			}
			tx.ChangeState(func(s *store.State) { s.Cursor = store.Cursor(next) })
			return nil
		})
	})
	if err == nil {
		g.noteTrouble(fetching, nil)
	}
	return taken, err
}

// visit is the handling of one message.
type visit struct {
	*desk
	mail.Message
	// arrived is zero unless a mail server vouches for it.
	arrived time.Time
}

// take handles a message, unless it is known already.
func (d *desk) take(in mail.Incoming, m mail.Message) (taken bool) {
	sum := sha256.Sum256(in.Raw)
	v := &visit{desk: d, Message: m}
	if d.settings.IMAP != nil {
		v.arrived = in.Arrived
	}
	if d.tx.HasMessage(string(sum[:])) || !v.arrived.IsZero() && v.arrived.Before(d.state.Forgotten) {
		return false
	}
	if in.TooLarge {
		v.Text, v.Limit = "", tooLarge(in.Size)
	}
	d.tx.PutMessage(string(sum[:]), store.Message{From: m.From, MessageID: m.MessageID, Arrived: in.Arrived, Outcome: v.handleSafely()})
	return true
}

// handleSafely keeps one message's trouble from blocking those after it.
func (v *visit) handleSafely() (outcome string) {
	var err error
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			outcome = "failed: " + err.Error()
			v.tellGM(v.tx, "a message could not be handled", fmt.Sprintf("The message <%s> from %s was set aside:\n\n  %v\n", v.MessageID, v.From, err))
			v.answer("your mail could not be handled", "Something went wrong in handling your mail, and the game master has been told.\nSend #status to see which orders you have on file.\n")
		}
	}()
	outcome, err = v.handle()
	return outcome
}

func (v *visit) handle() (outcome string, err error) {
	switch {
	case v.Bounce != nil:
		v.noteBounce()
		return "bounce for " + v.Bounce.Recipient, nil
	case v.Automatic != "":
		return "set aside: " + v.Automatic, nil
	case strings.EqualFold(v.From, v.settings.Address):
		return "set aside: it is from the game's own address", nil
	}
	if applicant, ok := v.confirming(); ok {
		return "confirmed joining", v.confirm(applicant)
	}
	blocks, requests := readMail(v.Text)
	if len(blocks)+len(requests) == 0 {
		return v.foundNothing(), nil
	}
	outcomes, err := v.takeBlocks(blocks)
	for _, r := range requests {
		if err == nil {
			outcomes, err = append(outcomes, "#"+r.name), mailCommands[r.name](v, r)
		}
	}
	return strings.Join(outcomes, "; "), err
}

func (v *visit) noteBounce() {
	if v.Bounce.Recipient != "" && strings.EqualFold(v.Bounce.Recipient, v.settings.GM) || v.tx.Count("bounces", v.now(), 1) > maxBounceNotices {
		return
	}
	to := cmp.Or(v.Bounce.Recipient, "an unnamed address")
	text := fmt.Sprintf("Mail to %s has come back:\n\n  %s\n", to, v.Bounce.Reason)
	for _, a := range v.accountsAt(v.Bounce.Recipient) {
		text += fmt.Sprintf("\nThat is the address of %s (%d). \"turnpost faction set %[2]d --email\" changes it,\nand \"turnpost resend %[2]d\" sends the report again.\n", a.Name, a.Faction)
	}
	v.tellGM(v.tx, "mail to "+to+" bounced", text)
}

// foundNothing answers a player, but never a stranger: that is likely spam.
func (v *visit) foundNothing() string {
	if len(v.accountsAt(v.From)) == 0 {
		return "ignored: no orders, from a stranger"
	}
	v.answer("no orders found", noOrdersText(v.Message))
	return "no orders found"
}

func tooLarge(size int64) string {
	return fmt.Sprintf("it has %d bytes, and the limit is %d", size, mail.MaxMessageBytes)
}

func noOrdersText(m mail.Message) string {
	text := "No orders were found, so those on file stay as they are.\n\n"
	switch {
	case m.Limit != "":
		return text + "The mail could not be read: " + m.Limit + ".\n"
	case m.Quoted:
		return text + "There were orders only in quoted text, which is never read. Copy them out of\nthe quotation, or send them in a new mail.\n"
	}
	return text + "Orders begin with a line such as  #atlantis 7 \"password\"  and end with  #end.\nA mail that says only #help brings more on that.\n"
}

// allowed counts an answer to an address, and reports whether it may go.
func (v *visit) allowed(to string, a allowance) bool {
	if to == "" || v.tx.Count(a.name+" "+strings.ToLower(to), v.now(), 1) > a.perDay {
		return false
	}
	return a != forStrangers || v.tx.Count(a.name, v.now(), 1) <= maxStrangerAnswers
}

// answer writes to the sender, who may be anyone, so never with game data.
func (v *visit) answer(subject, text string) {
	limit := forStrangers
	if len(v.accountsAt(v.From)) > 0 {
		limit = forPlayers
	}
	if v.allowed(v.From, limit) {
		v.reply(store.Letter{To: v.From, Subject: subject, Text: text})
	}
}

func (v *visit) reply(l store.Letter) {
	l.Reply, l.InReplyTo = true, v.MessageID
	v.queue(v.tx, l)
}
