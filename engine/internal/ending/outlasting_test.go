package ending_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestOutlastingWithoutARealm(t *testing.T) {
	three := Scene{Campaign, Red.Company(1), Blue.Company(2), Green.Company(3)}

	g := Frontier.Game(t, three).Order(3, "quit bye").Turn()
	Want(t, "over with two rivals left", g.World.Over(), false)
	g.Order(2, "quit bye").Turn()
	Want(t, "the ending", *g.Report(Red).Result, report.Result{
		Kind: "outlasting", Text: g.World.Ending.Reason, Winners: []int{1}, Standings: g.Report(Red).Result.Standings,
	})

	g = Frontier.Game(t, three, Faction(Red).Allies(Blue), Faction(Blue).Allies(Red)).Order(3, "quit bye").Turn()
	Want(t, "the allies who win together", g.World.Ending.Winners, []int{1, 2})

	g = Classic.Game(t, three).Order(2, "quit bye").Order(3, "quit bye").Turn()
	Want(t, "over under rules without that ending", g.World.Over(), false)
}

func TestTypedBuildingsAndFleetsCountByTheirWork(t *testing.T) {
	g := Frontier.Game(t, LastTurn(1), Building(1).Type("castle").WorkLeft(100), Ship(2).Hulls(Counts{"cog": 2, "raft": 1}),
		Red.Folk(1, 1, "orc").Money(10).In(1), Blue.Folk(2, 1, "orc").Money(10).Aboard(2)).Turn()
	Want(t, "standings", g.Report(Red).Result.Standings, []report.Standing{
		{Faction: 1, Name: "Faction 1", Points: 2 + 200/5}, {Faction: 2, Name: "Faction 2", Points: 2 + 60/5},
	})
}
