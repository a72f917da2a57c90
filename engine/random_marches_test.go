package engine_test

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// marchShapes are order lines by kind, for rules with races, gaits, works, guarding and lore.
var marchShapes = map[string][]string{
	"faction": {
		"declare $f $attitude", "declare $f $attitude", "declare default $attitude", "declare $f", "ally $f $flag", "admit $f", "accept $f", "find $f",
		"faction martial $a magic $a", "faction magic 5", "times News", "message faction $f Hail", "name faction Folk", "option template long", "option notimes",
		"show skill $skill 1", "show item $item", "show object $building",
	},
	"month": {
		"work", "entertain", "tax", "tax", "pillage", "pillage", "idle", "produce $item", "produce 3 $item", "produce grain", "study combat", "study $skill", "study $skill 2", "teach $u $u",
		"build", "build complete", "build $building", "build $building complete", "build $ship", "build $ship complete", "build help $u", "build help $u complete",
		"move $d", "move $d $d $d", "move $d $s out p $d", "move $d\nmove $d", "move to $hex", "advance $d", "advance $d $s", "advance to $hex",
		"sail", "sail $d $d", "sail se p $d", "sail se", "sail to $hex",
	},
	"goods": {
		"give $u $n $item", "give $u $n silv", "give $u all $item except 1", "give 0 $n $item", "give $u all $class", "give $u $n $being", "give 0 1 $being",
		"give $u unit", "give $u 1 $ship", "give $u 1 unfinished $ship", "take from $u $n $item", "take from $u $n silv", "take from $u all $class",
		"take from $u $n $being", "take from $u 1 $ship", "pay $u $n", "transfer $u $n", "recruit $n", "exchange $u 1 $item 10 silv",
		"transport $u $n $item", "distribute $u all $item except 1", "transport $u $n silv", "buy $n $item", "buy $n $being", "buy $n peasants", "sell $n $item",
		"claim $n", "withdraw $n $item", "withdraw $item", "form $a\nclaim 500\nbuy 3 peasants\n$month\nend", "form $a\nstack $u\nend\ngive new $a 1 $being",
	},
	"other": {
		"$switch $flag", "$switch $flag", "guard 1", "guard 0", "reveal $extent", "consume $extent", "spoils $spoils", "weapon sword longbow", "armor plate_armor", "prepare $item",
		"stack $u", "stack $u", "unstack", "unstack $u", "enter $s", "board $s", "leave", "promote $u", "evict $u $u", "join $u", "join $u nooverload", "join $u merge",
		"destroy", "demolish", "sink", "stop", "forget $skill", "name unit Band", "name object Hall", "describe unit Tall", "message $u Hail",
		"attack $u", "attack $u $u", "steal $u $item", "steal $u silv", "assassinate $u", "combat $spell", "combat",
		"turn\n$month\nendturn", "@$month", "all $month", "@all $month", "all $switch $flag", "all give $u $n $item", "all attack $u", "all guard 1",
	},
	"inside": {"evict $u $u $u", "promote $u", "sail se", "sail", "build"},
	"leader": {"steal $u $item", "steal $u silv", "assassinate $u", "transport $u $n $item", "transport $u 1 silv", "teach $u $u $u"},
	"magic": {
		"cast $spell", "cast $spell", "cast farsight region $hex", "cast bird_lore direction $d", "cast bird_lore eagle",
		"cast gate_lore detect", "cast gate_lore random units $u", "cast gate_lore gate $a", "study $spell",
	},
}

var marchSpells = []string{"fire", "wolf_lore", "summon_skeletons", "enchant_swords", "earth_lore", "force_shield", "create_flaming_sword"}

func marchWords() map[string][]string {
	return map[string][]string{
		"$f": {"1", "2", "3"}, "$attitude": rules.AttitudeNames(), "$flag": {"0", "1"}, "$a": {"1", "2"}, "$d": hex.DirectionNames(),
		"$s": {"5", "6", "7", "8", "9"}, "$n": {"1", "3", "60", "all", "1000000000"}, "$hex": {"0 0", "0 2", "1 1", "-1 1", "0 4"},
		"$item":     {"sword", "horse", "wood", "stone", "iron", "grain", "meal", "mithril", "winged_horse", "ring_of_invisibility"},
		"$being":    {"human", "orc", "leader", "men", "wolf", "skeleton"},
		"$class":    {"items", "weapons", "food", "men", "monsters", "ships", "normal"},
		"$skill":    {"combat", "stealth", "sailing", "force", "manipulation", "quartermaster"},
		"$building": {"tower", "farm", "road_s", "caravanserai", "ruin"}, "$ship": {"longship", "raft", "balloon"},
		"$switch": {"autotax", "avoid", "behind", "hold", "noaid", "nocross", "share"},
		"$extent": {"unit", "faction", "none"}, "$spoils": append(rules.SpoilsChoices(), "all"),
		"$spell": marchSpells, "$month": marchShapes["month"],
	}
}

