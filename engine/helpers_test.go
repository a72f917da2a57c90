package engine_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// TestMain makes the properties repeatable. The same flags on the command line
// override these, for a wider search.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.shrinktime": "3s"} {
		_ = flag.Set(name, value) // only an unknown flag fails, and then no property runs
	}
	os.Exit(m.Run())
}

type (
	unit    = world.UnitEntry
	faction = world.FactionEntry
)

var (
	land  = gametest.Hex
	tally = gametest.Tally
	count = gametest.Count
)

func classic(t gametest.T, entries ...any) *gametest.Game {
	t.Helper()
	return gametest.New(t, "classic", entries...)
}

// variant writes a ruleset that extends classic, and returns its folder.
func variant(t *testing.T, toml string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte("extends = \"classic\"\n"+toml), 0o600))
	return dir
}

// man is a unit of one person in (0,0), who can pay for many months.
func man(id, faction int) unit { return unit{ID: id, Faction: faction, People: 1, Money: 1000} }

func under(leader int, u unit) unit {
	u.Stack = leader
	return u
}

func inside(building int, u unit) unit {
	u.Building = building
	return u
}

func skilled(days string, u unit) unit {
	u.Skills = tally(days)
	return u
}

func holding(items string, u unit) unit {
	u.Items = tally(items)
	return u
}

func fort(id, size int) world.StructureEntry {
	return world.StructureEntry{LandmarkEntry: world.LandmarkEntry{ID: id, Size: size}}
}

func boat(id, x, y, workLeft int) world.StructureEntry {
	return world.StructureEntry{LandmarkEntry: world.LandmarkEntry{ID: id, Type: "longboat", WorkLeft: workLeft}, X: x, Y: y}
}

func village(peasants, money int) world.RegionEntry {
	r := land(0, 0, "plain")
	r.Peasants, r.Money = peasants, money
	return r
}

// layout words all units in execution order: "2<1@7" follows unit 1 in
// structure 7. A place other than (0,0) comes last.
func layout(g *gametest.Game) string {
	var words []string
	for _, u := range g.File.Units {
		word := fmt.Sprint(u.ID)
		if u.Stack != 0 {
			word += fmt.Sprint("<", u.Stack)
		}
		if in := u.Building + u.Ship; in != 0 {
			word += fmt.Sprint("@", in)
		}
		if u.X != 0 || u.Y != 0 {
			word += fmt.Sprintf("(%d,%d)", u.X, u.Y)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func amounts(events []report.Event) (list []int) {
	for _, e := range events {
		list = append(list, e.Amount)
	}
	return list
}

func must(t gametest.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func want[V any](t gametest.T, what string, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func wantBetween(t gametest.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Fatalf("%s: got %d, want %d to %d", what, got, low, high)
	}
}

func wantError(t gametest.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got the error %v, want one with %q", err, part)
		}
	}
}
