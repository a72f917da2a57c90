// Package server lets a game's players log in, to read their reports and file
// orders by the client's page or an API, and shows anyone the public pages.
package server

import (
	"context"
	"errors"
	"log"
	"net/http"
	"net/netip"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/cmd/internal/web"
)

// DefaultAddress is on loopback, for a proxy to pass requests to.
const DefaultAddress = "127.0.0.1:7460"

// patience is how long a request may wait for its turn, and for the game file.
const patience = 45 * time.Second

// Options say where the server stands.
type Options struct {
	// Host is the name that it listens under, if any.
	Host string
	// Proxies are trusted to say whom they forward for. One on loopback is too, if the game has a url.
	Proxies []netip.Prefix
}

// Server is an http.Handler. It must be closed.
type Server struct {
	options Options
	shelf   *shelf.Shelf
	now     func() time.Time
	log     *log.Logger
	mux     *http.ServeMux

	doorman  *doorman
	sessions *sessions
	public   *public

	// lanes bound each faction's requests in progress, and so the memory of their bodies.
	lanes *turnstile[lane]
	// A faction queues for the cores with one request at a time, so that all get theirs in turn.
	previewers *turnstile[int]
	cores      *semaphore.Weighted
	filings    *buckets[int]
}

// New serves a game. Failures go to its Warnings.
func New(g *host.Game, o Options) *Server {
	s := &Server{
		options: o, shelf: shelf.New(g), now: g.Now, log: log.New(g.Warnings, "turnpost: ", 0), mux: http.NewServeMux(),
		sessions: newSessions(), lanes: newTurnstile[lane](laneWidth), previewers: newTurnstile[int](1),
		// The other half is for the turn.
		cores:   semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)/2))),
		filings: newBuckets[int](filingBurst, filingEvery),
	}
	s.doorman = newDoorman(s.shelf, s.now, s.log)
	s.public = newPublic(s.shelf)

	page := http.NewServeMux()
	client.Mount(page, s)
	s.mux.Handle("/", page)
	s.mux.Handle("/desk/", s.visited(s.bySession, func(w http.ResponseWriter, r *http.Request, v *visit) error {
		page.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), visitKey{}, v)))
		return nil
	}))
	s.mux.Handle("POST /session", s.handle(s.logIn))
	s.mux.Handle("DELETE /session", s.handle(s.logOut))
	s.mux.Handle("GET /site", s.handle(toSite))
	s.mux.Handle("GET /site/{page...}", s.handle(s.public.serve))
	s.mux.Handle("/api/", s.api())
	return s
}

// Close removes the server's copy of the public pages.
func (s *Server) Close() error { return s.public.close() }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	url := s.shelf.Game().Settings.URL
	if !web.Admit(w, r, web.Names{Hosts: []string{s.options.Host, url.Host()}, Origin: url.Origin()}) {
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	s.mux.ServeHTTP(w, r.WithContext(ctx))
}

// handle answers a handler's error.
func (s *Server) handle(do func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := do(w, r)
		if err == nil {
			return
		}
		if t, is := errors.AsType[tooSoon](err); is {
			w.Header().Set("Retry-After", strconv.Itoa(t.seconds()))
		}
		client.WriteFailure(w, s.explain(r, err))
	}
}

var errBusy = &client.Failure{Status: http.StatusServiceUnavailable, Text: "The game is busy, and nothing was done. Try again in a minute."}

// explain logs an error that the player is not shown.
func (s *Server) explain(r *http.Request, err error) error {
	_, shown := errors.AsType[*client.Failure](err)
	switch {
	case err == nil || shown:
		return err
	case errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled):
		return errBusy
	}
	s.log.Printf("%s %q: %v", r.Method, r.URL.Path, err)
	return err
}
