package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// realmEffects words the effects in faction 1's report, with the turns left.
func realmEffects(g *gametest.Game) (list []string) {
	for _, e := range peaceRealm(g).Effects {
		list = append(list, fmt.Sprint(e.Source, " ", e.Key, " ", e.TurnsLeft))
	}
	return list
}

func TestRealmPaysTypedUnitsFromTheTreasury(t *testing.T) {
	hurt := func(id int) unit {
		u := peaceUnit(id, 1, "warrior", 0, 0)
		u.HP, u.Money = 50, 500
		return u
	}
	g := gametest.New(t, peaceMod(t, ""), cityOwner(15), hurt(1), hurt(2)).Turn()
	want(t, "treasury and upkeep", [2]int{peaceRealm(g).Treasury, peaceRealm(g).Upkeep}, [2]int{5, 20})
	want(t, "only the paid heal", [2]int{g.Unit(1).HP, g.Unit(2).HP}, [2]int{60, 50})
	want(t, "the purse", g.Unit(2).Money, 500)
	want(t, "unpaid", amounts(g.Events(1, report.Unpaid)), []int{1})
}

func TestRealmTreasuryIsReachedInOwnTerritory(t *testing.T) {
	g := gametest.New(t, peaceMod(t, "realm.units.upkeep = 0\nrealm.city.centre.gold = 0"), cityOwner(100), faction{ID: 2, Allies: []int{1}}, peaceStrip(5, ""),
		citySized(1), peaceCity(2, 2, 0, 8), peaceUnit(1, 1, "worker", 0, 2), peaceUnit(2, 1, "company", 0, 4), peaceUnit(3, 1, "company", 0, 6))
	g.Orders(1, "unit 1\nclaim 900\nclaim 1\ndeposit 30\nunit 2\ndeposit 5\nunit 3\nclaim 5").Turn(report.NothingToGive, report.WrongPlace, report.WrongPlace)
	want(t, "purse and treasury", [2]int{g.Unit(1).Money, peaceRealm(g).Treasury}, [2]int{70, 30})
}

func TestRealmKeepsTheTwoKindsOfUnitApart(t *testing.T) {
	for order, code := range map[string]report.Code{
		"1\nrecruit 1": report.WrongUnit, "1\ntransfer 3 1": report.WrongUnit, "3\ntransfer 1 1": report.WrongUnit, "1\nwork": report.WrongUnit,
		"1\nstudy mining": report.WrongUnit, "2\nguard 1": report.WrongUnit, "2\ntax": report.Unarmed, "3\ntax": report.Unarmed,
		"3\nfortify": report.WrongUnit, "3\nattack s": report.WrongUnit, "3\nstudy sword": report.BadArgument, "3\nstudy magic": report.BadArgument,
	} {
		g := peaceGame(t, village(25, 300), peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, 1, "worker", 0, 0), peaceUnit(3, 1, "company", 0, 0))
		g.Orders(1, "unit "+order).Turn(code)
	}
	g := peaceGame(t, village(25, 300), peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, 2, "warrior", 0, 0))
	want(t, "tax", g.Orders(1, "unit 1\ntax\nguard 1").Turn().Unit(1).Money, 50)
	g.Orders(2, "unit 2\ntax").Turn(report.Guarded)
}

func TestRealmGoodsComeFromTheLand(t *testing.T) {
	for _, c := range []struct {
		land, item string
		some       bool
	}{{"forest", "wood", true}, {"jungle", "wood", true}, {"swamp", "wood", false}, {"hills forest", "stone", true}, {"plain", "horse", false}, {"hills", "iron", false}} {
		gang := skilled("9000 lumberjack, 9000 quarrying, 9000 mining, 9000 horse_training", unit{ID: 1, People: 50, Money: 9000})
		g := peaceGame(t, peaceHex(0, 0, c.land), peaceTechs(1, "bronze_working", "animal_husbandry"), gang).Orders(1, "unit 1\nproduce "+c.item).Turn()
		var limit int
		for _, held := range peaceSeen(g, 1, 0, 0).Products {
			if held.Item == c.item {
				limit = held.Amount
			}
		}
		want(t, c.item+" in "+c.land, [2]any{count(g.Unit(1).Items, c.item), limit > 0}, [2]any{limit, c.some})
	}
}

