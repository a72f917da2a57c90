package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/report"
)

// In the checks, a unit that was only attacked has since healed 10.
const (
	warDuel    = "red 1 warrior 0,0; blue 2 warrior 0,2"
	warArchery = "red 1 archer 0,0; blue 2 warrior 0,4"
)

// warSum words a side as the battle report has it: "8 +25 hills = 10".
func warSum(s report.Side) string {
	text := fmt.Sprint(float64(s.Base) / 100)
	for _, m := range s.Modifiers {
		text += fmt.Sprintf(" %+d %s", m.Percent, m.Source)
	}
	return fmt.Sprint(text, " = ", float64(s.Strength)/100)
}

func TestStrengthModifiers(t *testing.T) {
	const fort = "building 7 0,2 size=10; red 1 warrior 0,0; "
	for _, c := range []struct {
		name, scene, order, attack, defence string
		losses                              [2]int
	}{
		{"none", warDuel, "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"wounds are none", "red 1 warrior 0,0 hp=40; blue 2 warrior 0,2 hp=90", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"river", warDuel + "; hex 0,2 rivers=north", "attack s", "8 -50 across a river = 4", "8 = 8", [2]int{60, 15}},
		{"a river on another edge", warDuel + "; hex 0,2 rivers=south", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"shots cross rivers", "red 1 archer 0,0; blue 2 warrior 0,2; hex 0,2 rivers=north", "shoot 2", "7 = 7", "8 = 8", [2]int{0, 26}},
		{"hills, rounding half up", warDuel + "; hex 0,2 hills", "attack 2", "8 = 8", "8 +25 hills = 10", [2]int{38, 24}},
		{"the attacker's hills", warDuel + "; hex 0,0 hills", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"forest", warDuel + "; hex 0,2 feature=forest", "attack 2", "8 = 8", "8 +20 forest = 9.6", [2]int{36, 25}},
		{"jungle on hills", warDuel + "; hex 0,2 hills feature=jungle", "attack 2", "8 = 8", "8 +25 hills +20 jungle = 11.6", [2]int{44, 21}},
		{"cover counts against shots", warArchery + "; hex 0,4 hills", "shoot 2", "7 = 7", "8 +25 hills = 10", [2]int{0, 21}},
		{"citadel", warDuel + "; hex 0,2 improvement=citadel", "attack 2", "8 = 8", "8 +100 citadel = 16", [2]int{60, 15}},
		{"pillaged citadel", warDuel + "; hex 0,2 improvement=citadel pillaged", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"fort", fort + "blue 3 company 0,2 building=7; blue 2 warrior 0,2 building=7", "attack 2", "8 = 8", "8 +50 fort = 12", [2]int{45, 20}},
		{"full fort", fort + "blue 3 scout 0,2 building=7; blue 2 warrior 0,2 building=7", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"small fort", "building 7 0,2 size=9; " + warDuel + " building=7", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"fortified", warDuel + " fortified=1", "attack 2", "8 = 8", "8 +20 fortified = 9.6", [2]int{36, 25}},
		{"fortified for long", warDuel + " fortified=5", "attack 2", "8 = 8", "8 +40 fortified = 11.2", [2]int{42, 21}},
		{"mounted take no cover", fort + "blue 2 horseman 0,2 building=7 fortified=2; hex 0,2 hills feature=forest improvement=citadel", "attack 2", "8 = 8", "12 = 12", [2]int{45, 20}},
		{"siege takes no cover", fort + "blue 2 catapult 0,2 building=7 fortified=2; hex 0,2 hills", "attack 2", "8 = 8", "7 = 7", [2]int{26, 34}},
		{"two generals are as one", warDuel + "; red 3 great_general 0,-4; red 4 great_general 0,-2", "attack 2", "8 +15 great general = 9.2", "8 = 8", [2]int{26, 35}},
		{"general at 2 and at 3", warDuel + "; blue 3 great_general 0,6; red 4 great_general 0,6", "attack 2", "8 = 8", "8 +15 great general = 9.2", [2]int{35, 26}},
		{"an admiral leads no soldiers", warDuel + "; sea 0,-2; red 3 great_admiral 0,-2", "attack 2", "8 = 8", "8 = 8", [2]int{30, 30}},
		{"an admiral leads ships", "sea 0,0 0,2; red 1 trireme 0,0; red 3 great_admiral 0,0; blue 2 trireme 0,2; blue 4 great_general 0,4", "attack 2", "10 +15 great admiral = 11.5", "10 = 10", [2]int{26, 35}},
		{"unhappy", warDuel + "; city 1 0,10 faction=1 population=12", "attack 2", "8 -10 unhappiness = 7.2", "8 = 8", [2]int{33, 27}},
		{"wretched", warDuel + "; city 1 0,10 faction=2 population=50", "attack 2", "8 = 8", "8 -50 unhappiness = 4", [2]int{15, 60}},
		{"barbarians", "red 1 warrior 0,0; barbarian 2 warrior 0,2", "attack 2", "8 = 8", "8 -15 barbarians = 6.8", [2]int{26, 35}},
		{"spears attack horses", "red 1 spearman 0,0; blue 2 horseman 0,2", "attack 2", "11 +50 spearman = 16.5", "12 = 12", [2]int{22, 41}},
		{"promotions", "red 1 warrior 0,0 promotions=shock_1+shock_2+drill_1; blue 2 warrior 0,2 promotions=shock_1", "attack 2", "8 +15 shock 1 +15 shock 2 = 10.4", "8 +15 shock 1 = 9.2", [2]int{27, 34}},
		{"never below a tenth", "red 1 horseman 0,0; hex 0,0 rivers=south; city 1 0,2; city 2 0,10 faction=1 population=50", "attack city 1", "12 -50 across a river -50 unhappiness -33 horseman = 1.2", "9 = 9", [2]int{100, 4}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newWarGame(t, "realm.barbarians.effect.combat = [{ percent = -15 }]", c.scene).play("1: " + c.order).expect("")
			b := g.Report(1).Battles[0]
			want(t, "attack", warSum(b.Attackers), c.attack)
			want(t, "defence", warSum(b.Defenders), c.defence)
			want(t, "losses", [2]int{b.Attackers.Losses, b.Defenders.Losses}, c.losses)
		})
	}
}

