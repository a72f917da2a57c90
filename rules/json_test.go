package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/rules"
)

func loadMod(t *testing.T, toml string) *rules.Ruleset {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(toml), 0o600); err != nil {
		t.Fatal(err)
	}
	rs, err := rules.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestFiguresLoadAsTheSameRules(t *testing.T) {
	for _, name := range rules.BuiltIn() {
		rs := loadMod(t, fmt.Sprintf("extends = %q\ntext = \"<Søren's> \\\"\\\\ \\u007f 🏰\"", name))
		source, err := rules.SourceOfJSON("rules.json", fmt.Appendf(nil, "\ufeff{\"figures\": %s}", rs.Figures()))
		if err != nil {
			t.Fatal(err)
		}
		again, err := source.Load()
		if err != nil {
			t.Fatal(err)
		}
		if again.Hash() != rs.Hash() || again.Text != rs.Text {
			t.Errorf("%s has the hash %s, and from JSON %s and the text %q", name, rs.Hash(), again.Hash(), again.Text)
		}
	}
}

func TestTheHashFollowsTheRulesAndNotTheirFiles(t *testing.T) {
	plain := loadMod(t, `extends = "classic"`)
	restated := loadMod(t, fmt.Sprintf("# A comment.\r\nextends = 'classic'\r\n[company]\r\nupkeep = %d", plain.Company.Upkeep))
	dearer := loadMod(t, fmt.Sprintf("extends = 'classic'\n[company]\nupkeep = %d", plain.Company.Upkeep+1))
	if plain.Hash() != restated.Hash() || plain.Hash() == dearer.Hash() {
		t.Errorf("the hashes are %s, restated %s and changed %s", plain.Hash(), restated.Hash(), dearer.Hash())
	}
}

func TestJSONThatIsNoRulesetIsRefused(t *testing.T) {
	for data, words := range map[string]string{`{"format": 1}`: `no "figures"`, `{"figures": {`: "unexpected end", `{"figures": {"battle": null}}`: "mod.json"} {
		source, err := rules.SourceOfJSON("mod.json", []byte(data))
		if err == nil {
			_, err = source.Load()
		}
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s gives %v, want %q", data, err, words)
		}
	}
}
