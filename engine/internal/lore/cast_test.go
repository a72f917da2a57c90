package lore_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// days are those of some level.
func days(level int) int { return 15 * level * (level + 1) }

// mage is unit 1, with one skill.
func mage(skill string, level int) UnitSpec { return Red.Leader(1, Counts{skill: days(level)}) }

func TestStudyOfTheTree(t *testing.T) {
	adept := func(id int) UnitSpec { return Red.Leader(id, Counts{"force": 90}) }
	force := func(id, days int) UnitSpec { return Unit(id).Skills(Counts{"force": days}) }
	fort := Building(7).Type("fort")
	Thrifty.Run(t,
		Given(mage("pattern", 1)).Order(1, "study fire").Refused(report.NoPrerequisite, "takes level 1 in force"),
		Given(Red.Leader(1, Counts{"force": 89, "fire": 30})).Order(1, "study fire").Refused(report.NoPrerequisite, "takes level 2 in force"),
		Given(mage("weather_lore", 2)).Order(1, "study stor").Refused(report.NoPrerequisite, "takes level 3 in weather lore"),
		Case("below level 2", mage("force", 1)).Order(1, "study force").Turn().Want(force(1, 60), Red.NotTold(report.Hampered)),
		Case("one place", fort, adept(1).In(7), adept(2).In(7)).Order(1, "study force").Order(2, "study force").Turn().
			Want(force(1, 120), force(2, 105), Red.Told(report.Hampered)),
		Case("unfinished", fort.WorkLeft(1), adept(1).In(7)).Order(1, "study force").Turn().Want(force(1, 105)),
		Case("aboard", Ship(7).Hulls(Counts{"galleon": 1}), adept(1).Aboard(7)).Order(1, "study force").Turn().Want(force(1, 120)),
		Case("taught days are halved too", adept(1), Red.Leader(2, Counts{"force": 180})).Order(1, "study force").Order(2, "teach 1").Turn().Want(force(1, 120)),
		Case("apprentices need no place", mage("manipulation", 2)).Order(1, "study mani").Turn().Want(Unit(1).Skills(Counts{"manipulation": 120})),
	)
}

func TestCombatSpell(t *testing.T) {
	Thrifty.Run(t,
		Given(mage("fire", 1)).Order(1, "combat FIRE", "prepare staff_of_fire").Turn().Want(Unit(1).CombatSpell("fire")).
			Order(1, "combat").Turn().Want(Unit(1).CombatSpell("")),
		Given(mage("force", 1)).Order(1, "combat fire").Refused(report.UnknownSpell, "takes level 1"),
		Given(mage("force", 1)).Order(1, "combat force").Refused(report.WrongSpell, "no combat spell"),
	)
}

func TestCasting(t *testing.T) {
	smith := mage("enchant_swords", 2)
	Thrifty.Run(t,
		Given(mage("fire", 1)).Order(1, "cast fire").Refused(report.WrongSpell, "Write COMBAT fire"),
		Given(mage("manipulation", 1)).Order(1, "cast wolf").Refused(report.UnknownSpell, "Only a mage"),
		Given(mage("bird_lore", 2)).Order(1, "cast bird eagle").Refused(report.UnknownSpell, "takes level 3"),
		Case("shared materials", smith.Items(Counts{"sword": 2}), Red.Folk(2, 1, "orc").Sharing().Items(Counts{"sword": 5})).Order(1, "cast eswo").Turn().
			Want(Unit(1).Items(Counts{"mithril_sword": 7}), Unit(2).Items(nil), Red.Hears("swords ran out")),
		Given(mage("create_staff_of_fire", 5)).Order(1, "cast crsf").Turn().Want(Unit(1).Money(400).Items(Counts{"staff_of_fire": 2})),
		Given(mage("create_staff_of_fire", 5).Money(599)).Order(1, "cast crsf").Refused(report.CannotPay, "$600"),
		Given(mage("earth_lore", 2), Plain.Wages(135, 0)).Order(1, "cast eart").Turn().Want(Unit(1).Money(1062)),
		Case("entertainment is not used up", Plain.Entertainment(500), mage("phantasmal_entertainment", 1), Red.Leader(2, Counts{"phantasmal_entertainment": 30})).
			Order(1, "cast phen").Order(2, "cast phen").Turn().Want(Unit(1).Money(1500), Unit(2).Money(1500)),
		Given(mage("wolf_lore", 1).Creatures(Counts{"wolf": 4})).Order(1, "cast wolf").Turn().Want(Unit(1).Creatures(Counts{"wolf": 4})),
		Given(mage("dragon_lore", 1).Creatures(Counts{"dragon": 1})).Order(1, "cast drag").Refused(report.Finished, "no more than 1 dragon"),
		Case("only the last", Red.Leader(1, Counts{"wolf_lore": 30, "earth_lore": 30})).Order(1, "cast wolf", "cast eart").Turn().
			Want(Unit(1).Money(1002).Creatures(nil), Red.Told(report.Superseded)),
		Case("also of those for a whole stack", Red.Leader(1, Counts{"wolf_lore": 30, "earth_lore": 30})).Order(1, "all cast wolf", "all cast eart").Turn().
			Want(Unit(1).Money(1002).Creatures(nil), Red.Told(report.Superseded)),
	)
}

