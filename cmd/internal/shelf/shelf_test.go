package shelf

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/engine/store"
)

func TestEndlessReadersLetAnotherProcessWrite(t *testing.T) {
	g := NewGame(t, "")
	s := New(g.Game)
	reading, stop := context.WithCancel(t.Context())
	var readers, begun sync.WaitGroup
	defer readers.Wait()
	defer stop()
	for range 8 {
		begun.Add(1)
		hasBegun := sync.OnceFunc(begun.Done)
		readers.Go(func() {
			for reading.Err() == nil {
				_ = s.View(reading, func(*store.Tx) error { // it fails when it is stopped
					hasBegun()
					time.Sleep(10 * time.Millisecond)
					return nil
				})
			}
		})
	}
	begun.Wait()
	for range 5 {
		g.Update(func(tx *store.Tx) { g.Note(tx, "written") })
		time.Sleep(rest) // the readers get going again
	}
}

func TestWhileTheFileIsLockedOnlyWhatMayBeOldIsAnswered(t *testing.T) {
	g := NewGame(t, "")
	s := New(g.Game)
	before, err := s.Place(t.Context(), 1)
	Must(t, err)
	g.PlayTurn()
	g.Update(func(*store.Tx) {
		if p, err := s.Place(t.Context(), 1); p != before || err != nil {
			t.Errorf("got %v (error: %v)", p, err)
		}
		brief, cancel := context.WithTimeout(t.Context(), knock)
		defer cancel()
		if _, err := s.CurrentPlace(brief, 1); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the current place came with the error %v", err)
		}
	})
	if p, err := s.Place(t.Context(), 1); err != nil || p.LastTurn() != 1 {
		t.Errorf("got %v (error: %v)", p, err)
	}
}

func TestReportsAreParsedOnceAndKeptWithinBounds(t *testing.T) {
	g := NewGame(t, "")
	s := New(g.Game)
	volumeOf := func(faction int) *Volume {
		p, err := s.Place(t.Context(), faction)
		Must(t, err)
		v, err := s.Volume(t.Context(), p, 0)
		Must(t, err)
		return v
	}
	red := volumeOf(1)
	g.PlayTurn()
	if volumeOf(1) != red || volumeOf(2).Onward != red.Onward {
		t.Error("what has not changed was read again")
	}
	s.volumes = newVolumes(len(red.JSON))
	red = volumeOf(1)
	volumeOf(2)
	if volumeOf(1) == red {
		t.Error("there was room for one report, and two were kept")
	}
}
