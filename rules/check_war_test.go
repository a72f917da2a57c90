package rules_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
)

func TestFiguresThatCannotBePlayedAreFaults(t *testing.T) {
	for lines, want := range map[string]string{
		`without = ["muster.odds"]`:                                    "muster.hit_percent: is missing",
		"without = [\"muster.odds\"]\nmuster.hit_percent = []":         "muster.hit_percent: is missing",
		`muster.hit_percent = [10, 20]`:                                "expected an odd number",
		`item.plate_armor.armor.pierced = 100`:                         "item.plate_armor.armor: stops every hit that pierces",
		`muster.remedy = [{ attempts = [], percent = [5] }]`:           "muster.remedy.attempts: is missing",
		`muster.remedy = [{ attempts = [5], percent = [] }]`:           "muster.remedy.percent: is missing",
		`muster.remedy = [{ attempts = [1, 2], percent = [5] }]`:       "muster.remedy: found figures for several levels",
		`creature.wolf.band.min = 11`:                                  "creature.wolf.band: found a min of 11 and a max of 10",
		`market.listed.leaders = "orc"`:                                "expected one with leader = true",
		`town.city.guard.levels.combat = 101`:                          "town.city.guard.levels: found level 101",
		`terrain.plain.wildlife.density = 101`:                         "terrain.plain.wildlife.density: found 101",
		`terrain.plain.country.wage = 100_000`:                         "local: the wages of",
		`item.sword.price = 400_000`:                                   "item.sword.price: comes to 1200000 in the dearest market",
		`item.grain.price = 500_000`:                                   "item.grain.price: comes to 1125000",
		`race.leader.price = 900_000`:                                  "race.leader.price: comes to",
		`local.peasant_percent.max = 1`:                                "local.peasant_percent: found a min of",
		`structure.cave.lair.holds = [{ creature = "wolf", min = 2 }]`: "structure.cave.lair.holds: found a min of 2 and a max of 0",

		"terrain.plain.country.peasants = 1_000_000\nlocal.peasant_percent.max = 1001": "country.peasants: comes to",
	} {
		_, err := engine.LoadRules(write(t, "ruleset.toml", "extends = \"frontier\"\n"+lines))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", lines, err, want)
		}
	}
}
