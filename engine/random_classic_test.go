package engine_test

import (
	"fmt"
	"regexp"
	"strings"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
)

// orderShapes are lines in which each $word is drawn from orderWords.
var orderShapes = []string{
	"form $a\nrecruit $n\n$month\nend\npay new $a $n", "form $a\nstack $u\nend\ntransfer new $a 1", "$month", "$month", "@$month",
	"accept $f", "admit $f", "ally $f $flag", "declare $f friendly", "behind $flag", "guard $flag", "combat $spell", "find $f",
	"stack $u", "stack $u", "unstack", "unstack $u", "enter $s", "board $s", "leave", "promote $u", "destroy", "stop",
	"attack $u", "attack peasants", "give $u $n $item", "give 0 $n $item", "give $u all items", "give $u $spell", "reshow $spell",
	"pay $u $n", "pay peasants $n", "pay 0 $n", "transfer $u $n", "transfer peasants $n", "tax", "recruit $n",
	"attack $u $u $u", "give $u unit", "take from $u $n $item", "take from $u $n silv", "take from $u $n men", "take from $u all items", "join $u",
	"@pay $u $n", "@recruit 1", "@transfer $u 1", "show skill $skill", "show item $item",
	"turn\n$month\nendturn", "form $a", "end", "turn", "give $n", "@;$item",
	"all $month", "@all $month", "all behind $flag", "all give $u $n $item", "all attack $u", "all unstack", "all stack $u",
}

var orderWords = map[string][]string{
	"$month": {
		"work", "entertain", "produce $item", "study $skill", "teach $u $u", "research", "cast $spell", "cast teleport $u $u $u",
		"move $d", "move $d $s $d out", "move to 0 2", "sail $d $d", "sail to 0 2", "build building", "build building $s", "build longboat", "build ship $s",
		"study $skill $a", "produce 3 $item", "idle", "sail", "build", "build complete", "build longboat complete", "build help $u", "build help $u complete",
	},
	"$u":     {"1", "2", "3", "4", "5", "6", "7", "8", "new 1", "faction 2 new 1"},
	"$a":     {"1", "2"},
	"$f":     {"1", "2", "3", "4"},
	"$s":     {"7", "8", "9"},
	"$n":     {"1", "3", "60", "all", "0", "1000000000"},
	"$d":     {"n", "s", "se", "sw", "ne", "nw"},
	"$flag":  {"0", "1"},
	"$item":  {"sword", "horse", "wood", "stone", "iron", "plate"},
	"$skill": {"sword", "magic", "stealth", "tactics"},
	"$spell": {"fireball", "shield", "contaminate_water", "make_runesword"},
}

var orderWord = regexp.MustCompile(`\$[a-z]+`)

func expand(t *rapid.T, shape string) string {
	return orderWord.ReplaceAllStringFunc(shape, func(word string) string {
		return expand(t, rapid.SampledFrom(orderWords[word]).Draw(t, word))
	})
}

func drawOrders(t *rapid.T, file *world.File, faction int) string {
	var text strings.Builder
	for _, u := range file.Units {
		if u.Faction != faction {
			continue
		}
		fmt.Fprintln(&text, "unit", u.ID)
		for range rapid.IntRange(0, 4).Draw(t, "lines") {
			// rapid favours the start of a range, which the hash undoes.
			shape := orderShapes[rapid.Uint32().Draw(t, "shape")*2654435761>>8%uint32(len(orderShapes))]
			fmt.Fprintln(&text, expand(t, shape))
		}
	}
	return text.String()
}

// drawCoast returns a crowded coast with units 1 to 8 of factions 1 to 3.
func drawCoast(t *rapid.T) Scene {
	scene := Scene{
		Seed(rapid.Uint64().Draw(t, "seed")), Plain.Peasants(60).Money(3000), Terrain("forest").At(0, 2), Ocean.At(1, 1),
		Faction(Blue).Friendly(Red, Green), Building(7).Size(3), Longboat(8), Longboat(9).WorkLeft(4),
	}
	kits := []Counts{{"sword": 1, "horse": 1}, {"wood": 2, "iron": 2}, {"stone": 1}, {}, {"ring_of_invisibility": 1}}
	trades := []Counts{
		{"sword": 1, "observation": 1, "horse_training": 1}, {"building": 1, "shipbuilding": 1, "weaponsmith": 1, "armorer": 3},
		{"magic": 5}, {"stealth": 2, "entertainment": 1},
	}
	for id := 1; id <= 8; id++ {
		u := Side(1+id%3).Troop(id, rapid.IntRange(1, 6).Draw(t, "people"))
		for item, n := range rapid.SampledFrom(kits).Draw(t, "items") {
			u = u.Each(n, item)
		}
		levels := rapid.SampledFrom(trades).Draw(t, "levels")
		for skill, level := range levels {
			u = u.Trained(skill, level)
		}
		if levels["magic"] > 0 {
			u = u.Spells("fireball", "shield", "teleport", "contaminate_water", "make_runesword", "heal")
		}
		u = u.Money(rapid.SampledFrom([]int{2000, 100, 0}).Draw(t, "money"))
		switch rapid.IntRange(0, 4).Draw(t, "place") {
		case 1:
			u = u.In(7)
		case 2:
			u = u.Aboard(8)
		case 3:
			u = u.At(0, 2)
		}
		scene = append(scene, u)
	}
	return scene
}

func playRandomTurn(t *rapid.T, g *Game) {
	for _, f := range g.File.Factions {
		g.Send(Side(f.ID), drawOrders(t, g.File, f.ID))
	}
	g.TurnAllowingErrors()
}
