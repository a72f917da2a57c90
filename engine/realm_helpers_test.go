package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

func peaceGame(t gametest.T, entries ...any) *gametest.Game {
	t.Helper()
	return gametest.New(t, "empires", entries...)
}

// peaceFigures pins what is open to tuning, so that tests can count exactly.
const peaceFigures = `extends = "empires"
[inactivity]
end_after = 0
[realm]
pace = 1
everyone.city_upkeep = 0
everyone.distance_upkeep = 0
hills.yields = { production = 2 }
units.upkeep = 1
[realm.city]
centre = { food = 2, production = 1, gold = 1, science = 0, culture = 0 }
per_citizen = { science = 1 }
growth = [15, 22, 30]
growth_step = 10
border_cost = 20
border_step = 15
buy_gold = 2
[terrain]
grassland.yields = { food = 2, production = 0, gold = 0 }
plain.yields = { food = 1, production = 1, gold = 0 }
[unit_type]
warrior.cost = 40
scout.cost = 25
[building]
monument = { cost = 40, effect.city_yields.culture = 2 }
`

// peaceMod writes a ruleset of empires with pinned figures and some changes,
// and returns its folder.
func peaceMod(t *testing.T, toml string) string {
	base, mod := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(base, "ruleset.toml"), []byte(peaceFigures), 0o600))
	must(t, os.WriteFile(filepath.Join(mod, "ruleset.toml"), fmt.Appendf(nil, "extends = %q\n%s", base, toml), 0o600))
	return mod
}

// peaceHex reads a hex from words such as "hills forest road river:s +iron farm".
// It is grassland unless it names a terrain.
func peaceHex(x, y int, words string) world.RegionEntry {
	r := land(x, y, "grassland")
	for word := range strings.FieldsSeq(words) {
		switch word {
		case "hills":
			r.Hills = true
		case "road":
			r.Road = true
		case "pillaged":
			r.Pillaged = true
		case "camp":
			r.Camp = true
		case "forest", "jungle":
			r.Feature = word
		case "farm", "mine", "plantation", "trading_post":
			r.Improvement = word
		default:
			if side, ok := strings.CutPrefix(word, "river:"); ok {
				r.Rivers = append(r.Rivers, side)
			} else if resource, ok := strings.CutPrefix(word, "+"); ok {
				r.Resource = resource
			} else {
				r.Terrain = word
			}
		}
	}
	return r
}

// peaceStrip is n hexes from (0,0) to the south. The first are as described,
// with commas between.
func peaceStrip(n int, hexes string) (strip []world.RegionEntry) {
	described := append(strings.Split(hexes, ","), make([]string, n)...)
	for i := range n {
		strip = append(strip, peaceHex(0, 2*i, described[i]))
	}
	return strip
}

// peaceField is a disc of like hexes around (0,0), but for some others.
func peaceField(radius int, words string, others ...world.RegionEntry) []world.RegionEntry {
	field := slices.Clone(others)
	for c := range (hex.Coord{}).Within(radius) {
		if !slices.ContainsFunc(others, func(r world.RegionEntry) bool { return r.X == c.X && r.Y == c.Y }) {
			field = append(field, peaceHex(c.X, c.Y, words))
		}
	}
	return field
}

// peaceUnit is a typed unit, or for "company" one person with a full purse.
func peaceUnit(id, faction int, kind string, x, y int) unit {
	u := unit{ID: id, Faction: faction, X: x, Y: y}
	if kind == "company" {
		u.People, u.Money = 1, 1000
	} else {
		u.Type = kind
	}
	return u
}

func peaceCity(id, faction, x, y int, buildings ...string) world.CityEntry {
	return world.CityEntry{ID: id, Faction: faction, X: x, Y: y, Buildings: buildings}
}

func peaceTechs(id int, techs ...string) faction {
	return faction{ID: id, RealmEntry: world.RealmEntry{Techs: techs}}
}

func peaceAboard(ship int, u unit) unit {
	u.Ship = ship
	return u
}

func peacePlace(g *gametest.Game, id int) hex.Coord {
	u := g.Unit(id)
	return hex.Coord{X: u.X, Y: u.Y}
}

// peaceSeen is a hex in a faction's report, or the zero Region.
func peaceSeen(g *gametest.Game, faction, x, y int) report.Region {
	for _, r := range g.Report(faction).Regions {
		if r.X == x && r.Y == y {
			return r
		}
	}
	return report.Region{}
}

// peaceTypes lists the types of a faction's typed units, in execution order.
func peaceTypes(g *gametest.Game, faction int) (types []string) {
	for _, u := range g.File.Units {
		if u.Faction == faction && u.Type != "" {
			types = append(types, u.Type)
		}
	}
	return types
}

// peaceLedger is faction 1's city in (0,0), and peaceRealm its realm.
func peaceLedger(g *gametest.Game) *report.Ledger { return peaceSeen(g, 1, 0, 0).City.Own }
func peaceRealm(g *gametest.Game) *report.Realm   { return g.Report(1).Faction.Realm }
