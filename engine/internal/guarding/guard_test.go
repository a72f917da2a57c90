package guarding_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func soldier(side Side, id int) UnitSpec { return man(side, id).Trained("combat", 1) }

func TestStandingGuard(t *testing.T) {
	atSea := Scene{Hex(0, 0).Terrain("ocean"), Ship(1).Hulls(Counts{"longship": 1}), soldier(Red, 1).Aboard(1)}
	withBystanders(t,
		Case("ends AVOID", soldier(Red, 1).Avoiding()).Order(1, "guard 1", "guard 1").Turn().Want(Unit(1).Guard().Flags(world.Flags{})),
		Case("gives way to a later AVOID", soldier(Red, 1)).Order(1, "guard 1", "avoid 1").Turn().Want(Unit(1).NotOnGuard().Avoiding()),
		Case("gives way to a later GUARD 0", soldier(Red, 1)).Order(1, "guard 1", "guard 0").Turn().Want(Unit(1).NotOnGuard()),
		Case("also in orders for a whole stack", soldier(Red, 1), soldier(Red, 2).Under(1)).Order(1, "all guard 1", "all guard 0").Turn().
			Want(Unit(1).NotOnGuard(), Unit(2).NotOnGuard()),
		Case("with a sword given this turn", man(Red, 1), man(Red, 2).Each(1, "sword")).
			Order(1, "guard 1").Order(2, "give 1 1 sword").Turn().Want(Unit(1).Guard()),
		Case("beside an ally's", soldier(Red, 1), soldier(Blue, 2).Guard(), Faction(Blue).Allies(Red)).Order(1, "guard 1").Turn().Want(Unit(1).Guard()),
		Case("the first of two", soldier(Red, 1), soldier(Blue, 2)).Order(1, "guard 1").Order(2, "guard 1").Turn(report.Guarded).
			Want(Unit(1).Guard(), Unit(2).NotOnGuard()),
		Case("old guards stay side by side", soldier(Red, 1).Guard(), soldier(Blue, 2).Guard()).Order(1, "guard 1").Turn().Want(Unit(1).Guard(), Unit(2).Guard()),
		Case("an unfit one makes room", soldier(Red, 1), man(Blue, 2).Guard()).Order(1, "guard 1").Order(2, "guard 1").Turn(report.Unarmed).
			Want(Unit(1).Guard(), Unit(2).NotOnGuard()),
		Case("lost beside a town's", soldier(Red, 1).Guard(), townGuard(2)).Turn(report.Guarded).Want(Unit(1).NotOnGuard(), Unit(2).Guard()),
		Case("won from a town's", army(Red, 1), soldier(Guards, 2).Guard()).Order(1, "attack 2", "guard 1").Turn().Want(Unit(1).Guard()),
		Case("lost by moving", soldier(Red, 1).Guard(), Plain.At(0, 2)).Order(1, "move s").Turn().Want(Unit(1).At(0, 2).NotOnGuard()))
	frontier.Run(t,
		Given(man(Red, 1)).Order(1, "guard 1").Refused(report.Unarmed, "could TAX"),
		Given(atSea).Order(1, "guard 1").Refused(report.AtSea, "at sea"),
		Given(soldier(Red, 1), townGuard(2)).Order(1, "guard 1").Refused(report.Guarded, "keeps this town"),
		Given(soldier(Red, 1), soldier(Blue, 2).Guard(), Faction(Blue).Friendly(Red)).Order(1, "guard 1").Refused(report.Guarded, "hold you an ally"))
}

