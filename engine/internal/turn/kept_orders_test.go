package turn_test

import (
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// road is two companies and a hut, with a way to the south.
var road = Scene{Plain.At(0, 2), Terrain("forest").At(0, 4), Building(7).Size(1), Red.Company(1), Red.Company(2)}

func TestRepeatsRunUntilTheUnitGetsOtherOrders(t *testing.T) {
	g := Classic.Game(t, road).Order(1, "@pay 2 7", "@;route  n, ne", "pay 2 1 ; once").Turn()
	Want(t, "kept", g.Unit(1).Standing, []string{"@pay 2 7", "@;route  n, ne"})
	Want(t, "unmentioned", g.Order(2).Turn().Amounts(Red, report.Paid), []int{7})
	Want(t, "mentioned", g.Order(1).Turn().Amounts(Red, report.Paid), nil)
	Want(t, "kept", g.Unit(1).Standing, nil)
}

func TestTurnBlocksRunInSequence(t *testing.T) {
	g := Classic.Game(t, road).Order(1, "pay 2 1", "@turn", "pay 2 2", "endturn", "turn", "pay 2 3", "endturn")
	var paid []int
	for range 5 {
		paid = append(paid, g.Turn().Amounts(Red, report.Paid)...)
		g.Send(Red)
	}
	Want(t, "paid", paid, []int{1, 2, 3, 2, 2})
}

func TestARepeatInARepeatingBlockDoesNotPileUp(t *testing.T) {
	g := Classic.Game(t, road).Order(1, "@turn", "@pay 2 2", "endturn")
	for range 4 {
		g.Turn().Send(Red)
	}
	Want(t, "paid", g.Turn().Amounts(Red, report.Paid), []int{2})
}

func TestALongMoveGoesOnAndHoldsUpTurnBlocks(t *testing.T) {
	g := Classic.Game(t, road).Order(1, "move s s", "turn", "study sword", "endturn").Turn()
	Want(t, "layout", g.Layout(), "2 1(0,2)")
	Want(t, "rest", g.Unit(1).Ongoing, "move s")
	Want(t, "layout", g.Turn().Layout(), "2 1(0,4)")
	Want(t, "days", g.Turn().Days(1, "sword"), 30)
}

func TestSendingTheWholeReportBackChangesNothing(t *testing.T) {
	const text = "@admit 1\nunit 1\nmove s s\n@;note\nturn\nstudy sword\nendturn\nunit 2\n@give 0 3 silv\n@turn\nstudy riding\nendturn"
	echo, silent := Classic.Game(t, road).Send(Red, text).Turn(), Classic.Game(t, road).Send(Red, text).Turn()
	for range 3 {
		echo.Mail(strings.Replace(echo.Text(Red), report.PasswordPlaceholder, "secret", 1)).Turn()
		silent.Turn()
		Want(t, "missed turns", echo.Faction(Red).MissedTurns, 0)
		Want(t, "the faction's lines", echo.Faction(Red).Standing, []string{"@admit 1"})
		Want(t, "units", echo.File.Units, silent.File.Units)
	}
}

func TestACityRepeatsItsOrders(t *testing.T) {
	g := Peace.Game(t, Red.City(1), Field(1, Grassland)).OrderCity(1, "@train scout").Turn().Turn()
	g.Want(City(1).Queue(world.ProjectEntry{Train: "scout"}, world.ProjectEntry{Train: "scout"}))
}

func TestAKeptLineThatNoLongerParsesIsReportedOnce(t *testing.T) {
	g := Classic.With("stacks = false").Game(t, Red.Company(1).Standing("@stack 2", "@pay 2 7"), Red.Company(2))
	fault := g.Turn(report.UnknownOrder).Report(Red).Errors[0]
	Want(t, "its unit and line", [2]int{fault.Unit, fault.Line}, [2]int{1, 0})
	Want(t, "the line that still works", g.Turn().Amounts(Red, report.Paid), []int{7})
}
