package shelf

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
)

// Place is what concerns one faction, at one moment. It must not be changed.
type Place struct {
	State store.State
	// PlayedAt is when the latest turn was.
	PlayedAt time.Time
	// Account is the zero one if there is no such faction.
	Account store.Account
	// Filed is nil if there are no orders for the next turn.
	Filed *client.Filed
	// reports are in order of turn.
	reports []edition
}

// edition names a report and its rules by their content, so that what is kept
// under it is never out of date, whatever is redone or restored.
type edition struct {
	faction, turn int
	stamp         string
	// played and amended are the turn's rules at each stage.
	played, amended store.RulesID
	// onward is set if the report is the latest, and the next turn has other rules than it had.
	onward bool
}

func editionOf(tx *store.Tx, faction, turn, latest int) (edition, error) {
	e := edition{faction: faction, turn: turn, stamp: tx.ReportStamp(turn, faction)}
	record, err := tx.Turn(turn)
	e.played, e.amended = record.Rules, cmp.Or(record.AmendedRules, record.Rules)
	e.onward = turn == latest && e.amended != e.played
	return e, err
}

// Place returns a faction's. While another process has the game file, as for a
// turn, it is the last that was read.
func (s *Shelf) Place(ctx context.Context, faction int) (*Place, error) {
	return s.place(ctx, faction, true)
}

// CurrentPlace is Place that waits for the file if the game has changed.
func (s *Shelf) CurrentPlace(ctx context.Context, faction int) (*Place, error) {
	return s.place(ctx, faction, false)
}

func (s *Shelf) place(ctx context.Context, faction int, orStale bool) (*Place, error) {
	m, found := s.places.Get(faction)
	if !found {
		m = &memo[Place]{}
		s.places.Add(faction, m)
	}
	return m.get(ctx, s.door, orStale, func(tx *store.Tx) (*Place, error) { return readPlace(tx, faction) })
}

func readPlace(tx *store.Tx, faction int) (*Place, error) {
	state := tx.State()
	record, err := tx.Turn(state.Turn)
	if err != nil {
		return nil, err
	}
	p := &Place{State: state, PlayedAt: record.RanAt}
	p.Account, _ = tx.Account(faction)
	if filed, found := tx.Orders(p.State.Turn+1, faction); found {
		p.Filed = &client.Filed{Text: orders.Shown(orders.Text{Body: filed.Body}), At: filed.Came()}
	}
	for _, turn := range tx.Turns() {
		e, err := editionOf(tx, faction, turn, p.State.Turn)
		if err != nil {
			return nil, err
		}
		if e.stamp != "" {
			p.reports = append(p.reports, e)
		}
	}
	return p, nil
}

// latest is the zero edition if all the faction's reports have been pruned.
func (p *Place) latest() edition {
	if len(p.reports) == 0 {
		return edition{}
	}
	return p.reports[len(p.reports)-1]
}

// LastTurn is that of the faction's latest report.
func (p *Place) LastTurn() int { return p.latest().turn }

// Holds returns client.ErrMovedOn unless orders that were written at the place still fit the game.
func (p *Place) Holds(tx *store.Tx) error {
	state := tx.State()
	account, _ := tx.Account(p.Account.Faction)
	if state.Turn != p.State.Turn || state.Over != p.State.Over || account.Ended != p.Account.Ended {
		return client.ErrMovedOn
	}
	now, err := editionOf(tx, account.Faction, state.Turn, state.Turn)
	if err == nil && now != p.latest() {
		return client.ErrMovedOn
	}
	return err
}

// Standing is what the page is told of the place.
func (p *Place) Standing(g *host.Game, mode client.Mode) (client.Standing, error) {
	if len(p.reports) == 0 {
		return client.Standing{}, errNoReports
	}
	sum := sha256.Sum256(fmt.Append(nil, p.latest()))
	st := client.Standing{Mode: mode, Key: p.key(g), Edition: fmt.Sprintf("%x", sum[:12]), Filed: p.Filed}
	for _, e := range p.reports {
		st.Turns = append(st.Turns, e.turn)
	}
	switch {
	case p.State.Over:
		st.Caveat = "The game is over."
	case p.Account.Ended:
		st.Caveat = "Your faction is no longer in the game, so it can file no orders."
	default:
		st.Deadline = g.Calendar().Due(p.State)
	}
	return st, nil
}

// key does without the salt, which would let a guess at the seed be tested.
func (p *Place) key(g *host.Game) string {
	secret := p.State.Key
	if len(secret) == 0 { // a game of the first release
		secret = []byte(g.Settings.Address)
	}
	return password.Derive(secret, "the browser's storage") + "-" + strconv.Itoa(p.Account.Faction)
}
