package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func TestAModThatSwitchesSomethingOffPlaysOrIsRefused(t *testing.T) {
	t.Parallel()
	mods := []string{"stacks = false", "means = false", Without("shares")}
	for _, section := range sectionsOf(t, Frontier.Rules(t)) {
		mods = append(mods, Without(section))
	}
	for _, key := range []string{"taxing", "no_habits", "at_sea", "lines_add_up", "study_first"} {
		mods = append(mods, "month."+key+" = false")
	}
	played := 0
	for _, mod := range mods {
		t.Run(mod, func(t *testing.T) {
			if loads(t, "frontier", mod) {
				playAnyhow(t, Frontier.With(mod))
				played++
			}
		})
	}
	WantBetween(t, "mods that load", played, 15, len(mods))
}

// Some systems can go only together, or if an older one takes their place.
func TestModsThatSwitchSeveralSystemsOffPlay(t *testing.T) {
	for _, mod := range []string{
		Without("guarding", "guards"),
		Without("guarding", "guards", "muster.rout"),
		Without("muster.odds") + "\nmuster.hit_percent = [10, 50, 90]",
		Without("gates", "skill.gate_lore"),
		Without("lore", "gates", "points", "skill.gate_lore", "item.staff_of_fire.needs_magic", "item.censer_of_protection.needs_magic"),
		Without("pillage", "month"),
	} {
		t.Run(mod, func(t *testing.T) { playAnyhow(t, Frontier.With(mod)) })
	}
}

// systemsOn are mods that each switch one system on, in a ruleset that has none of them.
var systemsOn = map[string]string{
	"means":     `means = true`,
	"shares":    `shares = "proportion"`,
	"month":     `month = { taxing = true, no_habits = true, at_sea = true, lines_add_up = true, study_first = true }`,
	"practice":  `training.practice_once = true`,
	"food":      `food = { value = 30, foods = ["horse"], starve_percent = 33 }`,
	"unclaimed": `unclaimed = { start = 1000, article = 200, withdraw_class = "weapons", withdraw_percent = 250 }`,
	"points":    `points = { total = 5, regions = [1], quartermasters = [1], mages = [1], apprentices = [1] }`,
	"races":     "company.race = \"gnome\"\nrace.gnome = { weight = 10, upkeep = 10, max_level = 3 }",
	"odds":      `muster.odds = { skill = "sword", miss_percent = 50, most_tactics = 3 }`,
	"rout":      `muster.rout = { break_percent = 50, rounds = 9 }`,
	"remedy":    `muster.remedy = [{ attempts = [1], percent = [50] }]`,
	"intrigue":  `intrigue = { silver_percent = 50, most_silver = 200 }`,
}

func TestAModThatSwitchesOneSystemOnPlays(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(systemsOn)) {
		t.Run(name, func(t *testing.T) { playAnyhow(t, Classic.With(systemsOn[name])) })
	}
}

// sectionsOf lists a ruleset's tables, and those within them that are no entries of a catalog.
func sectionsOf(t *testing.T, rs *rules.Ruleset) []string {
	sections := map[string]bool{}
	for _, file := range rs.Source[0].Files {
		var tree map[string]any
		Must(t, toml.Unmarshal(file.Data, &tree))
		for key, value := range tree {
			if _, isTable := value.(map[string]any); isTable {
				sections[key] = true
			}
		}
	}
	return append(slices.Sorted(maps.Keys(sections)), "muster.odds", "muster.rout", "muster.remedy", "market.listed", "local.growth")
}

var placedFault = regexp.MustCompile(`^\S.*\.toml:\d+: [a-z_.]+: \S`)

// loads reports whether a mod does. If not, each fault must name its place and key.
func loads(t *testing.T, base, mod string) bool {
	dir := t.TempDir()
	Must(t, os.WriteFile(filepath.Join(dir, "ruleset.toml"), fmt.Appendf(nil, "extends = %q\n%s", base, mod), 0o600))
	_, err := engine.LoadRules(dir)
	if err == nil {
		return true
	}
	for fault := range strings.Lines(err.Error()) {
		if !placedFault.MatchString(fault) {
			t.Errorf("the fault %q does not say where it is", fault)
		}
	}
	return false
}

// playAnyhow generates a world for two, and has a crowd of both try the examples of all orders for
// some turns, and then fight. Each turn checks the world's invariants.
func playAnyhow(t *testing.T, setting Setting) {
	rs := setting.Rules(t)
	var lines []string
	for _, spec := range orders.Specs(rs) {
		if !slices.Contains([]string{"QUIT", "PASSWORD", "FORM", "END", "TURN", "ENDTURN", "ATTACK"}, spec.Keyword()) {
			lines = append(lines, spec.ExamplesIn(rs)...)
		}
	}
	// The examples name units 12, 88 and 91.
	crowd := map[Side][]int{Red: {12, 13, 14, 15, 16, 17}, Blue: {88, 89, 90, 91, 92, 93}}
	w := engine.Generate(rs, 1, 2)
	at := w.Starts[0].Coord
	Join(t, w, 2)
	scene := Scene{FromFile(w.File())}
	for _, side := range []Side{Red, Blue} {
		for i, id := range crowd[side] {
			scene = append(scene, wellFound(rs, side.Troop(id, 1+i%2*20), i%2 == 0).At(at.X, at.Y))
		}
	}
	g, chance := setting.Game(t, scene), rand.New(rand.NewPCG(1, 1))
	for _, last := range []string{"", "", "attack 91"} {
		for _, u := range g.File.Units {
			if Side(u.Faction) != Red && Side(u.Faction) != Blue {
				continue
			}
			for range 10 {
				g.Order(u.ID, lines[chance.IntN(len(lines))])
			}
			g.Order(u.ID, "declare default neutral", fmt.Sprint("declare ", 3-u.Faction, " neutral"), last)
		}
		g.Preview(Red, "unit 12", "tax", "unit 13", "move n", "unit 14", "attack 88")
		g.TurnAllowingErrors()
		for _, side := range []Side{Red, Blue} {
			WantText(t, g.Text(side), "Report For")
		}
	}
	_, err := g.Report(Red).HTML(rs)
	Must(t, err)
}

// wellFound gives a unit some of every item and of every common skill, and a mage of its own too.
func wellFound(rs *rules.Ruleset, u UnitSpec, mage bool) UnitSpec {
	for _, item := range rs.Items.All {
		if item.Stealth == 0 {
			u = u.Each(1, item.Key)
		}
	}
	for _, skill := range rs.Skills.All {
		if skill.Calling == "" || mage && skill.Calling == rules.Mage {
			u = u.Trained(skill.Key, 2)
		}
	}
	return u.Money(5000)
}
