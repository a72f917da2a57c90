package host

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Newcomer is a faction to add. Without a Password it is given one.
type Newcomer struct {
	Name, Email, Password string
	Trait, Handicap       string
}

func checkNewcomer(n Newcomer, rs *rules.Ruleset) error {
	return cmp.Or(engine.Newcomer{Name: n.Name, Trait: n.Trait, Handicap: n.Handicap}.Check(rs), password.Usable(n.Password))
}

// Joined is a new faction, with what about it may be a slip of the game master's.
type Joined struct {
	Faction int
	Notes   []string
}

// Join adds a faction, and queues its welcome and first report.
func (g *Game) Join(n Newcomer) (j Joined, err error) {
	if n.Email, err = mail.ParseAddress(n.Email); err != nil {
		return j, fmt.Errorf("email: %w", err)
	}
	n.Name = orders.CleanText(n.Name, len(n.Name))
	err = g.store.Update(func(tx *store.Tx) error {
		notes := g.oddities(tx, n)
		ids, err := g.join(tx, true, n)
		if err == nil {
			j = Joined{ids[0], notes}
		}
		return err
	})
	return j, err
}

func (g *Game) oddities(tx *store.Tx, n Newcomer) (notes []string) {
	if strings.EqualFold(n.Email, g.settings.Address) {
		notes = append(notes, "that is the game's own address")
	}
	for _, a := range tx.Accounts() {
		if !a.Ended && strings.EqualFold(a.Email, n.Email) {
			notes = append(notes, fmt.Sprintf("faction %d has the same address", a.Faction))
		}
		if !a.Ended && strings.EqualFold(a.Name, n.Name) {
			notes = append(notes, fmt.Sprintf("faction %d has the same name", a.Faction))
		}
	}
	return notes
}

func (g *Game) join(tx *store.Tx, byMail bool, newcomers ...Newcomer) (ids []int, err error) {
	state := tx.State()
	if state.Over {
		return nil, errors.New("the game is over")
	}
	// A deadline that passed with nobody in the game must not cost the first players a turn.
	if due := g.due(state); !due.IsZero() && !g.now().Before(due) {
		if players, _ := roll(tx); players == 0 {
			tx.ChangeState(g.startWaiting)
		}
	}
	err = g.amend(tx, func(w *world.World) (string, error) {
		joining := make([]engine.Newcomer, len(newcomers))
		for i := range newcomers {
			n := &newcomers[i]
			if err := checkNewcomer(*n, w.Rules); err != nil {
				return "", err
			}
			n.Password = cmp.Or(n.Password, password.Generate())
			joining[i] = engine.Newcomer{Name: n.Name, Email: n.Email, Trait: n.Trait, Handicap: n.Handicap, PasswordHash: func(faction int) string {
				return password.Hash(n.Password, state.Salt, faction)
			}}
		}
		outcome, err := engine.Join(w, joining...)
		if err != nil {
			return "", err
		}
		for i, f := range outcome.Readers {
			if ids = append(ids, f.ID); byMail {
				err = cmp.Or(err, g.welcome(tx, f, newcomers[i].Password))
			}
		}
		return fmt.Sprintf("%v joined", outcome.Readers), cmp.Or(err, g.storeFirstReports(tx, w, outcome))
	})
	return ids, err
}

// storeFirstReports puts a bot's first turn in each template.
func (g *Game) storeFirstReports(tx *store.Tx, w *world.World, outcome *engine.Outcome) error {
	var heading store.Turn
	g.address(&heading, tx.State())
	_, err := storeReports(tx, w, outcome.Readers, func(f *world.Faction) *report.Report {
		r := reportOf(outcome, f, heading)
		bot.Suggest(r, w.Rules)
		return r
	})
	return err
}

func (g *Game) welcome(tx *store.Tx, f *world.Faction, secret string) error {
	encrypted, err := g.encrypt(secret)
	if err != nil {
		return err
	}
	g.queue(tx, store.Letter{
		Faction: f.ID, To: f.Email, Subject: "Welcome, " + f.String(), Secret: encrypted, Rulebook: true,
		Text: fmt.Sprintf(welcomeText, g.settings.Name, f, g.settings.Address, g.nextDeadline(tx.State())),
	})
	g.queueReport(tx, addressee{f.ID, f.Name, f.Email}, tx.State().Turn, false)
	return nil
}

const welcomeText = `Welcome to %s. You lead %s.

Your first report comes in a mail of its own. It explains your first turn, and
ends with orders that work as they stand once your password is in them. Send
them to %s. The rulebook is attached.

%s

Keep this mail, as no other will show your password.

`
