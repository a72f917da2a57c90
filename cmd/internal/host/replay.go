package host

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
)

// Replay plays a stored turn again, or with all every one, and fails unless
// the worlds and reports come out the same. It returns the turns compared.
func (g *Game) Replay(turn int, all bool) (turns []int, err error) {
	if err := g.store.View(func(tx *store.Tx) error {
		if turns = []int{orLatest(tx, turn)}; all {
			turns = tx.Turns()[1:]
		}
		return nil
	}); err != nil {
		return nil, err
	}
	for _, turn := range turns {
		if err := g.store.View(func(tx *store.Tx) error { return replay(tx, turn) }); err != nil {
			return nil, err
		}
	}
	return turns, nil
}

func replay(tx *store.Tx, turn int) error {
	record, err := tx.Turn(turn)
	if err != nil {
		return err
	}
	if turn == tx.Turns()[0] {
		return fmt.Errorf("turn %d is the earliest that the game has, so there is nothing to replay it from", turn)
	}
	w, err := tx.World(turn-1, store.Amended)
	if err != nil {
		return err
	}
	outcome, err := engine.Run(w, ordersFor(tx, turn))
	if err != nil {
		return err
	}
	stored, err := tx.File(turn, store.Played)
	if err != nil {
		return err
	}
	if again := w.File(); !bytes.Equal(jsonOf(stored), jsonOf(again)) {
		const shown = 10
		changes := differences(stored, again)
		return fmt.Errorf("turn %d gives another world:\n  %s", turn, strings.Join(changes[:min(shown, len(changes))], "\n  "))
	}
	for _, f := range outcome.Readers {
		r := reportOf(outcome, f, record)
		for form, again := range map[store.Rendering][]byte{store.JSON: r.JSON(), store.Text: r.Text(w.Rules)} {
			if stored, err := tx.Report(turn, f.ID, form); err != nil {
				return err
			} else if !bytes.Equal(stored, again) {
				return fmt.Errorf("turn %d gives the same world, but another report for faction %d", turn, f.ID)
			}
		}
	}
	return nil
}
