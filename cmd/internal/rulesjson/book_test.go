package rulesjson_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// bookOf reads the book back, as a tool would.
func bookOf(t *testing.T, name string) (*rules.Ruleset, rulesjson.Book) {
	t.Helper()
	rs, err := engine.LoadRules(name)
	Must(t, err)
	data, err := rulesjson.JSON(rs)
	Must(t, err)
	schema, err := rulesjson.Schema()
	Must(t, err)
	Must(t, Validator(t, schema)(data))
	var book rulesjson.Book
	Must(t, json.Unmarshal(data, &book))
	return rs, book
}

func TestEveryOrderHasItsPhaseAndValidExamples(t *testing.T) {
	for _, name := range rules.BuiltIn() {
		_, book := bookOf(t, name)
		for _, order := range book.Orders {
			if !slices.ContainsFunc(book.Phases, func(p rulesjson.Phase) bool { return p.Key == order.Phase }) || len(order.Examples) == 0 {
				t.Errorf("%s: %+v", name, order)
			}
		}
	}
}

func TestTheBookLoadsAsRulesWithTheSameRulebook(t *testing.T) {
	for _, name := range rules.BuiltIn() {
		rs, _ := bookOf(t, name)
		data, err := rulesjson.JSON(rs)
		Must(t, err)
		source, err := rules.SourceOfJSON("rules.json", data)
		Must(t, err)
		again, err := source.Load()
		Must(t, err)
		want, err := rulebook.Markdown(rs)
		Must(t, err)
		got, err := rulebook.Markdown(again)
		Must(t, err)
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

// strip builds a world of ten hexes from north to south, with a unit in the first.
func strip(t *testing.T, rs *rules.Ruleset, g rulesjson.Ground, unit string) *world.World {
	t.Helper()
	regions := `{"x": 0, "y": 0, "terrain": "plain"}`
	for y := 2; y < 20; y += 2 {
		regions += fmt.Sprintf(`, {"x": 0, "y": %d, "terrain": %q, "hills": %t, "feature": %q}`, y, g.Terrain, g.Hills, g.Feature)
	}
	var file world.File
	Must(t, file.ReadJSON(fmt.Appendf(nil, `{"regions": [%s], "factions": [{"id": 1}], "units": [{"id": 1, "faction": 1, "x": 0, "y": 0, %s}]}`, regions, unit)))
	w, err := file.Build(rs)
	Must(t, err)
	return w
}

func TestAPlannerThatReadsTheBookAgreesWithTheEngine(t *testing.T) {
	for name, walker := range map[string]struct {
		entry string
		moves int
	}{"classic": {`"people": 1, "money": 50`, 1}, "empires": {`"type": "horseman"`, 4}} {
		rs, book := bookOf(t, name)
		for _, g := range book.Movement.Grounds {
			planned := 0
			for left := walker.moves * book.Movement.PointsPerMove; g.Walkable && left > 0; left -= g.Cost {
				planned++
			}
			w := strip(t, rs, g, walker.entry)
			_, err := engine.Run(w, map[int]orders.Text{1: {Body: "unit 1\nmove s s s s s s s s s"}})
			Must(t, err)
			if gone := w.Unit(1).Region().Y / 2; gone != planned {
				t.Errorf("%s, %+v: the unit goes %d hexes, and the book says %d", name, g, gone, planned)
			}
		}
	}
}

func TestCostsAndPrerequisitesAreThoseOfTheReport(t *testing.T) {
	rs, book := bookOf(t, "empires")
	w := engine.Generate(rs, 1, 2)
	outcome, err := engine.Join(w, engine.Newcomer{Name: "Red", PasswordHash: func(int) string { return "" }})
	Must(t, err)
	r := outcome.Report(outcome.Readers[0])
	if r.RulesHash != book.Hash {
		t.Errorf("the report's hash is %q, and the book's %q", r.RulesHash, book.Hash)
	}
	known := r.Faction.Realm.Techs
	var open []report.Option
	for _, tech := range book.Techs {
		if !slices.Contains(known, tech.Key) && !slices.ContainsFunc(tech.Requires, func(key string) bool { return !slices.Contains(known, key) }) {
			open = append(open, report.Option{Key: tech.Key, Cost: tech.Cost})
		}
	}
	if len(open) == 0 || !slices.Equal(open, r.Faction.Realm.CanResearch) {
		t.Errorf("the book opens %v, and the report %v", open, r.Faction.Realm.CanResearch)
	}
	horseman := book.UnitTypes[slices.IndexFunc(book.UnitTypes, func(u rulesjson.Rule) bool { return u.Key == "horseman" })]
	if len(horseman.Needs) != 1 || horseman.Needs[0].Kind != "tech" || horseman.Cost != rs.Realm.Paced(rs.UnitTypes.Find("horseman").Cost) {
		t.Errorf("the horseman is %+v", horseman)
	}
}

func TestAPlannerThatReadsTheGaitsAgreesWithTheEngine(t *testing.T) {
	rs, book := bookOf(t, "frontier")
	gaits := book.Movement.Gaits
	for _, key := range []string{"orc", "horse", "winged_horse", "giant_turtle"} {
		bearer := gaits.Bearers[slices.IndexFunc(gaits.Bearers, func(b rulesjson.Bearer) bool { return b.Key == key })]
		entry := `"races": {"orc": 1}, "people": 1, "money": 50`
		if bearer.Kind == "item" {
			entry += fmt.Sprintf(`, "items": {%q: 1}`, key)
		}
		for _, g := range book.Movement.Grounds {
			cost := g.Cost
			switch {
			case g.Water && bearer.Fly > 0:
				continue // it would drown
			case bearer.Fly > 0:
				cost = gaits.FlyCost
			case g.Water && bearer.Swim > 0:
				cost = g.SwimCost
			}
			planned := 0
			if cost > 0 {
				planned = bearer.Speed / cost
			}
			w := strip(t, rs, g, entry)
			_, err := engine.Run(w, map[int]orders.Text{1: {Body: "unit 1\nmove s s s s s s s s s"}})
			Must(t, err)
			if gone := w.Unit(1).Region().Y / 2; gone != planned {
				t.Errorf("%s, %+v: the unit goes %d hexes, and the book says %d", key, g, gone, planned)
			}
		}
	}
}
