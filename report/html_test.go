package report

import (
	"bytes"
	"encoding/xml"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"github.com/turnpost/turnpost/rules"
)

var samples = map[string]func(*testing.T) (*Report, *rules.Ruleset){"realm": sample, "companies": companySample}

func mustHTML(t *testing.T, r *Report, rs *rules.Ruleset) []byte {
	t.Helper()
	page, err := r.HTML(rs)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func parsePage(t *testing.T, r *Report, rs *rules.Ruleset) *html.Node {
	t.Helper()
	root, err := html.Parse(bytes.NewReader(mustHTML(t, r, rs)))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// textAt is the words within the element of some id.
func textAt(root *html.Node, id string) string {
	var text strings.Builder
	for n := range root.Descendants() {
		if attribute(n, "id") != id {
			continue
		}
		for inner := range n.Descendants() {
			if inner.Type == html.TextNode {
				text.WriteString(inner.Data)
			}
		}
	}
	return text.String()
}

func wantPhrases(t *testing.T, where, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%s lacks %q:\n%.1500s", where, phrase, text)
		}
	}
}

// appendToStrings adds a suffix to every plain string: names, words and keys.
func appendToStrings(v reflect.Value, suffix string) {
	switch v.Kind() {
	case reflect.Pointer:
		appendToStrings(v.Elem(), suffix)
	case reflect.Struct:
		for i := range v.NumField() {
			appendToStrings(v.Field(i), suffix)
		}
	case reflect.Slice:
		for i := range v.Len() {
			appendToStrings(v.Index(i), suffix)
		}
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(v.String() + suffix)
		}
	}
}

const markup = `"'><b x="1">&amp;</textarea></title></style></svg><script>alert(1)</script><!--{{.}}]]>`

// skeleton lists a page's elements, with the names of their attributes.
func skeleton(root *html.Node) (elements []string) {
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			continue
		}
		element := n.Data
		for _, a := range n.Attr {
			element += " " + a.Key
		}
		elements = append(elements, element)
	}
	return elements
}

func TestPlayersWordsStayTextInThePage(t *testing.T) {
	for name, build := range samples {
		page := func(suffix string) *html.Node {
			r, rs := build(t)
			appendToStrings(reflect.ValueOf(r), suffix)
			return parsePage(t, r, rs)
		}
		hostile := page(markup)
		if diff := cmp.Diff(skeleton(page("x")), skeleton(hostile)); diff != "" {
			t.Errorf("%s: words became markup:\n%s", name, diff)
		}
		for _, section := range []string{"map", "battles", "units", "orders"} {
			wantPhrases(t, name+" #"+section, textAt(hostile, section), markup)
		}
	}
}

func TestPlayersWordsStayTextInTheMap(t *testing.T) {
	r, rs := sample(t)
	appendToStrings(reflect.ValueOf(r), markup+"\x00\uffff")
	// A banner has room only for the start of a name.
	r.Regions[5].City.Name = "<b>&"
	var text strings.Builder
	decoder := xml.NewDecoder(bytes.NewReader(r.Map(rs)))
	for token, err := decoder.Token(); err != io.EOF; token, err = decoder.Token() {
		if err != nil {
			t.Fatal(err)
		}
		if start, ok := token.(xml.StartElement); ok && (start.Name.Local == "script" || start.Name.Local == "b") {
			t.Errorf("the map has an element %s", start.Name.Local)
		} else if words, ok := token.(xml.CharData); ok {
			text.Write(words)
		}
	}
	wantPhrases(t, "the map", text.String(), "Herons"+markup, "Wardens"+markup, "★ <b>&")
}

func TestEveryLinkAndSpriteIsInThePage(t *testing.T) {
	for name, build := range samples {
		r, rs := build(t)
		ids, targets := map[string]int{}, map[string]bool{}
		for n := range parsePage(t, r, rs).Descendants() {
			ids[attribute(n, "id")]++
			if href := attribute(n, "href"); href != "" && !strings.HasPrefix(href, "mailto:") && attribute(n, "download") == "" {
				targets[href] = true
			}
		}
		for href := range targets {
			if id, local := strings.CutPrefix(href, "#"); !local || ids[id] != 1 {
				t.Errorf("%s: %s leads to %d elements of the page", name, href, ids[id])
			}
		}
		for id, n := range ids {
			if id != "" && n > 1 {
				t.Errorf("%s: %d elements have the id %s", name, n, id)
			}
		}
		if !targets["#hex"] || !targets["#orders"] {
			t.Errorf("%s: found only the links %v", name, targets)
		}
	}
}

func TestPageOfCompanies(t *testing.T) {
	r, rs := companySample(t)
	root := parsePage(t, r, rs)
	for id, phrases := range map[string][]string{
		"h0_0":    {"Plain (0,0) in Home", "Move cost 1. Defence none from the ground; mounts help here.", "400, with $900", "Guard (1) 10 men"},
		"h-1_-1":  {"Ocean (-1,-1) in Still Sea", "Known only from the next hex."},
		"battles": {"Guard attacks Peasants", "You won. You lost 2 men. The defenders lost 9 men.", "12 → 10 men", "9 longbows", "Round 2 The attackers get a free round.", "40 silver, 1 longbow."},
		"u1":      {"Spells fireball"},
		"orders":  {"#atlantis 1 \"your-password\"", "\nstudy sword\n"},
	} {
		wantPhrases(t, "#"+id, textAt(root, id), phrases...)
	}
}

func TestLastReportWithNothingLeftHasAPage(t *testing.T) {
	r := &Report{Faction: Faction{ID: 1, Name: "Herons", Status: Eliminated}}
	wantPhrases(t, "#orders", textAt(parsePage(t, r, loadRules(t, "classic")), "orders"), "This is your last report.", "takes no more orders")
}
