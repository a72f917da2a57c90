package soldiers_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func fighters(s report.Side) (ids []int) {
	for _, f := range s.Units {
		ids = append(ids, f.ID)
	}
	return ids
}

func TestWhoFights(t *testing.T) {
	g := Classic.Game(t, Faction(4).Allies(Blue), Faction(5).Friendly(Blue),
		Red.Troop(10, 1), Blue.Troop(20, 1), Blue.Troop(21, 1).Trained("stealth", 5), Blue.Troop(22, 1), Green.Troop(30, 1), Side(4).Troop(40,
			1), Side(5).Troop(50, 1))
	g.Order(10, "attack 20").Order(30, "attack 22").Turn()
	Want(t, "battles that a bystander sees", len(g.Report(5).Battles), 1)
	Want(t, "attackers", fighters(g.Report(5).Battles[0].Attackers), []int{10, 30})
	Want(t, "defenders", fighters(g.Report(5).Battles[0].Defenders), []int{20, 21, 22, 40})
}

func TestGuardsDefendThePeasants(t *testing.T) {
	guard := Blue.Troop(20, 1).Guard()
	g := Classic.Game(t, Plain.Peasants(10).Money(700), Red.Troop(10, 500).Armed("sword", 3), guard, Blue.Troop(21, 1))
	b := g.Order(10, "attack peasants").Turn().Report(Red).Battles[0]
	Want(t, "defenders", fighters(b.Defenders), []int{0, 20})
	Want(t, "loot", b.Money, 700)
	Want(t, "peasants left", g.File.Regions[0].Peasants, 0)
}

func TestLandWithoutPeasantsIsNotLooted(t *testing.T) {
	g := Classic.Game(t, Plain.Peasants(0).Money(700), Red.Company(1)).Order(1, "attack peasants").Turn()
	Want(t, "notices", len(g.Events(Red, report.NoBattle)), 1)
	Want(t, "money", g.File.Regions[0].Money, 700)
}

func TestAListOfTargetsIsAnAttackOnEach(t *testing.T) {
	play := func(lines ...string) *Game {
		g := Classic.Game(t, Red.Troop(1, 50).Armed("sword", 5), Blue.Company(2), Blue.Company(3), Green.Company(4))
		return g.Order(1, lines...).Turn(report.NoSuchUnit)
	}
	listed := play("attack 2 99 3 4")
	Want(t, "battles", len(listed.Report(Red).Battles), 2)
	Want(t, "the world", string(listed.Export()), string(play("attack 2", "attack 99", "attack 3", "attack 4").Export()))
}
