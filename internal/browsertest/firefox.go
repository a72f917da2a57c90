//go:build browser

package browsertest

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/coder/websocket"
)

//go:embed firefox.js
var firefoxSettings string

// firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian lacks.
type firefox struct {
	*bidi
	// tab shows the page, and window is the browser around it.
	tab, window string
}

func startFirefox(ctx context.Context, b *Browser) driver {
	socket, _, err := websocket.Dial(ctx, launchFirefox(ctx, b)+"/session", nil)
	b.must(err)
	socket.SetReadLimit(-1)
	f := &firefox{bidi: &bidi{ctx: ctx, socket: socket, onEvent: b.noteFirefoxEvent}}
	b.t.Cleanup(func() { _ = socket.CloseNow() })
	b.must(f.call("session.new", object{"capabilities": object{}}, nil))
	f.tab, err = f.firstContext("content")
	b.must(err)
	f.window, err = f.firstContext("chrome")
	b.must(err)
	b.must(f.call("session.subscribe", object{"events": []string{"log.entryAdded", "network.beforeRequestSent"}, "contexts": []string{f.tab}}, nil))
	return f
}

// launchFirefox returns the address at which it listens.
func launchFirefox(ctx context.Context, b *Browser) string {
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	profile := b.t.TempDir()
	settings := fmt.Sprintf("%suser_pref(\"browser.download.dir\", %q);\n", firefoxSettings, b.downloads)
	b.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o600))

	// The colour scheme is a setting, which takes system access to change.
	cmd := exec.CommandContext(ctx, program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "--remote-allow-system-access")
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	output, err := cmd.StderrPipe()
	b.must(err)
	b.must(cmd.Start())
	address, said := listeningAddress(output)
	ended := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, output)
		close(ended)
	}()
	b.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-ended // its helper processes hold the pipe, and write to the profile
		_ = cmd.Wait()
	})
	if address == "" {
		b.t.Fatalf("%s did not start:\n%s", program, said)
	}
	return address
}

// listeningAddress reads up to the line that has it, and also returns the lines before.
func listeningAddress(output io.Reader) (address, said string) {
	for lines := bufio.NewScanner(output); lines.Scan(); said += lines.Text() + "\n" {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			return address, said
		}
	}
	return "", said
}

func (b *Browser) noteFirefoxEvent(m *message) {
	switch {
	case m.Method == "network.beforeRequestSent":
		b.note(&b.requests, m.Params.Request.URL)
	case m.Params.Level == "error" || m.Params.Level == "warn":
		b.note(&b.complaints, m.Params.Text)
	}
}

func (f *firefox) firstContext(scope string) (string, error) {
	var tree struct{ Contexts []struct{ Context string } }
	if err := f.call("browsingContext.getTree", object{"moz:scope": scope}, &tree); err != nil {
		return "", err
	}
	if len(tree.Contexts) == 0 {
		return "", fmt.Errorf("there is no %s context in Firefox", scope)
	}
	return tree.Contexts[0].Context, nil
}

func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) resize(s Size) error {
	return f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": s.Width, "height": s.Height}}, nil)
}

func (f *firefox) preferDark(dark bool) error {
	_, err := f.evaluateIn(f.window, fmt.Sprintf(`Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", %t ? 0 : 1)`, dark))
	return err
}

func (f *firefox) evaluate(expression string) (string, error) { return f.evaluateIn(f.tab, expression) }

func (f *firefox) evaluateIn(target, expression string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": target}, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		return "", errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}

func (f *firefox) perform(device string, actions ...object) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f *firefox) click(x, y int) error {
	return f.perform("pointer", object{"type": "pointerMove", "x": x, "y": y}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) drag(x, y, toX, toY int) error {
	return f.perform("pointer", object{"type": "pointerMove", "x": x, "y": y}, object{"type": "pointerDown", "button": 0},
		object{"type": "pointerMove", "x": toX, "y": toY}, object{"type": "pointerUp", "button": 0})
}

var webDriverKeys = strings.NewReplacer(Down, "\uE015", Right, "\uE014", Backspace, "\uE003", Tab, "\uE004", Enter, "\uE006", "\n", "\uE006", Escape, "\uE00C")

func (f *firefox) press(keys string) error {
	actions := []object{}
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions...)
}

func (f *firefox) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.tab}, &picture)
	return picture.Data, err
}
