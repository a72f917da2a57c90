package ack

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// unhashed stands in for the hashing of passwords.
func unhashed(password string) string { return password }

// firstReport is faction 1's, in the world that testdata has for a ruleset.
func firstReport(t *testing.T, ruleset string) (*report.Report, *rules.Ruleset) {
	t.Helper()
	rs, err := engine.LoadRules(ruleset)
	must(t, err)
	var file world.File
	must(t, file.ReadJSON(read(t, filepath.Join("testdata", ruleset, "world.json"))))
	file.Factions[0].Password = ""
	w, err := file.Build(rs)
	must(t, err)
	r, err := report.Parse(engine.Survey(w).Report(w.Faction(1)).JSON())
	must(t, err)
	r.Game = "Turnpost"
	return r, rs
}

func examineText(last *report.Report, rs *rules.Ruleset, text string) *Findings {
	envelope := orders.Split(text)[0]
	return Examine(last, rs, orders.Seal(envelope, rs, unhashed), envelope.Password)
}

// examine previews the orders in testdata/RULESET/NAME.txt.
func examine(t *testing.T, ruleset, name string) *Findings {
	t.Helper()
	last, rs := firstReport(t, ruleset)
	return examineText(last, rs, string(read(t, filepath.Join("testdata", ruleset, name+".txt"))))
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestWording(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		ruleset, name := filepath.Base(filepath.Dir(path)), strings.TrimSuffix(filepath.Base(path), ".txt")
		t.Run(ruleset+"/"+name, func(t *testing.T) {
			f := examine(t, ruleset, name)
			got := "Subject: " + f.Subject() + "\n\n" + f.Text(Accepted)
			golden := filepath.Join("testdata", ruleset, name+".golden")
			if *update {
				must(t, os.WriteFile(golden, []byte(got), 0o644))
			}
			want(t, golden, got, string(read(t, golden)))
		})
	}
}

func TestTheOpeningSaysWhatBecameOfTheOrders(t *testing.T) {
	f := examine(t, "classic", "empty")
	for status, opening := range map[Status]string{
		Checked:                 "Orders checked, not stored, for Red (1), turn 1 of Turnpost.",
		OnFile:                  "Orders on file for Red (1), turn 1 of Turnpost.",
		AcceptedWithNewPassword: "Orders accepted for Red (1), turn 1 of Turnpost.\nYour new password is now the only one.",
	} {
		got, _, _ := strings.Cut(f.Text(status), "\n\n")
		want(t, "the opening", got, opening)
	}
}

func TestProblemsNameTheirUnitAndLine(t *testing.T) {
	f := examine(t, "classic", "faults")
	want(t, "the first fault", f.Faults[0], Problem{
		Actor: Actor{Unit: 1, Name: "Guard [old]", Label: "Guard [old] (1)"},
		Code:  report.UnknownOrder, Line: 5, Order: "wrok", Text: `Expected an order, found "WROK"; did you mean "WORK"?`,
	})
	want(t, "the line of the caution", f.Warnings[0].Line, 2)
	want(t, "the number of problems", f.Problems(), 4)
	want(t, "the orders of unit 2", f.Understood[2].Orders, []Order{{Line: 12, Text: "work", DroppedFor: 13}, {Line: 13, Text: "study sword", Repeat: true}})
}

func TestANewUnitGoesByItsFormNumber(t *testing.T) {
	f := examine(t, "classic", "new-units")
	scouts := Actor{New: 2, Label: "Scouts (NEW 2)"}
	want(t, "the unnamed unit", f.Refusals[0].Actor, Actor{New: 1, Label: "NEW 1"})
	want(t, "the named unit", f.Refusals[1].Actor, scouts)
	want(t, "what goes on", f.Preview.Ongoing, []Ongoing{{Actor: scouts, Order: "move s"}})
}

func TestAPreviewListsWhatHasNothingToDo(t *testing.T) {
	p := examine(t, "empires", "idle").Preview
	want(t, "the first idle unit", p.Idle[0], Actor{Unit: 1, Name: "Worker", Label: "Worker (1)"})
	want(t, "the empty queues", p.EmptyQueues, []Actor{{City: 1, Name: "Ys", Label: "Ys [1]"}})
	want(t, "the lack of research", p.NoResearch, true)
}

func TestAPreviewTellsOfTradeAndDesertion(t *testing.T) {
	last, rs := firstReport(t, "empires")
	last.Faction.Realm.Treasury, last.Faction.Realm.Arrears = 0, 9000
	p := examineText(last, rs, "#atlantis 1 red\nunit 10\nbuy 1 wood\n").Preview
	has := func(events []Event, kind report.Kind) bool {
		return slices.ContainsFunc(events, func(e Event) bool { return e.Kind == kind })
	}
	want(t, "the purchase", has(p.Events, report.Purchased), true)
	want(t, "the levy", has(p.Warnings, report.Levied), true)
	want(t, "the deserters", has(p.Dangers, report.Deserted), true)
}

func TestATrialHasItsFigures(t *testing.T) {
	want(t, "the trials", examine(t, "classic", "attack").Preview.Trials, []Trial{
		{Place: hex.Coord{}, Terrain: "plain", Winner: report.AttackersWon, Losses: 1, Kills: 5, GuessedLevel: 2},
	})
}

func TestFaultsAreListedWhenTheReportDoesNotFitTheRules(t *testing.T) {
	last, rs := firstReport(t, "classic")
	last.Regions[0].Terrain = "lava"
	f := examineText(last, rs, "#atlantis 1 red\nunit 1\nwrok\nwork\n")
	want(t, "the subject", f.Subject(), "orders for turn 1 accepted, with 1 problem")
	want(t, "the text", f.Text(Accepted), `Orders accepted for Red (1), turn 1 of Turnpost.

Errors; the other lines still count:
  Line 3, "wrok": expected an order, found "WROK"; did you mean "WORK"?

Preview, if nobody else acts:
  No preview can be given this time.

What was understood:
  unit 1 ; Guard [old]
    work
`)
}
