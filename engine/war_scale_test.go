package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// warOfTheWorlds has 500 cities of two factions, and 10,000 units that face each
// other in stacks along some fronts. Each has an order with its foe's direction.
func warOfTheWorlds(fronts int, verb string) (file world.File, texts [3]string) {
	const cities, units, columns = 500, 10_000, 25
	file = world.File{Seed: 1, Campaign: true, Factions: []world.FactionEntry{{ID: 1, Hostile: []int{2}}, {ID: 2}}}
	for y := range 10 * cities / columns {
		for x := y & 1; x < 4*columns; x += 2 {
			file.Regions = append(file.Regions, gametest.Hex(x, y, "plain"))
		}
	}
	for i := range cities {
		file.Cities = append(file.Cities, world.CityEntry{ID: i + 1, X: 4 * (i % columns), Y: 10 * (i / columns), Faction: 1 + i%2})
	}
	var sheets [3]strings.Builder
	for i, size := 0, units/fronts/2; i < units; i++ {
		front, side := i/size/2, i/size%2
		u := world.UnitEntry{ID: i + 1, Faction: 1 + side, X: 4 * (front % columns), Y: 10*(front/columns) + 4 + 2*side}
		if u.Type = []string{"warrior", "spearman", "swordsman"}[i%3]; i%size > 0 {
			u.Stack = i - i%size + 1
		}
		order := verb
		if u.Stack != 0 && verb == "advance" {
			order = "unstack\nadvance"
		}
		fmt.Fprintf(&sheets[u.Faction], "unit %d\n%s %s\n", u.ID, order, []string{"s", "n"}[side])
		file.Units = append(file.Units, u)
	}
	return file, [3]string{1: sheets[1].String(), 2: sheets[2].String()}
}

func BenchmarkWar(b *testing.B) {
	rs := gametest.Rules(b, "empires")
	for _, c := range []struct {
		fronts int
		verb   string
	}{{500, "attack"}, {50, "attack"}, {5, "attack"}, {500, "advance"}} {
		b.Run(fmt.Sprint(c.verb, " on ", c.fronts, " fronts"), func(b *testing.B) {
			file, texts := warOfTheWorlds(c.fronts, c.verb)
			sent := map[int]orders.Text{1: {Body: texts[1]}, 2: {Body: texts[2]}}
			for b.Loop() {
				b.StopTimer()
				w, err := file.Build(rs)
				must(b, err)
				b.StartTimer()
				outcome, err := engine.Run(w, sent)
				must(b, err)
				b.StopTimer()
				b.ReportMetric(float64(len(outcome.Report(outcome.Readers[0]).Battles)), "battles")
				b.StartTimer()
			}
		})
	}
}

// A crowd with random orders must keep the invariants, and survive saving, which
// each turn of a test game checks.
func TestWarOfRandomOrders(t *testing.T) {
	const coast = `world campaign; sea -2,-2 -2,0 -2,2 -2,4 -1,1 -1,3; hex 1,1 hills camp; hex 0,2 rivers=south road;
		city 1 0,0 faction=1 hp=9; city 2 0,4 faction=2 hp=9; city 3 2,2 atlantis hp=9; building 7 1,3 size=10; ship 8 -1,1 type=longboat;
		green 90 company -1,1 ship=8; blue 91 archer -1,1 ship=8; red 92 trireme -2,0; blue 93 galleass -2,2; red 94 great_admiral -2,0;
		barbarian 95 swordsman 2,0; faction 3 friendly=1+2; faction 1 friendly=3; faction 2 friendly=3`
	kinds := strings.Fields("warrior knight longswordsman archer catapult worker settler company company great_general great_engineer")
	places := strings.Fields("0,0 0,2 0,4 1,1 1,3 1,-1 1,5 0,6")
	verbs := strings.Split("attack D,attack U,attack U,attack city C,shoot U,shoot city C,advance D D,advance D,move D,sail D,stack U,stack U,unstack,"+
		"enter 7,board 8,fortify,setup,pillage,upgrade,found,@improve farm,use citadel,use hurry,choose shock_1,disband,declare C hostile,declare C friendly", ",")
	happened := map[report.Kind]bool{}
	for seed := range uint64(12) {
		dice := rand.New(rand.NewPCG(seed, 0))
		pick := func(list []string) string { return list[dice.IntN(len(list))] }
		scene := coast + warTechs(t)
		for id := 1; id <= 24; id++ {
			scene += fmt.Sprintf("; %s %d %s %s", pick([]string{"red", "blue", "green"}), id, pick(kinds), pick(places))
		}
		g := newWarGame(t, warHorde(10, 50), scene)
		for turn := 0; turn < 6 && !g.World.Over(); turn++ {
			var sheet strings.Builder
			for _, u := range slices.DeleteFunc(slices.Clone(g.File.Units), func(u world.UnitEntry) bool { return u.Faction == world.BarbarianID }) {
				fmt.Fprintf(&sheet, "; %d: ", u.ID)
				for range 4 {
					sheet.WriteString(strings.NewReplacer("D", pick(strings.Fields("n ne se s sw nw")), "C", fmt.Sprint(1+dice.IntN(3)),
						"U", fmt.Sprint(g.File.Units[dice.IntN(len(g.File.Units))].ID)).Replace(pick(verbs)) + ",")
				}
			}
			g.play(sheet.String())
			for _, f := range g.World.Factions {
				for _, e := range g.Report(f.ID).Events {
					happened[e.Kind] = true
				}
			}
		}
	}
	for _, kind := range []report.Kind{report.Killed, report.Captured, report.Conquered, report.Pillaged, report.Leveled} {
		want(t, "an event "+string(kind), happened[kind], true)
	}
}
