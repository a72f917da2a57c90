package ending

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

func allied(a, b *world.Faction) bool {
	return a.Attitude(b) == rules.Ally && b.Attitude(a) == rules.Ally
}

// allAllied reports whether the factions that are left could all share one win.
func allAllied(w *world.World) bool {
	if len(w.Factions) > 1+w.Rules.AlliesWhoShare() {
		return false
	}
	for _, f := range w.Factions {
		if slices.ContainsFunc(w.Factions, func(other *world.Faction) bool { return !allied(f, other) }) {
			return false
		}
	}
	return true
}

// sharers are the winners' allies that win with them: as many as may, the best scores first.
func sharers(w *world.World, winners []*world.Faction) []*world.Faction {
	allies := slices.DeleteFunc(slices.Clone(w.Factions), func(f *world.Faction) bool {
		return slices.Contains(winners, f) || !slices.ContainsFunc(winners, func(winner *world.Faction) bool { return allied(f, winner) })
	})
	if w.Rules.HasScore() {
		scores := Scores(w)
		slices.SortStableFunc(allies, func(a, b *world.Faction) int { return scores[b].Points - scores[a].Points })
	}
	return allies[:min(len(allies), w.Rules.AlliesWhoShare())]
}
