package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// effectsScene is a city with a wounded warrior (1), a worker (2) and a company
// (3) in it, a worker (4) and a scout (5) outside, and a second city three hexes off.
func effectsScene(owner faction, buildings ...string) []any {
	owner.Treasury, owner.Culture, owner.Techs = 1000, 500, append(owner.Techs, "agriculture")
	city := peaceCity(1, 1, 0, 0, append(buildings, "palace")...)
	city.Production, city.Territory = 900, []world.Position{{1, 1}}
	warrior, scout := peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(5, 1, "scout", 0, 2)
	warrior.HP, warrior.Level, scout.HP = 10, 2, 10
	return []any{
		owner, city, peaceCity(2, 1, 3, 1), warrior, peaceUnit(2, 1, "worker", 0, 0), skilled("30 lumberjack", peaceUnit(3, 1, "company", 0, 0)),
		peaceUnit(4, 1, "worker", 0, 2), scout, peaceStrip(8, "forest road"),
		peaceHex(1, 1, "hills forest river:se +wine plantation"), peaceHex(3, 1, ""), peaceHex(-1, 1, "+iron"),
		peaceHex(0, -2, "forest"), peaceHex(0, -4, ""), peaceHex(-1, -1, "road river:se"), peaceHex(-2, -2, "road"), peaceHex(1, -1, "hills"), peaceHex(2, -2, ""),
	}
}

// effectsTag is a tag, orders that it bears on, and the figure that it changes.
type effectsTag struct {
	tag, orders string
	change      int
	measure     func(*gametest.Game) int
}

func effectsTags() []effectsTag {
	errors := func(g *gametest.Game) int { return len(g.Report(1).Errors) }
	gold := func(g *gametest.Game) int { return peaceLedger(g).Yields.Gold }
	treasury := func(g *gametest.Game) int { return peaceRealm(g).Treasury }
	gone := func(g *gametest.Game) int { return peacePlace(g, 1).Distance(peacePlace(g, 2)) }
	health := func(id int) func(*gametest.Game) int { return func(g *gametest.Game) int { return g.Unit(id).HP } }
	return []effectsTag{
		{`allow.unit_types = ["archer"]`, "city 1\ntrain archer", -1, errors},
		{`forbid.unit_types = ["scout"]`, "city 1\ntrain scout", 1, errors},
		{`allow.buildings = ["walls"]`, "city 1\nconstruct walls", -1, errors},
		{`forbid.buildings = ["monument"]`, "city 1\nconstruct monument", 1, errors},
		{`allow.builds = ["road"]`, "unit 4\nroad", -1, errors},
		{`forbid.builds = ["farm"]`, "unit 4\nimprove farm", 1, errors},
		{`allow.improvements = ["farm"]`, "unit 4\nimprove farm", -1, errors},
		{`forbid.improvements = ["farm"]`, "unit 4\nimprove farm", 1, errors},
		{`allow.abilities = ["fortify"]`, "unit 1\nfortify", -1, errors},
		{`forbid.abilities = ["fortify"]`, "unit 1\nfortify", 1, errors},
		{`allow.orders = ["CLAIM"]`, "unit 1\nclaim 5", -1, errors},
		{`forbid.orders = ["claim", "focus", "adopt"]`, "adopt liberty\ncity 1\nfocus gold\nunit 1\nclaim 5", 3, errors},
		{`forbid.orders = ["FORTIFY"]`, "unit 1\nuse fortify", 1, errors},
		{`allow.items = ["wood"]`, "unit 3\nproduce wood", -1, errors},
		{`forbid.items = ["wood"]`, "unit 3\nproduce wood", 1, errors},
		{`allow.promotions = ["shock_1"]`, "unit 1\nchoose shock_1", -1, errors},
		{`forbid.promotions = ["shock_1"]`, "unit 1\nchoose shock_1", 1, errors},
		{`allow.policies = ["the_sage"]`, "adopt the_sage", -1, errors},
		{`forbid.policies = ["liberty"]`, "adopt liberty", 1, errors},
		{`replace = [{ unit_type = "scout", with = "ranger" }]`, "city 1\ntrain ranger\ntrain ranger\ntrain scout", -1, errors},
		{`reveal = ["iron"]`, "", len("iron"), func(g *gametest.Game) int { return len(peaceSeen(g, 1, -1, 1).Resource) }},
		{`happiness = 3`, "", 3, func(g *gametest.Game) int { return peaceRealm(g).Joy }},
		{`free_promotions = [{ class = "melee", promotion = "mobility" }]`, "unit 1\nmove s s s s", 1, gone},
		{`hex_yields = [{ gold = 1 }]`, "", 1, gold},
		{`hex_yields = [{ terrain = "grassland", gold = 1 }, { terrain = "plain", gold = 9 }]`, "", 1, gold},
		{`hex_yields = [{ feature = "forest", gold = 1 }, { feature = "jungle", gold = 9 }]`, "", 1, gold},
		{`hex_yields = [{ resource = "wine", gold = 1 }, { resource = "gem", gold = 9 }]`, "", 1, gold},
		{`hex_yields = [{ improvement = "plantation", gold = 1 }, { improvement = "farm", gold = 9 }]`, "", 1, gold},
		{`hex_yields = [{ hills = true, gold = 1 }, { river = true, gold = 2 }]`, "", 3, gold},
		{`hex_yields = [{ at_least = 3, gold = 1 }, { at_least = 4, gold = 9 }]`, "", 1, gold},
		{`city_yields.gold = 2`, "", 2, gold},
		{`city_percent.gold = 50`, "", 4, gold},
		{`growth_percent = 200`, "", 2, func(g *gametest.Game) int { return peaceLedger(g).Food }},
		{`city_upkeep = 7`, "", -14, treasury},
		{`distance_upkeep = 7`, "", -21, treasury},
		{`unit_upkeep = 3`, "", -12, treasury},
		{`city_strength = 4`, "", 4, func(g *gametest.Game) int { return peaceSeen(g, 1, 0, 0).City.Strength }},
		{`city_hit_points = 40`, "", 40, func(g *gametest.Game) int { return g.File.Cities[0].HP }},
		{`start_experience = 7`, "city 1\ntrain warrior", 7, func(g *gametest.Game) int { return g.Unit(g.Events(1, report.Trained)[0].Unit).XP }},
		{`great_points.great_artist = 6`, "", 12, func(g *gametest.Game) int { return count(g.File.Factions[0].GreatPoints, "great_artist") }},
		{`moves = 1`, "unit 1\nmove s s s s", 1, gone},
		{`vision = 2`, "", 2, func(g *gametest.Game) int { return strings.Count(sightColumn(g, 1, 8), "s") }},
		{`ignores_terrain = true`, "unit 1\nmove ne ne", 1, gone},
		{`ignores_features = true`, "unit 1\nmove n n", 1, gone},
		{`bridges = true`, "unit 1\nmove nw nw", 1, gone},
		{`healing = 4`, "", 4, health(1)},
		{`heals_nearby = 6`, "", 6, health(5)},
		{`heals_anywhere = 15`, "", 5, health(5)},
		{`always_heals = true`, "unit 1\nmove s", 10, health(1)},
	}
}

