package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/turnpost/turnpost/rules/hex"
)

// within yields the elements of some name below the element of some id.
func within(root *html.Node, id, name string) (found []*html.Node) {
	for n := range root.Descendants() {
		if attribute(n, "id") != id {
			continue
		}
		for inner := range n.Descendants() {
			if inner.Type == html.ElementNode && inner.Data == name {
				found = append(found, inner)
			}
		}
	}
	return found
}

func TestAttentionLinksToEachUnitAndCity(t *testing.T) {
	r, rs := sample(t)
	city := r.Regions[5].City
	city.Name, city.Own.Queue = "Ys (old)", nil
	// The unit has the number of the enemy's faction, which must not be taken for it.
	r.Regions[5].Units = append(r.Regions[5].Units, Unit{ID: 2, Name: "Pikes", Faction: 1, Type: "spearman", HP: 100, Training: &Training{Picks: 1}})
	r.Battles[1].Defenders.Units[0].Faction = 1
	r.Events = append(r.Events, Event{Kind: Killed, Unit: 31, Alert: true, Subject: OfUnit, Name: "Warrior", Text: "Warrior (31): Is destroyed."})
	var links []string
	for _, a := range within(parsePage(t, r, rs), "attention", "a") {
		links = append(links, a.FirstChild.Data+" "+attribute(a, "href"))
	}
	for _, want := range []string{
		"Wardens (11) #u11", "Pikes (2) #u2", "Raiders (21) #u21", "Ys {old} [7] #c7", "Warrior (31) #b2",
		"Porters (12) #u12", "errors #errors", "techs #techs", "offers #offers", "messages #messages",
	} {
		if !slices.Contains(links, want) {
			t.Errorf("no link is %q", want)
		}
	}
	for _, l := range links {
		if strings.HasSuffix(l, "#units") || strings.HasSuffix(l, "#cities") || strings.HasPrefix(l, "Embers") {
			t.Errorf("a link is %q", l)
		}
	}
}

func TestACardGivesMoveCostAndDefence(t *testing.T) {
	r, _ := sample(t)
	rs := loadRules(t, "empires")
	for want, region := range map[string]Region{
		"Move cost 1. Defence +0%.":                        {Terrain: "plain"},
		"Move cost 3. Defence +45% for hills, forest.":     {Terrain: "plain", Hills: true, Feature: "forest"},
		"Move cost 2. Defence +20% for jungle.":            {Terrain: "swamp", Feature: "jungle"},
		"Move cost 1. Defence +25% for hills.":             {Terrain: "plain", Hills: true, City: sampleCity()},
		"Move cost 2, or 0.5 from road to road.":           {Terrain: "swamp", Road: true},
		"Move cost 2. Defence +0%.":                        {Terrain: "swamp", Road: true, Owner: 2},
		"Move cost 2. Defence +25% for hills.":             {Terrain: "plain", Hills: true, Road: true, Pillaged: true},
		"Move cost 1; crossing the river takes all moves.": {Terrain: "plain", Rivers: []string{"north"}},
		"Move cost 1. Defence +0%; +50% more in a fort.":   {Terrain: "plain", Buildings: []Structure{{ID: 1, Size: 10}}},
		"Move cost impassable.":                            {Terrain: "mountain"},
		"Move cost ships only.":                            {Terrain: "ocean"},
	} {
		r.Regions = []Region{region}
		wantPhrases(t, "the card", textAt(parsePage(t, r, rs), "h0_0"), want)
	}
}

func bars(root *html.Node, id string) (all []string) {
	for _, bar := range within(root, id, "progress") {
		all = append(all, fmt.Sprintf("%s/%s %s", attribute(bar, "value"), attribute(bar, "max"), attribute(bar, "style")))
	}
	return all
}

func TestABattleSaysWhoFoughtAndHowItEnded(t *testing.T) {
	side := func(id, faction, hp, losses int) Side {
		return Side{Leader: id, Losses: losses, Units: []Fighter{{ID: id, Name: "Foot", Type: "warrior", Faction: faction, HP: hp, Losses: losses}}}
	}
	for _, c := range []struct {
		attackers, defenders Side
		winner               Outcome
		want                 []string
	}{
		{side(1, 1, 80, 10), side(2, 2, 20, 20), AttackersWon, []string{"You won. You lost 10 hit points. Embers (2) lost 20 hit points.", "Attackers youHerons (1)", "DefendersEmbers (2)"}},
		{side(1, 1, 10, 10), side(2, 2, 90, 1), DefendersWon, []string{"You were beaten."}},
		{side(1, BarbarianFaction, 80, 0), side(2, 1, 90, 1), Undecided, []string{"Undecided: the defenders still stand. You lost 1 hit point.", "AttackersBarbarians", "Defenders you"}},
		{side(1, NeutralFaction, 80, 5), side(2, 4, 9, 9), AttackersWon, []string{"Free Cities won."}},
		{side(1, 1, 5, 5), side(2, 2, 9, 9), Undecided, []string{"Both sides fell."}},
	} {
		r, rs := sample(t)
		r.Battles = []Battle{{Attackers: c.attackers, Defenders: c.defenders, Winner: c.winner, Rounds: []Round{{Number: 1}}}}
		wantPhrases(t, "the battle", textAt(parsePage(t, r, rs), "b1"), c.want...)
	}
}

