package server

import (
	"context"
	"net/http"
	"net/netip"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/engine/store"
)

const (
	laneWidth = 4
	// Each filing writes to the game file, and adds to its log for good.
	filingBurst, filingEvery = 100, time.Minute
)

// lane keeps a faction's reads, which may wait out a turn, from holding up its previews.
type lane struct {
	faction int
	reads   bool
}

// visit is one request of a player who has logged in, and its client.Seat.
type visit struct {
	server  *Server
	pass    pass
	from    netip.Addr
	arrived time.Time
	// password is set if the request came with it.
	password string
	// refusal is the answer if the pass no longer holds.
	refusal error

	// place may be from before the turn that is being played, until refresh.
	place *shelf.Place
	// leaveCore is set while the visit has one of the server's cores.
	leaveCore func()
}

type visitKey struct{}

// visited serves those whom identify knows, within their faction's limits.
func (s *Server) visited(identify func(http.ResponseWriter, *http.Request) (*visit, error), serve func(http.ResponseWriter, *http.Request, *visit) error) http.Handler {
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		arrived := s.now()
		v, err := identify(w, r)
		if err != nil {
			return err
		}
		v.arrived = arrived
		if v.place, err = s.shelf.Place(r.Context(), v.pass.faction); err != nil {
			return err
		}
		// The pass may be newer than the place.
		if !v.pass.opens(v.place.Account) {
			if err := v.refresh(r.Context()); err != nil {
				return err
			}
		}
		leave, err := s.lanes.enter(r.Context(), lane{v.pass.faction, r.Method == http.MethodGet})
		if err != nil {
			return err
		}
		defer leave()
		defer v.rest()
		return serve(w, r, v)
	})
}

// Work implements client.Host.
func (s *Server) Work(r *http.Request, call func(client.Seat) error) error {
	v, found := r.Context().Value(visitKey{}).(*visit)
	if !found {
		return errNoSession
	}
	defer v.rest()
	return s.explain(r, call(v))
}

// refresh waits for the game as it is now.
func (v *visit) refresh(ctx context.Context) error {
	v.rest()
	place, err := v.server.shelf.CurrentPlace(ctx, v.pass.faction)
	if err != nil {
		return err
	}
	if !v.pass.opens(place.Account) {
		// For good, even if a restore brings the password back.
		v.server.sessions.end(v.pass.faction, func(_ sessionID, s session) bool { return s.pass == v.pass })
		return v.refusal
	}
	v.place = place
	return nil
}

// work waits for a core. No visit has one while it waits for the game file or the network.
func (v *visit) work(ctx context.Context) error {
	leave, err := v.server.previewers.enter(ctx, v.pass.faction)
	if err != nil {
		return err
	}
	if err := v.server.cores.Acquire(ctx, 1); err != nil {
		leave()
		return err
	}
	v.leaveCore = func() {
		v.server.cores.Release(1)
		leave()
	}
	return nil
}

func (v *visit) rest() {
	if v.leaveCore != nil {
		v.leaveCore()
		v.leaveCore = nil
	}
}

// Standing implements client.Seat.
func (v *visit) Standing(ctx context.Context) (client.Standing, error) {
	if err := v.refresh(ctx); err != nil {
		return client.Standing{}, err
	}
	return v.place.Standing(v.server.shelf.Game(), client.Hosted)
}

// Desk implements client.Seat. Whoever asks for one goes on to work at it, and so gets a core.
func (v *visit) Desk(ctx context.Context, turn int) (*desk.Desk, error) {
	v.rest()
	volume, err := v.server.shelf.Volume(ctx, v.place, turn)
	if err != nil {
		return nil, err
	}
	if err := v.work(ctx); err != nil {
		return nil, err
	}
	return volume.Desk()
}

// File implements client.Seat.
func (v *visit) File(ctx context.Context, turn int, text string) (ack.Answer, error) {
	if turn != v.place.LastTurn() {
		return ack.Answer{}, client.ErrMovedOn
	}
	author, err := v.author(ctx)
	if err != nil {
		return ack.Answer{}, err
	}
	draft := author.Draft(text)
	if why := draft.Mistimed(true); why != "" {
		return ack.Answer{}, &client.Failure{Status: http.StatusUnprocessableEntity, Text: why}
	}
	return v.file(ctx, draft)
}

func (v *visit) author(ctx context.Context) (intake.Author, error) {
	d, err := v.Desk(ctx, v.place.LastTurn())
	if err != nil {
		return intake.Author{}, err
	}
	return intake.Author{
		Game: v.server.shelf.Game(), State: v.place.State, Account: v.place.Account,
		Last: d.Report, Rules: d.Rules, Hash: v.pass.hash, Password: v.password,
	}, nil
}

func (v *visit) file(ctx context.Context, draft *intake.Draft) (answer ack.Answer, err error) {
	if draft.Refused() {
		return draft.Answer(), nil
	}
	s, faction := v.server, v.pass.faction
	if wait := s.filings.wait(faction, s.now()); wait > 0 {
		return answer, tooSoon{"sets of orders", wait}
	}
	s.filings.spend(faction, s.now())
	v.rest()
	err = s.shelf.Update(ctx, func(tx *store.Tx) error {
		if account, _ := tx.Account(faction); !v.pass.opens(account) {
			return v.refusal
		}
		if err := v.place.Holds(tx); err != nil {
			return err
		}
		answer, err = draft.File(tx, v.from.String())
		return err
	})
	return answer, err
}