func TestStrengthAuraFollowsTheGeneral(t *testing.T) {
	runWarCases(t, "", []warCase{
		{"into a hex that was won", "red 1 warrior 0,0; red 5 great_general 0,0 stack=1; blue 2 warrior 0,2 hp=5; red 3 warrior 0,6; blue 4 warrior 0,8", "1: attack 2; 3: attack 4", "5 0,2; 3 hp=74"},
		{"into the grave", "red 1 warrior 0,0; red 3 warrior 0,0; red 5 warrior 0,0; blue 2 warrior 0,2; blue 4 great_general 1,1", "1: attack 2; 3: attack 4; 5: attack 2", "1 hp=65; 4 gone; 5 hp=70"},
	})
}

func TestStrengthBattleIsToldToBothSides(t *testing.T) {
	g := newWarGame(t, "", warDuel+"; hex 0,2 hills; green 3 scout 0,0").play("1: attack 2").expect("told 1 fought; told 2 fought")
	want(t, "the defender's record", g.Report(2).Battles, g.Report(1).Battles)
	want(t, "a bystander's battles", len(g.Report(3).Battles), 0)
	if text := strings.Join(strings.Fields(g.Text(2)), " "); !strings.Contains(text, "+25% for hills") {
		t.Fatalf("the text does not list the modifier:\n%s", g.Text(2))
	}
}

