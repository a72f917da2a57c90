package local

import (
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/host"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/roster"
	"github.com/turnpost/turnpost/engine/store"
)

func serve(t *testing.T, seat client.Seat) (*Gate, string) {
	gate := NewGate(seat, io.Discard)
	server := httptest.NewServer(gate)
	t.Cleanup(server.Close)
	return gate, server.URL
}

func sitAt(t *testing.T, seat client.Seat) *Browser {
	gate, base := serve(t, seat)
	b := NewBrowser(t, base)
	b.Get("/?key=" + gate.Key).Want(200)
	return b
}

func start(t *testing.T, plan host.Plan) (dir string) {
	dir = t.TempDir()
	_, err := Start(dir, Plan{Game: plan})
	Must(t, err)
	return dir
}

func resume(t *testing.T, dir string) *Solo {
	solo, err := Resume(t.Context(), dir, io.Discard)
	Must(t, err)
	return solo
}

func TestAGameAgainstBotsIsPlayedToItsEnd(t *testing.T) {
	dir := start(t, host.Plan{Players: 2, Seed: new(uint64(1)), LastTurn: 2})
	b := sitAt(t, resume(t, dir))
	first := b.Standing()
	b.Ask("file", first, `; Orders for turn 1 of "Other"`).Want(200, `"refused"`)
	b.Ask("file", first, "name faction Pilgrims\n").Want(200, `"accepted"`)
	b.Ask("file", first, "").Want(409)

	b = sitAt(t, resume(t, dir))
	b.Get("/desk/1/view").Want(200, "Pilgrims", `"playing":true`)
	b.Ask("file", b.Standing(), "").Want(200, `"accepted"`)
	b.Get("/desk/2/view").Want(200, `"playing":false`)
	b.Ask("file", b.Standing(), "").Want(200, `"refused"`)
	if last := b.Standing(); last.Mode != client.Solo || last.Key != first.Key || len(last.Turns) != 3 {
		t.Errorf("the standing is %+v", last)
	}
	OpenGame(t, dir, "").Update(func(tx *store.Tx) {
		if filed, _ := tx.Orders(2, 2); filed.By != store.ByBot || filed.Body == "" {
			t.Errorf("the bot's orders were %+v", filed)
		}
	})
}

func TestAWorldsPlayersGetNoMailAndSilenceEndsNobody(t *testing.T) {
	dir := start(t, host.Plan{WorldFile: WorldFile})
	b := sitAt(t, resume(t, dir))
	for range 8 {
		b.Ask("file", b.Standing(), "").Want(200, `"accepted"`)
	}
	b.Get("/desk/8/view").Want(200, `"Red"`, `"playing":true`)
	b.Ask("file", b.Standing(), "quit \"anything\"\n").Want(200)
	b.Get("/desk/9/view").Want(200, `"playing":false`)
	OpenGame(t, dir, "").Update(func(tx *store.Tx) {
		if letters := tx.Outbox(); len(letters) > 0 {
			t.Errorf("mail is queued: %v", letters)
		}
	})
}

func TestAMailedGameIsNeverPlayedOrShown(t *testing.T) {
	mailed := NewGame(t, "")
	wantRefused := func(dir string) {
		t.Helper()
		_, err := Resume(t.Context(), dir, io.Discard)
		WantError(t, err, false, "did not start")
		_, err = Start(dir, Plan{Game: host.Plan{WorldFile: WorldFile}})
		WantError(t, err, false, "did not start")
	}
	wantRefused(mailed.Dir)

	replaced := start(t, host.Plan{WorldFile: WorldFile})
	b := sitAt(t, resume(t, replaced))
	Must(t, os.Rename(mailed.Store.Path, filepath.Join(replaced, host.StoreFile)))
	b.Get("/desk/0/view").Want(500, "did not start")
	wantRefused(replaced)

	shared := OpenGame(t, start(t, host.Plan{WorldFile: WorldFile}), "")
	b = sitAt(t, resume(t, shared.Dir))
	Must(t, roster.Handover(shared.Game, 2, Stranger))
	b.Ask("file", b.Standing(), "").Want(500, "by mail")
	shared.WantTurn(0)
	wantRefused(shared.Dir)
}

func TestANewGameSetsTheOldOneAsideUnlessItFails(t *testing.T) {
	dir := start(t, host.Plan{WorldFile: WorldFile})
	keyOf := func(dir string) string { return sitAt(t, resume(t, dir)).Standing().Key }
	old := keyOf(dir)
	_, err := Start(dir, Plan{Game: host.Plan{Players: 2}, Player: roster.Newcomer{Trait: "none"}})
	WantError(t, err, false, "no trait")
	earlier, err := Start(dir, Plan{Game: host.Plan{WorldFile: WorldFile}})
	Must(t, err)
	if keyOf(earlier) != old || keyOf(dir) == old {
		t.Error("the earlier game is not the one that was set aside")
	}
}

func TestOnlyTheBrowserWithTheKeyGetsIn(t *testing.T) {
	gate, base := serve(t, resume(t, start(t, host.Plan{WorldFile: WorldFile})))
	own, other := NewBrowser(t, base), NewBrowser(t, base)
	WantText(t, own.Get("/?key="+gate.Ticket).Header.Get("Set-Cookie"), "HttpOnly", "SameSite=Strict")
	for _, key := range []string{"", "wrong", gate.Ticket} {
		other.Get("/?key=" + key).Want(200)
		other.Get("/desk/standing").Want(401, "printed")
	}
	standing := own.Standing()
	own.Header.Set("Origin", "http://127.0.0.1:1")
	own.Ask("file", standing, "").Want(403)
	own.Header.Set("Host", "example.org")
	own.Get("/desk/standing").Want(403)
}

func TestASavedReportBringsTheEarlierOnesBesideIt(t *testing.T) {
	g, dir := NewGame(t, ""), t.TempDir()
	save := func(name string, faction, turn int) string {
		data, err := archive.Report(g.Store, faction, turn, archive.JSON)
		Must(t, err)
		Must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
		return filepath.Join(dir, name)
	}
	for range 4 {
		g.PlayTurn()
	}
	save("first.json", 1, 0)
	save("blue.json", 2, 1)
	save("later.json", 1, 3)
	Must(t, os.WriteFile(filepath.Join(dir, "other.json"), []byte("{}"), 0o600))
	seat, err := OpenReport(save("report.json", 1, 2), "")
	Must(t, err)
	b := sitAt(t, seat)
	st := b.Standing()
	if st.Mode != client.Offline || !slices.Equal(st.Turns, []int{0, 2}) {
		t.Errorf("the standing is %+v", st)
	}
	WantText(t, st.Caveat, "later.json is that of turn 3")
	for turn, status := range []int{200, 404, 200, 404} {
		b.Get(fmt.Sprintf("/desk/%d/view", turn)).Want(status)
	}
	b.Ask("check", st, "unit 1\ndance\n").Want(200, `"line":2`)
	b.Ask("file", st, "").Want(403, "mail them")
}
