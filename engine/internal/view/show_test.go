package view_test

import (
	"slices"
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

func described(g *Game, side Side) (keys []string) {
	for _, d := range g.Report(side).Descriptions {
		keys = append(keys, d.Kind+" "+d.Key)
	}
	slices.Sort(keys)
	return keys
}

func TestShowKnowsPeopleCreaturesAndObjects(t *testing.T) {
	g := Frontier.Game(t, Red.Folk(1, 1, "orc").Money(100)).Turn()
	g.Send(Red, "show item wood elf", "show item wood", "show item LICH", "show item cog", "show object Road SE", "show object crypt",
		"option notimes", "option showattitudes").Turn()
	Want(t, "described", described(g, Red), []string{"creature lich", "item wood", "race wood_elf", "ship cog", "structure crypt", "structure road_se"})
	Want(t, "formats left out", len(g.Report(Red).Faction.Omitted), 0)
}

func TestWhatIsMetIsDescribedOnceAndWhatIsHiddenNever(t *testing.T) {
	g := Frontier.Game(t,
		Red.Folk(1, 1, "orc").Money(100),
		Blue.Folk(2, 1, "leader").Money(100).Creatures(Counts{"skeleton": 30}),
		Blue.Folk(3, 1, "leader").Money(100).Creatures(Counts{"eagle": 1}).Trained("stealth", 3).Trained("bird_lore", 3),
		Hex(0, 0).Terrain("plain").Products(Counts{"iron": 5, "mithril": 5}).ForSale(Stall("gnoll", 5, 40), Stall("wine", 5, 90)).Wanted(Stall("yew", 5, 300)),
	)
	Want(t, "described", described(g, Red), []string{"creature skeleton", "item iron", "item wine", "race gnoll", "race orc"})
	Want(t, "described a turn later", described(g.Turn(), Red), nil)
}