func TestStrengthMelee(t *testing.T) {
	const weak = "; blue 2 warrior 0,2 hp=10"
	runWarCases(t, "", []warCase{
		{"in the own hex", "red 1 warrior 0,0; blue 2 warrior 0,0 hp=30", "1: attack 2", "1 hp=70 0,0; 2 gone; told 2 killed"},
		{"the attacker dies", "red 1 warrior 0,0 hp=30; blue 2 warrior 0,2", "1: attack 2", "1 gone; 2 hp=80 xp=4 0,2"},
		{"both die", "red 1 warrior 0,0 hp=5" + weak, "1: attack 2", "1 gone; 2 gone"},
		{"the defender strikes back later", warDuel, "1: attack 2; 2: attack 1", "1 hp=40 xp=9; 2 hp=40 xp=9"},
		{"the dead don't strike back", "red 1 warrior 0,0" + weak, "1: attack 2; 2: attack 1", "1 hp=70 0,2"},
		{"a second attacker comes too late", "red 1 warrior 0,0; red 3 warrior 0,0" + weak, "1: attack 2; 3: attack 2", "3 hp=100 0,0; refused no_such_unit"},
		{"once a turn", warDuel, "1: attack 2, attack 2", "1 hp=70; refused no_moves"},
		{"nobody escapes", warDuel, "1: attack 2; 2: move s", "2 hp=70 0,4"},
		{"either side's war will do", warDuel, "2: attack 1", "2 hp=70; 1 hp=80"},
		{"peace in the same turn", warDuel, "1: declare 2 neutral; 2: attack 1", "1 hp=100; refused not_at_war"},
		{"it ends movement", warDuel, "1: attack 2, move n |", "1 0,0 | 1 0,-2"},
		{"it ends abilities", warDuel, "1: attack 2, fortify", "1 fortified=; refused no_moves"},
		{"it ends a path", "red 1 warrior 0,-4; blue 2 warrior 1,1", "1: move s s s s | 1: attack 2 |", "1 0,0 | 1 0,0 | 1 0,0"},
		{"a leader takes its stack in", "red 1 warrior 0,0; red 3 company 0,0 stack=1" + weak, "1: attack 2", "1 0,2; 3 0,2 stack=1"},
		{"a follower stays", "red 3 worker 0,0; red 1 warrior 0,0 stack=3" + weak, "1: attack 2", "2 gone; 1 0,0 stack=3"},
		{"another soldier holds the hex", "red 1 warrior 0,0" + weak + "; blue 3 scout 0,2", "1: attack 2", "2 gone; 1 0,0"},
		{"civilians don't hold it", "red 1 warrior 0,0" + weak + "; blue 3 worker 0,2 stack=2", "1: attack 3", "2 gone; 1 0,2; 3 faction=2 stack="},
		{"a closed border holds it", "red 1 warrior 0,0" + weak + "; city 1 0,4 faction=3", "1: attack 2", "2 gone; 1 0,0"},
		{"a dead leader's stack goes on", "red 1 warrior 0,0 hp=5; red 3 worker 0,0 stack=1; red 4 worker 0,0 stack=1; blue 2 warrior 0,2", "1: attack 2", "1 gone; 4 stack=3"},
		{"a rider goes on after a win", "red 1 horseman 0,0; hex 0,2 hills" + weak, "1: attack 2, move s s s", "1 0,6"},
		{"a rider pays for the hex without winning", "red 1 horseman 0,4; blue 2 warrior 0,2; hex 0,2 hills", "1: attack 2, move s s s", "1 0,8"},
		{"a river ends a rider's turn", "red 1 horseman 0,4; blue 2 warrior 0,2; hex 0,2 rivers=south", "1: attack 2, move s", "1 0,4"},
		{"a rider attacks once", "red 1 horseman 0,0; blue 2 warrior 0,2", "1: attack 2, attack 2", "2 hp=65; refused no_moves"},
	})
}

func TestStrengthDefenders(t *testing.T) {
	const stack = "red 1 warrior 0,0; blue 2 worker 0,2; blue 3 warrior 0,2 stack=2"
	runWarCases(t, "", []warCase{
		{"modifiers count", stack + " fortified=2; blue 4 spearman 0,2 stack=2", "1: attack 4", "3 xp=4; 4 xp="},
		{"wounds don't", stack + "; blue 4 spearman 0,2 stack=2 hp=5", "1: attack 3", "3 xp=; 4 gone"},
		{"the better dug in of two", stack + "; blue 4 warrior 0,2 stack=2 fortified=1", "1: attack 2", "3 xp=; 4 xp=4"},
		{"the better trained of two", stack + "; blue 4 warrior 0,2 stack=2 promotions=shock_1", "1: attack 2", "3 xp=; 4 xp=4"},
		{"the first of equals", stack + "; blue 4 warrior 0,2 stack=2", "1: attack 4", "3 xp=4; 4 xp="},
		{"the attacker's kind counts", "red 1 horseman 0,0; blue 2 swordsman 0,2; blue 3 spearman 0,2 stack=2", "1: attack 2", "2 xp=; 3 xp=4"},
		{"those behind come last", stack + "; blue 4 pikeman 0,2 stack=2", "1: attack 4; 4: behind 1", "3 xp=4; 4 xp="},
		{"but before civilians", stack + " behind; blue 4 spearman 0,2 stack=2 behind", "1: attack 2", "2 faction=2; 4 xp=4"},
		{"other stacks stand by", warDuel + "; blue 3 pikeman 0,2", "1: attack 2", "2 xp=4; 3 xp="},
		{"a direction meets the hex's best", warDuel + "; blue 3 pikeman 0,2", "1: attack south", "2 xp=; 3 xp=4"},
		{"an escort at peace stands by", warDuel + "; green 3 pikeman 0,2 stack=2", "1: attack 2", "2 xp=4; 3 xp="},
		{"the escort takes a shot", "red 1 archer 0,0; blue 2 worker 0,4; blue 3 warrior 0,4 stack=2", "1: shoot 2", "2 hp=100; 3 hp=84"},
	})
}

