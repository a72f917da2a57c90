package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/host"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/job"
	"github.com/turnpost/turnpost/cmd/internal/roster"
	"github.com/turnpost/turnpost/engine/store"
)

func TestAHundredPlayersPreviewWhileATurnIsPlayed(t *testing.T) {
	const players = 100
	g := NewGameOf(t, host.Plan{Ruleset: "classic", Players: players, Seed: new(uint64(1))}, "")
	g.Update(func(tx *store.Tx) {
		newcomers := make([]roster.Newcomer, players)
		for i := range newcomers {
			newcomers[i] = roster.Newcomer{Name: fmt.Sprint("Player ", i), Password: "secret"}
		}
		_, err := roster.Add(g.Game, tx, newcomers...)
		Must(t, err)
	})
	s := serveGame(g, Options{})

	var previews [players]atomic.Int32
	var playing sync.WaitGroup
	going, stop := context.WithCancel(t.Context())
	defer playing.Wait()
	defer stop()
	browsers := make([]*Browser, players)
	for i := range browsers {
		browsers[i] = s.player(i+1, "secret")
	}
	for i, b := range browsers {
		path, body := "/desk/0/check", `{"draft": "name faction Ours\n"}`
		if i%2 == 0 {
			b, path, body = s.tool(i+1, "secret"), "/api/v1/check", "name faction Ours\n"
		}
		playing.Go(func() {
			for going.Err() == nil {
				if r, err := b.Try("POST", path, body); r.Status != http.StatusOK {
					t.Errorf("faction %d got %d: %s (error: %v)", i+1, r.Status, r.Body, err)
					stop()
				}
				previews[i].Add(1)
				time.Sleep(20 * time.Millisecond) // as between keys
			}
		})
	}
	// A player's first preview from now on may have begun earlier, but not the second.
	allPreview := func() {
		var before [players]int32
		for i := range previews {
			before[i] = previews[i].Load()
		}
		for i := range previews {
			for previews[i].Load() < before[i]+2 && going.Err() == nil {
				time.Sleep(time.Millisecond)
			}
		}
	}
	allPreview()

	// Cron has its usual patience. Each of its commits waits, with the lock, until all have previewed.
	cron, err := host.Open(g.Dir)
	Must(t, err)
	cron.Now = g.Now
	cron.Store.OnCommit = func(bool) error {
		allPreview()
		return nil
	}
	_, err = job.Turn(cron)
	Must(t, err)
	allPreview()
	g.WantTurn(1)
}

func TestAFactionsStalledRequestsHoldUpNobodyElse(t *testing.T) {
	s := serve(t, "")
	red := s.tool(1, "red")
	var stalled sync.WaitGroup
	defer stalled.Wait()
	for range 2 * laneWidth {
		body, unsent := io.Pipe()
		defer unsent.Close()
		r, err := http.NewRequestWithContext(t.Context(), "POST", s.base+"/api/v1/check", body)
		Must(t, err)
		r.Header = red.Header
		stalled.Go(func() {
			if answer, err := http.DefaultClient.Do(r); err == nil {
				answer.Body.Close()
			}
		})
		_, err = io.WriteString(unsent, rename)
		Must(t, err)
	}
	for !s.writing(1) {
		time.Sleep(time.Millisecond)
	}
	s.tool(2, BluePassword).Do("PUT", ordersPath, BlueOrders).Want(200)
	red.Get("/api/v1/report").Want(200)
	s.PlayTurn()
}
