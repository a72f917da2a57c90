package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func TestUpkeepTriesEachSourceInTurn(t *testing.T) {
	three := func(side Side, id int) UnitSpec { return side.Folk(id, 3, "human") }
	eating := func(extent rules.Extent) world.Flags { return world.Flags{Consume: extent} }
	Frontier.Run(t,
		Case("meals go first, with no change", Red.Folk(1, 4, "human").Items(Counts{"fish": 1, "grain": 2, "meal": 1})).Turn().
			Want(Unit(1).Items(Counts{"fish": 1, "grain": 1})),
		Case("all pay for themselves before any lends", three(Red, 1), three(Red, 2).Money(40), Faction(Red).Treasury(100)).Turn().
			Want(Unit(2).Money(0), Faction(Red).Treasury(80), Red.Hears("Unit 1 (1): Claims $20 for upkeep.")),
		Case("others' silver goes before own food", three(Red, 1).Items(Counts{"grain": 1}), three(Red, 2).Money(60)).Turn().
			Want(Unit(1).Items(Counts{"grain": 1}), Unit(2).Money(0)),
		Case("others' food goes by kind", three(Red, 1).Money(30).Flags(eating(rules.OfFaction)),
			three(Red, 2).Money(30).Items(Counts{"fish": 1}), three(Red, 3).Money(30).Items(Counts{"grain": 1})).Turn().
			Want(Unit(1).Money(30), Unit(2).Items(Counts{"fish": 1}), Unit(3).Items(nil)),
		Case("CONSUME UNIT takes none of it", three(Red, 1).Money(30).Flags(eating(rules.OfUnit)), three(Red, 2).Money(30).Items(Counts{"fish": 1})).Turn().
			Want(Unit(1).Money(0), Unit(2).Items(Counts{"fish": 1})),
		Case("an ally's silver, then its food", Red.Folk(1, 5, "human"), Faction(Red).Treasury(10),
			three(Green, 3).Money(500), Faction(Green).Friendly(Red),
			three(Blue, 2).Money(40).Items(Counts{"grain": 2}), Faction(Blue).Allies(Red)).Turn().
			Want(Unit(1).People(5), Unit(2).Money(0).Items(Counts{"grain": 1}), Unit(3).Money(470), Blue.Hears("Gives 1 grain toward the upkeep of an ally.")),
		Case("guards and creatures cost nothing", three(Guards, 2).Money(30), three(Red, 1).Money(30).Creatures(Counts{"wolf": 9})).Turn().
			Want(Unit(2).Money(30), Red.NotTold(report.Starved)),
	)
}

func TestHungerPutsAtRiskThoseWhoAreOwedAnything(t *testing.T) {
	Frontier.With("food.starve_percent = 100").Run(t,
		Case("people", Red.Folk(1, 10, "human").Money(69)).Turn(report.CannotPay).Want(Unit(1).People(6).Money(0)),
		Case("leaders", Red.Folk(1, 3, "leader").Money(99)).Turn(report.CannotPay).Want(Unit(1).People(1)),
	)
	Frontier.With("food.starve_percent = 0").Run(t,
		Case("without deaths there is no error", Red.Folk(1, 10, "human")).Turn().Want(Unit(1).People(10), Red.Hears("$100 short")),
	)
}

func TestThePreviewAlwaysWarnsOfHunger(t *testing.T) {
	for id := 1; id <= 8; id++ {
		forecast := Frontier.Game(t, men(Red, id).At(0, 2*id)).Preview(Red)
		WantText(t, forecast.Report.Errors[0].Text, "$10 short of its upkeep")
	}
}
