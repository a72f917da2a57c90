package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// warHome is red's city, whose land includes 0,2.
const warHome = "city 1 0,0 faction=1; "

// Each ability is shown through USE, against the same turn without it.
func TestEveryAbility(t *testing.T) {
	techs := warTechs(t)
	table := map[string]struct{ scene, argument, checks string }{
		"found":   {"red 1 settler 0,0", "Ys", "1 gone; told 1 founded"},
		"improve": {"red 1 worker 0,0 task=farm progress=1" + techs, "farm", "hex 0,0 improvement=farm"},
		"road":    {"red 1 worker 0,0" + techs, "", "hex 0,0 road"},
		"clear":   {"red 1 worker 0,0 task=clear progress=1; hex 0,0 feature=jungle" + techs, "", "hex 0,0 feature="},
		"repair":  {"red 1 worker 0,0; hex 0,0 road pillaged", "", "hex 0,0 road pillaged="},
		"fortify": {"red 1 warrior 0,0", "", "1 fortified=1"},
		"setup":   {"red 1 catapult 0,0", "", "1 set_up"},
		"pillage": {"red 1 warrior 0,0; hex 0,0 road", "", "hex 0,0 road pillaged"},
		"upgrade": {warHome + "red 1 archer 0,2" + techs, "", "1 type=composite_bowman"},

		"landmark":      {warHome + "red 1 great_artist 0,2", "", "1 gone; hex 0,2 improvement=landmark; faction 1 culture=6"},
		"manufactory":   {warHome + "red 1 great_engineer 0,2", "", "1 gone; hex 0,2 improvement=manufactory; city 1 production=4"},
		"customs_house": {warHome + "red 1 great_merchant 0,2", "", "1 gone; hex 0,2 improvement=customs_house; faction 1 treasury=5060"},
		"academy":       {warHome + "red 1 great_scientist 0,2", "", "1 gone; hex 0,2 improvement=academy; faction 1 science=8"},
		"golden_age":    {warHome + "red 1 great_artist 0,8", "", "1 gone; faction 1 golden_turns=9 golden_ages=; told 1 golden_age"},
		"hurry":         {"city 1 0,0 faction=1 population=3; red 1 great_engineer 0,0", "", "1 gone; city 1 production=450"},
		"trade_mission": {warHome + "city 2 0,10 faction=3; red 1 great_merchant 0,8", "", "1 gone; faction 1 treasury=8500; faction 3 treasury=5000"},
		"free_tech":     {warHome + "red 1 great_scientist 0,8; faction 1 techs=agriculture", "mining", "1 gone; faction 1 techs=agriculture+mining"},
		"citadel":       {warHome + "red 1 great_general 0,2", "", "1 gone; hex 0,2 improvement=citadel; told 1 expanded"},
		"repair_ships": {"sea 0,0 0,2 0,4; red 1 great_admiral 0,0; red 2 trireme 0,2 hp=1; red 3 trireme 0,4 hp=1; green 4 trireme 0,0 hp=1; red 5 warrior 1,1 hp=1", "",
			"1 gone; 2 hp=100; 3 hp=1; 4 hp=1; 5 hp=11"},
	}
	warCovers(t, "the abilities", table, rules.Keys(warRules(t).Abilities.All))
	for key, c := range table {
		t.Run(key, func(t *testing.T) {
			used := newWarGame(t, warGreatYields, c.scene).play("1: use " + key + " " + c.argument).expect(c.checks)
			if idle := newWarGame(t, warGreatYields, c.scene).play(""); string(idle.Export()) == string(used.Export()) {
				t.Fatal("the turn ends the same without it")
			}
		})
	}
}

// warGreatYields pins the yields of the great improvements.
const warGreatYields = `[improvement]
landmark.yields = { culture = 6 }
manufactory.yields = { production = 4 }
customs_house.yields = { gold = 6 }
academy.yields = { science = 8 }
`

