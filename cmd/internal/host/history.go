package host

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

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

// Rollback returns to the state after a turn, keeping the orders for the next.
// It returns what that undoes, and with dryRun does no more.
func (g *Game) Rollback(to int, dryRun bool) (undone []string, err error) {
	inTx := g.store.Update
	if dryRun {
		inTx = g.store.View
	}
	err = g.exclusively(func() error {
		return inTx(func(tx *store.Tx) error {
			if undone, err = losses(tx, to); err != nil || dryRun {
				return err
			}
			return g.rollback(tx, to)
		})
	})
	return undone, err
}

func losses(tx *store.Tx, to int) (undone []string, err error) {
	latest := tx.State().Turn
	if _, err := tx.Turn(to); err != nil {
		return nil, err
	}
	if to == latest {
		return nil, fmt.Errorf("the game is at turn %d, so there is nothing to undo", to)
	}
	for turn := to + 1; turn <= latest; turn++ {
		record, err := tx.Turn(turn)
		if err != nil {
			return nil, err
		}
		undone = append(undone, fmt.Sprintf("turn %d and its reports", turn))
		for _, change := range record.Changes {
			undone = append(undone, fmt.Sprintf("after turn %d: %s", turn, change.Text))
		}
		if n := len(tx.AllOrders(turn + 1)); n > 0 {
			undone = append(undone, fmt.Sprintf("the orders of %s for turn %d", plural(n, "faction"), turn+1))
		}
	}
	return undone, nil
}

func (g *Game) rollback(tx *store.Tx, to int) error {
	w, err := tx.World(to, store.Amended)
	if err != nil {
		return err
	}
	for turn := to + 1; turn <= tx.State().Turn; turn++ {
		tx.DeleteTurn(turn)
		tx.DeleteOrders(turn + 1)
	}
	for _, l := range tx.Outbox() {
		if l.Report && l.Turn > to || l.Faction > w.LastFaction {
			tx.DeleteLetter(l.ID)
		}
	}
	for _, a := range tx.Accounts() {
		if a.Faction > w.LastFaction {
			tx.DeleteAccount(a.Faction)
			g.queue(tx, store.Letter{To: a.Email, Subject: "your faction has been undone", Text: fmt.Sprintf(
				"The game master has turned the game back to before %s (%d) joined.\nAsk to be added again.\n", a.Name, a.Faction)})
		}
	}
	syncAccounts(tx, w, w.Factions)
	tx.ChangeState(func(s *store.State) {
		s.Turn, s.Over = to, w.Over()
		g.startWaiting(s)
	})
	return nil
}

// Pruned counts what Prune removed.
type Pruned struct{ Turns, Messages int }

// Prune removes all but the last keep turns and the mail records of their
// time, and shrinks the file.
func (g *Game) Prune(keep int) (pruned Pruned, err error) {
	err = g.exclusively(func() error {
		if err := g.store.Update(func(tx *store.Tx) error { pruned = g.prune(tx, keep); return nil }); err != nil {
			return err
		}
		return g.store.Compact()
	})
	return pruned, err
}

// prune keeps one turn more than asked, which the oldest is replayed from, and
// any whose reports are still to be sent.
func (g *Game) prune(tx *store.Tx, keep int) (pruned Pruned) {
	for _, a := range tx.Applicants() {
		if a.Code != "" && g.now().Sub(a.Asked) >= confirmWithin {
			tx.DeleteApplicant(a.Email)
		}
	}
	oldest := tx.State().Turn - keep
	for _, l := range tx.Outbox() {
		if l.Report && !l.Stuck {
			oldest = min(oldest, l.Turn)
		}
	}
	for _, turn := range slices.DeleteFunc(tx.Turns(), func(turn int) bool { return turn >= oldest }) {
		tx.DeleteTurn(turn)
		tx.DeleteOrders(turn + 1)
		pruned.Turns++
	}
	record, err := tx.Turn(oldest)
	if err != nil {
		return pruned
	}
	// Without its record an old mail would be taken again, if the server's
	// numbering is ever reset. So mail from before this time is ignored, and the
	// time is kept well behind any that may not have been fetched yet.
	horizon := record.RanAt.Add(-mailMemory)
	pruned.Messages = tx.ForgetMessages(horizon)
	tx.ChangeState(func(s *store.State) { s.Forgotten = horizon })
	return pruned
}

const mailMemory = 30 * 24 * time.Hour

// Backup writes a copy of the game's database. It is safe while the game runs.
func (g *Game) Backup(path string) error {
	if target, err := os.Stat(path); err == nil {
		live, _ := os.Stat(g.store.Path)
		if os.SameFile(target, live) {
			return fmt.Errorf("%s is the game itself", path)
		}
		ours, err := saltOf(g.patient())
		if err != nil {
			return err
		}
		if theirs, _ := saltOf(store.Store{Path: path}); theirs != ours && target.Size() > 0 {
			return fmt.Errorf("%s is in the way, and is not an earlier backup of this game", path)
		}
	}
	if err := g.patient().Backup(path, true); err != nil {
		return fmt.Errorf("writing the backup %s: %w", path, err)
	}
	return nil
}

// saltOf tells games apart, as each has a salt of its own.
func saltOf(s store.Store) (salt string, err error) {
	err = s.View(func(tx *store.Tx) error { salt = tx.State().Salt; return nil })
	return salt, err
}
