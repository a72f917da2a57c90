package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync/atomic"
	"syscall"

	"github.com/turnpost/turnpost/engine/store/internal/pages"
)

// findings outlast a transaction. To check the pages takes time in step with
// the game's history, and a run may have thousands of transactions.
type findings struct {
	// sound is the last version whose pages passed, or that we made of such a one.
	sound  atomic.Pointer[version]
	damage atomic.Pointer[damage]
}

func (f *findings) noteDamage(err error) {
	if found, ok := errors.AsType[damage](err); ok {
		f.damage.CompareAndSwap(nil, &found)
	}
}

// Damage returns the first damage that a Store from At has met, or nil. It is
// for a caller that can't be sure that every transaction's error reached it.
func (s Store) Damage() error {
	if s.findings == nil || s.findings.damage.Load() == nil {
		return nil
	}
	return *s.findings.damage.Load()
}

// version is the file at one time.
type version struct {
	info fs.FileInfo
	head pages.Head
}

func (v *version) is(other *version) bool {
	return other != nil && v.head == other.head && os.SameFile(v.info, other.info) && v.info.ModTime().Equal(other.info.ModTime())
}

// Stamp returns a text that changes with each commit, and when another file is put
// in the game's place. It takes no lock, so it may fail during either.
func (s Store) Stamp() (string, error) {
	file, err := os.Open(s.Path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	now, err := (&openFile{File: file}).version()
	if err != nil {
		return "", err
	}
	return fmt.Sprint(now.head, now.info.ModTime().UnixNano()), nil
}

func (f *openFile) version() (*version, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	head, err := pages.ReadHead(f, info.Size())
	return &version{info, head}, f.asDamage(err)
}

// checkPages returns how many pages are neither in use nor free.
func (f *openFile) checkPages() (lost int, err error) {
	now, err := f.version()
	if err != nil {
		return 0, err
	}
	lost, err = now.head.Check(f)
	return lost, f.asDamage(err)
}

func (f *openFile) checkPagesOnce() error {
	now, err := f.version()
	if err != nil || now.is(f.findings.sound.Load()) {
		return err
	}
	if _, err := f.checkPages(); err != nil {
		return err
	}
	f.findings.sound.Store(now)
	return nil
}

func (f *openFile) noteCommit() {
	if now, err := f.version(); err == nil {
		f.findings.sound.Store(now)
	}
}

func (f *openFile) asDamage(err error) error {
	_, malformed := errors.AsType[pages.Fault](err)
	if malformed || errors.Is(err, syscall.EIO) {
		return damage{f.Name(), err}
	}
	return err
}
