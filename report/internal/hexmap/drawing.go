package hexmap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules/hex"
)

const (
	night = "#1b2531"
	// labelStyle has a halo, so that coordinates can be read on any ground.
	labelStyle = `font-size="10" fill="#0b141d" stroke="#fff" stroke-opacity=".85" stroke-width="2.6" stroke-linejoin="round" paint-order="stroke"`
	textStyle  = `font-family="system-ui,'DejaVu Sans',sans-serif" text-anchor="middle"`
)

// Drawing is a map as markup, to set in a page or to stand alone.
type Drawing struct {
	frame
	// Legend explains what the map shows, and nothing else.
	Legend []Key

	source  *Map
	known   map[hex.Coord]*Hex
	library library
	// stamps are the ids of art that is defined once and used often, by that art.
	stamps    map[string]string
	explained map[Key]bool
	body      strings.Builder
}

// Key is one entry of the legend.
type Key struct {
	Label string
	group group
	art   string
}

// group orders the legend.
type group int

const (
	sights group = iota
	lands
	ways
	goods
	works
	places
	forces
	parties
)

// Draw lays out a map.
func Draw(m *Map) *Drawing {
	d := &Drawing{frame: frameOf(m), source: m, known: map[hex.Coord]*Hex{}, library: library{}, stamps: map[string]string{}, explained: map[Key]bool{}}
	for i := range m.Hexes {
		d.known[m.Hexes[i].Coord] = &m.Hexes[i]
	}
	d.unknown()
	d.each(d.ground)
	d.rivers()
	d.roads()
	d.each(d.resourcesAndWorks)
	d.fog()
	d.borders()
	d.each(d.settlement)
	d.paths()
	d.each(d.banner)
	d.each(d.signpost)
	d.each(d.tokens)
	slices.SortStableFunc(d.Legend, func(a, b Key) int { return cmp.Compare(a.group, b.group) })
	return d
}

func (d *Drawing) each(draw func(h *Hex, centre Point)) {
	for i := range d.source.Hexes {
		h := &d.source.Hexes[i]
		draw(h, d.Centre(h.Coord))
	}
}

func (d *Drawing) printf(format string, args ...any) { fmt.Fprintf(&d.body, format+"\n", args...) }

// stamp draws art that is likely to be drawn again.
func (d *Drawing) stamp(art string, at Point) {
	id, ok := d.stamps[art]
	if !ok {
		id = fmt.Sprint("s", len(d.stamps))
		d.stamps[art] = id
		d.library[id] = `<g id="` + id + `">` + art + "</g>\n"
	}
	d.printf(`<use href="#%s" x="%d" y="%d"/>`, id, at.X, at.Y)
}

// explain adds art to the legend, once, and returns it.
func (d *Drawing) explain(g group, label, art string) string {
	if key := (Key{label, g, art}); !d.explained[key] {
		d.explained[key] = true
		d.Legend = append(d.Legend, key)
	}
	return art
}

// Inline is the map for a page, in which each hex links to its Anchor.
func (d *Drawing) Inline() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg viewBox="0 0 %d %d" aria-label="%s" %s>`, d.Size.X, d.Size.Y, escape(d.source.Title), textStyle)
	d.layers(&out, "a", func(h *Hex) string { return ` href="#` + Anchor(h.Coord) + `">` })
	return out.String() + "</svg>"
}

// Document is the map as a file of its own, with its title and legend.
func (d *Drawing) Document() string {
	const titleHeight, keyWidth, keyHeight, narrowest = 2*compassRadius + 8, 210, 30, 640
	width := max(d.Size.X, narrowest)
	columns := width / keyWidth
	top := titleHeight + d.Size.Y + keyHeight
	height := top + keyHeight*((len(d.Legend)+columns-1)/columns)
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" %s>
<title>%s</title>
<rect width="%[1]d" height="%[2]d" fill="#f4efe4"/>
<text x="14" y="48" font-size="19" text-anchor="start">%[4]s</text>
%s
<g transform="translate(%d %d)">`, width, height, textStyle, escape(d.source.Title),
		moved(Point{width - titleHeight/2, titleHeight / 2}, compass()), (width-d.Size.X)/2, titleHeight)
	d.layers(&out, "g", func(h *Hex) string { return "><title>" + escape(h.Tip) + "</title>" })
	out.WriteString("</g>\n")
	for i, key := range d.Legend {
		label := `<text x="20" y="4" font-size="12" text-anchor="start">` + escape(key.Label) + "</text>"
		out.WriteString(moved(Point{26 + keyWidth*(i%columns), top + keyHeight*(i/columns)}, key.art+label) + "\n")
	}
	return out.String() + "</svg>\n"
}

// layers writes the map, and on top an element for each hex that takes the
// pointer, which a script can find by data-hex="x,y". opening gives the rest of
// that element's start.
func (d *Drawing) layers(out *strings.Builder, element string, opening func(*Hex) string) {
	fmt.Fprintf(out, "\n<defs>\n%s</defs>\n%s", d.library, d.body.String())
	out.WriteString(`<g class="spots" ` + labelStyle + ">\n")
	d.each(func(h *Hex, at Point) {
		fmt.Fprintf(out, `<%s data-hex="%d,%d" transform="translate(%d %d)"%s<use href="#spot" stroke="none"/>`, element, h.X, h.Y, at.X, at.Y, opening(h))
		if h.City == nil && h.Town == nil {
			fmt.Fprintf(out, `<text y="-17">%d,%d</text>`, h.X, h.Y)
		}
		fmt.Fprintf(out, "</%s>\n", element)
	})
	out.WriteString("</g>")
}

// Icon is a key's picture, for the page that has the map Inline.
func (k Key) Icon() string { return icon(k.art) }

func icon(art string) string {
	return `<svg class="icon" viewBox="-14 -13 28 26" text-anchor="middle">` + art + "</svg>"
}

// Icon is a unit's picture, for a page. Call it before Inline, which defines
// the sprites that have been used.
func (d *Drawing) Icon(p Party, kind Look) string { return icon(d.disc(p.Color, kind.Sprite)) }

// CityIcon is Icon for a city.
func (d *Drawing) CityIcon(p Party) string { return icon(d.smallTown(p.Color)) }
