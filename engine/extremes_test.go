package engine_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// These have every number that a world file can hold.
const (
	fullClassic = `{"turn": 3, "last_faction": 2, "retired_units": [{"id": 9, "turn": 1}], "starts": [[0, 2]],
 "regions": [{"x": 0, "y": 0, "terrain": "plain", "peasants": 50, "money": 500}, {"x": 0, "y": 2, "terrain": "plain"}, {"x": 8, "y": 8, "terrain": "ocean"}],
 "factions": [{"id": 1, "missed_turns": 1, "memory": [{"x": 8, "y": 8, "terrain": "plain", "turn": 1, "peasants": 1, "money": 1, "owner": 2,
   "structures": [{"id": 5, "size": 1}]}]}, {"id": 2}],
 "buildings": [{"id": 1, "x": 0, "y": 0, "size": 5}], "ships": [{"id": 2, "x": 0, "y": 0, "work_left": 5}],
 "units": [
  {"id": 1, "faction": 1, "x": 0, "y": 0, "people": 9, "money": 900, "building": 1, "items": {"sword": 9, "stone": 1, "horse": 1, "cloak_of_invulnerability": 1},
   "skills": {"sword": 900, "building": 900, "tactics": 1, "observation": 1}},
  {"id": 2, "faction": 1, "x": 0, "y": 0, "people": 1, "money": 900, "items": {"ring_of_power": 1}, "skills": {"magic": 1350, "entertainment": 30},
   "spells": ["cause_fear", "contaminate_water"], "combat_spell": "cause_fear"},
  {"id": 3, "faction": 2, "x": 0, "y": 0, "people": 2, "money": 90, "skills": {"stealth": 1}}, {"id": 4, "faction": 2, "x": 0, "y": 2, "people": 1, "money": 90}]}`
	fullEmpires = `{"turn": 30, "campaign": true,
 "regions": [{"x": 0, "y": 0, "terrain": "plain", "peasants": 5}, {"x": 0, "y": 2, "terrain": "plain"}, {"x": 0, "y": 4, "terrain": "plain"}, {"x": 8, "y": 8, "terrain": "plain"}],
 "factions": [{"id": 1, "hostile": [2], "treasury": 900, "science": 1, "culture": 1, "joy": 1, "golden_turns": 1, "golden_ages": 1, "civil_born": 1, "military_born": 1,
   "research": ["pottery"], "great_points": {"great_artist": 1, "great_general": 1}, "events": {"EVENT": 2},
   "memory": [{"x": 8, "y": 8, "terrain": "plain", "owner": 2, "city": {"id": 7, "name": "Ys", "population": 1, "hp": 1, "max_hp": 9, "strength": 9}}]}, {"id": 2, "treasury": 9}],
 "cities": [{"id": 1, "x": 0, "y": 0, "faction": 1, "population": 2, "hp": 50, "food": 1, "production": 1, "culture": 99, "borders": 1, "held_turns": 1, "atlantis": true,
   "territory": [[0, 0]], "queue": [{"train": "warrior"}]}, {"id": 2, "x": 0, "y": 4, "faction": 2, "population": 2, "hp": 50, "territory": [[0, 4]]}],
 "units": [
  {"id": 1, "faction": 1, "x": 0, "y": 2, "type": "warrior", "hp": 90, "xp": 1, "level": 1, "fortified": 1, "money": 1},
  {"id": 2, "faction": 1, "x": 0, "y": 2, "type": "worker", "task": "road", "progress": 1},
  {"id": 3, "faction": 2, "x": 0, "y": 4, "type": "warrior", "fortified": 1}, {"id": 4, "faction": 1, "x": 0, "y": 0, "people": 1, "money": 90}]}`
	fullMarches = `{"turn": 3, "campaign": true,
 "regions": [{"x": 0, "y": 0, "terrain": "plain", "peasants": 2000, "money": 100, "race": "human", "town": {"name": "Ford", "size": "village"}, "gate": 1,
   "wage": 135, "first_wage": 130, "ravaged": 1, "max_wages": 500, "entertainment": 90, "products": {"grain": 30},
   "wanted": {"grain": {"amount": 20, "price": 20, "first_price": 21}}, "for_sale": {"human": {"amount": 40, "price": 40}, "sword": {"amount": 9, "price": 90, "first_price": 80}}},
  {"x": 0, "y": 2, "terrain": "ocean"}, {"x": 1, "y": 1, "terrain": "plain", "gate": 2}],
 "factions": [{"id": 1, "treasury": 900, "points": {"martial": 2, "magic": 2}, "gates": [1, 2]}, {"id": 2}],
 "buildings": [{"id": 1, "x": 0, "y": 0, "type": "farm", "work_left": 5}], "ships": [{"id": 2, "x": 0, "y": 0, "hulls": {"longship": 1}}],
 "units": [
  {"id": 1, "faction": 1, "x": 0, "y": 0, "people": 4, "races": {"human": 4}, "money": 900, "building": 1, "share": true,
   "items": {"sword": 4, "wood": 3, "grain": 5, "horse": 1, "wagon": 1}, "skills": {"combat": 120, "farming": 360, "building": 120}},
  {"id": 2, "faction": 1, "x": 0, "y": 0, "people": 1, "races": {"leader": 1}, "creatures": {"wolf": 2}, "money": 900, "unfinished": {"raft": 3},
   "saved_moves": 1, "saved_toward": "southeast", "skills": {"force": 90, "fire": 30, "wolf_lore": 30, "gate_lore": 90}, "combat_spell": "fire"},
  {"id": 3, "faction": 1, "x": 0, "y": 0, "people": 4, "ship": 2, "skills": {"sailing": 120}},
  {"id": 4, "faction": 2, "x": 0, "y": 0, "people": 2, "money": 90, "skills": {"entertainment": 60}, "standing": ["@entertain"]},
  {"id": 5, "faction": 1, "x": 0, "y": 0, "people": 2, "skills": {"combat": 60}, "autotax": true}]}`
)

