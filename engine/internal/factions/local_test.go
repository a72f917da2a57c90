package factions_test

import (
	"fmt"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestCleanUpAmongRacesAndMonsters(t *testing.T) {
	land := Plain.At(0, 0).Race("human").Peasants(1000).Money(400)
	leader := Red.Folk(1, 1, "leader").Money(500)
	sea := Hex(0, 2).Terrain("ocean")
	Frontier.Run(t,
		Case("leavers add nothing to a hex", land, leader, Blue.Folk(2, 50, "orc").Money(900)).Send(Blue, "quit x").Turn().
			Want(land, Unit(2).Gone(), Blue.Hears("gone their ways")),
		Case("creatures keep a unit", leader, Red.Beasts(2, 100, "skeleton")).Turn().Want(Unit(2).Of(Red)),
		Case("a lair at sea keeps its monsters, and a fleet adrift is lost", leader, sea,
			Building(1).Type("whirlpool").At(0, 2), Monsters.Beasts(2, 4, "elemental").At(0, 2).In(1), Ship(3).Hulls(Counts{"longship": 1}).At(0, 2)).
			Turn().Want(Unit(2).In(1), Ship(3).Gone()),
		Case("monsters inherit nothing", leader.At(8, 0), Monsters.Beasts(2, 1, "lion"), Monsters.Troop(3, 0).Money(70)).Turn().
			Want(Unit(2).Money(0), Unit(3).Gone()),
		Case("swimmers form units at sea", sea, Red.Folk(1, 2, "lizardman").At(0, 2).Money(500)).
			Order(1, "form 1", "end", "give new 1 1 lizardman").Turn().Want(Unit(1).Races(Counts{"lizardman": 1}), Red.Told(report.Formed)))
}

func TestAttitudesToGuardsAndMonsters(t *testing.T) {
	leader := Red.Folk(1, 1, "leader").Money(500)
	Frontier.Run(t,
		Given(leader).Send(Red, fmt.Sprint("declare ", int(Monsters), " hostile"), fmt.Sprint("ally ", int(Guards), " 1")).Turn().
			Want(Faction(Red).Hostile(Monsters).Allies(Guards)).
			Send(Red, fmt.Sprint("declare ", int(Monsters))).Turn().Want(Faction(Red).Hostile()))
	Classic.Run(t, Given(Red.Company(1)).Send(Red, fmt.Sprint("declare ", int(Monsters), " hostile")).Refused(report.NoSuchFaction, "no faction"))
}
