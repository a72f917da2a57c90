// Package store keeps a game in one bbolt file: each turn's world, orders,
// rules and reports, the players' accounts, and the mail in and out.
package store

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the version of the layout that this release writes.
const Format = 1

// ErrLocked means that another process kept the game for too long.
var ErrLocked = errors.New("the game is locked by another process")

// Store is a game file. It is opened for each transaction and closed again, so
// that a slow mail server never keeps other commands out.
type Store struct {
	Path string
	// Patience is how long to wait for another process's transaction.
	Patience time.Duration
	// OnCommit, if set, is called before and after each commit. An error fails
	// the transaction. It lets tests break a run at every step.
	OnCommit func(done bool) error
}

// Create makes the file with its first contents, whole or not at all. It never
// replaces a file.
func (s Store) Create(fill func(*Tx) error) error {
	return writeAside(s.Path, false, func(path string) error {
		db, err := bolt.Open(path, 0o600, nil)
		if err != nil {
			return err
		}
		err = db.Update(func(btx *bolt.Tx) error {
			tx := &Tx{bolt: btx}
			tx.put(metaBucket, formatKey, []byte(strconv.Itoa(Format)))
			return tx.finish(fill(tx))
		})
		return errors.Join(err, db.Close())
	})
}

// View runs read in a transaction that changes nothing.
func (s Store) View(read func(*Tx) error) error {
	return s.with(true, func(db *bolt.DB) error {
		return db.View(func(btx *bolt.Tx) error { return s.begin(&Tx{bolt: btx}, read) })
	})
}

// Update runs write in a transaction, which is stored whole or not at all. If
// it writes nothing, the file is not touched.
func (s Store) Update(write func(*Tx) error) error {
	return s.with(false, func(db *bolt.DB) error {
		btx, err := db.Begin(true)
		if err != nil {
			return err
		}
		defer btx.Rollback() // does nothing after a commit
		tx := &Tx{bolt: btx}
		if err := s.begin(tx, write); err != nil || !tx.changed {
			return err
		}
		if s.OnCommit != nil {
			err = s.OnCommit(false)
		}
		if err == nil {
			err = btx.Commit()
		}
		if err != nil {
			return fmt.Errorf("nothing was stored, as writing %s failed: %w", s.Path, err)
		}
		if s.OnCommit != nil {
			return s.OnCommit(true)
		}
		return nil
	})
}

func (s Store) begin(tx *Tx, do func(*Tx) error) error {
	format, err := strconv.Atoi(string(tx.get(metaBucket, formatKey)))
	if err != nil {
		return fmt.Errorf("%s is not a Turnpost game", s.Path)
	}
	if format > Format {
		return fmt.Errorf("%s has format %d, and this version of Turnpost reads up to format %d; use a newer one", s.Path, format, Format)
	}
	return tx.finish(do(tx))
}

func (s Store) with(readOnly bool, use func(*bolt.DB) error) error {
	// Opening to write reads pages at once, and would crash on a short file.
	if !readOnly {
		if err := s.open(true, func(*bolt.DB) error { return nil }); err != nil {
			return err
		}
	}
	return s.open(readOnly, use)
}

func (s Store) open(readOnly bool, use func(*bolt.DB) error) error {
	var file *os.File
	db, err := bolt.Open(s.Path, 0o600, &bolt.Options{
		ReadOnly:        readOnly,
		InitialMmapSize: s.mapping(readOnly),
		Timeout:         max(s.Patience, time.Millisecond),
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			// bbolt would make a missing or empty file into an empty database.
			if info, err := os.Stat(name); err == nil && info.Size() == 0 {
				return nil, errors.New("the file is empty")
			}
			file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
			return file, err
		},
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrLocked
	}
	if err != nil {
		return fmt.Errorf("opening %s: %w", s.Path, err)
	}
	if replaced(file, s.Path) {
		db.Close()
		return s.open(readOnly, use)
	}
	defer db.Close() // a commit has already synced
	db.AllocSize = growthStep
	if err := s.checkLength(db, file); err != nil {
		return err
	}
	return use(db)
}

// growthStep is the room that the file gains beyond what a commit needs.
const growthStep = 1 << 20

// mapping leaves a writer room to grow in: to map the file anew, bbolt copies
// all that the transaction holds. Windows would make the file as large.
func (s Store) mapping(readOnly bool) int {
	const room = 512 << 20
	info, err := os.Stat(s.Path)
	if readOnly || err != nil || runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0
	}
	return int(info.Size()) + room
}

// checkLength catches a copy that was broken off. bbolt maps the file into
// memory, so reading past its end would kill the process.
func (s Store) checkLength(db *bolt.DB, file *os.File) error {
	return db.View(func(btx *bolt.Tx) error {
		info, err := file.Stat()
		if err == nil && info.Size() < btx.Size() {
			return fmt.Errorf("%s is cut short, at %d of %d bytes; restore a backup", s.Path, info.Size(), btx.Size())
		}
		return err
	})
}

// replaced reports whether Compact put a new file in place while we waited.
func replaced(file *os.File, path string) bool {
	opened, err1 := file.Stat()
	current, err2 := os.Stat(path)
	return err1 == nil && err2 == nil && !os.SameFile(opened, current)
}

// Backup writes a consistent copy of the game to a file that is not there yet,
// or with replace over one that is.
func (s Store) Backup(path string, replace bool) error {
	return s.View(func(tx *Tx) error {
		return writeAside(path, replace, func(temporary string) error {
			// bbolt's CopyFile would go through our OpenFile, which refuses an empty file.
			file, err := os.OpenFile(temporary, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			_, err = tx.bolt.WriteTo(file)
			return errors.Join(err, file.Close())
		})
	})
}

// Compact gives the space of deleted records back to the file system.
func (s Store) Compact() error {
	const bytesPerTransaction = 64 << 20
	return s.with(false, func(db *bolt.DB) error {
		return writeAside(s.Path, true, func(temporary string) error {
			fresh, err := bolt.Open(temporary, 0o600, nil)
			if err != nil {
				return err
			}
			err = errors.Join(bolt.Compact(fresh, db, bytesPerTransaction), fresh.Close())
			if !renamesOpenFiles {
				db.Close()
			}
			return err
		})
	})
}

// Check reads the whole file, and returns the first damage found.
func (s Store) Check() error {
	return s.View(func(tx *Tx) (first error) {
		for err := range tx.bolt.Check() {
			if first == nil {
				first = fmt.Errorf("%s is damaged: %w", s.Path, err)
			}
		}
		return first
	})
}
