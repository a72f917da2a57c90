package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/roster"
	"github.com/turnpost/turnpost/engine/store"
)

const behindProxy = "url = \"http://atlas.example.org/\"\n"

func from(b *Browser, address string) *Browser {
	b.Header.Set("X-Forwarded-For", address)
	return b
}

func TestASessionLastsUntilLogoutOrItsTime(t *testing.T) {
	s := serve(t, "")
	b := s.stranger()
	b.Get("/").Want(200)
	b.Get("/desk/standing").Want(401, "Log in")
	cookie := logIn(b, 1, "red").Want(204).Header.Get("Set-Cookie")
	WantText(t, cookie, "HttpOnly", "SameSite=Strict")
	b.Get("/desk/0/view").Want(200, `"Red"`)
	b.Get("/api/v1/report").Want(401)
	s.tool(1, "red").Get("/desk/standing").Want(401)

	b.Do("DELETE", "/session", "").Want(204)
	kept, err := http.ParseSetCookie(cookie)
	Must(t, err)
	b.Header.Set("Cookie", kept.Name+"="+kept.Value)
	b.Get("/desk/standing").Want(401)

	b = s.player(1, "red")
	s.Clock = s.Clock.Add(sessionLife)
	b.Get("/desk/standing").Want(401)
}

func TestAFactionsSessionsPushOutOnlyItsOwn(t *testing.T) {
	s := serve(t, "")
	blue, first, second := s.player(2, BluePassword), s.player(1, "red"), s.player(1, "red")
	for range maxSessions - 1 {
		s.player(1, "red")
	}
	first.Get("/desk/standing").Want(401)
	second.Standing()
	blue.Standing()
}

func TestSessionsEndWithAChangeOfPassword(t *testing.T) {
	for name, change := range map[string]func(served){
		"by the game master": func(s served) { Must(s.T, roster.Set(s.Game.Game, 1, roster.Change{Password: new("another")})) },
		"by a handover":      func(s served) { Must(s.T, roster.Handover(s.Game.Game, 1, Stranger)) },
		"by an order": func(s served) {
			s.tool(1, "red").Do("PUT", "/api/v1/orders", "password \"another\"\n").Want(200)
			s.PlayTurn()
			s.player(1, "another")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, "")
			b, tool, blue := s.player(1, "red"), s.tool(1, "red"), s.player(2, BluePassword)
			standing := b.Standing()
			tool.Get("/api/v1/report").Want(200)
			restore := s.backUp()
			change(s)
			b.Ask("check", standing, rename).Want(401)
			tool.Do("POST", "/api/v1/check", rename).Want(401)
			blue.Standing()
			restore()
			b.Get("/desk/standing").Want(401)
			tool.Get("/api/v1/report").Want(200)
		})
	}
}

func TestSessionsEndWithWhatARestoreOrARollbackUndoes(t *testing.T) {
	s := serveGame(NewEmptyGame(t, ""), Options{})
	join := func(name string) {
		_, err := roster.Join(s.Game.Game, roster.Newcomer{Name: name, Email: Red, Password: name})
		Must(t, err)
	}
	join("first")
	restore := s.backUp()
	Must(t, roster.Set(s.Game.Game, 1, roster.Change{Password: new("later")}))
	first := s.player(1, "later")
	s.PlayTurn()
	join("second")
	second := s.player(2, "second")
	_, err := s.Rollback(0, false)
	Must(t, err)
	join("third")
	second.Get("/desk/standing").Want(401)
	first.Standing()
	restore()
	first.Get("/desk/standing").Want(401)
}

func TestAResetPasswordLogsInAndTakesOverWithItsFirstOrders(t *testing.T) {
	s := serve(t, "")
	old := s.player(1, "red")
	fresh := s.player(1, PasswordIn(t, s.Ask(Red, "#reset\n").One(t, Red, "a new password")))
	old.Standing()
	fresh.Ask("file", fresh.Standing(), rename).Want(200, "Your new password is now the only one")
	old.Get("/desk/standing").Want(401)
	fresh.Standing()
}

func TestWrongPasswordsAnswerAsUnknownFactionsDo(t *testing.T) {
	s := serve(t, behindProxy)
	s.Update(func(tx *store.Tx) { tx.PutAccount(store.Account{Faction: 2, Name: "Blue", Email: Blue}) })
	var want string
	for i, try := range []struct {
		faction  int
		password string
	}{{1, "wrong"}, {1, ""}, {99, "wrong"}, {99, ""}, {2, ""}, {2, "wrong"}, {0, ""}, {-1, "red"}} {
		got, b := "", from(s.tool(try.faction, try.password), fmt.Sprint("192.0.2.", i))
		for range 3 {
			for _, r := range []Response{logIn(b, try.faction, try.password), b.Get("/api/v1/report")} {
				r.Header.Del("Date")
				got += fmt.Sprintln(r.Status, r.Header, r.Body)
			}
		}
		if i == 0 {
			want = got
			WantText(t, got, "401", "429", "Retry-After:[60]")
		}
		if got != want {
			t.Errorf("%v gave\n%s\nwant\n%s", try, got, want)
		}
	}
}

