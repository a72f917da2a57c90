// Package ending keeps the score, and decides when and by whom a game is won.
package ending

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Victory ends a campaign that has been won, or that nobody has survived.
var Victory = turn.System{
	Needs: (*rules.Ruleset).HasVictory,
	Steps: []turn.Step{{Phase: rules.PhaseEvents, After: checkVictory}},
}

// Outlasting is Victory under rules that have nothing to hold.
var Outlasting = turn.System{
	Needs: func(rs *rules.Ruleset) bool { return rs.HasOutlasting() && !rs.HasVictory() },
	Steps: []turn.Step{{Phase: rules.PhaseSight, Before: checkVictory}},
}

// LastTurn gives the game to the best score when its time is up.
var LastTurn = turn.System{
	Needs: (*rules.Ruleset).HasScore,
	Steps: []turn.Step{{Phase: rules.PhaseSight, Before: checkLastTurn}},
}

// The kinds of ending.
const (
	byAtlantis   = "atlantis"
	byWonder     = "wonder"
	byOutlasting = "outlasting"
	byScore      = "score"
)

// victory is who has won, and how.
type victory struct {
	winners      []*world.Faction
	kind, reason string
}

func checkVictory(t *turn.Turn) {
	if !t.Campaign || t.Over() {
		return
	}
	// A game that only one has played so far has not been won.
	t.Contested = t.Contested || len(t.Factions)+len(t.Ended) > 1
	t.Outlasted = t.Outlasted || len(t.Ended) > 0 && t.Rules.AlliesWhoShare() > 0
	for _, v := range [...]victory{holdAtlantis(t), holdWonders(t)} {
		if len(v.winners) > 0 {
			end(t, v)
			return
		}
	}
	if t.Contested && (len(t.Factions) <= 1 || t.Outlasted && allAllied(t.World)) {
		end(t, victory{t.Factions, byOutlasting, "outlasting all others"})
	}
}

// holdAtlantis counts another turn for each who holds Atlantis, and returns those
// who have held it long enough. A world file may have several, hence a tie.
func holdAtlantis(t *turn.Turn) victory {
	v := victory{kind: byAtlantis}
	for _, c := range t.Cities() {
		rules := t.Rules.Realm.Atlantis
		if rules == nil || !c.Atlantis || !c.Faction.IsPlayer() {
			continue
		}
		c.HeldTurns++
		v.hold(t, c.Faction, rules.Name, c.HeldTurns, rules.HoldTurns)
	}
	return v
}

// holdWonders is holdAtlantis for the wonders that win.
func holdWonders(t *turn.Turn) victory {
	v := victory{kind: byWonder}
	for _, c := range t.CitiesInTurn() {
		wonder := c.WinningWonder()
		if wonder == nil || !c.Faction.IsPlayer() {
			continue
		}
		c.WonderTurns++
		v.hold(t, c.Faction, "the "+wonder.Name, c.WonderTurns, wonder.WinsAfter)
		vision.ShowAll(t.World, c.Region)
	}
	return v
}

func (v *victory) hold(t *turn.Turn, f *world.Faction, prize string, held, needed int) {
	if held < needed {
		text := fmt.Sprintf("%s holds %s. Turns that it must still hold it to win: %d.", f, prize, needed-held)
		t.News = append(t.News, report.Article{Contender: f.ID, Text: text})
	} else if !slices.Contains(v.winners, f) {
		v.winners = append(v.winners, f)
		v.reason = fmt.Sprintf("holding %s for %s", prize, english.Count(needed, "turn"))
	}
}

func checkLastTurn(t *turn.Turn) {
	if t.LastTurn == 0 || t.Turn < t.LastTurn || t.Over() {
		return
	}
	v, standings := victory{kind: byScore, reason: "the best score after the last turn"}, Standings(t.World, Scores(t.World))
	for _, s := range standings {
		if s.Points == standings[0].Points {
			v.winners = append(v.winners, t.Faction(s.Faction))
		}
	}
	end(t, v)
}

func end(t *turn.Turn, v victory) {
	allies := sharers(t.World, v.winners)
	winners := slices.Concat(v.winners, allies)
	t.Ending = &world.Ending{Kind: v.kind, Reason: "The game is over, and nobody has won: the last factions fell together."}
	if len(winners) > 0 {
		t.Ending.Reason = fmt.Sprintf("The game is over: won by %s, for %s.", names(v.winners), v.reason)
	}
	if len(allies) > 0 {
		t.Ending.Reason += fmt.Sprintf(" The win is shared, by alliance, with %s.", names(allies))
	}
	for _, f := range t.Factions {
		t.Of(f).Status = report.Lost
	}
	for _, f := range winners {
		t.Of(f).Status = report.Won
		t.Ending.Winners = append(t.Ending.Winners, f.ID)
	}
	for _, f := range slices.Concat(t.Factions, t.Ended) {
		t.TellFaction(f, report.Event{Kind: report.GameOver, Alert: true}, "%s", t.Ending.Reason)
	}
}

func names(factions []*world.Faction) string {
	var list []string
	for _, f := range factions {
		list = append(list, f.String())
	}
	return strings.Join(list, " and ")
}
