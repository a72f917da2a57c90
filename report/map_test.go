package report

import (
	"fmt"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/report/internal/hexmap"
)

func TestAModsRulesAreDrawnByWhatTheyAre(t *testing.T) {
	rs := loadRules(t, "testdata/mod")
	for _, c := range []struct{ got, want hexmap.Look }{
		{terrainLook(rs, "lava"), hexmap.Look{Name: "lava", Sprite: "land-lava", Symbol: "v", Color: "#c8553d"}},
		{terrainLook(rs, "lagoon"), hexmap.Look{Name: "lagoon", Sprite: "land-ocean", Symbol: "l", Color: "#8dbbdc"}},
		{improvementLook(rs, "shrine"), hexmap.Look{Name: "shrine", Sprite: "work-other"}},
		{unitLook(rs, "slinger"), hexmap.Look{Name: "ranged unit", Sprite: "unit-ranged"}},
		{unitLook(rs, "dropped_since"), hexmap.Look{Name: "other unit", Sprite: "unit-civilian"}},
	} {
		if c.got != c.want {
			t.Errorf("got %+v, want %+v", c.got, c.want)
		}
	}
}

func TestEveryBuiltInRuleHasAPicture(t *testing.T) {
	rs := loadRules(t, "empires")
	var looks []hexmap.Look
	for _, key := range rs.Terrains.Keys() {
		looks = append(looks, terrainLook(rs, key))
	}
	for _, key := range rs.Features.Keys() {
		looks = append(looks, featureLook(rs, key))
	}
	for _, key := range rs.UnitTypes.Keys() {
		looks = append(looks, unitLook(rs, key))
	}
	for _, look := range looks {
		if !hexmap.HasSprite(look.Sprite) {
			t.Errorf("there is no sprite %s", look.Sprite)
		}
	}
}

func TestTokensOfACrowdedHex(t *testing.T) {
	r, rs := sample(t)
	unit := func(id, faction, leader int, kind string) Unit {
		return Unit{ID: id, Faction: faction, Stack: leader, Type: kind, HP: 100}
	}
	for name, c := range map[string]struct {
		units []Unit
		want  []string
	}{
		"a stack shows its strongest": {
			[]Unit{unit(1, 1, 0, "worker"), unit(2, 1, 1, "spearman"), unit(3, 1, 0, "")},
			[]string{"2 melee unit, Herons (1)", "1 company, Herons (1)"},
		},
		"the reader and its enemies come first, and nobody goes uncounted": {
			[]Unit{unit(1, 3, 0, ""), unit(2, 4, 0, ""), unit(3, 2, 0, ""), unit(4, 1, 0, ""), unit(5, 1, 0, "")},
			[]string{"2 company, Herons (1)", "1 company, Embers (2)", "2 company, Faction 3 (3)"},
		},
	} {
		var got []string
		for _, token := range newChart(r, rs).tokens(c.units) {
			got = append(got, fmt.Sprintf("%d %s, %s", token.Count, token.Kind.Name, token.Party.Name))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