func TestAbilityEveryBuild(t *testing.T) {
	table := map[string]struct {
		ground string
		turns  int
		result string
	}{
		"farm":         {"terrain=plain", 2, "improvement=farm"},
		"mine":         {"hills", 2, "improvement=mine"},
		"lumber_mill":  {"feature=forest", 2, "improvement=lumber_mill feature=forest"},
		"trading_post": {"feature=jungle", 2, "improvement=trading_post feature=jungle"},
		"pasture":      {"resource=horse feature=forest", 4, "improvement=pasture feature="},
		"camp":         {"resource=deer", 2, "improvement=camp"},
		"plantation":   {"resource=wine", 2, "improvement=plantation"},
		"quarry":       {"resource=marble", 2, "improvement=quarry"},
		"drain":        {"terrain=swamp", 2, "terrain=grassland"},
		"road":         {"hills", 1, "road"},
		"clear":        {"feature=forest improvement=lumber_mill", 2, "feature= improvement="},
		"repair":       {"improvement=farm pillaged", 1, "improvement=farm pillaged="},
	}
	warCovers(t, "the builds", table, rules.Keys(warRules(t).Builds.All))
	for key, c := range table {
		t.Run(key, func(t *testing.T) {
			g := newWarGame(t, "", "red 1 worker 0,0; hex 0,0 "+c.ground+warTechs(t)).play("1: improve " + key)
			for left := c.turns - 1; left > 0; left-- {
				want(t, "turns left", amounts(g.expect("").Events(1, report.Improving)), []int{left})
				g.play("")
			}
			g.expect("hex 0,0 " + c.result + "; 1 ongoing= task=").play("").expect("")
		})
	}
}

func TestAbilityWork(t *testing.T) {
	worker := "red 1 worker 0,0" + warTechs(t)
	timber := warRules(t).Features.Find("forest").Timber[0]
	runWarCases(t, "", []warCase{
		{"clearing gives wood", worker + "; hex 0,0 feature=forest", "1: clear |", fmt.Sprintf("1 items= | 1 items=%s:%d", timber.Of.Key, timber.N)},
		{"after a step", worker, "1: move s, road", "hex 0,2 road; hex 0,0 road="},
		{"one job a turn", worker, "1: road, improve farm", "hex 0,0 road; 1 task=; refused no_moves"},
		{"saying it again loses nothing", worker, "1: improve farm | 1: improve farm", "| hex 0,0 improvement=farm"},
		{"nor does a standing order", worker + "; hex 0,0 feature=forest", "1: @improve farm | | |", "| | hex 0,0 improvement= | hex 0,0 improvement=farm"},
		{"moving loses the work", worker, "1: improve farm | 1: move s | 1: improve farm", "| 1 task= ongoing= | hex 0,2 improvement="},
		{"STOP ends it", worker, "1: improve farm | 1: stop |", "| | hex 0,0 improvement="},
		{"other work replaces it", worker, "1: improve farm | 1: road |", "| hex 0,0 road | hex 0,0 improvement="},
		{"a follower works", "red 2 warrior 0,0; red 1 worker 0,0 stack=2" + warTechs(t), "1: improve farm |", "| hex 0,0 improvement=farm"},
		{"until its leader leaves", "red 2 warrior 0,0; red 1 worker 0,0 stack=2" + warTechs(t), "1: improve farm | 2: move s |", "| 1 0,2 task= | hex 0,2 improvement="},
		{"the second of two is told", worker + "; red 2 worker 0,0", "1: improve farm; 2: improve farm | |", "| hex 0,0 improvement=farm; refused finished | 2 ongoing="},
		{"a new improvement replaces a ruin", worker + "; hex 0,0 improvement=trading_post pillaged", "1: improve farm |", "| hex 0,0 improvement=farm pillaged="},
		{"an ability ends a path", worker, "1: move s s s s | 1: road |", "1 0,4 | hex 0,4 road | 1 0,4"},
	})
}

func TestAbilityFound(t *testing.T) {
	g := newWarGame(t, "", "red 1 settler 0,-2; red 2 settler 0,4; red 3 settler 0,6; hex 0,0 improvement=farm")
	g.play(`1: move s, found "Eelmouth"; 2: found; 3: found`).expect("1 gone; 2 0,4; 3 gone; hex 0,0 improvement=; refused wrong_place")
	first, second := g.File.Cities[0], g.File.Cities[1]
	want(t, "the capital", []any{first.Name, first.Y, first.Buildings, len(first.Territory), first.HP}, []any{"Eelmouth", 0, []string{"palace"}, 7, 210})
	want(t, "the second city", []any{second.Name != "", second.Y, len(second.Buildings)}, []any{true, 6, 0})
}

