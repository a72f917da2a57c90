package soldiers_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Armies of n a side are fought one by one, and of a hundred times that in bulk.
func TestBulkGivesTheOddsOfOneByOne(t *testing.T) {
	t.Parallel()
	const n, scale = 10_000, 100
	swords := func(side Side, id, people, level int) UnitSpec { return side.Troop(id, people).Armed("sword", level) }
	for name, armies := range map[string]func(n int) Scene{
		"numbers": func(n int) Scene { return Scene{Red.Troop(10, n), Blue.Troop(20, n*2/3)} },
		"skill and armor": func(n int) Scene {
			return Scene{swords(Red, 10, n, 2).Each(1, "plate_armor"), swords(Blue, 20, n/3, 3), Blue.Troop(21, n)}
		},
		"bows behind": func(n int) Scene {
			return Scene{swords(Red, 10, n/2, 1), Red.Troop(11, n).Armed("crossbow", 2).Behind(), Red.Troop(12, n/2).Armed("longbow", 3).Behind(), swords(Blue, 20, n/2, 2)}
		},
		"walls and tactics": func(n int) Scene {
			return Scene{Building(7).Size(n / 4), swords(Red, 10, n, 2), general(Red), swords(Blue, 20, n/2, 2).In(7)}
		},
		"spells and shields": func(n int) Scene {
			return Scene{Red.Troop(10, n), Red.Troop(11, n/100).Mages("fireball").Behind(), Blue.Troop(20, n), Blue.Troop(21, n/50).Mages("shield").Behind()}
		},
		"fear and healers": func(n int) Scene {
			return Scene{
				Red.Troop(10, n), Red.Troop(11, n/100).Mages("cause_fear").Behind(),
				Red.Troop(12, n/1000).Trained("magic", 9).Spells("heal").Behind(), Blue.Troop(20, n),
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, small := fight(t, 1, armies(n))
			_, great := fight(t, 1, armies(n*scale))
			Want(t, "winner", great.Winner, small.Winner)
			for what, counts := range map[string][2]int{
				"attackers lost": {small.Attackers.Losses, great.Attackers.Losses},
				"defenders lost": {small.Defenders.Losses, great.Defenders.Losses},
				"first kills":    {small.Rounds[0].DefenderLosses, great.Rounds[0].DefenderLosses},
				"healed":         {small.Attackers.Healed, great.Attackers.Healed},
			} {
				if math.Abs(float64(counts[0]-counts[1]/scale)) > 0.04*n {
					t.Errorf("%s: %d one by one, and %d of a hundred times as many in bulk", what, counts[0], counts[1])
				}
			}
		})
	}
}

func TestAStalemateIsFoughtToItsEnd(t *testing.T) {
	t.Parallel()
	cloaked := func(side Side, id int) UnitSpec { return side.Troop(id, 1).Each(1, "cloak_of_invulnerability") }
	_, b := fight(t, 1, cloaked(Red, 10), Red.Troop(11, 100_000).Behind(), cloaked(Blue, 20), Blue.Troop(21, 100_000).Behind())
	Want(t, "decided", b.Winner != report.Undecided, true)
	Want(t, "rounds listed", len(b.Rounds), 20)
	// One by one, the limits allow 15 rounds of these armies.
	Want(t, "it lasts far longer", b.Rounds[19].Through > 1000, true)
	lost := 0
	for _, round := range b.Rounds {
		lost += round.AttackerLosses + round.DefenderLosses
	}
	Want(t, "the rounds' losses", lost, b.Attackers.Losses+b.Defenders.Losses)
}