// effectsFigures pins what the tags are measured against.
const effectsFigures = `
unit_type.ranger = { class = "recon", cost = 10, moves = 2, strength = 6 }
building.palace.effect.city_yields = { food = 0, gold = 4 }
feature.forest.yields = { food = 1, gold = 0 }
resource.wine = { yields.gold = 2, improved.gold = 1 }
policy.liberty.cost = 10
policy.the_sage.cost = 10
`

// effectsChange plays a turn with and without a source, and returns how much
// the tag's figure differs.
func effectsChange(t *testing.T, c effectsTag, mod string, with, without []any) int {
	t.Helper()
	play := func(entries []any) int {
		g := gametest.New(t, mod, entries).Orders(1, c.orders)
		g.Play()
		return c.measure(g)
	}
	return play(with) - play(without)
}

func TestEffectsOfEveryPeacefulTag(t *testing.T) {
	for _, c := range effectsTags() {
		t.Run(c.tag, func(t *testing.T) {
			mod := peaceMod(t, effectsFigures+"[trait.tried.effect]\n"+c.tag)
			tried := faction{ID: 1, RealmEntry: world.RealmEntry{Trait: "tried"}}
			want(t, "change", effectsChange(t, c, mod, effectsScene(tried), effectsScene(faction{ID: 1})), c.change)
		})
	}
}

func TestEffectsWorkFromEverySource(t *testing.T) {
	// A tag of each reach, and one that is gone on leaving the city.
	tags := slices.DeleteFunc(effectsTags(), func(c effectsTag) bool {
		key, _, _ := strings.Cut(c.tag, " ")
		return !slices.Contains([]string{"reveal", "happiness", "free_promotions", "allow.unit_types", "city_yields.gold", "healing", "forbid.abilities", "moves"}, key)
	})
	owning := func(e world.RealmEntry) []any { return effectsScene(faction{ID: 1, RealmEntry: e}) }
	warrior := func(change func(*unit)) []any {
		scene := owning(world.RealmEntry{})
		u := scene[3].(unit)
		change(&u)
		scene[3] = u
		return scene
	}
	for _, source := range []struct {
		name, toml string
		with       []any
	}{
		{"handicap", "[handicap.tried.effect]", owning(world.RealmEntry{Handicap: "tried"})},
		{"tech", "[tech.tried]\ncost = 1\n[tech.tried.effect]", owning(world.RealmEntry{Techs: []string{"tried"}})},
		{"policy", "[policy.tried]\ncost = 1\n[policy.tried.effect]", owning(world.RealmEntry{Policies: []string{"tried"}})},
		{"founder", "[policy.tried]\ncost = 1\nfounder = true\n[policy.tried.effect]", owning(world.RealmEntry{Policies: []string{"tried"}})},
		{"event", "[event.tried]\ntrigger = \"any_turn\"\npercent = 1\nturns = 5\n[event.tried.effect]", owning(world.RealmEntry{Events: tally("5 tried")})},
		{"golden age", "[realm.golden_age.effect]\nhex_yields = []", owning(world.RealmEntry{GoldenTurns: 5})},
		{"building", "[building.tried]\ncost = 1\n[building.tried.effect]", effectsScene(faction{ID: 1}, "tried")},
		{"wonder", "[building.tried]\ncost = 1\nwonder = true\n[building.tried.effect]", effectsScene(faction{ID: 1}, "tried")},
		{"promotion", "[promotion.drill_1.effect]", warrior(func(u *unit) { u.Promotions = []string{"drill_1"} })},
		{"unit type", "[unit_type.swordsman.effect]", warrior(func(u *unit) { u.Type = "swordsman" })},
	} {
		for _, c := range tags {
			t.Run(source.name+"/"+c.tag, func(t *testing.T) {
				mod := peaceMod(t, effectsFigures+source.toml+"\n"+c.tag)
				want(t, "change", effectsChange(t, c, mod, source.with, owning(world.RealmEntry{})), c.change)
			})
		}
	}
}