func TestPracticeGoesToWhatHoldsASpellBack(t *testing.T) {
	after := func(name string, before, after Counts) Script {
		return Case(name, Red.Leader(1, before)).Order(1, "cast wolf").Turn().Want(Unit(1).Skills(after))
	}
	Thrifty.Run(t,
		after("nothing", Counts{"earth_lore": 90, "wolf_lore": 30}, Counts{"earth_lore": 90, "wolf_lore": 35}),
		after("a root", Counts{"force": 30, "pattern": 90, "earth_lore": 30, "wolf_lore": 30}, Counts{"force": 35, "pattern": 90, "earth_lore": 30, "wolf_lore": 30}),
		after("a forgotten skill", Counts{"wolf_lore": 30}, Counts{"wolf_lore": 30}),
		Case("no effect, no practice", Red.Leader(1, Counts{"artifact_lore": 90, "enchant_swords": 30})).Order(1, "cast eswo").Turn().
			Want(Unit(1).Skills(Counts{"artifact_lore": 90, "enchant_swords": 30})),
	)
}

func TestYieldsComeAtTheirRates(t *testing.T) {
	const mages = 300
	var scene Scene
	for id := 1; id <= 2*mages; id++ {
		scene = append(scene, Red.Leader(id, Counts{"create_staff_of_fire": 30, "wolf_lore": days(5)}))
	}
	g := Thrifty.Game(t, scene)
	for id := 1; id <= mages; id++ {
		g.Order(id, "cast crsf").Order(mages+id, "cast wolf")
	}
	g.Turn()
	staffs, wolves := 0, 0
	for id := 1; id <= mages; id++ {
		g.Want(Unit(id).Money(400))
		staffs += g.Held(id, "staff_of_fire")
		wolves += CountsOf(g.Unit(mages + id).Creatures)["wolf"]
	}
	WantRate(t, "staffs", staffs, mages, 0.4)
	WantRate(t, "wolves", wolves, 20*mages, 0.5)
}

func TestCreaturesDecayAndGoWild(t *testing.T) {
	g := Thrifty.Game(t, mage("wolf_lore", 1).Creatures(Counts{"wolf": 3, "skeleton": 10000}), Monsters.Beasts(2, 50, "skeleton").At(0, 2))
	g.Turn()
	held := CountsOf(g.Unit(1).Creatures)
	WantRate(t, "decayed", 10000-held["skeleton"], 10000, 0.08)
	Want(t, "wolves", held["wolf"], 3)
	g.Want(Unit(2).Creatures(Counts{"skeleton": 50}))

	g = Thrifty.Game(t, mage("wolf_lore", 1).Creatures(Counts{"wolf": 3}))
	g.Order(1, "forget wolf").Turn().Want(Unit(1).Creatures(nil), Red.Hears("3 wolves to the wild"))
	var wild []Counts
	for u := range g.World.UnitEntries() {
		if Side(u.Faction) == Monsters {
			wild = append(wild, CountsOf(u.Creatures))
		}
	}
	Want(t, "monsters", wild, []Counts{{"wolf": 3}})
}

func TestSeeingFromAfar(t *testing.T) {
	seer := Red.Leader(1, Counts{"farsight": 30, "bird_lore": 30, "observation": 30})
	scene := Scene{Strip(6, Plain, Plain.Peasants(700).Wages(130, 400), Plain, Plain, Plain, Plain), seer,
		Blue.Folk(2, 1, "orc").At(0, 2), Blue.Folk(3, 1, "orc").Trained("stealth", 1).At(0, 2)}
	g := Thrifty.Game(t, scene)
	g.Order(1, "cast fars region 0 2").Turn()
	Want(t, "with observation", UnitsShown(g.Report(Red)), "1:1 2:2 3:0")
	Want(t, "wage", g.Seen(Red, 0, 2).WageTenths, 130)
	g.Order(1, "cast bird direction s").Turn()
	Want(t, "without", UnitsShown(g.Report(Red)), "1:1 2:0")
	g.Turn()
	Want(t, "a month later", g.Seen(Red, 0, 2).Sight, report.Remembered)
	Want(t, "previewed beyond the known map", g.Preview(Red, "unit 1", "cast fars region 0 8").Report.Errors, nil)

	Thrifty.Run(t,
		Given(scene).Order(1, "cast fars region 0 10").Refused(report.OutOfRange, "reaches 4"),
		Given(scene).Order(1, "cast bird direction n").Refused(report.NoRoute, "world ends"),
	)
}
