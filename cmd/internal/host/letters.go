package host

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/store"
)

// queue puts a letter in the outbox, with the Message-ID that every try to
// send it will have. One with no recipient is dropped.
func (g *Game) queue(tx *store.Tx, l store.Letter) {
	if l.To == "" {
		return
	}
	l.Subject = fmt.Sprintf("[%s] %s", g.settings.Name, l.Subject)
	l.MessageID = strings.ToLower(rand.Text()) + "@" + g.domain()
	l.Date = g.now()
	tx.Queue(l)
}

func (g *Game) domain() string {
	return g.settings.Address[strings.LastIndex(g.settings.Address, "@")+1:]
}

// addressee is a faction as mail knows it.
type addressee struct {
	faction     int
	name, email string
}

func addresseeOf(a store.Account) addressee { return addressee{a.Faction, a.Name, a.Email} }

func (g *Game) queueReport(tx *store.Tx, to addressee, turn int, corrected bool) {
	l := store.Letter{Faction: to.faction, To: to.email, Report: true, Turn: turn}
	l.Subject = fmt.Sprintf("Turn %d report for %s (%d)", turn, to.name, to.faction)
	if corrected {
		l.Subject = "CORRECTED: " + l.Subject
		l.Text = fmt.Sprintf("This is a corrected report. The game master has had turn %d played\nagain, so discard the one that you had of it.\n\n", turn)
	}
	g.queue(tx, l)
}

func (g *Game) tellGM(tx *store.Tx, subject, text string) {
	g.queue(tx, store.Letter{To: g.settings.GM, Subject: "GM: " + subject, Text: text})
}

// activity is something that can go wrong again and again.
type activity string

const (
	fetching activity = "fetching mail"
	playing  activity = "playing the turn"
)

// noteTrouble mails the game master when an activity begins to fail, and with
// a nil cause notes that it works again. It is best effort: the caller reports
// the cause itself, and a full disk would fail this too.
func (g *Game) noteTrouble(doing activity, cause error) {
	known := false
	err := g.store.View(func(tx *store.Tx) error {
		_, known = tx.State().Troubles[string(doing)]
		return nil
	})
	if err != nil || known == (cause != nil) || cause != nil && g.settings.GM == "" {
		return
	}
	_ = g.store.Update(func(tx *store.Tx) error {
		tx.ChangeState(func(s *store.State) {
			if cause == nil {
				delete(s.Troubles, string(doing))
				return
			}
			if s.Troubles == nil {
				s.Troubles = map[string]string{}
			}
			s.Troubles[string(doing)], _, _ = strings.Cut(cause.Error(), "\n")
			g.tellGM(tx, string(doing)+" failed", fmt.Sprintf(
				"Nothing is lost, and each run tries again, but no turn is played until this\nis mended. You are told only once.\n\n%v\n", cause))
		})
		return nil
	})
}
