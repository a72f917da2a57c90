package ack

import (
	"slices"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// Preview is what the turn would bring if nobody else acted.
type Preview struct {
	// EndsFaction is set if the faction would be out of the game.
	EndsFaction bool `json:"ends_faction,omitempty"`
	// Dangers are the deaths and lost cities.
	Dangers []Event `json:"dangers,omitempty"`
	// Trials and Estimates are the attacks, under the one battle model or the other.
	Trials    []Trial    `json:"trials,omitempty"`
	Estimates []Estimate `json:"estimates,omitempty"`
	// HostileStrangers is set if units of no known faction were taken for enemies.
	HostileStrangers bool `json:"hostile_strangers,omitempty"`
	// Warnings are the events that are unlikely to be meant.
	Warnings []Event `json:"warnings,omitempty"`
	// Idle are the units, and EmptyQueues the cities, that have nothing to do.
	Idle        []Actor `json:"idle,omitempty"`
	EmptyQueues []Actor `json:"empty_queues,omitempty"`
	// NoResearch is set if there is science and no tech to spend it on.
	NoResearch bool `json:"no_research,omitempty"`
	// Events are the other results worth knowing.
	Events []Event `json:"events,omitempty"`
	// Ongoing are the orders that would not be finished this turn.
	Ongoing []Ongoing `json:"ongoing,omitempty"`
	// Routes are the ways of the stacks that would travel.
	Routes []Route `json:"routes,omitempty"`
}

// Route is the way of a stack, from this turn on.
type Route struct {
	Actor
	From  hex.Coord          `json:"from"`
	Steps []engine.RouteStep `json:"steps"`
}

// Event is one thing that would happen. Its fields mean what a report's do.
type Event struct {
	Actor
	Kind   report.Kind `json:"kind"`
	Key    string      `json:"key,omitempty"`
	Place  *hex.Coord  `json:"place,omitempty"`
	Amount int         `json:"amount,omitempty"`
	// Text is the engine's wording. It is left out where it rests on a made-up
	// number or on the edge of the known world.
	Text string `json:"text,omitempty"`
}

// Ongoing is an order that a unit goes on with next turn.
type Ongoing struct {
	Actor
	Order string `json:"order"`
	// Then are the orders that wait for its end.
	Then []string `json:"then,omitempty"`
}

// Deadly reports whether the faction would lose people, units or cities.
func (p *Preview) Deadly() bool { return p.EndsFaction || len(p.Dangers) > 0 }

func (f forecast) preview(last *report.Report) *Preview {
	p := &Preview{HostileStrangers: f.HostileStrangers, EmptyQueues: f.emptyQueues(), NoResearch: f.noResearch()}
	standing := structuresIn(last)
	// A hull has no number until it is launched.
	standing[structure{}] = f.rules.HasWorks()
	worthTelling := f.worthTelling(last)
	begun := f.begun(standing)
	for _, e := range f.Report.Events {
		if !worthTelling(e) {
			continue
		}
		known := standing[structure{e.Building, e.Ship}]
		if site := begun[e.Building]; site != nil && e.Kind == report.Built {
			e, known = reworded(e, f.workOnNew(site, e.Amount)), true
		}
		p.add(f.foretold(e), f.subject(e), known)
	}
	p.Idle, p.Ongoing = f.idleAndOngoing()
	p.Trials, p.Estimates = f.attacks()
	p.Routes = f.routes()
	return p
}

// worthTelling returns what leaves out the events that are routine under some rules, or rest on a hex that is not known.
func (f forecast) worthTelling(last *report.Report) func(report.Event) bool {
	known, astray := map[hex.Coord]bool{}, map[int]bool{}
	for i := range last.Regions {
		known[last.Regions[i].Coord()] = true
	}
	for region, u := range f.Report.OwnUnits() {
		if f.rules.HasLocalEconomy() && !known[region.Coord()] {
			astray[u.ID] = true
		}
	}
	fought := map[int]bool{}
	for _, e := range f.Report.Events {
		if e.Kind == report.Fell && f.rules.HasOdds() {
			fought[e.Unit] = true
		}
	}
	return func(e report.Event) bool {
		switch e.Kind {
		case report.Disbanded:
			return !fought[e.Unit] // its death is told, as that of one trial
		case report.Taught:
			return f.rules.HasLeaders()
		case report.Destroyed:
			return f.rules.HasWorks()
		case report.Taxed:
			return f.rules.HasMonthlyTax()
		case report.Raided:
			return f.rules.HasPillage()
		case report.Cast:
			return e.Skill != ""
		case report.Decayed:
			return e.Alert
		case report.Entertained:
			return !astray[e.Unit]
		}
		return true
	}
}

func (f forecast) routes() (routes []Route) {
	names := map[int]string{}
	for _, u := range f.Report.OwnUnits() {
		names[u.ID] = u.Name
	}
	// One that founds a city at the end is in no report.
	for _, e := range f.Report.Events {
		if e.Subject == report.OfUnit {
			names[e.Unit] = e.Name
		}
	}
	for _, r := range f.Routes {
		routes = append(routes, Route{Actor: f.unit(r.Unit, names[r.Unit]), From: r.From, Steps: r.Steps})
	}
	return routes
}

// add puts an event in its list, if it is worth telling. known is whether the
// building or ship that it names has its real number.
func (p *Preview) add(e report.Event, subject Actor, known bool) {
	bare := Event{Actor: subject, Kind: e.Kind, Key: e.Key, Place: e.Place}
	worded := bare
	worded.Text = e.Text
	switch e.Kind {
	case report.Ended:
		p.EndsFaction = true
	case report.Starved, report.Killed, report.Fell, report.Deserted, report.Drowned:
		p.Dangers = append(p.Dangers, worded)
	case report.Disbanded, report.ForgotSpell, report.Stalled, report.Unpaid, report.Shrank,
		report.Levied, report.Dropped, report.PutOut, report.WarChanged, report.Explored,
		report.Hampered, report.Decayed, report.Abandoned, report.Routed, report.Foiled:
		p.Warnings = append(p.Warnings, worded)
	case report.Moved, report.Sailed, report.Teleported, report.Studied, report.Improved, report.CampCleared, report.Adopted, report.Discovered,
		report.Offered, report.Bought, report.Dealt, report.Waits, report.GaveUnit, report.Taught, report.Destroyed,
		report.Cast, report.Stole, report.Withdrew, report.Exchanged, report.Transported, report.ForgotSkill, report.PointsSpread:
		p.Events = append(p.Events, worded)
	case report.Founded, report.Trained, report.Constructed:
		p.Events = append(p.Events, bare)
	case report.Built:
		bare.Amount = e.Amount
		if known {
			bare.Text = e.Text
		}
		p.Events = append(p.Events, bare)
	case report.Blocked:
		if e.Place == nil {
			p.Events = append(p.Events, bare)
		} else {
			p.Warnings = append(p.Warnings, worded)
		}
	case report.GotMessage:
		if e.From != 0 {
			p.Warnings = append(p.Warnings, bare)
		}
	case report.Produced, report.Entertained, report.Recruited, report.Purchased, report.Sold, report.Taxed, report.Raided:
		if e.Amount == 0 {
			p.Warnings = append(p.Warnings, worded)
		} else {
			p.Events = append(p.Events, worded)
		}
	}
}

func (f forecast) idleAndOngoing() (idle []Actor, ongoing []Ongoing) {
	for _, u := range f.Report.Idled(f.rules) {
		idle = append(idle, f.unit(u.ID, u.Name))
	}
	trained := map[int]bool{}
	for _, e := range f.Report.Events {
		trained[e.Unit] = trained[e.Unit] || e.Kind == report.Trained
	}
	for _, u := range f.Report.OwnUnits() {
		// The number of one that is trained is made up.
		if u.Ongoing != "" && !trained[u.ID] {
			ongoing = append(ongoing, Ongoing{Actor: f.unit(u.ID, u.Name), Order: u.Ongoing, Then: u.OnArrival})
		}
	}
	return idle, ongoing
}

// emptyQueues leaves out the cities that are founded or finish something this turn.
func (f forecast) emptyQueues() (cities []Actor) {
	busy := map[int]bool{}
	for _, e := range f.Report.Events {
		if e.Kind == report.Founded || e.Kind == report.Trained || e.Kind == report.Constructed {
			busy[e.City] = true
		}
	}
	for _, c := range f.Report.OwnCities() {
		if len(c.Own.Queue) == 0 && !busy[c.ID] {
			cities = append(cities, city(c.ID, c.Name))
		}
	}
	return cities
}

func (f forecast) noResearch() bool {
	realm := f.Report.Faction.Realm
	if realm == nil || len(realm.Research) > 0 || len(realm.CanResearch) == 0 || realm.Yields.Science <= 0 {
		return false
	}
	return !slices.ContainsFunc(f.Report.Events, func(e report.Event) bool { return e.Kind == report.Discovered })
}
