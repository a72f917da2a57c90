package shelf

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/turnpost/turnpost/engine/store"
)

// Roll is the game as a whole at one moment. It must not be changed.
type Roll struct {
	Accounts map[int]store.Account
	// Course changes with the turns, the deadline and who plays, but not with orders or mail.
	Course string
}

// Roll is never out of date: if the game has changed, it waits for the file.
func (s *Shelf) Roll(ctx context.Context) (*Roll, error) {
	return s.roll.get(ctx, s.door, false, readRoll)
}

func readRoll(tx *store.Tx) (*Roll, error) {
	state, course := tx.State(), sha256.New()
	latest, err := tx.Turn(state.Turn)
	fmt.Fprintln(course, state.Salt, state.Over, state.Due.Unix(), state.Since.Unix(), state.Schedule, state.Postponed, state.Held, tx.Turns(), latest)
	roll := &Roll{Accounts: map[int]store.Account{}}
	for _, a := range tx.Accounts() {
		roll.Accounts[a.Faction] = a
		fmt.Fprintln(course, a.Faction, a.Name, a.Ended, tx.Seat(a.Faction), tx.ReportStamp(state.Turn, a.Faction))
	}
	roll.Course = string(course.Sum(nil))
	return roll, err
}
