package economy_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

var bazaar = Plain.Peasants(2000).Race("orc").
	ForSale(Stall("horse", 10, 50), Stall("sword", 10, 100), Stall("orc", 10, 40), Stall("leader", 2, 700)).
	Wanted(Stall("grain", 20, 15), Stall("mithril", 5, 200))

func TestListedMarkets(t *testing.T) {
	rich, farmer := men(Red, 1).Money(5000), men(Red, 1).Items(Counts{"grain": 8})
	barn := men(Red, 2).Sharing().Money(300).Items(Counts{"grain": 30})
	Thrifty.Run(t,
		Given(bazaar, rich).Order(1, "recruit 1", "buy 2 peasants", "buy 3 orcs").Turn().
			Want(Unit(1).Races(Counts{"human": 1, "orc": 6}).Money(4760), Hex(0, 0).Peasants(2000), Red.Hears("Recruits 6 orcs for $240.")),
		Given(bazaar, rich).Order(1, "buy 6 swords", "buy 6 swords").Turn(report.NoMarket).Want(Unit(1).Items(Counts{"sword": 10})),
		Given(bazaar, rich.Money(250)).Order(1, "buy 11 swords").Turn(report.NoMarket, report.CannotPay).Want(Unit(1).Money(50)),
		Given(bazaar, rich.Money(0)).Order(1, "buy all swords").Turn().Want(Red.NotTold(report.Purchased)),
		Given(bazaar, rich.Money(0)).Order(1, "buy 1 sword").Refused(report.CannotPay, "$100 each"),
		Given(bazaar, rich).Order(1, "buy 1 wood", "buy 1 wood").Refused(report.NoMarket, "no wood for sale"),
		Given(rich).Order(1, "recruit 1").Refused(report.NoMarket, "no peasants for sale"),
		Case("a short purse pays as written", bazaar, rich.Money(250)).Order(1, "buy all swords", "buy 2 horses").Turn(report.CannotPay).
			Want(Unit(1).Items(Counts{"horse": 1, "sword": 2})),
		Case("whatever others write", bazaar, men(Blue, 2).Money(100), rich.Money(250)).Order(2, "buy 1 sword").
			Order(1, "buy 2 orcs", "buy all swords", "buy 1 orc").Turn().Want(Unit(1).People(4).Items(Counts{"sword": 1})),
		Case("a refused line sets nothing aside", bazaar, rich.Money(800)).Order(1, "buy 1 leader", "buy 8 swords").Turn(report.CannotMix).
			Want(Unit(1).Items(Counts{"sword": 8})),
		Case("a new unit takes leaders or others", bazaar, rich.Sharing()).Order(1, "form 1", "buy 1 orc", "buy 1 leader", "end").Turn(report.CannotMix).
			Want(Unit(1).Money(4960)),
		Case("whichever it wrote first", bazaar, rich.Sharing()).Order(1, "form 1", "buy 1 leader", "buy 1 orc", "end").Turn(report.CannotMix).
			Want(Unit(1).Money(4300)),
		Case("unless it can't pay for them", bazaar, rich.Money(100).Sharing()).Order(1, "form 1", "buy 1 leader", "buy 1 orc", "end").Turn(report.CannotMix).
			Want(Unit(1).Money(60)),
		Case("and sets nothing aside for the rest", bazaar, rich.Money(840).Sharing()).
			Order(1, "form 1", "buy 1 orc", "buy 1 leader", "buy 8 swords", "end").Turn(report.CannotMix).Want(Unit(1).Money(0)),
		Case("a purse pays only once", bazaar, barn, men(Red, 3), men(Red, 4)).Order(3, "buy 2 swords").Order(4, "buy 2 swords").Turn().
			Want(Unit(2).Money(0), Unit(3).Items(Counts{"sword": 2}), Unit(4).Items(Counts{"sword": 1}), Red.Hears("can pay for no more")),
		Given(bazaar.ForSale(Stall("wood", 3, 0)), men(Red, 1)).Order(1, "buy all wood").Turn().Want(Unit(1).Items(Counts{"wood": 3})),

		Given(bazaar, farmer, barn).Order(1, "sell all grain except 1").Turn().Want(Unit(1).Money(7*15)),
		Given(bazaar, farmer, barn).Order(1, "sell 99 grain").Turn().Want(Unit(1).Money(20*15), Unit(2).Items(Counts{"grain": 18})),
		Given(bazaar, farmer).Order(1, "sell 9 grain").Turn(report.NoMaterial).Want(Unit(1).Money(8*15)),
		Given(bazaar, men(Red, 1)).Order(1, "sell all grain").Turn(),
		Case("a rare want is not given away", bazaar, farmer).Order(1, "sell all mithril").Refused(report.NothingToGive, "no mithril"),
		Case("nor is its absence", farmer).Order(1, "sell all mithril").Refused(report.NothingToGive, "no mithril"),
	)
}

func TestAMarketRoundsAShareByChance(t *testing.T) {
	const games = 150
	roundedUp := 0
	for seed := range uint64(games) {
		g := Thrifty.Game(t, Seed(seed), bazaar, men(Red, 1).Money(1000), men(Blue, 2).Money(1000))
		g.Order(1, "buy 5 horses").Order(2, "buy 10 horses").Turn()
		Want(t, "horses sold", g.Held(1, "horse")+g.Held(2, "horse"), 10)
		WantBetween(t, "the smaller share", g.Held(1, "horse"), 3, 4)
		roundedUp += g.Held(1, "horse") - 3
	}
	WantRate(t, "shares rounded up", roundedUp, games, 1.0/3)
}

func TestListedPricesMoveOnlyInACampaign(t *testing.T) {
	dear := world.StallEntry{Key: "horse", Amount: 10, Price: 150, FirstPrice: 100}
	town := Plain.ForSale(Stall("sword", 10, 100), Stall("wood", 10, 100), dear).Wanted(Stall("iron", 10, 100), Stall("fur", 10, 100), Stall("stone", 10, 100))
	prices := func(more ...Entry) (prices []int) {
		g := Thrifty.Game(t, town, men(Red, 1).Money(5000).Items(Counts{"iron": 10, "fur": 5}), Scene(more))
		r := g.Order(1, "buy all swords", "sell all iron", "sell all fur").Turn().World.Regions[0]
		for _, key := range []string{"sword", "wood", "horse", "iron", "fur", "stone"} {
			for _, s := range append(r.ForSale, r.Wanted...) {
				if s.Ware().Key == key {
					prices = append(prices, s.Price)
				}
			}
		}
		return prices
	}
	Want(t, "prices of a set piece", prices(), []int{100, 100, 150, 100, 100, 100})
	Want(t, "prices of a campaign", prices(Campaign), []int{110, 100, 140, 100, 105, 110})
}
