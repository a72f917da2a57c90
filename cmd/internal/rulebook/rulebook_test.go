package rulebook

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// bookOf takes the name or path of a ruleset, or the text of a mod.
func bookOf(t *testing.T, ruleset string) (*rules.Ruleset, string) {
	t.Helper()
	if strings.HasPrefix(ruleset, "extends") {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(ruleset), 0o644))
		ruleset = dir
	}
	rs, err := rules.Load(ruleset)
	must(t, err)
	text, err := Markdown(rs)
	must(t, err)
	return rs, string(text)
}

const (
	hamlets        = "testdata/hamlets"
	classicAlone   = "extends = 'classic'\nstacks = false"
	classicTraits  = "extends = 'classic'\n[trait.meek]\neffect.forbid.orders = ['give']\n[handicap.smith]\neffect.allow.items = ['sword']"
	empiresAlone   = "extends = 'empires'\nstacks = false"
	empiresAtPeace = "extends = 'empires'\nwithout = ['realm.barbarians', 'realm.atlantis', 'handicap', 'policy.honor', 'policy.discipline', 'policy.professional_army', 'ability.pillage']"
	frontierBare   = "extends = 'frontier'\ntext = ''\nwithout = ['pillage', 'transport', 'intrigue', 'unclaimed', 'food', 'guards', 'gates', 'skill.gate_lore']"
	classicRaces   = `extends = 'classic'
company.race = 'human'
race.human = { weight = 10, capacity = { walk = 15 }, upkeep = 10, max_level = 3 }
race.dwarf = { plural = 'dwarves', weight = 10, capacity = { walk = 20 }, upkeep = 12, max_level = 2, special_max_level = 5, special_skills = ['mining'] }
terrain.mountain.races = ['dwarf']`
	classicMonsters = `extends = 'classic'
monsters = { name = 'Beasts', calm = 300, least_calm = 100, density_per_band = 10, appear_percent = 30, big_one_in = 8, stay_weight = 4, move_weight = 2 }
creature.troll = { attack = 3, defence = { melee = 2 }, attacks = 2, hits = 4, hostility = 30, band = { min = 1, max = 3 }, loot_silver = 200 }
structure.den.lair.holds = [{ creature = 'troll', min = 2, max = 4 }]
terrain.forest.wildlife = { density = 2, small = 'troll', lair_percent = 10, lairs = ['den'] }`
)

var rulesets = []string{
	"classic", "empires", hamlets, classicAlone, classicTraits, empiresAlone, empiresAtPeace, empiresBare,
	"frontier", frontierBare, classicRaces, classicMonsters,
}

func TestGolden(t *testing.T) {
	for _, ruleset := range []string{"classic", hamlets, "frontier"} {
		_, got := bookOf(t, ruleset)
		path := "testdata/" + filepath.Base(ruleset) + ".md"
		if *update {
			must(t, os.WriteFile(path, []byte(got), 0o644))
		}
		want, err := os.ReadFile(path)
		must(t, err)
		if diff := cmp.Diff(string(want), got); diff != "" {
			t.Errorf("%s, which -update rewrites (-want +got):\n%s", path, diff)
		}
	}
}

var fenced = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")

func TestEveryExampleParsesAndEveryOrderHasOne(t *testing.T) {
	headings := map[string]string{"unit": "faction 1 x\nunit 1\n", "city": "faction 1 x\ncity 1\n", "faction": "faction 1 x\n"}
	for _, ruleset := range rulesets {
		rs, text := bookOf(t, ruleset)
		shown := map[string]bool{}
		for _, m := range fenced.FindAllStringSubmatch(text, -1) {
			set := orders.Parse(orders.Seal(orders.Split(headings[m[1]] + m[2])[0], rs, func(string) string { return "hash" }), rs)
			if len(set.Faults) > 0 {
				t.Errorf("%s: %+v", ruleset, set.Faults)
			}
			for c := range set.All() {
				shown[c.Spec.Syntax] = true
			}
		}
		for _, spec := range orders.Specs(rs) {
			isMade := func(i *rules.Item) bool { return i.IsMade() }
			usable := spec.Syntax != "PRODUCE [number] <made good>" || slices.ContainsFunc(rs.Items.All, isMade)
			if shown[spec.Syntax] != usable || strings.Contains(text, "`"+spec.Syntax+"`") != usable {
				t.Errorf("%s: %s is usable: %t, and has an example: %t", ruleset, spec.Syntax, usable, shown[spec.Syntax])
			}
		}
	}
}

