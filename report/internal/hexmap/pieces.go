package hexmap

import (
	"fmt"
	"math"
	"strconv"

	"github.com/turnpost/turnpost/rules/hex"
)

// keyColor is the colour of nobody's pieces, in the legend.
const keyColor = "#66707c"

func (d *Drawing) town(color string) string {
	return `<g color="` + escape(color) + `">` + d.library.use("city") + "</g>"
}

func (d *Drawing) smallTown(color string) string {
	return `<g transform="translate(0 3)scale(.7)">` + d.town(color) + "</g>"
}

func (d *Drawing) settlement(h *Hex, at Point) {
	if h.City != nil {
		d.explain(places, "city, with its size", d.smallTown(keyColor))
		d.stamp(d.town(h.Owner.Color), at.plus(Point{0, -3}))
	}
	mark := func(when bool, sprite, label string, offset Point) {
		if when {
			d.stamp(d.explain(places, label, d.library.use(sprite)), at.plus(offset))
		}
	}
	apart := 7
	if t := h.Town; t != nil {
		const roofs = "#a8452f"
		scaled := func(percent int) string {
			return fmt.Sprintf(`<g transform="scale(%g)">%s</g>`, float64(percent)/100, d.town(roofs))
		}
		d.explain(places, t.Kind, moved(Point{0, 3}, scaled(t.Percent*7/10)))
		d.stamp(scaled(t.Percent*8/10), at.plus(Point{0, -6}))
		apart = 18
	}
	mark(h.Camp, "camp", "barbarian camp", Point{0, -2})
	mark(h.Lair, "lair", "lair", Point{-18, -5})
	mark(h.Fort, "fort", "building", Point{-apart, -9})
	mark(h.Ship, "ship", "ship", Point{apart, -9})
	mark(h.Gate, "gate", "gate", Point{23, 1})
}

// A name is fitted to its banner, as the reader's font is not known.
const letterWidth = 6

func shortened(name string) []rune {
	const longest = 16
	letters := []rune(name)
	if len(letters) > longest {
		return append(letters[:longest-1], '…')
	}
	return letters
}

// signpost names a town, across the top of its hex.
func (d *Drawing) signpost(h *Hex, at Point) {
	if h.Town == nil {
		return
	}
	name := shortened(h.Town.Name)
	length := letterWidth * len(name)
	art := fmt.Sprintf(`<rect x="%d" y="-7" width="%d" height="13" rx="3" fill="#f6efdd" stroke="#2b2620" stroke-width=".8"/>`+
		`<text y="3" font-size="9.5" fill="#2b2620" textLength="%d" lengthAdjust="spacingAndGlyphs">%s</text>`,
		-length/2-4, length+8, length, escape(string(name)))
	d.printf(`<g font-weight="700">%s</g>`, moved(at.plus(Point{0, -26}), art))
}

// banner names a city, across the top of its hex.
func (d *Drawing) banner(h *Hex, at Point) {
	c := h.City
	if c == nil {
		return
	}
	name := shortened(c.Name)
	if c.Capital {
		name = append([]rune("★ "), name...)
	}
	length := letterWidth * len(name)
	left := -(length + 24) / 2
	art := fmt.Sprintf(`<rect x="%d" y="-7" width="%d" height="14" rx="7" fill="%s" stroke="#fff"/><circle cx="%d" r="6" fill="#fff"/>`+
		`<text x="%[4]d" y="2.7" font-size="7.5">%d</text>`+
		`<text x="%d" y="3.3" font-size="9.5" fill="#fff" textLength="%d" lengthAdjust="spacingAndGlyphs">%s</text>`,
		left, length+24, escape(h.Owner.Color), left+7, c.Size, left+17+length/2, length, escape(string(name)))
	d.printf(`<g font-weight="700">%s</g>`, moved(at.plus(Point{0, -27}), art+healthBar(c.Health, 36, 8)))
}

// healthBar is drawn only for the wounded.
func healthBar(percent, width, y int) string {
	if percent >= 100 {
		return ""
	}
	color := "#7ed957"
	if percent <= 50 {
		color = "#ff5a3c"
	}
	return fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="3" fill="#222" stroke="#222"/><rect x="%[1]d" y="%[2]d" width="%[4]d" height="3" fill="%s"/>`,
		-width/2, y, width, max(1, width*percent/100), color)
}

func (d *Drawing) disc(color, sprite string) string {
	art := `<circle r="10" fill="` + escape(color) + `" stroke="#fff" stroke-width="1.4"/>`
	if sprite != "" {
		art += d.library.use(sprite)
	}
	return art
}

const foeRing = `<circle r="12" fill="none" stroke="#f01e14" stroke-width="2.4"/>`

// piece is a token in some colour. Several units are a pile with their number.
func (d *Drawing) piece(t Token, color string) string {
	art := d.disc(color, t.Kind.Sprite)
	if t.Foe {
		art += foeRing
	}
	if t.Count > 1 {
		count := strconv.Itoa(t.Count)
		if t.Count > 99 {
			count = "∞"
		}
		art = moved(Point{-3, 2}, d.disc(color, "")) + art +
			`<circle cx="8" cy="-7" r="5.5" fill="#fff" stroke="#222" stroke-width=".6"/><text x="8" y="-4.3" font-size="7.5" font-weight="700">` + count + "</text>"
	}
	return art
}

func (d *Drawing) tokens(h *Hex, at Point) {
	const spacing = 20
	for i, t := range h.Tokens {
		spot := at.plus(Point{spacing*i - spacing*(len(h.Tokens)-1)/2, 12})
		d.stamp(d.piece(t, t.Party.Color)+healthBar(t.Health, 16, 10), spot)
		d.explainParty(t.Party)
		d.explain(forces, t.Kind.Name, d.disc(keyColor, t.Kind.Sprite))
		if t.Count > 1 {
			d.explain(places, "stack or group", d.piece(Token{Count: 3}, keyColor))
		}
		if t.Foe {
			d.explain(places, "enemy", d.piece(Token{Foe: true}, keyColor))
		}
	}
	if h.Battle {
		d.stamp(d.explain(places, "battle", d.library.use("fray")), at.plus(Point{-21, -2}))
	}
}

var (
	pathPen  = pen{`stroke="#14213a" stroke-width="4.5" stroke-opacity=".75"`, `stroke="#ffd84d" stroke-width="2.2"`}
	trailPen = pen{`stroke="#14213a" stroke-width="2.6" stroke-opacity=".65" stroke-dasharray="0 6"`}
)

func (d *Drawing) paths() {
	var trails, paths strokes
	for _, trail := range d.source.Trails {
		d.follow(&trails, trail)
	}
	for _, path := range d.source.Paths {
		if from, to := d.follow(&paths, path); from != to {
			arrowhead(&paths, from, to)
		}
	}
	d.trace("moved this turn", trailPen, &trails)
	d.trace("path ahead", pathPen, &paths)
}

// follow adds the line through some hexes, and returns its last leg.
func (d *Drawing) follow(lines *strokes, hexes []hex.Coord) (from, to Point) {
	for i := 1; i < len(hexes); i++ {
		from, to = d.Centre(hexes[i-1]), d.Centre(hexes[i])
		lines.line(from, to)
	}
	return from, to
}

func arrowhead(lines *strokes, from, tip Point) {
	const length, spread = 10, 0.55
	back := math.Atan2(float64(from.Y-tip.Y), float64(from.X-tip.X))
	for _, angle := range []float64{back - spread, back + spread} {
		lines.line(tip, tip.plus(Point{int(math.Round(length * math.Cos(angle))), int(math.Round(length * math.Sin(angle)))}))
	}
}
