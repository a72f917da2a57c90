package rules_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
)

func TestMagicThatCannotBePlayedIsAFault(t *testing.T) {
	for line, want := range map[string]string{
		`without = ["gates"]`:                                        "skill.gate_lore.cast: detect needs a [gates] section",
		`without = ["lore"]`:                                         "gates: needs a [lore] section",
		`gates.loads = []`:                                           "gates.loads",
		`points.mages = []`:                                          "points.mages",
		`points.start = { martial = 3, magic = 3 }`:                  "points.start: found 6 points",
		`skill.force.cast = [{ kind = "make" }]`:                     "make needs an item",
		`skill.force.cast = [{ kind = "summon" }]`:                   "summon needs a creature",
		`skill.force.cast = [{ kind = "detect" }]`:                   "detect needs a range",
		`skill.force.cast = [{ kind = "see", word = "a b" }]`:        `found the word "a b"`,
		`skill.force.cast = [{ kind = "see" }, { kind = "income" }]`: "needs a word of its own",
	} {
		_, err := engine.LoadRules(write(t, "ruleset.toml", "extends = \"frontier\"\n"+line))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
	load(t, "ruleset.toml", "extends = \"frontier\"\n"+`without = ["gates", "skill.gate_lore"]`)
}
