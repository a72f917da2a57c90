package preview_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/preview"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// mayBeLost lists the fields that a preview's world need not get back, and why.
// Any other field of an own unit or city must come through the report.
var mayBeLost = map[string]string{
	"Unit.Slot":        "each turn sets it anew",
	"Unit.Alias":       "it lasts only for a preview's own turn",
	"Unit.CombatSkill": "it shares its key with CombatSpell, and no ruleset has both",
	"City.Foes":        "only a neutral city has any",
	"City.Siege":       "it bears only on others' attacks, and nobody else acts in a preview",
	"City.ClaimsUsed":  "it goes with the siege",
}

func TestThePreviewGetsEveryFieldOfOwnUnitsAndCities(t *testing.T) {
	rs, err := rules.Load("testdata/every_system")
	if err != nil {
		t.Fatal(err)
	}
	w := twoHexes(t, rs)
	own, home := w.Faction(1), w.Regions[0]
	fill := filler{t: t, rules: rs}

	city := &world.City{}
	fill.value(reflect.ValueOf(city).Elem())
	city.Faction, city.Region, city.Territory, city.Focus = own, home, nil, "gold"
	city.Queue = []world.Project{{UnitType: rs.UnitTypes.All[0]}, {Building: rs.Buildings.All[1]}}
	city.Rally, city.Siege = w.Regions[1], []world.Blows{{Faction: 1, Damage: 1}}
	city.Prices = nil
	for i, item := range rs.Items.All {
		if item.Price > 0 {
			city.Prices.Add(item, 1000+i)
		}
	}
	w.AddCity(city)
	city.Claim(w.Regions[1])

	// No one unit can have every field.
	company, typed := &world.Unit{}, &world.Unit{}
	for _, u := range []*world.Unit{company, typed} {
		fill.value(reflect.ValueOf(u).Elem())
		u.Faction = own
	}
	company.Typed = world.Typed{}
	company.Races[0].N, company.Unfinished[0].N, company.Saved.Toward = company.People, 1, hex.South
	company.Reveal, company.Consume, company.Spoils = rules.OfUnit, rules.OfFaction, rules.SpoilsRide
	typed.People, typed.Default, typed.Races, typed.Creatures = 0, "", nil, nil
	typed.Flags, typed.Saved, typed.HP = company.Flags, company.Saved, rs.Realm.Units.HitPoints-1
	w.AddUnit(company, home, w.Building(1))
	w.AddUnit(typed, home, w.Building(1))
	typed.Follow(company)

	// Building a report uses some fields, so what was filled in is noted first.
	sent := []fields{fieldsOf(company), fieldsOf(typed), fieldsOf(city)}
	mailed, err := report.Parse(engine.Survey(w).Report(own).JSON())
	if err != nil {
		t.Fatal(err)
	}
	rebuilt, err := preview.World(mailed, rs, preview.Premise{})
	if err != nil {
		t.Fatal(err)
	}
	got := []fields{fieldsOf(rebuilt.Unit(company.ID)), fieldsOf(rebuilt.Unit(typed.ID)), fieldsOf(rebuilt.City(city.ID))}

	filled, lost := map[string]bool{}, map[string]bool{}
	for i := range sent {
		for name, want := range sent[i] {
			filled[name] = filled[name] || !want.IsZero()
			if cmp.Equal(want.Interface(), got[i][name].Interface(), byIdentity...) {
				continue
			}
			lost[name] = true
			if mayBeLost[name] == "" {
				t.Errorf("%s is %v in the world, and %v in the preview", name, want, got[i][name])
			}
		}
	}
	for name, ok := range filled {
		if !ok {
			t.Errorf("%s was never filled in, so it is not tested", name)
		}
	}
	for name := range mayBeLost {
		if !lost[name] {
			t.Errorf("%s is not lost, so it should come off the list", name)
		}
	}
	if u := rebuilt.Unit(typed.ID); u.Region().Coord != home.Coord || u.Inside() != rebuilt.Building(1) || u.Leader() != rebuilt.Unit(company.ID) {
		t.Errorf("the follower is at %s, in %v, under %v", u.Region().Coord, u.Inside(), u.Leader())
	}
}

func twoHexes(t *testing.T, rs *rules.Ruleset) *world.World {
	file := world.File{
		Regions:   []world.RegionEntry{{LandEntry: world.LandEntry{Terrain: "plain"}}, {LandEntry: world.LandEntry{Y: 2, Terrain: "plain"}}},
		Factions:  []world.FactionEntry{{ID: 1}},
		Buildings: []world.StructureEntry{{LandmarkEntry: world.LandmarkEntry{ID: 1, Size: 10}}},
	}
	w, err := file.Build(rs)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// fields holds copies of a struct's exported fields, by names such as "Unit.HP".
type fields map[string]reflect.Value

func fieldsOf[T world.Unit | world.City](of *T) fields {
	copied, all := reflect.ValueOf(*of), fields{}
	for _, field := range reflect.VisibleFields(copied.Type()) {
		if field.IsExported() && !field.Anonymous {
			all[copied.Type().Name()+"."+field.Name] = copied.FieldByIndex(field.Index)
		}
	}
	return all
}

type rule interface{ Base() *rules.Entry }

// byIdentity compares what two worlds each have their own of.
var byIdentity = []cmp.Option{
	cmp.Comparer(func(a, b *world.Faction) bool { return a.ID == b.ID }),
	cmp.Comparer(func(a, b *world.Region) bool { return a == b || a != nil && b != nil && a.Coord == b.Coord }),
	cmp.Comparer(func(a, b rule) bool { return a == b }),
}

// filler gives every exported field a value, and every number and text its own.
type filler struct {
	t     *testing.T
	rules *rules.Ruleset
	count int
}

func (f *filler) value(v reflect.Value) {
	f.count++
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(int64(f.count))
	case reflect.Uint8: // a choice, which the test makes
	case reflect.String:
		v.SetString(fmt.Sprint("text ", f.count))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		f.value(v.Index(0))
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				f.value(value)
			}
		}
	case reflect.Pointer:
		f.rule(v)
	default:
		f.t.Fatalf("the test can't fill in a %s yet", v.Type())
	}
}

// rule points v at the first entry of its kind. Other pointers are left to the test.
func (f *filler) rule(v reflect.Value) {
	for field, catalog := range reflect.ValueOf(f.rules).Elem().Fields() {
		if !field.IsExported() || catalog.Kind() != reflect.Struct {
			continue
		}
		if all := catalog.FieldByName("All"); all.IsValid() && all.Type().Elem() == v.Type() && all.Len() > 0 {
			v.Set(all.Index(0))
		}
	}
}
