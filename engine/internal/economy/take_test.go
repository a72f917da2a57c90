package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestTakeIsAGiftFromAnOwnUnit(t *testing.T) {
	store := Red.Company(2).People(5).Items(Counts{"sword": 4, "horse": 3})
	pair := Given(Red.Company(1), store)
	Classic.Run(t,
		pair.Order(1, "take from 2 3 swords").Turn().Want(Unit(1).Items(Counts{"sword": 3}), Unit(2).Items(Counts{"sword": 1, "horse": 3})),
		pair.Order(1, "take from 2 all horses except 1").Turn().Want(Unit(1).Items(Counts{"horse": 2})),
		pair.Order(1, "take from 2 all weapons").Turn().Want(Unit(1).Items(Counts{"sword": 4})),
		pair.Order(1, "take from 2 100 silv", "idle").Turn().Want(Unit(1).Money(1090)),
		pair.Order(1, "take from 2 2 men").Turn().Want(Unit(1).People(3), Unit(2).People(3)),
		pair.Order(1, "take from 2 1 wood").Refused(report.NothingToGive, "(2) has none"),
		pair.Order(1, "take from 1 1 silv").Refused(report.BadTarget, "itself"),
		Given(Red.Company(1), store.Of(Blue), Faction(Blue).Allies(Red)).Order(1, "take from 2 1 sword").Refused(report.BadTarget, "not yours"),
		Given(Red.Company(1), store.Of(Blue).Trained("stealth", 3)).Order(1, "take from 2 1 sword").Refused(report.NoSuchUnit, "no unit 2"),
		Given(Plain, Plain.At(0, 2), Red.Company(1), store.At(0, 2)).Order(1, "take from 2 1 sword").Refused(report.NoSuchUnit, "not here"),
		Given(Red.Company(1), Red.Company(2).Trained("magic", 1)).Order(1, "take from 2 1 man").Refused(report.MagicianLimit, "magicians"),
	)
}
