package report

import "slices"

// remembered lists the hexes that are out of sight. They are no region blocks,
// which clients would take for the present and so forget what they knew.
func (t *text) remembered() {
	headed := false
	for i := range t.Regions {
		r := &t.Regions[i]
		if r.Sight != Remembered {
			continue
		}
		if !headed {
			t.line("Regions you remember, not in sight now:")
			headed = true
		}
		t.memory(r)
	}
	if headed {
		t.blank()
	}
}

func (t *text) memory(r *Region) {
	t.add("(").number(r.X).add(",").number(r.Y).addAll(") ", t.terrains.get(r.Terrain).name, " of ", sanitize(r.Name))
	t.add(", last seen in turn ").number(r.SeenTurn).add(". ")
	if r.Peasants+r.Money > 0 {
		t.number(r.Peasants).add(" peasants")
		if race := r.peasantRace(t.rules); race != "" {
			t.addAll(", ", t.race(race).plural, ",")
		}
		t.add(" with $").number(r.Money).add(". ")
	}
	t.recollections(r)
	for _, s := range slices.Concat(r.Buildings, r.Ships) {
		t.addAll(sanitize(s.Name), " [").number(s.ID).addAll("], ", s.kind(t.rules), ". ")
	}
	t.landmarks(r)
	t.territory(r)
	t.wrap("  ", "    ")
	if r.City != nil && r.City.Plan != nil {
		t.plan(r.City, *r.City.Plan)
	}
}