func TestAbilitiesOfSoldiers(t *testing.T) {
	const battery = "red 1 catapult 0,0; blue 2 warrior 0,4"
	runWarCases(t, "", []warCase{
		{"trenches deepen by themselves", warDuel, "2: fortify | 1: attack 2 | 1: attack 2", "2 fortified=1 | 1 hp=64; 2 fortified=2 | 1 hp=22; 2 fortified=2"},
		{"but not before this turn's attack", warDuel, "2: fortify; 1: attack 2", "1 hp=70; 2 fortified=1"},
		{"moving leaves them", warDuel + " fortified=2", "2: move s | 2: move s, fortify", "2 fortified= | 2 fortified=1"},
		{"attacking leaves them", "red 1 warrior 0,0 fortified=2; blue 2 warrior 0,2", "1: attack 2; 2: attack 1", "1 fortified= hp=40"},
		{"being led away leaves them", "red 1 worker 0,0; red 2 warrior 0,0 stack=1 fortified=2", "1: move s", "2 fortified="},
		{"set up from the next turn on", battery, "1: setup, shoot 2 | 1: shoot 2 | 1: shoot 2", "2 hp=100; refused not_set_up | 2 hp=80 | 2 hp=60"},
		{"until it moves", battery + "; red 3 scout 0,6", "1: setup | 1: move se | 1: shoot 2", "| 1 set_up= | refused not_set_up"},
		{"pillage takes one move", "red 1 warrior 0,0; hex 0,0 improvement=farm", "1: pillage, fortify", "hex 0,0 pillaged; 1 fortified=1"},
		{"or the last", "red 1 warrior 0,0; city 1 0,4 faction=2; hex 0,2 improvement=farm", "1: move s, pillage, fortify", "hex 0,2 pillaged; told 2 pillaged; refused no_moves"},
		{"it spares the road under a farm", "red 1 warrior 0,0; red 2 worker 0,-2; hex 0,-2 road; hex 0,0 road improvement=farm hills; hex 0,2 road hills", "1: pillage | 2: move s s s", "| 2 0,4"},
		{"and else spoils it", "red 1 warrior 0,0; red 2 worker 0,-2; hex 0,-2 road; hex 0,0 road hills; hex 0,2 road hills", "1: pillage | 2: move s s s", "| 2 0,0"},
	})
}

func TestAbilityUpgrade(t *testing.T) {
	const prices = `realm.pace = 1
unit_type.warrior.cost = 40
unit_type.swordsman = { cost = 75, goods = { iron = 10 } }
trait.own.effect.replace = [{ unit_type = "swordsman", with = "guardsman" }]
unit_type.guardsman = { class = "melee", cost = 40, moves = 2, strength = 15 }`
	home := warHome + "red 2 company 0,0 items=iron:12" + warTechs(t)
	runWarCases(t, prices, []warCase{
		{"it pays, and keeps what it has learnt", home + "; red 1 warrior 0,0 xp=7 level=2 promotions=shock_1 hp=20", "1: upgrade, fortify",
			"1 type=swordsman name=Swordsman xp=7 level=2 promotions=shock_1 hp=50; 2 items=iron:2; faction 1 treasury=4200; refused no_moves"},
		{"in the city's land", home + "; red 1 warrior 0,4 name=Axes items=iron:4", "1: move n, upgrade", "1 type=swordsman name=Axes items=; 2 items=iron:6"},
		{"to the faction's own type", home + " trait=own; red 1 warrior 0,0", "1: upgrade", "1 type=guardsman; faction 1 treasury=4900"},
	})
	runWarRefusals(t, prices, []warRefusal{
		{home + "; red 1 warrior 0,4", "1: upgrade", report.WrongPlace, "own territory"},
		{home + " treasury=799; red 1 warrior 0,0", "1: upgrade", report.CannotPay, "$800"},
		{home + " techs=mining; red 1 warrior 0,0", "1: upgrade", report.Forbidden, "iron working"},
		{home + "; red 1 knight 0,0", "1: upgrade", report.WrongUnit, "no upgrade"},
		{warHome + "red 1 warrior 0,0 items=iron:9; green 2 company 0,0 items=iron:10" + warTechs(t), "1: upgrade", report.NoMaterial, "have 9"},
	})
}

func TestAbilityRefusals(t *testing.T) {
	const (
		abroad = "city 1 0,0 faction=3; "
		ferry  = "sea 0,0; ship 7 0,0 type=longboat; "
	)
	worker := "red 1 worker 0,2" + warTechs(t)
	runWarRefusals(t, "", []warRefusal{
		{"red 1 warrior 0,0", "1: found", report.WrongUnit, "does not have"},
		{"red 1 worker 0,0", "1: fortify", report.WrongUnit, "does not have"},
		{"red 1 archer 0,0", "1: setup", report.WrongUnit, "does not have"},
		{"red 1 company 0,0", "1: road", report.WrongUnit, "company"},
		{abroad + "red 1 settler 0,2", "1: found", report.WrongPlace, "foreign"},
		{warHome + "red 1 settler 0,4", "1: found", report.WrongPlace, "3 hexes"},
		{ferry + "red 1 settler 0,0 ship=7", "1: found", report.WrongPlace, "on land"},
		{abroad + worker, "1: road", report.WrongPlace, "foreign"},
		{worker + "; city 1 0,2 faction=1", "1: improve farm", report.WrongPlace, "outside cities"},
		{worker, "1: improve mine", report.WrongPlace, "hills"},
		{worker + " techs=mining; hex 0,2 resource=iron", "1: improve mine", report.WrongPlace, "hills"},
		{worker, "1: clear", report.WrongPlace, "forest or jungle"},
		{worker, "1: repair", report.Finished, "Nothing here"},
		{worker + "; hex 0,2 road", "1: road", report.Finished, "already"},
		{worker + "; hex 0,2 road pillaged", "1: road", report.Finished, "REPAIR"},
		{worker + " techs=agriculture", "1: road", report.Forbidden, "wheel"},
		{worker + " techs=agriculture; hex 0,2 feature=forest", "1: improve farm", report.Forbidden, "cleared first. You need mining"},
		{warHome + "red 1 warrior 0,2; hex 0,2 road", "1: pillage", report.WrongPlace, "unowned land or an enemy's"},
		{abroad + "red 1 warrior 0,2; hex 0,2 road", "1: pillage", report.WrongPlace, "unowned land or an enemy's"},
		{"red 1 warrior 0,2", "1: pillage", report.WrongPlace, "nothing left"},
		{"red 1 warrior 0,2; hex 0,2 improvement=farm pillaged", "1: pillage", report.WrongPlace, "nothing left"},
	})
}

