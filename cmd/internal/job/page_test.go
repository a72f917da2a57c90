package job_test

import (
	"bytes"
	"encoding/base64"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/report"
)

// linkIn finds the link of a scheme in a page.
func linkIn(t *testing.T, page []byte, scheme string) *url.URL {
	t.Helper()
	root, err := html.Parse(bytes.NewReader(page))
	Must(t, err)
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			if a.Key == "href" && strings.HasPrefix(a.Val, scheme+":") {
				link, err := url.Parse(a.Val)
				Must(t, err)
				return link
			}
		}
	}
	t.Fatalf("the page has no %s link", scheme)
	return nil
}

func TestThePagesMailLinkAndDownloadMakeOrdersThatCount(t *testing.T) {
	g := NewGame(t, "")
	g.Ask(Red, "#atlantis 1 red\nname faction \"Out of office & Ærø+1?\"\n#end\n")
	page := g.PlayTurn().One(t, Red, "report").Files["report-1-turn-1.html"]

	mailto := linkIn(t, page, "mailto")
	// In a mail link, a plus is no space.
	subject, err := url.PathUnescape(strings.TrimPrefix(mailto.RawQuery, "subject="))
	Must(t, err)
	if want := "Orders for turn 2 of " + g.Settings.Name + " from Out of office & Ærø+1? (1)"; mailto.Opaque != GameAddress || subject != want || len(mailto.Query()) != 1 {
		t.Errorf("the link is %s, want the subject %q", mailto, want)
	}
	_, encoded, _ := strings.Cut(linkIn(t, page, "data").Opaque, ";base64,")
	template, err := base64.StdEncoding.DecodeString(encoded)
	Must(t, err)

	g.Drop(g.Message(Red, subject, strings.Replace(string(template), report.PasswordPlaceholder, "red", 1)))
	g.Run().One(t, Red, "orders for turn 2")
	WantText(t, g.OnFile(1), "unit 1")
}
