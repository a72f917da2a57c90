package report

import (
	"strings"

	"github.com/turnpost/turnpost/rules/hex"
)

// compass places a hex's neighbours around it, in rows of three columns.
var compass = map[string]struct{ row, column int }{
	"north": {0, 1}, "northwest": {1, 0}, "northeast": {1, 2},
	"southwest": {3, 0}, "southeast": {3, 2}, "south": {4, 1},
}

// surroundings draws a hex among its neighbours, and says what it offers, for
// the map format of the template.
func (t *text) surroundings(r *Region) {
	const columnWidth = 20
	var grid [5][3]string
	grid[2][1] = "< " + t.terrains.get(r.Terrain).name + " >"
	for _, exit := range r.Exits {
		at := compass[exit.Direction]
		direction, _ := hex.ParseDirection(exit.Direction) // a report has no others
		grid[at.row][at.column] = strings.ToUpper(direction.Short()) + " " + t.terrains.get(exit.Terrain).name + " " + exit.Coord().String()
	}
	for _, row := range grid {
		t.add(bannerLead)
		for column, cell := range row {
			t.padTo(len(bannerLead) + column*columnWidth)
			t.add(cell)
		}
		t.trimEnd()
		t.verbatim()
	}
	t.add("Wages ")
	t.wage(r).addAll(", recruits ", r.recruitWords(t.rules), ". ")
	if len(r.Products) > 0 {
		t.addAll("Produces ", goods(t.rules, 0, r.Products), ". ")
	}
	t.landmarks(r)
	t.trimEnd()
	t.wrap(bannerLead, bannerLead)
}
