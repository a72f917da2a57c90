package hexmap

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/rules/hex"
)

// A hex is 64 wide and 56 high: as near to regular as small whole numbers get.
const (
	columnStep = 48
	rowStep    = 28
	marginX    = 64
	marginY    = 56
)

// Point is a position in a drawing.
type Point struct{ X, Y int }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// A hex's side d runs from corner d to the next.
var (
	corners      = [6]Point{{-16, -28}, {16, -28}, {32, 0}, {16, 28}, {-16, 28}, {-32, 0}}
	innerCorners = [6]Point{{-15, -26}, {15, -26}, {30, 0}, {15, 26}, {-15, 26}, {-30, 0}}
)

// frame is the part of the world that a drawing shows.
type frame struct {
	origin hex.Coord
	Size   Point
}

func frameOf(m *Map) frame {
	var low, high hex.Coord
	for i, h := range m.Hexes {
		if i == 0 {
			low, high = h.Coord, h.Coord
		}
		low, high = hex.Coord{X: min(low.X, h.X), Y: min(low.Y, h.Y)}, hex.Coord{X: max(high.X, h.X), Y: max(high.Y, h.Y)}
	}
	f := frame{origin: low}
	f.Size = f.Centre(high).plus(Point{marginX, marginY})
	return f
}

// Centre is where a hex is drawn.
func (f frame) Centre(c hex.Coord) Point {
	return Point{marginX + columnStep*(c.X-f.origin.X), marginY + rowStep*(c.Y-f.origin.Y)}
}

// strokes is the data of one path, which is much smaller than a path a line.
type strokes struct{ strings.Builder }

func (s *strokes) line(from, to Point) {
	fmt.Fprintf(s, "M%d %dl%d %d", from.X, from.Y, to.X-from.X, to.Y-from.Y)
}

func (s *strokes) side(centre Point, d hex.Direction, of *[6]Point) {
	s.line(centre.plus(of[d]), centre.plus(of[(d+1)%6]))
}

func (s *strokes) hex(centre Point) {
	start := centre.plus(corners[0])
	fmt.Fprintf(s, "M%d %dh32l16 28-16 28h-32l-16-28z", start.X, start.Y)
}
