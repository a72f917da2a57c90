package host

import (
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// desk takes orders in one transaction. It works from the accounts and each
// faction's last report, and does not load the world.
type desk struct {
	*Game
	tx    *store.Tx
	state store.State
	rules *rules.Ruleset
	// byAddress is built when it is first needed.
	byAddress map[string][]store.Account
}

func (g *Game) newDesk(tx *store.Tx) (*desk, error) {
	d := &desk{Game: g, tx: tx, state: tx.State()}
	var err error
	d.rules, err = tx.Rules(d.state.Turn, store.Amended)
	return d, err
}

// accountsAt returns the accounts that are registered to an address.
func (d *desk) accountsAt(email string) []store.Account {
	if d.byAddress == nil {
		d.byAddress = map[string][]store.Account{}
		for _, a := range d.tx.Accounts() {
			if key := strings.ToLower(a.Email); key != "" {
				d.byAddress[key] = append(d.byAddress[key], a)
			}
		}
	}
	return d.byAddress[strings.ToLower(email)]
}

// refusal is why a faction's orders were not taken, in words for anyone.
type refusal struct {
	reason        string
	wrongPassword bool
}

func (r *refusal) text() string {
	return "Orders refused: " + r.reason + "\nThe orders on file, if any, stay as they are.\n"
}

func refuse(format string, args ...any) *refusal {
	return &refusal{reason: fmt.Sprintf(format, args...)}
}

func checkEnvelope(e orders.Envelope) *refusal {
	if e.Faction == 0 {
		return refuse("line %d has no faction number. Write it like  #atlantis 7 \"password\".", e.Line)
	}
	if err := orders.CheckSize(e.Text); err != nil {
		return refuse("%v.", err)
	}
	return nil
}

var placeholderRefusal = refuse("the password is still the template's placeholder, %q. Put your own in its place.", report.PasswordPlaceholder)

// pass is an envelope that may be filed.
type pass struct {
	store.Account
	text orders.Text
	// usedReset is set if the password was a new one from #reset.
	usedReset bool
}

// admit checks an envelope against its account, and seals it. It does not
// touch the store, so many can be checked at once.
func (d *desk) admit(e orders.Envelope, a store.Account) (pass, *refusal) {
	p := pass{Account: a}
	if r := checkEnvelope(e); r != nil {
		return p, r
	}
	switch {
	case a.Faction == 0:
		return p, refuse("there is no faction %d in this game.", e.Faction)
	case a.Ended:
		return p, refuse("faction %d is no longer in the game.", e.Faction)
	case d.state.Over:
		return p, refuse("the game is over.")
	case password.Matches(e.Password, a.PasswordHash):
	case a.ResetHash != "" && password.Matches(e.Password, a.ResetHash):
		p.usedReset, p.PasswordHash = true, a.ResetHash
	case strings.EqualFold(e.Password, report.PasswordPlaceholder):
		return p, placeholderRefusal
	default:
		r := refuse("wrong password for faction %d. If it is lost, send a mail that says only  #reset %[1]d", e.Faction)
		r.wrongPassword = true
		return p, r
	}
	p.text = orders.Seal(e, d.rules, func(secret string) string {
		if hash, err := password.HashLike(secret, p.PasswordHash); err == nil {
			return hash
		}
		return password.Hash(secret, d.state.Salt, p.Faction)
	})
	return p, nil
}

// file makes the orders those that count for the next turn.
func (d *desk) file(p pass, arrived time.Time) error {
	d.tx.PutOrders(d.state.Turn+1, store.Orders{Faction: p.Faction, Line: p.text.Line, Body: p.text.Body, Arrived: arrived})
	if !p.usedReset {
		return nil
	}
	return d.amend(d.tx, func(w *world.World) (string, error) {
		w.Faction(p.Faction).PasswordHash = p.PasswordHash
		return fmt.Sprintf("faction %d began to use its reset password", p.Faction), nil
	})
}

func (d *desk) lastReport(faction int) ([]byte, error) {
	return d.tx.Report(d.state.Turn, faction, store.JSON)
}
