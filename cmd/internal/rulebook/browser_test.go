//go:build browser

package rulebook

import (
	"fmt"
	"testing"

	"github.com/turnpost/turnpost/internal/browsertest"
)

// readAtEachSize opens a ruleset's book, which must fit each screen, and reads it there.
func readAtEachSize(t *testing.T, ruleset string, read func(*browsertest.Browser, browsertest.Size)) {
	rs, _ := bookOf(t, ruleset)
	page, err := HTML(rs)
	must(t, err)
	browsertest.Each(t, func(_ *testing.T, b *browsertest.Browser) {
		b.OpenPage(page)
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.SmallPhone} {
			b.Viewport(size)
			b.WantNoSidewaysScrolling(fmt.Sprint("the book at ", size))
			read(b, size)
		}
		b.WantQuiet()
	})
}

func TestBrowserFollowsTheBooksLinks(t *testing.T) {
	readAtEachSize(t, "empires", func(b *browsertest.Browser, size browsertest.Size) {
		for _, step := range []struct{ from, to string }{
			{"nav", "#contents"}, {"#contents + ol", "#promotions"}, {"#contents + ol", "#policies"}, {"#contents + ol", "#techs"},
			{"#tech-pottery", "#building-granary"}, {"#phase-move", "#order-move"},
		} {
			b.Click(fmt.Sprintf("%s [href=%q]", step.from, step.to))
			b.Await(fmt.Sprint(step.to, " to be at the top at ", size), `(top => top >= 0 && top < 70)(document.querySelector(%q).getBoundingClientRect().top)`, step.to+":target")
		}
	})
}

func TestBrowserFitsTheWidestTables(t *testing.T) {
	readAtEachSize(t, "frontier", func(*browsertest.Browser, browsertest.Size) {})
}
