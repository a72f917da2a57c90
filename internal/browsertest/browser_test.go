//go:build browser

package browsertest

import (
	"bytes"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

const form = `<!DOCTYPE html><link rel="icon" href="data:,"><style>@media (prefers-color-scheme: dark) { html { background: #000 } }</style>
<input><div style="height: 3000px"></div><a download="note.txt" href="data:text/plain,hello">Save</a>
<button onclick="fetch('/more').then(() => document.title = 'fetched'); throw new Error('on purpose')">Fail</button>`

// The other tests mostly want silence, which a deaf driver would give them too.
func TestBrowserActsAndHearsAsAUserWould(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, form) }))
	t.Cleanup(server.Close)
	Each(t, func(t *testing.T, b *Browser) {
		b.Viewport(SmallPhone)
		b.Open(server.URL + "/")
		b.WantQuiet()

		b.Click("input")
		b.Type("Move nn" + Backspace + Tab + Enter)
		if typed := Evaluate[string](b, `document.querySelector("input").value`); typed != "Move n" {
			t.Errorf("typed %q", typed)
		}
		if saved := b.Downloaded("note.txt"); string(saved) != "hello" {
			t.Errorf("saved %q", saved)
		}

		b.Click("button")
		b.Await("the fetch", `document.title == "fetched"`)
		if fetched := b.Fetched(); !slices.Equal(fetched, []string{server.URL + "/more"}) {
			t.Errorf("fetched %q", fetched)
		}
		if complaints := b.Complaints(); len(complaints) != 1 || !strings.Contains(complaints[0], "on purpose") {
			t.Errorf("complained of %q", complaints)
		}

		b.Dark(true)
		picture, err := png.Decode(bytes.NewReader(b.Screenshot()))
		if err != nil {
			t.Fatal(err)
		}
		if red, _, _, _ := picture.At(2, 2).RGBA(); red != 0 || picture.Bounds().Dx() != SmallPhone.Width {
			t.Errorf("the screen is %v, with %d of red", picture.Bounds(), red)
		}
	})
}
