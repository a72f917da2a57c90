package hexmap

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules/hex"
)

// Tick is a column or a row, for a ruler along the map's edge.
type Tick struct {
	Number int
	// At is its place in the drawing. Room is how far it is from the next tick of
	// its rank or higher, so a small map can leave out those with too little.
	At, Room int
}

// Columns are the ticks of the x that some hex has.
func (d *Drawing) Columns() []Tick {
	return d.ticks(columnStep, func(c hex.Coord) (int, int) { return c.X, d.Centre(c).X })
}

// Rows are the same for y.
func (d *Drawing) Rows() []Tick {
	return d.ticks(rowStep, func(c hex.Coord) (int, int) { return c.Y, d.Centre(c).Y })
}

func (d *Drawing) ticks(step int, along func(hex.Coord) (number, at int)) (ticks []Tick) {
	const highestRank = 10
	places := map[int]int{}
	for c := range d.known {
		number, at := along(c)
		places[number] = at
	}
	for _, n := range slices.Sorted(maps.Keys(places)) {
		ticks = append(ticks, Tick{n, places[n], step << min(highestRank, bits.TrailingZeros(uint(n)))})
	}
	return ticks
}

// compassRadius holds all of compass.
const compassRadius = 38

// compass names the six directions as orders do, each beyond its side of a hex.
func compass() string {
	var art strings.Builder
	fmt.Fprintf(&art, `<g font-size="11" font-weight="700" fill="#fff"><circle r="%d" fill="%s" fill-opacity=".85" stroke="#566578"/>`, compassRadius-1, night)
	art.WriteString(`<path d="M-7-12H7l7 12-7 12H-7l-7-12z" fill="none" stroke="#aab6c4"/><path d="M0-10l5 16-5-4-5 4z" fill="#e9bd55"/>`)
	places := [6]Point{{0, -25}, {22, -13}, {22, 13}, {0, 25}, {-22, 13}, {-22, -13}}
	for i, name := range [6]string{"N", "NE", "SE", "S", "SW", "NW"} {
		fmt.Fprintf(&art, `<text x="%d" y="%d">%s</text>`, places[i].X, places[i].Y+4, name)
	}
	return art.String() + "</g>"
}

// Compass is a picture for a page, which keeps it in sight while the map scrolls.
func Compass() string {
	return fmt.Sprintf(`<svg class="compass" viewBox="-%d -%[1]d %d %[2]d" role="img" aria-label="Compass: north is up" %s>%s</svg>`,
		compassRadius, 2*compassRadius, textStyle, compass())
}
