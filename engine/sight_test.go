package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// sightColumn words how a faction knows the hexes from (0,0) to the south:
// present, seen, remembered or not at all.
func sightColumn(g *gametest.Game, faction, n int) (column string) {
	for i := range n {
		column += string((peaceSeen(g, faction, 0, 2*i).Sight + "-")[0])
	}
	return column
}

// sightUnits words the units in a report, each with its faction or 0.
func sightUnits(r *report.Report) string {
	var words []string
	for _, region := range r.Regions {
		for _, u := range region.Units {
			words = append(words, fmt.Sprint(u.ID, ":", u.Faction))
		}
	}
	return strings.Join(words, " ")
}

func TestSightRangeAndBlocking(t *testing.T) {
	sentry := peaceUnit(1, 1, "warrior", 0, 0)
	sentry.Level, sentry.Promotions = 2, []string{"sentry"}
	warrior, city := peaceUnit(1, 1, "warrior", 0, 0), peaceCity(1, 1, 0, 0)
	bare, wide := city, city
	bare.Territory, wide.Territory = []world.Position{{0, 0}}, []world.Position{{0, 8}}
	for _, c := range []struct {
		name        string
		watcher     any
		strip, want string
	}{
		{"a typed unit", warrior, "", "pss----"},
		{"a typed civilian", peaceUnit(1, 1, "settler", 0, 0), "", "pss----"},
		{"a company", peaceUnit(1, 1, "company", 0, 0), "hills", "ps-----"},
		{"a sentry", sentry, "", "psss---"},
		{"a sentry and far woods", sentry, ",,forest", "pss----"},
		{"over water and swamp", sentry, ",ocean,swamp", "psss---"},
		{"hills", warrior, ",hills", "ps-----"},
		{"a mountain", warrior, ",mountain", "ps-----"},
		{"forest", warrior, ",forest", "ps-----"},
		{"jungle", warrior, ",jungle", "ps-----"},
		{"out of and into woods", warrior, "forest,,hills jungle", "pss----"},
		{"from hills over hills and forest", sentry, "hills,hills,forest", "psss---"},
		{"from hills, a mountain", warrior, "hills,mountain", "ps-----"},
		{"from hills, wooded hills", warrior, "hills,hills jungle", "ps-----"},
		{"a city", bare, "", "pss----"},
		{"a city behind woods", bare, ",forest", "ps-----"},
		{"territory, whatever blocks", city, ",mountain", "pss----"},
		{"far territory", wide, ",mountain", "ps-sss-"},
	} {
		want(t, c.name, sightColumn(peaceGame(t, faction{ID: 1}, peaceStrip(7, c.strip), c.watcher), 1, 7), c.want)
	}
}

func TestSightAlongAnEdgeIsClearIfEitherSideIs(t *testing.T) {
	for _, c := range []struct {
		north, south string
		want         report.Sight
	}{{"", "", report.Seen}, {"mountain", "", report.Seen}, {"", "forest", report.Seen}, {"hills", "forest", ""}} {
		for _, side := range []int{1, -1} {
			g := peaceGame(t, peaceField(2, "", peaceHex(side, -1, c.north), peaceHex(side, 1, c.south)), peaceUnit(1, 1, "warrior", 0, 0))
			want(t, c.north+" and "+c.south, peaceSeen(g, 1, 2*side, 0).Sight, c.want)
		}
	}
}

func TestSightInPassingIsRemembered(t *testing.T) {
	g := peaceGame(t, peaceStrip(9, "road,road,road,road,road,road,road,road,road"), peaceHex(1, 7, "hills"),
		peaceUnit(1, 1, "horseman", 0, 0), peaceUnit(2, 2, "worker", 1, 7), faction{ID: 1, Allies: []int{3}}, peaceUnit(3, 3, "worker", 20, 20))
	g.Orders(1, "unit 1\nmove s s s s s s s s").Turn().Turn()
	for id, column := range map[int]string{1: "rrrrrrssp", 3: "rrrrrrsss"} {
		want(t, "the road", sightColumn(g, id, 9), column)
		passed := peaceSeen(g, id, 1, 7)
		want(t, "the hills by it", fmt.Sprint(passed.Sight, " ", passed.SeenTurn, passed.Hills, len(passed.Units)), "remembered 1 true 0")
	}
}

