package engine_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// warBirths words the units that red has been given: "great_artist (0,0)".
func warBirths(g *warGame) (born []string) {
	for _, e := range g.Events(1, report.Born) {
		born = append(born, g.Unit(e.Unit).Type+" "+e.Place.String())
	}
	return born
}

func TestGreatPeopleComeOfBuildings(t *testing.T) {
	rs := warRules(t)
	sources := map[string]*rules.Building{}
	for _, b := range rs.Buildings.All {
		for _, points := range b.Effect.GreatPoints {
			sources[points.Of.Key] = b
		}
	}
	want(t, "kinds with a building", slices.Sorted(maps.Keys(sources)), []string{"great_artist", "great_engineer", "great_merchant", "great_scientist"})
	for kind, b := range sources {
		g := newWarGame(t, "", "city 1 0,0 faction=1 buildings="+b.Key+"; city 2 0,10 faction=1 buildings=palace; faction 1 great_points="+kind+":99")
		g.play("").expect("faction 1 great_points= civil_born=1 military_born=")
		want(t, "births", warBirths(g), []string{kind + " (0,10)"})
	}
}

func TestGreatPeopleAreBorn(t *testing.T) {
	const (
		realm = "city 1 0,8 faction=1 buildings=palace; city 2 0,-4 faction=1; "
		fleet = "sea 0,-2 0,0 0,2; red 1 trireme 0,0; blue 2 trireme 0,2"
	)
	for _, c := range []struct {
		warCase
		born []string
	}{
		{warCase{"not a point early", realm + "faction 1 great_points=great_artist:99+great_general:49", "", "faction 1 civil_born="}, nil},
		{warCase{"each birth doubles its group's cost", realm + "faction 1 great_points=great_artist:100+great_engineer:199+great_general:50", "",
			"faction 1 great_points=great_engineer:199 civil_born=1 military_born=1"}, []string{"great_artist (0,8)", "great_general (0,8)"}},
		{warCase{"the third", realm + "faction 1 civil_born=2 great_points=great_artist:399+great_merchant:400", "", "faction 1 civil_born=3"}, []string{"great_merchant (0,8)"}},
		{warCase{"a general of land experience", realm + warDuel + "; faction 1 great_points=great_general:45", "1: attack 2",
			"faction 1 great_points=; faction 2 great_points=great_general:4"}, []string{"great_general (0,8)"}},
		{warCase{"an admiral of sea experience, in a port", realm + fleet + "; faction 1 great_points=great_admiral:45", "1: attack 2",
			"faction 2 great_points=great_admiral:4"}, []string{"great_admiral (0,-4)"}},
		{warCase{"an admiral waits for water", realm + "faction 1 great_points=great_admiral:50", "", "faction 1 great_points=great_admiral:50"}, nil},
		{warCase{"with the army, if there is no city", "red 1 warrior 0,2; faction 1 great_points=great_general:50", "", "faction 1 military_born=1"}, []string{"great_general (0,2)"}},
	} {
		t.Run(c.name, func(t *testing.T) { want(t, "births", warBirths(c.run(t, "")), c.born) })
	}
}

func TestGreatStockpileIsReported(t *testing.T) {
	g := newWarGame(t, "", warDuel+"; faction 1 military_born=1").play("1: attack 2")
	want(t, "stockpiles", g.Report(1).Faction.Realm.GreatPeople, []report.Stockpile{{Type: "great_general", Points: 5, Needed: 100}})
}

func TestGreatCitadelAnnexes(t *testing.T) {
	g := newWarGame(t, "", warHome+"red 1 great_general 0,2; city 2 0,6 faction=3; city 3 1,3 faction=3").play("1: use citadel").expect("told 3 annexed; city 3 faction=3")
	for _, r := range g.World.City(1).Region.Neighbours[3].Neighbours {
		if r.City == nil {
			want(t, "the owner of "+r.String(), r.Owner().ID, 1)
		}
	}
}

func TestGreatGoldenAgeLastsTenTurns(t *testing.T) {
	g := newWarGame(t, "realm.city.centre.production = 10", warHome+"red 1 great_artist 0,0").play("1: use golden_age")
	for range 10 {
		g.play("")
	}
	g.expect("city 1 production=130; faction 1 golden_turns=")
}

func TestGreatRefusals(t *testing.T) {
	const scientist = "red 1 great_scientist 0,0; faction 1 techs=agriculture"
	runWarRefusals(t, "", []warRefusal{
		{"red 1 great_artist 0,0", "1: use hurry", report.WrongUnit, "does not have"},
		{warHome + "red 1 great_engineer 0,2", "1: use hurry", report.WrongPlace, "own city"},
		{warHome + "red 1 great_artist 0,0", "1: use landmark", report.WrongPlace, "outside cities"},
		{warHome + "red 1 great_artist 0,2; hex 0,2 improvement=landmark", "1: use landmark", report.Finished, "already"},
		{warHome + "red 1 great_merchant 0,2", "1: use trade_mission", report.WrongPlace, "at peace"},
		{"red 1 great_merchant 0,2", "1: use trade_mission", report.WrongPlace, "at peace"},
		{warTown + "red 1 great_merchant 0,2; red 2 warrior 0,4", "1: use trade_mission", report.WrongPlace, "at peace"},
		{scientist, "1: use free_tech agriculture", report.Taken, "already know"},
		{scientist, "1: use free_tech writing", report.NoPrerequisite, "pottery"},
		{warHome + "red 1 great_general 0,4", "1: use citadel", report.WrongPlace, "own territory"},
		{"sea 0,0; red 1 great_admiral 0,0; red 2 trireme 0,0", "1: use repair_ships", report.Finished, "needs it"},
	})
}
