package report

import (
	"maps"
	"slices"
	"sync"
	"unicode"

	"github.com/turnpost/turnpost/rules/hex"
)

const (
	cellWidth = 4
	// stripWidth is how many columns fit a line; a wider map is drawn in strips.
	stripWidth = 16
)

type cell struct {
	hex.Coord
	text [3]byte
}

func (t *text) drawMap() {
	legend := map[string]string{}
	cells := t.cells(legend)
	if len(cells) == 0 {
		return
	}
	t.line("Map of what you know (x across, y down):")
	for _, strip := range strips(cells) {
		t.strip(strip)
	}
	t.blank()
	t.line("  Capital letter: you see who is there. Small letter: terrain only.")
	for i, symbol := range slices.Sorted(maps.Keys(legend)) {
		t.addAll([]string{"Letters: ", ", "}[min(i, 1)], symbol, " ", legend[symbol])
	}
	t.add(".").wrap("  ", "    ")
	t.line("  < > your units, { } others' units only.")
	if t.rules.HasCities() {
		t.line("  [ ] your city, # # another's city, ! ! a barbarian camp.")
	}
	if t.rules.HasLocalEconomy() {
		t.line("  = = a town in which you see no unit.")
	}
	t.blank()
}

var hexSets = sync.Pool{New: func() any { return map[hex.Coord]bool{} }}

// cells returns a cell for each known hex, and notes the symbols used.
func (t *text) cells(legend map[string]string) []cell {
	cells := make([]cell, 0, 3*len(t.Regions))
	drawn := hexSets.Get().(map[hex.Coord]bool)
	defer hexSets.Put(drawn)
	clear(drawn)
	draw := func(at hex.Coord, key string, r *Region, town *Town) {
		if drawn[at] {
			return
		}
		terrain := t.terrains.get(key).rule
		if terrain == nil {
			return
		}
		symbol, name, frame := terrain.Symbol, terrain.Name, "  "
		if r != nil {
			frame = t.frame(r)
			if feature := t.rules.Features.Find(r.Feature); feature != nil {
				symbol, name = feature.Symbol, feature.Name
			} else if r.Hills {
				symbol, name = "h", "hills"
			}
		}
		if town != nil && frame == "  " {
			frame = "=="
		}
		drawn[at] = true
		legend[symbol] = name
		letter := symbol[0]
		if r != nil && r.Sight != Remembered {
			letter = byte(unicode.ToUpper(rune(letter)))
		}
		cells = append(cells, cell{at, [3]byte{frame[0], letter, frame[1]}})
	}
	for i := range t.Regions {
		draw(t.Regions[i].Coord(), t.Regions[i].Terrain, &t.Regions[i], t.Regions[i].Town)
	}
	for i := range t.Regions {
		for _, exit := range t.Regions[i].Exits {
			draw(exit.Coord(), exit.Terrain, nil, exit.Town)
		}
	}
	return cells
}

func (t *text) frame(r *Region) string {
	switch {
	case r.City != nil && r.City.Own != nil:
		return "[]"
	case r.City != nil:
		return "##"
	case r.Camp:
		return "!!"
	case r.Sight == Present:
		return "<>"
	case len(r.Units) > 0:
		return "{}"
	}
	return "  "
}

// strip is a part of the map that is narrow enough for a line.
type strip struct {
	left, right int
	cells       []cell
}

// strips divides cells from west to east. Each strip starts at a cell.
func strips(cells []cell) (all []strip) {
	for len(cells) > 0 {
		left := slices.MinFunc(cells, func(a, b cell) int { return a.X - b.X }).X
		s, n := strip{left: left, right: left}, 0
		for i, c := range cells {
			if c.X < left+stripWidth {
				s.right = max(s.right, c.X)
				cells[i], cells[n] = cells[n], c
				n++
			}
		}
		s.cells = cells[:n]
		cells = cells[n:]
		all = append(all, s)
	}
	return all
}

// strip draws a strip. Rows with no cell are left out.
func (t *text) strip(s strip) {
	const margin = 5
	t.blank()
	t.padTo(margin)
	for x := s.left; x <= s.right; x++ {
		t.alignedNumber(x, cellWidth)
	}
	t.unwrapped()
	slices.SortFunc(s.cells, func(a, b cell) int { return a.Compare(b.Coord) })
	for i, c := range s.cells {
		if i == 0 || c.Y != s.cells[i-1].Y {
			t.alignedNumber(c.Y, margin)
		}
		t.padTo(margin + cellWidth*(c.X-s.left) + 2)
		t.add(string(c.text[:]))
		if i == len(s.cells)-1 || s.cells[i+1].Y != c.Y {
			t.trimEnd()
			t.unwrapped()
		}
	}
}
