package cityplan

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/rules"
)

func load(t *testing.T) *rules.Ruleset {
	rs, err := rules.Load("empires")
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

func TestEveryPlanHoldsItsLotsInBoundsApartAndCentred(t *testing.T) {
	const seeds = 1000
	rs, layouts := load(t), map[string]bool{}
	plan := rs.Realm.Plan
	for seed := range uint64(seeds) {
		lots, err := Draw(rs, dice.New(seed, "plan"))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var placed []image.Rectangle
		counts, rows, layout := map[*rules.Lot]int{}, map[int]image.Rectangle{}, ""
		for _, lot := range lots {
			area := image.Rect(lot.X, lot.Y, lot.X+lot.Kind.Width, lot.Y+lot.Kind.Height)
			if !area.In(image.Rect(0, 0, plan.Width, plan.Height)) {
				t.Fatalf("seed %d: %v is out of bounds", seed, area)
			}
			for _, other := range placed {
				if area.Inset(-plan.Street).Overlaps(other) {
					t.Fatalf("seed %d: no street between %v and %v", seed, area, other)
				}
			}
			counts[lot.Kind]++
			placed, rows[lot.Y], layout = append(placed, area), rows[lot.Y].Union(area), layout+fmt.Sprint(lot.Kind.Key, lot.X, lot.Y)
		}
		for _, kind := range rs.Lots.All {
			if counts[kind] != kind.Count {
				t.Fatalf("seed %d: %d lots of %s, want %d", seed, counts[kind], kind.Key, kind.Count)
			}
		}
		for _, row := range rows {
			if off := plan.Width - row.Max.X - row.Min.X; off != 0 && off != 1 {
				t.Fatalf("seed %d: the row %v is not centred", seed, row)
			}
		}
		layouts[layout] = true
	}
	if len(layouts) != seeds {
		t.Errorf("only %d layouts differ", len(layouts))
	}
}

func TestALotGoesToTheFirstOfTheEmptiestRows(t *testing.T) {
	rs := load(t)
	rs.Realm.Plan = rules.PlanRules{Width: 9, Height: 5, Street: 1}
	rs.Lots.All = []*rules.Lot{{Width: 3, Height: 2, Count: 3}}
	lots, err := Draw(rs, dice.New(1, "plan"))
	var got []image.Point
	for _, lot := range lots {
		got = append(got, image.Pt(lot.X, lot.Y))
	}
	if want := "[(1,0) (5,0) (3,3)]"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v and %v, want %s", got, err, want)
	}
}

func TestLotsThatCannotFitFailAfterFiveTries(t *testing.T) {
	rs := load(t)
	rs.Realm.Plan.Width /= 2
	d, twin := dice.New(1, "plan"), dice.New(1, "plan")
	if lots, err := Draw(rs, d); lots != nil || err == nil || !strings.Contains(err.Error(), "5 tries") {
		t.Fatalf("got %v and %v, want only an error", lots, err)
	}
	for range 5 {
		fill(rs, twin)
	}
	if d.Below(1<<30) != twin.Below(1<<30) {
		t.Error("it used the dice for more or fewer than five tries")
	}
}
