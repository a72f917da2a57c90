package engine_test

import (
	"testing"

	"github.com/turnpost/turnpost/report"
)

// A city of one citizen has strength 9 and 210 hit points, and heals 32 a turn.
const warTown = "city 1 0,0 faction=2; "

func TestSiegeCityShoots(t *testing.T) {
	const two = warTown + "red 1 warrior 0,4; red 2 warrior 0,-4 hp=60"
	runWarCases(t, "", []warCase{
		{"at range 2", warTown + "red 1 warrior 0,4", "", "1 hp=76 xp=2"},
		{"not at 3, nor in peace", warTown + "red 1 warrior 0,6; green 2 warrior 0,4", "", "1 hp=100; 2 hp=100"},
		{"not through hills", warTown + "red 1 warrior 0,4; hex 0,2 hills", "", "1 hp=100"},
		{"harder with a garrison", warTown + "red 1 warrior 0,4; blue 2 scout 0,0", "", "1 hp=68"},
		{"a worker is no garrison", warTown + "red 1 warrior 0,4; blue 2 worker 0,0", "", "1 hp=76"},
		{"harder with citizens and walls", "city 1 0,0 faction=2 population=3 buildings=walls; red 1 warrior 0,4", "", "1 hp=50"},
		{"the more wounded", two, "", "1 hp=100; 2 hp=36"},
		{"the feebler", warTown + "red 1 pikeman 0,-4; red 2 warrior 0,4", "", "1 xp=; 2 xp=2"},
		{"soldiers before civilians", warTown + "red 1 worker 0,-4; red 2 warrior 0,4", "|", "1 hp=100; 2 hp=76 | 2 hp=52"},
		{"civilians at last", warTown + "red 1 worker 0,-4; red 2 scout 0,12", "", "1 gone"},
		{"whom it is told, for one turn", two, "city 1: shoot 1 |", "1 hp=76; 2 hp=70 | 1 hp=86; 2 hp=46"},
		{"another if that one has fallen", two + "; red 4 scout 1,3 hp=5; blue 3 archer 0,0", "city 1: shoot 4; 3: shoot 4", "4 gone; 2 xp=2"},
		{"before melee", warTown + "red 1 warrior 0,2 hp=30", "1: attack city 1", "1 gone; city 1 hp=210"},
	})
	runWarRefusals(t, "", []warRefusal{
		{two + "; red 3 scout 0,6; blue 4 scout 0,8", "city 1: shoot 3", report.OutOfRange, "range"},
		{two + "; green 3 scout 0,4", "city 1: shoot 3", report.NotAtWar, "not at war"},
	})
}

