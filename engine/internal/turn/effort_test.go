package turn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func underOne(u UnitSpec) UnitSpec { return u.Under(1) }

// spendEffort has unit 1, with 1,000 followers, use up all of Red's effort.
var spendEffort = append([]string{"unit 1"}, slices.Repeat([]string{"enter 7", "leave"}, orders.MaxEffort/2000)...)

var greatStack = Scene{Building(7), Building(8), Red.Company(1), Companies(Red, 2, 1000, underOne)}

func TestEffortIsRefusedPastTheLimit(t *testing.T) {
	g := Classic.Game(t, greatStack, Red.Company(2000), Blue.Company(3000), Companies(Blue, 3001, 200, func(u UnitSpec) UnitSpec { return u.Under(3000) }))
	lines := slices.Concat(spendEffort, []string{"enter 7", "unit 2000", "enter 7"})
	foreseen := g.Preview(Red, lines...).Report.Errors
	g.Send(Red, lines...).Order(3000, "enter 8").Turn(report.OverLimit)
	Want(t, "the preview", foreseen, g.Report(Red).Errors)
	Want(t, "the line", foreseen[0].Line, len(spendEffort)+1)
	WantText(t, foreseen[0].Text, "5000000 points of effort")
	g.Want(Unit(1).In(0), Unit(2000).In(7), Unit(3200).In(8))
	g.Order(1, "enter 7").Turn().Want(Unit(1001).In(7))
}

func TestWhatTakesEffort(t *testing.T) {
	var land Scene
	for i := range 120 {
		land = append(land, Plain.At(0, 2*i), Red.Company(5000+i).At(0, 2*i))
	}
	g := Classic.Game(t, greatStack, land, Red.Company(2000).Items(Counts{"iron": 1, "wood": 1, "stone": 1}), Red.Company(2001), Blue.Company(3000))
	g.Send(Red, spendEffort...).Order(1, "attack 3000", "teach 2 3 4").Order(2000, "give 1 all items", "move to 0 238").Order(2001, "move to 0 20", "attack 7777 7778 7779")
	g.Turn(slices.Repeat([]report.Code{report.OverLimit}, 5)...)
	g.Want(Unit(3000).People(1), Unit(2000).At(0, 0), Unit(2001).At(0, 2))
}

func TestALimitIsListedAmongManyErrors(t *testing.T) {
	g := Classic.Game(t, greatStack).Order(1, slices.Repeat([]string{"dance"}, 300)...)
	errs := g.Send(Red, spendEffort...).Send(Red, "enter 7", "enter 7").TurnAllowingErrors()
	Want(t, "errors, with the notice", len(errs), orders.MaxFaults+1)
	WantText(t, errs[orders.MaxFaults-1].Text, "points of effort")
	WantText(t, errs[orders.MaxFaults].Text, "102 more errors")
}

func TestKeptOrdersCantPileUp(t *testing.T) {
	for name, lines := range map[string][]string{
		"lines": slices.Repeat([]string{"@; note"}, orders.MaxKeptLines/2),
		"bytes": slices.Repeat([]string{"@;" + strings.Repeat("x", 998)}, orders.MaxKeptBytes/2000),
	} {
		t.Run(name, func(t *testing.T) {
			g := Classic.Game(t, Companies(Red, 1, 2, func(u UnitSpec) UnitSpec { return u.Standing(lines...) }), Red.Company(3), Blue.Company(4))
			Want(t, "refusals foreseen", len(g.Preview(Red, "unit 3", "@work").Report.Errors), 1)
			g.Order(3, "@work").Order(4, "@work").Turn(report.OverLimit)
			Want(t, "lines kept", []int{len(g.Unit(2).Standing), len(g.Unit(3).Standing), len(g.Unit(4).Standing)}, []int{len(lines), 0, 1})
		})
	}
}

func TestKeptFormsCountTowardTheLimitOfNewUnits(t *testing.T) {
	var kept []string
	for alias := range orders.MaxNewUnits {
		kept = append(kept, fmt.Sprint("@form ", alias+1), "end")
	}
	g := Classic.Game(t, Red.Company(1).Standing(kept...), Red.Company(2)).Order(2, "form 5000", "end").Turn(report.OverLimit)
	Want(t, "units formed", len(g.Events(Red, report.Formed)), orders.MaxNewUnits)
}
