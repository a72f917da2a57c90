//go:build browser

package client_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/host"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/local"
	"github.com/turnpost/turnpost/internal/browsertest"
	"github.com/turnpost/turnpost/report"
)

// nextTurn plays the turn, and returns faction 1's report of it.
func nextTurn(g *Game, p player, address string) *report.Report {
	g.PlayTurn()
	p.Open(address)
	p.rest()
	data, err := archive.Report(g.Store, 1, archive.Latest, archive.JSON)
	Must(g.T, err)
	r, err := report.Parse(data)
	Must(g.T, err)
	return r
}

func wantEvent(t *testing.T, r *report.Report, kind report.Kind, unit int) {
	t.Helper()
	if len(r.Errors) > 0 || !slices.ContainsFunc(r.Events, func(e report.Event) bool { return e.Kind == kind && (unit == 0 || e.Unit == unit) }) {
		t.Errorf("turn %d has no event %s of unit %d, or has errors:\n%s", r.Turn, kind, unit, r.JSON())
	}
}

func TestBrowserPlaysEmpiresByClicks(t *testing.T) {
	atBothWidths(t, func(t *testing.T, p player) {
		g, address := hosted(t, "empires")
		p.Open(address)
		p.logIn(1, "red")
		p.unit(5)
		p.order("found")
		p.unit(3)
		p.order("stack 2")
		p.unit(2)
		p.hex(0, 4)
		p.wantDraft("move to 0 4")
		p.want(".overlay .route.chosen", "1 hex, 2 moves, 1 turn")
		p.press("#next")
		p.want("#decision", "Eelmouth [1]")
		p.order("train warrior")
		p.press("#next")
		p.want("#decision", "Diggers (4)")
		p.press("#advice")
		p.press("#next")
		p.order("research tech mining")
		p.tab("deals")
		p.click(`[name="you give"] [value="{n} silver"]`)
		p.click(`[name="you want"] [value="map"]`)
		p.press(`[data-form="offer"] > button`)
		p.wantDraft("offer 2 100 silver for map")
		p.want("#decision", "Nothing is left")
		p.file()

		r := nextTurn(g, p, address)
		wantEvent(t, r, report.Founded, 5)
		wantEvent(t, r, report.Moved, 3)
		p.unit(2)
		p.hex(1, 5)
		p.want("#aim", "to 0 hit points")
		if strings.Contains(p.text("#draft"), "attack") {
			t.Error("the attack was written before it was chosen")
		}
		p.press(`#aim [data-order="attack 7"]`)
		p.file()
		p.click("#logout")
		p.logIn(2, "blue")
		p.tab("deals")
		p.order("agree 1")
		p.file()

		r = nextTurn(g, p, address)
		wantEvent(t, r, report.Dealt, 0)
		if !slices.ContainsFunc(r.Battles, func(b report.Battle) bool { return b.Attackers.Leader == 2 && b.Winner == report.AttackersWon }) {
			t.Errorf("the battles are %+v", r.Battles)
		}
		p.want("#title", "<b>Blue</b>")
	})
}

func TestBrowserPlaysFrontierByClicks(t *testing.T) {
	atBothWidths(t, func(t *testing.T, p player) {
		g, address := hosted(t, "frontier")
		p.Open(address)
		p.logIn(1, "red")
		p.tab("realm")
		p.order("faction martial 3 magic 2")
		p.unit(1)
		p.want("#panel", "208 humans at $43")
		p.press(`[data-form="cast"] summary`)
		p.order("cast wolf_lore")
		p.press(".offered > details > summary")
		p.press(`[data-form="form a company"] > button`)
		p.wantDraft("buy 1 human")
		p.press(`[data-form="avoid"] > button`)
		p.wantDraft("avoid 1")
		p.unit(2)
		p.order("build tower complete")
		p.press(".offered > details > summary")
		p.press(`[data-form="sell"] > button`)
		p.wantDraft("sell 1 grain")
		p.unit(3)
		p.order("tax")
		p.press(`[data-repeat="tax"]`)
		p.wantDraft("@tax")
		p.unit(4)
		p.hex(1, 1)
		p.wantDraft("sail to 1 1")
		p.file()

		r := nextTurn(g, p, address)
		for kind, unit := range map[report.Kind]int{report.Formed: 1, report.Sold: 2, report.Taxed: 3, report.Sailed: 4} {
			wantEvent(t, r, kind, unit)
		}
		p.wantDraft("@tax")
		p.unit(1)
		p.want("#panel", "wol")
		p.want("#panel", "avoiding")
		p.want("#panel", "Tower")
	})
}

