package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

func citySized(population int) world.CityEntry {
	return world.CityEntry{ID: 1, Faction: 1, Population: population}
}

func cityStocked(production int) world.CityEntry {
	return world.CityEntry{ID: 1, Faction: 1, Production: production}
}

func cityOwner(treasury int, techs ...string) faction {
	f := peaceTechs(1, techs...)
	f.Treasury = treasury
	return f
}

func TestCityYields(t *testing.T) {
	mod := peaceMod(t, "")
	g := gametest.New(t, mod, cityOwner(0), citySized(3), peaceField(2, "desert",
		peaceHex(0, 2, "farm"), peaceHex(0, -2, "plain"), peaceHex(1, 1, "hills"), peaceHex(1, -1, "mountain"), peaceHex(0, 4, "farm")))
	want(t, "worked", peaceLedger(g).Worked, []hex.Coord{{Y: 2}, {Y: -2}, {X: 1, Y: 1}})
	want(t, "yields", peaceLedger(g).Yields, report.Yields{Food: 6, Production: 4, Gold: 1, Science: 3})
	g.Turn()
	f, c := g.File.Factions[0], g.File.Cities[0]
	want(t, "food, production, silver and science", [4]int{c.Food, c.Production, f.Treasury, f.Science}, [4]int{0, 4, 10, 3})
}

func TestCityHexYields(t *testing.T) {
	for words, yields := range map[string]report.Yields{
		"": {Food: 2}, "plain": {Food: 1, Production: 1}, "desert": {}, "hills": {Production: 2}, "farm": {Food: 3}, "farm pillaged": {Food: 2},
		"hills mine": {Production: 3}, "hills forest": {Food: 1, Production: 1}, "+wine": {Food: 2, Gold: 2}, "+wine plantation": {Food: 2, Gold: 3},
	} {
		g := gametest.New(t, peaceMod(t, `
			feature.forest.yields = { food = 1, production = 1 }
			improvement = { farm.yields.food = 1, mine.yields.production = 1 }
			resource.wine = { yields.gold = 2, improved.gold = 1 }`), cityOwner(0), citySized(1), peaceStrip(2, ","+words))
		want(t, words, peaceSeen(g, 1, 0, 2).Yields, yields)
	}
}

func TestCityFocusNeverStarvesIt(t *testing.T) {
	g := gametest.New(t, peaceMod(t, ""), cityOwner(0), citySized(3), peaceField(1, "", peaceHex(0, 2, "hills"), peaceHex(0, -2, "hills"), peaceHex(1, 1, "hills")))
	for _, c := range []struct {
		focus            string
		food, production int
	}{{"production", 6, 3}, {"none", 8, 1}} {
		yields := peaceLedger(g.Orders(1, "city 1\nfocus "+c.focus).Turn()).Yields
		want(t, c.focus, [2]int{yields.Food, yields.Production}, [2]int{c.food, c.production})
	}
}

func TestCityGrowth(t *testing.T) {
	for _, c := range []struct {
		name, mod, land  string
		population, food int
		want             [2]int
	}{
		{"not yet", "", "", 1, 12, [2]int{1, 14}},
		{"what is over is kept", "", "", 1, 14, [2]int{2, 1}},
		{"the second takes more", "", "", 2, 19, [2]int{2, 21}},
		{"beyond the table", "", "", 5, 48, [2]int{6, 0}},
		{"pace", "realm.pace = 3", "", 2, 5, [2]int{3, 0}},
		{"happiness of 0", "", "farm", 7, 0, [2]int{7, 6}},
		{"unhappiness quarters it, half up", "realm.happiness.base = 9", "farm", 7, 0, [2]int{7, 2}},
		{"hunger eats the store", "", "desert", 3, 5, [2]int{3, 1}},
		{"and then a citizen", "", "desert", 3, 3, [2]int{2, 0}},
		{"but not the last", "realm.city.eats = 3", "desert", 1, 0, [2]int{1, 0}},
	} {
		city := citySized(c.population)
		city.Food = c.food
		g := gametest.New(t, peaceMod(t, c.mod), cityOwner(0), city, peaceField(1, c.land)).Turn()
		after := g.File.Cities[0]
		want(t, c.name, [2]int{after.Population, after.Food}, c.want)
		want(t, c.name+": hit points", after.HP, 200+10*after.Population)
	}
}

