package host

import (
	"errors"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
)

// Resend queues the reports of a turn again, for some factions or with none
// for all that have one, and returns how many.
func (g *Game) Resend(turn int, factions []int) (queued int, err error) {
	err = g.store.Update(func(tx *store.Tx) error {
		if _, err := tx.Turn(orLatest(tx, turn)); err != nil {
			return err
		}
		named := len(factions) > 0
		for _, a := range tx.Accounts() {
			if !named && a.Email != "" && tx.HasReport(orLatest(tx, turn), a.Faction) {
				factions = append(factions, a.Faction)
			}
		}
		for _, id := range factions {
			a, _ := tx.Account(id)
			number, err := reportedTurn(tx, id, turn)
			if err != nil {
				return err
			}
			if !tx.HasReport(number, id) {
				return fmt.Errorf("faction %d has no report of turn %d", id, number)
			}
			if a.Email == "" {
				return fmt.Errorf("faction %d has no address", id)
			}
			g.queueReport(tx, addresseeOf(a), number, false)
		}
		queued = len(factions)
		return nil
	})
	return queued, err
}

// Unstick gives stuck mail another try, to each faction's present address, or
// with drop deletes it. It returns how many mails there were.
func (g *Game) Unstick(drop bool) (n int, err error) {
	err = g.store.Update(func(tx *store.Tx) error {
		for _, l := range tx.Outbox() {
			if !l.Stuck {
				continue
			}
			if n++; drop {
				tx.DeleteLetter(l.ID)
				continue
			}
			if a, _ := tx.Account(l.Faction); a.Email != "" {
				l.To = a.Email
			}
			l.Stuck, l.Retry = false, store.Retry{}
			tx.PutLetter(l)
		}
		return nil
	})
	return n, err
}

// Announce queues a mail to every faction in the game, and returns how many.
func (g *Game) Announce(subject string, text []byte) (queued int, err error) {
	body := strings.TrimSpace(mail.CleanText(text, mail.Wanted{}))
	if body == "" {
		return 0, errors.New("the announcement is empty")
	}
	err = g.store.Update(func(tx *store.Tx) error {
		for _, a := range tx.Accounts() {
			if !a.Ended && a.Email != "" {
				g.queue(tx, store.Letter{Faction: a.Faction, To: a.Email, Subject: subject, Text: body + "\n"})
				queued++
			}
		}
		return nil
	})
	return queued, err
}
