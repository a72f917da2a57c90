package desk

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// around is the desk with only so much of the map as bears on a subject's next
// orders: what is near it or its route, and the cities' land. Many previews of
// that take no longer than a few of the whole.
func (d *Desk) around(s Subject, route ack.Route) *Desk {
	keep := map[hex.Coord]bool{}
	surround := func(centre hex.Coord, radius int) {
		for at := range centre.Within(radius) {
			keep[at] = true
		}
	}
	reach := d.reach(s)
	if region, _ := d.regionOf(s); region != nil {
		surround(region.Coord(), reach)
	}
	for _, step := range route.Steps {
		surround(step.Place, 1)
	}
	if n := len(route.Steps); n > 0 {
		surround(route.Steps[n-1].Place, reach)
	}
	for _, c := range d.cities {
		for _, at := range c.it.Own.Territory {
			keep[at] = true
		}
	}
	// Spells and goods reach gates and posts from afar, and faction points count callings anywhere.
	u := d.units[s.Unit].it
	counted := u == nil || u.People == 1
	for _, r := range d.Report.Regions {
		matters := func(u report.Unit) bool { return u.Building != 0 && d.keepsPost(&r, &u) || counted && d.hasCalling(&u) }
		if r.Gate != 0 || slices.ContainsFunc(r.Units, matters) {
			keep[r.Coord()] = true
		}
	}
	near := *d.Report
	near.Events, near.Battles = nil, nil
	near.Regions = slices.DeleteFunc(slices.Clone(near.Regions), func(r report.Region) bool { return !keep[r.Coord()] })
	for i := range near.Regions {
		near.Regions[i].Exits = slices.DeleteFunc(slices.Clone(near.Regions[i].Exits), func(e report.Exit) bool { return !keep[e.Coord()] })
	}
	return New(&near, d.Rules)
}

// reach is how far around a subject the map can bear on its orders. Where units
// have gaits nothing shoots, and only the next hexes join a battle.
func (d *Desk) reach(s Subject) int {
	u := d.units[s.Unit]
	switch {
	case !d.Rules.HasGaits() || d.Rules.HasStrengthBattles():
		return nearby
	case u.it != nil && d.Rules.HasTransport() && d.keepsPost(u.region, u.it):
		return max(1, d.Rules.Transport.FreeRange)
	}
	return 1
}

// concerning is a draft without the orders of the units that the desk lacks, as one from around does.
func (d *Desk) concerning(draft string) string {
	forFaction := map[int]bool{}
	for _, c := range orders.Parse(d.seal(draft), d.Rules).Faction.Commands {
		forFaction[c.Line] = true
	}
	var kept []string
	absent := false
	for i, line := range strings.Split(draft, "\n") {
		if s := subjectBelow(line); s != (Subject{}) {
			absent = s.Unit != 0 && d.units[s.Unit].it == nil
		}
		if !absent || forFaction[i+1] {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

// routeOf is the way that a draft takes a unit's stack, if any.
func (d *Desk) routeOf(draft string, s Subject) ack.Route {
	u := d.units[s.Unit].it
	if u == nil {
		return ack.Route{}
	}
	for _, route := range d.sketch(d.examine(draft)).Routes {
		if _, ours := d.units[route.Unit]; ours && (route.Unit == u.ID || route.Unit == u.Stack) {
			return route.Route
		}
	}
	return ack.Route{}
}

// withStackAt is the desk as it would be if a unit and its followers stood in another hex.
func (d *Desk) withStackAt(leader int, at hex.Coord) *Desk {
	moved := *d.Report
	moved.Regions = slices.Clone(moved.Regions)
	goes := func(u report.Unit) bool { return u.ID == leader || u.Stack == leader }
	var stack []report.Unit
	for _, u := range d.units[leader].region.Units {
		if goes(u) {
			u.Building, u.Ship, u.Ongoing, u.OnArrival, u.Path = 0, 0, "", nil, nil
			stack = append(stack, u)
		}
	}
	for i := range moved.Regions {
		r := &moved.Regions[i]
		r.Units = slices.DeleteFunc(slices.Clone(r.Units), goes)
		if r.Coord() == at {
			r.Sight, r.Units = report.Present, append(r.Units, stack...)
		}
	}
	return New(&moved, d.Rules)
}
