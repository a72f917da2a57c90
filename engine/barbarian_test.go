package engine_test

import (
	"fmt"
	"testing"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// warHorde words a campaign's barbarians, with no handicap in battle.
func warHorde(campPercent, spawnPercent int) string {
	return fmt.Sprintf(`[realm.barbarians]
first_turn = 2
land_per_camp = 1
camp_percent = %d
spawn_percent = %d
raiders_per_camp = 2
scent = 6
camp_gold = 50
raiders = [{ unit_type = "warrior" }, { unit_type = "knight", from_turn = 99 }]
effect.combat = []`, campPercent, spawnPercent)
}

func warRaiders(g *warGame) (types []string) {
	for _, u := range g.File.Units {
		if u.Faction == world.BarbarianID {
			types = append(types, u.Type)
		}
	}
	return types
}

func TestBarbarianCampsKeepOutOfSight(t *testing.T) {
	const scene = "red 1 scout 0,0; city 1 2,6 faction=1; sea -2,4; hex -2,6 terrain=mountain"
	camps := func(g *warGame) (n int) {
		for _, r := range g.World.Regions {
			if r.Camp {
				n++
			}
		}
		return n
	}
	want(t, "camps in a set piece", camps(newWarGame(t, warHorde(100, 0), scene).play("").play("")), 0)

	g := newWarGame(t, warHorde(100, 0), scene+"; world campaign").play("")
	want(t, "camps before their time", camps(g), 0)
	start := g.World.Regions[len(g.World.Regions)-1]
	g.World.Starts = append(g.World.Starts, start)
	seen := map[string]bool{}
	for _, r := range g.play("").Report(1).Regions {
		seen[r.Coord().String()] = r.Sight != report.Remembered
	}
	for _, r := range g.World.Regions {
		free := !seen[r.Coord.String()] && !r.Terrain.Water && !r.Terrain.Impassable && r.Distance(start.Coord) > 2
		want(t, "a camp in "+r.String(), r.Camp, free)
	}
	wantBetween(t, "camps", camps(g), 1, len(g.World.Regions))
}

func TestBarbarianCampsSpawnUpToALimit(t *testing.T) {
	g := newWarGame(t, warHorde(0, 100), "world campaign; red 1 scout 0,-4; hex 0,12 camp; sea -1,11 1,11 0,10")
	for _, raiders := range [][]string{nil, {"warrior"}, {"warrior", "warrior"}, {"warrior", "warrior"}} {
		want(t, "raiders", warRaiders(g.play("")), raiders)
	}
}

func TestBarbarianRaiders(t *testing.T) {
	const wild = "world campaign; red 9 scout 2,12; "
	runWarCases(t, warHorde(0, 0), []warCase{
		{"they attack", wild + "red 1 warrior 0,0; barbarian 2 warrior 0,2", "", "1 hp=80; 2 hp=70; told 1 fought"},
		{"they shoot", wild + "red 1 warrior 0,0; barbarian 2 archer 0,4", "", "1 hp=84"},
		{"they set up", wild + "red 1 warrior 0,0; barbarian 2 catapult 0,4", "|", "2 set_up | 1 hp=80"},
		{"they close in", wild + "red 1 warrior 0,0; barbarian 2 warrior 0,4", "|", "2 0,2 | 1 hp=80"},
		{"they overlook the hidden", wild + "red 1 company 0,0 skills=stealth:900; barbarian 2 warrior 0,2", "", "1 faction=1"},
		{"they leave free cities alone", wild + "city 1 0,0; barbarian 2 warrior 0,2", "", "city 1 hp=210; 2 hp=100"},
		{"they seek out farms and pillage", wild + "city 1 0,-4 faction=1; hex 0,-2 improvement=farm; barbarian 2 horseman 0,6", "|", "2 0,-2 | hex 0,-2 pillaged; told 1 pillaged"},
		{"captives can be won back", wild + "red 1 worker 0,0; red 3 company 0,0 stack=1; red 4 knight 0,-4; barbarian 2 scout 0,2", "| 4: advance s s | 4: attack 1",
			fmt.Sprintf("1 faction=%d; 3 faction=%[1]d | 2 gone; 4 0,0 | 1 faction=1", world.BarbarianID)},
		{"they sack for the city's share", wild + "city 1 0,0 faction=1 hp=5; city 2 0,10 faction=1 population=3; red 1 scout 0,0; barbarian 2 longswordsman 0,2", "",
			"city 1 faction=1 hp=33; faction 1 treasury=3750; 1 hp=100; 2 gone; told 1 sacked"},
		{"entering a camp destroys it", wild + "red 1 worker 0,0; hex 0,2 camp", "1: move s s", "hex 0,2 camp=; faction 1 treasury=5500; told 1 camp_cleared"},
		{"so does winning it", wild + "red 1 warrior 0,0; hex 0,2 camp; barbarian 2 warrior 0,2 hp=5", "1: attack 2", "hex 0,2 camp=; faction 1 treasury=5500"},
		{"but not a shot", wild + "red 1 archer 0,0; hex 0,2 camp; barbarian 2 warrior 0,2 hp=5", "1: shoot 2", "2 gone; hex 0,2 camp"},
	})
}
