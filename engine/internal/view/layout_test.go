package view_test

import (
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// unwrapped is a faction's text report with one space between all words.
func unwrapped(g *Game, side Side) string { return strings.Join(strings.Fields(g.Text(side)), " ") }

var ford = Plain.Peasants(5200).Money(3640).Race("human").Town("Ford", "town").Wages(135, 728).Entertainment(234).
	Products(Counts{"grain": 40, "horse": 1, "winged_horse": 7}).
	Wanted(Stall("grain", 90, 20), Stall("mithril", 5, 300)).ForSale(Stall("human", 208, 43), Stall("leader", 1, 864), Stall("sword", 30, 90))

func TestTheLinesOfAHexWithItsOwnEconomy(t *testing.T) {
	g := Frontier.Game(t, ford, Plain.At(0, 2).Town("Far", "city"), Faction(Red).Name("Red").Points(3, 2).Treasury(50), Red.Folk(1, 1, "leader").Trained("force", 1))
	WantText(t, unwrapped(g, Red),
		"Red (1) (Martial 3, Magic 2) January", "Regions: 0 (40) Quartermasters: 0 (9) Mages: 1 (3) Apprentices: 0 (5)", "Unclaimed silver: 50.",
		"plain (0,0) in Wilderness, contains Ford [town], 5200 peasants (humans), $3640.",
		"Wages: $13.5 (Max: $728). Wanted: 90 grain [GRAI] at $20. For Sale: 30 swords [SWOR] at $90, 208 humans [HUMN] at $43, leader [LEAD] at $864. "+
			"Entertainment available: $234. Products: 40 grain [GRAI], horse [HORS].",
		"South : plain (0,2) in Wilderness, contains Far [city].")
}

func TestRareGoodsShowToThoseWithAnEyeForThem(t *testing.T) {
	g := Frontier.Game(t, ford, Red.Folk(1, 1, "leader").Trained("horse_training", 5).Items(Counts{"mithril": 1}))
	WantText(t, unwrapped(g, Red), "5 mithril [MITH] at $300.", "7 winged horses [WING].")
}

func TestAFoundGateFollowsTheExits(t *testing.T) {
	file := Frontier.File(t, Plain, Red.Folk(1, 1, "orc"), Blue.Folk(2, 1, "orc"))
	file.Regions[0].Gate, file.Factions[0].Gates = 18, []int{18}
	g := Frontier.Game(t, FromFile(file))
	WantText(t, g.Text(Red), "  none\n\nThere is a Gate here (Gate 18).\n\n* Unit 1")
	Want(t, "blue knows of it", strings.Contains(g.Text(Blue), "Gate"), false)
}

func TestTheLinesOfBuildingsAndFleets(t *testing.T) {
	g := Frontier.Game(t, Plain,
		Building(1).Name("Keep").Type("road_se").WorkLeft(10).Description("Muddy"), Building(2).Type("ruin"),
		Ship(3).Name("Gull").Hulls(Counts{"longship": 1}), Ship(4).Name("Flock").Hulls(Counts{"longship": 2, "cog": 1}),
		Monsters.Beasts(9, 3, "kobold").In(2), Red.Folk(1, 2, "human").Trained("sailing", 2).Aboard(3), Blue.Folk(2, 2, "orc").Trained("sailing", 1).Aboard(3),
		Blue.Folk(3, 1, "orc").Aboard(4), Red.Folk(4, 1, "orc").Aboard(4))
	WantText(t, unwrapped(g, Red),
		"+ Keep [1] : Road SE, needs 10; Muddy.", "+ Ruin [2] : Ruin. - Unit 9 (9), 3 kobolds [KOBO].",
		"+ Gull [3] : Longship; Load: 40/150; Sailors: 4/4; MaxSpeed: 4. * Unit 1", "+ Flock [4] : Fleet, 2 Longships, 1 Cog. - Unit 3")
}

var everyFlag = world.Flags{
	Avoid: true, Hold: true, NoAid: true, NoCross: true, Share: true, AutoTax: true, Reveal: rules.OfFaction, Consume: rules.OfUnit, Spoils: rules.SpoilsNone,
}

func TestTheLineOfAnOwnUnit(t *testing.T) {
	g := Frontier.Game(t, Faction(Red).Name("Red"),
		Red.Folk(1, 1, "leader").Name("Lord").Flags(everyFlag).Behind().Creatures(Counts{"wolf": 2}).Items(Counts{"horse": 1, "sword": 1}).Money(7).
			Unfinished(Counts{"cog": 5}).Skills(Counts{"combat": 180, "force": 30, "fire": 30}).CombatSpell("fire"))
	WantText(t, unwrapped(g, Red),
		"* Lord (1), Red (1), avoiding, behind, revealing faction, holding, taxing, receiving no aid, sharing, consuming unit's food, won't cross water, "+
			"weightless battle spoils, leader [LEAD], 2 wolves [WOLF], horse [HORS], sword [SWOR], unfinished Cog [COG] (needs 5), 7 silver [SILV]. Weight: 81. Capacity: 0/100/115/0.",
		"combat [COMB] 3 (180)", "). Combat spell: fire [FIRE]. Can Study: ", "force shield [FSHI]", ";Lord, 1 leader, 2 wolves, $7, default: tax")
	Want(t, "fire, which its force holds back, can be studied", strings.Contains(unwrapped(g, Red), "Can Study: fire"), false)
}

func TestWhatAForeignUnitShows(t *testing.T) {
	stranger := Blue.Folk(2, 1, "orc").Behind().Money(99).Items(Counts{"sword": 1, "amulet_of_protection": 1}).Unfinished(Counts{"cog": 5})
	plain := report.Unit{ID: 2, Name: "Unit 2", People: 1, Races: []report.Count{{Key: "orc", Amount: 1}}, Items: []report.Holding{{Item: "sword", Amount: 1}}}
	shown := func(observation int) report.Unit {
		watcher := Red.Folk(1, 1, "orc").Trained("observation", observation)
		return Frontier.Game(t, watcher, stranger.Flags(world.Flags{Avoid: true, Hold: true, Share: true})).Seen(Red, 0, 0).Units[1]
	}
	Want(t, "without its faction", shown(0), plain)
	plain.Faction, plain.Behind, plain.Avoid = 2, true, true
	Want(t, "with its faction", shown(1), plain)
}

func TestWithoutHabitsTheTemplateHasNoDefaultLine(t *testing.T) {
	g := Frontier.Game(t, ford, Red.Folk(1, 2, "orc").Money(100))
	WantText(t, g.Text(Red), "\nunit 1\n;Unit 1, 2 orcs, $100, default: work\n\n#end\n")
}

func TestARememberedExitDoesNotTellHowATownHasGrown(t *testing.T) {
	g := Frontier.Game(t, Plain, Plain.At(0, 2).Town("Far", "village"), Plain.At(0, 8), Red.Folk(1, 1, "orc").Money(99))
	g = Frontier.Game(t, FromFile(g.File), Unit(1).At(0, 8), Hex(0, 2).Town("Far", "city"))
	Want(t, "the town", g.Seen(Red, 0, 0).Exits[0].Town, &report.Town{Name: "Far"})
}
