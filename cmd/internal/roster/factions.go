package roster

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/internal/english"

	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
)

// Change is what to set of a faction; a nil field stays as it is.
type Change struct {
	Name, Email, Password *string
	// Away is the turns of holiday, from the next on.
	Away *int
	// Bot is whether a bot plays it.
	Bot *bool
	// These are further addresses.
	AddPartners, RemovePartners []string
}

// Set changes a faction, and tells its players of what they would not notice.
func Set(g *host.Game, id int, c Change) error {
	if c.Password != nil && *c.Password == "" {
		return errors.New("the password is empty")
	}
	return g.Store.Update(func(tx *store.Tx) error {
		if a, _ := tx.Account(id); a.Faction == 0 || a.Ended {
			return accounts.Unknown(tx, id)
		}
		if c.Name != nil || c.Email != nil || c.Away != nil || c.locksOut() {
			if err := amend(g, tx, id, func(w *world.World, f *world.Faction) (string, error) { return c.amend(g, tx, w, f) }); err != nil {
				return err
			}
		}
		a, _ := tx.Account(id)
		return seating{g, tx, a}.change(c)
	})
}

// locksOut reports whether the change is meant to keep someone from the faction.
func (c Change) locksOut() bool { return c.Password != nil || len(c.RemovePartners) > 0 }

func (c Change) amend(g *host.Game, tx *store.Tx, w *world.World, f *world.Faction) (string, error) {
	done, err := c.apply(f, tx.State().Salt)
	if c.locksOut() && host.LockOut(tx, w, f) {
		done = append(done, "PASSWORD and ADDRESS out of its orders on file")
		g.Outbox().Tell(tx, accounts.Of(f), "part of your orders is void",
			"The game master has changed who can lead your faction, so PASSWORD and ADDRESS\nare taken out of the orders on file. The other lines stand; #status shows them.\n")
	}
	return fmt.Sprintf("faction %d: set %s", f.ID, cmp.Or(strings.Join(done, ", "), "its addresses")), err
}

// apply returns what it did, for the log, and all that is wrong with that.
func (c Change) apply(f *world.Faction, salt string) (done []string, err error) {
	var faults []error
	if c.Name != nil {
		f.Name = *c.Name
		faults = append(faults, orders.CheckName(f.Name))
		done = append(done, "name to "+f.Name)
	}
	if c.Email != nil {
		f.Email, err = mail.ParseAddress(*c.Email)
		faults = append(faults, err)
		done = append(done, "address to "+f.Email)
	}
	if c.Password != nil {
		f.PasswordHash = password.Hash(*c.Password, salt, f.ID)
		faults = append(faults, password.Usable(*c.Password))
		done = append(done, "password")
	}
	if c.Away != nil {
		f.Away = *c.Away
		done = append(done, "away for "+english.Count(f.Away, "turn"))
	}
	return done, errors.Join(faults...)
}

// Remove ends a faction at once, as QUIT would. That can be undone like an edit.
func Remove(g *host.Game, id int) error {
	return g.Store.Update(func(tx *store.Tx) error {
		w, err := tx.World(tx.State().Turn, store.Amended)
		if err != nil {
			return err
		}
		f := w.Faction(id)
		if f == nil {
			return accounts.Unknown(tx, id)
		}
		engine.Remove(w, f)
		host.Withdraw(tx, id)
		g.Outbox().Tell(tx, accounts.Of(f), "your faction has been removed", fmt.Sprintf("The game master has removed %s from the game.\n", f))
		return g.PutEdited(tx, w, fmt.Sprintf("%s was removed", f))
	})
}

// amend changes one faction, and logs what change says it did.
func amend(g *host.Game, tx *store.Tx, id int, change func(*world.World, *world.Faction) (string, error)) error {
	return g.Amend(tx, func(w *world.World) (string, error) {
		f := w.Faction(id)
		if f == nil {
			return "", accounts.Unknown(tx, id)
		}
		return change(w, f)
	})
}
