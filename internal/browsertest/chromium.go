//go:build browser

package browsertest

import (
	"context"
	"os"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

type chromium struct{ tab context.Context }

func startChromium(ctx context.Context, b *Browser) driver {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium has no sandbox for root
	}
	ctx, cancel := chromedp.NewExecAllocator(ctx, options...)
	b.t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	b.t.Cleanup(cancel)
	b.must(chromedp.Listen(ctx, b.noteChromiumEvent))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	b.must(err)
	return chromium{ctx}
}

func (b *Browser) noteChromiumEvent(event any) {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.note(&b.requests, e.Request.URL)
	case *log.EventEntryAdded:
		b.note(&b.complaints, e.Entry.Text)
	case *runtime.EventExceptionThrown:
		b.note(&b.complaints, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if (e.Type == "error" || e.Type == "warning") && len(e.Args) > 0 {
			b.note(&b.complaints, string(e.Args[0].Value)+e.Args[0].Description)
		}
	}
}

func (c chromium) navigate(url string) error { return chromedp.Do(c.tab, chromedp.Navigate(url)) }

func (c chromium) resize(s Size) error {
	return chromedp.Do(c.tab, chromedp.EmulateViewport(int64(s.Width), int64(s.Height)))
}

func (c chromium) preferDark(dark bool) error {
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	_, err := chromedp.Call(c.tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
	return err
}

func (c chromium) evaluate(expression string) (string, error) {
	return chromedp.Run(c.tab, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c chromium) click(x, y int) error {
	return chromedp.Do(c.tab, chromedp.MouseClickXY(float64(x), float64(y)))
}

func (c chromium) drag(x, y, toX, toY int) error {
	mouse := func(does input.DispatchMouseEventType, x, y int) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(does, float64(x), float64(y), chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	return chromedp.Do(c.tab, mouse(chromedp.MousePressed, x, y), mouse(chromedp.MouseMoved, toX, toY), mouse(chromedp.MouseReleased, toX, toY))
}

func (c chromium) press(keys string) error { return chromedp.Do(c.tab, chromedp.KeyEvent(keys)) }

func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.tab, chromedp.CaptureScreenshot())
}