func TestCityBorders(t *testing.T) {
	city := peaceCity(1, 1, 0, 0, "monument")
	city.Culture = 17
	rival := world.CityEntry{ID: 2, Faction: 2, X: 4, Territory: []world.Position{{2, 0}}}
	g := gametest.New(t, peaceMod(t, ""), cityOwner(0), faction{ID: 2}, city, rival,
		peaceField(4, "desert", peaceHex(0, 4, "plain"), peaceHex(2, 0, "+wine"), peaceHex(0, -6, "+wine"), peaceHex(-2, 0, "desert +iron")))
	want(t, "too little culture", len(peaceLedger(g.Turn()).Territory), 7)
	want(t, "the best free neighbour", *g.Turn().Events(1, report.Expanded)[0].Place, hex.Coord{Y: 4})
	want(t, "culture, and what the next takes", [2]int{peaceLedger(g).Culture, peaceLedger(g).CultureNeeded}, [2]int{1, 35})

	city.Culture = 100000
	g = gametest.New(t, peaceMod(t, ""), cityOwner(0), city, peaceStrip(6, "")).Turn().Turn().Turn().Turn()
	want(t, "no farther than 3", peaceLedger(g).Territory, []hex.Coord{{}, {Y: 2}, {Y: 4}, {Y: 6}})
}

func TestCityFoundingClaimsFreeLandAndCrownsTheFirst(t *testing.T) {
	rival := world.CityEntry{ID: 2, Faction: 2, X: 3, Y: 1, Territory: []world.Position{{1, 1}}}
	g := peaceGame(t, peaceField(4, ""), faction{ID: 2}, rival, peaceUnit(1, 1, "settler", 0, 0), peaceUnit(2, 1, "settler", 0, -6), peaceUnit(3, 1, "settler", -2, 0))
	g.Orders(1, "unit 1\nfound Ys\nunit 3\nfound").Turn(report.WrongPlace)
	want(t, "the first in order", g.File.Cities[0].X, -2)
	g.Orders(1, "unit 2\nfound Thule").Turn()
	var capitals []bool
	for _, c := range g.World.Faction(1).Cities {
		capitals = append(capitals, c.IsCapital())
	}
	want(t, "capitals", capitals, []bool{false, true})
	want(t, "the rival's land", peaceSeen(g, 1, 1, 1).Owner, 2)
}

func TestCityQueue(t *testing.T) {
	mod := peaceMod(t, "")
	t.Run("overflow carries", func(t *testing.T) {
		g := gametest.New(t, mod, cityOwner(100, "agriculture"), cityStocked(103), peaceField(1, ""))
		g.Orders(1, "city 1\ntrain warrior\nconstruct monument\ntrain scout\ntrain warrior").Turn()
		want(t, "made", slices.Concat(peaceTypes(g, 1), g.File.Cities[0].Buildings), []string{"warrior", "monument"})
		want(t, "stored", peaceLedger(g).Production, 24)
		want(t, "a turn later", peaceTypes(g.Turn(), 1), []string{"warrior", "scout"})
		want(t, "queue", peaceLedger(g).Queue, []report.Option{{Key: "warrior", Cost: 40, Unit: true}})
	})
	t.Run("pace rounds half up", func(t *testing.T) {
		g := gametest.New(t, peaceMod(t, "realm.pace = 2"), cityOwner(0), citySized(1), peaceField(1, "")).Orders(1, "city 1\ntrain scout").Turn()
		want(t, "cost", peaceLedger(g).Queue[0].Cost, 13)
	})
	t.Run("cancelling keeps production", func(t *testing.T) {
		g := gametest.New(t, mod, cityOwner(0), cityStocked(20), peaceField(1, "")).Orders(1, "city 1\ntrain warrior\ntrain scout\ntrain warrior").Turn()
		g.Orders(1, "city 1\ncancel warrior\ncancel worker").Turn(report.EmptyQueue)
		want(t, "queue", g.File.Cities[0].Queue, []world.ProjectEntry{{Train: "scout"}, {Train: "warrior"}})
		want(t, "stored", peaceLedger(g.Orders(1, "city 1\ncancel all").Turn()).Production, 23)
		want(t, "emptied", g.File.Cities[0].Queue, nil)
	})
	t.Run("refusals", func(t *testing.T) {
		for order, code := range map[string]report.Code{
			"train archer": report.Forbidden, "construct walls": report.Forbidden, "construct palace": report.Forbidden, "train great_artist": report.Forbidden,
			"train hoplite": report.Forbidden, "train trireme": report.WrongPlace, "construct monument": report.Taken, "buy": report.EmptyQueue,
			"construct granary\nconstruct granary": report.Taken, strings.Repeat("train scout\n", 21): report.OverLimit,
			"city 2\ntrain scout": report.NotYourUnit, "city 3\ntrain scout": report.NotYourUnit,
		} {
			g := gametest.New(t, mod, cityOwner(0, "agriculture", "pottery", "sailing", "bronze_working"), peaceCity(1, 1, 0, 0, "monument"), peaceCity(2, 0, 0, 6), peaceField(3, ""))
			g.Orders(1, "city 1\n"+order).Turn(code)
		}
	})
	t.Run("a warship is launched in its port", func(t *testing.T) {
		g := gametest.New(t, mod, cityOwner(0, "sailing"), cityStocked(900), peaceStrip(2, ",ocean"), holding("90 wood", peaceUnit(1, 1, "company", 0, 0)))
		id := g.Orders(1, "city 1\ntrain trireme").Turn().Events(1, report.Trained)[0].Unit
		want(t, "at sea", g.Orders(1, fmt.Sprintf("unit %d\nmove s", id)).Turn().Unit(id).Y, 2)
	})
}

