package host

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestOutageBacksOffAndKeepsTheOutbox(t *testing.T) {
	t.Parallel()
	tb, server := newTable(t, ""), startFussySMTP(t)
	tb.configure(tb.server("smtp", startBrokenServer(t)))
	wantError(t, tb.Run(t.Context(), true), true, "the outbox is kept")
	for range freeTries {
		wantError(t, tb.Run(t.Context(), false), true, "the outbox is kept")
	}
	wantText(t, strings.Join(tb.status().Troubles, "\n"), "sending fails")

	tb.configure(server.section())
	tb.clock = monday.Add(firstWait - time.Second)
	wantError(t, tb.Run(t.Context(), false), true, "tried again later")
	server.collect(t).count(t, 0)
	tb.runAt(monday.Add(firstWait))
	server.collect(t).count(t, 3)
	if s := tb.status(); len(s.Troubles)+len(s.Outbox) > 0 {
		t.Errorf("left over: %v and %v", s.Troubles, s.Outbox)
	}
}

func TestDeferredMailIsRetriedUntilItSticks(t *testing.T) {
	t.Parallel()
	server := startFussySMTP(t)
	tb := newTable(t, server.section())
	server.refuse(red, 450)
	wantError(t, tb.Run(t.Context(), true), true, "put off")
	server.collect(t).count(t, 2).one(t, blue, "Turn 1 report")
	for range freeTries {
		wantError(t, tb.Run(t.Context(), false), true, "put off")
	}
	tb.run()
	if got := tb.status().Outbox[0].Failures; got != freeTries+1 {
		t.Errorf("there were %d tries, so the back-off was not kept", got)
	}
	tb.clock = monday.Add(giveUpAfter + time.Minute)
	wantError(t, tb.Run(t.Context(), false), false, "stuck")
	server.collect(t).count(t, 1).one(t, gm, "is stuck", "mailbox disabled")
}

func TestRefusedMailSticksUntilTheAddressIsMended(t *testing.T) {
	t.Parallel()
	server := startFussySMTP(t)
	tb := newTable(t, server.section())
	server.refuse(red, 550)
	server.refuse(stranger, 550)
	tb.post(stranger, "#help")
	wantError(t, tb.Run(t.Context(), true), false, "mail to red@example.org was refused")
	server.collect(t).count(t, 3).one(t, gm, "is stuck")
	tb.run()
	var shown strings.Builder
	must(t, tb.status().Write(&shown))
	wantText(t, shown.String(), "Outbox: 1 mail.", "stuck: to red@example.org", "mailbox disabled")

	must(t, tb.SetFaction(1, FactionChange{Email: new("crimson@example.org")}))
	_, err := tb.Unstick(false)
	must(t, err)
	tb.run()
	server.collect(t).count(t, 1).one(t, "crimson@example.org", "Turn 1 report")
}

func TestWaitingMailFollowsACorrectedAddress(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, "")
	joined, err := tb.Join(Newcomer{Name: "Red", Email: stranger})
	must(t, err)
	must(t, tb.SetFaction(joined.Faction, FactionChange{Email: new(red)}))
	tb.run().count(t, 2).with(red, "").count(t, 2)
}

func (tb *table) wantZippedReport(m received) {
	tb.t.Helper()
	data := m.files["report-1-turn-1.zip"]
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(tb.t, err)
	for name, format := range map[string]Format{"report-1-turn-1.txt": Text, "report-1-turn-1.json": JSON, "report-1-turn-1.html": HTML} {
		got, err := fs.ReadFile(archive, name)
		must(tb.t, err)
		if want, _ := tb.Report(1, 1, format); !bytes.Equal(got, want) {
			tb.t.Errorf("%s is not the report", name)
		}
	}
	wantText(tb.t, m.text, "attached zip file")
}

func TestLargeReportIsZipped(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "zip_over = 100")
	tb.wantZippedReport(tb.playTurn().one(t, red, "Turn 1 report"))
}

func TestReportThatTheServerFindsTooLargeIsZipped(t *testing.T) {
	t.Parallel()
	server := startFussySMTP(t)
	tb := newTable(t, server.section())
	tb.playTurn()
	server.locked(func() { server.maxBytes, server.taken = len(server.taken[0])-100, nil })
	_, err := tb.Resend(Latest, []int{1})
	must(t, err)
	tb.run()
	tb.wantZippedReport(server.collect(t).one(t, red, "Turn 1 report"))
}

func TestTokenCommandIsAskedOnEachRun(t *testing.T) {
	t.Parallel()
	server := startFussySMTP(t)
	login := server.section() + "user = \"game@example.org\"\n"
	tb := newTable(t, login+`token_command = "echo x >> asked; echo token-$(grep -c x asked)"`)
	tb.playTurn()
	tb.playTurn()
	server.locked(func() {
		if want := []string{"token-1", "token-2"}; !slices.Equal(server.tokens, want) {
			t.Errorf("the server saw %q, want %q", server.tokens, want)
		}
	})
	tb.configure(login + `token_command = "echo consent withdrawn >&2; exit 1"`)
	wantError(t, tb.Run(t.Context(), true), false, "token_command", "consent withdrawn", "the outbox is kept")
}
