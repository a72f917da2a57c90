package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/report/internal/hexmap"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Map draws what the report knows of the world as an SVG file, with a legend.
// Here and in a page, the element that takes a hex's clicks has data-hex="x,y".
func (r *Report) Map(rs *rules.Ruleset) []byte {
	return []byte(newChart(r, rs).draw().Document())
}

// chart decides what a report's map shows.
type chart struct {
	*Report
	rules *rules.Ruleset
	// known has the regions, and after them the hexes known only as exits.
	known []*Region
	at    map[hex.Coord]*Region
}

// glimpsed is the sight of a hex that is known only as an exit.
const glimpsed Sight = "glimpsed"

func newChart(r *Report, rs *rules.Ruleset) *chart {
	c := &chart{Report: r, rules: rs, at: map[hex.Coord]*Region{}}
	add := func(region *Region) {
		c.known = append(c.known, region)
		c.at[region.Coord()] = region
	}
	for i := range r.Regions {
		add(&r.Regions[i])
	}
	for i := range r.Regions {
		for _, exit := range r.Regions[i].Exits {
			if c.at[exit.Coord()] == nil {
				add(&Region{X: exit.X, Y: exit.Y, Terrain: exit.Terrain, Name: exit.Name, Sight: glimpsed, Economy: Economy{Town: exit.Town}})
			}
		}
	}
	return c
}

func (c *chart) title() string {
	return fmt.Sprintf("%s, turn %d: %s", c.Game, c.Turn, c.Faction.Name)
}

// home is the reader's capital, or else its largest city, or the hex with most of its
// people. With none of these it is a hex in the midst of those known, if there are any.
func (c *chart) home() *Region {
	if len(c.known) == 0 {
		return nil
	}
	home, size := c.known[len(c.known)/2], 0
	for r, city := range c.OwnCities() {
		if city.Own.Capital {
			return r
		}
		if city.Population > size {
			home, size = r, city.Population
		}
	}
	if size > 0 {
		return home
	}
	heads := map[*Region]int{}
	for r, u := range c.OwnUnits() {
		heads[r] += u.headCount()
		if heads[r] > heads[home] {
			home = r
		}
	}
	return home
}

func (c *chart) draw() *hexmap.Drawing {
	m := &hexmap.Map{Title: c.title()}
	battleSites := map[hex.Coord]bool{}
	for i := range c.Battles {
		battleSites[c.Battles[i].Place] = true
	}
	for _, r := range c.known {
		h := c.hex(r)
		h.Battle = battleSites[h.Coord]
		m.Hexes = append(m.Hexes, h)
	}
	for r, u := range c.OwnUnits() {
		if len(u.Path) > 0 {
			m.Paths = append(m.Paths, append([]hex.Coord{r.Coord()}, u.Path...))
		}
	}
	// All members of a stack tell of the same step.
	walked := map[[2]hex.Coord]bool{}
	for _, e := range c.Events {
		if (e.Kind == Moved || e.Kind == Sailed) && e.Origin != nil && e.Place != nil {
			if leg := [2]hex.Coord{*e.Origin, *e.Place}; !walked[leg] {
				walked[leg] = true
				m.Trails = append(m.Trails, leg[:])
			}
		}
	}
	return hexmap.Draw(m)
}

func (c *chart) hex(r *Region) hexmap.Hex {
	h := hexmap.Hex{
		Coord: r.Coord(), Tip: c.tip(r), Remembered: r.Sight == Remembered || r.Sight == glimpsed,
		Terrain: terrainLook(c.rules, r.Terrain), Feature: featureLook(c.rules, r.Feature),
		Resource: resourceLook(c.rules, r.Resource), Improvement: improvementLook(c.rules, r.Improvement),
		Hills: r.Hills, Road: r.Road, Pillaged: r.Pillaged, Camp: r.Camp, Ship: len(r.Ships) > 0,
		Town: townLook(c.rules, r.Town), Gate: r.Gate > 0, Tokens: c.tokens(r.Units),
	}
	for i := range r.Buildings {
		s := &r.Buildings[i]
		kind := structureType(c.rules, s)
		side, isRoad := hex.ParseDirection(string(kind.Road))
		switch {
		case kind.Lair != nil:
			h.Lair = true
		case isRoad && s.WorkLeft == 0:
			h.Roads = append(h.Roads, side)
		default:
			h.Fort = true
		}
	}
	for _, name := range r.Rivers {
		if side, ok := hex.ParseDirection(name); ok {
			h.Rivers = append(h.Rivers, side)
		}
	}
	if r.Owner != 0 {
		h.Owner = c.party(r.Owner)
	}
	if city := r.City; city != nil {
		h.Owner = c.party(city.Faction)
		h.City = &hexmap.City{Name: city.Name, Size: city.Population, Capital: city.Own != nil && city.Own.Capital, Health: percent(city.HP, city.MaxHP)}
	}
	return h
}

