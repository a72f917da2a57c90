package lore

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// placesTaken counts the mages who have studied in each building or fleet.
var placesTaken = turn.NewTable[*world.Structure, int]()

// DaysOfStudy is what a student gains of a month's days. An advanced mage takes
// a place in its building or fleet, and without one gains only a part.
func DaysOfStudy(t *turn.Turn, u *world.Unit, skill *rules.Skill, days int) int {
	if !t.Rules.HasLore() || skill.Calling != rules.Mage || t.Level(u, skill) < t.Rules.Lore.PlacesFromLevel {
		return days
	}
	if s := u.Inside(); s != nil && placesTaken.In(t)[s] < magePlaces(s) {
		placesTaken.In(t)[s]++
		return days
	}
	gained := days * t.Rules.Lore.UnhousedPercent / 100
	t.Tell(u, report.Event{Kind: report.Hampered, Skill: skill.Key, Alert: true},
		"Gains only %d of %d days of %s: from level %d on, a mage needs a free place for mages in a finished building or a fleet.",
		gained, days, skill.Name, t.Rules.Lore.PlacesFromLevel)
	return gained
}

func magePlaces(s *world.Structure) (places int) {
	if s.Kind != nil && s.WorkLeft == 0 {
		places = s.Kind.Shelter.MagePlaces
	}
	for _, hulls := range s.Hulls() {
		places += hulls.N * hulls.Of.Shelter.MagePlaces
	}
	return places
}
