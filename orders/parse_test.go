package orders_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func load(t testing.TB, name string) *rules.Ruleset {
	rs, err := rules.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestLinesAreUnderstood(t *testing.T) {
	rs := load(t, "classic")
	for line, want := range map[string]string{
		"  GiVe 12 5 SWOR;x":                   "give 12 5 sword",
		"@ give new 1 all horses except 2":     "give new 1 all horse except 2",
		"!give faction 4 new 1 1 chain":        "give faction 4 new 1 1 chain_mail",
		"give 12 2 rings of power":             "give 12 2 ring_of_power",
		`give 12 2 "plate armor"`:              "give 12 2 plate_armor",
		"give 12 1,000 SILV":                   "give 12 1000 silver",
		"give 12 all weapon":                   "give 12 all weapons",
		"buy 5 peasants":                       "buy 5 men",
		"study horse":                          "study horse_training",
		"study entertain":                      "study entertainment",
		"move N north-east 3 OUT p":            "move north northeast 3 out pause",
		"move to (4,10)":                       "move to 4 10",
		"STUDY MINI 3":                         "study mining 3",
		"produce 3 chain mail":                 "produce 3 chain_mail",
		"build help new 1 COMPLETE":            "build help new 1 complete",
		"attack 7 faction 2 new 1 9":           "attack 7 faction 2 new 1 9",
		"take from 7 all SILV except 5":        "take from 7 all silver except 5",
		"show skill MINI 3":                    "show skill mining 3",
		"guard":                                "guard 0",
		"guard yes":                            "guard 1",
		"behind FALSE":                         "behind 0",
		"declare default HOSTILE":              "declare default hostile",
		"name unit Night_Watch":                `name unit "Night Watch"`,
		`describe unit "a; b_c"`:               `display unit "a; b_c"`,
		"name unit " + strings.Repeat("é", 90): `name unit "` + strings.Repeat("é", 80) + `"`,
		"address Ann <ann@example.org>":        "address ann@example.org",
	} {
		if c, err := orders.ParseLine(line, rs); err != nil || c.Understood != want {
			t.Errorf("%q: got %q, %v, want %q", line, c.Understood, err, want)
		}
	}
}

func TestFaultyLinesSayWhatWasExpected(t *testing.T) {
	rs := load(t, "classic")
	for line, want := range map[string]string{
		"stduy sword":                        `did you mean "STUDY"?`,
		"study swrod":                        `did you mean "sword"?`,
		"move east":                          "a direction",
		"move in":                            "write its number",
		"give 2":                             "found nothing",
		"give 0 unit":                        "GIVE 0 ALL MEN",
		"give 2 1 unfinished longboat":       "PROMOTE",
		"take 2 1 sword":                     "Write TAKE FROM <unit>",
		"take from 2 unit":                   "expected a number",
		"study combat 3":                     "Choose from mining, lumberjack",
		"study mining 0":                     "a level from 1",
		"produce 5 livestock":                "Choose from iron, wood",
		"produce 0 wood":                     "a number from 1",
		"build tower":                        "Write BUILD BUILDING",
		"build building complete":            "never complete",
		"join 2 merge":                       "JOIN <unit> alone",
		"distribute 2 5 silv":                "write GIVE",
		"attack" + strings.Repeat(" 7", 101): "limit of 100",
		"buy 1 horse":                        "only people",
		"work hard":                          "the end of the line",
		"recruit 1000000001":                 "from 0 to 1000000000",
		`name unit "open`:                    "closing quote",
		strings.Repeat("x", 2001):            "longer than",
		"move" + strings.Repeat(" n", 101):   "limit of 100",
	} {
		set := orders.Parse(orders.Text{Line: 10, Body: "unit 1\n" + line + "\ntax"}, rs)
		if len(set.Faults) != 1 || set.Faults[0].Line != 12 || set.Faults[0].Unit != 1 || !strings.Contains(set.Faults[0].Problem, want) || len(set.Units[0].Commands) != 1 {
			t.Errorf("%.40q: got %+v, want one fault with %q, and the next line read", line, set.Faults, want)
		}
	}
}

func TestAFaultyFactionOrderIsNotItsUnits(t *testing.T) {
	rs := load(t, "empires")
	for line, want := range map[string]string{
		"password unsealed": "one password", "adopt nonsense": "polic", "research tech": "tech", `times "open`: "closing quote", "@ready": "repeated",
	} {
		for _, block := range []string{"unit 1\n", "city 1\n"} {
			faults := orders.Parse(orders.Text{Body: block + line}, rs).Faults
			if len(faults) != 1 || faults[0].Unit+faults[0].City != 0 || !strings.Contains(faults[0].Problem, want) {
				t.Errorf("%q: got %+v, want one fault of the faction's with %q", block+line, faults, want)
			}
		}
	}
}

// outline words a sheet's orders, with those of new units in brackets.
func outline(sheet *orders.Sheet) string {
	var words []string
	for _, c := range sheet.Commands {
		if form, ok := c.Order.(orders.Form); ok {
			c.Understood += outline(form.Sheet)
		}
		words = append(words, c.Understood)
	}
	return "[" + strings.Join(words, ", ") + "]"
}

func TestBlocks(t *testing.T) {
	rs := load(t, "classic")
	for _, c := range []struct {
		text, orders, next string
		faultyLines        []int
	}{
		{"form 1|work|end|tax", "[form 1[work], tax]", "", nil},
		{"form 1|work", "[form 1[work]]", "", []int{2}},
		{"form 1|form 2|tax|end|work|end", "[form 1[work]]", "", []int{3}},
		{"form x|work|end|tax", "[tax]", "", []int{2}},
		{"from 1|work|end|tax", "[tax]", "", []int{2}},
		{"@form 1|work|end", "[form 1[work]]", "@form 1|  work|end", nil},
		{"tax|unti 2|work|unit 1; again|leave", "[tax, leave]", "", []int{3}},
		{"tax|unit two|work", "[tax]", "", []int{3}},
		{"# note|;note|@;note|@tax ; why", "[tax]", "@;note|@tax", nil},
		{"turn|form 1|work|end|endturn|tax", "[tax]", "form 1|work|end", nil},
		{"@turn|tax|endturn|turn|work|endturn", "[]", "tax|turn|  work|endturn|@turn|  tax|endturn", nil},
		{"turn|tax", "[]", "tax", []int{2}},
		{"turn|dance|endturn", "[]", "", []int{3}},
	} {
		set := orders.Parse(orders.Text{Body: strings.ReplaceAll("unit 1|"+c.text, "|", "\r\n")}, rs)
		var lines []int
		for _, fault := range set.Faults {
			lines = append(lines, fault.Line)
		}
		got, next := outline(set.Units[0]), strings.Join(set.Units[0].Next(false), "|")
		if got != c.orders || next != c.next || !slices.Equal(lines, c.faultyLines) {
			t.Errorf("%s: got %s, then %q, with faults %+v", c.text, got, next, set.Faults)
		}
	}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"hi\n#atlantis 7 \"a b\"\nwork\n#END ; x\nbye":                     {"7|a b|2|work\n"},
		"#atlantis 7\r\nwork":                                              {"7||1|work"},
		"#atlantis\n":                                                      {"0||1|"},
		"FACTION 1 a\ntax\nfaction 2 \"(2)\"\nwork\n":                      {"1|a|1|tax\n", "2|(2)|3|work\n"},
		"Faction 3 is my friend\nFaction Status:\n":                        nil,
		"Faction 3 (3)\nFaction 3 (3).\nFaction 3 (3),\nFaction 3 (12):\n": nil,
	} {
		var got []string
		for _, e := range orders.Split(text) {
			got = append(got, fmt.Sprintf("%d|%s|%d|%s", e.Faction, e.Password, e.Line, e.Body))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestLimits(t *testing.T) {
	for body, allowed := range map[string]bool{
		strings.Repeat("tax\n", orders.MaxOrders): true, strings.Repeat("tax\n", orders.MaxOrders+1): false, strings.Repeat("\n", orders.MaxLines+1): false,
	} {
		if err := orders.CheckSize(orders.Text{Body: body}); (err == nil) != allowed {
			t.Errorf("%d bytes: got %v", len(body), err)
		}
	}
	set := orders.Parse(orders.Text{Body: "unit 1\n" + strings.Repeat("form 1\nend\n", orders.MaxNewUnits+1)}, load(t, "classic"))
	if len(set.Faults) != 1 || set.Faults[0].Code != orders.OverLimit {
		t.Errorf("one new unit too many: got %+v", set.Faults)
	}
}
