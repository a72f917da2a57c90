package guarding_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

var (
	thief  = Red.Folk(1, 1, "leader").Trained("stealth", 2)
	victim = man(Blue, 2).Money(301).Items(Counts{"iron": 5})
)

func keen(side Side, id int) UnitSpec { return man(side, id).Trained("observation", 2) }

func TestStealing(t *testing.T) {
	steals := func(name string, iron int, more ...Entry) Script {
		return Case(name, thief, victim, Scene(more)).Order(1, "steal 2 iron").Turn().Want(Unit(2).Items(Counts{"iron": iron}))
	}
	withBystanders(t,
		steals("unseen", 4).Want(Unit(1).Items(Counts{"iron": 1}).Skills(Counts{"stealth": 95}), Blue.Hears("Is robbed of 1 iron by someone unseen")),
		steals("seen by a stranger", 4, keen(Green, 3)).Want(Green.Hears("Unit 1 (1) is seen trying to rob Unit 2 (2)")),
		steals("seen by the victim's faction", 5, keen(Blue, 3)).Want(Red.Told(report.Foiled), Blue.Told(report.SawIntrigue), Unit(1).Skills(Counts{"stealth": 95})),
		steals("seen by its ally", 5, keen(Green, 3), Faction(Green).Allies(Blue)),
		steals("seen by a town's guards", 5, keen(Guards, 3)),
		steals("from an ally", 5, Faction(Red).Allies(Blue)),
		Case("a witness learns of no hidden victim", thief.Trained("observation", 3), victim.Each(1, "ring_of_invisibility"), keen(Green, 3)).
			Order(1, "steal 2 iron").Turn().Want(Green.Hears("to rob someone unseen")),
		Case("half the silver", thief, victim).Order(1, "steal 2 silver").Turn().Want(Red.Hears("Steals $150 from")),
		Case("but no more than 200", thief, victim.Money(1e12)).Order(1, "steal 2 silv").Turn().Want(Red.Hears("Steals $200 from")),
		Case("what is not there", thief, victim).Order(1, "steal 2 horse").Turn().Want(Red.Hears("finds nothing"), Blue.NotTold(report.Robbed)),
		Case("only the last order", thief, victim).Order(1, "assassinate 2", "steal 77 iron", "steal 2 iron", "steal 2 iron").Turn().
			Want(Unit(2).Items(Counts{"iron": 4})))
}

func TestAnAmuletSeesThroughARingByChance(t *testing.T) {
	const tries = 400
	scene := Scene{Blue.Folk(1000, 4, "human").Items(Counts{"iron": tries, "amulet_of_true_seeing": 1})}
	for id := 1; id <= tries; id++ {
		scene = append(scene, man(Red, id).Each(1, "ring_of_invisibility"))
	}
	g := frontier.Game(t, scene)
	for id := 1; id <= tries; id++ {
		g.Order(id, "steal 1000 iron")
	}
	WantRate(t, "thefts foiled", g.Turn().Held(1000, "iron"), tries, 0.25)
}

func TestAssassinating(t *testing.T) {
	assassin := thief.Each(1, "runesword").Trained("combat", 5)
	frontier.Run(t,
		Case("one person, alone", assassin, Blue.Folk(2, 4, "human"), army(Blue, 3)).Order(1, "assassinate 2").Turn().
			Want(Unit(2).Races(Counts{"human": 3}), Red.Witnessed("1 v 2")),
		Case("the dead lose their own chance", assassin, man(Blue, 2), man(Blue, 3)).Order(1, "assassinate 2").Order(2, "steal 1 silver").Turn().
			Want(Unit(2).Gone()),
		Case("not if seen", assassin, keen(Blue, 2)).Order(1, "assassinate 2").Turn().Want(Red.Witnessed(""), Red.Told(report.Foiled)))
}

func TestIntrigueIsRefused(t *testing.T) {
	frontier.Run(t,
		Given(Red.Folk(1, 2, "orc"), victim).Order(1, "steal 2 iron").Refused(report.WrongUnit, "one person"),
		Given(thief, victim.Trained("stealth", 1)).Order(1, "steal 2 iron").Refused(report.NoSuchUnit, "You see no unit 2 here"),
		Given(thief, victim).Order(1, "steal 2 human").Refused(report.BadArgument, "can't be stolen"),
		Given(thief, townGuard(2)).Order(1, "steal 2 silver").Refused(report.BadTarget, "no player's"),
		Given(thief, victim, Faction(Red).Allies(Blue)).Order(1, "assassinate 2").Refused(report.IsAlly, "your ally"),
		Given(thief, Blue.Beasts(2, 50, "skeleton")).Order(1, "assassinate 2").Refused(report.BadTarget, "only creatures"))
}

func TestIntrigueNeedsNoOtherSystem(t *testing.T) {
	Classic.With("[intrigue]\nsilver_percent = 10\nmost_silver = 50").Run(t,
		Case("a theft", Red.Company(1).Trained("stealth", 1), Blue.Company(2)).Order(1, "steal 2 silver").Turn().Want(Red.Hears("Steals $50")),
		Case("an assassination", Red.Company(1).Trained("stealth", 1).Armed("sword", 5), Blue.Company(2).People(5), Blue.Company(3)).
			Order(1, "assassinate 2").Turn().Want(Red.Witnessed("1 v 2"), Unit(2).People(4)))
}
