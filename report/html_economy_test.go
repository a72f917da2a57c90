package report

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/rules"
)

func provinceSample(t *testing.T) (*Report, *rules.Ruleset) {
	t.Helper()
	const guards, monsters = 901, 902
	lord := Unit{
		ID: 1, Name: "Lord", Faction: 1, Ship: 3, People: 1, Races: []Count{{"leader", 1}}, Items: []Holding{{"horse", 1}},
		Flags: Flags{Avoid: true, Share: true}, Burden: Burden{Weight: 60, Walk: 85, Ride: 70}, Unfinished: []Count{{"cog", 5}},
		CanStudy: []string{"force_shield", "gate_lore"},
	}
	porter := Unit{ID: 2, Name: "Porter", Faction: 1, People: 1, Races: []Count{{"orc", 1}}, Burden: Burden{Weight: 60, Walk: 15}}
	ford := Region{
		Terrain: "plain", Name: "Home", Sight: Present, Peasants: 5200, Money: 3640, FoodLimit: 728, Products: []Holding{{"horse", 20}},
		Economy: Economy{
			Race: "human", Town: &Town{"Ford <b>", "town"}, Gate: 7, WageTenths: 135, Entertainment: 234,
			ForSale: []Stall{{Race: "human", Amount: 208, Price: 43}}, Wanted: []Stall{{Item: "grain", Amount: 90, Price: 20}},
		},
		Exits:     []Exit{{Direction: "southeast", X: 1, Y: 1, Terrain: "plain", Name: "Home", Town: &Town{Name: "Yonder"}}},
		Buildings: []Structure{{ID: 1, Name: "Way", Type: "road_s"}},
		Ships:     []Structure{{ID: 3, Name: "Gull", Type: "longship", Fleet: &Fleet{Hulls: []Count{{"longship", 2}}, Load: 60, Sailors: 3}}},
		Units:     []Unit{lord, porter, {ID: 4, Name: "City Guard", Faction: guards, Guard: true, People: 80, Races: []Count{{"leader", 80}}}},
	}
	wild := Region{
		Y: 2, Terrain: "forest", Name: "Wild", Sight: Present, Buildings: []Structure{{ID: 2, Name: "Crypt", Type: "crypt"}},
		Units: []Unit{{ID: 5, Name: "Skeletons", Faction: monsters, Building: 2, Creatures: []Count{{"skeleton", 40}}}},
	}
	return &Report{
		Format: Format, Game: "Marches", Turn: 3, Guards: guards, Monsters: monsters, Regions: []Region{ford, wild},
		Faction: Faction{ID: 1, Name: "Red", Status: Playing, DefaultAttitude: "neutral", Unclaimed: 50, Points: &Points{Martial: 3, Magic: 2}},
	}, loadRules(t, "frontier")
}

func TestPageOfTownsFleetsAndMonsters(t *testing.T) {
	r, rs := provinceSample(t)
	root := parsePage(t, r, rs)
	wantPhrases(t, "the town", textAt(root, "h0_0"), "Ford <b> (town)", "5200 humans", "$13.5, at most $728", "208 humans at $43", "90 grain at $20",
		"number 7", "2 Longships; load 60/300, sailors 3/8, speed 4")
	wantPhrases(t, "the lord", textAt(root, "u1"), "avoiding, sharing", "60; can ride with up to 70 or walk with up to 85", "Cog, which needs 5", "force shield, gate lore")
	wantPhrases(t, "the porter", textAt(root, "u2"), "too heavy to move")
	wantPhrases(t, "the lair", textAt(root, "h0_2"), "Crypt", "40 skeletons")
	if text := textAt(root, "h0_2"); strings.Contains(text, "shelters") {
		t.Errorf("a lair is said to shelter: %s", text)
	}

	if page, _ := r.HTML(rs); !strings.Contains(string(page), `Your faction</h2><dl style="grid-template-columns:max-content`) {
		t.Error("the faction's card has no room for its longest label")
	}

	var legend []string
	for _, key := range r.InlineMap(rs).Legend {
		legend = append(legend, key.Label)
	}
	keys := "|" + strings.Join(legend, "|") + "|"
	wantPhrases(t, "the legend", keys, "|town|", "|settlement|", "|lair|", "|gate|", "|road|", "|ship|", "|creatures|", "|town guards|", "|enemy|")
	if strings.Contains(keys, "|building|") {
		t.Errorf("a road or a lair is drawn as a building: %s", keys)
	}
}

func TestEachKindOfDescriptionHasItsHeadingAndItsStart(t *testing.T) {
	r, rs := provinceSample(t)
	for _, kind := range []string{"structure tower", "skill fire", "ship cog", "race orc", "item horse", "creature wolf"} {
		kind, key, _ := strings.Cut(kind, " ")
		r.Descriptions = append(r.Descriptions, Description{Kind: kind, Key: key, Text: "This is it."})
	}
	page := &text{Report: r, rules: rs}
	page.describedRules()
	want := "Skill reports:|fire [FIRE] 1: This is it.|Item reports:|orc [ORC], weight 10. This is it.|horse [HORS], weight 50. This is it.|" +
		"wolf [WOLF], weight 10. This is it.|Object reports:|Tower: This is it.|Cog: This is it.|"
	if got := strings.ReplaceAll(string(page.out), "\n\n", "|"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