func TestAbilityOfSeveralCommandsIsAllOrNothing(t *testing.T) {
	const mod = `[ability.forage]
unit_types = ["scout"]
moves = 1
commands = [{ do = "gain_gold", amount = 7 }, { do = "pillage" }]`
	runWarCases(t, mod, []warCase{{"both", "red 1 scout 0,0; hex 0,0 road", "1: use forage", "faction 1 treasury=5070; hex 0,0 pillaged"}})
	runWarRefusals(t, mod, []warRefusal{{"red 1 scout 0,0", "1: use forage", report.WrongPlace, "nothing left"}})
}

// A mod's commands must guard themselves, whatever places it names.
func TestAbilityCommandsCheckTheirPlace(t *testing.T) {
	const mod = `[ability]
squat = { unit_types = ["scout"], commands = [{ do = "found_city" }] }
rush = { unit_types = ["scout"], commands = [{ do = "hurry", amount = 1 }] }
grab = { unit_types = ["scout"], commands = [{ do = "annex", radius = 1 }] }`
	const abroad = "city 1 0,0 faction=3; red 1 scout 0,2"
	runWarRefusals(t, mod, []warRefusal{
		{abroad, "1: use squat", report.WrongPlace, "yours or nobody's"},
		{abroad, "1: use rush", report.WrongPlace, "own city"},
		{abroad, "1: use grab", report.WrongPlace, "own territory"},
	})
}

func TestAbilityHealing(t *testing.T) {
	hurt := func(places ...string) string {
		var units []string
		for i, place := range places {
			units = append(units, fmt.Sprintf("red %d warrior %s hp=40", i+1, place))
		}
		return strings.Join(units, "; ")
	}
	const guests = "city 1 0,0 faction=3; faction 1 allies=3; faction 3 "
	runWarCases(t, "", []warCase{
		{"with allies", guests + "allies=1; " + hurt("0,0", "0,2", "0,4"), "", "1 hp=70; 2 hp=60; 3 hp=50"},
		{"with mere friends", guests + "friendly=1; " + hurt("0,0", "0,2"), "", "1 hp=50; 2 hp=50"},
		{"no further than whole", warHome + "red 1 warrior 0,0 hp=95", "", "1 hp=100"},
		{"while using an ability", hurt("0,0"), "1: fortify", "1 hp=50"},
		{"after a blocked move", hurt("0,0") + "; sea 0,2", "1: move s", "1 hp=50"},
		{"not when led", hurt("0,0") + "; red 2 worker 0,0", "1: stack 2; 2: move s", "1 hp=40"},
		{"not after a shot", "red 1 archer 0,0 hp=40; blue 2 warrior 0,4", "1: shoot 2", "1 hp=40"},
		{"ships in territory only", warHome + "sea 0,2 0,4; red 1 trireme 0,0 hp=40; red 2 trireme 0,2 hp=40; red 3 trireme 0,4 hp=40", "", "1 hp=70; 2 hp=60; 3 hp=40"},
		{"the best medic within 1, for its own", hurt("0,0", "0,2", "0,4") + "; red 4 warrior 0,0 promotions=medic_1+medic_2; red 5 warrior 0,0 promotions=medic_1; green 6 warrior 0,0 hp=40", "",
			"1 hp=60; 2 hp=60; 3 hp=50; 6 hp=50"},
	})
	runWarCases(t, "realm.units.upkeep = 1", []warCase{
		{"not unpaid", hurt("0,0", "0,2") + "; faction 1 treasury=15", "", "1 hp=50; 2 hp=40; told 1 unpaid"},
	})
}
