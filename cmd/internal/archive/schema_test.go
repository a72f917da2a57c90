package archive_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/itchyny/gojq"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/host"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/cmd/internal/intake"
	"github.com/turnpost/turnpost/cmd/internal/job"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// schemaCheck returns a call that validates a report.
func schemaCheck(t *testing.T) func([]byte) error {
	t.Helper()
	data, err := report.Schema()
	Must(t, err)
	return Validator(t, data)
}

func TestTheReportsOfBotGamesFitTheSchema(t *testing.T) {
	validate := schemaCheck(t)
	for _, name := range rules.BuiltIn() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rs, err := engine.LoadRules(name)
			Must(t, err)
			w, newcomer := engine.Generate(rs, 1, 3), engine.Newcomer{Name: "Bot", PasswordHash: func(int) string { return "" }}
			outcome, err := engine.Join(w, newcomer, newcomer, newcomer)
			for err == nil && w.Turn < 40 && !w.Over() {
				sent := map[int]orders.Text{}
				for _, f := range outcome.Readers {
					r := outcome.Report(f)
					sent[f.ID] = orders.Text{Body: bot.Orders(r, rs)}
					if err := validate(r.JSON()); err != nil {
						t.Fatalf("turn %d, faction %d: %v", w.Turn, f.ID, err)
					}
				}
				outcome, err = engine.Run(w, sent)
			}
			Must(t, err)
		})
	}
}

func TestBattlesOfBothModelsFitTheSchema(t *testing.T) {
	validate := schemaCheck(t)
	for path, text := range map[string]string{WorldFile: "unit 1\nattack peasants", sampleWorld(t): "declare 2 hostile\nunit 2\nattack 3"} {
		data := reportAfter(t, path, text)
		if err := validate(data); err != nil || runJQ(t, ".battles | length > 0", data)[0] != true {
			t.Errorf("%s: there is no battle, or the error %v", text, err)
		}
	}
}

// sampleReport is the one that docs/json-report.md shows results for.
func sampleReport(t *testing.T) []byte {
	return reportAfter(t, sampleWorld(t), "unit 2\nname unit Watch\nunit 1\nstudy minig")
}

func sampleWorld(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "world.json")
	Must(t, os.WriteFile(path, []byte(`{"ruleset": "empires",
		"regions": [{"x": 0, "y": 0, "terrain": "plain"}, {"x": 0, "y": 2, "terrain": "plain"}],
		"factions": [{"id": 1, "password": "red"}, {"id": 2}],
		"cities": [{"id": 1, "x": 0, "y": 0, "faction": 1, "name": "Eelmouth"}],
		"units": [{"id": 1, "faction": 1, "x": 0, "y": 0, "people": 1, "money": 100},
			{"id": 2, "faction": 1, "x": 0, "y": 0, "type": "warrior"}, {"id": 3, "faction": 2, "x": 0, "y": 2, "type": "warrior"}]}`), 0o600))
	return path
}

// reportAfter plays faction 1's orders in a world, and returns its JSON report.
func reportAfter(t *testing.T, worldFile, text string) []byte {
	t.Helper()
	g := NewGameOf(t, host.Plan{WorldFile: worldFile}, "")
	Must(t, intake.Submit(g.Game, []byte("faction 1 red\n"+text), io.Discard))
	_, err := job.Turn(g.Game)
	Must(t, err)
	data, err := archive.Report(g.Store, 1, archive.Latest, archive.JSON)
	Must(t, err)
	return data
}

func runJQ(t *testing.T, program string, input []byte) (results []any) {
	t.Helper()
	query, err := gojq.Parse(program)
	Must(t, err)
	var value any
	Must(t, json.Unmarshal(input, &value))
	for values := query.Run(value); ; {
		result, more := values.Next()
		if !more {
			return results
		}
		if err, failed := result.(error); failed {
			t.Fatalf("%s: %v", program, err)
		}
		results = append(results, result)
	}
}

func TestTheSchemaRefusesABadReport(t *testing.T) {
	validate, good := schemaCheck(t), sampleReport(t)
	Must(t, validate(good))
	for _, damage := range []string{
		`.format = 2`, `.turn = "1"`, `del(.regions)`, `.battles = null`, `.secret = 1`, `.regions[0].units[0].mood = 1`,
		`.events[0].kind = "danced"`, `.errors[0].code = "oops"`, `.regions[0].sight = "dim"`, `.faction.status = "asleep"`,
		`.faction.default_attitude = "cross"`, `.regions[0].rivers = ["east"]`,
	} {
		bad, err := json.Marshal(runJQ(t, damage, good)[0])
		Must(t, err)
		if validate(bad) == nil {
			t.Errorf("a report is valid after %s", damage)
		}
	}
}

func TestTheExamplesForToolWritersGiveWhatThePageShows(t *testing.T) {
	page, input := DocPage(t, "json-report.md"), sampleReport(t)
	commands, outputs := DocBlocks(page, "sh"), DocBlocks(page, "text")
	for i, command := range commands {
		var want []any
		for line := range strings.Lines(outputs[i]) {
			var value any = strings.TrimSpace(line)
			if !strings.HasPrefix(command, "jq -r") {
				Must(t, json.Unmarshal([]byte(line), &value))
			}
			want = append(want, value)
		}
		if got := runJQ(t, strings.Split(command, "'")[1], input); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, want %v", command, got, want)
		}
	}
	path := filepath.Join(t.TempDir(), "main.go")
	Must(t, os.WriteFile(path, []byte(DocBlocks(page, "go")[0]), 0o600))
	program := exec.CommandContext(t.Context(), "go", "run", path)
	program.Stdin = bytes.NewReader(input)
	if got, err := program.CombinedOutput(); err != nil || string(got) != outputs[len(commands)] {
		t.Errorf("the Go example gives the error %v and:\n%s", err, got)
	}
}
