package report

import (
	"strings"
	"testing"
)

func TestCreaturesInABattleAreNotTakenForPeople(t *testing.T) {
	r, rs := provinceSample(t)
	r.Regions[1].Units = nil
	r.Battles = []Battle{{
		Terrain: "forest", Province: "Wild", Winner: AttackersWon, Rounds: []Round{{}},
		Attackers: Side{Leader: 1, Own: true, Units: []Fighter{{ID: 1, Name: "Lord", Faction: 1, People: 1}}},
		Defenders: Side{Leader: 5, Losses: 4, Units: []Fighter{{ID: 5, Name: "Skeletons", Creatures: []Count{{"skeleton", 4}}, Losses: 4}}},
	}}
	wantPhrases(t, "the digest", string(r.Digest(rs, "attached")), "Red (1) against Skeletons (5):")

	page, err := r.HTML(rs)
	if err != nil {
		t.Fatal(err)
	}
	_, battles, _ := strings.Cut(string(page), `id="b1"`)
	wantPhrases(t, "the battle's card", battles, "#unit-creature")
	wantPhrases(t, "the page's sprites", string(page), `id="unit-creature"`)
}
