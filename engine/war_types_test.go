package engine_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// warType is a row of the rules' table of unit types.
type warType struct {
	moves, strength, ranged int
	// vsCity and vsHorse are its modifiers in percent.
	vsCity, vsHorse int
	tech, upgrade   string
}

var warTypes = map[string]warType{
	"settler":          {moves: 2},
	"worker":           {moves: 2},
	"scout":            {moves: 2, strength: 5},
	"warrior":          {moves: 2, strength: 8, upgrade: "swordsman"},
	"swordsman":        {moves: 2, strength: 14, tech: "iron working", upgrade: "longswordsman"},
	"longswordsman":    {moves: 2, strength: 21, tech: "steel"},
	"spearman":         {moves: 2, strength: 11, vsHorse: 50, tech: "bronze working", upgrade: "pikeman"},
	"hoplite":          {moves: 2, strength: 13, vsHorse: 50, upgrade: "pikeman"},
	"pikeman":          {moves: 2, strength: 16, vsHorse: 50, tech: "civil service"},
	"archer":           {moves: 2, strength: 5, ranged: 7, tech: "archery", upgrade: "composite_bowman"},
	"composite_bowman": {moves: 2, strength: 7, ranged: 11, tech: "construction", upgrade: "crossbowman"},
	"crossbowman":      {moves: 2, strength: 13, ranged: 18, tech: "machinery"},
	"horseman":         {moves: 4, strength: 12, vsCity: -33, tech: "horseback riding", upgrade: "knight"},
	"knight":           {moves: 4, strength: 20, vsCity: -33, tech: "chivalry"},
	"catapult":         {moves: 2, strength: 7, ranged: 8, vsCity: 200, tech: "mathematics", upgrade: "trebuchet"},
	"trebuchet":        {moves: 2, strength: 12, ranged: 14, vsCity: 200, tech: "physics"},
	"trireme":          {moves: 4, strength: 10, tech: "sailing"},
	"galleass":         {moves: 3, strength: 16, ranged: 17, tech: "compass"},
	"great_artist":     {moves: 2},
	"great_engineer":   {moves: 2},
	"great_merchant":   {moves: 2},
	"great_scientist":  {moves: 2},
	"great_general":    {moves: 2},
	"great_admiral":    {moves: 4},
}

// Every type marches, is attacked, attacks a city, is trained and upgrades by
// its figures. What the civilians are for is in TestEveryAbility.
func TestEveryUnitType(t *testing.T) {
	rs := warRules(t)
	warCovers(t, "the unit types", warTypes, rules.Keys(rs.UnitTypes.All))
	for key, row := range warTypes {
		t.Run(key, func(t *testing.T) {
			kind := rs.UnitTypes.Find(key)
			self, foe, foeStrength := "red 1 "+key+" 0,2 set_up; ", "horseman", 12
			if kind.Naval() {
				self, foe, foeStrength = "sea 0,2 0,4 0,6 0,8 0,10 0,12; "+self, "trireme", 10
			}
			newWarGame(t, "", self).play("1: move s s s s s").expect(fmt.Sprint("1 0,", 2+2*row.moves))

			attacked := newWarGame(t, "", self+"blue 2 "+foe+" 0,4").play("2: attack 1")
			switch {
			case row.strength > 0:
				want(t, "its defence", attacked.expect("").Report(1).Battles[0].Attackers.Losses, rules.Ratio(30, row.strength*(100+row.vsHorse), 100*foeStrength))
				row.storms(t, self)
			case strings.HasPrefix(key, "great_"):
				attacked.expect("1 gone")
			default:
				attacked.expect("1 faction=2")
			}

			if row.tech != "" {
				runWarRefusals(t, "", []warRefusal{{warHome + "sea 0,2", "city 1: train " + key, report.Forbidden, "need " + row.tech}})
			}
			upgraded := newWarGame(t, "", warHome+self+"red 2 company 0,0 items=iron:99+horse:99+wood:99"+warTechs(t)+" treasury=99999").play("1: upgrade")
			want(t, "its upgrade", upgraded.Unit(1).Type, cmp.Or(row.upgrade, key))
		})
	}
}

func (row warType) storms(t *testing.T, self string) {
	order, strength, city := "1: attack city 1", row.strength, "city 1 0,0"
	if row.ranged > 0 {
		order, strength, city = "1: shoot city 1", row.ranged, "city 1 0,-2"
	}
	g := newWarGame(t, "", self+city).play(order).expect("")
	want(t, "its damage to a city", g.Report(1).Battles[0].Defenders.Losses, rules.Ratio(30, strength*(100+row.vsCity), 900))
}
