package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

var taxable = Plain.Peasants(2000).Money(1000).Wages(130, 0)

func TestWagesAndEntertainmentRefill(t *testing.T) {
	fair := Plain.Peasants(2000).Money(700).Wages(135, 100).Entertainment(200)
	mage := Red.Folk(1, 1, "orc").Skills(Counts{"phantasmal_entertainment": 30, "entertainment": 90})
	Thrifty.Run(t,
		Case("a wage in tenths", fair, Red.Folk(1, 3, "orc")).Turn().Want(Unit(1).Money(40)),
		Case("wages run short", fair, Red.Folk(1, 10, "orc"), Blue.Folk(2, 30, "orc")).Turn().Turn().
			Want(Unit(1).Money(50), Unit(2).Money(150), Hex(0, 0).Money(700)),
		Case("no wages", Plain, Red.Folk(1, 3, "orc")).Turn().Want(Red.Hears("nobody pays wages")),
		Case("entertainers", fair, Red.Orcs(1, 10, "entertainment", 1)).Order(1, "@entertain").Turn().Turn().
			Want(Unit(1).Money(400).Skills(Counts{"entertainment": 400}), Hex(0, 0).Money(700)),
		Case("an inn", fair, Building(7).Type("inn"), Red.Orcs(1, 10, "entertainment", 1)).Order(1, "entertain").Turn().Want(Unit(1).Money(250)),
		Case("the better of two skills", fair, mage).Order(1, "entertain").Turn().Want(Unit(1).Money(150)),
	)
}

func TestWhoMayTaxALocalEconomy(t *testing.T) {
	taxers := Red.Orcs(1, 4, "combat", 1)
	watched := Given(taxable, taxers, Blue.Orcs(2, 1, "combat", 1).Guard()).Order(1, "tax")
	auto := taxers.Flags(world.Flags{AutoTax: true})
	Thrifty.Run(t,
		Given(taxable, taxers).Order(1, "@tax").Turn().Turn().Want(Unit(1).Money(400), Hex(0, 0).Money(1000)),
		Case("no taxer", taxable, Red.Folk(1, 4, "orc")).Order(1, "tax").Refused(report.Unarmed, "level 1 in combat"),
		Case("no peasants", Plain.Money(1000), taxers).Order(1, "tax").Refused(report.WrongPlace, "No peasants"),
		Case("no points", taxable, taxers, Faction(Red).Points(0, 5)).Order(1, "tax").Refused(report.PointsLimit, "martial"),
		watched.Refused(report.Guarded, "only its friends"),
		watched.Order(2, "declare 1 friendly").Turn().Want(Unit(1).Money(200)),
		watched.Order(2, "admit 1").Turn().Want(Unit(1).Money(200)),
		Case("a foe that the guard can't tell", taxable, taxers, Blue.Orcs(2, 1, "combat", 1).Guard(),
			Faction(Blue).DefaultAttitude("friendly").Attitude(rules.Unfriendly, Red)).Order(1, "tax").Turn().Want(Unit(1).Money(200)),
		Case("AUTOTAX under a guard", taxable, auto, Blue.Orcs(2, 1, "combat", 1).Guard()).Turn(report.Guarded).Want(Unit(1).Money(0)),
		Case("AUTOTAX with no points", taxable, auto, Faction(Red).Points(0, 5)).Turn(report.PointsLimit).Want(Unit(1).Money(0)),
		Case("TAX besides AUTOTAX", Plain, auto).Order(1, "tax").Turn(report.WrongPlace),
	)
}

func TestPillage(t *testing.T) {
	raiders := Red.Orcs(1, 10, "combat", 1)
	Thrifty.Run(t,
		Case("factions count together", taxable, Red.Orcs(1, 3, "combat", 1), Blue.Orcs(2, 7, "combat", 1), Green.Orcs(3, 5, "combat", 1)).
			Order(1, "pillage").Order(2, "pillage").Order(3, "tax").Turn().
			Want(Unit(1).Money(600), Unit(2).Money(1400), Unit(3).Money(0), Green.Told(report.Pillaged), Red.NotTold(report.Pillaged)),
		Case("too few", taxable.Money(1001), raiders).Order(1, "pillage").Refused(report.Unarmed, "11 taxers"),
		Case("an ally's guard", taxable, raiders, Blue.Orcs(2, 1, "combat", 1).Guard(), Faction(Blue).Allies(Red)).
			Order(1, "pillage").Refused(report.Guarded, "no other faction"),
		Case("its own guard", taxable, raiders.Guard()).Order(1, "pillage").Turn().Want(Unit(1).Money(2000)),
		Case("no peasants", Plain, raiders).Order(1, "pillage").Refused(report.WrongPlace, "No peasants"),
		Case("a low wage", taxable.Wages(100, 0), raiders).Order(1, "pillage").Turn().Want(Unit(1).Money(0), Red.Hears("too poor")),
	)
	Thrifty.With("[points]\nregions = [0, 1]").Run(t,
		Case("a failed one counts no hex", taxable, taxable.At(0, 2), Red.Orcs(1, 1, "combat", 1), Red.Orcs(2, 1, "combat", 1).At(0, 2)).
			Order(1, "pillage").Order(2, "tax").Turn(report.Unarmed).Want(Unit(2).Money(50)),
		Case("one that is done does", taxable, taxable.At(0, 2), raiders, Red.Orcs(2, 1, "combat", 1).At(0, 2)).
			Order(1, "pillage").Order(2, "tax").Turn(report.PointsLimit),
	)
}