func TestSiegeAssault(t *testing.T) {
	// The city's shot takes 13 from the longswordsman, or 16 with a garrison.
	const (
		knight  = "red 1 longswordsman 0,2"
		falling = "city 1 0,0 faction=2 hp=5 buildings=palace+granary; " + knight
	)
	runWarCases(t, "", []warCase{
		{"blow for blow", warTown + knight, "1: attack city 1 |", "city 1 hp=172; 1 hp=74 xp=7 0,2 | city 1 hp=204"},
		{"the city answers for its units, with half the strongest", warTown + "blue 2 worker 0,0; blue 3 warrior 0,0; blue 4 pikeman 0,0; " + knight, "1: attack 2",
			"city 1 hp=205; 1 hp=60; 2 faction=2; 4 hp=100 xp="},
		{"and for shots at them", warTown + "blue 2 worker 0,0; red 1 crossbowman 0,4", "1: shoot 2", "city 1 hp=182; 2 hp=100"},
		{"it heals no further than whole", "city 1 0,0 faction=2 hp=250 buildings=walls", "", "city 1 hp=260"},
		{"conquest", falling + "; red 4 worker 0,2 stack=1; blue 2 pikeman 0,0; blue 3 worker 0,0; green 5 scout 0,0", "1: attack n",
			"city 1 faction=1 hp=33; 1 0,0; 4 0,0; 2 gone; 3 faction=2; 5 hp=100; told 1 conquered; told 2 conquered"},
		{"the palace moves", falling + "; city 2 0,10 faction=2; city 3 2,6 faction=1 buildings=palace", "1: attack city 1; city 1: train warrior",
			"city 1 buildings=granary queue=; city 2 buildings=palace"},
		{"exactly 0 is enough", "city 1 0,0 faction=2 hp=70; " + knight, "1: attack city 1", "city 1 faction=1; faction 2 gone"},
		{"1 left is not", "city 1 0,0 faction=2 hp=71; " + knight, "1: attack city 1", "city 1 faction=2 hp=33; 1 0,2"},
		{"the dead conquer nothing", falling + " hp=26", "1: attack city 1", "1 gone; city 1 faction=2 hp=33"},
		{"a follower conquers from outside", "city 1 0,0 faction=2 hp=5; red 2 pikeman 0,2; " + knight + " stack=2", "1: attack city 1", "city 1 faction=1; 1 0,2"},
		{"shots open the way for melee", "city 1 0,0 faction=2 hp=100; red 1 pikeman 0,2; red 2 catapult 0,4 set_up", "1: attack city 1; 2: shoot city 1", "city 1 faction=1"},
		{"a later attacker finds it taken", falling + "; red 2 pikeman 0,2", "1: attack city 1; 2: attack city 1", "city 1 faction=1; refused ally"},
		{"it is won back at once", falling + "; blue 2 longswordsman 0,2", "1: attack city 1; 2: attack n", "city 1 faction=2; 1 gone; 2 0,0"},
	})
}

func TestSiegeConquestChangesTheMoodAtOnce(t *testing.T) {
	scene := "city 1 0,0 faction=2 hp=1 population=12; red 1 longswordsman 0,2; red 3 warrior 0,8; blue 4 warrior 0,10"
	battles := newWarGame(t, "", scene).play("1: attack city 1; 3: attack 4").expect("city 1 faction=1").Report(1).Battles
	last := battles[len(battles)-1]
	want(t, "the conqueror's warrior", warSum(last.Attackers), "8 -10 unhappiness = 7.2")
	want(t, "the loser's warrior", warSum(last.Defenders), "8 = 8")
}

func TestSiegeNeutralCity(t *testing.T) {
	const free = "city 1 0,0 atlantis; red 1 longswordsman 0,2; green 2 scout 0,-2; red 3 crossbowman 0,4"
	runWarCases(t, "", []warCase{
		{"it shoots only at those who attacked it", free, "| 1: attack city 1 |", "1 xp=; 2 xp=; 3 xp= | 1 hp=87; 3 xp= | 3 xp=2; 2 xp="},
		{"it answers a shot in the same turn", free, "3: shoot city 1", "3 hp=79"},
		{"it falls", "city 1 0,0 hp=5; red 1 warrior 0,2", "1: attack n", "city 1 faction=1; 1 0,0"},
	})
}

func TestSiegeRaid(t *testing.T) {
	const (
		port  = warTown + "sea 0,2; red 1 trireme 0,2"
		ranks = " promotions=coastal_raider_1+coastal_raider_2+coastal_raider_3"
	)
	runWarCases(t, "", []warCase{
		{"no share, no gold", port, "1: attack city 1", "faction 1 treasury=5000; faction 2 treasury=5000"},
		{"a third of 40, in whole gold", port + " promotions=coastal_raider_1", "1: attack city 1", "faction 1 treasury=5130; faction 2 treasury=4870; told 1 raided; told 2 raided"},
		{"three thirds of 53", port + ranks, "1: attack city 1", "faction 1 treasury=5530"},
		{"no more than there is", port + ranks + "; faction 2 treasury=25", "1: attack city 1", "faction 1 treasury=5025; faction 2 treasury="},
		{"shots take none", warTown + "sea 0,2; red 1 galleass 0,2" + ranks, "1: shoot city 1", "faction 1 treasury=5000"},
	})
}
