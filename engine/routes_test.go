package engine_test

import (
	"fmt"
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
		forecast, err := engine.Preview(g.Report(Red), g.World.Rules, orders.Text{Body: "unit 1\n" + order}, "")
		if err != nil || len(forecast.Routes) != 1 || len(forecast.Routes[0].Steps) != 6 {
			t.Fatalf("the forecast is %+v (error: %v)", forecast, err)
		}
		g.Order(1, order)
		steps := forecast.Routes[0].Steps
		for turn, at := 1, (hex.Coord{}); len(steps) > 0; turn++ {
			for ; len(steps) > 0 && steps[0].Turn == turn; steps = steps[1:] {
				at = steps[0].Place
			}
			Want(t, fmt.Sprint("the place after turn ", turn), g.Order(2, "behind 0").Turn().Place(1), at)
		}
	})
}
