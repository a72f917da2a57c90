package hexmap

import (
	_ "embed"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed sprites.svg
var spriteFile string

// sprites are the lines of the file that have an id, by that.
var sprites = sync.OnceValue(func() map[string]string {
	byID := map[string]string{}
	for line := range strings.Lines(spriteFile) {
		if _, rest, ok := strings.Cut(line, ` id="`); ok {
			id, _, _ := strings.Cut(rest, `"`)
			byID[id] = line
		}
	}
	return byID
})

// HasSprite reports whether there is a picture of that name.
func HasSprite(name string) bool { return sprites()[name] != "" }

// library collects definitions, so that a drawing carries only those it uses.
type library map[string]string

// use returns a sprite, centred on the origin.
func (l library) use(sprite string) string {
	l[sprite] = sprites()[sprite]
	return `<use href="#` + sprite + `"/>`
}

// picture returns a rule's sprite, or its symbol if it has none.
func (l library) picture(look Look) string {
	if HasSprite(look.Sprite) {
		return l.use(look.Sprite)
	}
	if look.Symbol == "" {
		return ""
	}
	return `<text y="3.5" font-size="10" font-weight="700" fill="#3b3226">` + escape(look.Symbol) + `</text>`
}

func (l library) String() string {
	var out strings.Builder
	for _, id := range slices.Sorted(maps.Keys(l)) {
		out.WriteString(l[id])
	}
	return out.String()
}

// escape makes any words safe as text or in an attribute, in XML as in HTML.
func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}

func moved(to Point, art string) string {
	return fmt.Sprintf(`<g transform="translate(%d %d)">%s</g>`, to.X, to.Y, art)
}
