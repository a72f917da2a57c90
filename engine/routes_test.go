package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/hex"
)

func TestAStackIsWhereItsRouteSaysAfterEachTurn(t *testing.T) {
	grounds := Land{Grassland, Hills, Woods, Road, Road, Grassland.River(hex.South), Hills.Feature("forest")}
	seen := Empires.With(Without("realm.units.desert_percent")).With(`visibility = "all"`)
	ForAll(t, func(t *rapid.T) {
		land := rapid.SliceOfN(rapid.SampledFrom(grounds), 7, 7).Draw(t, "land")
		types := rapid.SliceOfN(rapid.SampledFrom([]string{"horseman", "scout", "warrior"}), 2, 2).Draw(t, "types")
		order := rapid.SampledFrom([]string{"move to 0 12", "move s s s pause s s s"}).Draw(t, "order")
		g := seen.Game(t, Strip(7, land...), Red.Unit(1, types[0]), Red.Unit(2, types[1]).Under(1))
		wantRouteKept(t, g, 6, func() { g.Order(2, "behind 0") }, order)
	})
}

// wantRouteKept previews the order of unit 1, and then plays it to the end of its route.
func wantRouteKept(t *rapid.T, g *Game, legs int, eachTurn func(), order string) {
	forecast, err := engine.Preview(g.Report(Red), g.World.Rules, orders.Text{Body: "unit 1\n" + order}, "")
	if err != nil || len(forecast.Routes) != 1 || len(forecast.Routes[0].Steps) != legs {
		t.Fatalf("the forecast is %+v (error: %v)", forecast, err)
	}
	g.Order(1, order)
	steps := forecast.Routes[0].Steps
	for turn, at := 1, (hex.Coord{}); len(steps) > 0; turn++ {
		for ; len(steps) > 0 && steps[0].Turn == turn; steps = steps[1:] {
			at = steps[0].Place
		}
		eachTurn()
		Want(t, fmt.Sprint("the place after turn ", turn), g.Turn().Place(1), at)
	}
}

var openFrontier = Frontier.With(`visibility = "all"`).With("terrain.mountain.move_cost = 5")

func TestARouteCountsGaitsRoadsAndSavedPoints(t *testing.T) {
	ForAll(t, func(t *rapid.T) {
		mount := rapid.SampledFrom([]string{"sword", "horse", "giant_turtle", "winged_horse"}).Draw(t, "mount")
		order := rapid.SampledFrom([]string{"move to 0 12", "move s s s p s s s"}).Draw(t, "order")
		land := rapid.SliceOfN(rapid.SampledFrom(Land{Plain, Swamp, Mountain}), 7, 7).Draw(t, "land")
		paved := rapid.IntRange(0, 6).Draw(t, "paved")
		if mount == "giant_turtle" || mount == "winged_horse" && order == "move to 0 12" {
			land[3], land[4], paved = Ocean, Ocean, min(paved, 2)
		}
		scene := Scene{Strip(7, land...), Red.Folk(1, 1, "human").Money(1000).Items(Counts{mount: 1})}
		for i := range paved {
			scene = append(scene, Building(1+2*i).Type("road_s").At(0, 2*i), Building(2+2*i).Type("road_n").At(0, 2*i+2))
		}
		g := openFrontier.Game(t, scene)
		wantRouteKept(t, g, 6, func() { g.Order(1, "behind 0") }, order)
	})
}

func TestAFleetsRouteWaitsWhereItCrossesLand(t *testing.T) {
	ForAll(t, func(t *rapid.T) {
		sea := slices.Repeat(Land{Ocean}, 9)
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 4), 0, 3).Draw(t, "isles") {
			sea[2*i] = Plain
		}
		hull := rapid.SampledFrom([]string{"raft", "longship", "balloon"}).Draw(t, "hull")
		crew := Red.Folk(1, 4, "high_elf").Money(1000).Trained("sailing", 1).Aboard(7)
		g := openFrontier.Game(t, Strip(9, sea...), Ship(7).Hulls(Counts{hull: 1}), crew)
		wantRouteKept(t, g, 8, func() { g.Order(1, "behind 0") }, "sail to 0 16")
	})
}