func TestGuessesThatComeAtOnceAreCountedToo(t *testing.T) {
	s := serve(t, "")
	var looked atomic.Int32
	var guessing sync.WaitGroup
	for i := range 20 {
		guessing.Go(func() {
			// Without a proxy, nobody is believed about addresses.
			if r, _ := from(s.tool(1, fmt.Sprint(i)), fmt.Sprint("192.0.2.", i)).Try("GET", "/api/v1/report", ""); r.Status != 429 {
				looked.Add(1)
			}
		})
	}
	guessing.Wait()
	if looked.Load() != callerBurst {
		t.Errorf("%d guesses were looked at", looked.Load())
	}
	logIn(s.stranger(), 1, "red").Want(429, "60 seconds")
	s.player(2, BluePassword)
	s.Clock = s.Clock.Add(callerEvery)
	s.player(1, "red")
}

func TestStrangersCannotLockAPlayerOut(t *testing.T) {
	s := serve(t, behindProxy)
	const home, hotel = "198.51.100.1", "198.51.100.2"
	logIn(from(s.stranger(), home), 1, "red").Want(204)
	for i := range factionBurst {
		logIn(from(s.stranger(), fmt.Sprint("192.0.2.", i)), 1, "wrong").Want(401)
	}
	logIn(from(s.stranger(), hotel), 1, "red").Want(429)
	logIn(from(s.stranger(), home), 1, "red").Want(204)
	s.Clock = s.Clock.Add(factionEvery + time.Second)
	logIn(from(s.stranger(), hotel), 1, "red").Want(204)
}

func TestOneNetworkCannotTryEveryFaction(t *testing.T) {
	s := serve(t, behindProxy)
	for i := range networkBurst {
		logIn(from(s.stranger(), fmt.Sprint("2001:db8::", i)), 10+i, "wrong").Want(401)
	}
	logIn(from(s.stranger(), "2001:db8::ffff"), 1, "wrong").Want(429)
	logIn(from(s.stranger(), "2001:db8:0:1::1"), 1, "wrong").Want(401)
}

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	s := serveGame(NewGame(t, behindProxy), Options{Proxies: []netip.Prefix{netip.MustParsePrefix("203.0.113.0/24")}})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "192.0.2.9", "192.0.2.1"},
		{"127.0.0.1:1", "192.0.2.9, 192.0.2.1", "192.0.2.1"},
		{"127.0.0.1:1", "192.0.2.9, 127.0.0.1", "127.0.0.1"},
		{"203.0.113.1:1", "192.0.2.9, 192.0.2.1:80, 203.0.113.2", "192.0.2.1"},
		{"[::1]:1", "192.0.2.9, unknown", "::1"},
	} {
		r := httptest.NewRequest("GET", "/", nil)
		r.RemoteAddr = c.peer
		r.Header.Set("X-Forwarded-For", c.forwarded)
		if got := s.server.clientOf(r).String(); got != c.want {
			t.Errorf("%v gave %s", c, got)
		}
	}
}

func TestForeignHostsAndOriginsAreRefusedUntilTheSettingsNameThem(t *testing.T) {
	s := serve(t, "")
	with := func(name, value string) *Browser {
		b := s.tool(1, "red")
		b.Header.Set(name, value)
		return b
	}
	with("Host", "localhost:1").Get("/").Want(200)
	with("Host", "192.0.2.1").Get("/").Want(403)
	with("Host", "atlas.example.org").Get("/api/v1/report").Want(403, "url")
	with("Origin", "https://atlas.example.org").Do("PUT", "/api/v1/orders", rename).Want(403)
	logIn(with("Sec-Fetch-Site", "same-site"), 1, "red").Want(403)
	s.wantOnFile(1, "")

	s.Configure(`url = "https://Atlas.example.org:443/game"`)
	with("Host", "atlas.example.org").Get("/api/v1/report").Want(200)
	WantText(t, logIn(with("Origin", "https://atlas.example.org"), 1, "red").Want(204).Header.Get("Set-Cookie"), "Secure")
	logIn(with("Origin", "http://atlas.example.org"), 1, "red").Want(403)
	s.PlayTurn().One(t, Red, "Turn 1 report", "log in as faction 1:", "https://atlas.example.org/game/")
}

func TestEveryAnswerHasAStrictPolicy(t *testing.T) {
	s := serve(t, "")
	b := s.player(1, "red")
	for _, path := range []string{"/", "/page/main.js", "/desk/0/view", "/desk/0/report.html", "/desk/none", "/site", "/site/none.html", "/api/v1/report", "/api/v1/openapi.json", "/none"} {
		r := b.Get(path)
		WantText(t, path+r.Header.Get("Content-Security-Policy")+r.Header.Get("X-Content-Type-Options"), "default-src 'none'", "frame-ancestors 'none'", "nosniff")
	}
}

func TestTwoGamesLiveUnderPathsOfOneProxy(t *testing.T) {
	mux := http.NewServeMux()
	for _, path := range []string{"/atlas", "/other"} {
		target, err := url.Parse(serve(t, "").base)
		Must(t, err)
		mux.Handle(path+"/", http.StripPrefix(path, httputil.NewSingleHostReverseProxy(target)))
	}
	proxy := httptest.NewServer(mux)
	defer proxy.Close()
	b := NewBrowser(t, proxy.URL)
	b.Do("POST", "/atlas/session", `{"faction": 1, "password": "red"}`).Want(204)
	b.Get("/other/desk/standing").Want(401)
	b.Do("POST", "/other/session", `{"faction": 2, "password": "quartz-heron"}`).Want(204)
	b.Get("/atlas/desk/0/view").Want(200, `"name":"Red"`)
	b.Get("/other/desk/0/view").Want(200, `"name":"Blue"`)
	b.Get("/atlas/site").Want(200, "Atlas")
}
