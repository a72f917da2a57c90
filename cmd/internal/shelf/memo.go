package shelf

import (
	"context"
	"errors"
	"sync"

	"github.com/turnpost/turnpost/engine/store"
)

// memo is something read from the game file, and good until that changes.
type memo[T any] struct {
	mu    sync.Mutex
	value *T
	stamp string
}

// held returns the value, if any, and whether the file is still as it was read from.
func (m *memo[T]) held(s store.Store) (value *T, current bool) {
	stamp, err := s.Stamp()
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.value, err == nil && stamp == m.stamp
}

// get reads the value anew if need be. With orStale it makes do with the old one
// while another process has the file.
func (m *memo[T]) get(ctx context.Context, d *door, orStale bool, read func(*store.Tx) (*T, error)) (*T, error) {
	value, current := m.held(d.store)
	if current {
		return value, nil
	}
	var stamp string
	refresh := func(tx *store.Tx) (err error) {
		// Another caller may have been first.
		if value, current = m.held(d.store); current {
			return nil
		}
		if stamp, err = d.store.Stamp(); err == nil {
			value, err = read(tx)
		}
		return err
	}
	// Damage shows only at the end of a transaction, so nothing is kept before.
	viewAndKeep := func(s store.Store, do func(*store.Tx) error) error {
		err := s.View(do)
		if err == nil && !current {
			m.keep(value, stamp)
		}
		return err
	}
	if value == nil || !orStale {
		err := d.wait(ctx, viewAndKeep, refresh)
		return value, err
	}
	if err := d.try(ctx, viewAndKeep, refresh); !errors.Is(err, store.ErrLocked) {
		return value, err
	}
	return value, nil
}

func (m *memo[T]) keep(value *T, stamp string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.value, m.stamp = value, stamp
}
