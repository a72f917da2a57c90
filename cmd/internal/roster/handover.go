package roster

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/outbox"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/mail"
)

// Handover gives a faction to the player at an address, who is welcomed with a new password.
func Handover(g *host.Game, id int, email string) error {
	address, err := mail.ParseAddress(email)
	if err != nil {
		return fmt.Errorf("email: %w", err)
	}
	return g.Store.Update(func(tx *store.Tx) error {
		return takeOver(g, tx, id, Newcomer{Email: address, Password: password.Generate()})
	})
}

// takeOver leaves the former players nothing: no mail, password or orders on file.
func takeOver(g *host.Game, tx *store.Tx, id int, n Newcomer) error {
	return amend(g, tx, id, func(w *world.World, f *world.Faction) (string, error) {
		former := seating{g, tx, accounts.Of(f)}
		outbox.Drop(tx, func(l store.Letter) bool { return l.Faction == id })
		for _, address := range slices.DeleteFunc(accounts.Addresses(tx, former.account), isAddress(n.Email)) {
			former.tellFormer(address, "%s has been handed over to another player. Thank you for playing.\n")
		}
		host.Withdraw(tx, id)
		tx.ChangeSeat(id, func(seat *store.Seat) { *seat = store.Seat{} })
		f.Name, f.Email, f.PasswordHash = cmp.Or(n.Name, f.Name), n.Email, password.Hash(n.Password, tx.State().Salt, id)
		f.MissedTurns, f.Away = 0, 0
		f.Omitted, f.FullBody, f.Template = nil, false, ""
		host.LockOut(tx, w, f)
		return fmt.Sprintf("%s was handed over to %s", f, n.Email), welcome(g, tx, f, n.Password, takeOverText)
	})
}

// Welcome gives factions new passwords, and mails them as if they had just joined.
// With none it takes all that people play, and returns how many those were.
func Welcome(g *host.Game, ids []int) (welcomed int, err error) {
	err = g.Store.Update(func(tx *store.Tx) error {
		if len(ids) == 0 {
			ids = withAddresses(accounts.Players(tx))
		}
		return g.Amend(tx, func(w *world.World) (string, error) {
			for _, id := range ids {
				if err := welcomeAgain(g, tx, w, id); err != nil {
					return "", err
				}
			}
			return fmt.Sprintf("factions %v were welcomed with new passwords", ids), nil
		})
	})
	return len(ids), err
}

func withAddresses(all []store.Account) (ids []int) {
	for _, a := range all {
		if a.Email != "" {
			ids = append(ids, a.Faction)
		}
	}
	return ids
}

func welcomeAgain(g *host.Game, tx *store.Tx, w *world.World, id int) error {
	f := w.Faction(id)
	switch {
	case f == nil:
		return accounts.Unknown(tx, id)
	case f.Email == "":
		return fmt.Errorf("faction %d has no address; give it a player with \"turnpost faction handover %[1]d --email ADDRESS\"", id)
	}
	outbox.Drop(tx, func(l store.Letter) bool { return l.Faction == id && (l.Secret != nil || l.Report && l.Turn == w.Turn) })
	secret := password.Generate()
	f.PasswordHash = password.Hash(secret, tx.State().Salt, id)
	host.LockOut(tx, w, f)
	return welcome(g, tx, f, secret, takeOverText)
}

const takeOverText = `Welcome to %s. You lead %s.

Its latest report comes in a mail of its own, and ends with a template for your
orders. Put your password in that, and send it to %s.
The rulebook is attached.

%s

Keep this mail, as no other will show your password.

`
