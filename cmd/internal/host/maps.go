package host

import (
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
)

// WorldMap draws the whole world as SVG, as it stood after a turn and any
// changes since.
func (g *Game) WorldMap(turn int) (svg []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		w, err := tx.World(orLatest(tx, turn), store.Amended)
		if err != nil {
			return err
		}
		r := engine.Reveal(w, nil)
		r.Game = g.settings.Name
		svg = r.Map(w.Rules)
		return nil
	})
	return svg, err
}

// FactionMap draws as SVG what a faction's report of a turn knows of the world.
func (g *Game) FactionMap(faction, turn int) (svg []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		if turn, err = reportedTurn(tx, faction, turn); err != nil {
			return err
		}
		r, rs, err := storedReport(tx, faction, turn)
		if err == nil {
			svg = r.Map(rs)
		}
		return err
	})
	return svg, err
}
