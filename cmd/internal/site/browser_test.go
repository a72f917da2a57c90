//go:build browser

package site

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/internal/browsertest"
)

func TestBrowserShowsEveryPageWithoutNetworkOrSidewaysScrolling(t *testing.T) {
	long := strings.Repeat("W", 80)
	g := newGame(t, "empires", "joining = \"open\"\n"+hosttest.Weekly, long, typed)
	g.Settings.Name = long
	play(g, "times "+long+long)
	running := publish(g)
	end(g)
	ended := publish(g)
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		for _, dir := range []string{running, ended} {
			for _, name := range slices.Sorted(maps.Keys(filesIn(t, dir))) {
				b.OpenFile(filepath.Join(dir, name))
				for _, size := range []browsertest.Size{browsertest.Phone, browsertest.Desktop} {
					b.Viewport(size)
					b.WantNoSidewaysScrolling(fmt.Sprint(name, " at ", size))
				}
				if !browsertest.Evaluate[bool](b, `document.compatMode == "CSS1Compat" && document.scripts.length + document.images.length == 0`) {
					t.Errorf("%s is in quirks mode, or has a script or an image", name)
				}
			}
		}
		b.WantQuiet()
	})
}

func TestBrowserPicksALineOutOfFiftyAndLeafsThroughTheMaps(t *testing.T) {
	var names []string
	for i := range 50 {
		names = append(names, fmt.Sprint("League ", i+1))
	}
	g := newGame(t, "classic", "", names...)
	play(g)
	end(g)
	dir := publish(g)
	browsertest.Each(t, func(_ *testing.T, b *browsertest.Browser) { leafThrough(b, dir) })
}

func leafThrough(b *browsertest.Browser, dir string) {
	b.Viewport(browsertest.Phone)
	b.OpenFile(filepath.Join(dir, historyFile))

	b.Click(`.keys [href="#f50"]`)
	b.Await("the chart to be on the screen, with one line picked out", `(() => {
		const plot = document.querySelector(".plot>svg").getBoundingClientRect()
		const caption = document.querySelector("#f50 .caption").getBoundingClientRect()
		const bright = [...document.querySelectorAll(".plot .line")].filter(e => getComputedStyle(e).opacity == 1)
		return bright.length == 1 && bright[0].id == "f50" && plot.bottom <= innerHeight &&
			caption.width > 0 && caption.top >= document.querySelector("nav").getBoundingClientRect().bottom
	})()`)

	b.Click(`.turns a`)
	b.Await("the first map", `document.title.endsWith("at the start") && document.readyState == "complete"`)
	b.Click(`[rel=next]`)
	b.Await("the next map", `document.title.endsWith("after turn 1") && document.readyState == "complete"`)
	b.Click(`[for=zoom]`)
	b.Await("the map to grow", `document.querySelector(".sheet").offsetWidth > 2*innerWidth`)
	b.WantNoSidewaysScrolling("the zoomed map")
}
