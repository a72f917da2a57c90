//go:build browser

package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Size is a viewport's, in CSS pixels.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Width, s.Height) }

// Some screens. A browser starts with Desktop.
var (
	Desktop    = Size{1280, 800}
	Phone      = Size{390, 740}
	SmallPhone = Size{360, 640}
)

// Keys for Type that are no letters.
const (
	Backspace = "\b"
	Tab       = "\t"
	Enter     = "\r"
	Escape    = "\x1b"
	Down      = "\u0301"
	Right     = "\u0303"
)

const (
	// lifetime and patience only end a test that hangs.
	lifetime = 5 * time.Minute
	patience = 30 * time.Second
)

// driver is one browser's protocol.
type driver interface {
	navigate(url string) error
	resize(Size) error
	preferDark(bool) error
	// evaluate takes an expression that promises a string.
	evaluate(expression string) (string, error)
	click(x, y int) error
	drag(x, y, toX, toY int) error
	press(keys string) error
	screenshot() ([]byte, error)
}

// Browser is one tab. Its methods end the test if they fail.
type Browser struct {
	t         testing.TB
	driver    driver
	downloads string
	opened    []string

	mu                   sync.Mutex
	requests, complaints []string
}

// Each runs a test in Chromium and in Firefox, each with a new profile.
func Each(t *testing.T, test func(*testing.T, *Browser)) {
	for _, kind := range []struct {
		name  string
		start func(context.Context, *Browser) driver
	}{{"chromium", startChromium}, {"firefox", startFirefox}} {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			test(t, start(t, kind.start))
		})
	}
}

// Chromium starts just that browser, as for a benchmark.
func Chromium(t testing.TB) *Browser { return start(t, startChromium) }

func start(t testing.TB, drive func(context.Context, *Browser) driver) *Browser {
	ctx, cancel := context.WithTimeout(context.Background(), lifetime)
	t.Cleanup(cancel)
	b := &Browser{t: t, downloads: t.TempDir()}
	b.driver = drive(ctx, b)
	b.Viewport(Desktop)
	b.Dark(false)
	return b
}

func (b *Browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// Open shows a page, and waits until it has loaded.
func (b *Browser) Open(url string) {
	b.t.Helper()
	b.opened = append(b.opened, url)
	b.must(b.driver.navigate(url))
}

// OpenFile is Open for an absolute path.
func (b *Browser) OpenFile(path string) {
	b.t.Helper()
	b.Open("file://" + filepath.ToSlash(path))
}

// OpenPage shows some HTML from a new file.
func (b *Browser) OpenPage(page []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "page.html")
	b.must(os.WriteFile(path, page, 0o600))
	b.OpenFile(path)
}

// Viewport sets the size of the screen.
func (b *Browser) Viewport(size Size) {
	b.t.Helper()
	b.must(b.driver.resize(size))
}

// Dark sets which colour scheme the reader prefers.
func (b *Browser) Dark(dark bool) {
	b.t.Helper()
	b.must(b.driver.preferDark(dark))
	b.Await("the colour scheme", `matchMedia("(prefers-color-scheme: dark)").matches == %t`, dark)
}

// Evaluate gives the value of a JavaScript expression, or of its promise, by
// way of JSON. With args, the expression is a format.
func Evaluate[T any](b *Browser, expression string, args ...any) T {
	b.t.Helper()
	value, err := evaluate[T](b, expression, args)
	b.must(err)
	return value
}

func evaluate[T any](b *Browser, expression string, args []any) (value T, err error) {
	if len(args) > 0 {
		expression = fmt.Sprintf(expression, args...)
	}
	text, err := b.driver.evaluate("Promise.resolve(" + expression + "\n).then(value => JSON.stringify(value ?? null))")
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	if err != nil {
		return value, fmt.Errorf("evaluating %s: %w", expression, err)
	}
	return value, nil
}

// Await waits for an expression to give true. It outlasts a change of page.
func (b *Browser) Await(what, expression string, args ...any) {
	b.t.Helper()
	b.retry(what, func() (bool, error) { return evaluate[bool](b, expression, args) })
}

func (b *Browser) retry(what string, try func() (bool, error)) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		done, err := try()
		if done && err == nil {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s (error: %v)", what, err)
		}
	}
}

// Click points the mouse at the middle of an element, so it hits whatever lies
// on top. It scrolls only if the element can't be hit where it is.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	at := Evaluate[[2]int](b, `(async e => {
		const middle = () => (r => [r.x + r.width/2, r.y + r.height/2].map(Math.round))(e.getClientRects()[0])
		if (!e.contains(document.elementFromPoint(...middle()))) e.scrollIntoView({block: "center", inline: "center"})
		await %s
		return middle()
	})(document.querySelector(%q))`, nextPaint, selector)
	b.ClickAt(at[0], at[1])
}

const nextPaint = `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`

// ClickAt clicks a point of the viewport.
func (b *Browser) ClickAt(x, y int) {
	b.t.Helper()
	b.must(b.driver.click(x, y))
	b.settle()
}

// Drag moves the mouse from one point of the viewport to another, with its button down.
func (b *Browser) Drag(x, y, toX, toY int) {
	b.t.Helper()
	b.must(b.driver.drag(x, y, toX, toY))
	b.settle()
}

// Type presses a key for each character.
func (b *Browser) Type(keys string) {
	b.t.Helper()
	b.must(b.driver.press(keys))
	b.settle()
}

// settle lets the page act on input.
func (b *Browser) settle() {
	_, _ = evaluate[float64](b, nextPaint, nil) // fails if the input led to another page
}

// Screenshot is what the viewport shows, as PNG.
func (b *Browser) Screenshot() []byte {
	b.t.Helper()
	picture, err := b.driver.screenshot()
	b.must(err)
	return picture
}

// Downloaded waits for a file that is not empty to be saved under some name, and reads it.
func (b *Browser) Downloaded(name string) (data []byte) {
	b.t.Helper()
	b.retry("the download of "+name, func() (_ bool, err error) {
		data, err = os.ReadFile(filepath.Join(b.downloads, name))
		return len(data) > 0, err
	})
	return data
}

func (b *Browser) note(list *[]string, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	*list = append(*list, text)
}

// Complaints are the uncaught errors and the console's warnings so far.
func (b *Browser) Complaints() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.complaints)
}

// Fetched lists the URLs that were asked for, but for data and those given to Open.
func (b *Browser) Fetched() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(b.requests), func(url string) bool {
		return slices.Contains(b.opened, url) || strings.HasPrefix(url, "data:")
	})
}

// WantQuiet fails the test if a page has fetched anything or was complained of.
func (b *Browser) WantQuiet() {
	b.t.Helper()
	if fetched, complaints := b.Fetched(), b.Complaints(); len(fetched)+len(complaints) > 0 {
		b.t.Errorf("the browser fetched %q, and complained of %q", fetched, complaints)
	}
}

// WantNoSidewaysScrolling fails the test if the page is wider than the screen.
func (b *Browser) WantNoSidewaysScrolling(what string) {
	b.t.Helper()
	if excess := Evaluate[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); excess > 0 {
		b.t.Errorf("%s is %d pixels too wide", what, excess)
	}
}
