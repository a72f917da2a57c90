package server

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/edit"
	"github.com/turnpost/turnpost/cmd/internal/host"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
)

func TestItGoesOnAcrossARedoARollbackAndARestore(t *testing.T) {
	s := serve(t, "")
	b, tool := s.player(1, "red"), s.tool(1, "red")
	key, editions := b.Standing().Key, []string{b.Standing().Edition}
	wantNew := func(turn int, phrase string) {
		t.Helper()
		stored, err := archive.Report(s.Store, 1, turn, archive.JSON)
		Must(t, err)
		if got := tool.Get("/api/v1/report").Want(200, phrase).Body; got != string(stored) {
			t.Errorf("the report is not the stored one of turn %d", turn)
		}
		b.Get("/desk/1/view").Want(200, phrase)
		st := b.Standing()
		if slices.Contains(editions, st.Edition) || st.Key != key {
			t.Errorf("the standing is %+v, after the editions %v", st, editions)
		}
		editions = append(editions, st.Edition)
	}
	restore := s.backUp()
	tool.Do("PUT", ordersPath, rename).Want(200)
	s.PlayTurn()
	wantNew(1, "Wardens")

	drafted := b.Standing()
	_, err := s.Redo(host.Redo{From: 1, Mend: func(tx *store.Tx) error {
		w, err := tx.World(0, store.Amended)
		if err != nil {
			return err
		}
		for u := range w.Units() {
			u.Name = "Mended"
		}
		return s.PutAmended(tx, w, "mended")
	}})
	Must(t, err)
	wantNew(1, "Mended")
	b.Ask("file", drafted, rename).Want(409)

	_, err = s.Rollback(0, false)
	Must(t, err)
	b.Get("/desk/1/view").Want(404)
	tool.Get(ordersPath).Want(200, "Wardens")

	restore()
	tool.Get(ordersPath).Want(404)
	tool.Do("PUT", ordersPath, LaterOrders).Want(200)
	s.PlayTurn()
	wantNew(1, "Later")
}

func TestPreviewsFollowARulesUpdate(t *testing.T) {
	s := serve(t, "")
	s.PlayTurn()
	b, tool := s.player(1, "red"), s.tool(1, "red")
	before := b.Standing()
	b.Get("/desk/1/rulebook.html").Want(200)
	mod := t.TempDir()
	Must(t, os.WriteFile(filepath.Join(mod, "ruleset.toml"), []byte("extends = \"classic\"\nname = \"Falconry\"\n"), 0o600))
	_, err := edit.Rules(s.Game.Game, mod, false)
	Must(t, err)
	tool.Get("/api/v1/rules").Want(200, "Falconry")
	b.Get("/desk/1/rulebook.html").Want(200, "Falconry")
	b.Ask("file", before, rename).Want(409)
}

func TestItOutlastsBrokenSettingsAndAMissingFile(t *testing.T) {
	g := NewGame(t, Weekly)
	var warnings strings.Builder
	g.Warnings = &warnings
	s := serveGame(g, Options{})
	b := s.player(1, "red")
	restore := s.backUp()
	Must(t, os.WriteFile(s.Path(settings.FileName), []byte("dedline = 1\n"), 0o600))
	if st := b.Standing(); !st.Deadline.Equal(FirstDeadline) {
		t.Errorf("the deadline is %s", st.Deadline)
	}
	Must(t, os.Remove(s.Store.Path))
	if r := b.Get("/desk/standing").Want(500); strings.Contains(r.Body, s.Dir) {
		t.Errorf("the answer names the folder: %s", r.Body)
	}
	restore()
	b.Standing()
	WantText(t, warnings.String(), "earlier settings", "dedline", "game.db")
}

func TestThePublicPagesFollowTheGame(t *testing.T) {
	s := serve(t, "")
	b := s.stranger()
	b.Get("/site").Want(200, "Atlas")
	s.tool(1, "red").Do("PUT", ordersPath, "times \"Herons <b>seen</b>\"\n").Want(200)
	s.PlayTurn()
	b.Get("/site/index.html").Want(200, "Herons &lt;b&gt;seen")
	b.Get("/site/map-1.html").Want(404)
	restore := s.backUp()
	Must(t, s.End("enough"))
	b.Get("/site/map-1.html").Want(200)
	restore()
	b.Get("/site/map-1.html").Want(404)
	b.Get("/site/news-1.html").Want(200)
	_, err := s.Rollback(0, false)
	Must(t, err)
	b.Get("/site/news-1.html").Want(404)
	s.Configure("joining = \"open\"\n")
	b.Get("/site/").Want(200, "takes new players")
	b.Get("/site/..%2fgame.db").Want(404)
}