func TestBrowserPlaysClassicByClicks(t *testing.T) {
	atBothWidths(t, func(t *testing.T, p player) {
		g, address := hosted(t, "classic")
		p.Open(address)
		p.logIn(1, "red")
		p.unit(2)
		p.order("stack 1")
		p.unit(1)
		p.hex(0, 2)
		p.wantDraft("move to 0 2")
		p.press(".offered > details > summary")
		p.press(`[data-form="form a company"] > button`)
		p.wantDraft("give new 1 ")
		p.unit(4)
		p.hex(1, 1)
		p.wantDraft("sail to 1 1")
		p.tab("deals")
		p.press(`[data-form="ally"] input`)
		p.Type("2")
		p.press(`[data-form="ally"] > button`)
		p.wantDraft("ally 2 1")
		p.file()

		r := nextTurn(g, p, address)
		for kind, unit := range map[report.Kind]int{report.Moved: 2, report.Sailed: 4, report.Formed: 1, report.AttitudeChanged: 0} {
			wantEvent(t, r, kind, unit)
		}
		p.unit(1)
		p.hex(0, 2)
		p.want("#aim", "you win")
		p.press(`#aim [data-order="attack 7"]`)
		p.unit(2)
		p.press(`[data-form="study"] summary`)
		p.order("study mining")
		p.file()

		r = nextTurn(g, p, address)
		wantEvent(t, r, report.Studied, 2)
		p.want("#panel", "The attackers win.")
	})
}

func TestBrowserDraftOutlivesAReloadButIsNotFiledForAnotherTurn(t *testing.T) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		g, address := hosted(t, "classic")
		p := player{b, t}
		p.Open(address)
		p.click(`#login [name=faction]`)
		p.Type("1" + browsertest.Tab + "wrong" + browsertest.Enter)
		p.want("#login-fault", "is wrong")
		p.Open(address)
		p.logIn(1, "red")
		p.unit(2)
		p.order("produce wood")
		p.file()
		p.order("idle")
		p.click("#draft")
		p.Type(strings.Repeat(browsertest.Down, 20) + "password opensesame")
		p.Open(address)
		p.wantDraft("idle")
		if strings.Contains(browsertest.Evaluate[string](b, `JSON.stringify(localStorage)`), "opensesame") {
			t.Error("the browser keeps a password")
		}
		p.want("#filed", "Differs from what is filed")
		p.press("#show-filed")
		p.want("#dialog", "produce wood")
		p.press("#close")

		g.PlayTurn()
		p.press("#send")
		p.want("#dialog", "were not filed")
		p.want("#banner", "moved on")
		if filed := g.OnFile(1); filed != "" {
			t.Errorf("these orders are on file: %q", filed)
		}
		p.Open(address + "?turn=0")
		p.want("#banner", "earlier report")
		p.wantDraft("idle")
		p.wantNoComplaints("401", "409")
	})
}

func TestBrowserEndsTurnsAgainstBots(t *testing.T) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		dir := t.TempDir()
		_, err := local.Start(dir, local.Plan{Game: host.Plan{Players: 2, Seed: new(uint64(1)), LastTurn: 2}})
		Must(t, err)
		seat, err := local.Resume(t.Context(), dir, io.Discard)
		Must(t, err)
		gate := local.NewGate(seat, io.Discard)
		p := player{b, t}
		p.Open(listen(t, gate) + "?key=" + gate.Key)
		p.want("#panel", "A first turn is already written")
		for turn := 1; turn <= 2; turn++ {
			p.rest()
			p.click("#send")
			p.want("#turns", fmt.Sprint(turn))
		}
		p.want("#banner", "last report")
		p.wantNoComplaints()
	})
}