func TestRawGoodsOfALocalEconomy(t *testing.T) {
	lode := Mountain.Products(Counts{"iron": 40})
	miners := Red.Orcs(1, 50, "mining", 3)
	Thrifty.Run(t,
		Case("a tool each at most", lode, Red.Orcs(1, 3, "mining", 2).Items(Counts{"pick": 9}), Red.Folk(2, 1, "orc").Items(Counts{"pick": 9}).Sharing()).
			Order(1, "produce iron").Turn().Want(Unit(1).Items(Counts{"pick": 9, "iron": 9})),
		Given(lode, miners).Order(1, "produce 50 iron").Turn().Want(Unit(1).Ongoing("produce 10 iron")).
			Turn().Want(Unit(1).Items(Counts{"iron": 50}).Ongoing("")),
		Given(lode, miners).Order(1, "produce mithril").Refused(report.WrongPlace, "no mithril"),
		Case("a rare good stays secret", lode, Red.Orcs(1, 5, "mining", 2)).Order(1, "produce mithril").Refused(report.NoSkill, "level 3"),
		Case("a mine counts from the month after", lode, miners, Red.Orcs(2, 4, "mining", 3).Items(Counts{"wood": 10})).
			Order(1, "@produce iron").Order(2, "build mine").Turn().Want(Unit(1).Items(Counts{"iron": 40})).
			Turn().Want(Unit(1).Items(Counts{"iron": 90})),
		Case("fish from aboard", Ocean.Products(Counts{"fish": 20}), Ship(7).Type("longship"), Red.Orcs(1, 3, "fishing", 1).Aboard(7)).
			Order(1, "produce fish").Turn().Want(Unit(1).Items(Counts{"fish": 3})),
	)
}

func TestMadeGoodsComeOfTheMeans(t *testing.T) {
	store := func(items Counts) UnitSpec { return Red.Folk(2, 1, "orc").Items(items).Sharing() }
	cooks := Red.Orcs(1, 4, "cooking", 3).Items(Counts{"fish": 9})
	Thrifty.Run(t,
		Given(Red.Orcs(1, 3, "healing", 3).Items(Counts{"herb": 9}), store(Counts{"mushroom": 2})).Order(1, "produce hpot").Turn().
			Want(Unit(1).Items(Counts{"herb": 7, "healing_potion": 2}), Unit(2).Items(nil), Red.Hears("no more mushrooms")),
		Case("none is no error", Red.Orcs(1, 3, "weaponsmith", 1)).Order(1, "produce 2 swords").Turn().
			Want(Unit(1).Ongoing("produce 2 sword"), Red.Hears("no more iron")),
		Case("foods in their order", cooks, store(Counts{"grain": 1})).Order(1, "produce meal").Turn().
			Want(Unit(1).Items(Counts{"fish": 6, "meal": 8}), Unit(2).Items(nil)),
		Given(cooks).Order(1, "produce 3 meals").Turn().Want(Unit(1).Items(Counts{"fish": 7, "meal": 3}).Ongoing("")),
		Case("no points", cooks, Faction(Red).Points(0, 5)).Order(1, "produce meal").Refused(report.PointsLimit, "martial"),
		Case("in execution order with BUILD", Red.Orcs(1, 3, "weaponsmith", 1), store(Counts{"wood": 5}), Red.Orcs(3, 9, "building", 1)).
			Order(1, "produce spear").Order(3, "build stockade").Turn().Want(Unit(1).Items(Counts{"spear": 3}), Red.Hears("needs 58 more")),
	)
}
