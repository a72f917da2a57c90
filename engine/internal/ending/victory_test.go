package ending_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

var duel = Scene{Red.Unit(1, "warrior"), Blue.Unit(2, "warrior").At(0, 2)}

func TestVictory(t *testing.T) {
	rival := Green.Unit(3, "scout").At(2, 12)
	stormed := Scene{Campaign, Blue.City(1).Atlantis().HeldTurns(9).HP(5), Red.Unit(1, "longswordsman").At(0, 2), Blue.Unit(2, "scout").At(2, 12)}
	type statuses = []report.Status
	for _, c := range []struct {
		script  Script
		over    bool
		winners []int
		// statuses are those of the factions with a report, by number.
		statuses statuses
	}{
		{Case("nine turns of Atlantis", Campaign, Red.City(1).Atlantis().HeldTurns(8), rival).Turn().Want(City(1).HeldTurns(9)),
			false, nil, statuses{report.Playing, report.Playing}},
		{Case("ten", Campaign, Red.City(1).Atlantis().HeldTurns(8), rival).Turn().Turn(),
			true, []int{1}, statuses{report.Won, report.Lost}},
		{Case("a conquest starts the count again", stormed).Order(1, "attack city 1").Turn().Want(City(1).Of(Red).HeldTurns(1)),
			false, nil, statuses{report.Playing, report.Playing}},
		{Case("nobody holds a free city", Campaign, Neutral.City(1).Atlantis().HeldTurns(9), Red.Unit(1, "scout").At(0, 8), rival).Turn(),
			false, nil, statuses{report.Playing, report.Playing}},
		{Case("a tie", Campaign, Red.City(1).Atlantis().HeldTurns(9), Blue.City(2).At(0, 8).Atlantis().HeldTurns(9), rival).Turn(),
			true, []int{1, 2}, statuses{report.Won, report.Won, report.Lost}},
		{Case("the last", Campaign, duel, Unit(2).HP(5)).Order(1, "attack 2").Turn(),
			true, []int{1}, statuses{report.Won, report.Eliminated}},
		{Case("the last after an advance", Campaign, duel, Unit(2).HP(5)).Order(1, "advance s").Turn(),
			true, []int{1}, statuses{report.Won, report.Eliminated}},
		{Case("the holder quits", Campaign, Red.City(1).Atlantis().HeldTurns(9), Red.Unit(1, "scout"), rival).
			Order(1, "quit bye").Turn(),
			true, []int{3}, statuses{report.Resigned, report.Won}},
		{Case("one of three falls", Campaign, duel, Unit(2).HP(5), rival).Order(1, "attack 2").Turn(),
			false, nil, statuses{report.Playing, report.Eliminated, report.Playing}},
		{Case("a city keeps a faction alive", Campaign, duel, Unit(2).HP(5), Blue.City(1).At(0, 10)).Order(1, "attack 2").Turn(),
			false, nil, statuses{report.Playing, report.Playing}},
		{Case("all fall at once", Campaign, Red.Unit(1, "warrior").HP(5), Blue.Unit(2, "warrior").At(0, 2).HP(5)).
			Order(1, "attack 2").Turn(),
			true, nil, statuses{report.Eliminated, report.Eliminated}},
		{Case("the first to join has outlasted nobody", Campaign, Red.Unit(1, "scout")).Turn(),
			false, nil, statuses{report.Playing}},
		{Case("a set piece has no end", duel, Unit(2).HP(5)).Order(1, "attack 2").Turn(),
			false, nil, statuses{report.Playing, report.Eliminated}},
	} {
		t.Run(c.script.Name(), func(t *testing.T) {
			g := War.Play(t, c.script)
			Want(t, "over", g.World.Over(), c.over)
			if c.over {
				Want(t, "winners", g.File.Ending.Winners, c.winners)
			}
			var got statuses
			for _, side := range []Side{Red, Blue, Green} {
				if r := g.Report(side); r != nil {
					got = append(got, r.Faction.Status)
					Want(t, "told of the end", len(g.Events(side, report.GameOver)) == 1, c.over)
				}
			}
			Want(t, "statuses", got, c.statuses)
		})
	}
}

func TestVictoryIsForetoldToAll(t *testing.T) {
	g := War.Game(t, Campaign, Red.City(1).Atlantis().HeldTurns(6), Faction(Red).Name("Red"), Green.Unit(3, "scout").At(2, 12)).Turn()
	Want(t, "the news", g.Report(Green).News, []report.Article{{Contender: 1, Text: "Red (1) holds Atlantis. Turns that it must still hold it to win: 3."}})
}

func TestVictoryIsFinal(t *testing.T) {
	g := War.Game(t, Campaign, Blue.City(1).Atlantis().HeldTurns(9), Red.Unit(1, "scout").At(2, 12)).Turn()
	g.World.City(1).HeldTurns = 0
	g.Send(Blue, "quit bye").Turn()
	Want(t, "winners", g.File.Ending.Winners, []int{2})
}
