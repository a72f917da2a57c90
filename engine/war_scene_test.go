package engine_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// The tests of war are written in a shorthand for the world file. Entries are
// set apart by semicolons, and their keys are those of the file:
//
//	red 1 warrior 0,0 hp=20 promotions=shock_1+drill_1; blue 2 company 0,2 items=iron:10
//	city 1 0,0 faction=2; hex 0,2 hills; building 7 0,0 size=10; faction 1 techs=mining; world campaign
//
// Red (1) is at war with blue (2), and green (3) at peace with both. The map is
// desert, from -2,-4 to 2,12.

// warStill stops the economy, so that cities and treasuries change only by war
// however yields and prices are tuned.
const warStill = `
extends = "empires"
terrain.desert.yields = { food = 0, production = 0, gold = 0 }
building.palace.effect.city_yields = { production = 0, gold = 0, science = 0, culture = 0 }
realm.city = { eats = 0, centre = { food = 0, production = 0, gold = 0 }, per_citizen = { science = 0 } }
realm.everyone = { city_upkeep = 0, distance_upkeep = 0 }
realm.units.upkeep = 0
`

var (
	warMods  sync.Map
	warSides = map[string]int{"red": 1, "blue": 2, "green": 3, "barbarian": world.BarbarianID}
	warLists = []string{"promotions", "rivers", "techs", "buildings", "hostile", "allies", "friendly", "neutral_foes"}
)

// warMod loads the still rules with some TOML on top, and returns their name.
func warMod(t testing.TB, toml string) string {
	t.Helper()
	if dir, ok := warMods.Load(toml); ok {
		return dir.(string)
	}
	still, dir := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(still, "ruleset.toml"), []byte(warStill), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "ruleset.toml"), fmt.Appendf(nil, "extends = %q\n%s", still, toml), 0o600))
	gametest.Rules(t, dir) // which keeps them after the folders are gone
	warMods.Store(toml, dir)
	return dir
}

func warRules(t testing.TB) *rules.Ruleset { return gametest.Rules(t, warMod(t, "")) }

type warEntry = map[string]any

func warValue(text string) any {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return text
}

// warFields reads places, flags and key=value pairs.
func warFields(words []string) warEntry {
	e := warEntry{}
	for _, word := range words {
		key, value, valued := strings.Cut(word, "=")
		switch x, y, place := strings.Cut(word, ","); {
		case place:
			e["x"], e["y"] = warValue(x), warValue(y)
		case !valued:
			e[key] = true
		case strings.Contains(value, ":"):
			counts := warEntry{}
			for part := range strings.SplitSeq(value, "+") {
				name, n, _ := strings.Cut(part, ":")
				counts[name] = warValue(n)
			}
			e[key] = counts
		case slices.Contains(warLists, key):
			list := []any{}
			for _, part := range strings.FieldsFunc(value, func(r rune) bool { return r == '+' }) {
				list = append(list, warValue(part))
			}
			e[key] = list
		default:
			e[key] = warValue(value)
		}
	}
	return e
}

func warClauses(text string) (clauses [][]string) {
	for clause := range strings.SplitSeq(text, ";") {
		if words := strings.Fields(clause); len(words) > 0 {
			clauses = append(clauses, words)
		}
	}
	return clauses
}

var warSections = map[string]string{"city": "cities", "building": "buildings", "ship": "ships", "faction": "factions"}

func warFile(t testing.TB, scene string) world.File {
	t.Helper()
	doc, lists, hexes, factions := warEntry{"seed": 1}, map[string][]warEntry{}, map[string]warEntry{}, map[any]warEntry{}
	for y := -4; y <= 12; y++ {
		for x := -2 + y&1; x <= 2; x += 2 {
			r := warEntry{"x": x, "y": y, "terrain": "desert"}
			hexes[fmt.Sprint(x, ",", y)], lists["regions"] = r, append(lists["regions"], r)
		}
	}
	party := func(id any) warEntry {
		if factions[id] == nil && id != nil && id != world.BarbarianID {
			factions[id] = warEntry{"id": id, "treasury": 5000}
			lists["factions"] = append(lists["factions"], factions[id])
		}
		return factions[id]
	}
	for _, words := range warClauses(scene) {
		switch kind := words[0]; kind {
		case "world":
			maps.Copy(doc, warFields(words[1:]))
		case "hex":
			maps.Copy(hexes[words[1]], warFields(words[1:]))
		case "sea":
			for _, place := range words[1:] {
				hexes[place]["terrain"] = "ocean"
			}
		case "faction":
			maps.Copy(party(warValue(words[1])), warFields(words[2:]))
		case "city", "building", "ship":
			e := warFields(words[2:])
			e["id"], lists[warSections[kind]] = warValue(words[1]), append(lists[warSections[kind]], e)
			party(e["faction"])
		default:
			u := warEntry{"id": warValue(words[1]), "faction": warSides[kind], "type": words[2]}
			if words[2] == "company" {
				u["type"], u["people"], u["money"] = "", 1, 1000
			}
			maps.Copy(u, warFields(words[3:]))
			lists["units"] = append(lists["units"], u)
			party(u["faction"])
		}
	}
	if red := factions[1]; red != nil && red["hostile"] == nil && factions[2] != nil {
		red["hostile"] = []int{2}
	}
	for key, list := range lists {
		doc[key] = list
	}
	data, err := json.Marshal(doc)
	must(t, err)
	var file world.File
	must(t, file.ReadJSON(data))
	return file
}

// warGame is a game that takes orders and checks in the shorthand.
type warGame struct {
	*gametest.Game
	t      testing.TB
	errors []report.Error
}