// offline serves the page for a report that has been saved.
func offline(t testing.TB, data []byte) (address string) {
	path := filepath.Join(t.TempDir(), "report.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	seat, err := local.OpenReport(path, "")
	if err != nil {
		t.Fatal(err)
	}
	gate := local.NewGate(seat, io.Discard)
	return listen(t, gate) + "?key=" + gate.Key
}

func TestBrowserWritesOrdersToMailByKeys(t *testing.T) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		g := NewGameOf(t, host.Plan{WorldFile: worldFile("empires")}, "")
		data, err := archive.Report(g.Store, 1, archive.Latest, archive.JSON)
		Must(t, err)
		p, address := player{b, t}, offline(t, data)
		p.Open(address)
		p.rest()

		p.Type("m" + browsertest.Down + browsertest.Enter)
		p.want("#aim", "Guard (2)")
		p.Type(browsertest.Down + browsertest.Enter)
		p.wantDraft("move to 0 4")
		p.press("#undo")
		if strings.Contains(p.text("#draft"), "move") {
			t.Error("the move was not undone")
		}
		p.press("#redo")

		p.click("#draft")
		p.Type(strings.Repeat(browsertest.Down, 20) + "fou")
		p.want("#completions", "found")
		p.Type(browsertest.Tab + "; my own words" + browsertest.Enter + "improve frm")
		p.want("#backdrop .grave mark", "frm")
		p.want("#problems", `did you mean "farm"`)
		p.unit(5)
		p.press(`[data-drop="use found"], [data-drop="found"]`)
		p.wantDraft("; my own words")

		p.hex(1, 3)
		p.press("#aim-look")
		p.want("#panel", "<img src=x> (6)")
		p.press("#note")
		p.Type("a spy")
		p.Open(address)
		p.want("#panel", "a spy")
		if link := browsertest.Evaluate[int](b, `document.images.length`); link != 0 {
			t.Error("a player's name has become markup")
		}

		p.want("#filed", "Not sent")
		p.press("#send")
		p.want("#dialog", "improve frm")
		p.press("#anyway")
		p.press("#password")
		p.Type("red")
		WantText(t, browsertest.Evaluate[string](b, `decodeURIComponent(document.getElementById("mail").href)`), "mailto:game@", `#atlantis 1 "red"`, "move to 0 4")
		p.press("#download")
		Must(t, intake.Submit(g.Game, p.Downloaded("orders-1-turn-1.txt"), io.Discard))
		WantText(t, g.OnFile(1), "move to 0 4")
		p.want("#filed", "Handed to you")
		p.wantNoComplaints()
	})
}

func TestBrowserMapPansAndNamesLeadToTheRulebook(t *testing.T) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		reports, _ := BotReports(t, "empires", 3, 8)
		p := player{b, t}
		p.Open(offline(t, reports[0].JSON()))
		p.rest()
		window := func() (box [4]float64) {
			fmt.Sscan(browsertest.Evaluate[string](b, `document.querySelector("#map svg").getAttribute("viewBox")`), &box[0], &box[1], &box[2], &box[3])
			return box
		}
		start := window()
		p.Drag(700, 400, 640, 400)
		dragged := window()
		p.Type("+")
		if zoomed := window(); dragged[0] <= start[0] || dragged[2] != start[2] || zoomed[2] >= start[2] {
			t.Errorf("the window was %v, then dragged %v, then zoomed %v", start, dragged, zoomed)
		}

		var links []string
		for _, open := range []string{`button[data-tab="techs"]`, `button[data-tab="realm"]`, `button[data-tab="forces"]`, "[data-city]", "[data-unit]"} {
			p.press(open)
			links = append(links, browsertest.Evaluate[[]string](b, `[...document.querySelectorAll("#panel a[target=rulebook]")].map(a => a.hash)`)...)
		}
		p.Open(browsertest.Evaluate[string](b, `document.getElementById("rulebook").href`))
		for _, link := range links {
			if !browsertest.Evaluate[bool](b, `document.getElementById(%q) !== null`, link[1:]) {
				t.Errorf("the rulebook lacks %s", link)
			}
		}
		if len(links) < 50 {
			t.Errorf("there are only the links %v", links)
		}
	})
}

// BenchmarkBrowserOpens times the page from its address to the first preview, on the largest report of eight bots' turn 60.
func BenchmarkBrowserOpens(b *testing.B) {
	reports, _ := BotReports(b, "empires", 8, 60)
	largest := slices.MaxFunc(reports, func(x, y *report.Report) int { return len(x.JSON()) - len(y.JSON()) })
	p, address := player{browsertest.Chromium(b), b}, offline(b, largest.JSON())
	for b.Loop() {
		p.Open(address)
		p.rest()
	}
}
