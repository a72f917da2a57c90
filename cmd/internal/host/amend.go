package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
)

// amend changes the world between turns, and logs what change says it did. The
// world as the turn left it stays too, so that every turn still replays.
func (g *Game) amend(tx *store.Tx, change func(*world.World) (string, error)) error {
	w, err := tx.World(tx.State().Turn, store.Amended)
	if err != nil {
		return err
	}
	text, err := change(w)
	if err != nil {
		return err
	}
	return g.putAmended(tx, w, text)
}

func (g *Game) putAmended(tx *store.Tx, w *world.World, text string) error {
	record, err := tx.Turn(w.Turn)
	if err != nil {
		return err
	}
	packed, err := store.PackWorld(w)
	if err = errors.Join(err, w.Check()); err != nil {
		return err
	}
	record.Changes = append(record.Changes, store.Change{At: g.now(), Text: text})
	record.AmendedRules = tx.PutRules(w.Rules)
	tx.PutTurn(record)
	tx.PutWorld(w.Turn, store.Amended, packed)
	tx.ChangeState(func(s *store.State) { s.Over = w.Over() })
	syncAccounts(tx, w, w.Factions)
	readdress(tx, w)
	return nil
}

// readdress keeps waiting mail, which may hold a password or a report, from
// going to an address that the game master has just replaced.
func readdress(tx *store.Tx, w *world.World) {
	for _, l := range tx.Outbox() {
		if f := w.Faction(l.Faction); f != nil && f.Email != "" && f.Email != l.To {
			l.To, l.Retry.Next = f.Email, time.Time{}
			tx.PutLetter(l)
		}
	}
}

// FactionChange is what to set; a nil field stays as it is.
type FactionChange struct{ Name, Email, Password *string }

func factionIn(w *world.World, id int) (*world.Faction, error) {
	if f := w.Faction(id); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("there is no faction %d in the game", id)
}

// SetFaction changes a faction's name, address or password.
func (g *Game) SetFaction(id int, c FactionChange) error {
	if c.Password != nil && *c.Password == "" {
		return errors.New("the password is empty")
	}
	return g.store.Update(func(tx *store.Tx) error {
		return g.amend(tx, func(w *world.World) (string, error) {
			f, err := factionIn(w, id)
			if err != nil {
				return "", err
			}
			var done []string
			var nameErr, emailErr, passwordErr error
			if c.Name != nil {
				f.Name, nameErr, done = *c.Name, orders.CheckName(*c.Name), append(done, "name to "+*c.Name)
			}
			if c.Email != nil {
				f.Email, emailErr = mail.ParseAddress(*c.Email)
				done = append(done, "address to "+f.Email)
			}
			if c.Password != nil {
				f.PasswordHash, passwordErr = password.Hash(*c.Password, tx.State().Salt, id), password.Usable(*c.Password)
				done = append(done, "password")
			}
			return fmt.Sprintf("faction %d: set %s", id, strings.Join(done, ", ")), errors.Join(nameErr, emailErr, passwordErr)
		})
	})
}

// RemoveFaction ends a faction at once, as QUIT would.
func (g *Game) RemoveFaction(id int) error {
	return g.store.Update(func(tx *store.Tx) error {
		return g.amend(tx, func(w *world.World) (string, error) {
			f, err := factionIn(w, id)
			if err != nil {
				return "", err
			}
			engine.Remove(w, f)
			tx.WithdrawOrders(w.Turn+1, id)
			g.queue(tx, store.Letter{Faction: id, To: f.Email, Subject: "your faction has been removed", Text: fmt.Sprintf("The game master has removed %s from the game.\n", f)})
			return fmt.Sprintf("%s was removed", f), nil
		})
	})
}

// Edit puts an edited export in the place of the world, and returns what
// differs. With dryRun it only checks.
func (g *Game) Edit(path, reason string, dryRun bool) (changes []string, err error) {
	err = g.updateOrView(dryRun, func(tx *store.Tx) error {
		old, err := tx.World(tx.State().Turn, store.Amended)
		if err != nil {
			return err
		}
		before := old.File()
		file := &world.File{Ruleset: before.Ruleset, Seed: old.Seed, Turn: old.Turn, Campaign: old.Campaign}
		if err := readWorldFile(path, file); err != nil {
			return err
		}
		if file.Turn != old.Turn {
			return fmt.Errorf("%s is of turn %d, and the game is at turn %d; export it again", path, file.Turn, old.Turn)
		}
		if file.Ruleset != before.Ruleset {
			return fmt.Errorf("%s names another ruleset; change that with \"turnpost rules update\"", path)
		}
		file.LastFaction = max(file.LastFaction, old.LastFaction)
		w, err := buildWorld(file, old.Rules, tx.State().Salt)
		if err != nil {
			return inFile(path, err)
		}
		if changes = differences(before, w.File()); dryRun || len(changes) == 0 {
			return nil
		}
		if err := g.reportToNewFactions(tx, w); err != nil {
			return err
		}
		for _, l := range tx.Outbox() {
			if old.Faction(l.Faction) != nil && w.Faction(l.Faction) == nil {
				tx.DeleteLetter(l.ID)
			}
		}
		return g.putAmended(tx, w, strings.TrimSpace("edit "+reason)+": "+strings.Join(changes, "; "))
	})
	return changes, err
}

// reportToNewFactions gives those that an edit added a report to play from.
func (g *Game) reportToNewFactions(tx *store.Tx, w *world.World) error {
	reported := func(f *world.Faction) bool { return tx.HasReport(w.Turn, f.ID) }
	if len(slices.DeleteFunc(slices.Clone(w.Factions), reported)) == 0 {
		return nil
	}
	outcome := engine.Survey(w)
	outcome.Readers = slices.DeleteFunc(outcome.Readers, reported)
	return g.storeFirstReports(tx, w, outcome)
}
