package engine_test

import (
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func TestThePreviewForeseesAttacksThatWillWork(t *testing.T) {
	for _, c := range []struct{ name, scene, order string }{
		{"on a company of no known faction", "red 1 warrior 0,0; blue 2 company 0,2", "attack 2"},
		{"in a war that it declares", "red 1 warrior 0,0; green 2 company 0,2", "declare 3 hostile\nattack 2"},
		{"on a unit that only an ally sees", "red 1 archer 0,0 level=5 promotions=barrage_1+barrage_2+barrage_3+range; " +
			"blue 2 warrior 0,6; green 3 scout 0,8; faction 3 allies=1", "shoot 2"},
	} {
		g := newWarGame(t, "", c.scene)
		f, err := engine.Preview(g.Report(1), g.World.Rules, orders.Text{Body: "unit 1\n" + c.order}, "")
		must(t, err)
		want(t, c.name+": errors", f.Report.Errors, []report.Error{})
		want(t, c.name+": estimates", len(f.Report.Battles), 1)
	}
}