func TestRealmLivesWhileItHasAUnitOrACity(t *testing.T) {
	g := peaceGame(t, peaceStrip(3, ""), cityOwner(0), citySized(1), peaceUnit(2, 2, "worker", 0, 4), peaceUnit(3, 3, "worker", 0, 4))
	want(t, "factions", len(g.Orders(3, "unit 3\ndisband").Turn().File.Factions), 2)
	want(t, "the third", g.Report(3).Faction.Status, report.Eliminated)
	g.Orders(1, "quit x").Turn()
	want(t, "a city left behind", peaceSeen(g, 2, 0, 0).City.Faction, report.NeutralFaction)
}

func TestRealmResearch(t *testing.T) {
	mod := peaceMod(t, "[tech]\nagriculture.cost = 20\nmining.cost = 35\nbronze_working.cost = 55\npottery.cost = 35")
	owner := cityOwner(0)
	owner.Science = 56
	g := gametest.New(t, mod, owner, citySized(1), peaceField(1, "")).Orders(1, "research tech bronze_working").Turn()
	want(t, "what it needs comes first", peaceRealm(g).Techs, []string{"agriculture", "mining"})
	want(t, "science left", peaceRealm(g).Science, 2)
	g.Orders(1, "research tech pottery\nresearch tech mining").Turn(report.Taken)
	want(t, "the newest first", peaceRealm(g).Research, []report.Option{{Key: "pottery", Cost: 35}, {Key: "bronze_working", Cost: 55}})
	want(t, "nothing is lost", peaceRealm(g).Science, 3)
}

func TestRealmPoliciesAndFounders(t *testing.T) {
	mod := peaceMod(t, `[policy]
		first = { cost = 10, effect.happiness = 1 }
		second = { cost = 20, requires = ["first"], effect.happiness = 2 }
		dear = { cost = 900, effect.happiness = 9 }
		prophet = { cost = 5, founder = true, effect.free_units = ["scout"] }`)
	rich := func(id int) faction { return faction{ID: id, RealmEntry: world.RealmEntry{Culture: 100}} }
	g := gametest.New(t, mod, rich(1), rich(2), citySized(1), peaceCity(2, 2, 0, 6), peaceStrip(4, ""))
	g.Orders(1, "adopt second\nadopt first\nadopt second\nadopt first\nadopt dear\nadopt the_sage\nadopt prophet").Orders(2, "adopt prophet\nadopt first")
	g.Turn(report.NoPrerequisite, report.Taken, report.CannotPay, report.Forbidden, report.Taken)
	want(t, "culture left", [2]int{g.File.Factions[0].Culture, g.File.Factions[1].Culture}, [2]int{65, 90})
	want(t, "happiness", peaceRealm(g).Happiness, 10-3-1+1+2)
	want(t, "the founder's gift, once", peaceTypes(g.Turn(), 1), []string{"scout"})
}

func TestRealmTraitReplacesAndBans(t *testing.T) {
	play := func(trait, orders string, codes ...report.Code) *gametest.Game {
		owner := cityOwner(9000, "bronze_working", "chivalry")
		owner.Trait = trait
		g := peaceGame(t, owner, cityStocked(900), peaceField(1, ""), holding("30 horse", peaceUnit(1, 1, "company", 0, 0)))
		return g.Orders(1, "city 1\n"+orders).Turn(codes...)
	}
	const all = "train spearman\ntrain hoplite\ntrain knight"
	want(t, "martial", peaceTypes(play("martial", all, report.Forbidden), 1), []string{"hoplite", "knight"})
	want(t, "a ban outweighs the tech", peaceTypes(play("agrarian", all, report.Forbidden, report.Forbidden), 1), []string{"spearman"})
	owner := cityOwner(0)
	owner.Trait = "martial"
	peaceGame(t, owner, citySized(1), peaceField(1, "")).Orders(1, "city 1\ntrain hoplite").Turn(report.Forbidden)
}

