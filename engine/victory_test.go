package engine_test

import (
	"testing"

	"github.com/turnpost/turnpost/report"
)

func TestVictory(t *testing.T) {
	const (
		campaign = "world campaign; "
		rival    = "; green 3 scout 2,12"
		stormed  = campaign + "city 1 0,0 faction=2 atlantis held_turns=9 hp=5; red 1 longswordsman 0,2; blue 2 scout 2,12"
	)
	type statuses = []report.Status
	for _, c := range []struct {
		warCase
		over    bool
		winners []int
		// statuses are those of the factions with a report, by number.
		statuses statuses
	}{
		{warCase{"nine turns of Atlantis", campaign + "city 1 0,0 faction=1 atlantis held_turns=8" + rival, "", "city 1 held_turns=9"}, false, nil, statuses{report.Playing, report.Playing}},
		{warCase{"ten", campaign + "city 1 0,0 faction=1 atlantis held_turns=8" + rival, "|", "|"}, true, []int{1}, statuses{report.Won, report.Lost}},
		{warCase{"a conquest starts the count again", stormed, "1: attack city 1", "city 1 faction=1 held_turns=1"}, false, nil, statuses{report.Playing, report.Playing}},
		{warCase{"nobody holds a free city", campaign + "city 1 0,0 atlantis held_turns=9; red 1 scout 0,8" + rival, "", ""}, false, nil, statuses{report.Playing, report.Playing}},
		{warCase{"a tie", campaign + "city 1 0,0 faction=1 atlantis held_turns=9; city 2 0,8 faction=2 atlantis held_turns=9" + rival, "", ""}, true, []int{1, 2}, statuses{report.Won, report.Won, report.Lost}},
		{warCase{"the last", campaign + warDuel + " hp=5", "1: attack 2", ""}, true, []int{1}, statuses{report.Won, report.Eliminated}},
		{warCase{"the last after an advance", campaign + warDuel + " hp=5", "1: advance s", ""}, true, []int{1}, statuses{report.Won, report.Eliminated}},
		{warCase{"the holder quits", campaign + "city 1 0,0 faction=1 atlantis held_turns=9; red 1 scout 0,0" + rival, "1: quit bye", ""}, true, []int{3}, statuses{report.Resigned, report.Won}},
		{warCase{"one of three falls", campaign + warDuel + " hp=5" + rival, "1: attack 2", ""}, false, nil, statuses{report.Playing, report.Eliminated, report.Playing}},
		{warCase{"a city keeps a faction alive", campaign + warDuel + " hp=5; city 1 0,10 faction=2", "1: attack 2", ""}, false, nil, statuses{report.Playing, report.Playing}},
		{warCase{"all fall at once", campaign + "red 1 warrior 0,0 hp=5; blue 2 warrior 0,2 hp=5", "1: attack 2", ""}, true, nil, statuses{report.Eliminated, report.Eliminated}},
		{warCase{"the first to join has outlasted nobody", campaign + "red 1 scout 0,0", "", ""}, false, nil, statuses{report.Playing}},
		{warCase{"a set piece has no end", warDuel + " hp=5", "1: attack 2", ""}, false, nil, statuses{report.Playing, report.Eliminated}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := c.run(t, "")
			if want(t, "over", g.World.Over(), c.over); c.over {
				want(t, "winners", g.File.Ending.Winners, c.winners)
			}
			var got statuses
			for id := 1; id <= 3; id++ {
				if r := g.Report(id); r != nil {
					got = append(got, r.Faction.Status)
					want(t, "told of the end", len(g.Events(id, report.GameOver)) == 1, c.over)
				}
			}
			want(t, "statuses", got, c.statuses)
		})
	}
}

func TestVictoryIsForetoldToAll(t *testing.T) {
	g := newWarGame(t, "", "world campaign; city 1 0,0 faction=1 atlantis held_turns=6; faction 1 name=Red; green 3 scout 2,12").play("")
	want(t, "the news", g.Report(3).News, []report.Article{{Text: "Red (1) holds Atlantis. Turns that it must still hold it to win: 3."}})
}

func TestVictoryIsFinal(t *testing.T) {
	g := newWarGame(t, "", "world campaign; city 1 0,0 faction=2 atlantis held_turns=9; red 1 scout 2,12").play("")
	g.World.City(1).HeldTurns = 0
	g.Orders(2, "quit bye").Play()
	want(t, "winners", g.File.Ending.Winners, []int{2})
}
