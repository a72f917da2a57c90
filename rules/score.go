package rules

// ScoreRules are the points that a faction has for each thing that it holds.
type ScoreRules struct {
	City, Citizen, Hex, Building, Wonder, Tech, Policy int `max:"10000"`
	// Atlantis is for holding that city.
	Atlantis int `max:"10000"`
	// Soldier is for each military typed unit, Person for each member of a
	// company, and Level for each level of skill of each of them.
	Soldier, Person, Level int `max:"100"`
	// One point is for so much silver, and one for so much size of the forts that
	// the faction owns or work of its ships. With 0 they don't count.
	SilverPerPoint, WorkPerPoint int

	// Outlasting lets a game without a [realm], which has ways to win of its own, be won by outlasting all others.
	Outlasting *OutlastingRules
}

// OutlastingRules say who shares a win.
type OutlastingRules struct {
	AlliesWhoShare int `max:"100"`
}

// HasOutlasting reports whether the last faction of a campaign wins it.
func (rs *Ruleset) HasOutlasting() bool {
	return rs.HasVictory() || rs.HasScore() && rs.Score.Outlasting != nil
}

// AlliesWhoShare is how many of a winner's allies win with it.
func (rs *Ruleset) AlliesWhoShare() int {
	switch {
	case rs.HasVictory():
		return rs.Realm.AlliesWhoShare
	case rs.HasOutlasting():
		return rs.Score.Outlasting.AlliesWhoShare
	}
	return 0
}
