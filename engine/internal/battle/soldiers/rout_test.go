package soldiers_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// slayers are unit 10, who win without loss.
func slayers(people int) UnitSpec { return cloaked(people, "admantium_sword").Trained("combat", 5) }

func TestTheBrokenArePursuedForOneRound(t *testing.T) {
	g, b := clash(t, Frontier, cloaked(200), troops(Blue, 20, 1000).Guard().Money(1e6).Each(2, "iron").Each(1, "meal").Trained("mining", 2))
	last := b.Rounds[len(b.Rounds)-1]
	Want(t, "pursuit", last.Pursuit, true)
	Want(t, "pursuers lost", last.AttackerLosses, 0)
	WantBetween(t, "dead at the break", b.Defenders.Losses-last.DefenderLosses, 501, 570)
	dead := b.Defenders.Losses
	g.Want(Unit(20).People(1000-dead).NotOnGuard().Trained("mining", 2), Blue.Told(report.LeftGuard))
	Want(t, "iron kept", g.Held(20, "iron"), 2*(1000-dead))
	Want(t, "meals kept", g.Held(20, "meal"), 1000-dead)
	Want(t, "silver", b.Money, 500*dead)
	Want(t, "goods, of which none is a meal", b.Loot, []report.Holding{{Item: "iron", Amount: dead}})
	Want(t, "the winners' cloaks", g.Held(10, "cloak_of_invulnerability"), 200)
}

func TestWhoMayStillFightAndMove(t *testing.T) {
	for name, c := range map[string]struct {
		setting             Setting
		red                 UnitSpec
		winner              report.Outcome
		redMoves, blueMoves bool
	}{
		"an easy victory": {Frontier, slayers(70), report.AttackersWon, true, true},
		"a dear victory":  {Frontier, troops(Red, 10, 600), report.AttackersWon, false, true},
		"a draw":          {skirmish, troops(Red, 10, 500), report.Undecided, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := c.setting.Game(t, Faction(Red).Treasury(1e9), Faction(Blue).Treasury(1e9), plain.At(0, 0), plain.At(0, 2), plain.At(1, 1),
				c.red, troops(Blue, 20, 500).Each(1, "herb"), Side(3).Folk(30, 1, "orc").Money(100))
			g.Order(10, "attack 20", "attack 20", "attack 30", "move s").Order(20, "move se").TurnAllowingErrors()
			battles := g.Report(Red).Battles
			Want(t, "winner", battles[0].Winner, c.winner)
			Want(t, "spoils", len(battles[0].Loot) > 0, c.winner != report.Undecided)
			Want(t, "a battle with the third", len(battles) == 2, c.redMoves)
			Want(t, "red moved", g.Place(10).Y == 2, c.redMoves)
			Want(t, "blue moved", g.Place(20).X == 1, c.blueMoves)
		})
	}
}

func TestTheDeadAreOfTheRaceThatFell(t *testing.T) {
	g, b := clash(t, skirmish, cloaked(1000), Blue.Folk(20, 0, "orc").Races(Counts{"orc": 1000, "centaur": 1000}).Trained("riding", 2))
	left := CountsOf(g.Unit(20).Races)
	Want(t, "losses", 2000-left["orc"]-left["centaur"], b.Defenders.Losses)
	WantBetween(t, "more centaurs than orcs", left["centaur"]-left["orc"], 10, 80)
}

func TestRemedies(t *testing.T) {
	t.Parallel()
	healers := func(id, people int, items Counts) UnitSpec { return troops(Red, id, people).Items(items).Behind() }
	for name, c := range map[string]struct {
		healers  Scene
		attempts int
		chance   float64
		left     Counts
	}{
		"magic":                {Scene{healers(11, 10, Counts{"healing_potion": 5}).Trained("magical_healing", 2)}, 200, .75, Counts{"healing_potion": 5}},
		"a potion each":        {Scene{healers(11, 100, Counts{"healing_potion": 130})}, 100, .7, Counts{"healing_potion": 30}},
		"potions before herbs": {Scene{healers(11, 100, Counts{"healing_potion": 99, "herb": 20}).Trained("healing", 5)}, 104, .7, Counts{"herb": 15}},
		"while herbs last":     {Scene{healers(11, 100, Counts{"herb": 300}).Trained("healing", 1)}, 300, .4, Counts{}},
		"herbs without skill":  {Scene{healers(11, 100, Counts{"herb": 300})}, 0, 0, Counts{"herb": 300}},
	} {
		t.Run(name, func(t *testing.T) {
			g, b := clash(t, Frontier, troops(Red, 10, 4000), c.healers, troops(Blue, 20, 2000))
			WantRate(t, "healed", b.Attackers.Healed, c.attempts, c.chance)
			g.Want(Unit(10).People(4000 - b.Attackers.Losses))
			for _, item := range []string{"herb", "healing_potion"} {
				Want(t, item, g.Held(11, item), c.left[item])
			}
		})
	}

	// The better healers try each of the dead once, and leave none to the others.
	g, b := clash(t, Frontier, troops(Red, 10, 4000), troops(Blue, 20, 2000),
		healers(11, 500, Counts{"herb": 2500}).Trained("healing", 1), healers(12, 500, Counts{"herb": 2500}).Trained("healing", 5))
	dead := b.Attackers.Losses + b.Attackers.Healed
	WantRate(t, "healed", b.Attackers.Healed, dead, .6)
	Want(t, "herbs", []int{g.Held(11, "herb"), g.Held(12, "herb")}, []int{2500, 2500 - dead})
}

