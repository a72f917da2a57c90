package rules_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/rules"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write makes a folder of files, given as names and texts in turn.
func write(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(pair[1]), 0o644))
	}
	return dir
}

func load(t testing.TB, files ...string) *rules.Ruleset {
	t.Helper()
	rs, err := engine.LoadRules(write(t, files...))
	must(t, err)
	return rs
}

// wantFaults checks that there are just these faults, each by how it begins.
func wantFaults(t *testing.T, dir string, want ...string) {
	t.Helper()
	_, err := engine.LoadRules(dir)
	if err == nil {
		t.Fatalf("the ruleset loads, want %q", want)
	}
	got := strings.Split(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), "\n")
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

const (
	onEmpires = "extends = \"empires\"\n"
	onClassic = "extends = \"classic\"\n"
)

func TestAFaultNamesPlaceFieldAndWhatWasExpected(t *testing.T) {
	const ability = `ability.x = { unit_types = ["worker"], commands = `
	for line, want := range map[string]string{
		`tech.mining.effect.allow.unit_types = ["walls"]`:                        `tech.mining.effect.allow.unit_types: found the building "walls", expected a unit type`,
		`tech.mining.requires = ["agricultur"]`:                                  `tech.mining.requires: found "agricultur", expected a tech; did you mean "agriculture"?`,
		`tech.mining.requires = "agriculture"`:                                   `tech.mining.requires: found the text "agriculture", expected a list`,
		`tech.mining.cots = 5`:                                                   `tech.mining.cots: unknown key "cots"; did you mean "cost"?`,
		`unit_type.x = { class = "melee", moves = 1, cost = "9" }`:               `unit_type.x.cost: found the text "9", expected a whole number`,
		`tech.mining.cost = 0`:                                                   `tech.mining.cost: found 0, expected a number from 1 to 1000000`,
		`tech.mining.cost = 1.5`:                                                 `tech.mining.cost: found 1.5, expected a whole number`,
		`tech.mining.cost = 99999999999`:                                         `tech.mining.cost: found 99999999999, expected a number from 1 to`,
		`tech.Flight.cost = 5`:                                                   `tech.Flight: found the key "Flight", expected lower snake case`,
		`tech.flight = {}`:                                                       `tech.flight.cost: is missing`,
		`tech.flight = 5`:                                                        `tech.flight: found 5, expected a table`,
		`tech.x = { cost = 5, requires = ["x"] }`:                                `tech.x.requires: found a cycle: x -> x`,
		`tech.x = { cost = 5, aliases = ["Mining"] }`:                            `tech.x: the word "mining" also names tech.mining`,
		`tech.mining.name = "Digging (deep)"`:                                    `tech.mining.name: found "Digging (deep)", expected a name`,
		`stacks = "no"`:                                                          `stacks: found the text "no", expected true or false`,
		`visibility = "foggy"`:                                                   `visibility: found "foggy", expected one of fog, all, none`,
		`terrain.plain.symbol = ""`:                                              `terrain.plain.symbol: found "", expected one ASCII character`,
		`terrain.plain.color = "green"`:                                          `terrain.plain.color: found "green", expected a color`,
		`start.terrain = ["ocean"]`:                                              `start.terrain: found the terrain "ocean", expected land`,
		`map.climate = [{ terrain = "mountain" }]`:                               `map.climate: no climate has land that can be entered`,
		`build.drain.becomes = "ocean"`:                                          `build.drain.becomes: found the terrain "ocean", expected land`,
		`building.palace.wonder = true`:                                          `building.palace.wonder: every capital has this building`,
		`realm.plan.width = 5`:                                                   `realm.plan.width: found 5, but the lots can only be trusted to fit`,
		`realm.atlantis.name = ""`:                                               `realm.atlantis.name: is empty`,
		`unit_type.ghost = { class = "melee", moves = 1 }`:                       `unit_type.ghost: nothing can unlock it`,
		`policy.x = { cost = 1, effect.allow.policies = ["x"] }`:                 `policy.x: nothing can unlock it`,
		`trait.x.effect.forbid.orders = ["BYU"]`:                                 `trait.x.effect.forbid.orders: found "BYU", expected an order`,
		`trait.x.effect.great_points = { worker = 1 }`:                           `trait.x.effect.great_points: found the unit type "worker", expected a great person`,
		`trait.x.effect.hex_yields = [{ hills = true, river = true, food = 1 }]`: `trait.x.effect.hex_yields: each may name only one`,
		`trait.x.effect.replace = [{ unit_type = "scout", with = "hoplite" }]`:   `trait.x.effect.replace: "hoplite" already replaces "spearman"`,
		`trait.x.effect.replace = [{ unit_type = "scout", with = "scout" }]`:     `trait.x.effect.replace: found "scout", which is itself a replacement`,
		`trait.x.effect.replace = [{ unit_type = "scout", with = "galleass" }]`:  `trait.x.effect.replace: a land unit and a ship can't`,
		ability + `[{ do = "fly" }] }`:                                           `ability.x.commands.do: found "fly", expected one of found_city,`,
		ability + `[{ do = "gain_gold" }] }`:                                     `ability.x.commands.amount: is missing, and gain_gold needs it`,
		ability + `[{ do = "pillage", radius = 2 }] }`:                           `ability.x.commands.radius: pillage has no use for it`,
		ability + `[{ do = "found_city" }, { do = "found_city" }] }`:             `ability.x.commands: found found_city twice`,
		ability + `["fortify"] }`:                                                `ability.x.commands: found the text "fortify", expected a table`,
		`without = "stacks"`:                                                     `without: found the text "stacks", expected a list`,
		`without = ["policy.comerce"]`:                                           `without: found "policy.comerce", expected a section, entry or key of the ruleset that is extended; did you mean "policy.commerce"?`,
	} {
		t.Run(line, func(t *testing.T) {
			wantFaults(t, write(t, "ruleset.toml", onEmpires+line), "ruleset.toml:2: "+want)
		})
	}
}

