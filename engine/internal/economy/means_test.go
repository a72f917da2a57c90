package economy_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// A crowded hex keeps count of its sharers' goods, where a small one is walked.
func TestACrowdChangesNothingInWhatUnitsDrawOn(t *testing.T) {
	const units = 6
	forms := []string{
		"give %d %d iron", "give %d %d silv", "take from %d %d iron", "give %d all iron except %d",
		"sell %[2]d iron", "buy %[2]d horses", "give %[1]d all items", "give %[1]d 1 men",
	}
	ForAll(t, func(t *rapid.T) {
		scene := Scene{Plain.Wanted(Stall("iron", 12, 3)).ForSale(Stall("horse", 7, 4))}
		var lines []string
		iron := 0
		for id := 1; id <= units; id++ {
			held := rapid.IntRange(0, 9).Draw(t, "iron")
			u := men(Side(1+id/units), id).Money(rapid.IntRange(0, 20).Draw(t, "silver")).Items(Counts{"iron": held})
			if iron += held; rapid.Bool().Draw(t, "shares") {
				u = u.Sharing()
			}
			scene = append(scene, u)
			lines = append(lines, fmt.Sprint("unit ", id))
			for _, form := range rapid.SliceOfN(rapid.SampledFrom(forms), 0, 4).Draw(t, "orders") {
				lines = append(lines, fmt.Sprintf(form, rapid.IntRange(1, units).Draw(t, "unit"), rapid.IntRange(1, 15).Draw(t, "amount")))
			}
		}
		play := func(bystanders int) (outcome []string) {
			g := Thrifty.Game(t, scene, men(Red, 50), Companies(Green, 100, bystanders)).Send(Red, lines...)
			g.TurnAllowingErrors()
			left := iron
			for _, sold := range g.Amounts(Red, report.Sold) {
				left -= sold
			}
			for u := range g.World.Units() {
				left -= g.Held(u.ID, "iron")
			}
			Want(t, "iron not accounted for", left, 0)
			for _, e := range g.Report(Red).Events {
				outcome = append(outcome, e.Text)
			}
			return append(outcome, fmt.Sprint(g.Report(Red).Errors))
		}
		Want(t, "what Red is told", strings.Join(play(50), "\n"), strings.Join(play(0), "\n"))
	})
}

func TestWhatIsToldOfGoods(t *testing.T) {
	g := Frontier.With("food.starve_percent = 100").Game(t, bazaar, Faction(Red).Treasury(300), Faction(Blue).Allies(Red),
		quartermaster(Red, 1, 0, 1), quartermaster(Red, 2, 3, 1), men(Red, 5).At(0, 6).Money(10),
		Ship(7).Hulls(Counts{"cog": 2}), Red.Folk(3, 5, "orc").Aboard(7).Items(Counts{"grain": 30, "fish": 1}).Unfinished(Counts{"raft": 2}),
		Red.Folk(4, 90, "human"), men(Blue, 9).Money(100).Items(Counts{"sword": 1, "fish": 1}))
	g.Order(1, "claim 100", "withdraw wood", "withdraw 9 swords", "transport 2 5 iron", "exchange 9 1 iron 1 sword", "exchange 9 1 iron 5 silv", "buy 1 orc")
	g.Order(3, "sell all grain", "give 9 2 fish", "give 4 1 orc", "give 0 1 men", "give 4 1 cog", "give 4 1 unfinished raft", "give 9 1 orc")
	g.Order(4, "buy 11 swords", "take from 3 1 wood", "transport 5 1 iron", "sell 1 wood", "claim 999", "buy all orcs")
	g.Order(9, "exchange 1 1 sword 1 iron").Send(Red, `times "News."`)
	var told strings.Builder
	for _, e := range g.TurnAllowingErrors() {
		fmt.Fprintln(&told, e)
	}
	for _, side := range []Side{Red, Blue} {
		fmt.Fprintln(&told)
		for _, e := range g.Report(side).Events {
			if e.Kind != report.Worked {
				fmt.Fprintln(&told, e.Text)
			}
		}
	}
	WantGolden(t, "goods.txt", told.String())
}

func TestEachSystemOfGoodsWorksAloneInClassic(t *testing.T) {
	Classic.With("means = true").Run(t,
		Given(Red.Troop(1, 3), Red.Company(2).Sharing().Items(Counts{"iron": 2}), Red.Troop(3, 1)).
			Order(1, "transfer 3 1", "give 3 2 iron", "exchange 2 5 silv 0 wood").Order(2, "exchange 1 0 wood 5 silv").Turn().
			Want(Unit(3).People(2).Items(Counts{"iron": 2}), Red.Told(report.Exchanged)),
		Case("a shared purse pays for recruits, and only once", Plain.Peasants(400), Red.Troop(1, 1), Red.Troop(2, 1), Red.Troop(3, 1).Money(190).Sharing()).
			Order(1, "recruit 2").Order(2, "recruit 2").Turn().Want(Unit(1).People(3), Unit(2).People(2), Red.Hears("all that it can pay for")))
	Classic.With(`food = { value = 25, foods = ["horse"], starve_percent = 100 }`).Run(t,
		Given(Red.Troop(1, 4).Items(Counts{"horse": 1})).Order(1, "idle").Turn(report.CannotPay).Want(Unit(1).People(2).Items(nil)))
	Classic.With("unclaimed.start = 100").Run(t,
		Given(Red.Troop(1, 1), Faction(Red).Treasury(100)).Order(1, "claim 30", "withdraw iron", "idle").Turn(report.NoMarket).Want(Unit(1).Money(20)),
		Case("it pays the upkeep last", Red.Troop(1, 5).Money(15), Faction(Red).Treasury(25)).Order(1, "idle").Turn().
			Want(Unit(1).People(4).Money(0), Faction(Red).Treasury(0)))
}
