// Package hexmap draws a map of hexes as SVG. It knows shapes and layers, and
// is told what stands where.
package hexmap

import (
	"fmt"

	"github.com/turnpost/turnpost/rules/hex"
)

// Map is all that is drawn. A hex that it does not list is unknown.
type Map struct {
	Title string
	Hexes []Hex
	// Paths are journeys still to make, and Trails those just made.
	Paths, Trails [][]hex.Coord
}

// Hex is one known hex.
type Hex struct {
	hex.Coord
	// Tip is shown on pointing at it, in a map that stands alone.
	Tip        string
	Remembered bool

	Terrain, Feature         Look
	Resource, Improvement    Look
	Hills, Road, Pillaged    bool
	Rivers                   []hex.Direction
	Owner                    Party
	City                     *City
	Camp, Fort, Ship, Battle bool
	Tokens                   []Token

	Town       *Town
	Lair, Gate bool
	// Roads lead from the centre to these sides, whatever lies beyond.
	Roads []hex.Direction
}

// Town is a settlement that belongs to nobody.
type Town struct {
	Name, Kind string
	// Percent is its picture's size, of a city's.
	Percent int
}

// Look is how a rule is drawn; the zero Look is nothing.
type Look struct {
	Name string
	// Sprite names its picture. If there is no such, Symbol is written.
	Sprite, Symbol string
	Color          string
}

// Party is a faction; the zero Party is nobody.
type Party struct{ Name, Color string }

// City is a city, which belongs to its hex's owner.
type City struct {
	Name    string
	Size    int
	Capital bool
	Health  int // in percent
}

// Token stands for one unit or several.
type Token struct {
	Party  Party
	Kind   Look
	Count  int
	Health int // in percent
	Foe    bool
}

// MaxTokens is how many fit a hex.
const MaxTokens = 3

// Anchor is the id of the element that a hex links to.
func Anchor(c hex.Coord) string { return fmt.Sprintf("h%d_%d", c.X, c.Y) }
