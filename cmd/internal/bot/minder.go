package bot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// caretaker is the style of a bot that stands in for a player.
var caretaker = Style{Name: "caretaker", army: 4, arms: mixedArms, cities: 7, standsIn: true}

// minder looks after what a player on holiday has left without orders. It starts
// no war, makes no deal, and leaves policies, promotions and great people alone.
type minder struct {
	*bot
	// The units and cities that have order lines of the player's.
	orderedUnits, orderedCities map[int]bool
	researching                 bool
}

// Mind returns a caretaker's orders, to go below those that the player has sent, if any.
func Mind(r *report.Report, rs *rules.Ruleset, sent *orders.Set) string {
	m := minder{bot: newBot(r, rs)}
	m.readOrders(cmp.Or(sent, &orders.Set{}))
	if r.Faction.Realm != nil {
		m.mindRealm(newRuler(m.bot, caretaker))
	}
	if rs.HasHabits() {
		m.mindCompanies()
	} else {
		m.repeatMonths()
	}

	var out strings.Builder
	if sent == nil { // any set replaces the faction's standing lines
		for _, line := range r.Faction.Orders {
			out.WriteString(line + "\n")
		}
	}
	for _, c := range r.OwnCities() {
		writeBlock(&out, "city", c.ID, m.cityLines[c.ID])
	}
	for _, u := range r.OwnUnits() {
		if !m.orderedUnits[u.ID] {
			writeBlock(&out, "unit", u.ID, m.unitLines[u.ID])
		}
	}
	// Under a heading, these are clear of any block that the player has left open.
	for _, line := range m.factionLines {
		out.WriteString(line + "\n")
	}
	return out.String()
}

// readOrders notes what has orders. A stack is left whole if any member has.
func (m *minder) readOrders(sent *orders.Set) {
	defaults := map[int]string{}
	for _, u := range m.OwnUnits() {
		defaults[u.ID] = u.Default
	}
	m.orderedUnits, m.orderedCities = hasOrders(sent.Units, defaults), hasOrders(sent.Cities, nil)
	for c := range sent.All() {
		_, chooses := c.Order.(orders.ResearchTech)
		m.researching = m.researching || chooses
	}
	for _, c := range m.OwnCities() {
		if _, named := m.orderedCities[c.ID]; !named {
			m.orderedCities[c.ID] = len(c.Own.Orders) > 0
		}
	}
	stacks := map[int]bool{}
	for _, u := range m.OwnUnits() {
		written, named := m.orderedUnits[u.ID]
		if written || !named && len(u.Orders) > 0 || underWay(u) {
			stacks[cmp.Or(u.Stack, u.ID)] = true
		}
	}
	for _, u := range m.OwnUnits() {
		m.orderedUnits[u.ID] = stacks[cmp.Or(u.Stack, u.ID)]
	}
}

// hasOrders says of each unit or city that is named whether anything stands under
// it, beside the default order that its template had.
func hasOrders(sheets []*orders.Sheet, defaults map[int]string) map[int]bool {
	written := map[int]bool{}
	for _, s := range sheets {
		// A template may shorten the default, as to a bare BUILD.
		isNew := func(c orders.Command) bool { return !c.Fallback || !strings.HasPrefix(defaults[s.ID], c.Understood) }
		written[s.ID] = len(s.Later) > 0 || slices.ContainsFunc(s.Commands, isNew)
	}
	return written
}

func underWay(u *report.Unit) bool {
	return u.Ongoing != "" || len(u.OnArrival) > 0 || u.Training != nil && u.Training.Task != ""
}

func (m *minder) mindRealm(r *ruler) {
	if !m.researching {
		r.research()
	}
	if i := slices.IndexFunc(r.cities, winning); i >= 0 {
		r.prize = r.cities[i]
	}
	for _, p := range r.pieces {
		p.busy = m.orderedUnits[p.ID] || p.Ship != 0
	}
	r.fight()
	r.garrison()
	for _, p := range r.idle(settler) {
		r.settle(p)
	}
	r.runErrands()
	r.march()
	have := r.census()
	for _, t := range r.cities {
		if len(t.projects) == 0 && !m.orderedCities[t.City.ID] {
			r.chooseProject(t, have)
		}
		r.stockUp(t)
	}
	for _, p := range r.idle(company) {
		r.balancePurse(p)
	}
	r.muster()
}

// mindCompanies has those earn their keep that are idle, or would soon starve at what they do.
func (m *minder) mindCompanies() {
	const leanTurns = 2
	for region, u := range m.OwnUnits() {
		poor := u.Money < leanTurns*u.Upkeep(m.rules) && len(m.unitLines[u.ID]) == 0
		idle := u.Default == "" || u.Default == "work"
		switch {
		case u.Type != "" || !poor && !idle || m.rules.Terrains.Find(region.Terrain).Water:
		case level(u, m.rules.Entertainment.Skill) > 0 && !poor:
			m.order(u, "entertain")
		default:
			m.order(u, "work")
		}
	}
}

// repeatMonths has units go on with the work that paid last month, where they would not by habit. The others work by themselves.
func (m *minder) repeatMonths() {
	last := map[int]string{}
	for _, e := range m.Events {
		switch {
		case e.Amount == 0:
		case e.Kind == report.Taxed:
			last[e.Unit] = "tax"
		case e.Kind == report.Entertained:
			last[e.Unit] = "entertain"
		case e.Kind == report.Produced:
			last[e.Unit] = "produce " + e.Item
		}
	}
	for region, u := range m.OwnUnits() {
		barred := last[u.ID] == "tax" && slices.ContainsFunc(region.Units, func(other report.Unit) bool { return other.Guard && !m.own(&other) })
		if last[u.ID] != "" && !barred {
			m.order(u, "%s", last[u.ID])
		}
	}
}
