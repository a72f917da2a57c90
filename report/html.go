package report

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/turnpost/turnpost/report/internal/hexmap"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

//go:embed html
var htmlFiles embed.FS

// layoutOnly is what the files hold for their readers, and no mail need carry.
var layoutOnly = regexp.MustCompile(`(?m)^\t+|^/\*(?s:.*?)\*/\n`)

var htmlTemplates = sync.OnceValues(func() (*template.Template, error) {
	all := template.New("").Funcs(template.FuncMap{"title": rules.Title, "hundredths": hundredths, "join": strings.Join, "date": gameDate})
	names, _ := fs.Glob(htmlFiles, "html/*") // the pattern is sound
	for _, name := range names {
		source, err := htmlFiles.ReadFile(name)
		if err == nil {
			_, err = all.New(name).Parse(layoutOnly.ReplaceAllString(string(source), ""))
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
})

// HTML renders the report as one page that needs neither scripts nor a
// network. The rules must be those of its turn.
func (r *Report) HTML(rs *rules.Ruleset) ([]byte, error) {
	var out bytes.Buffer
	templates, err := htmlTemplates()
	if err == nil {
		err = templates.ExecuteTemplate(&out, "html/page.html", newWebPage(r, rs))
	}
	if err != nil {
		return nil, fmt.Errorf("writing the HTML report: %w", err)
	}
	return out.Bytes(), nil
}

// webPage is what the templates read. All markup that comes from Go comes from
// hexmap, which escapes what it is given; the rest is text for them to escape.
type webPage struct {
	*chart
	Drawing *hexmap.Drawing
	cards   map[hex.Coord]*hexView
	pieces  map[subject]piece
	// pins counts the links to hexes.
	pins int

	// All that has icons or links to hexes is made before the map, which defines
	// the sprites and the anchors.
	Hexes []*hexView
	// Manned are the hexes with units of the reader's, and Watched those with others' only.
	Manned, Watched []*hexView
	Fights          []battleView
	Attention       []noticeView
	Faults          []errorView
	Chapters        []chapter
	Cities          []cityView
}

// newMapPage has only the map and its hexes' cards.
func newMapPage(r *Report, rs *rules.Ruleset) *webPage {
	p := &webPage{chart: newChart(r, rs), cards: map[hex.Coord]*hexView{}, pieces: map[subject]piece{}}
	p.Drawing = p.draw()
	for _, region := range p.known {
		p.addHex(region)
	}
	return p
}

func newWebPage(r *Report, rs *rules.Ruleset) *webPage {
	p := newMapPage(r, rs)
	p.Fights = p.fights()
	p.Attention, p.Faults, p.Chapters, p.Cities = p.attention(), p.faults(), p.chapters(), p.cities()
	return p
}

func (p *webPage) addHex(region *Region) {
	view := p.hexView(region)
	p.Hexes, p.cards[region.Coord()] = append(p.Hexes, view), view
	p.listPieces(region)
	switch {
	case slices.ContainsFunc(region.Units, func(u Unit) bool { return u.Faction == p.Faction.ID }):
		p.Manned = append(p.Manned, view)
	case len(region.Units) > 0 || len(region.Buildings)+len(region.Ships) > 0 && region.Sight != Remembered:
		p.Watched = append(p.Watched, view)
	default:
		return
	}
	view.Link = p.hexLink(region.Coord())
}

// Home is where the map zooms to, or nil if it is empty.
func (p *webPage) Home() *hexmap.Point {
	if home := p.home(); home != nil {
		return new(p.Drawing.Centre(home.Coord()))
	}
	return nil
}

func (p *webPage) Compass() template.HTML { return template.HTML(hexmap.Compass()) }

func (p *webPage) Title() string      { return p.title() }
func (p *webPage) NextOrders() string { return p.nextOrders() }
func (p *webPage) SVG() template.HTML { return template.HTML(p.Drawing.Inline()) }

func (p *webPage) Figures() figureList { return p.figures(p.rules) }

// HasLongWord reports whether a label is one word that the usual column would break.
func (l figureList) HasLongWord() bool {
	const columnLetters = 13
	for _, f := range l {
		if len(f.Label) > columnLetters && !strings.Contains(f.Label, " ") {
			return true
		}
	}
	return false
}

func (p *webPage) Party(faction int) hexmap.Party { return p.party(faction) }

func (p *webPage) KeyIcon(k hexmap.Key) template.HTML { return template.HTML(k.Icon()) }

func (p *webPage) FirstSteps() []string {
	if !p.Faction.New {
		return nil
	}
	return p.firstSteps(p.rules)
}

// tile is a figure to take in at a glance.
type tile struct {
	Label, Value, Change string
	Bad                  bool
}

func (p *webPage) Tiles() []tile {
	if s := p.Faction.Score; s != nil {
		return append(p.holdingTiles(), tile{Label: "Score", Value: strconv.Itoa(s.Points)})
	}
	return p.holdingTiles()
}

func (p *webPage) holdingTiles() []tile {
	c, realm := p.census(p.rules), p.Faction.realm()
	count := func(label string, n int) tile { return tile{Label: label, Value: strconv.Itoa(n), Bad: n < 0} }
	store := func(label string, n, rate int) tile {
		return tile{Label: label, Value: strconv.Itoa(n), Change: fmt.Sprintf("%+d", rate), Bad: rate < 0}
	}
	if !p.rules.HasCities() {
		tiles := []tile{count("Silver", c.money), count("People", c.people), count("Units", c.units)}
		if p.rules.HasUnclaimed() {
			tiles = slices.Insert(tiles, 0, count("Unclaimed", p.Faction.Unclaimed))
		}
		if points := p.Faction.Points; points != nil {
			tiles = append(tiles, tile{Label: "Martial, magic", Value: fmt.Sprintf("%d, %d", points.Martial, points.Magic)})
		}
		return tiles
	}
	return []tile{
		store("Treasury", realm.Treasury, realm.Income-realm.Upkeep), store("Science", realm.Science, realm.Yields.Science),
		store("Culture", realm.Culture, realm.Yields.Culture), count("Happiness", realm.Happiness), count("Cities", c.cities), count("Units", c.units),
	}
}

// realmView is the faction's choices and what it has chosen.
type realmView struct {
	Techs, Policies       []choice
	Effects, Offers, Ties figureList
}

func (p *webPage) Realm() realmView {
	realm := p.Faction.realm()
	return realmView{techChoices(p.rules, realm.CanResearch), policyChoices(p.rules, realm.CanAdopt), p.effects(p.rules), p.offers(), p.ties()}
}

// NewRules are the descriptions.
func (p *webPage) NewRules() (l figureList) {
	for _, d := range p.Descriptions {
		l.add(rules.Title(spacedKey(d.Key))+" ("+d.Kind+")", d.Text)
	}
	return l
}
