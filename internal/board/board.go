// Package board is a report as the browser client shows it: the map, and a
// card for all that is on it. All is text, but for the fields that are SVG.
package board

import "github.com/turnpost/turnpost/rules/hex"

// SVG is markup in which all text has been escaped.
type SVG string

// Board is one report.
type Board struct {
	Map    SVG     `json:"map"`
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Legend []Key   `json:"legend"`
	Hexes  []Hex   `json:"hexes"`
	Tiles  []Tile  `json:"tiles"`
	Realm  []Fact  `json:"realm"`
	Deals  []Fact  `json:"deals"`
	Events []Entry `json:"events"`
	Fights []Entry `json:"fights"`
	Errors []Entry `json:"errors"`
	// Post has the messages and the newspaper.
	Post []Entry `json:"post"`
}

// Key explains a picture on the map.
type Key struct {
	Icon  SVG    `json:"icon"`
	Label string `json:"label"`
}

// Tile is a figure to take in at a glance.
type Tile struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Change string `json:"change,omitempty"`
	Bad    bool   `json:"bad,omitempty"`
}

// Fact is a labelled value, in which rules may be named.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
	Meter *Meter `json:"meter,omitempty"`
}

// Meter is how full something is.
type Meter struct {
	Value int `json:"value"`
	Max   int `json:"max"`
}

// Point is a position in the map's picture.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Hex is a known hex.
type Hex struct {
	At     hex.Coord `json:"at"`
	Centre Point     `json:"centre"`
	Title  string    `json:"title"`
	Facts  []Fact    `json:"facts,omitempty"`
	City   *City     `json:"city,omitempty"`
	Units  []Unit    `json:"units,omitempty"`
}

// Unit is one in sight.
type Unit struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Icon SVG    `json:"icon"`
	Own  bool   `json:"own,omitempty"`
	// Leader is the unit that it follows, if any.
	Leader  int    `json:"leader,omitempty"`
	Summary string `json:"summary"`
	Health  *Meter `json:"health,omitempty"`
	Facts   []Fact `json:"facts,omitempty"`
}

// City is one that is known.
type City struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Icon    SVG    `json:"icon"`
	Own     bool   `json:"own,omitempty"`
	Summary string `json:"summary"`
	Health  *Meter `json:"health,omitempty"`
	Facts   []Fact `json:"facts,omitempty"`
	Plan    *Plan  `json:"plan,omitempty"`
	// Worked are the hexes that its citizens work.
	Worked []hex.Coord `json:"worked,omitempty"`
}

// Plan is a city from above, on a grid.
type Plan struct {
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Lots   []Lot `json:"lots"`
}

// Lot is a plot of a Plan. One that is free has no Name.
type Lot struct {
	Corner Point  `json:"corner"`
	Size   Point  `json:"size"`
	Name   string `json:"name,omitempty"`
	Symbol string `json:"symbol,omitempty"`
}

// Entry is a line of a list, with what it is about.
type Entry struct {
	Text  string     `json:"text"`
	Alert bool       `json:"alert,omitempty"`
	Unit  int        `json:"unit,omitempty"`
	City  int        `json:"city,omitempty"`
	Place *hex.Coord `json:"place,omitempty"`
}