func TestAMisusedKeyOfTradeTreatiesOrEndingsIsAFault(t *testing.T) {
	const replace = `trait.x.effect.replace_buildings = `
	for line, want := range map[string]string{
		`initiative = "dice"`:                                                   `initiative: found "dice", expected one of place, lot`,
		`market.volume = 0`:                                                     `market.volume: found 0, expected a number from 1`,
		`market.spread_percent = 101`:                                           `market.spread_percent: found 101, expected a number from 0 to 100`,
		`item.iron.price = -1`:                                                  `item.iron.price: found -1`,
		`entertainment.per_citizen = -1`:                                        `entertainment.per_citizen: found -1`,
		`score.citys = 1`:                                                       `score.citys: unknown key "citys"; did you mean "city"?`,
		`score.silver_per_point = -1`:                                           `score.silver_per_point: found -1`,
		`realm.allies_who_share = -1`:                                           `realm.allies_who_share: found -1`,
		`realm.start_map = 11`:                                                  `realm.start_map: found 11`,
		`realm.units.desert_percent = 101`:                                      `realm.units.desert_percent: found 101`,
		`realm.treaties.offer_turns = 0`:                                        `realm.treaties.offer_turns: found 0`,
		`realm.treaties.longest_term = 0`:                                       `realm.treaties.longest_term: found 0`,
		`realm.combat.fire_at_will = 1`:                                         `realm.combat.fire_at_will: found 1, expected true or false`,
		`realm.atlantis = { rebels = 1, rebel = "worker" }`:                     `realm.atlantis.rebels: needs rebel, a military unit type for the land`,
		`realm.atlantis = { rebels = 1, rebel = "trireme" }`:                    `realm.atlantis.rebels: needs rebel`,
		`building.walls.wins_after = 5`:                                         `building.walls.wins_after: only a wonder can win the game`,
		`building.walls.goods = { marble = 5 }`:                                 `building.walls.goods: found the resource "marble", expected an item`,
		`trait.x.effect.free_great_people = 11`:                                 `trait.x.effect.free_great_people: found 11`,
		`trait.x.effect.allow.resources = ["wood"]`:                             `trait.x.effect.allow.resources: found the item "wood", expected a resource`,
		`trait.x.effect.hex_yields = [{ land = true, water = true, food = 1 }]`: `trait.x.effect.hex_yields: each may name only one`,
		`trait.x.effect.trained_promotions = [{ class = "melee" }]`:             `trait.x.effect.trained_promotions.promotion: is missing`,
		replace + `[{ building = "walls" }]`:                                    `trait.x.effect.replace_buildings.with: is missing`,
		replace + `[{ building = "walls", with = "walls" }]`:                    `trait.x.effect.replace_buildings: found "walls", which is itself a replacement`,
		replace + `[{ building = "walls", with = "bazaar" }]`:                   `trait.x.effect.replace_buildings: "bazaar" already replaces "market"`,
		replace + `[{ building = "walls", with = "pyramids" }]`:                 `trait.x.effect.replace_buildings: a wonder or a capital's building can neither`,
	} {
		t.Run(line, func(t *testing.T) {
			wantFaults(t, write(t, "ruleset.toml", onEmpires+line), "ruleset.toml:2: "+want)
		})
	}
}

