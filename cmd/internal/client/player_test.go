//go:build browser

package client_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/server"
	"github.com/turnpost/turnpost/internal/browsertest"
)

// player works the page as a person does.
type player struct {
	*browsertest.Browser
	t testing.TB
}

func worldFile(ruleset string) string { return "../desk/testdata/" + ruleset + ".json" }

func listen(t testing.TB, handler http.Handler) string {
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return s.URL + "/"
}

// hosted starts a game and its server.
func hosted(t *testing.T, ruleset string) (*hosttest.Game, string) {
	g := hosttest.NewGameOf(t, host.Plan{WorldFile: worldFile(ruleset)}, "")
	s := server.New(g.Game, server.Options{})
	t.Cleanup(func() { hosttest.Must(t, s.Close()) })
	return g, listen(t, s)
}

// rest waits until the page has nothing more to ask.
func (p player) rest() {
	p.t.Helper()
	p.Await("the page to settle", `!document.querySelector("#table[hidden], [aria-busy=true]")`)
}

func (p player) click(selector string) {
	p.t.Helper()
	p.Await(selector, `document.querySelector(%q)?.checkVisibility({visibilityProperty: true}) ?? false`, selector)
	p.Click(selector)
}

// press is click for a button that changes the draft.
func (p player) press(selector string) {
	p.t.Helper()
	p.rest()
	p.click(selector)
	p.rest()
}

func (p player) tab(name string) { p.press(`button[data-tab="` + name + `"]`) }

func (p player) order(line string) {
	p.t.Helper()
	p.press(fmt.Sprintf(`[data-order=%q]`, line))
	p.wantDraft(line)
}

func (p player) unit(id int) {
	p.t.Helper()
	p.tab("forces")
	p.press(fmt.Sprintf(`[data-unit="%d"]`, id))
}

// hex taps the map, and first zooms out if the hex is off it or under something.
func (p player) hex(x, y int) {
	p.t.Helper()
	for range 6 {
		at := browsertest.Evaluate[[]int](p.Browser, `(r => (at => document.elementFromPoint(...at)?.closest("#map") ? at : null)(
			[r.x + r.width/2, r.y + r.height/2].map(Math.round)))(document.querySelector('[data-hex="%d,%d"] use').getBoundingClientRect())`, x, y)
		if at != nil {
			p.ClickAt(at[0], at[1])
			return
		}
		p.Click("#zoom-out")
	}
	p.t.Fatalf("the hex (%d,%d) can't be reached", x, y)
}

func (p player) text(selector string) string {
	return browsertest.Evaluate[string](p.Browser, `(e => e?.value ?? e?.textContent ?? "")(document.querySelector(%q))`, selector)
}

func (p player) want(selector, words string) {
	p.t.Helper()
	p.Await(fmt.Sprintf("%q in %s", words, selector), `[...document.querySelectorAll(%q)].some(e => (e.value || e.textContent).includes(%q))`, selector, words)
}

func (p player) wantDraft(words string) {
	p.t.Helper()
	p.want("#draft", words)
	p.rest()
}

func (p player) logIn(faction int, password string) {
	p.t.Helper()
	p.click(`#login [name=faction]`)
	p.Type(fmt.Sprint(faction, browsertest.Tab, password, browsertest.Enter))
	p.rest()
}

func (p player) file() {
	p.t.Helper()
	p.want("#filed", "Not filed")
	p.press("#send")
	p.want("#dialog", "Orders accepted")
	p.press("#close")
	p.want("#filed .good", "Filed")
}

// wantNoComplaints allows for the answers that a test has asked for.
func (p player) wantNoComplaints(statuses ...string) {
	p.t.Helper()
	for _, complaint := range p.Complaints() {
		if !slices.ContainsFunc(statuses, func(status string) bool { return strings.Contains(complaint, "status of "+status) }) {
			p.t.Errorf("the browser complains: %s", complaint)
		}
	}
	if toast := p.text("#toast"); toast != "" {
		p.t.Errorf("the page complains: %s", toast)
	}
}

// atBothWidths plays in each browser on a desktop, and on a phone in dark mode.
func atBothWidths(t *testing.T, play func(*testing.T, player)) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.Phone} {
			t.Log("at", size)
			b.Viewport(size)
			b.Dark(size == browsertest.Phone)
			p := player{b, t}
			play(t, p)
			p.WantNoSidewaysScrolling("the page")
			p.wantNoComplaints("401")
		}
	})
}
