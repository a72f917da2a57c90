package engine_test

import (
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestStacks(t *testing.T) {
	type codes = []report.Code
	three := []unit{man(1, 1), under(1, man(2, 1)), under(1, man(3, 1)), man(4, 1)}
	housed := []unit{inside(7, man(1, 1)), inside(7, under(1, man(2, 1))), inside(7, under(1, man(3, 1))), man(4, 1)}
	mixed := []unit{man(1, 1), under(1, man(2, 3)), man(3, 2)}
	guest := []unit{inside(7, man(1, 3)), inside(7, man(2, 2)), man(3, 1)}
	for _, c := range []struct {
		name        string
		units       []unit
		own, others string
		layout      string
		errors      codes
	}{
		{"naming a follower joins its leader", three, "unit 4\nstack 2", "", "1 2<1 3<1 4<1", nil},
		{"followers come along", three, "unit 1\nstack 4", "", "4 1<4 2<4 3<4", nil},
		{"a follower leaves its former stack", three, "unit 2\nstack 4", "", "1 3<1 4 2<4", nil},
		{"stacking again goes to the end", three, "unit 2\nstack 1", "", "1 3<1 2<1 4", nil},
		{"not under itself or its follower", three, "unit 1\nstack 1\nstack 2", "", "1 2<1 3<1 4", codes{report.BadTarget, report.BadTarget}},
		{"every joining faction needs consent", mixed, "unit 1\nstack 3", "admit 1", "1 2<1 3", codes{report.NotAdmitted}},
		{"friendship is consent", mixed, "unit 1\nstack 3", "ally 1 1\ndeclare 3 friendly", "3 1<3 2<3", nil},
		{"joining enters the building", housed, "unit 4\nstack 1", "", "1@7 2<1@7 3<1@7 4<1@7", nil},
		{"joining needs the owner's consent", guest, "unit 3\nstack 2", "admit 1", "1@7 2@7 3", codes{report.NotAdmitted}},
		{"a follower unstacks to just behind", three, "unit 2\nunstack", "", "1 3<1 2 4", nil},
		{"the first follower succeeds a leaver", three, "unit 1\nunstack", "", "1 2 3<2 4", nil},
		{"the first follower succeeds the disbanded", three, "unit 1\ntransfer peasants 1", "", "2 3<2 4", nil},
		{"the leader expels", three, "unit 1\nunstack 2", "", "1 3<1 2 4", nil},
		{"a follower expels nobody", three, "unit 2\nunstack 3", "", "1 2<1 3<1 4", codes{report.NotLeader}},
		{"followers enter", three, "unit 1\nenter 7", "", "1@7 2<1@7 3<1@7 4", nil},
		{"followers board", three, "unit 1\nboard 8", "", "1@8 2<1@8 3<1@8 4", nil},
		{"ENTER takes a ship", three, "unit 4\nenter 8", "", "4@8 1 2<1 3<1", nil},
		{"followers leave", housed, "unit 1\nleave", "", "1 2<1 3<1 4", nil},
		{"followers move", housed, "unit 1\nmove s", "", "4 1(0,2) 2<1(0,2) 3<1(0,2)", nil},
		{"a promoted follower leaves its stack", housed, "unit 1\npromote 3", "", "3@7 1@7 2<1@7 4", nil},
		{"an owner that stacks hands over", []unit{inside(7, man(1, 1)), inside(7, man(2, 2)), inside(7, man(3, 1))},
			"unit 1\nstack 2", "admit 1", "3@7 2@7 1<2@7", nil},
		{"an heir leaves its stack", []unit{inside(7, man(1, 1)), inside(7, man(2, 2)), inside(7, under(2, man(3, 1)))},
			"unit 1\nleave", "", "3@7 2@7 1", nil},
		{"a stack outlasts its building", housed, "unit 1\ndemolish", "", "1 2<1 3<1 4", nil},
		{"unstack then move", three, "unit 2\nmove s\nunstack", "", "1 3<1 4 2(0,2)", nil},
		{"stack then enter", three, "unit 1\nenter 7\nunit 4\nstack 1", "", "1@7 2<1@7 3<1@7 4<1@7", nil},
		{"capacity is pooled", []unit{holding("10 iron", man(1, 1)), under(1, man(2, 1))}, "unit 1\nmove s", "", "1(0,2) 2<1(0,2)", nil},
		{"load is pooled", []unit{man(1, 1), holding("11 iron", under(1, man(2, 1)))}, "unit 1\nmove s", "", "1 2<1", codes{report.Overloaded}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := classic(t, land(0, 2, "plain"), fort(7, 5), boat(8, 0, 0, 0), c.units)
			g.Orders(1, c.own).Orders(2, c.others).Turn(c.errors...)
			want(t, "layout", layout(g), c.layout)
		})
	}
}

func TestFollowerIsToldWhoLeads(t *testing.T) {
	for _, order := range []string{"move s", "enter 7", "board 8", "leave"} {
		g := classic(t, land(0, 2, "plain"), fort(7, 5), boat(8, 0, 0, 0), man(1, 1), under(1, man(2, 1)))
		g.Orders(1, "unit 2\n"+order).Turn(report.NotLeader)
		want(t, order, g.Report(1).Errors[0].Target, 1)
		want(t, order, layout(g), "1 2<1")
	}
}

func TestTravelTakesTheFollowersMonthAndKeepsItsDefault(t *testing.T) {
	g := classic(t, land(0, 2, "plain"), man(1, 1), unit{ID: 2, People: 1, Money: 100, Stack: 1, Default: "study sword"})
	g.Orders(1, "unit 1\nmove s").Turn()
	want(t, "days after the journey", count(g.Unit(2).Skills, "sword"), 0)
	want(t, "days a month later", count(g.Turn().Unit(2).Skills, "sword"), 30)
}

func TestOthersSeeOnlyTheVisibleMembersOfAStack(t *testing.T) {
	g := classic(t, skilled("300 stealth", man(1, 1)), under(1, man(2, 1)), under(1, man(3, 2)), man(4, 3)).Turn()
	leaders := func(faction int) map[int]int {
		seen := map[int]int{}
		for _, u := range g.Report(faction).Regions[0].Units {
			seen[u.ID] = u.Stack
		}
		return seen
	}
	want(t, "a member's view", leaders(2), map[int]int{1: 0, 2: 1, 3: 1, 4: 0})
	want(t, "a stranger's view", leaders(3), map[int]int{2: 0, 3: 2, 4: 0})
}

func TestStacksCanBeSwitchedOff(t *testing.T) {
	g := gametest.New(t, variant(t, "stacks = false"), man(1, 1), man(2, 1))
	g.Orders(1, "unit 2\nstack 1\nunstack").Turn(report.UnknownOrder, report.UnknownOrder)
	want(t, "layout", layout(g), "1 2")
}
