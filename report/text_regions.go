package report

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

var regionRule = strings.Repeat("-", 60)

var sightHeadings = []struct {
	sight   Sight
	heading string
}{
	{Present, ""},
	{Seen, "Regions in sight, where you have no unit:"},
}

func (t *text) regions() {
	t.cities = map[hex.Coord]*City{}
	for i := range t.Regions {
		if r := &t.Regions[i]; r.City != nil {
			t.cities[r.Coord()] = r.City
		}
	}
	for _, group := range sightHeadings {
		heading := group.heading
		for i := range t.Regions {
			if t.Regions[i].Sight != group.sight {
				continue
			}
			if heading != "" {
				t.line(heading)
				t.blank()
				heading = ""
			}
			t.region(&t.Regions[i])
		}
	}
	t.remembered()
}

func (t *text) place(terrain string, x, y int, province string) *page {
	t.hasPlaces = true
	return t.add(t.terrains.get(terrain).name).add(" (").number(x).add(",").number(y).add(") in ").add(sanitize(province))
}

func (t *text) region(r *Region) {
	t.place(r.Terrain, r.X, r.Y, r.Name)
	t.contains(r.City)
	t.containsTown(r.Town)
	if r.Sight == Present {
		if r.Peasants > 0 || r.Money > 0 {
			t.add(", ").number(r.Peasants).add(" peasants (").add(t.race(r.peasantRace(t.rules)).plural).add("), $").number(r.Money)
		}
		t.add(".").wrapPlace("", "  ")
		t.line(regionRule)
		t.economy(r)
	} else {
		t.add(", seen from afar.").wrapPlace("", "  ")
		t.line(regionRule)
		t.landmarks(r)
	}
	t.territory(r)
	t.wrap("  ", "    ")
	if r.City != nil && r.City.Own != nil {
		t.cityDetails(r.City)
	} else if r.City != nil && r.City.Plan != nil {
		t.plan(r.City, *r.City.Plan)
	}
	outside := r.unitsOutside()
	if len(outside) > 0 && len(r.Units)-len(outside) > r.unitsInLairs(t.rules) {
		t.line("  Units in buildings and on ships act first, then those outside.")
	}
	t.blank()
	t.exits(r)
	t.gate(r)
	t.occupants(r, outside)
	// Most of the others are bare land, and there may be hundreds.
	if r.Sight == Present {
		t.blank()
	}
}

func (t *text) landmarks(r *Region) {
	if features := r.features(t.rules); features != "" {
		t.addAll(features, " ")
	}
}

// ground is one sentence on what a hex is like.
func (t *text) ground(r *Region) string {
	if features := r.features(t.rules); features != "" {
		return features
	}
	if t.isWater(r.Terrain) {
		return "Open water."
	}
	for i := range r.Exits {
		if t.isWater(r.Exits[i].Terrain) {
			return "On the coast."
		}
	}
	return "Inland."
}

func (t *text) isWater(terrain string) bool {
	rule := t.terrains.get(terrain).rule
	return rule != nil && rule.Water
}

// exits are for hexes seen from afar too, as clients plan no route across a hex without them.
func (t *text) exits(r *Region) {
	t.line("Exits:")
	for _, exit := range r.Exits {
		t.title(exit.Direction).add(" : ")
		t.place(exit.Terrain, exit.X, exit.Y, exit.Name)
		t.contains(t.cities[exit.Coord()])
		t.containsTown(exit.Town).add(".").wrapPlace("  ", "    ")
	}
	if len(r.Exits) == 0 {
		t.line("  none")
	}
	t.blank()
}

// unitsOutside are those in no building or ship, which come last.
func (r *Region) unitsOutside() []Unit {
	first := slices.IndexFunc(r.Units, func(u Unit) bool { return u.Building == 0 && u.Ship == 0 })
	if first < 0 {
		return nil
	}
	return r.Units[first:]
}

func (r *Region) unitsInLairs(rs *rules.Ruleset) (n int) {
	var lairs []int
	for i := range r.Buildings {
		if kind := rs.Structures.Find(r.Buildings[i].Type); kind != nil && kind.Lair != nil {
			lairs = append(lairs, r.Buildings[i].ID)
		}
	}
	slices.Sort(lairs)
	for i := range r.Units {
		if _, found := slices.BinarySearch(lairs, r.Units[i].Building); found {
			n++
		}
	}
	return n
}

// occupants begins with the units outside, as clients put a unit in the last
// structure named.
func (t *text) occupants(r *Region, outside []Unit) {
	if len(outside) > 0 {
		t.units(outside, &outsideMargins)
		t.blank()
	}
	for s, units := range r.unitsByStructure() {
		if s == nil {
			break
		}
		t.addAll(field(s.Name), " [").number(s.ID).addAll("] : ", s.kind(t.rules))
		if len(units) > 0 && units[0].Ship != 0 && s.WorkLeft == 0 && units[0].Faction == t.Faction.ID {
			t.seaworthiness(s)
		}
		t.description(s.Description).wrap("+ ", "  ")
		t.units(units, &insideMargins)
		t.blank()
	}
}

// seaworthiness adds the figures of an own ship. Without them, clients take those of an Atlantis ship.
func (t *text) seaworthiness(s *Structure) {
	if s.Fleet == nil {
		t.add("; Sailors: 0/0; MaxSpeed: ").number(t.rules.Movement.SailHexes)
		return
	}
	fleet := rules.FleetOf(s.Fleet.hulls(t.rules))
	t.add("; Load: ").number(s.Fleet.Load).add("/").number(fleet.Capacity)
	t.add("; Sailors: ").number(s.Fleet.Sailors).add("/").number(fleet.Sailors)
	t.add("; MaxSpeed: ").number(fleet.Speed)
}

// description ends a unit's or structure's sentence.
func (t *text) description(text string) *page {
	if text == "" {
		return t.add(".")
	}
	return t.addAll("; ", strings.TrimSuffix(sanitize(text), "."), ".")
}
