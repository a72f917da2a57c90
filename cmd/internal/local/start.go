package local

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/roster"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// Plan says what game to start. In a world file that has factions, the player
// takes the first and bots the others.
type Plan struct {
	Game   host.Plan
	Player roster.Newcomer
}

// gameFiles are in the order in which they are put in place. The last makes the folder a game's.
var gameFiles = []string{markFile, settings.FileName, host.StoreFile}

// DefaultDir is where the user's game is kept, unless another folder is named.
func DefaultDir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for your game (%w); name one with -C", err)
	}
	return filepath.Join(config, "turnpost", "solo"), nil
}

func has(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return !errors.Is(err, fs.ErrNotExist)
}

// HasGame reports whether a folder holds a game of any kind.
func HasGame(dir string) bool { return has(dir, host.StoreFile) }

// Start makes a game against bots, whole or not at all. If the folder has one
// already, that moves into a folder within it, whose path is returned.
func Start(dir string, plan Plan) (earlier string, err error) {
	if err := checkOurs(dir); err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	staging, err := os.MkdirTemp(dir, ".new-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	if err := plan.create(staging); err != nil {
		return "", err
	}
	if HasGame(dir) {
		if earlier, err = setAside(dir); err != nil {
			return "", err
		}
	}
	return earlier, moveGame(staging, dir)
}

// checkOurs refuses a folder with any part of a game that is not against bots.
func checkOurs(dir string) error {
	if !HasGame(dir) {
		if has(dir, settings.FileName) && !has(dir, markFile) {
			return notSolo(dir)
		}
		return nil
	}
	g, err := host.Open(dir)
	if err != nil {
		return err
	}
	m, err := readMark(dir)
	if err != nil {
		return err
	}
	return g.Store.View(func(tx *store.Tx) error { return m.vouch(g, tx) })
}

func setAside(dir string) (string, error) {
	for n := 1; ; n++ {
		aside := filepath.Join(dir, fmt.Sprint("earlier-", n))
		err := os.Mkdir(aside, 0o700)
		if err == nil {
			return aside, moveGame(dir, aside)
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}

func moveGame(from, to string) error {
	for _, name := range gameFiles {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}

func (p Plan) create(dir string) error {
	g, err := host.Create(dir, p.Game)
	if err != nil {
		return err
	}
	p.Player.Name = orders.CleanText(p.Player.Name, len(p.Player.Name))
	return g.Store.Update(func(tx *store.Tx) error {
		if err := p.fill(g, tx); err != nil {
			return err
		}
		factions := accounts.Playing(tx)
		for _, a := range factions[1:] {
			tx.ChangeSeat(a.Faction, func(seat *store.Seat) { seat.Bot = true })
		}
		return markOf(tx.State(), factions[0].Faction).write(dir)
	})
}

// fill gives an empty world its factions, the player's first.
func (p Plan) fill(g *host.Game, tx *store.Tx) error {
	if len(accounts.Playing(tx)) > 0 {
		if p.Player != (roster.Newcomer{}) {
			return fmt.Errorf("%s has its factions already, so --name, --trait and --handicap do not apply", p.Game.WorldFile)
		}
		return nil
	}
	w, err := tx.World(tx.State().Turn, store.Amended)
	if err != nil {
		return err
	}
	p.Player.Name = cmp.Or(p.Player.Name, "Wayfarers")
	_, err = roster.Add(g, tx, append([]roster.Newcomer{p.Player}, rivals(w, p.Game.Players-1, p.Player.Name)...)...)
	return err
}

var rivalNames = []string{"Ashmark", "Brightwater", "Corvane", "Dunhollow", "Eastmere", "Fenwick", "Greyspire", "Highmoor"}

func rivals(w *world.World, n int, player string) []roster.Newcomer {
	names := slices.DeleteFunc(slices.Clone(rivalNames), func(name string) bool { return name == player })
	traits := w.Rules.Traits.Keys()
	bots := make([]roster.Newcomer, max(0, n))
	for i := range bots {
		bots[i].Name = names[i%len(names)]
		if i >= len(names) {
			bots[i].Name += fmt.Sprint(" ", 1+i/len(names))
		}
		if len(traits) > 0 {
			bots[i].Trait = traits[(w.Seed+uint64(i))%uint64(len(traits))]
		}
	}
	return bots
}