func TestManyUnitsAtTheLimitOfPeopleFight(t *testing.T) {
	const most = 10_000_000
	great := func(u UnitSpec) UnitSpec { return u.People(most).Money(1e10).Armed("sword", 1) }
	g, b := fight(t, 1, Companies(Red, 10, 10, great), Companies(Blue, 20, 5, great))
	Want(t, "defenders lost", b.Defenders.Losses, 5*most)
	for _, f := range b.Attackers.Units {
		// By the square law, twice the numbers keep the root of three quarters.
		Want(t, fmt.Sprint("unit ", f.ID, " keeps about 87%"), math.Abs(1-float64(f.Losses)/most-0.866) < 0.01, true)
		g.Want(Unit(f.ID).People(most - f.Losses))
	}
}

func TestNobodyCanKillInBulkEither(t *testing.T) {
	_, b := fight(t, 1, Red.Troop(10, 1e6).Mages("shield"), Blue.Troop(20, 1e6).Mages("cause_fear"))
	Want(t, "winner", b.Winner, report.Undecided)
}

func TestLaterBattlesOfAGreatArmyAreAbridged(t *testing.T) {
	const n = 1100
	veteran := func(u UnitSpec) UnitSpec { return u.Armed("sword", 5).Each(1, "cloak_of_invulnerability") }
	g := Classic.Game(t, Companies(Red, 1, n, veteran), Side(2).Company(2002), Side(3).Company(2003), Side(4).Company(2004))
	battles := g.Order(7, "attack 2002", "attack 2003", "attack 2004").Turn().Report(Red).Battles
	Want(t, "units in the second", len(battles[1].Attackers.Units), n)
	third := battles[2].Attackers.Units
	Want(t, "named in the third", []int{third[0].ID, third[1].ID}, []int{1, 7})
	Want(t, "the rest", third[2:], []report.Fighter{{Name: "1098 more units", Faction: 1, People: n - 2}})
}

func TestBulkGivesTheOddsOfOneByOneWithOddsAndRouts(t *testing.T) {
	t.Parallel()
	const n, scale = 10_000, 300
	swords := func(side Side, id, people int) UnitSpec {
		return troops(side, id, people, "sword").Trained("combat", 3)
	}
	for name, armies := range map[string]func(n int) Scene{
		"gear and tactics": func(n int) Scene {
			return Scene{troops(Red, 10, n, "battle_axe").Trained("tactics", 1), swords(Blue, 20, n/3).Each(1, "plate_armor"), troops(Blue, 21, n/2, "pike")}
		},
		"bows and layers": func(n int) Scene {
			return Scene{swords(Red, 10, n), troops(Red, 11, n, "crossbow").Trained("crossbow", 2).Behind(), swords(Blue, 20, n*2/3), mages(Blue, 21, 1, "force_shield", 2)}
		},
		"fire": func(n int) Scene {
			return Scene{troops(Red, 10, n), mages(Red, 11, n/20, "fire", 2), troops(Blue, 20, n, "chain_armor"), mages(Blue, 21, 1, "energy_shield", 1)}
		},
		"storms and fear": func(n int) Scene {
			return Scene{
				troops(Red, 10, n), mages(Red, 11, n/100, "summon_storm", 1), troops(Red, 12, n/200, "runesword").Behind(),
				troops(Blue, 20, n), Blue.Beasts(21, n/20, "wolf"), mages(Blue, 22, n/250, "clear_skies", 1),
			}
		},
		"wolves": func(n int) Scene { return Scene{swords(Red, 10, n/2), Blue.Beasts(20, n, "wolf")} },
		"ogres":  func(n int) Scene { return Scene{swords(Red, 10, n), Blue.Beasts(20, n/10, "ogre")} },
		"dragons": func(n int) Scene {
			return Scene{swords(Red, 10, n).Each(1, "admantium_plate_mail").Each(1, "admantium_sword"), Blue.Beasts(20, n/50, "dragon")}
		},
		"healers": func(n int) Scene {
			return Scene{troops(Red, 10, n), troops(Red, 11, n/50).Each(4, "herb").Trained("healing", 3).Behind(), troops(Blue, 20, n*2/3)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, small := clash(t, Frontier, armies(n))
			_, great := clash(t, Frontier, armies(n*scale))
			Want(t, "winner", great.Winner, small.Winner)
			WantBetween(t, "rounds", len(great.Rounds), len(small.Rounds)-1, len(small.Rounds)+1)
			// A round more or less changes the totals, so they are compared where both still fought.
			var lost [2][2]int
			for i, b := range []report.Battle{small, great} {
				for _, round := range b.Rounds[:min(len(small.Rounds), len(great.Rounds))-1] {
					lost[0][i] += round.AttackerLosses
					lost[1][i] += round.DefenderLosses
				}
			}
			for what, counts := range map[string][2]int{
				"attackers lost": lost[0], "defenders lost": lost[1], "healed": {small.Attackers.Healed, great.Attackers.Healed},
			} {
				t.Logf("%s: %d one by one, and %d to scale in bulk", what, counts[0], counts[1]/scale)
				if mean := float64(counts[1] / scale); math.Abs(float64(counts[0])-mean) > 4*math.Sqrt(mean)+0.01*mean {
					t.Fail()
				}
			}
		})
	}
}