// marchOrders are made from a faction's report alone, and aim mostly at its own hex.
func (d realmDice) marchOrders(r *report.Report) string {
	words := marchWords()
	var text strings.Builder
	write := func(lines int, kinds ...string) {
		for range lines {
			fmt.Fprintln(&text, d.expand(oneOf(d, marchShapes[oneOf(d, kinds...)]...), words))
		}
	}
	write(d.IntN(3), "faction")
	for region, u := range r.OwnUnits() {
		// Units 40 and 41 are the secrets of the fog property.
		words["$u"] = []string{oneOf(d, "40", "41"), oneOf(d, "new 1", "faction 2 new 1", fmt.Sprint(1+d.IntN(12)))}
		for _, other := range region.Units {
			words["$u"] = append(words["$u"], fmt.Sprint(other.ID))
		}
		fmt.Fprintln(&text, "unit", u.ID)
		write(d.IntN(4), "goods", "other")
		write(min(1, d.IntN(5)), "month")
		if u.Building+u.Ship != 0 {
			write(d.IntN(2), "inside")
		}
		if len(u.CanStudy) > 0 {
			write(1, "magic")
		} else if len(u.Races) > 0 && u.Races[0].Key == "leader" {
			write(2, "leader")
		}
	}
	return text.String()
}

// marches are a town on a coast, with its guards, a lair and two gates, and units 1 to 13 of factions 1 to 3.
func (d realmDice) marches() Scene {
	market := func(h HexSpec) HexSpec {
		return h.Peasants(2000).Money(200).Race("human").Wages(135, 500).Entertainment(90).Products(Counts{"grain": 30, "wood": 10, "mithril": 3}).
			Wanted(Stall("grain", 20, 20), Stall("mithril", 2, 200)).ForSale(Stall("human", 40, 40), Stall("leader", 4, 500), Stall("sword", 9, 90))
	}
	scene := Scene{
		Seed(d.Uint64()), market(Plain).Gate(1), market(Terrain("forest").At(0, 2)).Town("Ford", "village"), market(Plain.At(-1, 1)).Gate(2),
		Plain.At(0, 4), Ocean.At(1, 1), Ocean.At(1, 3), Ocean.At(2, 2),
		Building(5).Type("ruin").At(-1, 1), Building(6).Type("tower").WorkLeft(4), Building(7).Type("caravanserai"),
		Ship(8).Hulls(Counts{"raft": 2}), Ship(9).Hulls(Counts{"longship": 1}),
		Monsters.Beasts(20, 4, "kobold").At(-1, 1).In(5).Flags(world.Flags{Avoid: true, Hold: true}),
		Guards.Folk(21, 8, "leader").Trained("combat", 1).At(0, 2).Guard().Flags(world.Flags{Hold: true, Reveal: rules.OfFaction}),
	}
	for _, side := range []Side{Red, Blue, Green} {
		scene = append(scene, Faction(side).Points(2, 2).Treasury(oneOf(d, 0, 300, 5000)).Gates(1, 2))
	}
	scene = append(scene, Faction(Blue).Friendly(Red, Green), Faction(Green).Allies(Red))
	scene = append(scene, Blue.Folk(13, 1, "leader").Trained("quartermaster", 1).Money(900).In(7))
	for id := 1; id <= 12; id++ {
		scene = append(scene, d.placed(d.marcher(Side(1+id%3), id)))
	}
	return scene
}

func (d realmDice) marcher(side Side, id int) UnitSpec {
	u, levels := side.Folk(id, 1+d.IntN(6), oneOf(d, "human", "orc", "centaur", "lizardman")), Counts{}
	switch d.IntN(7) {
	case 0:
		u = side.Folk(id, 1, "leader").Creatures(Counts{"wolf": 2, "skeleton": 1})
		levels = Counts{"force": 3, "farsight": 1, "bird_lore": 3, "gate_lore": 2}
		for _, spell := range marchSpells {
			levels[spell] = 2
		}
	case 1:
		u, levels = side.Folk(id, 1, "leader"), Counts{"quartermaster": 2, "stealth": 3, "combat": 3, "sailing": 4}
	case 2, 3:
		levels = Counts{"combat": 1, "riding": 1, "observation": 1, "sailing": 2}
	case 4, 5:
		levels = Counts{"building": 2, "shipbuilding": 2, "weaponsmith": 1, "farming": 1, "cooking": 1, "entertainment": 1}
	}
	for skill, level := range levels {
		u = u.Trained(skill, level)
	}
	kit := oneOf(d, Counts{"sword": 3, "horse": 3}, Counts{"wood": 12, "iron": 2}, Counts{"stone": 6, "grain": 3}, Counts{}, Counts{"winged_horse": 2, "mithril": 1})
	return u.Items(kit).Money(oneOf(d, 2000, 100, 0)).Flags(world.Flags{Share: d.IntN(3) == 0, Avoid: d.IntN(4) == 0})
}

func (d realmDice) placed(u UnitSpec) UnitSpec {
	return oneOf(d, u, u, u, u.In(7), u.Aboard(8), u.Aboard(9), u.At(0, 2), u.At(-1, 1))
}

// playMarches plays a turn of random orders, and checks the world after each phase.
func (d realmDice) playMarches(t T, g *Game) {
	if g.Watch == nil {
		g.Watch = func(rules.Phase) error { return g.World.Check() }
	}
	for _, f := range g.World.Factions {
		g.Send(Side(f.ID), d.marchOrders(g.Report(Side(f.ID))))
	}
	g.TurnAllowingErrors()
	Must(t, engine.Vet(g.World))
}

// reportsOf lists those of the players who are still in the game.
func reportsOf(g *Game) (reports []*report.Report) {
	for _, f := range g.World.Factions {
		reports = append(reports, g.Report(Side(f.ID)))
	}
	return reports
}
