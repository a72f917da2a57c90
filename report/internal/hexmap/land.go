package hexmap

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/rules/hex"
)

const (
	plainColor = "#c9c3a4"
	treeColor  = "#2f6b3c"
	fogPaint   = `fill="#2a3442" fill-opacity=".47"`
	gridPaint  = `stroke="#2c3a4a"`
)

// small shrinks the art of a whole hex to fit the legend.
func small(art string) string { return `<g transform="scale(.43)">` + art + "</g>" }

func (d *Drawing) tile(color string) string {
	return `<g fill="` + escape(cmp.Or(color, plainColor)) + `" stroke="#1b2531" stroke-opacity=".16">` + d.library.use("hex") + "</g>"
}

// unknown covers everything with an empty grid, which the known hexes hide.
func (d *Drawing) unknown() {
	// The pattern has a hex in its corner, and a hex lies only where x + y is even.
	corner := d.Centre(hex.Coord{X: d.origin.X, Y: d.origin.X})
	d.library["grid"] = fmt.Sprintf(`<pattern id="grid" x="%d" y="%d" width="96" height="56" patternUnits="userSpaceOnUse">`+
		`<path d="M0 0h96v56H0z" fill="%s"/><path d="M0 28h16L32 0h32l16 28h16M16 28l16 28h32l16-28" fill="none" %s/></pattern>`+"\n",
		corner.X, corner.Y, night, gridPaint)
	d.library["spot"] = `<g id="spot" fill-opacity="0">` + d.library.use("hex") + "</g>\n"
	d.printf(`<rect width="%d" height="%d" fill="url(#grid)"/>`, d.Size.X, d.Size.Y)
	d.explain(sights, "in sight", small(d.tile("")))
}

func (d *Drawing) ground(h *Hex, at Point) {
	art := d.tile(h.Terrain.Color)
	cover := d.vegetation(h.Terrain, treeColor)
	d.explain(lands, h.Terrain.Name, small(art+cover))
	if h.Hills {
		cover = d.library.use("hills")
		d.explain(lands, "hills", small(d.tile("")+cover))
	}
	if h.Feature != (Look{}) {
		trees := d.vegetation(h.Feature, cmp.Or(h.Feature.Color, treeColor))
		d.explain(lands, h.Feature.Name, small(d.tile("")+trees))
		if !h.Hills {
			cover = ""
		}
		cover += trees
	}
	d.stamp(art+cover, at)
}

// vegetation is the picture on a terrain or of a feature.
func (d *Drawing) vegetation(look Look, color string) string {
	if HasSprite(look.Sprite) {
		return `<g color="` + escape(color) + `">` + d.library.use(look.Sprite) + "</g>"
	}
	return `<g transform="scale(1.8)" opacity=".6">` + d.library.picture(look) + "</g>"
}

// pen is a line's paint: each stroke of it is drawn over the one before.
type pen []string

var (
	riverPen = pen{`stroke="#d6efff" stroke-width="5.5"`, `stroke="#3488d1" stroke-width="3.5"`}
	roadPen  = pen{`stroke="#5e4423" stroke-width="4"`, `stroke="#e2c48d" stroke-width="2"`}
)

func (p pen) draw(data string) string {
	var out strings.Builder
	out.WriteString(`<g fill="none" stroke-linecap="round" stroke-linejoin="round">`)
	for _, paint := range p {
		fmt.Fprintf(&out, `<path d="%s" %s/>`, data, paint)
	}
	return out.String() + "</g>"
}

// trace draws lines, if there are any, and explains them.
func (d *Drawing) trace(label string, p pen, lines *strokes) {
	if lines.Len() > 0 {
		d.printf("%s", p.draw(lines.String()))
		d.explain(ways, label, p.draw("M-10 4l8-7 12 2"))
	}
}

func (d *Drawing) rivers() {
	var lines strokes
	drawn := map[Point]bool{}
	d.each(func(h *Hex, at Point) {
		for _, side := range h.Rivers {
			// The hexes on both banks may list it.
			if between := at.plus(d.Centre(h.Step(side))); !drawn[between] {
				drawn[between] = true
				lines.side(at, side, &corners)
			}
		}
	})
	d.trace("river", riverPen, &lines)
}

func (d *Drawing) roads() {
	var lines strokes
	d.each(func(h *Hex, at Point) {
		for _, side := range h.Roads {
			next := d.Centre(h.Step(side))
			lines.line(at, Point{(at.X + next.X) / 2, (at.Y + next.Y) / 2})
		}
		if !h.Road {
			return
		}
		joined := h.City != nil
		for _, side := range hex.Directions {
			if next := d.known[h.Step(side)]; next != nil && next.Road {
				joined = true
				if side < hex.South {
					lines.line(at, d.Centre(next.Coord))
				}
			}
		}
		if !joined {
			lines.line(at.plus(Point{-10, 6}), at.plus(Point{10, -6}))
		}
	})
	d.trace("road", roadPen, &lines)
}

func (d *Drawing) resourcesAndWorks(h *Hex, at Point) {
	if h.Resource != (Look{}) {
		art := `<circle r="7.5" fill="#fffaf0" stroke="#5b4630" stroke-width=".8"/>` + d.library.picture(h.Resource)
		d.stamp(d.explain(goods, h.Resource.Name, art), at.plus(Point{-18, -7}))
	}
	if h.Improvement != (Look{}) {
		art := `<rect x="-7" y="-7" width="14" height="14" rx="3" fill="#5b4630"/>` + d.library.picture(h.Improvement)
		d.stamp(d.explain(works, h.Improvement.Name, art), at.plus(Point{17, -7}))
	}
	if h.Pillaged {
		d.stamp(d.explain(works, "pillaged", d.library.use("pillaged")), at.plus(Point{21, -1}))
	}
}

func (d *Drawing) fog() {
	var shade strokes
	d.each(func(h *Hex, at Point) {
		if h.Remembered {
			shade.hex(at)
		}
	})
	if shade.Len() > 0 {
		d.printf(`<path d="%s" %s/>`, shade.String(), fogPaint)
		d.explain(sights, "remembered", small(d.tile("")+"<g "+fogPaint+">"+d.library.use("hex")+"</g>"))
	}
	d.explain(sights, "unknown", small(d.tile(night)))
}

// borders leaves a territory open toward the unknown, where it may go on.
func (d *Drawing) borders() {
	type territory struct{ area, border strokes }
	var owners []Party
	territories := map[Party]*territory{}
	d.each(func(h *Hex, at Point) {
		if h.Owner == (Party{}) {
			return
		}
		if territories[h.Owner] == nil {
			owners = append(owners, h.Owner)
			territories[h.Owner] = &territory{}
		}
		t := territories[h.Owner]
		t.area.hex(at)
		for _, side := range hex.Directions {
			if next := d.known[h.Step(side)]; next != nil && next.Owner != h.Owner {
				t.border.side(at, side, &innerCorners)
			}
		}
	})
	for _, owner := range owners {
		t, color := territories[owner], escape(owner.Color)
		d.printf(`<path d="%s" fill="%s" fill-opacity=".08"/>`, t.area.String(), color)
		d.printf("%s", pen{`stroke="` + color + `" stroke-width="3"`}.draw(t.border.String()))
		d.explain(ways, "border", small(`<g fill="none" stroke="#777" stroke-width="6">`+d.library.use("hex")+"</g>"))
		d.explainParty(owner)
	}
}

func (d *Drawing) explainParty(p Party) {
	d.explain(parties, p.Name, `<circle r="8" fill="`+escape(p.Color)+`" stroke="#fff"/>`)
}
