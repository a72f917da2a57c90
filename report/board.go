package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/internal/board"
	"github.com/turnpost/turnpost/rules"
)

// Board is the report as Turnpost's own browser client shows it, in the words
// and pictures of the HTML report. Other tools can't rely on its layout.
func (r *Report) Board(rs *rules.Ruleset) *board.Board {
	p := newMapPage(r, rs)
	b := &board.Board{
		Width: p.Drawing.Size.X, Height: p.Drawing.Size.Y,
		Realm: facts(r.figures(rs), r.effects(rs)), Deals: facts(r.offers(), r.ties()),
	}
	for _, v := range p.Hexes {
		b.Hexes = append(b.Hexes, p.hexCard(v))
	}
	for _, t := range p.Tiles() {
		b.Tiles = append(b.Tiles, board.Tile(t))
	}
	for _, key := range p.Drawing.Legend {
		b.Legend = append(b.Legend, board.Key{Icon: board.SVG(key.Icon()), Label: key.Label})
	}
	r.chronicle(b)
	b.Map = board.SVG(p.Drawing.InlineWithTips()) // last, as it defines the icons' sprites
	return b
}

func facts(lists ...figureList) (all []board.Fact) {
	for _, f := range slices.Concat(lists...) {
		all = append(all, board.Fact{Label: f.Label, Value: f.Value, Meter: f.Full.onBoard()})
	}
	return all
}

func (m *meter) onBoard() *board.Meter {
	if m == nil {
		return nil
	}
	return &board.Meter{Value: m.Stored, Max: m.Needed}
}

func (p *webPage) hexCard(v *hexView) board.Hex {
	h := board.Hex{At: v.Coord(), Centre: board.Point(v.Centre), Title: rules.Title(v.Place)}
	var land, structures figureList
	land.add("Land", rules.Title(v.Ground)+". "+v.Land)
	land.add("Known", v.Known)
	if v.Town != nil {
		h.Title = v.Town.Name + ", " + v.Place
	}
	if v.Holder != nil {
		land.add("Held by", v.Holder.Name)
	}
	for _, quarters := range v.Quarters {
		inside := ""
		if s := quarters.Structure; s != nil {
			inside = fmt.Sprintf("%s [%d]", s.Name, s.ID)
			structures.add(inside, quarters.Kind)
		}
		for _, u := range quarters.Units {
			h.Units = append(h.Units, board.Unit{
				ID: u.ID, Name: u.Name, Icon: board.SVG(u.Icon), Own: u.Faction == p.Faction.ID, Leader: u.Stack,
				Summary: joinNonEmpty(u.Summary, textIf(inside != "", "in "+inside)), Health: u.Health.onBoard(), Facts: p.unitFacts(u),
			})
		}
	}
	h.Facts = facts(land, v.Going, v.Gives, v.Market, structures)
	if v.City != nil {
		h.City = p.cityCard(v.City)
	}
	return h
}

func (p *webPage) unitFacts(u unitView) []board.Fact {
	var kind, words figureList
	kind.add("Type", spacedKey(u.Type))
	words.add("Described as", u.Description)
	return facts(kind, u.Figures, words)
}

func (p *webPage) cityCard(c *City) *board.City {
	party := p.party(c.Faction)
	card := &board.City{
		ID: c.ID, Name: c.Name, Icon: board.SVG(p.Drawing.CityIcon(party)), Own: c.Own != nil, Health: &board.Meter{Value: c.HP, Max: c.MaxHP},
		Summary: joinNonEmpty(fmt.Sprintf("size %d, strength %d", c.Population, c.Strength), textIf(c.Own == nil, party.Name)),
	}
	var figures figureList
	figures.add("Note", p.cityNotes(c, p.rules))
	plan := c.Plan
	if c.Own != nil {
		// The client offers what the city can make, so it need not be listed.
		listed := *c
		listed.Own = new(*c.Own)
		listed.Own.CanMake = nil
		figures, plan, card.Worked = append(figures, listed.figures(p.rules)...), &c.Own.Plan, c.Own.Worked
	}
	card.Facts = facts(figures)
	if plan != nil {
		card.Plan = plan.onBoard(p.rules)
	}
	return card
}

func (p *Plan) onBoard(rs *rules.Ruleset) *board.Plan {
	plan := &board.Plan{Width: p.Width, Height: p.Height}
	for _, lot := range p.Lots {
		kind := cmp.Or(lot.builtKind(rs), &rules.Lot{})
		plan.Lots = append(plan.Lots, board.Lot{
			Corner: board.Point{X: lot.X, Y: lot.Y}, Size: board.Point{X: lot.Width, Y: lot.Height}, Name: kind.Name, Symbol: kind.Symbol,
		})
	}
	return plan
}

// chronicle lists what happened in the turn.
func (r *Report) chronicle(b *board.Board) {
	for _, e := range r.Events {
		list := &b.Events
		if e.Kind == GotMessage {
			list = &b.Post
		}
		*list = append(*list, board.Entry{Text: e.Text, Alert: e.Alert, Unit: e.Unit, City: e.City, Place: e.Place})
	}
	for _, article := range r.News {
		byline := textIf(article.Editorial, "The game master: ") + textIf(article.Author != 0, r.partyName(article.Author)+" in the Times: ")
		b.Post = append(b.Post, board.Entry{Text: byline + article.Text})
	}
	for _, e := range r.Errors {
		b.Errors = append(b.Errors, board.Entry{Text: e.String(), Alert: true, Unit: e.Unit, City: e.City})
	}
	for i := range r.Battles {
		battle := &r.Battles[i]
		b.Fights = append(b.Fights, board.Entry{Text: r.inBrief(battle), Place: &battle.Place})
	}
}

func (r *Report) inBrief(b *Battle) string {
	who := func(s *Side) string {
		leader := s.leader()
		return leader.Name + leader.number() + textIf(leader.Faction != 0, " of "+r.partyName(leader.Faction))
	}
	verb, measure := "attacks", textIf(b.Attackers.Strength > 0, " hit points")
	if b.Shot {
		verb = "shoots at"
	}
	winner := textIf(b.Winner != Undecided, " The "+string(b.Winner)+" win.")
	return fmt.Sprintf("%s %s %s. The attackers lose %d%s, the defenders %d.%s", who(&b.Attackers), verb, who(&b.Defenders), b.Attackers.Losses, measure, b.Defenders.Losses, winner)
}