func TestSightRemembersTheLastLookOfATurn(t *testing.T) {
	t.Run("a ship leaves no image", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(5, ",ocean,ocean,ocean,ocean"), boat(7, 0, 0, 0), peaceAboard(7, peaceUnit(1, 1, "company", 0, 0)))
		for _, r := range g.Orders(1, "unit 1\nsail s s s").Turn().Report(1).Regions {
			want(t, "a ship in "+r.Coord().String(), len(r.Ships) == 1, r.Y == 6)
		}
	})
	t.Run("a destroyed camp is gone", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(5, ",camp"), peaceUnit(1, 1, "horseman", 0, 0)).Orders(1, "unit 1\nmove s s s s").Turn()
		want(t, "sight", sightColumn(g, 1, 5), "rrssp")
		want(t, "camp", peaceSeen(g, 1, 0, 2).Camp, false)
	})
}

func TestSightOfALostCityNamesItsNewOwner(t *testing.T) {
	city := peaceCity(1, 1, 0, 0)
	city.HP = 1
	g := peaceGame(t, peaceStrip(3, ""), city, peaceUnit(1, 1, "worker", 20, 20), faction{ID: 2, Hostile: []int{1}}, peaceUnit(2, 2, "longswordsman", 0, 2))
	g.Orders(2, "unit 2\nattack city 1").Turn()
	want(t, "sight", sightColumn(g, 1, 3), "rrr")
	want(t, "owners", [2]int{peaceSeen(g, 1, 0, 0).City.Faction, peaceSeen(g, 1, 0, 2).Owner}, [2]int{2, 2})
}

func TestSightOfACityIsOfItsOutsideAndAsItWas(t *testing.T) {
	g := peaceGame(t, peaceStrip(7, ""), faction{ID: 2}, peaceCity(1, 2, 0, 0, "walls"), peaceUnit(1, 1, "horseman", 0, 4))
	before := peaceSeen(g, 1, 0, 0).City
	want(t, "from outside", before, &report.City{ID: 1, Name: "City 1", Faction: 2, Population: 1, HP: 260, MaxHP: 260, Strength: 14})
	g.Orders(1, "unit 1\nmove s s s").Turn().Orders(2, "city 1\nname Ys").Turn()
	want(t, "remembered", peaceSeen(g, 1, 0, 0).City, before)
}

func TestSightIsSharedWithAlliesOneWay(t *testing.T) {
	g := peaceGame(t, peaceStrip(10, ""), peaceUnit(1, 1, "company", 0, 0),
		skilled("90 stealth, 30 observation", peaceUnit(2, 2, "company", 0, 10)), skilled("30 stealth", peaceUnit(3, 3, "company", 0, 12)),
		faction{ID: 4, Allies: []int{2}}, peaceUnit(4, 4, "company", 0, 18))
	g.Orders(2, "declare 1 friendly").Turn()
	want(t, "a friend", sightColumn(g, 1, 10), "ps--------")
	g.Orders(2, "declare 1 ally").Turn()
	want(t, "an ally, but not its allies", sightColumn(g, 1, 10), "ps--sss---")
	want(t, "the ally's own, and what it makes out", sightUnits(g.Report(1)), "1:1 2:2 3:0")
	want(t, "nothing private", peaceSeen(g, 1, 0, 10).Units[0].Money, 0)
	want(t, "the other way", sightColumn(g, 2, 10), "----sps-ss")
	g.Orders(2, "ally 1 0").Turn()
	want(t, "afterwards", sightColumn(g, 1, 10), "ps--rrr---")
}

