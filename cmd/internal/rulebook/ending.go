package rulebook

import (
	"fmt"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

func (b *book) WinningWonders() []*rules.Building {
	return only(b.Buildings.All, func(x *rules.Building) bool { return x.WinsAfter > 0 })
}

// Wards lists what Atlantis has beyond other cities.
func (b *book) Wards() string {
	a := b.Realm.Atlantis
	return series("and", only([]string{
		when(a.Strength > 0, "%d more strength", a.Strength),
		when(a.HitPoints > 0, "%s", english.Count(a.HitPoints, "more hit point")),
		when(a.Shots > 0, "%s a turn", english.Count(a.Shots, "more shot")),
	}, func(ward string) bool { return ward != "" }))
}

// ScoreTable leaves out the points for what the ruleset does not have.
func (b *book) ScoreTable() string {
	s := b.Score
	if s == nil {
		return ""
	}
	var rows [][]any
	if b.HasCities() {
		rows = [][]any{
			{"City", s.City},
			{"Citizen", s.Citizen},
			{"Hex of your territory", s.Hex},
			{"Building in a city, wonders apart", s.Building},
			{"Wonder", s.Wonder},
			{"Tech", s.Tech},
			{"Policy or founder", s.Policy},
			{"Military unit", s.Soldier},
		}
		if a := b.Realm.Atlantis; a != nil {
			rows = append(rows, []any{a.Name + ", on top of what it counts as a city", s.Atlantis})
		}
	}
	works := "size of your forts" + when(b.HasShips(), " and the work in your ships")
	if b.HasWorks() {
		works = "work in your buildings and fleets"
	}
	return caseTable("For each|Points", append(rows, [][]any{
		{"Person in a company", s.Person},
		{"Level that such a person has in a skill", s.Level},
		{fmt.Sprintf("%d of the %s", s.WorkPerPoint, works), min(1, s.WorkPerPoint)},
		{fmt.Sprintf("%d silver%s%s", s.SilverPerPoint, when(b.HasTreasury(), ", in purses or the treasury"), when(b.HasUnclaimed(), ", in purses or unclaimed")), min(1, s.SilverPerPoint)},
	}...))
}
