package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func TestEachSpecHasAHandlerAPhaseAndExamplesThatParse(t *testing.T) {
	parsed := map[string]bool{}
	for _, name := range rules.BuiltIn() {
		rs := gametest.Rules(t, name)
		for _, spec := range orders.Specs(rs) {
			listed := slices.ContainsFunc(rs.Phases(), func(p rules.PhaseInfo) bool { return p.Phase == spec.Phase })
			if !turn.Handled(spec) || !listed || len(spec.Examples) == 0 || spec.Help == "" {
				t.Errorf("%s: %s lacks a handler, a listed phase, an example or help", name, spec.Syntax)
			}
			for _, example := range spec.Examples {
				sheet, faults := orders.ParseStanding(strings.Split(orders.Seal(orders.Envelope{Text: orders.Text{Body: example}}, rs, gametest.Hash).Body, "\n"), spec.Scope, rs)
				key := spec.Syntax + ": " + example
				parsed[key] = parsed[key] || len(faults) == 0 && sheet.Commands[0].Spec == spec
			}
		}
	}
	for key, ok := range parsed {
		if !ok {
			t.Errorf("no ruleset reads the example as its form: %s", key)
		}
	}
}

func TestEachFaultCodeIsAnErrorCode(t *testing.T) {
	for _, code := range []orders.FaultCode{orders.UnknownOrder, orders.BadArgument, orders.Misplaced, orders.OverLimit} {
		want(t, string(code), isListed(report.ErrorCodes(), report.Code(code)), true)
	}
}

func isListed[V ~string](meanings []report.Meaning[V], value V) bool {
	return slices.ContainsFunc(meanings, func(m report.Meaning[V]) bool { return m.Value == value })
}

func TestAPanicNamesPhaseUnitAndOrder(t *testing.T) {
	w := classic(t, holding("1 iron", man(1, 1)), man(2, 1)).World
	w.Unit(1).Items[0].Of = nil
	_, err := engine.Run(w, map[int]orders.Text{1: {Body: "unit 1\ngive 2 all weapons"}})
	wantError(t, err, `phase "give"`, "unit 1", `order "give 2 all weapons"`)
}

func TestABrokenInvariantFailsTheTurn(t *testing.T) {
	for _, watched := range []bool{false, true} {
		w := classic(t, man(1, 1)).World
		_, err := engine.RunWatched(w, nil, func(phase rules.Phase) error {
			if phase == rules.PhaseUpkeep {
				w.Unit(1).Money = -5
			}
			if watched {
				return w.Check()
			}
			return nil
		})
		wantError(t, err, "unit 1", "-5 money", map[bool]string{true: `phase "upkeep"`, false: "invariants"}[watched])
	}
}

func TestNewUnitsGetFreeNumbersThatClientsCanRead(t *testing.T) {
	var file world.File
	for id := 2; id <= 65530; id++ {
		file.Retired = append(file.Retired, world.RetiredEntry{ID: id})
	}
	file.Regions, file.Factions, file.Units = []world.RegionEntry{land(0, 0, "plain")}, []faction{{ID: 1}}, []unit{man(1, 1)}
	w, err := file.Build(gametest.Rules(t, "classic"))
	must(t, err)
	outcome, err := engine.Run(w, map[int]orders.Text{1: {Body: "unit 1\nform 1\nend\nform 2\nend\nform 3\nend\nform 4\nend\nform 5\nend"}})
	must(t, err)
	var ids []int
	for _, e := range outcome.Report(w.Faction(1)).Events {
		if e.Kind == report.Formed {
			ids = append(ids, e.To)
		}
	}
	want(t, "the last free numbers", slices.Sorted(slices.Values(ids[:4])), []int{65531, 65532, 65533, 65534})
	want(t, "the next is higher", ids[4] > 65534, true)
}

func TestLostNumbersRestForAYear(t *testing.T) {
	g := classic(t, world.File{Turn: 20, Retired: []world.RetiredEntry{{ID: 5, Turn: 9}, {ID: 6, Turn: 10}}}, man(1, 1)).Turn()
	want(t, "resting", g.File.Retired, []world.RetiredEntry{{ID: 6, Turn: 10}})
}

func TestAnAliasIsTakenOnce(t *testing.T) {
	g := classic(t, man(1, 1)).Orders(1, "unit 1\nform 1\nend\nform 1\nend").Turn(report.AliasTaken)
	want(t, "formed", len(g.Events(1, report.Formed)), 1)
}

func TestGeneratedWorlds(t *testing.T) {
	rs := gametest.Rules(t, "classic")
	for seed, players := range []int{1, 2, 5, 12} {
		w := engine.Generate(rs, uint64(seed), players)
		want(t, "the same seed's map", engine.Generate(rs, uint64(seed), players).File(), w.File())
		for _, r := range w.Regions {
			want(t, "fit for clients: "+r.String(), r.X >= 0 && r.Y >= 0 && r.Valid() && r.Name != "", true)
			want(t, "peasants and money", [2]int{r.Peasants, r.Money}, [2]int{r.Terrain.FoodLimit / 50, r.Terrain.FoodLimit / 50 * 3 / 2})
		}
		for i := range players {
			_, err := engine.Join(w, engine.Newcomer{Name: fmt.Sprint("Clan ", i), PasswordHash: func(int) string { return "x" }})
			must(t, err)
		}
		must(t, engine.Vet(w))
		want(t, "units", w.UnitCount(), players)
		for u := range w.Units() {
			want(t, "start", fmt.Sprint(u.Region().Terrain.Key, " ", u.People, u.Money), "forest 1 5000")
			for other := range w.Units() {
				want(t, "starts lie apart", other == u || other.Region().Distance(u.Region().Coord) > 2, true)
			}
		}
	}
}

func TestPreview(t *testing.T) {
	g := classic(t, land(0, 2, "plain"), holding("2 sword", man(1, 1)), man(2, 2))
	before := string(g.Export())
	f, err := engine.Preview(g.Report(1), g.World.Rules, orders.Text{Body: "unit 1\ngive 2 1 sword\ntax\n!enter 9\nmove s"}, "")
	must(t, err)
	want(t, "errors", len(f.Report.Errors), 1)
	want(t, "foreseen", f.Report.Errors[0].Code, report.Unarmed)
	want(t, "doubts", len(f.Doubts), 1)
	want(t, "in doubt", f.Doubts[0].Code, report.NotAccepted)
	want(t, "arrival", f.Report.Regions[1].Units[0].Items, []report.Holding{{Item: "sword", Amount: 1}})
	want(t, "world", string(g.Export()), before)
}

func TestTraceNamesTheOrderThatBrokeAnInvariant(t *testing.T) {
	// No order is known to break one, so this starts close to the largest amount.
	load := func() (*world.World, error) {
		w := classic(t, man(1, 1), man(2, 1)).World
		w.Unit(2).Items.Add(w.Rules.Items.Find("wood"), 1_000_000_000_000_000)
		w.Unit(1).Items.Add(w.Rules.Items.Find("wood"), 5)
		return w, nil
	}
	sent := map[int]orders.Text{1: {Body: "unit 1\npay 2 1\ngive 2 5 wood"}}
	w, _ := load()
	_, err := engine.Run(w, sent)
	wantError(t, engine.Trace(err, load, sent), "invariants: unit 2", `unit 1, order "give 2 5 wood"`)
}
