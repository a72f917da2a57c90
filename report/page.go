package report

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const pageWidth = 70

// maxOverhang is how far a line may pass the width so that the next begins safely.
const maxOverhang = 20

// page builds the text report: a paragraph is put together piece by piece, and
// then wrapped. Players' clients read the report by how its lines begin, so no
// line that holds a player's words may begin like anything else, and none may
// look like a region's header unless it is written by wrapPlace or verbatim.
type page struct {
	out       []byte
	paragraph []byte
	// hasPlaces is whether clients read places from the paragraph.
	hasPlaces bool
}

func (p *page) add(text string) *page {
	p.paragraph = append(p.paragraph, text...)
	return p
}

// addAll is slower than a chain of add, in which constants are copied in line.
func (p *page) addAll(pieces ...string) *page {
	for _, piece := range pieces {
		p.add(piece)
	}
	return p
}

// number spells out short numbers itself: they are nearly all there are, and
// strconv takes three times as long over them.
func (p *page) number(n int) *page {
	digit := func(power uint) byte { return '0' + byte(uint(n)/power%10) }
	switch {
	case n < 0 || n >= 10_000:
		p.paragraph = strconv.AppendInt(p.paragraph, int64(n), 10)
	case n < 10:
		p.paragraph = append(p.paragraph, digit(1))
	case n < 100:
		p.paragraph = append(p.paragraph, digit(10), digit(1))
	case n < 1000:
		p.paragraph = append(p.paragraph, digit(100), digit(10), digit(1))
	default:
		p.paragraph = append(p.paragraph, digit(1000), digit(100), digit(10), digit(1))
	}
	return p
}

// alignedNumber adds n at the right of a column that is at least width wide.
func (p *page) alignedNumber(n, width int) {
	var room [20]byte
	digits := strconv.AppendInt(room[:0], int64(n), 10)
	p.padTo(len(p.paragraph) + width - len(digits))
	p.paragraph = append(p.paragraph, digits...)
}

// padTo adds spaces until the paragraph has length bytes.
func (p *page) padTo(length int) {
	for len(p.paragraph) < length {
		p.paragraph = append(p.paragraph, ' ')
	}
}

// trimEnd drops the paragraph's last spaces. It keeps the buffer, which
// bytes.TrimRight alone drops when nothing is left.
func (p *page) trimEnd() { p.paragraph = p.paragraph[:len(bytes.TrimRight(p.paragraph, " "))] }

// title is add(rules.Title(word)) without its allocation.
func (p *page) title(word string) *page {
	if word == "" || word[0] < 'a' || word[0] > 'z' {
		return p.add(word)
	}
	p.paragraph = append(p.paragraph, word[0]-'a'+'A')
	return p.add(word[1:])
}

// named adds "Name (12)".
func (p *page) named(name string, id int) *page {
	return p.add(field(name)).add(" (").number(id).add(")")
}

// listing is a list at the end of the paragraph.
type listing struct {
	page  *page
	start int
}

func (p *page) listHere() listing { return listing{p, len(p.paragraph)} }

// next begins a member.
func (l listing) next() *page {
	if len(l.page.paragraph) > l.start {
		l.page.add(", ")
	}
	return l.page
}

// orNone ends a list that may have no member.
func (l listing) orNone() *page {
	if len(l.page.paragraph) == l.start {
		l.page.add("none")
	}
	return l.page
}

// line writes a line of our own, and leaves the paragraph as it is.
func (p *page) line(text string) {
	start := len(p.out)
	p.out = append(p.out, text...)
	if end := headerEnd(p.out[start:]); end > 0 {
		p.out = slices.Insert(p.out, start+end, ',')
	}
	p.blank()
}

func (p *page) blank() { p.out = append(p.out, '\n') }

// unwrapped ends the paragraph as one line.
func (p *page) unwrapped() {
	p.paragraph = noHeader(p.paragraph)
	p.verbatim()
}

// verbatim is unwrapped for a line of the template, in which clients look for no regions.
func (p *page) verbatim() {
	p.out = append(p.out, p.paragraph...)
	p.blank()
	p.paragraph, p.hasPlaces = p.paragraph[:0], false
}

// unwrappedName ends the paragraph as one line that begins with a player's words.
func (p *page) unwrappedName() {
	if isMisleading(p.paragraph) {
		p.out = append(p.out, '\'')
	}
	p.unwrapped()
}

// wrap ends the paragraph. Its first line begins with lead, and the others
// with indent.
func (p *page) wrap(lead, indent string) { p.wrapMarked(lead, indent, markers.in(lead)) }

// wrapHeading is wrap for a paragraph that begins with a heading of ours.
func (p *page) wrapHeading() { p.wrapMarked("", "  ", true) }

// wrapMarked is wrap; marked is whether the first line's start is safe whatever follows.
func (p *page) wrapMarked(lead, indent string, marked bool) {
	p.paragraph = noHeader(p.paragraph)
	p.flow(lead, indent, marked)
}

// wrapPlace is wrap for a region's header or an exit.
func (p *page) wrapPlace(lead, indent string) { p.flow(lead, indent, false) }

func (p *page) flow(lead, indent string, marked bool) {
	out, rest := p.out, p.paragraph
	for first := true; len(rest) > 0; first = false {
		end := breakPoint(rest, pageWidth-len(lead))
		if place := headerEnd(rest[:end]); place > 0 && !first {
			if p.hasPlaces {
				// A comma would spoil the place, so the line above takes it.
				out = append(append(out[:len(out)-1], ' '), rest[:place]...)
				out, rest = append(out, '\n'), skipSpaces(rest[place:])
				continue
			}
			rest = noHeader(rest)
			end = breakPoint(rest, pageWidth-len(lead))
		}
		out = append(out, lead...)
		if !marked && isMisleading(rest) || looksBlank(rest[:end]) {
			out = append(out, '\'')
		}
		out = append(append(out, rest[:end]...), '\n')
		rest = skipSpaces(rest[end:])
		lead = indent
		marked = strings.HasPrefix(indent, ";")
	}
	p.out = out
	p.paragraph, p.hasPlaces = p.paragraph[:0], false
}

// breakPoint finds the last space within width characters, or else the first.
// If the next line would have to be marked it looks a little further on, and
// never back: clients join two lines only if the first is full.
func breakPoint(text []byte, width int) int {
	if len(text) <= width {
		return len(text)
	}
	limit := bytesOfRunes(text, width)
	if limit == len(text) {
		return limit
	}
	full := bytes.LastIndexByte(text[:limit+1], ' ')
	if full <= 0 {
		full = nextSpace(text, limit)
	}
	for end := full; end <= limit+maxOverhang; end = nextSpace(text, end+1) {
		if !isMisleading(text[end:]) {
			return end
		}
	}
	return full
}

// nextSpace is the index of the first space from an index on, or else the text's length.
func nextSpace(text []byte, from int) int {
	if i := bytes.IndexByte(text[from:], ' '); i >= 0 {
		return from + i
	}
	return len(text)
}

// bytesOfRunes is the length of the first n characters of text.
func bytesOfRunes(text []byte, n int) int {
	const highBits = 0x8080808080808080
	rest := text
	for ; n >= 8 && len(rest) >= 8 && binary.LittleEndian.Uint64(rest)&highBits == 0; n -= 8 {
		rest = rest[8:]
	}
	for ; n > 0 && len(rest) > 0; n-- {
		_, size := utf8.DecodeRune(rest)
		rest = rest[size:]
	}
	return len(text) - len(rest)
}
