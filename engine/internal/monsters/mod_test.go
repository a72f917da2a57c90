package monsters_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// wilds is classic with monsters and lairs.
var wilds = BuiltIn("testdata/wilds")

func knights(id int) UnitSpec {
	return Red.Troop(id, 60).Armed("sword", 5).Each(1, "plate_armor").Money(5000)
}

func TestTheModHasNoOtherSystem(t *testing.T) {
	rs := wilds.Rules(t)
	Want(t, "others", rs.HasGuarding() || rs.HasGaits() || rs.HasOdds() || rs.HasRouts() || rs.HasRaces() || rs.HasLocalEconomy(), false)
}

func TestMonstersInClassic(t *testing.T) {
	den := Building(1).Type("den")
	wilds.Run(t,
		Case("attack enough prey, by its battle", Monsters.Beasts(2, 500, "troll"), Red.Troop(1, 20), Red.Company(3), Blue.Company(4).Trained("stealth", 1)).
			Turn().Want(Blue.Witnessed("2 v 1 3"), Unit(1).Gone(), Unit(3).Gone()),
		Case("leave alone what they don't see", Monsters.Beasts(2, 500, "troll"), Red.Troop(1, 20).Trained("stealth", 1).Money(500)).
			Turn().Want(Red.Witnessed("")),
		Case("can be declared a foe", Red.Company(1)).Send(Red, fmt.Sprint("declare ", int(Monsters), " hostile")).Turn().
			Want(Faction(Red).Hostile(Monsters)),
		Case("have no address", Red.Company(1)).Send(Red, fmt.Sprint("find ", int(Monsters))).Refused(report.NoSuchFaction, "The game itself plays"),
		Given(den, Red.Company(1)).Order(1, "enter 1").Refused(report.BadTarget, "lair"),
		Case("stay at sea", Campaign, Hex(0, 0).Terrain("ocean"), Monsters.Beasts(2, 1, "serpent"), Red.Company(1).At(0, 4), Plain.At(0, 2), Plain.At(1, 1)).
			Turn().Turn().Turn().Want(Unit(2).At(0, 0)))
}

func TestALairIsClearedForLootAndFillsAgain(t *testing.T) {
	g := wilds.Game(t, Campaign, Building(1).Type("den"), Monsters.Beasts(2, 4, "troll").In(1), knights(1).Trained("stealth", 1), Plain.At(0, 2))
	g.Order(1, "attack 2", "move s").Turn().Want(Red.Witnessed("1 v 2"), Unit(2).Gone())
	battle := g.Report(Red).Battles[0]
	WantBetween(t, "silver", battle.Money, 1, 4*999)
	Want(t, "arms among the spoils", len(battle.Loot) > 0, true)
	for g.World.Building(1).Owner() == nil && g.World.Turn < 30 {
		g.Turn()
	}
	WantBetween(t, "new trolls", g.World.Building(1).Owner().Soldiers(), 2, 4)
}

func TestACampaignOfClassicWithMonsters(t *testing.T) {
	g := wilds.Generated(t, 3, 4)
	first := monstersOf(g)
	// A camp in each lair's hex draws attacks.
	scene := Scene{FromFile(g.File)}
	for i, lair := range g.File.Buildings {
		scene = append(scene, knights(70000+i).At(lair.X, lair.Y))
	}
	g = wilds.Game(t, scene)
	appeared, wandered, attacks, loot := 0, 0, 0, 0
	for range 8 {
		before := monstersOf(g)
		g.Turn()
		for _, u := range monstersOf(g) {
			if i := slices.IndexFunc(before, func(old world.UnitEntry) bool { return old.ID == u.ID }); i < 0 {
				appeared++
			} else if before[i].X != u.X || before[i].Y != u.Y {
				wandered++
				Want(t, "the lair that it left", before[i].Building, 0)
			}
		}
		for _, b := range g.Report(Red).Battles {
			attacks++
			loot += b.Money
		}
	}
	for what, n := range map[string]int{"first monsters": len(first), "appeared": appeared, "wandered": wandered, "attacks": attacks, "loot": loot} {
		WantBetween(t, what, n, 5, 1e9)
	}
}
