package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestStudyWithinCapsAndMeans(t *testing.T) {
	humans := Red.Folk(1, 10, "human").Money(1000)
	sharer := Red.Folk(2, 1, "human").Sharing()
	Thrifty.Run(t,
		Case("sharers make up the cost", humans.Money(30), sharer.Money(100)).Order(1, "study comb").Turn().
			Want(Unit(1).Money(0).Skills(Counts{"combat": 300}), Unit(2).Money(30)),
		Case("all or nothing", humans.Money(30), sharer.Money(69)).Order(1, "study comb").Refused(report.CannotPay, "$99 with what is shared"),
		Case("days stop at the cap", humans.Skills(Counts{"stealth": 800})).Order(1, "study stealth").Turn().Want(Unit(1).Skills(Counts{"stealth": 900})),
		Case("at the cap", humans.Trained("stealth", 2)).Order(1, "study stealth").Refused(report.AtCap, "No human gets beyond level 2"),
		Case("a goal is kept until reached", humans).Order(1, "study comb 2").Turn().Turn().Turn().Turn().
			Want(Unit(1).Skills(Counts{"combat": 900}).Ongoing("")),
		Case("no goal, no habit", humans).Order(1, "study comb").Turn().Turn().Want(Unit(1).Skills(Counts{"combat": 300})),
		Case("creatures", Red.Beasts(1, 2, "skeleton"), sharer.Money(100)).Order(1, "study comb").Refused(report.WrongUnit, "Only people"),
		Case("forgetting", Red.Leader(1, Counts{"force": 30, "fire": 30}).CombatSpell("fire")).Order(1, "forget fire", "forget mining").Turn().
			Want(Unit(1).Skills(Counts{"force": 30}).CombatSpell("")),
	)
}

func TestLeadersShareOutTheirTeaching(t *testing.T) {
	teacher := func(id int) UnitSpec { return Red.Leader(id, Counts{"combat": 90}) }
	pupils := func(id, people int) UnitSpec { return Red.Folk(id, people, "human").Money(1000) }
	has := func(id, days int) UnitSpec { return Unit(id).Skills(Counts{"combat": days}) }
	class := func(name string, more ...Entry) Script {
		return Case(name, teacher(1), pupils(2, 5), pupils(3, 15), Scene(more)).Order(2, "study comb").Order(3, "study comb")
	}
	Thrifty.Run(t,
		class("by heads, with practice").Order(1, "teach 2 3").Turn().Want(has(1, 95), has(2, 225), has(3, 675)),
		class("named twice").Order(1, "teach 2 2 3").Turn().Want(has(2, 225), has(3, 675)),
		class("at most double").Order(1, "teach 2").Turn().Want(has(2, 300)),
		class("what one can't take goes to the next", teacher(4)).Order(1, "teach 2").Order(4, "teach 2 3").Turn().Want(has(2, 300), has(3, 750)),
		class("a refused pupil takes no share", pupils(4, 50)).Order(1, "teach 4 2 3").Turn(report.NotAPupil).Want(has(2, 225), has(3, 675)),
		class("only leaders", Red.Folk(4, 1, "orc").Trained("combat", 3)).Order(4, "teach 2").Turn(report.WrongUnit).Want(has(2, 150), has(4, 180)),
		Case("no pupil, no practice", teacher(1), pupils(2, 5)).Order(1, "teach 2").Turn(report.NotAPupil).Want(has(1, 90)),
	)
}

func TestCallingsAreLimitedByPoints(t *testing.T) {
	mage := func(id int) UnitSpec { return Red.Leader(id, Counts{"force": 30}) }
	novice := Red.Leader(1, nil)
	Thrifty.Run(t,
		Case("the last place", novice, Red.Leader(2, nil), mage(3)).Order(1, "study force").Order(2, "study force").Turn(report.PointsLimit).
			Want(Unit(1).Money(900), Unit(2).Money(1000)),
		Case("one who can't pay takes none", novice.Money(0), Red.Leader(2, nil), mage(3)).Order(1, "study force").Order(2, "study force").
			Turn(report.CannotPay).Want(Unit(2).Money(900)),
		Case("forgetting frees one", novice, mage(2), mage(3)).Order(2, "faction martial 1 magic 1", "forget force").Order(1, "study force").Turn(),
		Case("so do points, at once", novice, mage(2), mage(3)).Send(Red, "faction magic 2").Order(1, "study force").Turn().Want(Faction(Red).Points(0, 2)),
		Case("no leader", Red.Folk(1, 1, "human").Money(100)).Order(1, "study force").Refused(report.WrongUnit, "exactly one leader"),
		Case("two leaders", Red.Folk(1, 2, "leader").Money(200)).Order(1, "study mani").Refused(report.WrongUnit, "exactly one leader"),
		Case("mage to apprentice", mage(1)).Order(1, "study mani").Refused(report.WrongUnit, "can't become"),
		Case("apprentice to mage", Red.Leader(1, Counts{"manipulation": 5})).Order(1, "study force").Refused(report.WrongUnit, "can't become"),
		Case("any one person keeps stores", Red.Folk(1, 1, "orc").Money(100)).Order(1, "study quam").Turn().Want(Unit(1).Skills(Counts{"quartermaster": 30})),
		Case("but not two", Red.Folk(1, 2, "orc").Money(200)).Order(1, "study quam").Refused(report.WrongUnit, "exactly one person"),
		Case("nor without martial points", novice, Faction(Red).Points(0, 1)).Order(1, "study quam").Refused(report.PointsLimit, "martial points allow 0"),
		Given(novice).Order(1, "faction martial 3 magic 3").Refused(report.PointsLimit, "6 points"),
		Given(mage(1), mage(2)).Order(1, "faction martial 5").Refused(report.PointsLimit, "You have 2 mages"),
	)
}

func TestAGivenMageMustFitItsNewFaction(t *testing.T) {
	mage := Counts{"force": 30}
	g := Thrifty.Game(t, Red.Leader(1, mage), Red.Leader(2, mage), Red.Leader(3, nil), Blue.Leader(4, mage), Faction(Blue).Friendly(Red))
	g.Order(1, "give 4 unit").Order(2, "give 4 unit").Order(3, "study force").Turn(report.PointsLimit)
	g.Want(Unit(1).Of(Blue), Unit(2).Of(Red), Unit(3).Skills(mage))
}