func TestSightOfStealthyCompanies(t *testing.T) {
	others := []unit{peaceUnit(5, 2, "company", 0, 2), skilled("30 stealth", peaceUnit(6, 2, "company", 0, 2)), peaceUnit(7, 2, "worker", 0, 2)}
	observer := func(days string, y int) unit { return skilled(days, peaceUnit(1, 1, "company", 0, y)) }
	for _, c := range []struct {
		name     string
		watchers []any
		want     string
	}{
		{"a city", []any{peaceCity(1, 1, 0, 0)}, "5:0 7:2"},
		{"a typed unit", []any{peaceUnit(1, 1, "scout", 0, 6)}, "5:0 7:2 1:1"},
		{"an observer next door", []any{observer("30 observation", 0)}, "1:1 5:2 6:0 7:2"},
		{"the best of two", []any{observer("90 observation", 0), peaceUnit(2, 1, "scout", 0, 2)}, "1:1 5:2 6:2 7:2 2:1"},
		{"an observer too far off", []any{observer("90 observation", 6), peaceUnit(2, 1, "scout", 0, 6)}, "5:0 7:2 1:1 2:1"},
	} {
		g := peaceGame(t, peaceStrip(4, ""), faction{ID: 1}, others, c.watchers)
		want(t, c.name, sightUnits(g.Report(1)), c.want)
		units := peaceSeen(g, 1, 0, 2).Units
		worker := units[len(units)-1-strings.Count(c.want, "7:2 2:1")]
		want(t, "a typed unit", worker, report.Unit{ID: 7, Name: "Worker", Faction: 2, Type: "worker", HP: 100})
	}
}

func TestSightOfResourcesNeedsTheirTech(t *testing.T) {
	for _, c := range []struct{ resource, tech, skill string }{{"iron", "bronze_working", "mining"}, {"horse", "animal_husbandry", "horse_training"}} {
		play := func(words string, techs ...string) *gametest.Game {
			gang := skilled("600 "+c.skill, unit{ID: 1, People: 20, Money: 1000, Y: 2})
			g := peaceGame(t, peaceStrip(2, ","+words), peaceTechs(1, techs...), peaceCity(1, 1, 0, 0), gang)
			return g.Orders(1, "unit 1\nproduce "+c.resource).Turn()
		}
		hidden, none, known := play("+"+c.resource), play(""), play("+"+c.resource, c.tech)
		want(t, "a hidden resource and none", string(hidden.Report(1).JSON()), string(none.Report(1).JSON()))
		want(t, "shown", peaceSeen(known, 1, 0, 2).Resource, c.resource)
		res := known.World.Rules.Resources.Find(c.resource)
		want(t, "produced", count(known.Unit(1).Items, c.resource), min(20, res.Goods[0].N))
		want(t, "yield", peaceLedger(known).Yields.Production-peaceLedger(none).Yields.Production, res.Yields.Production)
	}
}

func TestSightModes(t *testing.T) {
	for _, c := range []struct{ mode, column, units string }{
		{``, "rrsspss---", "1:1 2:2"},
		{`exploration = "all"`, "rrsspssrrr", "1:1 2:2"},
		{`visibility = "all"`, "sssspsssss", "1:1 2:2 3:2"},
		{`visibility = "none"`, "rrrrp-----", "1:1"},
		{"exploration = \"all\"\nvisibility = \"none\"", "rrrrprrrrr", "1:1"},
	} {
		g := gametest.New(t, peaceMod(t, c.mode), peaceStrip(10, ""), peaceUnit(1, 1, "horseman", 0, 0), peaceUnit(2, 2, "worker", 0, 10), peaceUnit(3, 2, "worker", 0, 18))
		g.Orders(1, "unit 1\nmove s s s s").Turn()
		want(t, c.mode, sightColumn(g, 1, 10), c.column)
		want(t, c.mode, sightUnits(g.Report(1)), c.units)
	}
}

func TestSightOfTheGameMaster(t *testing.T) {
	g := peaceGame(t, peaceStrip(8, ",,,,,,+iron"), peaceUnit(1, 1, "warrior", 0, 0), peaceCity(1, 1, 0, 0), peaceCity(2, 2, 0, 14),
		skilled("900 stealth", peaceUnit(2, 2, "company", 0, 12)))
	before := string(g.Export())
	for _, f := range []*world.Faction{g.World.Faction(1), nil} {
		r := engine.Reveal(g.World, f)
		want(t, "units", sightUnits(r), "1:1 2:2")
		want(t, "far land", [2]string{r.Regions[6].Resource, r.Regions[7].City.Name}, [2]string{"iron", "City 2"})
		want(t, "as text", strings.Contains(string(r.Text(g.World.Rules)), "City 2"), true)
		want(t, "the world", string(g.Export()), before)
	}
}
