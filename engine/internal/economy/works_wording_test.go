package economy_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestWhatWorkersAreTold(t *testing.T) {
	g := Thrifty.Game(t, taxable.Products(Counts{"iron": 5}), Ocean.At(0, 2), Building(20).Type("castle"), Red.Folk(1, 3, "orc").In(20),
		masons(Red, 2, 4), masons(Red, 3, 9), Red.Orcs(4, 4, "shipbuilding", 1).Items(Counts{"wood": 9}), Red.Orcs(5, 9, "shipbuilding", 1).Items(Counts{"wood": 9}),
		Red.Orcs(6, 9, "mining", 1), Red.Orcs(7, 1, "armorer", 5), Red.Orcs(8, 10, "combat", 1), Red.Orcs(9, 1, "combat", 1), Red.Folk(10, 1, "orc"))
	g.Order(1, "destroy").Order(2, "build tower").Order(3, "build help 2").Order(4, "build raft").Order(5, "build help 4").
		Order(6, "produce iron").Order(7, "produce aarm").Order(8, "pillage").Order(9, "tax").
		Order(10, "build towr", "build building", "build cogg", "evict").TurnAllowingErrors()
	var told strings.Builder
	for _, e := range g.Report(Red).Errors {
		fmt.Fprintf(&told, "%s: %s\n", e.Order, e.Text)
	}
	for _, e := range g.Report(Red).Events {
		fmt.Fprintln(&told, e.Text)
	}
	WantGolden(t, "works.txt", told.String())
}

func TestEachWorkTakesOneMaterial(t *testing.T) {
	lines := []string{"build", "build tower", "build stockade complete", "build raft", "build longship complete", "build help 1", "build help 2 complete", "join 1", "leave"}
	ForAll(t, func(t *rapid.T) {
		const units = 4
		scene, stock := Scene{Plain, Ocean.At(0, 2)}, 0
		for id := 1; id <= units; id++ {
			people, each := rapid.IntRange(1, 9).Draw(t, "people"), rapid.IntRange(1, 15).Draw(t, "materials")
			u := Red.Folk(id, people, "orc").Skills(Counts{"building": 30 * people, "shipbuilding": 30 * people}).Items(Counts{"stone": each, "wood": each})
			if rapid.Bool().Draw(t, "sharing") {
				u = u.Sharing()
			}
			scene, stock = append(scene, u), stock+2*each
		}
		g := Thrifty.Game(t, scene)
		for range 2 {
			for id := 1; id <= units; id++ {
				g.Order(id, rapid.SampledFrom(lines).Draw(t, "order"))
			}
			g.TurnAllowingErrors()
			for _, work := range g.Amounts(Red, report.Built) {
				stock -= work
			}
		}
		for id := 1; id <= units; id++ {
			stock -= g.Held(id, "stone") + g.Held(id, "wood")
		}
		Want(t, "materials unaccounted for", stock, 0)
	})
}
