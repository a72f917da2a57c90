package host

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/store"
)

func TestFailedTurnIsMailedOnceAndTriedAgain(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	before := tb.export()
	var sound store.Packed
	tb.update(func(tx *store.Tx) {
		w, err := tx.World(0, store.Played)
		must(t, err)
		sound, err = store.PackWorld(w)
		must(t, err)
		tx.PutWorld(0, store.Played, store.Pack([]byte("damaged")))
	})
	tb.clock = firstDeadline
	for range 2 {
		wantError(t, tb.Run(t.Context(), false), false, "the world of turn 0 is damaged")
	}
	tb.collect().count(t, 1).one(t, gm, "playing the turn failed", "damaged")

	tb.update(func(tx *store.Tx) { tx.PutWorld(0, store.Played, sound) })
	if tb.export() != before {
		t.Error("the failed turn changed the world")
	}
	tb.run().count(t, 3)
	tb.wantTurn(1)
}

func TestReplayNoticesOtherOrders(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	tb.post(red, laterOrders)
	tb.playTurn()
	tb.update(func(tx *store.Tx) { tx.PutOrders(1, store.Orders{Faction: 1, Body: "unit 1\nname unit Other\n"}) })
	_, err := tb.Replay(1, false)
	wantError(t, err, false, `unit 1: name from "Later" to "Other"`)
}

func TestRollbackUndoesAJoinAndItsMail(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, "")
	_, err := tb.Join(Newcomer{Name: "Red", Email: red})
	must(t, err)
	tb.playTurn()
	_, err = tb.Join(Newcomer{Name: "Blue", Email: blue})
	must(t, err)
	undone, err := tb.Rollback(0, false)
	must(t, err)
	wantText(t, strings.Join(undone, "\n"), "turn 1 and its reports", "Blue (2)")
	tb.wantFactions(1)
	sent := tb.playTurn().count(t, 3)
	sent.one(t, red, "CORRECTED: Turn 1 report")
	sent.one(t, blue, "your faction has been undone")
}

func TestKeepTurnsPrunesTurnsAndMail(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "keep_turns = 1")
	tb.ask(red, "#help")
	for range 3 {
		tb.clock = tb.clock.Add(mailMemory)
		tb.playTurn()
	}
	_, err := tb.Report(1, 1, Text)
	wantError(t, err, false, "the game has turns 2 to 3")
	_, err = tb.Replay(3, false)
	must(t, err)
	tb.update(func(tx *store.Tx) {
		if left := tx.Messages(); len(left) > 0 {
			t.Errorf("old mail is still recorded: %v", left)
		}
	})
}

func TestPruningSparesAReportThatIsStillToGo(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "keep_turns = 1")
	var failed error
	for range 3 {
		_, err := tb.Turn()
		failed = errors.Join(failed, err)
	}
	must(t, failed)
	tb.run().with(red, "report").count(t, 3)
}

func TestAnEditThatRemovesAFactionDropsItsWaitingMail(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, "")
	stale := filepath.Join(t.TempDir(), "world.json")
	must(t, os.WriteFile(stale, []byte(tb.export()), 0o600))
	_, err := tb.Join(Newcomer{Name: "Late", Email: blue})
	must(t, err)
	_, err = tb.Edit(stale, "", false)
	must(t, err)
	tb.wantFactions(0)
	tb.run().count(t, 0)
}
