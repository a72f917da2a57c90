package host

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
)

const (
	// maxBlocks is the most sets of orders in one mail.
	maxBlocks = 20
	// maxGuesses is how many wrong passwords for a faction an address other
	// than its own may send in a day before none of its tries is looked at.
	maxGuesses = 10
	// answeredGuesses is how many from all such addresses are answered.
	answeredGuesses = 5
)

func (v *visit) takeBlocks(blocks []orders.Envelope) (outcomes []string, err error) {
	if len(blocks) > maxBlocks {
		v.answer("orders refused", refuse("the mail has %d sets of orders, and the limit is %d.", len(blocks), maxBlocks).text())
		return []string{"too many sets of orders"}, nil
	}
	// What follows a wrong password may be an old template with the right one.
	barred := map[int]bool{}
	for _, e := range blocks {
		if barred[e.Faction] {
			continue
		}
		r, err := v.takeBlock(e)
		if err != nil {
			return nil, err
		}
		outcome := fmt.Sprintf("orders of faction %d accepted", e.Faction)
		if r != nil {
			outcome, barred[e.Faction] = "refused: "+r.reason, r.wrongPassword
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}

func (v *visit) takeBlock(e orders.Envelope) (*refusal, error) {
	a, _ := v.tx.Account(e.Faction)
	own := a.Email != "" && strings.EqualFold(a.Email, v.From)
	guesses := fmt.Sprintf("guesses %d %s", e.Faction, strings.ToLower(v.From))
	if !own && v.tx.Count(guesses, v.now(), 0) >= maxGuesses {
		return refuse("too many wrong passwords from this address today."), nil
	}
	p, r := v.admit(e, a)
	if r == nil && a.PasswordHash == "" && !own {
		r = refuse("faction %d has no password, so its orders must come from its own address.", e.Faction)
	}
	if earlier, _ := v.tx.Orders(v.state.Turn+1, e.Faction); r == nil && !v.arrived.IsZero() && v.arrived.Before(earlier.Arrived) {
		r = refuse("this mail is older than the orders on file.")
	}
	if r != nil {
		if r.wrongPassword && !own {
			v.tx.Count(guesses, v.now(), 1)
			if v.noteGuess(a) > answeredGuesses {
				return r, nil
			}
		}
		v.answer("orders refused", r.text())
		return r, nil
	}
	if err := v.file(p, v.arrived); err != nil || !v.allowed(a.Email, forOrders) {
		return nil, err
	}
	last, err := v.lastReport(a.Faction)
	if err != nil {
		return nil, err
	}
	ack, err := acknowledge(last, v.rules, p, accepted)
	if err != nil {
		return nil, err
	}
	v.reply(store.Letter{Faction: a.Faction, To: a.Email, Subject: ack.subject, Text: ack.text + "\n" + v.nextDeadline(v.state) + "\n"})
	return nil, nil
}

// noteGuess counts a wrong password from elsewhere, and warns the player once.
func (v *visit) noteGuess(a store.Account) int {
	n := v.tx.Count(fmt.Sprintf("guesses %d", a.Faction), v.now(), 1)
	if n == answeredGuesses+1 {
		v.queue(v.tx, store.Letter{Faction: a.Faction, To: a.Email, Subject: "wrong passwords for your faction", Text: fmt.Sprintf(
			"Several mails with a wrong password for faction %d have come today from other\naddresses than this one. They changed nothing, and are no longer answered.\nOrders from this address always count.\n", a.Faction)})
	}
	return n
}
