package report

import (
	"bytes"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// realm writes the faction's choices and effects, which clients skip.
func (t *text) realm() {
	realm := t.Faction.Realm
	if realm == nil {
		return
	}
	if len(realm.Research) == 0 && len(realm.CanResearch) > 0 {
		t.line("You can RESEARCH TECH, or name any later one:")
		for _, o := range realm.CanResearch {
			t.choice(o, "science", &t.rules.Techs.Find(o.Key).Effect)
		}
		t.blank()
	}
	if affordable := realm.Affordable(); len(affordable) > 0 {
		t.line("You can ADOPT:")
		for _, o := range affordable {
			t.choice(o, "culture", &t.rules.Policies.Find(o.Key).Effect)
		}
		t.blank()
	}
	t.line("Your effects:")
	for _, e := range realm.Effects {
		// What a tech merely allows shows in what cities and workers can do.
		if tech := t.rules.Techs.Find(e.Key); e.Source != "tech" || tech == nil || !tech.Effect.OnlyAllows() {
			t.add(e.Label(), ": ", e.Text, ".").wrap("  ", "    ")
		}
	}
	t.blank()
}

func (t *text) choice(o Option, yield string, effect *rules.Effect) {
	if t.add(o.Key, ", ").number(o.Cost).add(" ", yield); effect.Summary != "" {
		t.add(": ", effect.Summary)
	}
	t.add(".").wrap("  ", "    ")
}

func (t *text) news() {
	if len(t.News) == 0 {
		return
	}
	t.add("The ", plain(t.Game), " Times:").wrap("", "  ")
	for _, article := range t.News {
		if article.Author == 0 {
			t.add(withoutRules(article.Text)).wrap("  ", "    ")
			continue
		}
		t.add("By ")
		t.faction(article.Author).add(`: "`, plain(article.Text), `"`).wrap("  ", "    ")
	}
	t.blank()
}

// contains adds a hex's city to its place.
func (t *text) contains(c *City) *page {
	if c != nil {
		t.add(", contains ", separators.Replace(plain(c.Name)), " [city]")
	}
	return &t.page
}

// holding writes who has a hex and what it gives. It has no colon, as with one
// above the exits clients take a hex for visited.
func (t *text) holding(r *Region) {
	if r.Owner != 0 && r.City == nil {
		t.add("Territory of ")
		t.faction(r.Owner).add(". ")
	}
	if r.Yields != (Yields{}) && r.City == nil {
		t.add("Gives ", r.Yields.String(), ". ")
	}
	if r.Sight != Present && len(r.Products) > 0 {
		t.add("Companies can produce ")
		t.holdingsOrNone(0, r.Products).add(". ")
	}
	if c := r.City; c != nil {
		t.add("City ").number(c.ID).add(", ", plain(c.Name), ", size ").number(c.Population).add(", held by ")
		t.faction(c.Faction).add(". Hits ").number(c.HP).add("/").number(c.MaxHP).add(", strength ").number(c.Strength).add(". ")
	}
	t.paragraph = bytes.TrimSpace(t.paragraph)
	t.wrap("  ", "    ")
}

func (t *text) ledger(c *City) {
	for _, figure := range c.figures(t.rules) {
		t.add(figure.Label, ": ", figure.Value, ".").wrap("  ", "    ")
	}
	t.add("Plan of ", plain(c.Name), ":").wrap("  ", "    ")
	plan := c.Own.Plan
	grid := make([][]byte, plan.Height)
	for y := range grid {
		grid[y] = bytes.Repeat([]byte{' '}, plan.Width)
	}
	legend := []string{". free lot"}
	for _, lot := range plan.Lots {
		symbol := byte('.')
		if kind := t.rules.Lots.Find(lot.Kind); lot.Built && kind != nil {
			if symbol = kind.Symbol[0]; !slices.Contains(legend, kind.Symbol+" "+kind.Name) {
				legend = append(legend, kind.Symbol+" "+kind.Name)
			}
		}
		for y := lot.Y; y < lot.Y+lot.Height; y++ {
			copy(grid[y][lot.X:], bytes.Repeat([]byte{symbol}, lot.Width))
		}
	}
	for _, row := range grid {
		t.line("    |" + string(row) + "|")
	}
	t.add("Lots: ", strings.Join(legend, ", ")).wrap("    ", "      ")
}

func (t *text) typedDetails(u *Unit) {
	t.add(". Type: ", rules.Title(find(&t.rules.UnitTypes, u.Type).Name), ". Hits: ").number(u.HP).add("/").number(t.rules.Realm.Units.HitPoints)
	for _, figure := range u.figures(t.rules) {
		t.add(". ", figure.Label, ": ", figure.Value)
	}
}
