package ending

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// holdings are what a faction's units count for.
type holdings struct{ soldiers, people, levels, work, silver int }

// Scores returns each player's, under rules that have one.
func Scores(w *world.World) map[*world.Faction]*report.Score {
	held := make(map[*world.Faction]*holdings, len(w.Factions))
	for _, f := range w.Everyone() {
		held[f] = &holdings{silver: f.Treasury}
	}
	for u := range w.Units() {
		held[u.Faction].add(w, u)
	}
	scores := make(map[*world.Faction]*report.Score, len(w.Factions))
	for _, f := range w.Factions {
		scores[f] = score(w.Rules.Score, f, held[f])
	}
	return scores
}

func (h *holdings) add(w *world.World, u *world.Unit) {
	h.people += u.People
	h.silver += u.Money
	if u.Type.Military() {
		h.soldiers++
	}
	for _, days := range u.Skills {
		h.levels = world.AddWeight(h.levels, u.People, w.Rules.Training.Level(days.N, u.People))
	}
	if u.Owns() {
		h.work += workIn(u.Inside())
	}
}

// workIn is the work that has gone into a building, a ship or a fleet.
func workIn(s *world.Structure) (work int) {
	switch {
	case s.Hulls() != nil:
		for _, hulls := range s.Hulls() {
			work += hulls.N * hulls.Of.Work
		}
		return work
	case s.IsShip():
		return s.Type.Work - min(s.Type.Work, s.WorkLeft)
	case s.Kind != nil:
		return s.Kind.Work - s.WorkLeft
	}
	return s.Size
}

func score(points *rules.ScoreRules, f *world.Faction, h *holdings) *report.Score {
	var citizens, hexes, buildings, wonders, atlantis int
	for _, c := range f.Cities {
		citizens += c.Population
		hexes += len(c.Territory)
		if c.Atlantis {
			atlantis++
		}
		for _, b := range c.Buildings {
			if b.Wonder {
				wonders++
			} else {
				buildings++
			}
		}
	}
	s := &report.Score{}
	add := func(source string, n, each int) {
		if n > 0 && each > 0 {
			s.Parts = append(s.Parts, report.ScorePart{Source: source, Points: world.AddWeight(0, n, each)})
			s.Points = world.AddWeight(s.Points, n, each)
		}
	}
	add("cities", len(f.Cities), points.City)
	add("citizens", citizens, points.Citizen)
	add("land", hexes, points.Hex)
	add("buildings", buildings, points.Building)
	add("wonders", wonders, points.Wonder)
	add("techs", len(f.Techs), points.Tech)
	add("policies", len(f.Policies), points.Policy)
	add("atlantis", atlantis, points.Atlantis)
	add("soldiers", h.soldiers, points.Soldier)
	add("people", h.people, points.Person)
	add("skills", h.levels, points.Level)
	add("works", per(h.work, points.WorkPerPoint), 1)
	add("silver", per(h.silver, points.SilverPerPoint), 1)
	return s
}

func per(n, each int) int {
	if each == 0 {
		return 0
	}
	return n / each
}

// Standings lists the players by their scores, the best first.
func Standings(w *world.World, scores map[*world.Faction]*report.Score) (standings []report.Standing) {
	for _, f := range w.Factions {
		if s := scores[f]; s != nil {
			standings = append(standings, report.Standing{Faction: f.ID, Name: f.Name, Points: s.Points})
		}
	}
	slices.SortStableFunc(standings, func(a, b report.Standing) int { return b.Points - a.Points })
	return standings
}