// place words a hex: "plain (3,5) in Ys".
func (c *chart) place(r *Region) string {
	return find(&c.rules.Terrains, r.Terrain).Name + " " + r.Coord().String() + " in " + r.Name
}

func (c *chart) tip(r *Region) string {
	lines := []string{strings.TrimSpace(c.place(r) + ". " + r.features(c.rules))}
	if city := r.City; city != nil {
		lines = append(lines, fmt.Sprintf("%s [%d], size %d, %s", city.Name, city.ID, city.Population, c.party(city.Faction).Name))
	}
	if r.Town != nil {
		lines = append(lines, townWords(c.rules, r.Town))
	}
	if r.Gate > 0 {
		lines = append(lines, fmt.Sprint("Gate ", r.Gate))
	}
	for i := range r.Buildings {
		if s := &r.Buildings[i]; s.Type != "" {
			lines = append(lines, s.kind(c.rules))
		}
	}
	for i := range r.Units {
		u := &r.Units[i]
		lines = append(lines, fmt.Sprintf("%s (%d), %s, %s", u.Name, u.ID, u.label(c.rules), c.party(u.Faction).Name))
	}
	return strings.Join(lines, "\n")
}

// tokens gives each stack a token, or where they don't fit, each faction. The
// reader's come first, then its enemies', and the last token takes any rest.
func (c *chart) tokens(units []Unit) (tokens []hexmap.Token) {
	groups := groupBy(units, func(u *Unit) int { return cmp.Or(u.Stack, u.ID) })
	if len(groups) > hexmap.MaxTokens {
		groups = groupBy(units, func(u *Unit) int { return u.Faction })
	}
	rank := func(group []*Unit) int {
		switch {
		case group[0].Faction == c.Faction.ID:
			return 0
		case c.menaces(group[0]):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(groups, func(a, b []*Unit) int { return rank(a) - rank(b) })
	for _, group := range groups {
		if len(tokens) == hexmap.MaxTokens {
			tokens[len(tokens)-1].Count += len(group)
			continue
		}
		face := slices.MaxFunc(group, func(a, b *Unit) int { return c.strength(a) - c.strength(b) })
		token := hexmap.Token{Party: c.party(face.Faction), Kind: c.look(face), Count: len(group), Health: 100, Foe: c.menaces(face)}
		if face.Type != "" {
			token.Health = percent(face.HP, fullHealth(c.rules))
		}
		tokens = append(tokens, token)
	}
	return tokens
}

func groupBy(units []Unit, key func(*Unit) int) (groups [][]*Unit) {
	index := map[int]int{}
	for i := range units {
		u := &units[i]
		if _, ok := index[key(u)]; !ok {
			index[key(u)] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[key(u)]] = append(groups[index[key(u)]], u)
	}
	return groups
}

func (c *chart) strength(u *Unit) int {
	if kind := c.rules.UnitTypes.Find(u.Type); kind != nil {
		return kind.Strength
	}
	return 0
}

// menaces reports whether a unit is marked as an enemy. Creatures of no known faction are taken for wild.
func (c *chart) menaces(u *Unit) bool {
	if u.Faction == 0 {
		return u.OnlyCreatures()
	}
	return c.isFoe(u.Faction) || u.Faction == c.Monsters
}

func (r *Report) isFoe(faction int) bool {
	if slices.Contains(r.Faction.realm().AtWar, faction) {
		return true
	}
	return faction == BarbarianFaction || faction != 0 && faction != r.Faction.ID && r.AttitudeTo(faction) == rules.Hostile
}

func percent(part, whole int) int { return min(100, 100*part/max(1, whole)) }
