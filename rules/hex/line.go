package hex

import "iter"

// Between yields the hexes strictly between two, a step at a time. Where the
// line runs along an edge, the two are those on either side; else they are one.
func Between(from, to Coord) iter.Seq2[Coord, Coord] {
	return func(yield func(Coord, Coord) bool) {
		n := from.Distance(to)
		for i := 1; i < n; i++ {
			if !yield(along(from, to, i, n, 1), along(from, to, i, n, -1)) {
				return
			}
		}
	}
}

// along finds the hex at i/n of the way, nudged to one side. It rounds in cube
// coordinates, which are scaled so that integers suffice.
func along(from, to Coord, i, n, nudge int) Coord {
	const fine = 16
	scale := n * fine
	dq, dr := to.X-from.X, ((to.Y-from.Y)-(to.X-from.X))/2
	exact := [3]int{dq*i*fine + nudge, dr*i*fine + 2*nudge, -(dq+dr)*i*fine - 3*nudge}
	var cube [3]int
	worst, worstError := 0, -1
	for axis, value := range exact {
		cube[axis] = (2*abs(value) + scale) / (2 * scale)
		if value < 0 {
			cube[axis] = -cube[axis]
		}
		if err := abs(cube[axis]*scale - value); err > worstError {
			worst, worstError = axis, err
		}
	}
	cube[worst] -= cube[0] + cube[1] + cube[2]
	return Coord{from.X + cube[0], from.Y + 2*cube[1] + cube[0]}
}

// Edges is a set of a hex's sides.
type Edges uint8

// Has reports whether a side is in the set.
func (e Edges) Has(d Direction) bool { return e&(1<<d) != 0 }

// With returns the set with a side in it.
func (e Edges) With(d Direction) Edges { return e | 1<<d }

// Names lists the sides, clockwise from north.
func (e Edges) Names() (names []string) {
	for _, d := range Directions {
		if e.Has(d) {
			names = append(names, d.String())
		}
	}
	return names
}
