// Package site writes a game's public web pages. While the game runs they hold
// nothing that fog hides, and they never hold a mail address but the game's.
package site

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/standings"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/rules"
)

// Summary counts the pages that a site has, and the stale ones that were removed.
type Summary struct{ Pages, Removed int }

// errMovedOn means that the pages in hand are out of date, and may have become secret.
var errMovedOn = errors.New("the game kept changing while its pages were written; try again")

// Write brings the pages in a folder up to date, and makes the folder if need be.
func Write(ctx context.Context, g *host.Game, dir string) (Summary, error) {
	return WriteThrough(ctx, g, dir, g.PatientStore().View)
}

// View runs a transaction that reads the game.
type View func(func(*store.Tx) error) error

// WriteThrough is Write for a caller that has its own way to the game file.
func WriteThrough(ctx context.Context, g *host.Game, dir string, view View) (Summary, error) {
	const tries = 3
	if err := checkPlace(g, dir); err != nil {
		return Summary{}, err
	}
	out, err := openFolder(dir)
	if err != nil {
		return Summary{}, err
	}
	for range tries {
		err = writeOnce(ctx, g, view, out)
		if !errors.Is(err, errMovedOn) {
			break
		}
	}
	return Summary{Pages: len(out.fresh), Removed: out.removed}, err
}

// edition is the site of a game as it stood at one moment.
type edition struct {
	ctx       context.Context
	game      *host.Game
	view      View
	out       *folder
	mask      standings.Mask
	templates *template.Template

	state     store.State
	turns     []int
	rules     *rules.Ruleset
	standings standings.Standings
	// playing leaves out the seats that are open for a newcomer.
	playing int
}

func writeOnce(ctx context.Context, g *host.Game, view View, out *folder) error {
	templates, err := parsePages()
	if err != nil {
		return err
	}
	e := &edition{ctx: ctx, game: g, view: view, out: out, templates: templates, mask: standings.Mask{GameAddress: g.Settings.Address}}
	if err := view(e.begin); err != nil {
		return err
	}
	return e.write()
}

func (e *edition) begin(tx *store.Tx) (err error) {
	e.state = tx.State()
	e.turns = tx.Turns()
	e.playing = len(slices.DeleteFunc(accounts.Playing(tx), func(a store.Account) bool { return tx.Seat(a.Faction).Open }))
	e.rules, err = tx.Rules(e.state.Turn, store.Amended)
	if err != nil {
		return err
	}
	e.standings, err = standings.ReadIn(e.game, tx)
	return err
}

// write does the front page last, so that a visitor finds what it links to.
func (e *edition) write() error {
	if err := e.prepare(); err != nil {
		return err
	}
	if e.state.Over {
		if err := e.writeHistory(); err != nil {
			return err
		}
	}
	latest, err := e.writeNewspaper()
	if err != nil {
		return err
	}
	if err := e.writeRulebook(); err != nil {
		return err
	}
	if err := e.writeJoining(); err != nil {
		return err
	}
	if err := e.writeFront(latest); err != nil {
		return err
	}
	return e.out.removeStale(anyPage)
}

func (e *edition) prepare() error {
	e.out.startAfresh()
	// The maps of a game that has been reopened are secret again, whatever fails later.
	if !e.state.Over {
		if err := e.out.removeStale(secretPage); err != nil {
			return err
		}
	}
	// Somebody else's site is refused before anything is added to it.
	for _, name := range everySite {
		if err := e.out.checkFree(name); err != nil {
			return err
		}
	}
	return nil
}

// read takes a short transaction for something of one turn, so that other commands
// get in between. It fails if one of them has played, undone or pruned a turn.
func (e *edition) read(turn int, do func(*store.Tx) error) error {
	if err := e.ctx.Err(); err != nil {
		return err
	}
	return e.view(func(tx *store.Tx) error {
		now := tx.State()
		if now.Turn != e.state.Turn || now.Over != e.state.Over || !slices.Equal(tx.Turns(), e.turns) {
			return errMovedOn
		}
		if err := do(tx); err != nil {
			return fmt.Errorf("reading turn %d: %w", turn, err)
		}
		return nil
	})
}
