package shelf

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/engine/store"
)

// Another process that wants the file tries its lock every 50 ms, and has no place
// in any queue. Transactions that overlap or follow each other closely would keep
// it out for ever, so ours go one at a time, and after a spell leave room for two tries.
const (
	spell = 50 * time.Millisecond
	rest  = 120 * time.Millisecond
	// knock is how often we try the lock while another has it.
	knock = 20 * time.Millisecond
)

// door is the one way to the game file.
type door struct {
	store store.Store
	// inside is held for a transaction, and waiting by the one caller that knocks.
	inside, waiting *semaphore.Weighted
	// used is how long the file has been held since the last rest, until left.
	used time.Duration
	left time.Time
}

func newDoor(s store.Store) *door {
	s.Patience = 0
	return &door{store: s, inside: semaphore.NewWeighted(1), waiting: semaphore.NewWeighted(1)}
}

// transaction is Store.View or Store.Update.
type transaction func(store.Store, func(*store.Tx) error) error

// try fails with store.ErrLocked if another process has the file.
func (d *door) try(ctx context.Context, kind transaction, do func(*store.Tx) error) error {
	if err := d.inside.Acquire(ctx, 1); err != nil {
		return err
	}
	defer d.inside.Release(1)
	if idle := time.Since(d.left); idle >= rest || d.used >= spell {
		time.Sleep(rest - idle)
		d.used = 0
	}
	entered := time.Now()
	err := kind(d.store, do)
	if !errors.Is(err, store.ErrLocked) {
		d.left = time.Now()
		d.used += d.left.Sub(entered)
	}
	return err
}

// wait is try that outwaits the other process, for as long as the context lasts.
func (d *door) wait(ctx context.Context, kind transaction, do func(*store.Tx) error) error {
	if err := d.waiting.Acquire(ctx, 1); err != nil {
		return err
	}
	defer d.waiting.Release(1)
	for {
		if err := d.try(ctx, kind, do); !errors.Is(err, store.ErrLocked) {
			return err
		}
		time.Sleep(knock)
	}
}
