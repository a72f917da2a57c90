package host

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/turnpost/turnpost/cmd/internal/input"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/cmd/internal/ruleset"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/cmd/internal/worldfile"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
)

// MaxPlayers is the most that a map is generated for.
const MaxPlayers = 2000

// MaxLastTurn is the latest that a game can be set to end.
const MaxLastTurn = 100_000

// Plan says what game to create.
type Plan struct {
	// Ruleset and Seed, if set, override those of a world file.
	Ruleset string
	Seed    *uint64
	// WorldFile is read if it is set; else a map is generated for Players.
	WorldFile string
	Players   int
	// LastTurn, unless it is 0, is the turn after which the best score wins.
	LastTurn int
	// These go into the settings file, unless the folder already has one.
	Name, Address, GM, Deadline, Timezone string
}

// Create makes a game, and its folder. It never overwrites one, and leaves
// nothing behind if the plan is at fault.
func Create(dir string, plan Plan) (*Game, error) {
	if _, err := os.Lstat(filepath.Join(dir, StoreFile)); err == nil {
		return nil, fmt.Errorf("there is already a game in %s", dir)
	}
	s, settingsText, err := plan.settings(dir)
	if err != nil {
		return nil, err
	}
	w, err := plan.world()
	if err != nil {
		return nil, err
	}
	if err := plan.setLastTurn(w); err != nil {
		return nil, err
	}
	g := newGame(dir, s)
	if err := os.MkdirAll(g.InboxDir(), 0o700); err != nil {
		return nil, err
	}
	if settingsText != nil {
		if err := os.WriteFile(filepath.Join(dir, settings.FileName), settingsText, 0o600); err != nil {
			return nil, err
		}
	}
	return g, g.Store.Create(func(tx *store.Tx) error {
		tx.ChangeState(func(s *store.State) { s.Salt, s.Key = password.GameSalt(w.Seed), password.NewKey() })
		_, err := g.record(tx, w, engine.Survey(w))
		return err
	})
}

// settings returns the game's settings, and the text to write if they are new.
func (p Plan) settings(dir string) (settings.Settings, []byte, error) {
	if s, err := settings.Load(dir); !errors.Is(err, fs.ErrNotExist) {
		return s, nil, err
	}
	s := settings.Defaults()
	s.Name, s.Address, s.Timezone = cmp.Or(p.Name, s.Name), cmp.Or(p.Address, s.Address), cmp.Or(p.Timezone, s.Timezone)
	s.GM, s.Deadline = p.GM, p.Deadline
	text := s.Template()
	s, err := settings.Parse(text)
	return s, text, err
}

func (p Plan) setLastTurn(w *world.World) error {
	switch {
	case p.LastTurn == 0:
	case !w.Rules.HasScore():
		return errors.New("--turns: the ruleset has no [score], which would decide the game")
	case p.LastTurn <= w.Turn:
		return fmt.Errorf("--turns: %s has had turn %d already", p.WorldFile, w.Turn)
	default:
		w.LastTurn = p.LastTurn
	}
	return nil
}

func (p Plan) world() (*world.World, error) {
	var random [8]byte
	rand.Read(random[:])
	seed := binary.BigEndian.Uint64(random[:]) >> 1
	if p.WorldFile == "" {
		rs, err := engine.LoadRules(cmp.Or(p.Ruleset, ruleset.Default))
		if err != nil {
			return nil, err
		}
		return engine.Generate(rs, *cmp.Or(p.Seed, &seed), p.Players), nil
	}
	file := &world.File{Seed: seed}
	if err := worldfile.Read(p.WorldFile, file); err != nil {
		return nil, err
	}
	file.Seed = *cmp.Or(p.Seed, &file.Seed)
	rs, err := engine.LoadRules(cmp.Or(p.Ruleset, ruleset.Beside(p.WorldFile, file.Ruleset), ruleset.Default))
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n--ruleset overrides the one that the file names", p.WorldFile, err)
	}
	w, err := worldfile.Build(file, rs, password.GameSalt(file.Seed))
	return w, input.InFile(p.WorldFile, err)
}
