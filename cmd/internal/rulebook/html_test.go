package rulebook

import (
	"bytes"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/turnpost/turnpost/rules"
)

// oddNames has names that look like markup, like orders and like each other.
const oddNames = `extends = 'empires'
realm.atlantis.name = "Ærø *x* & <small>"
tech.pottery.name = "pots | _pans_ <small>"
tech.mining.text = "Dig!mine, or MOVE, or [DANCE](rule:tech-mining)."
tech.writing.name = "MOVE"
building.granary.name = "Écurie ` + "`x`" + `"
feature.hills = { symbol = "H" }
`

// webBook is a parsed page.
type webBook struct {
	rules *rules.Ruleset
	root  *html.Node
	byID  map[string]*html.Node
}

func pageOf(t *testing.T, ruleset string) webBook {
	t.Helper()
	rs, _ := bookOf(t, ruleset)
	page, err := HTML(rs)
	must(t, err)
	root, err := html.Parse(bytes.NewReader(page))
	must(t, err)
	b := webBook{rs, root, map[string]*html.Node{}}
	for n := range root.Descendants() {
		if id := attribute(n, "id"); id != "" {
			if b.byID[id] != nil {
				t.Errorf("%s: the id %s repeats", ruleset, id)
			}
			b.byID[id] = n
		}
	}
	return b
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// linksIn lists where the links below a node lead, without their "#".
func linksIn(n *html.Node) (targets []string) {
	for inner := range n.Descendants() {
		if inner.Data == "a" && inner.Type == html.ElementNode {
			target, _ := url.PathUnescape(strings.TrimPrefix(attribute(inner, "href"), "#"))
			targets = append(targets, target)
		}
	}
	return targets
}

func TestThePageStandsAloneAndItsLinksLeadSomewhere(t *testing.T) {
	for _, ruleset := range append(slices.Clone(rulesets), oddNames) {
		b := pageOf(t, ruleset)
		for n := range b.root.Descendants() {
			foreign := n.Type == html.ElementNode && slices.Contains([]string{"small", "img", "script"}, n.Data)
			if foreign || n.Type == html.TextNode && (strings.Contains(n.Data, "| ---") || strings.Contains(n.Data, "]("+defines)) {
				t.Errorf("%s: text was taken for markup, or markup for text: %s", ruleset, n.Data)
			}
		}
		links := linksIn(b.root)
		for _, id := range links {
			if b.byID[id] == nil {
				t.Errorf("%s: #%s leads nowhere", ruleset, id)
			}
		}
		// The page would show a link to a missing heading as plain words.
		_, text := bookOf(t, ruleset)
		for _, rest := range strings.Split(text, "](#")[1:] {
			if id, _, _ := strings.Cut(rest, ")"); b.byID[id] == nil && b.byID["order-"+id] == nil {
				t.Errorf("%s: in Markdown, #%s leads nowhere", ruleset, id)
			}
		}
		if strings.Contains(text, "]("+defines) || ruleset != oddNames && strings.Contains(text, "]("+mentions) {
			t.Errorf("%s: the Markdown has marks: %q", ruleset, linesWith(defines+"|"+mentions, text))
		}
		if !slices.Contains(links, "order-move") {
			t.Errorf("%s: found only the links %q", ruleset, links)
		}
	}
}

func TestEveryRuleHasItsAnchor(t *testing.T) {
	for _, ruleset := range []string{"classic", "empires", hamlets, classicTraits, oddNames, "frontier", classicRaces, classicMonsters} {
		b := pageOf(t, ruleset)
		var anchors []string
		// By reflection, so that a new catalog can't be forgotten.
		for field, value := range reflect.ValueOf(b.rules).Elem().Fields() {
			if strings.HasPrefix(field.Type.Name(), "Catalog[") {
				kind := strings.NewReplacer("unit_type", "unit", "unit_class", "class").Replace(field.Tag.Get("rule"))
				for _, e := range value.FieldByName("All").Seq2() {
					anchors = append(anchors, kind+"-"+e.Interface().(entry).Base().Key)
				}
			}
		}
		for _, keyword := range keywords(formsOf(b.rules)) {
			anchors = append(anchors, "order-"+strings.ToLower(keyword))
		}
		for _, id := range append(anchors, "terrain-plain", "phase-instant_orders") {
			if b.byID[id] == nil {
				t.Errorf("%s: there is no #%s", ruleset, id)
			}
		}
	}
}

func TestANameLinksToTheRuleThatItMeans(t *testing.T) {
	empires, classic := pageOf(t, "empires"), pageOf(t, "classic")
	for _, c := range []struct {
		book     webBook
		id, want string
	}{
		{empires, "tech-pottery", "tech-agriculture building-granary"},
		{empires, "unit-swordsman", "class-melee tech-iron_working item-iron unit-longswordsman"},
		{empires, "build-mine", "resource-iron resource-gem hills tech-mining improvement-mine"},
		{empires, "item-iron", "skill-mining"},
		{empires, "promotion-shock_2", "class-melee class-mounted promotion-shock_1"},
		{empires, "policy-the_warlord", "tech-iron_working unit-great_general class-melee promotion-siege"},
		{empires, "event-censure", "order-buy"},
		{classic, "item-sword", "item-iron skill-weaponsmith skill-sword order-tax"},
		{classic, "phase-form", "order-form"},
	} {
		if row := c.book.byID[c.id]; row == nil {
			t.Errorf("there is no #%s", c.id)
		} else if got := strings.Join(linksIn(row), " "); got != c.id+" "+c.want {
			t.Errorf("#%s links to %s, want itself and %s", c.id, got, c.want)
		}
	}
}

func TestTheContentsReachEveryTableOfRules(t *testing.T) {
	for _, ruleset := range rulesets {
		b := pageOf(t, ruleset)
		reached, section := linksIn(b.byID["contents"].NextSibling.NextSibling), ""
		for n := range b.root.Descendants() {
			switch id := attribute(n, "id"); {
			case n.Data == "h2" || n.Data == "h3":
				section = id
			case n.Data == "tr" && id != "" && !slices.Contains(reached, section):
				t.Errorf("%s: #%s stands under #%s, which the contents lack", ruleset, id, section)
			}
		}
	}
}
