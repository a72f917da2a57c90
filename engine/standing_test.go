package engine_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func road(t *testing.T) *gametest.Game {
	return classic(t, land(0, 2, "plain"), land(0, 4, "forest"), fort(7, 1), man(1, 1), man(2, 1))
}

func TestRepeatsRunUntilTheUnitGetsOtherOrders(t *testing.T) {
	g := road(t).Orders(1, "unit 1\n@pay 2 7\n@;route  n, ne\npay 2 1 ; once").Turn()
	want(t, "kept", g.Unit(1).Standing, []string{"@pay 2 7", "@;route  n, ne"})
	want(t, "unmentioned", amounts(g.Orders(1, "unit 2").Turn().Events(1, report.Paid)), []int{7})
	want(t, "mentioned", amounts(g.Orders(1, "unit 1").Turn().Events(1, report.Paid)), nil)
	want(t, "kept", g.Unit(1).Standing, nil)
}

func TestTurnBlocksRunInSequence(t *testing.T) {
	g := road(t).Orders(1, "unit 1\npay 2 1\n@turn\npay 2 2\nendturn\nturn\npay 2 3\nendturn")
	var paid []int
	for range 5 {
		paid = append(paid, amounts(g.Turn().Events(1, report.Paid))...)
		g.Orders(1, "")
	}
	want(t, "paid", paid, []int{1, 2, 3, 2, 2})
}

func TestARepeatInARepeatingBlockDoesNotPileUp(t *testing.T) {
	g := road(t).Orders(1, "unit 1\n@turn\n@pay 2 2\nendturn")
	for range 4 {
		g.Turn().Orders(1, "")
	}
	want(t, "paid", amounts(g.Turn().Events(1, report.Paid)), []int{2})
}

func TestALongMoveGoesOnAndHoldsUpTurnBlocks(t *testing.T) {
	g := road(t).Orders(1, "unit 1\nmove s s\nturn\nstudy sword\nendturn").Turn()
	want(t, "layout", layout(g), "2 1(0,2)")
	want(t, "rest", g.Unit(1).Ongoing, "move s")
	want(t, "layout", layout(g.Turn()), "2 1(0,4)")
	want(t, "days", count(g.Turn().Unit(1).Skills, "sword"), 30)
}

func TestPaths(t *testing.T) {
	for path, layouts := range map[string][2]string{
		"p s":     {"1 2", "2 1(0,2)"},
		"s n 7":   {"2 1(0,2)", "1@7 2"},
		"7 out s": {"2 1(0,2)", "2 1(0,2)"},
		"to 0 2":  {"2 1(0,2)", "2 1(0,2)"},
	} {
		g := road(t).Orders(1, "unit 1\nmove "+path)
		want(t, path, [2]string{layout(g.Turn()), layout(g.Turn())}, layouts)
	}
}

func TestANewOrderEndsALongMove(t *testing.T) {
	for _, order := range []string{"stop", "work"} {
		g := road(t).Orders(1, "unit 1\nmove s s").Turn().Orders(1, "unit 1\n"+order).Turn().Turn()
		want(t, order, layout(g), "2 1(0,2)")
	}
}

func TestSendingTheWholeReportBackChangesNothing(t *testing.T) {
	const text = "@admit 1\nunit 1\nmove s s\n@;note\nturn\nstudy sword\nendturn\nunit 2\n@pay 0 3\n@turn\nstudy riding\nendturn"
	echo, silent := road(t).Orders(1, text).Turn(), road(t).Orders(1, text).Turn()
	for range 3 {
		echo.Mail(strings.Replace(echo.Text(1), report.PasswordPlaceholder, "secret", 1)).Turn()
		silent.Turn()
		want(t, "missed turns", echo.File.Factions[0].MissedTurns, 0)
		want(t, "the faction's lines", echo.File.Factions[0].Standing, []string{"@admit 1"})
		want(t, "units", echo.File.Units, silent.File.Units)
	}
}

func TestRegionsAreRememberedAsTheyWere(t *testing.T) {
	g := classic(t, village(400, 9000), land(0, 2, "plain"), fort(7, 5), man(1, 1), inside(7, man(2, 2))).Turn()
	seen := g.Report(1).Regions[0]
	g.Orders(1, "unit 1\nmove s").Orders(2, "unit 2\ndemolish").Turn().Turn()
	seen.Sight, seen.Units, seen.Buildings[0].Owner = report.Remembered, nil, 0
	want(t, "memory", g.Report(1).Regions[0], seen)
}
