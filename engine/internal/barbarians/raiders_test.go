package barbarians_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestBarbarianRaiders(t *testing.T) {
	wild := Scene{Campaign, Red.Unit(9, "scout").At(2, 12)}
	horde(0, 0).With(ByPlace).Run(t,
		Case("they attack", wild, Red.Unit(1, "warrior"), Barbarians.Unit(2, "warrior").At(0, 2)).
			Turn().Want(Unit(1).HP(80), Unit(2).HP(70), Red.Told(report.Fought)),
		Case("they shoot", wild, Red.Unit(1, "warrior"), Barbarians.Unit(2, "archer").At(0, 4)).Turn().Want(Unit(1).HP(84)),
		Case("they set up", wild, Red.Unit(1, "warrior"), Barbarians.Unit(2, "catapult").At(0, 4)).
			Turn().Want(Unit(2).SetUp()).
			Turn().Want(Unit(1).HP(80)),
		Case("they close in", wild, Red.Unit(1, "warrior"), Barbarians.Unit(2, "warrior").At(0, 4)).
			Turn().Want(Unit(2).At(0, 2)).
			Turn().Want(Unit(1).HP(80)),
		Case("they overlook the hidden", wild, Red.Company(1).Skills(Counts{"stealth": 900}), Barbarians.Unit(2, "warrior").At(0, 2)).
			Turn().Want(Unit(1).Of(Red)),
		Case("they leave free cities alone", wild, Neutral.City(1), Barbarians.Unit(2, "warrior").At(0, 2)).
			Turn().Want(City(1).HP(210), Unit(2).HP(100)),
		Case("they seek out farms and pillage", wild, Red.City(1).At(0, -4), Hex(0, -2).Improvement("farm"),
			Barbarians.Unit(2, "horseman").At(0, 6)).
			Turn().Want(Unit(2).At(0, -2)).
			Turn().Want(Hex(0, -2).Pillaged(), Red.Told(report.Pillaged)),
		Case("captives can be won back", wild, Red.Unit(1, "worker"), Red.Company(3).Under(1), Red.Unit(4, "knight").At(0, -4),
			Barbarians.Unit(2, "scout").At(0, 2)).
			Turn().Want(Unit(1).Of(Barbarians), Unit(3).Of(Barbarians)).
			Order(4, "advance s s").Turn().Want(Unit(2).Gone(), Unit(4).At(0, 0)).
			Order(4, "attack 1").Turn().Want(Unit(1).Of(Red)),
		Case("they sack for the city's share", wild, Red.City(1).HP(5), Red.City(2).At(0, 10).Population(3), Red.Unit(1, "scout"),
			Barbarians.Unit(2, "longswordsman").At(0, 2)).
			Turn().Want(City(1).Of(Red).HP(33), Faction(Red).Treasury(3750), Unit(1).HP(100), Unit(2).Gone(), Red.Told(report.Sacked)),
		Case("entering a camp destroys it", wild, Red.Unit(1, "worker"), Hex(0, 2).Camp()).
			Order(1, "move s s").Turn().Want(Hex(0, 2).NoCamp(), Faction(Red).Treasury(5500), Red.Told(report.CampCleared)),
		Case("so does winning it", wild, Red.Unit(1, "warrior"), Hex(0, 2).Camp(), Barbarians.Unit(2, "warrior").At(0, 2).HP(5)).
			Order(1, "attack 2").Turn().Want(Hex(0, 2).NoCamp(), Faction(Red).Treasury(5500)),
		Case("but not a shot", wild, Red.Unit(1, "archer"), Hex(0, 2).Camp(), Barbarians.Unit(2, "warrior").At(0, 2).HP(5)).
			Order(1, "shoot 2").Turn().Want(Unit(2).Gone(), Hex(0, 2).Camp()),
	)
}

func TestDeadCaptivesLeaveTheirSilverToTheOthers(t *testing.T) {
	after := func(left int) int {
		dead, heir := Barbarians.Company(1).People(0).Money(left), Barbarians.Company(2).Money(1000)
		return horde(0, 0).Game(t, Campaign, Red.Unit(9, "scout").At(2, 12), dead, heir).Turn().Unit(2).Money
	}
	Want(t, "the heir's gain", after(40)-after(0), 40)
}
