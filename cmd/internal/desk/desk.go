// Package desk answers the browser client's questions about one report: what
// to show, what a draft of orders would bring, and what could be added to it.
// It knows only the report and the rules, so it can leak nothing, and it asks
// the real parser and engine, so it holds no rule of its own.
package desk

import (
	"errors"
	"sync"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/internal/board"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Desk is a report with its rules. It never changes, so any number may use it at once.
type Desk struct {
	Report *report.Report
	Rules  *rules.Ruleset

	book    func() *rulesjson.Book
	notices func() []report.Notice
	units   map[int]placed[*report.Unit]
	cities  map[int]placed[*report.City]
}

type placed[T any] struct {
	it     T
	region *report.Region
}

// New lays out a report.
func New(r *report.Report, rs *rules.Ruleset) *Desk {
	d := &Desk{Report: r, Rules: rs, units: map[int]placed[*report.Unit]{}, cities: map[int]placed[*report.City]{}}
	d.book = sync.OnceValue(func() *rulesjson.Book { return rulesjson.Of(rs) })
	d.notices = sync.OnceValue(func() []report.Notice { return r.Notices(rs) })
	for region, u := range r.OwnUnits() {
		d.units[u.ID] = placed[*report.Unit]{u, region}
	}
	for region, c := range r.OwnCities() {
		d.cities[c.ID] = placed[*report.City]{c, region}
	}
	return d
}

// Subject is who gives an order: an own unit or city, or with neither the faction.
type Subject struct {
	Unit int `json:"unit,omitempty"`
	City int `json:"city,omitempty"`
}

// ErrNotYours is the error for a Subject that the report does not have.
var ErrNotYours = errors.New("you have no such unit or city")

// regionOf finds where a subject is; the faction is nowhere.
func (d *Desk) regionOf(s Subject) (*report.Region, error) {
	u, isUnit := d.units[s.Unit]
	c, isCity := d.cities[s.City]
	switch {
	case s == Subject{}:
		return nil, nil
	case isUnit && s.City == 0:
		return u.region, nil
	case isCity && s.Unit == 0:
		return c.region, nil
	}
	return nil, ErrNotYours
}

// View is all that the page shows of the report itself.
type View struct {
	Game    string             `json:"game"`
	Turn    int                `json:"turn"`
	Faction report.FactionName `json:"faction"`
	// Playing is false in a faction's last report.
	Playing bool `json:"playing"`
	// Address is where orders are mailed.
	Address string       `json:"address,omitempty"`
	Board   *board.Board `json:"board"`
	// News is what needs attention, but no decision.
	News     []board.Entry   `json:"news,omitempty"`
	Trees    []Tree          `json:"trees,omitempty"`
	Glossary []rulebook.Term `json:"glossary"`
	// Template is the draft to begin with. Opening and Closing go around a draft that is mailed.
	Template string `json:"template"`
	Opening  string `json:"opening"`
	Closing  string `json:"closing"`
	// Placeholder stands in Opening where the password belongs.
	Placeholder string `json:"placeholder"`
}

// View draws the report.
func (d *Desk) View() *View {
	r := d.Report
	v := &View{
		Game: r.Game, Turn: r.Turn, Faction: report.FactionName{ID: r.Faction.ID, Name: r.Faction.Name}, Playing: r.Faction.Status == report.Playing,
		Address: r.Address, Board: r.Board(d.Rules), Trees: d.trees(), Glossary: rulebook.Glossary(d.Rules),
		Template: d.template(), Opening: d.opening(), Closing: "#end\n", Placeholder: report.PasswordPlaceholder,
	}
	if r.Faction.New && v.Playing {
		v.News = []board.Entry{{Text: "A first turn is already written in your orders. Change what you like, or leave it as it is."}}
	}
	for _, n := range d.notices() {
		if !n.Kind.Decision() && n.Kind != report.NoticeErrors && n.Kind != report.NoticeMessage {
			v.News = append(v.News, board.Entry{Text: n.Text, Alert: n.Kind != report.NoticeHint, Unit: first(n.Units), City: first(n.Cities), Place: n.Place})
		}
	}
	return v
}

// first is the zero value for an empty list.
func first[T any](list []T) (item T) {
	if len(list) > 0 {
		return list[0]
	}
	return item
}
