//go:build browser

package report

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/internal/browsertest"
)

// wideSample has its land in the southeast of a map that no screen holds.
func wideSample(t *testing.T) []byte {
	r, rs := sample(t)
	siegeSample(r)
	for x := -30; x <= 14; x += 2 {
		r.Regions = append(r.Regions, Region{X: x, Y: -40, Terrain: "plain", Name: "Far", Sight: Remembered}, Region{X: x, Y: 20, Terrain: "plain", Name: "Far", Sight: Remembered})
	}
	for range 9 {
		r.Regions[5].City.Own.CanMake = append(r.Regions[5].City.Own.CanMake, Option{"worker", 23, true})
	}
	return mustHTML(t, r, rs)
}

// reading is a page before a reader.
type reading struct {
	*testing.T
	*browsertest.Browser
	size browsertest.Size
}

func TestBrowserShowsTheReport(t *testing.T) {
	page := wideSample(t)
	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
		var r reading
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.Phone, browsertest.SmallPhone} {
			r = reading{t, b, size}
			b.Viewport(size)
			b.OpenPage(page)
			r.checkMenu()
			r.checkZoom()
			r.checkCards()
			r.checkAttention()
		}
		r.checkDarkMode()
		r.checkDownload()
		r.checkLongWords()
		b.WantQuiet()
	})
}

// want fails the test unless an expression is true.
func (r reading) want(what, expression string, args ...any) {
	r.Helper()
	if !browsertest.Evaluate[bool](r.Browser, expression, args...) {
		r.Errorf("at %v, want %s", r.size, what)
	}
}

// inSight is a function that tells whether an element is whole on the screen, and uncovered.
const inSight = `(e => {
	const r = e.getClientRects()[0]
	return !!r && r.left >= 0 && r.top >= 0 && r.right <= innerWidth + 1 && r.bottom <= innerHeight + 1 &&
		e.contains(document.elementFromPoint(r.x + r.width/2, r.y + r.height/2))
})`

func (r reading) wantInSight(selector string) {
	r.Helper()
	r.want(selector+" in sight", "%s(document.querySelector(%q))", inSight, selector)
}

// card is the text of the open cards.
func (r reading) card() string {
	return browsertest.Evaluate[string](r.Browser, `[...document.querySelectorAll(".sheet article")].filter(%s).map(e => e.innerText).join("")`, inSight)
}

func (r reading) checkMenu() {
	r.want("the whole menu on one line", `(links => links.length == 9 && links.every(a => %s(a) && a.offsetTop == links[0].offsetTop))([...document.querySelectorAll("nav a")])`, inSight)
}

// legible is a function that tells whether some of the elements are shown, none small and none touching.
const legible = `(selector => {
	const shown = [...document.querySelectorAll(selector)].filter(e => parseFloat(getComputedStyle(e).fontSize) > 0)
	const size = e => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)
	const boxes = shown.map(e => (r => (r.selectNodeContents(e), r.getBoundingClientRect()))(new Range()))
	const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top + 1 || b.bottom <= a.top + 1
	return shown.length > 0 && shown.every(e => size(e) >= 11) && boxes.every((a, i) => boxes.slice(i + 1).every(b => apart(a, b)))
})`

func (r reading) checkZoom() {
	r.Click(`nav [href="#map"]`)
	r.want("legible rulers", `[".ruler.x i", ".ruler.y i"].every(%s)`, legible)
	r.Click(".zoom.in")
	r.wantInSight(`[data-hex="2,4"]`)
	r.wantInSight(".zoom.out")
	r.want("legible coordinates", `[".spots text", ".ruler.x i", ".ruler.y i"].every(%s)`, legible)
	r.want("the compass and the rulers on the screen", `[...document.querySelectorAll(".compass, .ruler")].every(e =>
		(r => r.width > 0 && (e.matches(".y") || r.top >= 0) && (e.matches(".x") || r.left >= 0))(e.getBoundingClientRect()))`)
	if shown := r.card(); shown != "" {
		r.Errorf("at %v, zooming opens a card: %s", r.size, shown)
	}
}

func (r reading) checkCards() {
	const place = `(r => [scrollY, r.x, r.y, r.width].join())(document.querySelector(".sheet").getBoundingClientRect())`
	r.Click(`[data-hex="3,3"]`)
	wantPhrases(r.T, fmt.Sprint("the card at ", r.size), r.card(), "Plain (3,3) in Fenmark", "Wardens (11)", "Move cost", "Defence")
	r.wantInSight(`[data-hex="3,3"]`)
	before := browsertest.Evaluate[string](r.Browser, place)
	r.Click(`:target > [title="Close"]`)
	if after := browsertest.Evaluate[string](r.Browser, place); after != before || r.card() != "" {
		r.Errorf("at %v, closing the card moves the map from %s to %s, and leaves %q", r.size, before, after, r.card())
	}
	r.Click(".zoom.out")
	r.want("the whole map", `(w => w.scrollWidth <= w.clientWidth + 1)(document.querySelector(".window"))`)

	r.Click("#b1 .pin")
	wantPhrases(r.T, fmt.Sprint("the battle's card at ", r.size), r.card(), "Desert (5,3)")
	r.wantInSight(`[data-hex="5,3"]`)
	r.Click(`:target > [title="Close"]`)
	r.wantInSight("#b1 .pin")
}

func (r reading) checkAttention() {
	r.Click(`#attention [href="#u11"]`)
	r.wantInSight("#u11:target > b")
}

func (r reading) checkDarkMode() {
	r.Dark(true)
	r.Click(`[data-hex="2,4"]`)
	wantPhrases(r.T, "the city's card", r.card(), "Can train")
	bright := browsertest.Evaluate[[]string](r.Browser, `[...document.querySelectorAll("body *:not(.icon, .won, .dot)")].filter(e => {
		const [red, green, blue, alpha] = getComputedStyle(e).backgroundColor.match(/[\d.]+/g).map(Number)
		return alpha !== 0 && red + green + blue > 500
	}).map(e => e.outerHTML.slice(0, 80))`)
	if len(bright) > 0 {
		r.Errorf("in dark mode, these are bright: %q", bright)
	}
	r.Click(`:target > [title="Close"]`)
}

func (r reading) checkDownload() {
	r.Click("[download]")
	shown := browsertest.Evaluate[string](r.Browser, `document.querySelector("textarea").value`)
	if saved := string(r.Downloaded("orders-1-turn-15.txt")); saved != shown || !strings.HasPrefix(saved, "#atlantis 1 ") {
		r.Errorf("the page shows\n%s\nand saves\n%s", shown, saved)
	}
}

func (r reading) checkLongWords() {
	for name, build := range samples {
		report, rs := build(r.T)
		if report.Faction.Realm != nil {
			siegeSample(report)
		}
		report.Regions = append(report.Regions, Region{X: 40, Y: 6, Terrain: "plain", Name: "Far", Sight: Remembered})
		appendToStrings(reflect.ValueOf(report), strings.Repeat("W", 80))
		r.OpenPage(mustHTML(r.T, report, rs))
		r.WantNoSidewaysScrolling(name + ", at first,")
		r.Click(`[data-hex="40,6"]`)
		wantPhrases(r.T, name+": the card", r.card(), "(40,6) in Far")
		r.WantNoSidewaysScrolling(name + ", with a hex chosen,")
	}
}
