package host

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/store"
)

// Format is a form in which a report can be printed.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	HTML Format = "html"
)

// Report returns a faction's report of a turn; with Latest, its last one.
func (g *Game) Report(faction, turn int, format Format) (data []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		if _, found := tx.Account(faction); !found {
			return fmt.Errorf("there is no faction %d", faction)
		}
		if turn == Latest {
			turn = lastTurnOf(tx, faction)
		}
		data, err = tx.Report(turn, faction, store.Rendering(format))
		return err
	})
	return data, err
}
