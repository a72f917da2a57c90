package report

import (
	"strconv"

	"github.com/turnpost/turnpost/rules/hex"
)

// link leads to an element of the page; the zero link is none.
type link struct {
	Anchor, Label string
	// Back is the link's own id, if closing what it opens leads back to it.
	Back string
}

// hexLink opens a hex's card on the map; it is empty for a hex that is not there.
// Each has an anchor of its own in the hex, as a page without scripts has no other
// way to know where its reader came from.
func (p *webPage) hexLink(at hex.Coord) link {
	card := p.cards[at]
	if card == nil {
		return link{}
	}
	p.pins++
	n := strconv.Itoa(p.pins)
	l := link{Anchor: "p" + n, Label: at.String(), Back: "r" + n}
	card.Pins = append(card.Pins, l)
	return l
}

// piece is a unit or a city that the page has a place for.
type piece struct {
	name string
	// anchor is that of its entry, or of its last battle if it is gone. A city of another's has none.
	anchor string
	region *Region
}

func (s subject) anchor() string {
	if s.city != 0 {
		return "c" + strconv.Itoa(s.city)
	}
	return "u" + strconv.Itoa(s.unit)
}

// number is what follows a name.
func (s subject) number() string { return (&Fighter{ID: s.unit, City: s.city}).number() }

func (p *webPage) listPieces(r *Region) {
	for i := range r.Units {
		who := subject{unit: r.Units[i].ID}
		p.pieces[who] = piece{r.Units[i].Name, who.anchor(), r}
	}
	if c := r.City; c != nil {
		who := subject{city: c.ID}
		p.pieces[who] = piece{c.Name, textIf(c.Own != nil, who.anchor()), r}
	}
}

// listFallen gives the units that are no longer in sight the battle that they were in.
func (p *webPage) listFallen(s *Side, anchor string) {
	for _, f := range s.Units {
		if who := (subject{unit: f.ID}); f.ID != 0 && p.pieces[who].region == nil {
			p.pieces[who] = piece{name: f.Name, anchor: anchor}
		}
	}
}

// pieceLink leads to what the page tells of a unit or a city.
func (p *webPage) pieceLink(who subject) link {
	piece, listed := p.pieces[who]
	if !listed {
		return link{}
	}
	l := link{Anchor: piece.anchor}
	if piece.anchor == "" {
		l = p.hexLink(piece.region.Coord())
	}
	l.Label = piece.name + who.number()
	return l
}

// placeLink leads to a place, or else to where a unit is now, or else a city.
func (p *webPage) placeLink(place *hex.Coord, unit, city int) link {
	if place != nil && p.at[*place] != nil {
		return p.hexLink(*place)
	}
	for _, who := range [...]subject{{unit: unit}, {city: city}} {
		if region := p.pieces[who].region; region != nil {
			return p.hexLink(region.Coord())
		}
	}
	return link{}
}