func TestCityBuys(t *testing.T) {
	mod := peaceMod(t, "")
	g := gametest.New(t, mod, cityOwner(600), cityStocked(10), peaceField(1, "")).Orders(1, "city 1\ntrain warrior\ntrain scout\nbuy\nbuy").Turn(report.CannotPay)
	want(t, "price", amounts(g.Events(1, report.Bought)), []int{600})
	want(t, "units", peaceTypes(g, 1), []string{"warrior"})
	want(t, "the turn's own yields", [2]int{peaceLedger(g).Production, peaceRealm(g).Treasury}, [2]int{1, 10})
}

func TestCityTakesGoodsFromOwnUnitsInIt(t *testing.T) {
	g := gametest.New(t, peaceMod(t, "unit_type.swordsman = { cost = 75, goods.iron = 10 }"), cityOwner(9000, "iron_working"), cityStocked(80), peaceField(1, ""),
		holding("4 iron", peaceUnit(1, 1, "company", 0, 0)), holding("50 iron", peaceUnit(2, 2, "company", 0, 0)),
		holding("9 iron", unit{ID: 3, People: 2, Money: 900, Y: 2}))
	g.Orders(1, "city 1\ntrain swordsman\nbuy").Turn(report.NoMaterial)
	want(t, "waiting", [2]int{len(g.Events(1, report.Stalled)), len(peaceTypes(g, 1))}, [2]int{1, 0})
	want(t, "once hauled", peaceTypes(g.Orders(1, "unit 3\nmove n").Turn(), 1), []string{"swordsman"})
	want(t, "iron left", [3]int{count(g.Unit(1).Items, "iron"), count(g.Unit(2).Items, "iron"), count(g.Unit(3).Items, "iron")}, [3]int{0, 50, 3})
}

func TestCityWonderGoesToOneFactionOnly(t *testing.T) {
	mod := peaceMod(t, `building.colossus = { cost = 50, wonder = true, effect = { free_units = ["worker"], city_yields.gold = 7 } }
		lot.wonder.buildings = ["stone_circle", "pyramids", "great_library", "hanging_gardens", "colossus"]`)
	g := gametest.New(t, mod, cityOwner(0), faction{ID: 2}, peaceStrip(7, ""), cityStocked(60), peaceCity(3, 1, 0, 6), world.CityEntry{ID: 2, Faction: 2, Y: 12, Production: 60})
	g.Orders(1, "city 1\nconstruct colossus").Orders(2, "city 2\nconstruct colossus\ntrain warrior").Turn()
	want(t, "the winner's gift", peaceTypes(g, 1), []string{"worker"})
	want(t, "the loser keeps its production", peaceTypes(g, 2), []string{"warrior"})
	want(t, "the winner's other city", peaceSeen(g, 1, 0, 6).City.Own.Yields.Gold, 8)
	want(t, "news", g.Report(2).Faction.Realm.WondersBuilt, []string{"colossus"})
	g.Orders(1, "city 3\nconstruct colossus").Orders(2, "city 2\nconstruct colossus").Turn(report.Taken, report.Taken)
}

func TestCityKeepsItsPlanAndFillsItIn(t *testing.T) {
	built := func(plan report.Plan) (kinds []string, places []string) {
		for _, lot := range plan.Lots {
			if places = append(places, fmt.Sprint(lot.Kind, lot.X, lot.Y)); lot.Built {
				kinds = append(kinds, lot.Kind)
			}
		}
		slices.Sort(kinds)
		return kinds, places
	}
	city := cityStocked(40)
	city.Food = 14
	g := gametest.New(t, peaceMod(t, ""), cityOwner(0, "agriculture"), city, peaceCity(2, 1, 0, 6), peaceStrip(4, ""))
	kinds, before := built(peaceLedger(g).Plan)
	want(t, "at first", kinds, []string{"house"})
	kinds, after := built(peaceLedger(g.Orders(1, "city 1\nconstruct monument\nname Ys").Turn()).Plan)
	want(t, "later", kinds, []string{"house", "house", "monument"})
	want(t, "layout", after, before)
	_, other := built(peaceSeen(g, 1, 0, 6).City.Own.Plan)
	want(t, "another city's is the same", slices.Equal(other, before), false)
}