var extremes = []int{math.MinInt, -1e9, 0, 1000, 1e7, 1e9 - 1, 1e9, 1e12, math.MaxInt}

// numbersIn lists all that a value holds, with their names.
func numbersIn(v reflect.Value, name string) (names []string, numbers []reflect.Value) {
	add := func(part reflect.Value, name string) {
		moreNames, more := numbersIn(part, name)
		names, numbers = append(names, moreNames...), append(numbers, more...)
	}
	switch v.Kind() {
	case reflect.Int:
		return []string{name}, []reflect.Value{v}
	case reflect.Pointer:
		add(v.Elem(), name)
	case reflect.Struct:
		for field, part := range v.Fields() {
			add(part, name+"."+field.Name)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			add(v.Index(i), fmt.Sprint(name, i))
		}
	}
	return names, numbers
}

func TestEveryNumberThatAWorldFileTakesPlays(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		setting      Setting
		file, orders string
	}{
		{Classic, fullClassic, "unit 1\nattack 3\ntax\nrecruit all\nbuild building 1\nunit 2\ngive 1 all items\nentertain\nturn\ncast contaminate_water\nendturn"},
		{Empires, strings.Replace(fullEmpires, "EVENT", Empires.Rules(t).Events.All[0].Key, 1), "city 1\nbuy\nunit 1\nattack s\nunit 2\nroad\nunit 4\nclaim all\nmove to 8 8"},
		{Frontier, fullMarches, "unit 1\nattack 4\nsell all grain\nbuy all sword\nbuy all peasants\nwithdraw 2 wood\nbuild\nturn\nproduce grain\nendturn\n" +
			"unit 2\ncast wolf_lore\nmove se\nunit 3\nsail s\nunit 5\nturn\npillage\nendturn"},
	} {
		var file world.File
		Must(t, file.ReadJSON([]byte(c.file)))
		Want(t, "the file as it is plays", playIfAccepted(t, c.setting, &file, c.orders), true)
		names, numbers := numbersIn(reflect.ValueOf(&file), "")
		for i, number := range numbers {
			usual := number.Int()
			if usual == 0 {
				continue // another entry has this field filled in
			}
			t.Run(names[i], func(t *testing.T) {
				defer number.SetInt(usual)
				for _, n := range extremes {
					t.Log("with", n)
					number.SetInt(int64(n))
					playIfAccepted(t, c.setting, &file, c.orders)
				}
			})
		}
	}
}

