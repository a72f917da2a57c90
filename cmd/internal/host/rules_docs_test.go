package host

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/report"
)

func docPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join("../../../docs", name))
	must(t, err)
	return string(page)
}

// docBlocks returns a page's fenced blocks in a language.
func docBlocks(page, language string) (blocks []string) {
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

// modFolder writes a ruleset of one file.
func modFolder(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(text), 0o600))
	return dir
}

func TestTheWorkedExampleOfModdingPlays(t *testing.T) {
	page := docPage(t, "modding.md")
	steps := docBlocks(page, "orders")
	tb := newTableOf(t, Plan{Ruleset: modFolder(t, docBlocks(page, "toml")[0]), Seed: new(uint64(1)), Players: 1}, "")
	_, err := tb.Join(Newcomer{Name: "Red", Email: red, Password: "red"})
	must(t, err)
	// playUntil sends some orders, and then empty ones, until an event comes.
	playUntil := func(text string, kind report.Kind, key string) report.Event {
		t.Helper()
		for range 12 {
			must(t, tb.Submit([]byte("faction 1 red\n"+text), io.Discard))
			_, err := tb.Turn()
			must(t, err)
			data, err := tb.Report(1, Latest, JSON)
			must(t, err)
			r, err := report.Parse(data)
			must(t, err)
			if text = ""; len(r.Errors) > 0 {
				t.Fatalf("turn %d has the errors %v", r.Turn, r.Errors)
			}
			if i := slices.IndexFunc(r.Events, func(e report.Event) bool { return e.Kind == kind && e.Key == key }); i >= 0 {
				return r.Events[i]
			}
		}
		t.Fatalf("no event %s %s came", kind, key)
		return report.Event{}
	}
	var answer strings.Builder
	_ = tb.Check([]byte("faction 1 red\n"+steps[1]), &answer) // refused, as the answer shows
	wantText(t, answer.String(), "You need falconry")

	playUntil(steps[0], report.Discovered, "falconry")
	falconer := playUntil(steps[1], report.Trained, "falconer").Unit
	for _, text := range []string{strings.Replace(steps[2], "6", fmt.Sprint(falconer), 1), ""} {
		wantText(t, playUntil(text, report.Used, "hunt").Text, "$30")
	}
}

func TestTheModdingPageNamesEveryTagAndChoice(t *testing.T) {
	// A word that is near to none makes the loader list all that it would take.
	_, err := CheckRules(modFolder(t, `extends = "empires"
[event.x]
trigger = "qqqqqqqq"
effect = { qqqqqqqq = 1, allow.qqqqqqqq = 1, hex_yields = [{ qqqqqqqq = 1 }], combat = [{ qqqqqqqq = 1, all = ["qqqqqqqq"] }] }
[ability.x]
qqqqqqqq = 1
where = ["qqqqqqqq"]
commands = [{ do = "qqqqqqqq", qqqqqqqq = 1 }]`))
	lists, page := regexp.MustCompile(`expected one of (.*)`).FindAllStringSubmatch(fmt.Sprint(err), -1), docPage(t, "modding.md")
	if len(lists) != 10 {
		t.Fatalf("got %d lists from:\n%v", len(lists), err)
	}
	for _, list := range lists {
		for word := range strings.SplitSeq(list[1], ", ") {
			if !strings.Contains(page, "`"+word+"`") && !strings.Contains(page, "`"+word+" =") {
				t.Errorf("the page lacks %s", word)
			}
		}
	}
}

func TestTheTagsOnTheModdingPageLoad(t *testing.T) {
	_, tags, _ := strings.Cut(docPage(t, "modding.md"), "| Tag for the faction")
	tags, _, _ = strings.Cut(tags, "###")
	samples := regexp.MustCompile("`(\\w+ = .*?)`").FindAllStringSubmatch(tags, -1)
	mod := "extends = 'empires'\n[trait.sample.effect]\n"
	for _, m := range samples {
		mod += m[1] + "\n"
	}
	if _, err := CheckRules(modFolder(t, mod)); err != nil || len(samples) == 0 {
		t.Errorf("%d samples: %v", len(samples), err)
	}
}

func TestTheRulebookHasEveryMailCommand(t *testing.T) {
	book, err := Rulebook("classic", Markdown)
	must(t, err)
	shown := map[string]bool{}
	for _, m := range regexp.MustCompile("(?m)^\\| `(#.*?)`").FindAllStringSubmatch(string(book), -1) {
		r, known := parseRequest(m[1])
		if shown[r.name] = true; !known {
			t.Errorf("%s is no command", m[1])
		}
	}
	for name := range mailCommands {
		if !shown[name] {
			t.Errorf("the book lacks #%s", name)
		}
	}
}