func TestAnyLivingHealerUsesTheUnitsHerbs(t *testing.T) {
	for seed := range uint64(8) {
		g, b := clash(t, Frontier, Seed(seed), troops(Red, 10, 400).Trained("healing", 1).Items(Counts{"herb": 1}), troops(Blue, 20, 300))
		Want(t, "winner", b.Winner, report.AttackersWon)
		Want(t, "herbs left", g.Held(10, "herb"), 0)
	}
}

func TestSpoilsGoToThoseWhoCanBearThem(t *testing.T) {
	taker := func(id int, spoils rules.Spoils) UnitSpec {
		return troops(Red, id, 10).Behind().Flags(world.Flags{Spoils: spoils})
	}
	g, b := clash(t, Frontier, Ship(7).Hulls(Counts{"longship": 1}), slayers(10), troops(Blue, 20, 1).Items(Counts{"iron": 2000, "herb": 1400}),
		taker(11, "none"), taker(12, "walk"), taker(13, "ride").Each(1, "horse"), taker(14, "fly"), taker(15, "sail").Aboard(7), taker(16, "sail"))
	Want(t, "spoils", b.Loot, []report.Holding{{Item: "iron", Amount: 1000}, {Item: "herb", Amount: 700}})
	// Iron weighs 5. A leader carries 5 and a horse 10 besides its rider, and the ship has room for 50 more.
	for id, iron := range map[int]int{10: 960, 11: 0, 12: 10, 13: 20, 14: 0, 15: 10, 16: 0} {
		Want(t, fmt.Sprint("iron of unit ", id), g.Held(id, "iron"), iron)
		Want(t, fmt.Sprint("herbs of unit ", id), g.Held(id, "herb"), 100)
	}
}

func TestMonstersYieldLootAndKeepNone(t *testing.T) {
	for _, n := range []int{2000, 5_000_000} {
		g, b := clash(t, Frontier, slayers(2*n), Monsters.Beasts(20, n, "kobold"))
		g.Want(Unit(20).Gone())
		worth := 0
		for _, held := range b.Loot {
			price := g.World.Rules.Items.Find(held.Item).Price
			WantBetween(t, "the price of "+held.Item, price, 1, 60)
			worth += price * held.Amount
		}
		wantAbout(t, "silver and goods", b.Money+worth, float64(n)*(29.5+59.5))
	}

	_, b := clash(t, Frontier, slayers(200), Blue.Beasts(20, 10, "skeleton"))
	Want(t, "silver for a player's creatures", b.Money, 0)

	g, b := clash(t, Frontier, troops(Red, 10, 1, "iron", "wood").Money(1000), Monsters.Beasts(20, 1, "dragon"))
	Want(t, "winner", b.Winner, report.DefendersWon)
	Want(t, "what the dragon has", g.Unit(20).Money+len(g.Unit(20).Items), 0)
}

func TestFightingIsPracticeInTheFirstSkillUsed(t *testing.T) {
	skills := []string{"tactics", "fire", "riding", "longbow", "combat"}
	skilled := func(u UnitSpec) UnitSpec {
		for _, skill := range skills {
			u = u.Trained(skill, 1)
		}
		return u.Trained("force", 2).Behind()
	}
	g, _ := clash(t, skirmish, cloaked(50), troops(Blue, 20, 50, "cloak_of_invulnerability"),
		skilled(troops(Blue, 21, 1, "horse", "longbow").CombatSpell("fire")), skilled(troops(Blue, 22, 1, "horse", "longbow").CombatSpell("fire")),
		skilled(troops(Blue, 23, 1, "horse", "longbow")), skilled(troops(Blue, 24, 1, "longbow")), skilled(troops(Red, 25, 1)).Skills(Counts{"combat": 30}))
	for i, skill := range skills {
		Want(t, skill, g.Days(21+i, skill), 35)
	}
}

func TestAnAssassinFightsOnePersonWithoutWallsOrPlate(t *testing.T) {
	scene := Scene{
		Faction(Red).Treasury(1e9), Faction(Blue).Treasury(1e9), Building(7).Type("magical_citadel"), Side(3).Folk(30, 1, "orc").Money(100),
		troops(Red, 10, 1, "battle_axe").Name("Shade").Trained("combat", 5).Trained("stealth", 5),
		troops(Blue, 20, 4, "cloak_of_invulnerability").Name("Court").Trained("tactics", 5).Trained("combat", 1).Each(20, "iron").In(7).Guard(),
	}
	atOnce := 0
	for seed := range uint64(100) {
		g := Frontier.Game(t, Seed(seed), scene).Order(10, "assassinate 20").Turn()
		b := g.Report(Red).Battles[0]
		Want(t, "the assassin's losses in its own round", b.Rounds[0].AttackerLosses, 0)
		atOnce += b.Rounds[0].DefenderLosses
		if b.Winner != report.AttackersWon {
			continue
		}
		g.Want(Unit(20).People(3).Guard(), Blue.NotTold(report.Attacked))
		Want(t, "iron", []int{g.Held(10, "iron"), g.Held(20, "iron")}, []int{10, 60})
		for _, side := range []Side{Blue, 3} {
			data, err := json.Marshal(g.Report(side))
			Must(t, err)
			Want(t, "the assassin is named", strings.Contains(string(data), "Shade"), false)
			WantText(t, g.Text(side), "Battles during turn:\nCourt (20) is assassinated in plain (0,0)")
		}
	}
	WantRate(t, "kills in the first round", atOnce, 100, 0.5)
}
