// Package browsertest shows pages to real browsers, for the tests that have the
// build tag "browser":
//
//	browsertest.Each(t, func(t *testing.T, b *browsertest.Browser) {
//		b.Viewport(browsertest.Phone)
//		b.OpenPage(page)
//		b.Click(`[href="#orders"]`)
//		top := browsertest.Evaluate[float64](b, `document.querySelector(%q).getBoundingClientRect().top`, "#orders")
//	})
//
// The browsers look up no names, so they reach only files and 127.0.0.1. To use
// one of them, name its subtest: -run Browser/firefox.
package browsertest
