package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestStudyGoesOnToTheLevelNamed(t *testing.T) {
	pupil := Red.Company(1).Default("study mining")
	Classic.Run(t,
		Case("and then the unit works", pupil).Order(1, "study mining 2").Turn().
			Want(Unit(1).Skills(Counts{"mining": 30}).Ongoing("study mining 2")).Turn().Turn().
			Want(Unit(1).Skills(Counts{"mining": 90}).Ongoing("")).Turn().
			Want(Unit(1).Skills(Counts{"mining": 90}), Red.Told(report.Worked)),
		Case("not at all if it is reached", pupil.Trained("mining", 2)).Order(1, "study mining 2").Turn(report.Finished).
			Want(Unit(1).Skills(Counts{"mining": 90}).Ongoing("")).Turn().Want(Red.Told(report.Worked)),
		Case("through a month without silver", pupil.Money(150)).Order(1, "study tactics 1").Turn(report.CannotPay).
			Want(Unit(1).Ongoing("study tactics 1")),
		Case("through a voyage", Plain, Ocean.At(0, 2), Longboat(7), Red.Company(2).Aboard(7), pupil.Aboard(7)).
			Order(1, "study mining 1").Order(2, "sail s").Turn().Want(Unit(1).At(0, 2).Ongoing("study mining 1")),
		Case("ahead of an @ order", pupil).Order(1, "@entertain", "study mining 2").Turn().Turn().Turn().
			Want(Unit(1).Skills(Counts{"mining": 90})).Turn().Want(Red.Told(report.Entertained)),
		Case("ahead of a TURN block", pupil).Order(1, "study mining 2", "turn", "study riding", "endturn").Turn().Turn().Turn().
			Want(Unit(1).Skills(Counts{"mining": 90})).Turn().Want(Unit(1).Skills(Counts{"mining": 90, "riding": 30})),
		Case("until STOP", pupil).Order(1, "study mining 5").Turn().Order(1, "stop").Turn().
			Want(Unit(1).Skills(Counts{"mining": 30}).Ongoing(""), Red.Told(report.Worked)),
		Case("until another month order", pupil).Order(1, "study mining 5").Turn().Order(1, "study riding").Turn().Turn().
			Want(Unit(1).Skills(Counts{"mining": 30, "riding": 60})),
		Case("sooner with a teacher", pupil, Red.Company(2).Trained("mining", 3)).Order(1, "study mining 2").Order(2, "teach 1").
			Turn().Turn().Want(Unit(1).Skills(Counts{"mining": 120}).Ongoing("")),
	)
}

func TestEachOfAStackStudiesToItsOwnEnd(t *testing.T) {
	g := Empires.Game(t, Red.Company(1).Trained("mining", 1), Red.Company(2).Under(1))
	g.Order(1, "all study mining 2").Turn().Turn().Want(Unit(1).Ongoing(""), Unit(2).Ongoing("study mining 2"))
}

func TestAFarGoalDoesNotExcuseSilence(t *testing.T) {
	g := Classic.Game(t, Red.Company(1))
	g.Order(1, "study mining 999", "turn", "work", "endturn").Turn()
	Want(t, "the next turn is covered", g.World.Faction(int(Red)).Planned, false)
}

func TestProduceMakesJustTheNumberNamed(t *testing.T) {
	smiths := Red.Company(1).People(2).Trained("weaponsmith", 1)
	fellers := Red.Company(1).People(2).Trained("lumberjack", 1)
	Classic.Run(t,
		Case("less than it could", smiths.Items(Counts{"iron": 9})).Order(1, "produce 1 sword").Turn().Turn().
			Want(Unit(1).Items(Counts{"iron": 8, "sword": 1}), Red.Told(report.Worked)),
		Case("over months", smiths.Items(Counts{"iron": 9})).Order(1, "produce 3 swords").Turn().
			Want(Unit(1).Ongoing("produce 1 sword")).Turn().Turn().Want(Unit(1).Items(Counts{"iron": 6, "sword": 3}).Ongoing("")),
		Case("it waits for material", smiths.Items(Counts{"iron": 1})).Order(1, "produce 3 swords").Turn().Turn(report.NoMaterial).
			Want(Unit(1).Ongoing("produce 2 sword")),
		Case("but not for a skill", Red.Company(1)).Order(1, "produce 3 swords").Turn(report.NoSkill).Want(Unit(1).Ongoing("")),
		Case("raw goods", Terrain("forest"), fellers).Order(1, "produce 5 wood").Turn().Want(Unit(1).Ongoing("produce 3 wood")).
			Turn().Turn().Turn().Want(Unit(1).Items(Counts{"wood": 5}).Ongoing("")),
		Case("with @, so many each month", Terrain("forest"), fellers).Order(1, "@produce 1 wood").Turn().Turn().Turn().
			Want(Unit(1).Items(Counts{"wood": 3}).Ongoing("")),
	)
}

func TestIdleTakesOneMonth(t *testing.T) {
	Classic.Run(t,
		Given(Red.Company(1).Default("study mining")).Order(1, "idle").Turn().
			Want(Unit(1).Skills(nil).Money(990), Red.Told(report.Idled)).Turn().Want(Unit(1).Skills(Counts{"mining": 30})),
		Given(Red.Company(1)).Order(1, "@idle").Turn().Turn().Want(Unit(1).Money(980)),
	)
	Empires.Run(t, Given(Red.Unit(1, "worker")).Order(1, "idle").Turn().Want(Red.Told(report.Idled)))
}
