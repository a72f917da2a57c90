package view_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestShowDescribesAThingOnce(t *testing.T) {
	g := Classic.Game(t, Red.Company(1).Trained("mining", 1)).Turn()
	g.Send(Red, "show skill mini 2", "show skill mining", "show item horses").Turn()
	var keys []string
	for _, d := range g.Report(Red).Descriptions {
		keys = append(keys, d.Kind+" "+d.Key)
	}
	Want(t, "described", keys, []string{"skill mining", "item horse"})
	Want(t, "descriptions a turn later", len(g.Turn().Report(Red).Descriptions), 0)
}

func TestShowSaysWhereElseToLook(t *testing.T) {
	red := Given(Red.Company(1))
	Classic.Run(t,
		red.Send(Red, "show skill fireball 1").Refused(report.BadArgument, "RESHOW"),
		red.Send(Red, "show object tower").Refused(report.BadArgument, "the rulebook"),
	)
}
