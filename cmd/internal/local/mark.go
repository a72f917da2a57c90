package local

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
)

const markFile = "solo.json"

// mark tells a game against bots from one that people play by mail.
type mark struct {
	// Game ties the mark to one game file.
	Game    string `json:"game"`
	Faction int    `json:"faction"`
}

func markOf(state store.State, faction int) mark {
	return mark{Game: password.Derive(state.Key, markFile), Faction: faction}
}

func (m mark) fits(state store.State) bool { return m == markOf(state, m.Faction) }

func notSolo(dir string) error {
	return fmt.Errorf(`%s holds a game that "turnpost play" did not start, or that has become one by mail; name another folder with -C, or let its players in with "turnpost serve"`, dir)
}

func readMark(dir string) (m mark, err error) {
	path := filepath.Join(dir, markFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return m, notSolo(dir)
	}
	if err != nil {
		return m, err
	}
	if err := json.Unmarshal(data, &m); err != nil {
		return m, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

func (m mark) write(dir string) error {
	data, _ := json.Marshal(m) // plain data always encodes
	return os.WriteFile(filepath.Join(dir, markFile), append(data, '\n'), 0o600)
}

// vouch also refuses a game that has since been given mail servers or another player.
func (m mark) vouch(g *host.Game, tx *store.Tx) error {
	if !m.fits(tx.State()) || g.Settings.IMAP != nil || g.Settings.SMTP != nil {
		return notSolo(g.Dir)
	}
	for _, a := range accounts.Players(tx) {
		if a.Faction != m.Faction {
			return notSolo(g.Dir)
		}
	}
	return nil
}
