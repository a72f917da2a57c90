package host

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/turnpost/turnpost/engine/store"
)

const joinRequest = `#join "Heron League"`

func newEmptyTable(t *testing.T, more string) *table {
	seed := uint64(1)
	return newTableOf(t, Plan{Ruleset: "classic", Players: 3, Seed: &seed}, more)
}

func (tb *table) wantFactions(n int) {
	tb.t.Helper()
	if got := tb.status().Factions; len(got) != n {
		tb.t.Fatalf("the factions are %v, want %d", got, n)
	}
}

func TestJoiningIsClosedByDefault(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, "")
	tb.ask(stranger, joinRequest).count(t, 1).one(t, stranger, "can't join", "closed")
	tb.wantFactions(0)
}

func TestJoiningByApproval(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, `joining = "approval"`)
	tb.post(blue, "#join Blue")
	tb.ask(red, joinRequest).count(t, 4).one(t, gm, red+" asks to join", "Heron League")
	tb.wantFactions(0)

	_, err := tb.Decide("Red@example.org", true)
	must(t, err)
	_, err = tb.Decide(blue, false)
	must(t, err)
	_, err = tb.Decide(blue, true)
	wantError(t, err, false, "has not asked")
	sent := tb.run().count(t, 3)
	sent.one(t, blue, "your request", "declined")
	sent.one(t, red, "Turn 0 report")
	secret := passwordIn(t, sent.one(t, red, "Welcome, Heron League (1)"))
	tb.ask(red, "#atlantis 1 "+secret).one(t, red, "accepted")
	tb.wantFactions(1)
}

func TestOpenJoiningNeedsAConfirmingReply(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, "joining = \"open\"\nmax_factions = 1")
	tb.ask(red, "#join").one(t, red, "can't join yet")
	invitation := tb.ask(red, joinRequest).count(t, 1).one(t, red, "reply to join")
	tb.ask(red, "#confirm wrong").one(t, red, "nothing to confirm")
	tb.drop(tb.message(stranger, "Re: "+invitation.subject, "yes"))
	tb.run().count(t, 0)
	tb.wantFactions(0)

	tb.drop(tb.message(red, "Re: "+invitation.subject, "yes"))
	sent := tb.run().count(t, 3)
	sent.one(t, red, "Welcome")
	sent.one(t, gm, "has joined")
	tb.ask(red, joinRequest).one(t, red, "can't join", "already has a faction")
	tb.ask(blue, "#join Blue").one(t, blue, "can't join", "full")
	tb.wantFactions(1)
}

func TestInvitationLapses(t *testing.T) {
	t.Parallel()
	tb := newEmptyTable(t, `joining = "open"`)
	invitation := tb.ask(red, joinRequest).one(t, red, "reply to join")

	tb.configure(`joining = "approval"`)
	tb.drop(tb.message(red, "Re: "+invitation.subject, "yes"))
	tb.run()
	tb.wantFactions(0)

	tb.configure(`joining = "open"`)
	tb.drop(tb.message(red, "Re: "+invitation.subject, "yes"))
	tb.runAt(monday.Add(confirmWithin))
	tb.wantFactions(0)

	_, err := tb.Prune(1)
	must(t, err)
	tb.update(func(tx *store.Tx) {
		if left := tx.Applicants(); len(left) > 0 {
			t.Errorf("pruning left %v", left)
		}
	})
}

func TestJoiningAFullMapIsRefusedPlainly(t *testing.T) {
	t.Parallel()
	sea := filepath.Join(t.TempDir(), "sea.json")
	must(t, os.WriteFile(sea, []byte(`{"regions": [{"x": 0, "y": 0, "terrain": "ocean"}]}`), 0o600))
	tb := newTableOf(t, Plan{WorldFile: sea}, `joining = "open"`)
	invitation := tb.ask(red, joinRequest).one(t, red, "reply to join")
	tb.drop(tb.message(red, "Re: "+invitation.subject, "yes"))
	tb.run().count(t, 1).one(t, red, "can't join", "no room")
	tb.wantFactions(0)
}
