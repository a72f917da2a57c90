package accounts

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/store"
)

// Unknown is the game master's error for a number that is no player's in the game.
func Unknown(tx *store.Tx, id int) error {
	if err := RefuseNonPlayer(tx, id); err != nil {
		return err
	}
	return fmt.Errorf("there is no faction %d in the game", id)
}

// RefuseNonPlayer returns an error for a faction such as the guards' or the monsters',
// whose number reports show although it has no account.
func RefuseNonPlayer(tx *store.Tx, id int) error {
	if _, found := tx.Account(id); found {
		return nil
	}
	w, err := tx.World(tx.State().Turn, store.Amended)
	if err != nil {
		return err
	}
	if f := w.Party(id); f != nil && !f.IsPlayer() {
		return fmt.Errorf("the game itself plays faction %d (%s), which has no player, orders or reports; \"turnpost edit\" can change its units", id, f.Name)
	}
	return nil
}
