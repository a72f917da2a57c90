package engine_test

import (
	"testing"

	"github.com/turnpost/turnpost/report"
)

const (
	warSea = "sea 0,0 0,2 0,4; "
	// warFerry is blue's transport at sea, with a soldier aboard.
	warFerry = warSea + "ship 7 0,2 type=longboat; blue 2 company 0,2 ship=7; blue 3 pikeman 0,2 ship=7; blue 9 scout 0,12; "
	// warCharter is a bystander's transport, with a blue passenger.
	warCharter = warSea + "ship 7 0,2 type=longboat; green 2 company 0,2 ship=7; blue 3 pikeman 0,2 ship=7; "
)

func TestNavalCombat(t *testing.T) {
	const sunk = "ship 7 gone; 2 gone; 3 gone; "
	runWarCases(t, "", []warCase{
		{"ships ram, and don't heal at sea", warSea + "red 1 trireme 0,0; blue 2 trireme 0,2", "1: attack 2", "1 hp=70; 2 hp=70"},
		{"the winner moves in and stops", warSea + "red 1 trireme 0,0; blue 2 trireme 0,2 hp=5", "1: attack 2, move s", "1 0,2; 2 gone"},
		{"a ship shoots at the shore", warSea + "red 1 galleass 0,4; blue 2 warrior 0,8", "1: shoot 2", "2 hp=46"},
		{"the shore shoots at a ship", warSea + "red 1 archer 0,6; blue 2 trireme 0,4", "1: shoot 2", "2 hp=79"},
		{"a ship takes a port", warSea + "red 1 trireme 0,4; city 1 0,6 faction=2 hp=5; blue 2 trireme 0,6", "1: attack s", "city 1 faction=1; 1 0,6; 2 gone"},
		{"an admiral alone dies", warSea + "red 1 trireme 0,0; blue 2 great_admiral 0,2", "1: attack 2", "2 gone; 1 0,2 xp="},
		{"a transport sinks with all aboard", warFerry + "red 1 trireme 0,0", "1: attack 3", sunk + "1 hp=100 xp= 0,2; told 2 killed"},
		{"by direction", warFerry + "red 1 trireme 0,0", "1: attack s", sunk},
		{"by a shot", warFerry + "red 1 archer 0,6", "1: shoot 2", sunk},
		{"by a city", warFerry + "city 1 0,6 faction=1", "", sunk},
		{"with its guests", warFerry + "green 4 worker 0,2 ship=7; red 1 trireme 0,0", "1: attack 2", sunk + "4 gone; told 3 killed"},
		{"alone of two", warFerry + "ship 8 0,2 type=longboat; blue 4 company 0,2 ship=8; red 1 trireme 0,0", "1: attack 2", sunk + "4 ship=8"},
		{"the owner's warship defends it", warFerry + "blue 4 trireme 0,2; red 1 trireme 0,0", "1: attack 2", "4 hp=70; 1 hp=70; 3 hp=100 ship=7"},
		{"even to its own end", warFerry + "blue 4 trireme 0,2 hp=5; red 1 trireme 0,0", "1: attack 2", "4 gone; 1 0,2; 2 ship=7"},
		{"another's warship does not", warFerry + "green 4 trireme 0,2; red 1 trireme 0,0", "1: attack 2", sunk + "4 hp=100"},
		{"a city spares a bystander's ship", warCharter + "city 1 0,6 faction=1", "", "2 ship=7; 3 hp=100"},
		{"in port those aboard fight", "sea 0,4; ship 7 0,2 type=longboat; blue 2 warrior 0,2 ship=7; red 1 warrior 0,0", "1: attack 2", "1 hp=70; 2 hp=80 ship=7"},
	})
	runWarRefusals(t, "", []warRefusal{
		{warFerry + "red 1 warrior 1,1", "3: attack 1", report.AtSea, "don't fight at sea"},
		{warFerry + "red 1 warrior 1,1", "1: attack 2", report.OutOfRange, "takes a ship"},
		{warSea + "red 1 trireme 0,4; blue 2 warrior 0,6", "1: attack 2", report.OutOfRange, "keep to the water"},
		{warCharter + "red 1 trireme 0,0", "1: attack 3", report.NotAtWar, "its owner"},
		{warCharter + "red 1 trireme 0,0", "1: attack s", report.NotAtWar, "not at war"},
		{warCharter + "city 1 0,6 faction=1", "city 1: shoot 3", report.NotAtWar, "its owner"},
	})
}