func TestRealmOfANewcomerHasItsTraitAndHandicap(t *testing.T) {
	rs := gametest.Rules(t, peaceMod(t, `
		trait.odd.effect.replace = [{ unit_type = "warrior", with = "brave" }]
		unit_type.brave = { class = "melee", cost = 40, moves = 2, strength = 9 }
		handicap.pampered.effect.free_units = ["warrior"]
		building.palace.effect.free_units = ["great_general"]`))
	w := engine.Generate(rs, 1, 2)
	_, err := engine.Join(w, engine.Newcomer{Name: "Odd", Trait: "odd", Handicap: "pampered", PasswordHash: func(int) string { return "x" }})
	must(t, err)
	var types []string
	for _, u := range w.File().Units {
		types = append(types, u.Type)
	}
	want(t, "units", types, []string{"", "settler", "worker", "brave", "scout", "brave", "great_general"})
	_, err = engine.Join(w, engine.Newcomer{Name: "Even", Trait: "even"})
	wantError(t, err, `no trait "even"`, "martial")
}

func TestRealmHappiness(t *testing.T) {
	for _, c := range []struct {
		name, land string
		want       int
	}{
		{"two cities of 2 and 1", "", 1},
		{"a luxury that is not improved", ",+wine", 1},
		{"improved", ",+wine plantation", 5},
		{"pillaged", ",+wine plantation pillaged", 1},
		{"under a city", "+wine", 5},
		{"the same twice", "+wine,+wine plantation", 5},
		{"two kinds", "+wine,+cotton plantation", 9},
		{"outside the borders", ",,+wine plantation", 1},
	} {
		g := peaceGame(t, cityOwner(0), citySized(2), peaceCity(2, 1, 0, 8), peaceStrip(5, c.land))
		want(t, c.name, peaceRealm(g).Happiness, c.want)
	}
	g := peaceGame(t, cityOwner(0), peaceCity(1, 1, 0, 0, "colosseum"), peaceCity(2, 1, 0, 8, "colosseum"), peaceStrip(5, ""))
	want(t, "each building counts", peaceRealm(g).Happiness, 2+2*g.World.Rules.Buildings.Find("colosseum").Effect.Happiness)
}

func TestRealmGoldenAge(t *testing.T) {
	owner := cityOwner(0)
	owner.Joy = 489
	mod := peaceMod(t, "realm.city.centre = { food = 0, production = 10, culture = 5 }\nresource.wine.yields.gold = 2")
	g := gametest.New(t, mod, owner, citySized(1), peaceStrip(2, ",+wine"))
	plain := peaceLedger(g).Yields
	want(t, "one short", peaceRealm(g.Turn()).GoldenTurns, 0)
	want(t, "joy, and what the next takes", [2]int{peaceRealm(g.Turn()).Joy, peaceRealm(g).JoyNeeded}, [2]int{1, 750})
	want(t, "yields", peaceLedger(g).Yields, report.Yields{Food: 2, Production: 12, Gold: 4, Science: 1, Culture: 6})
	want(t, "listed", slices.Contains(realmEffects(g), "golden_age  10"), true)
	before := peaceLedger(g).Production
	for range 11 {
		g.Turn()
	}
	want(t, "ten golden turns and a plain one", peaceLedger(g).Production-before, 10*12+10)
	want(t, "afterwards", peaceLedger(g).Yields, plain)
}

// realmNoChance leaves only the censure of the events, and no barbarians.
const realmNoChance = `without = ["realm.barbarians", "event.bountiful_harvest", "event.plague", "event.unrest", "event.war_fervour"]
`