func TestStrengthShots(t *testing.T) {
	const spotted = warArchery + "; red 3 scout 0,6"
	runWarCases(t, "", []warCase{
		{"unanswered", warArchery, "1: shoot 2", "1 hp=100 xp=2; 2 hp=84 xp=2"},
		{"the shooter stays, and is done", "red 1 archer 0,0; blue 2 warrior 0,2 hp=26", "1: shoot 2, move n", "2 gone; 1 0,0"},
		{"once a turn", warArchery, "1: shoot 2, shoot 2", "2 hp=84; refused no_moves"},
		{"before all melee", "blue 2 warrior 0,0 hp=20; red 1 archer 0,2", "2: attack 1; 1: shoot 2", "2 gone; 1 hp=100"},
		{"from hills over forest", spotted + "; hex 0,0 hills; hex 0,2 feature=forest", "1: shoot 2", "2 hp=84"},
		{"along an edge with one clear side", "red 1 archer 0,0; blue 2 warrior 2,0; hex 1,1 hills", "1: shoot 2", "2 hp=84"},
		{"a typed civilian dies alone", "red 1 archer 0,0; blue 2 worker 0,4; blue 3 settler 0,4 stack=2", "1: shoot 3", "3 gone; 2 hp=100 faction=2; 1 xp="},
		{"a company loses 10", "red 1 archer 0,0; blue 2 company 0,4 people=25", "1: shoot 2", "2 people=15; told 2 fell"},
		{"a company shot to the last is no target", "red 1 archer 0,0; red 3 warrior 0,2; blue 2 company 0,4 people=7", "1: shoot 2; 3: attack 2", "2 gone; 3 0,2; refused no_such_unit"},
	})
}

func TestStrengthCapture(t *testing.T) {
	const raider = "red 1 warrior 0,0; blue 9 scout 0,12; "
	runWarCases(t, "", []warCase{
		{"the whole stack, with its goods", raider + "blue 2 settler 0,2; blue 3 company 0,2 stack=2 people=4 items=iron:3; blue 4 great_general 0,2 stack=2", "1: attack 3",
			"1 0,2 hp=100 xp=; 2 faction=1 hp=100; 3 faction=1 people=4 items=iron:3; 4 gone; told 1 captured; told 2 captured"},
		{"its hidden members too", raider + "blue 2 worker 0,2; blue 3 company 0,2 stack=2 skills=stealth:900", "1: attack 2", "3 faction=1"},
		{"no other stack", raider + "blue 2 worker 0,2; blue 3 worker 0,2", "1: attack s", "2 faction=1; 3 faction=2"},
		{"no bystander", raider + "blue 2 worker 0,2; green 3 worker 0,2 stack=2", "1: attack 2", "2 faction=1; 3 faction=3 stack="},
		{"beside a soldier of another stack", raider + "blue 2 worker 0,2; blue 3 warrior 0,2", "1: attack 2", "2 faction=1; 1 0,0"},
		{"the old orders lapse", raider + "blue 2 company 0,2", "1: attack 2; 2: @move s | | 2: move s", "2 0,2 standing= | 2 0,2 | 2 0,4 faction=1"},
		{"the last unit ends its faction", "red 1 warrior 0,0; blue 2 worker 0,2", "1: attack 2", "faction 2 gone; told 2 ended"},
	})
}

func TestStrengthAdvance(t *testing.T) {
	runWarCases(t, "", []warCase{
		{"MOVE only stops", warDuel, "1: move s", "1 0,0 hp=100; told 1 blocked"},
		{"a step, then a blow", "red 1 warrior 0,-2; blue 2 warrior 0,2", "1: advance s s s |", "1 0,0 hp=70 xp=5 | 1 0,0 hp=80"},
		{"a winner goes on next turn", warDuel + " hp=10", "1: advance s s s |", "1 0,2; 2 gone | 1 0,6"},
		{"a rider goes on at once", "red 1 horseman 0,0; blue 2 warrior 0,2 hp=10", "1: advance s s s", "1 0,6"},
		{"but fights only once", "red 1 horseman 0,0; blue 2 warrior 0,2 hp=10; blue 3 warrior 0,4", "1: advance s s s", "1 0,2; 3 hp=100; told 1 blocked"},
		{"the blow waits for movement", "red 1 warrior 0,-4; blue 2 warrior 0,2", "1: advance s s s |", "1 0,0 hp=100 | 1 0,0 hp=70"},
		{"to a place", warDuel + " hp=10", "1: advance to 0 2", "1 0,2; 2 gone"},
		{"into a city", "red 1 longswordsman 0,0; city 1 0,2 faction=2 hp=5", "1: advance s", "1 0,2; city 1 faction=1"},
		{"the leader falls", "red 1 warrior 0,0 hp=5; red 3 worker 0,0 stack=1; blue 2 warrior 0,2", "1: advance s s", "1 gone; 3 0,0"},
		{"an archer can't", "red 1 archer 0,0; blue 2 warrior 0,2", "1: advance s", "2 hp=100; told 1 blocked"},
		{"a border is no enemy", "red 1 warrior 0,0; city 1 0,4 faction=3; green 2 warrior 0,2", "1: advance s", "1 0,0 hp=100; told 1 blocked"},
	})
}

