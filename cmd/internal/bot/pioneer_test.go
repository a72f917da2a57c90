package bot_test

import (
	"slices"
	"testing"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// saga is what happened in a game of pioneers.
type saga struct {
	tally
	sold, made, built, voyages, spells, lairsCleared, playerBattles, starved int
}

func (s *saga) note(g *game, r *report.Report, denizens map[int]bool) {
	s.countOrders(g, r)
	for _, e := range r.Events {
		switch e.Kind {
		case report.Sold:
			s.sold += e.Amount
		case report.Produced:
			if g.Rules.Items.Find(e.Item).IsMade() {
				s.made += e.Amount
			}
		case report.Built:
			if e.Building != 0 {
				s.built += e.Amount
			}
		case report.Sailed:
			s.voyages++
		case report.Studied:
			if g.Rules.Skills.Find(e.Skill).Calling == rules.Mage {
				s.spells++
			}
		case report.Starved:
			s.starved += e.Amount
		}
	}
	for _, b := range r.Battles {
		if !slices.ContainsFunc(b.Attackers.Units, func(f report.Fighter) bool { return f.ID == b.Attackers.Leader && f.Faction == r.Faction.ID }) {
			continue
		}
		switch inLair, wild := denizens[b.Defenders.Leader]; {
		case !wild:
			s.playerBattles++
		case inLair && g.Unit(b.Defenders.Leader) == nil:
			s.lairsCleared++
		}
	}
}

// denizens says of each unit that no player has whether it is in a lair.
func (g *game) denizens() map[int]bool {
	inLair := map[int]bool{}
	for u := range g.Units() {
		if !u.Faction.IsPlayer() {
			inLair[u.ID] = u.Inside().IsLair()
		}
	}
	return inLair
}

// headcounts are each faction's people.
func (g *game) headcounts() []int {
	people := make([]int, len(g.Factions))
	for u := range g.Units() {
		if i := slices.Index(g.Factions, u.Faction); i >= 0 {
			people[i] += u.People
		}
	}
	return people
}

func TestPioneersPlayTheWholeGame(t *testing.T) {
	const players, settled, last = 8, 3, 60
	for seed := 1; seed <= *seeds; seed++ {
		g := newGame(t, "frontier", uint64(seed), players)
		s := saga{tally: newTally()}
		var early []int
		for g.Turn < last {
			denizens := g.denizens()
			g.turn()
			for _, r := range g.reports {
				s.note(g, r, denizens)
			}
			if g.Turn == settled {
				early = g.headcounts()
			}
		}
		late := g.headcounts()
		t.Logf("seed %d: people %v in turn %d, %v in turn %d; %+v", seed, early, settled, late, last, s)
		if 100*s.refused >= 2*s.orders {
			t.Errorf("seed %d: too many refusals: %v", seed, s.refusals)
		}
		if len(late) != players || middle(late) < 5*middle(early) {
			t.Errorf("seed %d: the factions have not grown", seed)
		}
		if slices.Contains([]int{s.sold, s.made, s.built, s.voyages, s.spells, s.lairsCleared, s.playerBattles}, 0) {
			t.Errorf("seed %d: a part of the game never came into play", seed)
		}
	}
}

func TestBotsPlayTheModsOfClassic(t *testing.T) {
	for _, mod := range []string{"economy/testdata/races", "monsters/testdata/wilds"} {
		g, count := newGame(t, "../../../engine/internal/"+mod, 1, 4), newTally()
		for g.Turn < 30 {
			g.turn()
			for _, r := range g.reports {
				count.countOrders(g, r)
			}
		}
		if len(g.Factions) < 3 || 100*count.refused >= 2*count.orders {
			t.Errorf("%s: %d factions are left, and of %d orders these were refused: %v", mod, len(g.Factions), count.orders, count.refusals)
		}
	}
}