func TestALongBattleGoesOnInBulkWithItsWounds(t *testing.T) {
	t.Parallel()
	// The moves run out after some 12 rounds. Each round then brings an ogre a third of a hit, of the 15 that it takes.
	setting := Frontier.With("item.cloak_of_invulnerability.armor = { saves = 9999, out_of = 10000 }\ncreature.ogre.tactics = 0")
	_, b := clash(t, setting, cloaked(60_000), mages(Red, 11, 5, "summon_storm", 1), Blue.Beasts(20, 10_000, "ogre"))
	Want(t, "winner", b.Winner, report.AttackersWon)
	WantBetween(t, "the round of the rout", b.Rounds[len(b.Rounds)-1].Number, 28, 38)
}

func BenchmarkGreatBattlesWithOdds(b *testing.B) {
	army := func(side Side, id, n int) UnitSpec {
		return troops(side, id, n, "sword", "plate_armor").Trained("combat", 2)
	}
	motley := func(side Side, first int) (scene Scene) {
		weapons, armor := []string{"sword", "pike", "battle_axe", "spear", "runesword", "javelin"}, []string{"plate_armor", "chain_armor", "mithril_armor", "iron_shield", "shieldstone"}
		for i := range 2000 {
			scene = append(scene, troops(side, first+i, 5000, weapons[i%6], armor[i/6%5], "horse").Trained("combat", 1+i/30%5).Trained("riding", 1+i/150%3))
		}
		return scene
	}
	var strays Scene
	for i := range 500 {
		strays = append(strays, Side(2+i).Beasts(5000+i, 1, "ogre"))
	}
	for name, scene := range map[string]Scene{
		"100,000 a side":     {army(Red, 1, 100_000), army(Blue, 5000, 100_000)},
		"10,000,000 a side":  {army(Red, 1, 1e7), army(Blue, 5000, 1e7)},
		"1,000 dragons":      {army(Red, 1, 100_000), Blue.Beasts(5000, 1000, "dragon")},
		"10,000,000 kraken":  {Red.Beasts(1, 1e7, "dragon"), Blue.Beasts(5000, 1e7, "kraken")},
		"500 battles":        {army(Red, 1, 100_000), strays},
		"2,000 units a side": {motley(Red, 1), motley(Blue, 5000)},
	} {
		b.Run(name, func(b *testing.B) {
			keen := Red.Folk(9000, 1, "orc").Each(1, "winged_horse").Trained("riding", 5).Trained("observation", 5)
			file := Frontier.File(b, scene, keen, Faction(Red).DefaultAttitude("hostile"))
			for b.Loop() {
				w, err := file.Build(Frontier.Rules(b))
				Must(b, err)
				_, err = engine.Run(w, map[int]orders.Text{1: {Body: "unit 1\nattack 5000"}})
				Must(b, err)
			}
		})
	}
}
