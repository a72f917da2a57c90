package host

import (
	"errors"
	"testing"
	"time"

	"github.com/turnpost/turnpost/engine/store"
)

func TestTurnIsPlayedOnceAtItsDeadline(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.runAt(firstDeadline.Add(-time.Second)).count(t, 0)
	tb.wantTurn(0)

	tb.post(red, redOrders)
	sent := tb.runAt(firstDeadline).count(t, 4)
	sent.one(t, red, "orders for turn 1 accepted")
	sent.one(t, blue, "Turn 1 report for Blue (2)")
	sent.one(t, gm, "turn 1 played", "Red (1): sent orders, 0 errors", "Blue (2): no orders for 1 turn", "20 January 2024, 20:00")
	if report := sent.one(t, red, "Turn 1 report"); report.files["report-1-turn-1.txt"] == nil || report.files["report-1-turn-1.json"] == nil {
		t.Error("the report is not attached as text and as JSON")
	}
	if swords := tb.unit(2).Items["sword"]; swords != 5 {
		t.Errorf("unit 2 has %d swords, so the last mail before the turn did not count", swords)
	}
	tb.run().count(t, 0)
	tb.wantTurn(1)
}

func TestDeadlineKeepsLocalTimeAcrossClockChanges(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cron, start string
		deadlines   []string
	}{
		"spring":        {"0 20 * * SAT", "2024-03-25T12:00", []string{"2024-03-30T19:00", "2024-04-06T18:00"}},
		"autumn":        {"0 20 * * SAT", "2024-10-21T12:00", []string{"2024-10-26T18:00", "2024-11-02T19:00"}},
		"skipped hour":  {"30 2 * * *", "2024-03-30T12:00", []string{"2024-03-31T01:30", "2024-04-01T00:30"}},
		"repeated hour": {"30 2 * * *", "2024-10-26T12:00", []string{"2024-10-27T01:30", "2024-10-28T01:30"}},
	} {
		t.Run(name, func(t *testing.T) {
			utc := func(text string) time.Time {
				at, err := time.Parse("2006-01-02T15:04", text)
				must(t, err)
				return at
			}
			tb := newTable(t, "")
			tb.clock = utc(c.start)
			tb.configure("deadline = \"" + c.cron + "\"\ntimezone = \"Europe/Berlin\"\n")
			for turn, deadline := range c.deadlines {
				tb.runAt(utc(deadline).Add(-time.Minute))
				tb.wantTurn(turn)
				tb.runAt(utc(deadline))
				tb.runAt(utc(deadline).Add(time.Hour))
				tb.wantTurn(turn + 1)
			}
		})
	}
}

func TestDowntimeCostsOneTurn(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.runAt(firstDeadline.Add(21*day - time.Hour))
	tb.runAt(firstDeadline.Add(21 * day))
	tb.wantTurn(1)
	tb.wantDeadline(firstDeadline.Add(28 * day))
}

func TestTurnWaitsForAFailedFetch(t *testing.T) {
	t.Parallel()
	tb, servers := newTable(t, weekly), startServers(t)
	must(t, servers.Deliver(gameAddress, tb.message(red, "orders", redOrders)))
	tb.configure(weekly + tb.server("imap", startBrokenServer(t)))
	wantError(t, tb.Run(t.Context(), false), true, "no turn was played")
	tb.collect().count(t, 0)

	tb.clock = firstDeadline
	for range 2 {
		wantError(t, tb.Run(t.Context(), true), true, "no turn was played")
	}
	tb.collect().count(t, 1).one(t, gm, "fetching mail failed")
	tb.wantTurn(0)

	tb.configure(weekly + tb.server("imap", servers.IMAP))
	tb.run().one(t, gm, "turn 1 played", "Red (1): sent orders")
	if troubles := tb.status().Troubles; len(troubles) > 0 {
		t.Errorf("status still shows %q", troubles)
	}
}

func TestReminderGoesOnceToThoseWithoutOrders(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly+`remind_before = "1d"`)
	tb.ask(red, redOrders)
	tb.runAt(firstDeadline.Add(-day-time.Minute)).count(t, 0)
	tb.runAt(firstDeadline.Add(-day)).count(t, 1).one(t, blue, "reminder", "Saturday 13 January 2024, 20:00")
	tb.runAt(firstDeadline.Add(-time.Hour)).count(t, 0)
	tb.runAt(firstDeadline)
	tb.runAt(firstDeadline.Add(6*day)).count(t, 2).one(t, red, "no orders yet for turn 2")
}

func TestHoldEndsWhenEnoughHaveSentOrders(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly+"hold_percent = 50")
	sent := tb.runAt(firstDeadline).count(t, 3)
	sent.one(t, gm, "turn 1 is on hold", "2 of 2")
	sent.one(t, red, "reminder")
	tb.runAt(firstDeadline.Add(day)).count(t, 0)
	tb.ask(blue, "#status").one(t, blue, "status", "at the latest on Saturday 20 January")
	tb.wantTurn(0)
	tb.ask(red, redOrders)
	tb.wantTurn(1)
}

func TestHoldEndsAtTheNextDeadline(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly+"hold_percent = 50")
	tb.runAt(firstDeadline.Add(7*day - time.Minute))
	tb.wantTurn(0)
	tb.runAt(firstDeadline.Add(7 * day))
	tb.wantTurn(1)
}

func TestOverlappingRunGivesWay(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.clock = firstDeadline
	other := *tb.Game
	overlaps := 0
	tb.store.OnCommit = func(bool) error {
		overlaps++
		if err := other.Run(t.Context(), true); !errors.Is(err, store.ErrLocked) {
			t.Errorf("the second run gave %v", err)
		}
		return nil
	}
	tb.run().count(t, 3)
	tb.wantTurn(1)
	if overlaps == 0 {
		t.Error("the runs never overlapped")
	}
}

func TestChangedScheduleCountsFromTheChange(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.clock = monday.Add(3 * day)
	tb.configure(`deadline = "0 20 * * TUE"`)
	tb.runAt(monday.Add(3*day + time.Minute))
	tb.wantTurn(0)
	tb.runAt(firstDeadline)
	tb.wantTurn(0)
	tb.runAt(firstDeadline.Add(3 * day))
	tb.wantTurn(1)
}

func TestResumedGameWaitsForTheNextDeadline(t *testing.T) {
	t.Parallel()
	tb := newTable(t, weekly)
	tb.configure("")
	tb.runAt(firstDeadline)
	tb.clock = monday.Add(14 * day)
	tb.configure(weekly)
	tb.runAt(tb.clock.Add(time.Minute))
	tb.wantTurn(0)
	tb.wantDeadline(firstDeadline.Add(14 * day))
}

func TestFirstPlayerDoesNotInheritAPastDeadline(t *testing.T) {
	t.Parallel()
	tb := newTableOf(t, Plan{Ruleset: "classic", Players: 2}, weekly)
	tb.clock = monday.Add(14 * day)
	_, err := tb.Join(Newcomer{Name: "Red", Email: red})
	must(t, err)
	welcome := tb.run().count(t, 2).one(t, red, "Welcome", "27 January 2024")
	wantText(t, string(welcome.files["rulebook.html"]), "<h1", "The rules of", "RECRUIT")
	tb.wantTurn(0)
}

func TestANewGameKeepsItsFirstDeadlineHoweverNear(t *testing.T) {
	tb := newTable(t, weekly)
	tb.clock = firstDeadline.Add(-time.Hour)
	var state store.State
	if tb.startWaiting(&state); !state.Due.Equal(firstDeadline) {
		t.Errorf("the first deadline is %v, want %v", state.Due, firstDeadline)
	}
}
