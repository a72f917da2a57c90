package host

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/settings"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// The saved games of a released format stand for those that people have, so
// they must never be written again.
var writeSaves = flag.Bool("write-saves", false, "write a saved game of the present format for each built-in ruleset")

const savedPassword = "saved-game"

func writeSave(t *testing.T, ruleset string) {
	rs, err := rules.Load(ruleset)
	must(t, err)
	tb := newTableOf(t, Plan{Ruleset: ruleset, Players: 2, Seed: new(uint64(1))}, weekly)
	players := []string{red, blue}
	for i, name := range []string{"Red", "Blue"} {
		_, err := tb.Join(Newcomer{Name: name, Email: players[i], Password: savedPassword})
		must(t, err)
	}
	for range 3 {
		for i, address := range players {
			data, err := tb.Report(i+1, Latest, JSON)
			must(t, err)
			last, err := report.Parse(data)
			must(t, err)
			tb.post(address, fmt.Sprintf("#atlantis %d %s\n%s#end\n", i+1, savedPassword, bot.Orders(last, rs)))
		}
		tb.playTurn()
	}
	// The save is left with orders on file and their acknowledgement unsent.
	tb.post(red, "#atlantis 1 "+savedPassword+"\nname faction Saved\n#end\n")
	_, err = tb.Fetch(t.Context())
	must(t, err)
	must(t, tb.store.Compact())

	saved, err := os.ReadFile(tb.store.Path)
	must(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(saved)
	must(t, err)
	must(t, packer.Close())
	text, err := tb.Report(1, Latest, Text)
	must(t, err)
	dir := filepath.Join("testdata", fmt.Sprint("format", store.Format), ruleset)
	must(t, os.MkdirAll(dir, 0o755))
	for name, data := range map[string][]byte{"game.db.gz": packed.Bytes(), "export.json": []byte(tb.export()), "report.txt": text} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
}

func openSave(t *testing.T, read func(name string) []byte) *table {
	unpacker, err := gzip.NewReader(bytes.NewReader(read("game.db.gz")))
	must(t, err)
	saved, err := io.ReadAll(unpacker)
	must(t, err)
	tb := &table{Game: newGame(t.TempDir(), settings.Defaults()), t: t, clock: monday}
	must(t, os.WriteFile(tb.store.Path, saved, 0o600))
	tb.configure(weekly)
	return tb
}

// lost names the first value of an old export that a new one lacks or has
// changed. Keys may have been added since.
func lost(path string, old, fresh any) string {
	switch old := old.(type) {
	case map[string]any:
		entries, _ := fresh.(map[string]any)
		for key, value := range old {
			if where := lost(path+"."+key, value, entries[key]); where != "" {
				return where
			}
		}
	case []any:
		entries, _ := fresh.([]any)
		if len(entries) != len(old) {
			return path
		}
		for i, value := range old {
			if where := lost(fmt.Sprintf("%s[%d]", path, i), value, entries[i]); where != "" {
				return where
			}
		}
	default:
		if old != fresh {
			return path
		}
	}
	return ""
}

func TestSavedGamesOpenAndPlayOn(t *testing.T) {
	if *writeSaves {
		for _, ruleset := range rules.BuiltIn() {
			writeSave(t, ruleset)
		}
	}
	dirs, _ := filepath.Glob("testdata/format*/*")
	if len(dirs) == 0 {
		t.Fatal("there are no saved games")
	}
	for _, dir := range dirs {
		t.Run(strings.TrimPrefix(filepath.ToSlash(dir), "testdata/"), func(t *testing.T) {
			read := func(name string) []byte {
				data, err := os.ReadFile(filepath.Join(dir, name))
				must(t, err)
				return data
			}
			tb := openSave(t, read)
			must(t, tb.store.Check())
			var old, fresh any
			must(t, json.Unmarshal(read("export.json"), &old))
			must(t, json.Unmarshal([]byte(tb.export()), &fresh))
			if where := lost("world", old, fresh); where != "" {
				t.Errorf("the export differs at %s", where)
			}
			if text, err := tb.Report(1, Latest, Text); err != nil || !bytes.Equal(text, read("report.txt")) {
				t.Errorf("the report differs (error: %v)", err)
			}
			turn := tb.status().Turn
			for earlier := range turn {
				must(t, tb.Export(earlier, io.Discard))
			}

			must(t, tb.Submit([]byte("#atlantis 2 "+savedPassword+"\n"), io.Discard))
			sent := tb.runAt(tb.status().Deadline)
			sent.one(t, red, "accepted")
			sent.one(t, red, fmt.Sprintf("Turn %d report for Saved (1)", turn+1))
			_, err := tb.Replay(Latest, false)
			must(t, err)
		})
	}
}
