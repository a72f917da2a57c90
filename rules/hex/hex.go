// Package hex is the geometry of the map: flat-topped hexes with x + y even,
// y growing to the south.
package hex

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
)

// Coord is the position of a hex.
type Coord struct {
	X int `json:"x" jsonschema:"Column, growing to the east."`
	Y int `json:"y" jsonschema:"Half-row, growing to the south; x + y is even."`
}

func (c Coord) String() string { return "(" + strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y) + ")" }

// Valid reports whether a hex can lie at c.
func (c Coord) Valid() bool { return (c.X+c.Y)%2 == 0 }

// Compare orders hexes north to south, then west to east.
func (c Coord) Compare(other Coord) int {
	if c.Y != other.Y {
		return cmp.Compare(c.Y, other.Y)
	}
	return cmp.Compare(c.X, other.X)
}

// Step returns the neighbour in a direction.
func (c Coord) Step(d Direction) Coord { return Coord{c.X + offsets[d].X, c.Y + offsets[d].Y} }

// Toward returns the direction of a neighbour; false if it is none.
func (c Coord) Toward(neighbour Coord) (Direction, bool) {
	for _, d := range Directions {
		if c.Step(d) == neighbour {
			return d, true
		}
	}
	return 0, false
}

// Distance is the least number of steps to another hex.
func (c Coord) Distance(other Coord) int {
	dx, dy := abs(c.X-other.X), abs(c.Y-other.Y)
	return dx + max(0, (dy-dx)/2)
}

// Within yields c and every hex up to radius steps away, in map order.
func (c Coord) Within(radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for dy := -2 * radius; dy <= 2*radius; dy++ {
			reach := min(radius, 2*radius-abs(dy))
			reach -= (reach + dy) & 1
			for dx := -reach; dx <= reach; dx += 2 {
				if !yield(Coord{c.X + dx, c.Y + dy}) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

// Direction is one of the six sides of a hex.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	Northeast
	Southeast
	South
	Southwest
	Northwest
)

// Directions lists all six.
var Directions = [6]Direction{North, Northeast, Southeast, South, Southwest, Northwest}

var (
	offsets    = [6]Coord{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	longNames  = [6]string{"north", "northeast", "southeast", "south", "southwest", "northwest"}
	shortNames = [6]string{"n", "ne", "se", "s", "sw", "nw"}
)

func (d Direction) String() string { return longNames[d] }

// Short is the abbreviation, such as "ne".
func (d Direction) Short() string { return shortNames[d] }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return (d + 3) % 6 }

// ParseDirection reads a direction's name or abbreviation, in any case.
func ParseDirection(word string) (Direction, bool) {
	word = strings.ReplaceAll(strings.ToLower(word), "-", "")
	for _, d := range Directions {
		if word == longNames[d] || word == shortNames[d] {
			return d, true
		}
	}
	return 0, false
}

// DirectionNames lists the full names.
func DirectionNames() []string { return append([]string(nil), longNames[:]...) }
