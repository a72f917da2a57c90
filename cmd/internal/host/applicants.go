package host

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
)

// confirmWithin is how long a request to join waits for its confirming reply.
const confirmWithin = 14 * 24 * time.Hour

// lapsed reports whether a request has waited too long for its confirmation.
func (g *Game) lapsed(a store.Applicant) bool {
	return a.Code != "" && g.now().Sub(a.Asked) >= confirmWithin
}

// closedBecause says why the sender can't join, or "".
func (v *visit) closedBecause() string {
	for _, a := range v.accountsAt(v.From) {
		if !a.Ended {
			return "This address already has a faction. If its password is lost, send #reset."
		}
	}
	switch players, _ := roll(v.tx); {
	case v.settings.Joining == settings.Closed || v.state.Over:
		return "This game is closed to new players."
	case v.settings.MaxFactions > 0 && players >= v.settings.MaxFactions:
		return "This game is full."
	}
	return ""
}

func (v *visit) apply(r request) error {
	if why := v.closedBecause(); why != "" {
		v.answer("you can't join", why+"\n")
		return nil
	}
	a := store.Applicant{Email: v.From, Asked: v.now()}
	name := r.args
	if quoted, rest, ok := strings.Cut(strings.TrimPrefix(name, `"`), `"`); ok && name[0] == '"' {
		name, a.Trait = quoted, orders.CleanText(rest, orders.MaxName)
	}
	a.Name = orders.CleanText(name, orders.MaxName)
	if err := checkNewcomer(Newcomer{Name: a.Name, Trait: a.Trait}, v.rules); err != nil {
		v.answer("you can't join yet", fmt.Sprintf("That won't do: %v.\nWrite it like  #join \"Heron League\"\n", err))
		return nil
	}
	if !v.allowed(v.From, forStrangers) {
		return nil
	}
	l := store.Letter{To: v.From, Subject: "your request to join", Text: "The game master has your request. If it is granted, a welcome mail follows.\n"}
	if v.settings.Joining == settings.Open {
		a.Code = password.Generate()
		l.Subject = "reply to join, code " + a.Code
		l.Text = fmt.Sprintf("To join %s as %q, reply to this mail and leave its subject as it is,\nor send a mail that says  #confirm %s\n\nIf you did not ask to join, ignore this.\n", v.settings.Name, a.Name, a.Code)
	} else {
		v.tellGM(v.tx, a.Email+" asks to join", fmt.Sprintf("%s asks to join as %q%s. Answer with \"turnpost faction approve\"\nor \"turnpost faction decline\" and that address.\n", a.Email, a.Name, strings.TrimSuffix(" "+a.Trait, " ")))
	}
	v.tx.PutApplicant(a)
	v.reply(l)
	return nil
}

// confirming returns the request that the message confirms, if it holds the
// code that only the owner of the address can have read.
func (v *visit) confirming() (store.Applicant, bool) {
	if v.From == "" {
		return store.Applicant{}, false
	}
	a, _ := v.tx.Applicant(v.From)
	return a, a.Code != "" && v.settings.Joining != settings.ByApproval && !v.lapsed(a) && strings.Contains(strings.ToLower(v.Subject+"\n"+v.Text), a.Code)
}

func (v *visit) confirm(a store.Applicant) error {
	v.tx.DeleteApplicant(a.Email)
	if why := v.closedBecause(); why != "" {
		v.answer("you can't join", why+"\n")
		return nil
	}
	ids, err := v.join(v.tx, true, Newcomer{Name: a.Name, Email: a.Email, Trait: a.Trait})
	if errors.Is(err, engine.ErrNoRoom) {
		v.answer("you can't join", "This game is full: its map has no room left.\n")
		return nil
	}
	if err != nil {
		return err
	}
	v.byAddress = nil
	v.tellGM(v.tx, a.Email+" has joined", fmt.Sprintf("%s has joined as %s (%d).\n", a.Email, a.Name, ids[0]))
	return nil
}

func (v *visit) unconfirmed(request) error {
	v.answer("nothing to confirm", "That code is not one that this address is waiting to confirm. Send #join again.\n")
	return nil
}

// Decide grants or declines a request to join, and returns the new faction.
func (g *Game) Decide(email string, granted bool) (faction int, err error) {
	err = g.store.Update(func(tx *store.Tx) error {
		a, found := tx.Applicant(email)
		if !found {
			return fmt.Errorf("%s has not asked to join; \"turnpost faction list\" shows who has", email)
		}
		if tx.DeleteApplicant(email); !granted {
			g.queue(tx, store.Letter{To: a.Email, Reply: true, Subject: "your request to join", Text: "The game master has declined your request to join.\n"})
			return nil
		}
		ids, err := g.join(tx, true, Newcomer{Name: a.Name, Email: a.Email, Trait: a.Trait})
		if err == nil {
			faction = ids[0]
		}
		return err
	})
	return faction, err
}
