package rules

import (
	"slices"
	"strings"
)

var sectionsWithoutRealm = []string{"terrain", "item", "skill", "ship", "spell", "trait", "handicap", "race", "creature", "hoard", "special", "structure", "town"}

func (d *decoder) checkRealm(rs *Ruleset) {
	if (rs.Battle == Strength) != (rs.Realm != nil) {
		d.pathFault("battle", "the strength model and the [realm] section go together")
	}
	if rs.Realm == nil {
		if rs.HasCityMarkets() {
			d.pathFault("market", "needs a [realm] section, as markets are in cities")
		}
		for _, catalog := range d.catalogs {
			if !slices.Contains(sectionsWithoutRealm, catalog.section) && len(catalog.Keys()) > 0 {
				d.pathFault(catalog.section, "needs a [realm] section")
			}
		}
		for _, e := range rs.effects {
			if slices.Contains(sectionsWithoutRealm, e.Source.Kind) {
				d.checkCompanyEffect(e)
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
		if b.WinsAfter > 0 && !b.Wonder {
			d.entryFault(&b.Entry, "wins_after", "only a wonder can win the game")
		}
	}
	if a := rs.Realm.Atlantis; a != nil {
		if _, written := d.at("realm.atlantis.name"); written && a.Name == "" {
			d.pathFault("realm.atlantis.name", "is empty")
		}
		d.checkName("realm.atlantis.name", a.Name)
		if a.Rebels > 0 && (!a.Rebel.Military() || a.Rebel.Class != nil && a.Rebel.Naval()) {
			d.pathFault("realm.atlantis.rebels", "needs rebel, a military unit type for the land")
		}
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
//
// Deprecated: only the engine needs it.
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
		total += lot.Count * (lot.Width + plan.Street)
		widest = max(widest, lot.Width+plan.Street)
	}
	if rows, height := rs.PlanRows(); rows == 0 {
		d.pathFault("realm.plan.height", "found %d, but the tallest lot is %d high", plan.Height, height)
	} else if needed := (total-widest)/rows + widest - plan.Street; needed > plan.Width {
		d.pathFault("realm.plan.width", "found %d, but the lots can only be trusted to fit %d rows of width %d", plan.Width, rows, needed)
	}
}