func TestRealmEventsHaveTriggersAndADuration(t *testing.T) {
	mod := peaceMod(t, realmNoChance+`[event]
		boom = { trigger = "at_war", percent = 100, turns = 2, effect.city_yields.production = 100 }
		gloom = { trigger = "unhappy", percent = 100, turns = 1, effect.healing = -1 }
		comet = { trigger = "any_turn", percent = 100, from_turn = 3, turns = 1, effect.healing = 1 }`)
	game := func(campaign bool) *gametest.Game {
		return gametest.New(t, mod, world.File{Campaign: campaign}, cityOwner(0), faction{ID: 2}, citySized(1), peaceStrip(5, ""), world.CityEntry{ID: 2, Faction: 2, Y: 8, Population: 20})
	}
	began := func(g *gametest.Game, id int) (keys []string) {
		for _, e := range g.Events(id, report.EventBegan) {
			keys = append(keys, e.Key)
		}
		slices.Sort(keys)
		return keys
	}
	want(t, "outside a campaign", began(game(false).Orders(2, "declare 1 hostile").Turn(), 2), nil)
	g := game(true).Orders(2, "declare 1 hostile").Turn()
	want(t, "begun", [2][]string{began(g, 1), began(g, 2)}, [2][]string{{"boom"}, {"boom", "gloom"}})
	want(t, "in peace", began(g.Orders(2, "declare 1 neutral").Turn(), 1), nil)
	want(t, "listed", slices.Contains(realmEffects(g), "event boom 1"), true)
	want(t, "from its turn on", began(g.Turn(), 1), []string{"comet"})
	want(t, "two turns of boom", peaceLedger(g.Turn()).Production, 204)
}

func TestRealmIsCensuredForTurningOnAFriend(t *testing.T) {
	mod := peaceMod(t, realmNoChance)
	for _, c := range []struct {
		owner    faction
		orders   string
		censured bool
	}{
		{faction{ID: 1, Friendly: []int{2}}, "declare 2 hostile", true},
		{faction{ID: 1, Allies: []int{2}}, "declare 2 neutral\ndeclare 2 hostile", true},
		{faction{ID: 1, DefaultAttitude: "friendly"}, "declare default hostile", true},
		{faction{ID: 1, Friendly: []int{2}}, "declare 2 neutral", false},
		{faction{ID: 1}, "declare 2 hostile", false},
	} {
		c.owner.Treasury = 9000
		g := gametest.New(t, mod, world.File{Campaign: true}, c.owner, citySized(1), peaceStrip(5, ""), peaceUnit(2, 2, "worker", 0, 8)).Orders(1, c.orders).Turn()
		errs := g.Orders(1, "city 1\ntrain scout\nbuy").Play()
		want(t, c.orders, len(errs) == 1 && errs[0].Code == report.Forbidden, c.censured)
	}
}

func TestRealmIsNotCensuredForAnsweringAWar(t *testing.T) {
	g := gametest.New(t, peaceMod(t, realmNoChance), world.File{Campaign: true}, faction{ID: 1, Friendly: []int{2}}, faction{ID: 2, Hostile: []int{1}},
		peaceUnit(1, 1, "worker", 0, 0), peaceUnit(2, 2, "worker", 0, 8))
	want(t, "events", g.Orders(1, "declare 2 hostile").Turn().Events(1, report.EventBegan), nil)
}

func TestRealmReportListsEffectsWithTheirSources(t *testing.T) {
	owner := cityOwner(0, "pottery")
	owner.Trait, owner.Handicap, owner.Policies, owner.Events = "sylvan", "master", []string{"liberty"}, tally("3 plague")
	g := peaceGame(t, owner, peaceCity(1, 1, 0, 0, "granary", "colosseum", "pyramids"), peaceField(1, ""))
	want(t, "effects", realmEffects(g), []string{
		"everyone  0", "trait sylvan 0", "handicap master 0", "tech pottery 0", "policy liberty 0", "event plague 3", "building colosseum 0", "building pyramids 0",
	})
}
