package movement_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
)

// All set out from one hex. Four times the crowd should take about four times as long.
func BenchmarkMarch(b *testing.B) {
	setting := Frontier.With(`exploration = "all"`)
	for _, c := range []struct {
		order string
		crowd func(id int) Entry
	}{
		{"idle", func(id int) Entry { return rider(id) }},
		{"move s s s s s", func(id int) Entry { return Scene{rider(id), paving(id, "s", 0, 0)} }},
		{"move to 9 9", func(id int) Entry { return flyer(id) }},
		{"move n", func(id int) Entry { return Scene{walker(id), sentry(100_000+id).At(0, -2)} }},
		{"sail ne ne ne", func(id int) Entry { return Scene{Ship(id).Hulls(Counts{"balloon": 1}), sailors(id, 3).Aboard(id)} }},
	} {
		for _, n := range []int{2500, 10_000} {
			b.Run(fmt.Sprint(c.order, "/", n), func(b *testing.B) {
				scene := Scene{Field(10, Plain), wary}
				var text strings.Builder
				for id := 1; id <= n; id++ {
					scene = append(scene, c.crowd(id))
					fmt.Fprintf(&text, "unit %d\n%s\n", id, c.order)
				}
				file := setting.File(b, scene)
				for b.Loop() {
					b.StopTimer()
					w, err := file.Build(setting.Rules(b))
					Must(b, err)
					b.StartTimer()
					_, err = engine.Run(w, map[int]orders.Text{int(Red): {Body: text.String()}})
					Must(b, err)
				}
			})
		}
	}
}
