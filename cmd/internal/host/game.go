// Package host keeps a game: its folder and lock, its turns, the changes between
// them, and its history.
package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/turnpost/turnpost/cmd/internal/outbox"
	"github.com/turnpost/turnpost/cmd/internal/schedule"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
)

// StoreFile is the database in a game's folder.
const StoreFile = "game.db"

const lockFile = "run.lock"

const (
	// briefWait is how long a command waits for another's transaction.
	briefWait = 5 * time.Second
	// longWait is for work that is worth waiting out a large turn.
	longWait = 5 * time.Minute
)

// Game is a game's folder.
type Game struct {
	Dir      string
	Settings *settings.Settings
	Store    store.Store
	// Now is the only clock that the host reads.
	Now func() time.Time
	// Warnings gets what the game master should know, though nothing has failed.
	Warnings io.Writer
	// Program is the path of turnpost, for work that might kill a process. If it
	// is "", all is done in this one.
	Program string
}

// Open finds the game in a folder, and reads its settings.
func Open(dir string) (*Game, error) {
	if _, err := os.Stat(filepath.Join(dir, StoreFile)); errors.Is(err, fs.ErrNotExist) {
		where, _ := filepath.Abs(dir) // only for the message
		return nil, fmt.Errorf("there is no game in %s; name its folder with -C, or make one with \"turnpost init\"", where)
	}
	s, err := settings.Load(dir)
	if err != nil {
		return nil, err
	}
	return newGame(dir, s), nil
}

func newGame(dir string, s settings.Settings) *Game {
	return &Game{Dir: dir, Settings: &s, Now: time.Now, Warnings: io.Discard, Store: store.At(filepath.Join(dir, StoreFile), briefWait)}
}

// InboxDir is where mail comes in if the game has no IMAP server.
func (g *Game) InboxDir() string { return filepath.Join(g.Dir, "inbox") }

// Outbox queues the game's mail.
func (g *Game) Outbox() outbox.Queue {
	return outbox.Queue{Dir: g.Dir, Settings: g.Settings, Now: g.Now}
}

// Calendar reckons the game's deadlines.
func (g *Game) Calendar() schedule.Calendar {
	return schedule.Calendar{Settings: g.Settings, Now: g.Now}
}

// Note logs something that changes no world.
func (g *Game) Note(tx *store.Tx, format string, args ...any) {
	tx.PutNote(store.Change{At: g.Now(), Text: fmt.Sprintf(format, args...)})
}

// PatientStore is the store, for work that must not give up soon.
func (g *Game) PatientStore() store.Store {
	s := g.Store
	s.Patience = longWait
	return s
}

// UpdateOrView runs a transaction, which in a dry run is unable to write.
func (g *Game) UpdateOrView(dryRun bool, do func(*store.Tx) error) error {
	if dryRun {
		return g.Store.View(do)
	}
	return g.Store.Update(do)
}

var errRehearsed = errors.New("only a rehearsal")

// Rehearse is UpdateOrView for work that must write to go on. A dry run's writes are thrown away.
func (g *Game) Rehearse(dryRun bool, do func(*store.Tx) error) error {
	err := g.Store.Update(func(tx *store.Tx) error {
		if err := do(tx); err != nil || !dryRun {
			return err
		}
		return errRehearsed
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// Exclusively keeps other fetches, turns and deliveries out while do runs. The
// system frees the lock if the process dies.
func (g *Game) Exclusively(do func() error) error {
	lock := flock.New(filepath.Join(g.Dir, lockFile), flock.SetPermissions(0o600))
	locked, err := lock.TryLock()
	if err != nil {
		return fmt.Errorf("locking the game: %w", err)
	}
	if !locked {
		return store.ErrLocked
	}
	defer lock.Unlock()
	g.sweep()
	return do()
}
