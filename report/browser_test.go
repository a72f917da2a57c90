//go:build browser

package report

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/internal/browsertest"
)

// openCards is the text of the hexes' cards that are wholly on the screen.
func openCards(b *browsertest.Browser) string {
	return browsertest.Evaluate[string](b, `[...document.querySelectorAll(".sheet article")].filter(e => {
		const r = e.getBoundingClientRect()
		return r.width > 0 && r.left >= 0 && r.top >= 0 && r.right <= innerWidth + 1 && r.bottom <= innerHeight + 1
	}).map(e => e.innerText).join("")`)
}

func TestBrowserShowsTheReport(t *testing.T) {
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.SmallPhone} {
			b.Viewport(size)
			followHexes(t, b, size)
		}
		fitLongWords(t, b)
		b.WantQuiet()
	})
}

func followHexes(t *testing.T, b *browsertest.Browser, size browsertest.Size) {
	r, rs := sample(t)
	b.OpenPage(mustHTML(t, r, rs))
	if shown := openCards(b); shown != "" {
		t.Errorf("at %v a card is open from the start: %s", size, shown)
	}
	b.Click(`.spots [href="#h3_3"]`)
	wantPhrases(t, fmt.Sprint("the card at ", size), openCards(b), "Plain (3,3) in Fenmark", "Wardens (11)")
	b.Click(`#h3_3 [title="Close"]`)
	if shown := openCards(b); shown != "" {
		t.Errorf("at %v the card does not close: %s", size, shown)
	}
	b.Click(`#battles [href="#h1_5"]`)
	wantPhrases(t, fmt.Sprint("the battle's card at ", size), openCards(b), "Swamp (1,5)")
}

func fitLongWords(t *testing.T, b *browsertest.Browser) {
	for name, build := range samples {
		r, rs := build(t)
		r.Regions = append(r.Regions, Region{X: 40, Y: 6, Terrain: "plain", Name: "Far", Sight: Remembered})
		appendToStrings(reflect.ValueOf(r), strings.Repeat("W", 80))
		b.OpenPage(mustHTML(t, r, rs))
		b.WantNoSidewaysScrolling(name + ", at first,")
		b.Click(`.spots [href="#h40_6"]`)
		wantPhrases(t, name+": the card", openCards(b), "(40,6) in Far")
		b.WantNoSidewaysScrolling(name + ", with a hex chosen,")
	}
}
