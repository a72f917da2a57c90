package desk_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// open lays out faction 1's first report of the world that testdata has for a ruleset.
func open(t *testing.T, ruleset string) *desk.Desk {
	t.Helper()
	rs, err := engine.LoadRules(ruleset)
	Must(t, err)
	data, err := os.ReadFile("testdata/" + ruleset + ".json")
	Must(t, err)
	var file world.File
	Must(t, file.ReadJSON(data))
	for i := range file.Factions {
		file.Factions[i].Password = ""
	}
	w, err := file.Build(rs)
	Must(t, err)
	return desk.New(engine.Survey(w).Report(w.Faction(1)), rs)
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func each[T, U any](list []T, of func(T) U) (results []U) {
	for _, item := range list {
		results = append(results, of(item))
	}
	return results
}

func TestTheDraftToBeginWithMeansWhatTheReportsTemplateDoes(t *testing.T) {
	for _, name := range rules.BuiltIn() {
		for _, turns := range []int{0, 12} {
			reports, rs := BotReports(t, name, 3, turns)
			for _, r := range reports {
				d := desk.New(r, rs)
				mailed := ack.Examine(r, rs, orders.Split(string(r.Text(rs)))[0].Text, "")
				want(t, name+": the preview", d.Check(d.View().Template).Remarks, mailed.Preview.Remarks())
			}
		}
	}
}

func TestProblemsAreMarkedOnTheirWords(t *testing.T) {
	marks := open(t, "empires").Check("unit 1 ; mine\n  study minig\nunit 2\n  found\n  ally 2").Marks
	want(t, "line, column and gravity", each(marks, func(m desk.Mark) [3]any { return [3]any{m.Line, m.Column, m.Grave} }),
		[][3]any{{2, 9, true}, {4, 3, true}, {5, 3, false}})
}

func TestTheFingerprintIsThatOfTheFiledOrders(t *testing.T) {
	d := open(t, "classic")
	draft := "; plan\nunit 1 ; Swords\n\twork ; as ever\n\npassword \"a secret\"\n"
	filed := orders.Shown(orders.Seal(orders.Envelope{Text: orders.Text{Body: draft}}, d.Rules, strings.ToUpper))
	if onFile := desk.Fingerprint(filed); d.Check(draft).Fingerprint != onFile || d.Check("unit 1\nwork").Fingerprint == onFile {
		t.Errorf("the fingerprint does not follow the orders; filed, they are %q", filed)
	}
}

func TestAPastedEnvelopeCountsOnlyIfItIsTheFactions(t *testing.T) {
	d := open(t, "classic")
	own := d.Check("unit 1\ntax\nFACTION 1 secret\nunit 2\nwork\n#end")
	want(t, "what goes out", own.Bare, "unit 1\ntax\n\nunit 2\nwork\n")
	want(t, "the marks", own.Marks, nil)
	const foreign = "\n#atlantis 2 secret\nname faction Bees"
	want(t, "the line marked", d.Check(foreign).Marks[0].Line, 2)
	WantError(t, d.CheckOwner(foreign), false, "faction 2")
}

func TestFiledOrdersComeBackAsADraft(t *testing.T) {
	want(t, "the draft", open(t, "classic").AsDraft("\naway 1\n\n\nUNIT 1\nwork\n"), "away 1\n\nunit 1 ; Swords\n  work\n")
}

func TestDecisionsGoAsTheyAreMade(t *testing.T) {
	d := open(t, "empires")
	draft := "unit 2\nfound\n"
	for _, c := range []struct {
		about  string
		change desk.Change
	}{
		{"line found", desk.Change{Drop: 2}},
		{"threat 4", desk.Change{Subject: desk.Subject{Unit: 4}, Add: "stack 2"}},
		{"threat 5", desk.Change{Subject: desk.Subject{Unit: 5}, Add: "found"}},
		{"no_research", desk.Change{Add: "research tech mining"}},
		{"empty_queue", desk.Change{Subject: desk.Subject{City: 1}, Add: "train warrior"}},
		{"idle 2", desk.Change{Subject: desk.Subject{Unit: 2}, Add: "fortify"}},
		{"idle 3", desk.Change{Subject: desk.Subject{Unit: 3}, Add: "idle"}},
	} {
		isOpen := func() bool {
			return slices.ContainsFunc(d.Check(draft).Decisions, func(open desk.Decision) bool { return strings.HasPrefix(open.ID, c.about) })
		}
		before := isOpen()
		var err error
		draft, err = d.Edit(draft, c.change)
		Must(t, err)
		if !before || isOpen() {
			t.Errorf("%s: open before: %t, and after: %t", c.about, before, isOpen())
		}
	}
	want(t, "what is left", d.Check(draft).Decisions, nil)
}

func TestCompletion(t *testing.T) {
	d := open(t, "empires")
	for before, words := range map[string][]string{
		"unit 1\n  stu":             {"study"},
		"unit 1\n@STUDY mi":         {"mining"},
		"city 1 ; Eelmouth\ntr":     {"train"},
		"city 1\ntrain 2 sp":        {"spearman"},
		"unit 2\nstack ":            {"3", "4", "new"},
		"unit 2\nmove n s":          {"se", "south", "southeast", "southwest", "sw"},
		"offer 2 peace 5 f":         {"for"},
		"unit 1\nmessage 6 \"so st": nil,
		"unit 1\nwork ; st":         nil,
		"unit 2\nfor":               {"fortify", "form"},
		"city ":                     {"1"},
	} {
		want(t, before, each(d.Complete(before).Choices, func(c desk.Choice) string { return c.Value }), words)
	}
}
