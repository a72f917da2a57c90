package rules

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules/spelling"
)

// compileEffects names each effect's source and lays out the caches.
func (d *decoder) compileEffects(rs *Ruleset) {
	names := make(map[string]string, len(d.paths))
	for entry, path := range d.paths {
		names[path+".effect"] = entry.Name
	}
	for _, e := range d.effects {
		parts := strings.Split(e.path, ".")
		e.Source = EffectSource{Kind: parts[0], Key: parts[1]}
		if parts[0] == "realm" {
			e.Source = EffectSource{Kind: parts[1], Name: strings.ReplaceAll(parts[1], "_", " ")}
		}
		e.Source.Name = cmp.Or(e.Source.Name, names[e.path])
		e.Summary = e.describe()
		rs.layout.compile(e)
	}
	rs.effects, rs.tree, rs.paths = d.effects, d.root, d.paths
}

var sectionsWithoutRealm = []string{"terrain", "item", "skill", "ship", "spell"}

func (d *decoder) checkRealm(rs *Ruleset) {
	if (rs.Battle == Strength) != (rs.Realm != nil) {
		d.pathFault("battle", "the strength model and the [realm] section go together")
	}
	if rs.Realm == nil {
		for _, catalog := range d.catalogs {
			if !slices.Contains(sectionsWithoutRealm, catalog.section) && len(catalog.Keys()) > 0 {
				d.pathFault(catalog.section, "needs a [realm] section")
			}
		}
		return
	}
	checkCycles(d, rs.Techs.All, "requires", func(t *Tech) []*Tech { return t.Requires })
	checkCycles(d, rs.Policies.All, "requires", func(p *Policy) []*Policy { return p.Requires })
	checkCycles(d, rs.UnitTypes.All, "upgrades_to", func(t *UnitType) []*UnitType {
		return slices.DeleteFunc([]*UnitType{t.UpgradesTo}, func(t *UnitType) bool { return t == nil })
	})
	for _, t := range rs.UnitTypes.All {
		if (t.Ranged > 0) != (t.Range > 0) || t.Ranged > 0 && t.Strength == 0 {
			d.entryFault(&t.Entry, "ranged", "a unit that shoots needs ranged, range and strength")
		}
		if t.UpgradesTo != nil && t.Class != nil && t.UpgradesTo.Class != nil && t.Naval() != t.UpgradesTo.Naval() {
			d.entryFault(&t.Entry, "upgrades_to", "a land unit and a ship can't become each other")
		}
	}
	for _, f := range rs.Features.All {
		d.checkLooks(&f.Entry, f.Symbol, f.Color)
	}
	for _, b := range rs.Builds.All {
		if b.Becomes != nil && b.Becomes.Water {
			d.entryFault(&b.Entry, "becomes", "found the terrain %q, expected land", b.Becomes.Key)
		}
	}
	for _, b := range rs.Buildings.All {
		if b.Wonder && b.Capital {
			d.entryFault(&b.Entry, "wonder", "every capital has this building, so it can't be a wonder")
		}
	}
	if a := rs.Realm.Atlantis; a != nil {
		if _, written := d.at("realm.atlantis.name"); written && a.Name == "" {
			d.pathFault("realm.atlantis.name", "is empty")
		}
		d.checkName("realm.atlantis.name", a.Name)
	}
	for _, a := range rs.Abilities.All {
		d.checkAbility(a)
	}
	for _, e := range rs.effects {
		d.checkEffect(e)
	}
	d.checkPlan(rs)
	d.checkReachable(rs)
}

func (d *decoder) checkEffect(e *Effect) {
	for _, h := range e.HexYields {
		if count(h.Terrain != nil)+count(h.Feature != nil)+count(h.Resource != nil)+count(h.Improvement != nil)+count(h.Hills)+count(h.River) > 1 {
			d.pathFault(e.path+".hex_yields", "each may name only one of terrain, feature, resource, improvement, hills and river")
		}
	}
	for _, points := range e.GreatPoints {
		if points.Of.Great == "" {
			d.pathFault(e.path+".great_points", "found the unit type %q, expected a great person", points.Of.Key)
		}
	}
	for _, r := range e.Replace {
		switch {
		case r.UnitType == nil || r.With == nil:
		case r.UnitType.replaces != nil:
			d.pathFault(e.path+".replace", "found %q, which is itself a replacement, expected a common unit type", r.UnitType.Key)
		case r.With.replaces != r.UnitType:
			d.pathFault(e.path+".replace", "%q already replaces %q, and can stand in for only one type", r.With.Key, r.With.replaces.Key)
		case r.UnitType.Class != nil && r.With.Class != nil && r.UnitType.Naval() != r.With.Naval():
			d.pathFault(e.path+".replace", "a land unit and a ship can't replace each other")
		}
	}
}

// checkCycles reports each cycle of prerequisites once.
func checkCycles[T Named](d *decoder, entries []T, field string, requires func(T) []T) {
	done := map[T]bool{}
	var visit func(trail []T, entry T)
	visit = func(trail []T, entry T) {
		if i := slices.Index(trail, entry); i >= 0 {
			d.entryFault(trail[len(trail)-1].Base(), field, "found a cycle: %s", strings.Join(Keys(append(slices.Clone(trail[i:]), entry)), " -> "))
			return
		}
		if !done[entry] {
			for _, next := range requires(entry) {
				visit(append(trail, entry), next)
			}
			done[entry] = true
		}
	}
	for _, entry := range entries {
		visit(nil, entry)
	}
}

// PlanRows is how many rows a city's plan has, and the height of each.
func (rs *Ruleset) PlanRows() (rows, height int) {
	height = 1
	for _, lot := range rs.Lots.All {
		height = max(height, lot.Height)
	}
	return (rs.Realm.Plan.Height + rs.Realm.Plan.Street) / (height + rs.Realm.Plan.Street), height
}

// checkPlan wants the lots to fit in any order. The worst case is that the
// widest comes last, when the rows are evenly filled.
func (d *decoder) checkPlan(rs *Ruleset) {
	plan, total, widest := rs.Realm.Plan, 0, 0
	for _, lot := range rs.Lots.All {
		d.checkLooks(&lot.Entry, lot.Symbol, "")
		total, widest = total+lot.Count*(lot.Width+plan.Street), max(widest, lot.Width+plan.Street)
	}
	if rows, height := rs.PlanRows(); rows == 0 {
		d.pathFault("realm.plan.height", "found %d, but the tallest lot is %d high", plan.Height, height)
	} else if needed := (total-widest)/rows + widest - plan.Street; needed > plan.Width {
		d.pathFault("realm.plan.width", "found %d, but the lots can only be trusted to fit %d rows of width %d", plan.Width, rows, needed)
	}
}

// AllEffects lists every effect that the ruleset writes out.
func (rs *Ruleset) AllEffects() []*Effect { return rs.effects }

// CheckOrders reports the keywords in effects that are not among those given.
// It is apart from Load, as rules know nothing of orders.
func (rs *Ruleset) CheckOrders(keywords []string) error {
	d := decoder{root: rs.tree}
	for _, e := range rs.effects {
		for i, list := range [][]string{e.Allow.Orders, e.Forbid.Orders} {
			for _, word := range list {
				if !slices.Contains(keywords, strings.ToUpper(word)) {
					d.pathFault(e.path+[]string{".allow", ".forbid"}[i]+".orders", "found %q, expected an order%s", word, spelling.Hint(word, keywords))
				}
			}
		}
	}
	return errors.Join(d.faults...)
}
