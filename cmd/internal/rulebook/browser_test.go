//go:build browser

package rulebook

import (
	"fmt"
	"testing"

	"github.com/turnpost/turnpost/internal/browsertest"
)

func TestBrowserFollowsTheBooksLinks(t *testing.T) {
	rs, _ := bookOf(t, "empires")
	page, err := HTML(rs)
	must(t, err)
	browsertest.Each(t, func(_ *testing.T, b *browsertest.Browser) {
		b.OpenPage(page)
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.SmallPhone} {
			b.Viewport(size)
			b.WantNoSidewaysScrolling(fmt.Sprint("the book at ", size))
			for _, step := range []struct{ from, to string }{
				{"nav", "#contents"}, {"#contents + ol", "#promotions"}, {"#contents + ol", "#policies"}, {"#contents + ol", "#techs"},
				{"#tech-pottery", "#building-granary"}, {"#phase-move", "#order-move"},
			} {
				b.Click(fmt.Sprintf("%s [href=%q]", step.from, step.to))
				b.Await(fmt.Sprint(step.to, " to be at the top at ", size), `(top => top >= 0 && top < 70)(document.querySelector(%q).getBoundingClientRect().top)`, step.to+":target")
			}
		}
		b.WantQuiet()
	})
}

func TestBrowserFitsTheWidestTables(t *testing.T) {
	rs, _ := bookOf(t, "frontier")
	page, err := HTML(rs)
	must(t, err)
	browsertest.Each(t, func(_ *testing.T, b *browsertest.Browser) {
		b.OpenPage(page)
		for _, size := range []browsertest.Size{browsertest.Desktop, browsertest.SmallPhone} {
			b.Viewport(size)
			b.WantNoSidewaysScrolling(fmt.Sprint("the book at ", size))
		}
	})
}
