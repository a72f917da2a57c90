package local

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/engine/store"
)

// Solo is the player's seat in a game against bots.
type Solo struct {
	mark  mark
	shelf *shelf.Shelf
}

// Resume opens a game that Start has made, and refuses any other.
func Resume(ctx context.Context, dir string, warnings io.Writer) (*Solo, error) {
	g, err := host.Open(dir)
	if err != nil {
		return nil, err
	}
	g.Warnings = warnings
	m, err := readMark(dir)
	if err != nil {
		return nil, err
	}
	s := &Solo{mark: m, shelf: shelf.New(g)}
	if err := s.shelf.View(ctx, func(tx *store.Tx) error { return m.vouch(g, tx) }); err != nil {
		return nil, err
	}
	return s, nil
}

// place makes sure that no other game has been put in the folder meanwhile.
func (s *Solo) place(ctx context.Context) (*shelf.Place, error) {
	p, err := s.shelf.CurrentPlace(ctx, s.mark.Faction)
	if err == nil && !s.mark.fits(p.State) {
		return nil, notSolo(s.shelf.Game().Dir)
	}
	return p, err
}

// Standing implements client.Seat.
func (s *Solo) Standing(ctx context.Context) (client.Standing, error) {
	p, err := s.place(ctx)
	if err != nil {
		return client.Standing{}, err
	}
	return p.Standing(s.shelf.Game(), client.Solo)
}

// Desk implements client.Seat.
func (s *Solo) Desk(ctx context.Context, turn int) (*desk.Desk, error) {
	p, err := s.place(ctx)
	if err != nil {
		return nil, err
	}
	return s.deskAt(ctx, p, turn)
}

func (s *Solo) deskAt(ctx context.Context, p *shelf.Place, turn int) (*desk.Desk, error) {
	v, err := s.shelf.Volume(ctx, p, turn)
	if err != nil {
		return nil, err
	}
	return v.Desk()
}

// File implements client.Seat. The orders and the turn are stored together or not at all.
func (s *Solo) File(ctx context.Context, turn int, text string) (answer ack.Answer, err error) {
	p, err := s.place(ctx)
	if err != nil {
		return answer, err
	}
	if turn != p.LastTurn() {
		return answer, client.ErrMovedOn
	}
	d, err := s.deskAt(ctx, p, turn)
	if err != nil {
		return answer, err
	}
	g := s.shelf.Game()
	draft := intake.Author{Game: g, State: p.State, Account: p.Account, Last: d.Report, Rules: d.Rules, Hash: p.Account.PasswordHash, Alone: true}.Draft(text)
	if why := draft.Mistimed(true); why != "" {
		return answer, &client.Failure{Status: http.StatusUnprocessableEntity, Text: why}
	}
	if draft.Refused() {
		return draft.Answer(), nil
	}
	play := func(tx *store.Tx) (err error) {
		if err := errors.Join(s.mark.vouch(g, tx), p.Holds(tx)); err != nil {
			return err
		}
		if answer, err = draft.File(tx, ""); err == nil {
			_, err = g.PlayWithoutMail(tx)
		}
		return err
	}
	err = s.shelf.Update(ctx, play)
	return answer, err
}