func TestWhomAGuardBars(t *testing.T) {
	gate := Scene{Plain.At(0, 0), army(Blue, 2).At(0, 2).Guard(), Faction(Blue).Attitude(rules.Unfriendly, Red)}
	walks := func(name string, y int, more ...Entry) Script {
		return Case(name, gate, Scene(more)).Order(1, "move s").Turn().Want(Unit(1).At(0, y))
	}
	withBystanders(t,
		walks("the unfriendly", 0, man(Red, 1)).Want(Blue.Told(report.Barred)),
		walks("not a stranger", 2, man(Red, 1).Trained("stealth", 1)),
		walks("unless it shows its faction", 0, man(Red, 1).Trained("stealth", 2).Revealing(rules.OfFaction)),
		walks("or all strangers are barred", 0, man(Red, 1).Trained("stealth", 1), Faction(Blue).DefaultAttitude("unfriendly")),
		walks("not the unseen, though it comes from indoors", 2,
			Building(1).Type("tower"), man(Red, 1).Trained("stealth", 2).In(1), Faction(Blue).DefaultAttitude("unfriendly")),
		walks("not the swift", 2, rider(Red, 1, "horse", 1)),
		walks("unless it has a rider there", 0, rider(Red, 1, "horse", 1), rider(Blue, 3, "horse", 1).At(0, 2)),
		Case("not the admitted", gate, man(Red, 1)).Send(Blue, "admit 1").Order(1, "move s").Turn().Want(Unit(1).At(0, 2)),
		walks("a stack for one member", 0, man(Green, 1), man(Red, 3).Under(1)))

	crew := rider(Red, 1, "horse", 3).Races(Counts{"leader": 1}).Trained("sailing", 4).Aboard(1)
	sea := Scene{Hex(0, 0).Terrain("ocean"), Ship(1).Hulls(Counts{"longship": 1})}
	frontier.Run(t, Case("a fleet, whatever rides in it", gate, sea, crew).Order(1, "sail s n").Turn().Want(Unit(1).At(0, 2), Blue.Told(report.Barred)))
}

func TestAdvancing(t *testing.T) {
	gate := Scene{Plain.At(0, 0), Plain.At(0, 4), Faction(Blue).Attitude(rules.Unfriendly, Red)}
	weak, strong := soldier(Blue, 2).At(0, 2).Guard().Trained("observation", 1), army(Blue, 2).At(0, 2).Guard()
	// Many of a host outlive a rout.
	host := Red.Folk(1, 400, "human")
	withBystanders(t,
		Case("through a guard", gate, army(Red, 1).Avoiding(), weak).Order(1, "advance s s").Turn().Want(Red.Witnessed("1 v 2"), Unit(1).At(0, 4)),
		Case("past one that does not bar", gate, home(Red), army(Green, 1), weak).Order(1, "advance s").Turn().Want(Green.Witnessed(""), Unit(1).At(0, 2)),
		Case("and thrown back, stack and all", gate, host, Red.Folk(3, 400, "human").Under(1), strong).Order(1, "advance s s").Turn().
			Want(Unit(1).At(0, 0).Ongoing(""), Unit(3).At(0, 0).Under(1), Red.Told(report.Routed), Unit(2).Guard()),
		Case("with others who advance", gate, army(Red, 1), man(Green, 3), man(Side(4), 4), weak).
			Order(1, "advance s").Order(3, "advance s").Order(4, "move s").Turn().Want(Red.Witnessed("1 3 v 2")),
		Case("into a building", Building(1).Type("tower"), army(Red, 1), man(Blue, 2).In(1)).Order(1, "advance 1").Turn().
			Want(Red.Witnessed("1 v 2"), Unit(1).In(1)),
		Case("past its next owner too", Building(1).Type("tower"), army(Red, 1), man(Blue, 2).In(1), man(Green, 3).In(1)).Order(1, "advance 1").Turn().
			Want(Red.Witnessed("1 v 2; 1 v 3"), Unit(1).In(1)),
		Case("but not past a town's guards", Building(1).Type("tower"), man(Red, 1), man(Blue, 2).In(1), townGuard(3)).Order(1, "advance 1").Turn().
			Want(Blue.Witnessed("1 v 2 3")),
		Case("who stay out of a fight for the hex", gate, army(Red, 1), weak, army(Guards, 3).At(0, 2)).Order(1, "advance s").Turn().
			Want(Red.Witnessed("1 v 2")))
	frontier.Run(t, Case("but not back into the sea to drown", gate, Hex(0, 0).Terrain("ocean"), host.Each(1, "winged_horse"), strong).
		Order(1, "advance s").Turn().Want(Blue.Witnessed("1 v 2"), Unit(1).At(0, 2), Unit(2).Guard()))
}