// playIfAccepted previews and plays two turns, with a save after each.
func playIfAccepted(t *testing.T, s Setting, file *world.File, text string) bool {
	rs := s.Rules(t)
	w, err := file.Build(rs)
	if err != nil {
		return false
	}
	outcome, sent := engine.Survey(w), orders.Text{Body: text}
	for range 2 {
		last := outcome.Report(outcome.Readers[0])
		// What a file says that a faction remembers may be beyond a preview, which then says so.
		if _, err := engine.Preview(last, rs, sent, ""); err != nil {
			WantError(t, err, "does not fit")
		}
		outcome, err = engine.Run(w, map[int]orders.Text{last.Faction.ID: sent})
		Must(t, err)
		w, err = w.File().Restore(rs)
		Must(t, err)
	}
	for _, f := range outcome.Readers {
		r := outcome.Report(f)
		page, err := r.HTML(rs)
		Must(t, err)
		Want(t, "the reports are under a megabyte", len(page)+len(r.Text(rs))+len(r.JSON()) < 1e6, true)
	}
	return true
}

func TestHexesAtTheEndsOfTheWorldPlay(t *testing.T) {
	const far = 1_000_000_000
	for _, s := range []Setting{Classic, Empires, Frontier} {
		file := s.File(t, Red.Company(1).At(-far, -far), Red.Company(2).At(far, far), Red.Company(3).At(far, -far), Red.Company(4).At(-far, far))
		Want(t, "accepted", playIfAccepted(t, s, file, fmt.Sprintf("unit 1\nmove to %d %[1]d\nunit 2\nmove se", far)), true)
	}
}

func TestTheGreatestAmountsCanBeGathered(t *testing.T) {
	const units, most = 1100, 1_000_000_000_000
	var scene Scene
	for id := 1; id <= units; id++ {
		scene = append(scene, Red.Company(id).Money(most).Items(Counts{"stone": most}))
	}
	g := Classic.With("[item.stone]\nweight = 1000000").Game(t, scene, Plain.At(0, 2))
	for id := 2; id <= units; id++ {
		g.Order(id, "give 1 all items", "transfer 1 1")
	}
	g.Order(1, "move s").Turn(report.Overloaded)
	g.Want(Unit(1).Money(units*most - units*10).Items(Counts{"stone": units * most}))
}

func TestAWorldWithTooMuchToGatherIsRefused(t *testing.T) {
	heap := slices.Repeat(world.Tally{{Key: "wood", N: 1e12}}, 1e6+1)
	file := Classic.File(t, Red.Company(1))
	file.Units[0].Items = heap
	_, err := file.Build(Classic.Rules(t))
	WantError(t, err, "unit 1", "wood in all")
}

func TestNoFactionJoinsAfterTheLastNumber(t *testing.T) {
	w := engine.Generate(Classic.Rules(t), 1, 2)
	w.LastFaction = orders.MaxNumber
	_, err := engine.Join(w, engine.Newcomer{Name: "Late", PasswordHash: func(int) string { return "x" }})
	WantError(t, err, "numbers are used up")
}

func TestThousandsOfLevelsMakeFewEvents(t *testing.T) {
	g := War.Game(t, Red.Unit(1, "warrior").XP(1e9)).Turn()
	Want(t, "levels told", g.Amounts(Red, report.Leveled), []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14142})
}