func TestWhatASwitchedOffSystemWouldNeedIsAFault(t *testing.T) {
	for line, want := range map[string]string{
		`ability.found.commands = [{ do = "found_city" }]`: "ruleset.toml:2: ability: needs a [realm] section",
		`tech.wheel.cost = 1`:                              "ruleset.toml:2: tech: needs a [realm] section",
		`trait.glad.effect.happiness = 1`:                  "ruleset.toml:2: trait.glad.effect.happiness: needs a [realm] section",
		`market.volume = 1`:                                "ruleset.toml:2: market: needs a [realm] section",
		`trait.x.effect.free_great_people = 1`:             "ruleset.toml:2: trait.x.effect.free_great_people: needs a [realm] section",
		`battle = "strength"`:                              "ruleset.toml:2: battle: the strength model and the [realm] section go together",
		`without = ["muster"]`:                             filepath.Join("classic", "ruleset.toml") + ":5: battle: the muster model needs a [muster] section",
	} {
		wantFaults(t, write(t, "ruleset.toml", onClassic+line), want)
	}
}

func TestAllFaultsAreListedAtOnce(t *testing.T) {
	wantFaults(t, write(t, "ruleset.toml", onEmpires+"stakcs = false\nname = \"One\"",
		"more.toml", `name = "Two"
[tech.egg]
cost = 5
requires = [
  "hen",
  "monument",
]
[tech.hen]
cost = -5
requires = ["egg"]
effect.forbid.orders = ["CLUCK"]`),
		"ruleset.toml:3: name is also set at more.toml:1",
		`more.toml:6: tech.egg.requires: found the building "monument", expected a tech`,
		"more.toml:9: tech.hen.cost: found -5",
		`ruleset.toml:2: stakcs: unknown key "stakcs"; did you mean "stacks"?`,
		"more.toml:10: tech.hen.requires: found a cycle: egg -> hen -> egg",
		`more.toml:11: tech.hen.effect.forbid.orders: found "CLUCK"`)
}

func TestBrokenFilesAreNamedWithoutWhatFollowsFromThem(t *testing.T) {
	wantFaults(t, write(t, "ruleset.toml", onClassic+"name = Mine", "a.toml", "\n\n[ship"), "a.toml:3: ", "ruleset.toml:2: ")
	wantFaults(t, write(t, "ruleset.toml", onClassic+"[ship.raft]\nwork = 1\nwork = 2"), "ruleset.toml:4: ")
	wantFaults(t, write(t, "ruleset.toml", `extends = ["classic"]`), "ruleset.toml:1: extends: found a list, expected text")
	wantFaults(t, write(t, "ruleset.toml", "", "base.toml", onClassic), "base.toml:1: extends: belongs in ruleset.toml")
	wantFaults(t, write(t, "ruleset.toml", "\nextends = \"clasic\""), `ruleset.toml:2: extends: no ruleset "clasic": it is not classic, empires or frontier, nor a folder with a ruleset.toml; did you mean "classic"?`)
	wantFaults(t, write(t, "ruleset.toml", `extends = "b"`, "b/ruleset.toml", `extends = ".."`), filepath.Join("b", "ruleset.toml")+":1: extends: ")
}

func TestLayers(t *testing.T) {
	rs := load(t, "base/ruleset.toml", onClassic+`start.terrain = ["plain", "swamp"]
ship.raft = { work = 5, capacity = 20 }
ship.galleon.work = 1`, "ruleset.toml", `extends = "base"
without = ["ship.clipper", "ship.galleon", "terrain.plain.goods"]
ship.raft.work = 7
ship.galleon = { work = 9, capacity = 9 }`)
	if got := rs.Ships.Keys(); !slices.Equal(got, []string{"longboat", "raft", "galleon"}) {
		t.Errorf("the ships are %v", got)
	}
	if raft := rs.Ships.Find("Rafts"); raft.Work != 7 || raft.Capacity != 20 {
		t.Errorf("a table is not merged key by key: %+v", raft)
	}
	if got := rules.Keys(rs.Start.Terrain); !slices.Equal(got, []string{"plain", "swamp"}) {
		t.Errorf("a list is not replaced whole: %v", got)
	}
	if plain := rs.Terrains.Find("plain"); len(plain.Goods) != 0 || plain.Wage != 15 {
		t.Errorf("without has not dropped just the goods: %+v", plain)
	}
}

func TestASourceOutlivesItsFolder(t *testing.T) {
	dir := write(t, "ruleset.toml", onClassic+"company.upkeep = 3")
	source, err := rules.Read(dir)
	must(t, err)
	must(t, os.RemoveAll(dir))
	if rs, err := source.Load(); err != nil || rs.Company.Upkeep != 3 {
		t.Errorf("the source gives other rules, or the error %v", err)
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	crlf := strings.ReplaceAll(onClassic+"text = \"\"\"\nTwo\nlines, déjà vu.\"\"\"\n", "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	must(t, err)
	for _, text := range []string{crlf, "\ufeff" + crlf, utf16} {
		if got := load(t, "ruleset.toml", text).Text; got != "Two lines, déjà vu." {
			t.Errorf("%q: the text is %q", text, got)
		}
	}
	wantFaults(t, write(t, "ruleset.toml", "\ufeff"+crlf+"stacks = 1\r\n"), "ruleset.toml:5: stacks: found 1")
}
