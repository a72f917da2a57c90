//go:build browser

package report

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// tab is a page in Chromium, with all that it has asked for or complained of.
type tab struct {
	t   *testing.T
	ctx context.Context

	mu                   sync.Mutex
	requests, complaints []string
}

func openTab(t *testing.T) *tab {
	options := chromedp.DefaultExecAllocatorOptions[:]
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium has no sandbox for root
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := &tab{t: t, ctx: ctx}
	if err := chromedp.Listen(ctx, b.note); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *tab) note(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e.Request.URL)
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, e.Entry.Text)
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, e.ExceptionDetails.Text)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// load shows a page from a file, and returns its URL.
func (b *tab) load(page []byte, width int64) string {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "report.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		b.t.Fatal(err)
	}
	url := "file://" + filepath.ToSlash(path)
	b.do(chromedp.EmulateViewport(width, 740), chromedp.Navigate(url))
	return url
}

// click points at the middle of an element, so it hits whatever lies on top.
func (b *tab) click(selector string) {
	b.t.Helper()
	at := evaluate[[]float64](b, `(e => {
		e.scrollIntoView({block: "center", inline: "center"})
		const r = e.getBoundingClientRect()
		return [r.x + r.width/2, r.y + r.height/2]
	})(document.querySelector(%q))`, selector)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// cards is the text of the hexes' cards that are wholly on the screen.
func (b *tab) cards() string {
	b.t.Helper()
	return evaluate[string](b, `[...document.querySelectorAll(".sheet article")].filter(e => {
		const r = e.getBoundingClientRect()
		return r.width > 0 && r.left >= 0 && r.top >= 0 && r.right <= innerWidth + 1 && r.bottom <= innerHeight + 1
	}).map(e => e.innerText).join("")`)
}

func (b *tab) wantNoSidewaysScrolling(when string) {
	b.t.Helper()
	if excess := evaluate[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); excess > 0 {
		b.t.Errorf("%s, the page is %d pixels too wide", when, excess)
	}
}

const phone, desktop = 360, 1280

func TestBrowserLoadsTheReportAndFollowsAHex(t *testing.T) {
	b := openTab(t)
	r, rs := sample(t)
	var files []string
	for _, width := range []int64{desktop, phone} {
		files = append(files, b.load(mustHTML(t, r, rs), width))
		if shown := b.cards(); shown != "" {
			t.Errorf("at width %d a card is open from the start: %s", width, shown)
		}
		b.click(`.spots [href="#h3_3"]`)
		wantPhrases(t, fmt.Sprint("the card at width ", width), b.cards(), "Plain (3,3) in Fenmark", "Wardens (11)")
		b.click(`#h3_3 [title="Close"]`)
		if shown := b.cards(); shown != "" {
			t.Errorf("at width %d the card does not close: %s", width, shown)
		}
		b.click(`#battles [href="#h1_5"]`)
		wantPhrases(t, fmt.Sprint("the battle's card at width ", width), b.cards(), "Swamp (1,5)")
	}
	r, rs = companySample(t)
	files = append(files, b.load(mustHTML(t, r, rs), desktop))

	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.requests, files) || len(b.complaints) > 0 {
		t.Errorf("the browser asked for %q, want %q; it complained of %q", b.requests, files, b.complaints)
	}
}

func TestBrowserNeedsNoSidewaysScrollingOnAPhone(t *testing.T) {
	b := openTab(t)
	for name, build := range samples {
		r, rs := build(t)
		r.Regions = append(r.Regions, Region{X: 40, Y: 6, Terrain: "plain", Name: "Far", Sight: Remembered})
		appendToStrings(reflect.ValueOf(r), strings.Repeat("W", 80))
		b.load(mustHTML(t, r, rs), phone)
		b.wantNoSidewaysScrolling(name + ", at first")
		b.click(`.spots [href="#h40_6"]`)
		wantPhrases(t, name+": the card", b.cards(), "(40,6) in Far")
		b.wantNoSidewaysScrolling(name + ", with a hex chosen")
	}
}
