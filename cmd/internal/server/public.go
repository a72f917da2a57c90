package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/cmd/internal/site"
	"github.com/turnpost/turnpost/engine/store"
)

const (
	frontPage = "index.html"
	// writingTime allows for a map of each turn of a long game.
	writingTime = 10 * time.Minute
)

var (
	pageName  = regexp.MustCompile(`^[a-z0-9-]{1,40}\.html$`)
	errNoPage = &client.Failure{Status: http.StatusNotFound, Text: "There is no such page."}
)

// public keeps the site in a private folder, as a finished game's maps may not fit in memory.
type public struct {
	shelf *shelf.Shelf
	// closing ends the writing of pages. A visitor's leaving does not, or a large site might never be done.
	closing context.Context
	stop    context.CancelFunc

	// lock guards the rest: the folder, and what its pages were written from.
	lock   *semaphore.Weighted
	dir    string
	game   *host.Game
	course string
}

func newPublic(s *shelf.Shelf) *public {
	p := &public{shelf: s, lock: semaphore.NewWeighted(1)}
	p.closing, p.stop = context.WithCancel(context.Background())
	return p
}

// toSite redirects by a relative address, which http.Redirect would not leave so.
func toSite(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Location", "site/")
	w.WriteHeader(http.StatusMovedPermanently)
	return nil
}

func (p *public) serve(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(r.PathValue("page"), frontPage)
	if !pageName.MatchString(name) {
		return errNoPage
	}
	file, err := p.open(r.Context(), name)
	if err != nil {
		return err
	}
	defer file.Close()
	w.Header().Set("Content-Security-Policy", client.DocumentPolicy)
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, name, time.Time{}, file)
	return nil
}

// open never falls back on older pages, whose maps may be secret again.
func (p *public) open(ctx context.Context, name string) (*os.File, error) {
	if err := p.lock.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer p.lock.Release(1)
	roll, err := p.shelf.Roll(ctx)
	if err != nil {
		return nil, err
	}
	// The system may have cleared out its temporary files.
	_, lost := os.Stat(filepath.Join(p.dir, frontPage))
	if g := p.shelf.Game(); g != p.game || roll.Course != p.course || lost != nil {
		if err := p.write(g); err != nil {
			return nil, err
		}
		p.game, p.course = g, roll.Course
	}
	file, err := os.Open(filepath.Join(p.dir, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoPage
	}
	return file, err
}

func (p *public) write(g *host.Game) (err error) {
	ctx, cancel := context.WithTimeout(p.closing, writingTime)
	defer cancel()
	p.game = nil
	_ = os.RemoveAll(p.dir) // litter is no reason to fail
	if err := ctx.Err(); err != nil {
		return err
	}
	if p.dir, err = os.MkdirTemp("", "turnpost-site-"); err != nil {
		return err
	}
	_, err = site.WriteThrough(ctx, g, p.dir, func(read func(*store.Tx) error) error { return p.shelf.View(ctx, read) })
	return err
}

func (p *public) close() error {
	p.stop()
	_ = p.lock.Acquire(context.Background(), 1) // only a context can fail it
	defer p.lock.Release(1)
	return os.RemoveAll(p.dir)
}
