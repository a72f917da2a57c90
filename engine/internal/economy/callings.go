package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Callings keeps a faction's mages, apprentices and quartermasters within its points.
var Callings = turn.System{
	Needs: (*rules.Ruleset).HasPoints,
	Join:  func(t *turn.Turn, f *world.Faction, _ *world.Region) { f.Points = t.Rules.Points.Start },
}

func init() { turn.HandleFaction(spread) }

// censuses are taken anew in each phase that asks, as units die and forget in between.
var censuses = turn.NewTable[rules.Phase, map[turn.Vocation]int]()

func census(t *turn.Turn) map[turn.Vocation]int {
	counts := censuses.In(t)[t.Phase()]
	if counts == nil {
		counts = t.CountCallings()
		censuses.In(t)[t.Phase()] = counts
	}
	return counts
}

func spread(t *turn.Turn, f *world.Faction, o orders.Spread) *turn.Refusal {
	if sum, total := o.Points.Martial+o.Points.Magic, t.Rules.Points.Total; sum > total {
		return turn.Refuse(report.PointsLimit, "That comes to %d points, and a faction has %d.", sum, total)
	}
	limits := t.Rules.Points.Limits(o.Points)
	for _, calling := range turn.Callings {
		if has := census(t)[turn.Vocation{Faction: f, Calling: calling}]; has > limits.Of(calling) {
			return turn.Refuse(report.PointsLimit, "You have %s, and those %s points would allow %d.",
				english.Count(has, string(calling)), pointsFor(calling), limits.Of(calling))
		}
	}
	f.Points = o.Points
	t.TellFaction(f, report.Event{Kind: report.PointsSpread}, "Your points are now martial %d, magic %d.", f.Points.Martial, f.Points.Magic)
	return nil
}

// pointsFor names the kind of points that limits a calling.
func pointsFor(calling rules.Calling) string {
	if calling == rules.Quartermaster {
		return "martial"
	}
	return "magic"
}

func hasRoom(t *turn.Turn, v turn.Vocation) bool {
	return census(t)[v] < t.Rules.Points.Limits(v.Faction.Points).Of(v.Calling)
}

// takeUp counts in a unit that is about to gain its first days in a calling, or refuses it.
func takeUp(t *turn.Turn, u *world.Unit, calling rules.Calling) *turn.Refusal {
	magical := calling != rules.Quartermaster
	switch {
	case magical && (u.Is(rules.Mage) || u.Is(rules.Apprentice)):
		return turn.Refuse(report.WrongUnit, "A mage can't become an apprentice, nor an apprentice a mage, unless it first FORGETs its magic.")
	case magical && t.Rules.HasLeaders() && (u.People != 1 || !u.OfLeaders()):
		return turn.Refuse(report.WrongUnit, "A new %s must be a unit of exactly one leader.", calling)
	case u.People != 1:
		return turn.Refuse(report.WrongUnit, "A new %s must be a unit of exactly one person.", calling)
	case !t.Rules.HasPoints():
		return nil
	}
	v := turn.Vocation{Faction: u.Faction, Calling: calling}
	if !hasRoom(t, v) {
		limit := t.Rules.Points.Limits(u.Faction.Points).Of(calling)
		return turn.Refuse(report.PointsLimit, "Your %s points allow %s. Write FACTION to spread them anew.", pointsFor(calling), english.Count(limit, string(calling)))
	}
	census(t)[v]++
	return nil
}

// enrol counts a unit in among another faction's mages, apprentices or quartermasters, if
// it is one, and out of its own. It refuses if the points there allow no more.
func enrol(t *turn.Turn, to *world.Faction, u *world.Unit) *turn.Refusal {
	if !t.Rules.HasPoints() || !u.HasCalling() || to == u.Faction {
		return nil
	}
	for _, calling := range turn.Callings {
		// A preview knows nothing of another's points.
		if u.Is(calling) && !t.Previewing && !hasRoom(t, turn.Vocation{Faction: to, Calling: calling}) {
			return turn.Refuse(report.PointsLimit, "The other faction's points allow it no further %s.", calling)
		}
	}
	for _, calling := range turn.Callings {
		if u.Is(calling) {
			census(t)[turn.Vocation{Faction: to, Calling: calling}]++
			census(t)[turn.Vocation{Faction: u.Faction, Calling: calling}]--
		}
	}
	return nil
}
