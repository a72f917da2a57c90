package soldiers_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// wildClassic has creatures, and decides blows by the table.
var wildClassic = Classic.With(`[monsters]
name = "Wild"
calm = 300
least_calm = 100
density_per_band = 10
big_one_in = 8
stay_weight = 1
move_weight = 1
[hoard.den]
items = ["iron"]
[item.iron]
price = 50
[creature.rat]
attack = 1
defence = { melee = 2, ranged = 1 }
attacks = 3
hits = 1
loot_silver = 101
loot = "den"
[creature.troll]
attack = 2
defence = { melee = 2 }
attacks = 10
hits = 10
tactics = 1`)

func TestCreaturesFightByTheTable(t *testing.T) {
	t.Parallel()
	const n = 3000
	play := func(scene ...Entry) (*Game, report.Battle) {
		g := wildClassic.Game(t, Scene(scene)).Order(10, "attack 20")
		g.TurnAllowingErrors()
		return g, g.Report(Red).Battles[0]
	}
	swords, rats := Red.Troop(10, n).Armed("sword", 3), Monsters.Beasts(20, n, "rat")

	g, b := play(swords, general(Red), rats)
	WantRate(t, "swords against a defence of 2", b.Rounds[0].DefenderLosses, n, .40)
	g.Want(Unit(20).Gone())
	wantAbout(t, "silver", b.Money, 50*n)
	wantAbout(t, "iron", g.Held(10, "iron"), 2*n)

	_, b = play(Red.Troop(10, n).Armed("crossbow", 1), general(Red), rats)
	WantRate(t, "bolts against a defence of 1", b.Rounds[0].DefenderLosses, n, .25)

	g, b = play(Red.Troop(10, n).Armed("sword", 2), Monsters.Beasts(20, 500, "troll"))
	WantRate(t, "ten attacks each in the trolls' free round", b.Rounds[0].AttackerLosses, 5000, .25)
	WantBetween(t, "trolls lost, who take ten hits", b.Defenders.Losses, 0, 5)
	Want(t, "what they have and know", g.Unit(20).Money+len(g.Unit(20).Items)+len(g.Unit(20).Skills), 0)
	WantText(t, g.Text(Red), "500 trolls [TROLL] (Combat 2/2,")
}

// Each switch works without the others.
func TestTheSwitchesOneByOne(t *testing.T) {
	scene := Scene{Red.Troop(10, 600).Armed("sword", 2), Red.Troop(11, 10).Each(1, "iron").Behind(), Red.Troop(12, 1).Mages("fireball").Behind(), Blue.Troop(20, 600).Armed("sword", 1)}
	for mod, check := range map[string]func(b report.Battle) bool{
		`muster.odds = { skill = "sword", miss_percent = 50 }`:                 func(b report.Battle) bool { return b.Defenders.Losses == 600 },
		`muster.rout = { break_percent = 90, rounds = 9 }`:                     func(b report.Battle) bool { return b.Defenders.Losses < 600 },
		`muster.remedy = [{ uses = "iron", attempts = [1], percent = [100] }]`: func(b report.Battle) bool { return b.Attackers.Healed == 10 },
	} {
		b := Classic.With(mod).Game(t, scene).Order(10, "attack 20").Turn().Report(Red).Battles[0]
		Want(t, mod, b.Winner == report.AttackersWon && check(b), true)
	}
}
