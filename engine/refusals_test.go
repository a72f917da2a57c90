package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// harbour has a unit for every way to be refused.
func harbour(t gametest.T) *gametest.Game {
	const trades = "30 building, 30 shipbuilding, 30 weaponsmith, 30 armorer, 30 sword"
	return classic(t, village(400, 9000), land(0, 2, "ocean"), land(0, -2, "forest"),
		faction{ID: 1, Password: "secret", Allies: []int{3}},
		fort(7, 5), fort(8, 5), boat(20, 0, 0, 10), boat(21, 0, 2, 0), boat(22, 0, 0, 0), boat(23, 0, 0, 0),
		man(1, 1),
		unit{ID: 2, People: 1, Money: 100, Skills: tally(trades), Items: tally("1 sword, 9 chain_mail"), Guard: true},
		unit{ID: 3, People: 1, Money: 40, Skills: tally("450 magic"), Spells: []string{"fireball", "teleport", "heal"}},
		unit{ID: 4, People: 1, Money: 100, Ship: 20},
		unit{ID: 5, People: 1, Money: 100, Ship: 21, Y: 2},
		unit{ID: 6, People: 21, Money: 1000, Ship: 22},
		unit{ID: 7, People: 1, Money: 100, Y: -2, Skills: tally(trades)},
		inside(7, man(8, 1)), inside(7, man(9, 1)),
		unit{ID: 10, People: 3, Money: 1000},
		unit{ID: 11, People: 1, Money: 100, Skills: tally("450 magic"), Spells: []string{"teleport"}},
		unit{ID: 30, Faction: 2, People: 1, Guard: true, Building: 8},
		unit{ID: 31, Faction: 2, People: 1, Ship: 23},
		man(32, 3))
}

func TestARefusalGivesOneErrorAndHasNoEffect(t *testing.T) {
	for code, lines := range map[report.Code][]string{
		report.UnknownOrder:    {"1 dance", "1 pillage"},
		report.BadArgument:     {"1 name unit a(b)", "1 name unit", "1 address", "1 give 2 1 cheese", "1 pay 2 -5", "1 pay 2 99999999999999999999"},
		report.Misplaced:       {"1 end", "1 endturn", "1 @quit secret"},
		report.NotYourUnit:     {"30 guard 0", "99 guard 1"},
		report.NoSuchUnit:      {"1 pay 99 5", "1 pay 7 5", "1 pay new 1 5", "1 attack 99", "1 stack 99", "1 teach 99", "11 cast teleport 30 1"},
		report.NoSuchFaction:   {"1 accept 9", "1 admit 9", "1 ally 9 1", "1 find 9", "1 declare 9 hostile"},
		report.NoSuchStructure: {"1 enter 99", "1 board 21", "1 board 7", "2 build building 99", "2 build ship 21"},
		report.BadTarget:       {"1 pay 1 5", "8 promote 1"},
		report.NotStacked:      {"1 unstack", "1 unstack 2"},
		report.NotOwner:        {"9 demolish", "9 promote 8", "9 name building Keep", "9 display building x", "8 sink", "4 demolish", "1 sail s"},
		report.NotAccepted:     {"2 give 30 1 sword", "2 give 30 all items", "1 transfer 30 1", "3 give 30 fireball", "2 teach 30"},
		report.NotAdmitted:     {"1 enter 8", "1 board 23", "1 stack 32"},
		report.WrongPassword:   {"1 quit wrong"},
		report.NothingToGive:   {"1 give 2 1 sword", "2 give 1 0 sword", "2 give 1 all sword except 1", "1 pay 2 0", "1 transfer 2 0", "1 give 2 all weapons"},
		report.CannotPay:       {"2 study tactics", "3 research", "3 cast teleport 7 1"},
		report.NoMaterial:      {"2 produce sword", "2 build building", "2 build ship 20"},
		report.NoSkill:         {"1 produce horse", "2 produce plate", "1 build building", "1 build longboat", "1 research"},
		report.NotProducible:   {"1 produce runesword"},
		report.Unarmed:         {"1 tax"},
		report.Guarded:         {"2 tax", "2 attack peasants"},
		report.MagicianLimit:   {"10 study magic", "11 recruit 2", "3 transfer 1 1", "1 transfer 3 1"},
		report.UnknownSpell:    {"1 combat fireball", "1 cast contaminate_water", "1 reshow sunfire", "1 give 3 fireball"},
		report.WrongSpell:      {"3 combat teleport", "3 combat heal", "3 cast fireball", "3 cast heal", "3 give 1 fireball"},
		report.NotAPupil:       {"2 teach 1"},
		report.AtSea:           {"5 leave", "5 sink", "5 move n", "5 transfer peasants 1", "5 attack peasants"},
		report.WrongPlace:      {"7 build longboat"},
		report.NoRoute:         {"1 move ne", "5 sail s", "1 move to 8 8"},
		report.Overloaded:      {"2 move n", "6 sail s"},
		report.Unfinished:      {"4 sail s"},
		report.Finished:        {"2 build ship 22"},
		report.IsAlly:          {"1 attack 2", "1 attack 32"},
	} {
		for _, line := range lines {
			t.Run(line, func(t *testing.T) {
				id, order, _ := strings.Cut(line, " ")
				refused, idle := harbour(t), harbour(t)
				refused.Orders(1, fmt.Sprintf("unit %s\n%s", id, order)).Turn(code)
				if c, err := orders.ParseLine(order, idle.World.Rules); err == nil && c.Spec.Month {
					idle.Orders(1, "unit "+id+"\nstudy nothing").Turn(report.BadArgument)
				} else {
					idle.Orders(1, "").Turn()
				}
				want(t, "world", withoutDefaults(refused.File), withoutDefaults(idle.File))
				want(t, "events", refused.Report(1).Events, idle.Report(1).Events)
			})
		}
	}
}

// withoutDefaults drops the one trace that a failed month order leaves.
func withoutDefaults(f *world.File) *world.File {
	for i := range f.Units {
		f.Units[i].Default = ""
	}
	return f
}

func TestWhatTheRulesLetPassWithoutError(t *testing.T) {
	for _, text := range []string{
		"unit 1\nleave", "unit 1\nrecruit 0", "unit 1\nentertain", "unit 1\nmove s", "unit 5\nstudy tactics",
		"unit 1\nproduce horse\nwork", "accept 2\naccept 2", "accept 1", "ally 2 0", "ally 1 1",
	} {
		t.Run(text, func(t *testing.T) { want(t, "errors", harbour(t).Orders(1, text).Play(), nil) })
	}
}