func newWarGame(t testing.TB, mod, scene string) *warGame {
	t.Helper()
	// The barbarians come afterwards, or they would be taken for a player.
	file := warFile(t, scene)
	wild := func(u world.UnitEntry) bool { return u.Faction == world.BarbarianID }
	raiders := slices.DeleteFunc(slices.Clone(file.Units), func(u world.UnitEntry) bool { return !wild(u) })
	file.Units = slices.DeleteFunc(file.Units, wild)
	g := gametest.New(t, warMod(t, mod), file)
	if len(raiders) > 0 {
		var err error
		g.File.Units = append(g.File.Units, raiders...)
		g.World, err = g.File.Restore(g.World.Rules)
		must(t, err)
	}
	return &warGame{Game: g, t: t}
}

// play runs a turn with orders such as "1: attack 2, move s; city 1: shoot 3".
// Each goes to the faction that owns the unit or city.
func (g *warGame) play(orders string) *warGame {
	g.t.Helper()
	texts := map[int]string{}
	for _, words := range warClauses(orders) {
		subject, lines, _ := strings.Cut(strings.Join(words, " "), ":")
		id, _ := strconv.Atoi(strings.TrimPrefix(subject, "city "))
		if lines = strings.ReplaceAll(lines, ",", "\n") + "\n"; words[0] == "city" {
			texts[g.World.City(id).Faction.ID] += subject + "\n" + lines
		} else {
			texts[g.Unit(id).Faction] += "unit " + subject + "\n" + lines
		}
	}
	for _, f := range g.World.Factions {
		g.Orders(f.ID, texts[f.ID])
	}
	g.errors = g.Play()
	return g
}

// expect checks the world after a turn: "1 hp=70 0,2; 2 gone; city 1 faction=1;
// hex 0,0 pillaged; told 2 killed; refused no_moves". An empty value means
// absent, and any error that is not named fails.
func (g *warGame) expect(checks string) *warGame {
	g.t.Helper()
	var doc map[string]json.RawMessage
	must(g.t, json.Unmarshal(g.Export(), &doc))
	var refused, codes, texts []string
	for _, words := range warClauses(checks) {
		switch kind := words[0]; kind {
		case "refused":
			refused = append(refused, words[1:]...)
		case "told":
			if len(g.Events(warValue(words[1]).(int), report.Kind(words[2]))) == 0 {
				g.t.Fatalf("turn %d: faction %s has no event %s", g.World.Turn, words[1], words[2])
			}
		case "hex":
			g.compare(doc["regions"], warFields(words[1:2]), words[2:])
		case "city", "ship", "faction":
			g.compare(doc[warSections[kind]], warEntry{"id": warValue(words[1])}, words[2:])
		default:
			g.compare(doc["units"], warEntry{"id": warValue(kind)}, words[1:])
		}
	}
	for _, e := range g.errors {
		codes, texts = append(codes, string(e.Code)), append(texts, e.String())
	}
	want(g.t, fmt.Sprint("turn ", g.World.Turn, ": errors ", texts), codes, refused)
	return g
}

func warDiffers(got, wanted warEntry) bool {
	word := func(v any) string {
		if text := fmt.Sprint(v); !slices.Contains([]string{"<nil>", "0", "[]"}, text) {
			return text
		}
		return ""
	}
	for key, value := range wanted {
		if word(got[key]) != word(value) {
			return true
		}
	}
	return false
}

func (g *warGame) compare(section json.RawMessage, subject warEntry, words []string) {
	g.t.Helper()
	var list []warEntry
	if section != nil {
		must(g.t, json.Unmarshal(section, &list))
	}
	switch i, gone := slices.IndexFunc(list, func(e warEntry) bool { return !warDiffers(e, subject) }), words[0] == "gone"; {
	case i < 0 && !gone:
		g.t.Fatalf("turn %d: %v is gone, want %v", g.World.Turn, subject, words)
	case i >= 0 && (gone || warDiffers(list[i], warFields(words))):
		g.t.Fatalf("turn %d: got %v, want %v", g.World.Turn, list[i], words)
	}
}

// warCase is a scene with its orders and checks. A bar ends a turn in both.
type warCase struct{ name, scene, orders, checks string }

func (c warCase) run(t testing.TB, mod string) *warGame {
	t.Helper()
	g, orders, checks := newWarGame(t, mod, c.scene), strings.Split(c.orders, "|"), strings.Split(c.checks, "|")
	want(t, "turns with checks", len(checks), len(orders))
	for i := range orders {
		g.play(orders[i]).expect(checks[i])
	}
	return g
}

func runWarCases(t *testing.T, mod string, cases []warCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { c.run(t, mod) })
	}
}

// warRefusal is an order that must draw one error, with a code and some words.
type warRefusal struct {
	scene, order string
	code         report.Code
	words        string
}

// runWarRefusals also checks that the world ends up as if the order was never given.
func runWarRefusals(t *testing.T, mod string, cases []warRefusal) {
	for _, c := range cases {
		t.Run(c.order+" "+c.words, func(t *testing.T) {
			g := newWarGame(t, mod, c.scene).play(c.order).expect("refused " + string(c.code))
			if text := g.errors[0].Text; !strings.Contains(text, c.words) {
				t.Fatalf("got %q, want it to say %q", text, c.words)
			}
			want(t, "the world", string(g.Export()), string(newWarGame(t, mod, c.scene).play("").Export()))
		})
	}
}

// warCovers fails unless a table has exactly the keys that it must have.
func warCovers[V any](t *testing.T, what string, table map[string]V, keys []string) {
	t.Helper()
	want(t, what+" that the table covers", slices.Sorted(maps.Keys(table)), slices.Compact(slices.Sorted(slices.Values(keys))))
}

// warTechs gives red every tech.
func warTechs(t testing.TB) string {
	return "; faction 1 techs=" + strings.Join(rules.Keys(warRules(t).Techs.All), "+")
}
