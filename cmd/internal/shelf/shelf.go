// Package shelf keeps at hand what a long-running process reads of a game, and
// notices when another changes it. It never keeps that other from the game file.
package shelf

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
)

const (
	maxPlaces   = 1024
	maxRulesets = 8
)

// Shelf is safe for use by many goroutines.
type Shelf struct {
	door     *door
	roll     memo[Roll]
	places   *lru.Cache[int, *memo[Place]]
	rulesets *lru.Cache[store.RulesID, *Rules]
	volumes  *volumes

	mu   sync.Mutex
	game *host.Game
	// settingsText is the file as it was last seen, sound or not.
	settingsText []byte
}

// New reads nothing yet.
func New(g *host.Game) *Shelf {
	s := &Shelf{door: newDoor(g.Store), game: g, volumes: newVolumes(maxReportBytes)}
	s.places, _ = lru.New[int, *memo[Place]](maxPlaces) // fails only for a size below 1
	s.rulesets, _ = lru.New[store.RulesID, *Rules](maxRulesets)
	return s
}

// Game returns the game under its present settings, or while those are at fault
// under the last good ones. Its Store is not to be used: View and Update are.
func (s *Shelf) Game() *host.Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	text, _ := os.ReadFile(filepath.Join(s.game.Dir, settings.FileName)) // Load says what is wrong
	if bytes.Equal(text, s.settingsText) {
		return s.game
	}
	s.settingsText = text
	loaded, err := settings.Load(s.game.Dir)
	if err != nil {
		fmt.Fprintln(s.game.Warnings, "turnpost: going on with the earlier settings:", err)
		return s.game
	}
	changed := *s.game
	changed.Settings = &loaded
	s.game = &changed
	return s.game
}

// View is Store.View that waits for as long as the context lasts.
func (s *Shelf) View(ctx context.Context, read func(*store.Tx) error) error {
	return s.door.wait(ctx, store.Store.View, read)
}

// Update is Store.Update that waits for as long as the context lasts.
func (s *Shelf) Update(ctx context.Context, write func(*store.Tx) error) error {
	return s.door.wait(ctx, store.Store.Update, write)
}