func TestEffectsOfEveryoneAndOfTheBarbarians(t *testing.T) {
	g := gametest.New(t, peaceMod(t, "realm.everyone.moves = 1\nrealm.barbarians.effect.moves = 2"),
		peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, world.BarbarianID, "warrior", 0, 20))
	want(t, "moves", [2]int{g.World.Moves(g.World.Unit(1)), g.World.Moves(g.World.Unit(2))}, [2]int{3, 5})
}

func TestEffectsOfABuildingStayInItsCity(t *testing.T) {
	mod := peaceMod(t, "[building.granary.effect]\nmoves = 1\ncity_yields.gold = 5")
	g := gametest.New(t, mod, peaceStrip(8, ""), peaceCity(1, 1, 0, 0, "granary"), peaceCity(2, 1, 0, 14), peaceUnit(1, 1, "warrior", 0, 4))
	want(t, "gold", [2]int{peaceLedger(g).Yields.Gold, peaceSeen(g, 1, 0, 14).City.Own.Yields.Gold}, [2]int{6, 1})
	want(t, "arriving gives no movement back", g.Orders(1, "unit 1\nmove n n s s s s").Turn().Unit(1).Y, 0)
	want(t, "setting out gives more", g.Turn().Unit(1).Y, 6)
}

func TestEffectsGiveFreeUnitsWhenGained(t *testing.T) {
	const gift = "\nfree_units = [\"settler\"]"
	for _, c := range []struct{ toml, orders string }{
		{"[tech.pottery.effect]", "research tech pottery"},
		{"[policy.liberty.effect]", "adopt liberty"},
		{"[building.monument.effect]", "city 1\nconstruct monument"},
		{"[unit_type.scout.effect]", "city 1\ntrain scout"},
		{"[promotion.shock_1.effect]", "unit 1\nchoose shock_1"},
		{"[realm.golden_age]\ncost = 1\nstep = 900\n[realm.golden_age.effect]", ""},
		{"[event.plague]\npercent = 100\nfrom_turn = 0\n[event.plague.effect]", ""},
	} {
		owner := faction{ID: 1, RealmEntry: world.RealmEntry{Science: 900}}
		g := gametest.New(t, peaceMod(t, c.toml+gift), world.File{Campaign: true}, effectsScene(owner)).Orders(1, c.orders).Turn().Turn()
		want(t, c.toml, strings.Count(fmt.Sprint(peaceTypes(g, 1)), "settler"), 1)
	}
}

func TestEffectsEndWithTheirSource(t *testing.T) {
	mod := peaceMod(t, `event.plague.effect.free_promotions = [{ class = "melee", promotion = "mobility" }]`)
	owner := faction{ID: 1, RealmEntry: world.RealmEntry{Events: tally("1 plague")}}
	g := gametest.New(t, mod, owner, peaceStrip(8, ""), peaceUnit(1, 1, "warrior", 0, 0)).Orders(1, travelSouth)
	want(t, "hexes gone", [2]int{g.Turn().Unit(1).Y / 2, g.Turn().Unit(1).Y / 2}, [2]int{3, 5})
}

func TestEffectsOnFightsOutsideTheCalculator(t *testing.T) {
	advance := func(tag string) *gametest.Game {
		g := gametest.New(t, peaceMod(t, "realm.everyone."+tag), peaceStrip(2, ""), faction{ID: 2, Hostile: []int{1}}, peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, 2, "warrior", 0, 2))
		return g.Orders(1, "unit 1\nadvance s").Turn()
	}
	want(t, "experience, half up", advance("experience_percent = 50").Unit(1).XP, 8)
	travelBlocked(t, advance(`forbid.orders = ["ATTACK"]`), 1, "ATTACK is not allowed")
}