// siegeSample has Atlantis shot at twice and then taken.
func siegeSample(r *Report) {
	blow := func(id, hp, loss, cityHP, damage int) Battle {
		return Battle{
			Place: hex.Coord{X: 5, Y: 3}, Province: "Ashvale", Shot: loss == 0, Winner: Undecided, Rounds: []Round{{Number: 1}},
			Attackers: Side{Leader: id, Losses: loss, Base: 1000, Strength: 1000, Units: []Fighter{{ID: id, Name: "Host", Type: "spearman", Faction: 1, HP: hp, Losses: loss}}},
			Defenders: Side{Losses: damage, Base: 3000, Strength: 3000, Units: []Fighter{{City: 9, Name: "Atlantis", Faction: NeutralFaction, HP: cityHP, Losses: damage}}},
		}
	}
	last := blow(43, 50, 30, 15, 14)
	last.Winner, last.Rounds[0].Notes = AttackersWon, []string{"Atlantis [9] is conquered."}
	r.Battles = []Battle{blow(41, 100, 0, 75, 30), r.Battles[0], blow(42, 100, 0, 45, 30), last}
}

func TestASiegeIsOneTableWithBarsOfFullHealth(t *testing.T) {
	r, rs := sample(t)
	siegeSample(r)
	root := parsePage(t, r, rs)
	if cards, rows := len(within(root, "battles", "article")), len(within(root, "b1", "tr")); cards != 2 || rows != 4 {
		t.Errorf("there are %d cards, and the first has %d rows", cards, rows)
	}
	wantPhrases(t, "the siege", textAt(root, "b1"),
		"2 shots and 1 assault against Atlantis in Ashvale", "You won. Atlantis [9] is conquered. You lost 30 hit points. Free Cities lost 74 hit points.")
	want := []string{"45/375 --was:20%", "15/375 --was:12%", "20/100 --was:50%", "1/375 --was:4%"}
	if got := bars(root, "b1"); !slices.Equal(got, want) {
		t.Errorf("the bars are %q, want %q", got, want)
	}
}

func TestASiegeIsWonOnlyWhenNobodyStands(t *testing.T) {
	blow := func(attacker, loss, defender, damage int, winner Outcome) Battle {
		return Battle{
			Winner: winner, Rounds: []Round{{Number: 1}},
			Attackers: Side{Leader: attacker, Units: []Fighter{{ID: attacker, Faction: 1, HP: 50, Losses: loss}}},
			Defenders: Side{Leader: defender, Units: []Fighter{{ID: defender, Faction: 2, HP: 50, Losses: damage}}},
		}
	}
	for want, blows := range map[string][]Battle{
		"You won.":                      {blow(1, 50, 5, 9, DefendersWon), blow(2, 9, 5, 50, AttackersWon)},
		"You were beaten.":              {blow(1, 50, 5, 9, DefendersWon), blow(2, 50, 5, 9, DefendersWon)},
		"the defenders still stand":     {blow(1, 9, 5, 9, Undecided), blow(2, 50, 5, 9, DefendersWon)},
		"1 of the 2 defenders held out": {blow(1, 9, 5, 9, Undecided), blow(2, 9, 6, 50, AttackersWon)},
	} {
		r, rs := sample(t)
		r.Battles = blows
		wantPhrases(t, "the siege", textAt(parsePage(t, r, rs), "b1"), want)
	}
}

func TestThePageHasNoInnerFactionNumber(t *testing.T) {
	r, rs := sample(t)
	r.Faction.Attitudes = append(r.Faction.Attitudes, Attitude{NeutralFaction, "hostile"})
	r.Faction.Realm.AtWar = append(r.Faction.Realm.AtWar, NeutralFaction)
	r.Regions[4].City.Besieger = BarbarianFaction
	r.Regions[1].Units[0].Faction = BarbarianFaction
	page := string(mustHTML(t, r, rs)) + string(r.Map(rs))
	for _, id := range []int{NeutralFaction, BarbarianFaction} {
		if before, _, found := strings.Cut(page, fmt.Sprint(id)); found {
			t.Errorf("%d follows %q", id, before[len(before)-60:])
		}
	}
}

func TestHomeIsTheReadersOwnLand(t *testing.T) {
	town := func(size int, capital bool) *City {
		return &City{Faction: 1, Population: size, Own: &Ledger{Capital: capital}}
	}
	company := func(faction, people int) []Unit { return []Unit{{Faction: faction, People: people}} }
	for name, regions := range map[string][]Region{
		"capital":      {{City: town(9, false)}, {}, {X: 8, City: town(1, true)}},
		"largest city": {{City: town(2, false)}, {Units: company(1, 50)}, {X: 8, City: town(3, false)}},
		"most people":  {{Units: company(1, 2)}, {Units: company(2, 50)}, {X: 8, Units: company(1, 3)}},
		"the middle":   {{}, {X: 8}, {}},
	} {
		r := &Report{Faction: Faction{ID: 1}, Regions: regions}
		if home := newChart(r, nil).home(); home.X != 8 {
			t.Errorf("%s: home is %+v", name, home)
		}
	}
}
