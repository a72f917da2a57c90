package server

import (
	"encoding/base64"
	"fmt"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/status"
)

const rename = "unit 1\nname unit Wardens\n"

// served is a game with its server.
type served struct {
	*Game
	server *Server
	base   string
}

func serve(t *testing.T, settings string) served { return serveGame(NewGame(t, settings), Options{}) }

func serveGame(g *Game, o Options) served {
	s := New(g.Game, o)
	listening := httptest.NewServer(s)
	g.T.Cleanup(func() {
		listening.Close()
		Must(g.T, s.Close())
	})
	return served{g, s, listening.URL}
}

func (s served) stranger() *Browser { return NewBrowser(s.T, s.base) }

func logIn(b *Browser, faction int, password string) Response {
	b.T.Helper()
	return b.Do("POST", "/session", fmt.Sprintf(`{"faction": %d, "password": %q}`, faction, password))
}

func (s served) player(faction int, password string) *Browser {
	s.T.Helper()
	b := s.stranger()
	logIn(b, faction, password).Want(204)
	return b
}

func (s served) tool(faction int, password string) *Browser {
	b := s.stranger()
	b.Header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString(fmt.Appendf(nil, "%d:%s", faction, password)))
	return b
}

// backUp returns a call that copies the game as it is now over the game file.
func (s served) backUp() (restore func()) {
	path := s.Path("backup.db")
	Must(s.T, s.Backup(path))
	return func() {
		data, err := os.ReadFile(path)
		Must(s.T, err)
		Must(s.T, os.WriteFile(s.Store.Path, data, 0o600))
	}
}

func (s served) log() string {
	var out strings.Builder
	Must(s.T, status.WriteLog(s.Store, &out))
	return out.String()
}

func (s served) wantOnFile(faction int, phrase string) {
	s.T.Helper()
	if got := s.OnFile(faction); !strings.Contains(got, phrase) || phrase == "" && got != "" {
		s.T.Fatalf("on file is %q, want %q", got, phrase)
	}
}