func TestWhatIsSwitchedOffIsLeftOut(t *testing.T) {
	for ruleset, absent := range map[string]string{
		"classic":       `\bcit(y|ies)\b|treasury|\btech\b|typed unit|barbarian|hit point|\btraits?\b|handicap|initiative|market|\boffer|\bprice|\braces?\b|monster|fleet`,
		"empires":       `magic|spell|\bcasts?\b|armor|weapon`,
		classicAlone:    `stack|follower`,
		empiresAlone:    `stack|follower`,
		empiresAtPeace:  `barbarian|Atlantis for|handicap|\bPILLAGE\b`,
		hamlets:         `stack|magic|barbarian|\bsail|\bboard\b|upgrade|great people die|raider`,
		"frontier":      `a magician|\bRESEARCH\b|food limit|migrat|wander to a|its default|; default|\bforts\b|as its size|Nobody flees|treasury|typed unit|<no value>|%!`,
		frontierBare:    `pillage takes|\bTRANSPORT\b|\bsteal\b|assassin|unclaimed|\bCONSUME\b|town guards|town's guards|\bgates?\b`,
		classicRaces:    `of leaders|with leaders|monster|creature|\bmages?\b|\btowns?\b|fleet|unclaimed|costs 10 silver a turn\.\*|movement points`,
		classicMonsters: `\braces?\b|\bmages?\b|\btowns?\b|fleet|unclaimed|catches|special`,
	} {
		_, text := bookOf(t, ruleset)
		if found := linesWith(absent, text); found != nil {
			t.Errorf("%s: the book has %q", ruleset, found)
		}
	}
}

func TestTheProseHasNoFigureOfItsOwn(t *testing.T) {
	// Examples, actions, list marks and the map's geometry may have digits, and 1 is no figure.
	allowed := regexp.MustCompile("(?s)```.*?```|`.*?`|{{.*?}}|\n\\d\\. |y [−+] 2|\\b1\\b")
	files, _ := fs.Glob(chapters, "chapters/*")
	for _, file := range files {
		text, err := fs.ReadFile(chapters, file)
		must(t, err)
		if found := regexp.MustCompile(`.*\d.*`).Find(allowed.ReplaceAll(text, nil)); found != nil {
			t.Errorf("%s: %s", file, found)
		}
	}
}

func TestEveryEntryIsInATable(t *testing.T) {
	rs, text := bookOf(t, "empires")
	for _, name := range slices.Concat(
		rules.Names(rs.Terrains.All), rules.Names(rs.Items.All), rules.Names(rs.Skills.All), rules.Names(rs.Ships.All), rules.Names(rs.Features.All),
		rules.Names(rs.Resources.All), rules.Names(rs.Improvements.All), rules.Names(rs.Builds.All), rules.Names(rs.UnitTypes.All),
		rules.Names(rs.Promotions.All), rules.Names(rs.Buildings.All), rules.Names(rs.Techs.All), rules.Names(rs.Policies.All),
		rules.Names(rs.Traits.All), rules.Names(rs.Handicaps.All), rules.Names(rs.Events.All),
	) {
		if !strings.Contains(text, "\n| "+name+" ") {
			t.Errorf("no row begins with %s", name)
		}
	}
}

func TestAModWithoutCitiesListsItsTraitsAndHandicaps(t *testing.T) {
	_, text := bookOf(t, classicTraits)
	for _, row := range []string{`### Traits`, `\| meek \|.*GIVE.*`, `### Handicaps`, `\| smith \|.*sword.*`, `\| sword \|.*\| smith \|.*`} {
		if !regexp.MustCompile(`(?m)^` + row + `$`).MatchString(text) {
			t.Errorf("the book has no line like %s", row)
		}
	}
}