func TestStrengthRefusals(t *testing.T) {
	const blocked = warArchery + "; red 3 scout 0,6; "
	runWarRefusals(t, "", []warRefusal{
		{"red 1 warrior 0,0 fortified=1 hp=50; green 2 warrior 0,2", "1: attack 2", report.NotAtWar, "DECLARE"},
		{"red 1 warrior 0,0; green 2 warrior 0,2", "1: attack s", report.NotAtWar, "DECLARE"},
		{"red 1 warrior 0,0; city 1 0,2 faction=3", "1: attack s", report.NotAtWar, "not at war"},
		{"red 1 warrior 0,0; city 1 0,2 faction=3", "1: attack city 1", report.NotAtWar, "not at war"},
		{"red 1 warrior 0,0; city 1 0,2 faction=1", "1: attack city 1", report.IsAlly, "your own"},
		{warDuel, "1: attack 1", report.IsAlly, "your own"},
		{warDuel, "1: attack n", report.NoSuchUnit, "no enemy to the north"},
		{"red 1 warrior 0,-4", "1: attack north", report.NoSuchUnit, "no enemy to the north"},
		{warDuel, "1: shoot 2", report.WrongUnit, "write ATTACK"},
		{warArchery, "1: attack 2", report.WrongUnit, "The archer can't attack"},
		{"red 1 worker 0,0; blue 2 worker 0,2", "1: attack 2", report.WrongUnit, "civilian"},
		{"red 1 company 0,0; blue 2 worker 0,2", "1: attack 2", report.WrongUnit, "company"},
		{"red 1 warrior 0,0 fortified=1; blue 2 warrior 0,4", "1: attack 2", report.OutOfRange, "2 hexes away"},
		{"red 1 archer 0,0; blue 2 warrior 0,6; red 3 scout 0,8", "1: shoot 2", report.OutOfRange, "range is 2"},
		{blocked + "hex 0,2 feature=forest", "1: shoot 2", report.OutOfRange, "line of sight"},
		{blocked + "hex 0,0 hills; hex 0,2 terrain=mountain", "1: shoot 2", report.OutOfRange, "line of sight"},
		{"red 1 catapult 0,0; blue 2 warrior 0,4", "1: shoot 2", report.NotSetUp, "SETUP"},
	})
}

// Whatever red is told must be the same with the hidden thing and without it.
func TestStrengthRevealsNothingHidden(t *testing.T) {
	const (
		base = "red 1 warrior 0,0; red 3 archer 0,0; city 5 0,-2 faction=1; blue 9 scout 2,12; "
		spy  = "blue 2 company 0,2 skills=stealth:900"
	)
	for _, c := range []struct{ seen, hidden, orders string }{
		{"", spy, "1: attack 2; 3: shoot 2; city 5: shoot 2"},
		{"", spy, "1: attack s"},
		{"", "green 2 company 0,2 skills=stealth:900", "1: attack s"},
		{"", "blue 2 warrior 0,10", "1: attack 2; 3: shoot 2; city 5: shoot 2"},
		{"hex 0,2 hills; ", "blue 2 warrior 0,4", "3: shoot 2"},
		{"", "city 1 0,10 faction=2", "1: attack city 1; 3: shoot city 1"},
		{"blue 4 worker 0,2; ", spy + " stack=4", "3: shoot 4"},
		{"blue 4 worker 0,2; ", spy + " stack=4", ""},
	} {
		t.Run(c.orders, func(t *testing.T) {
			with, without := newWarGame(t, "", base+c.seen+c.hidden).play(c.orders), newWarGame(t, "", base+c.seen).play(c.orders)
			want(t, "red's report", with.Report(1), without.Report(1))
		})
	}
}
