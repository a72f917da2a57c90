package report

import (
	"bytes"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// realm writes the faction's choices and effects, which clients skip.
func (t *text) realm() {
	realm := t.Faction.realm()
	if len(realm.Research) == 0 {
		t.choices("You can RESEARCH TECH, or name any later one:", techChoices(t.rules, realm.CanResearch))
	}
	t.choices("You can ADOPT:", policyChoices(t.rules, realm.affordable()))
	t.list("Offers that stand:", t.offers())
	t.list("Promises that bind:", t.ties())
	t.list("Your effects:", t.effects(t.rules))
}

func (t *text) list(heading string, figures figureList) {
	if len(figures) == 0 {
		return
	}
	t.line(heading)
	for _, f := range figures {
		t.addAll(f.Label, ": ", f.Value, ".").wrap("  ", "    ")
	}
	t.blank()
}

func (t *text) choices(heading string, choices []choice) {
	if len(choices) == 0 {
		return
	}
	t.line(heading)
	for _, c := range choices {
		t.addAll(c.Key, ", ", c.Cost)
		if c.Does != "" {
			t.addAll(": ", c.Does)
		}
		t.add(".").wrap("  ", "    ")
	}
	t.blank()
}

// editorial indents every line, so that none can pass for a part of the report.
func (t *text) editorial(text string) {
	t.line("  From the game master:")
	for line := range strings.Lines(text) {
		t.add(withoutRules(sanitize(strings.TrimSpace(line)))).wrap("    | ", "    | ")
	}
}

func (t *text) news() {
	if len(t.News) == 0 {
		return
	}
	t.addAll("The ", sanitize(t.Game), " Times:").wrap("", "  ")
	for _, article := range t.News {
		if article.Editorial {
			t.editorial(article.Text)
			continue
		}
		if article.Author == 0 {
			t.add(withoutRules(article.Text)).wrap("  ", "    ")
			continue
		}
		t.add("By ")
		t.faction(article.Author).addAll(`: "`, sanitize(article.Text), `"`).wrap("  ", "    ")
	}
	t.blank()
}

// contains adds a hex's city to its place.
func (t *text) contains(c *City) *page {
	if c != nil {
		t.addAll(", contains ", field(c.Name), " [city]")
	}
	return &t.page
}

// territory adds who has a hex and what it gives. It has no colon, as with one
// above the exits clients take a hex for visited.
func (t *text) territory(r *Region) {
	if r.Owner != 0 && r.City == nil {
		t.add("Territory of ")
		t.faction(r.Owner).add(". ")
	}
	if r.Yields != (Yields{}) && r.City == nil {
		t.addAll("Gives ", r.Yields.String(), ". ")
	}
	if r.Sight != Present && len(r.Products) > 0 {
		t.addAll("Produces ", goods(t.rules, 0, r.Products), ". ")
	}
	if c := r.City; c != nil {
		t.add("City ").number(c.ID).addAll(", ", sanitize(c.Name), textIf(c.Own != nil && c.Own.Capital, ", your capital"), ", size ").number(c.Population).add(", held by ")
		t.faction(c.Faction).add(". Hits ").number(c.HP).add("/").number(c.MaxHP).add(", strength ").number(c.Strength).addAll(". ", t.cityNotes(c, t.rules))
		if r.Sight != Present && c.Market != nil {
			t.trimEnd()
			t.addAll(" Its market ", c.Market.describe(t.rules), ".")
		}
	}
	t.trimEnd()
}

func (t *text) cityDetails(c *City) {
	for _, figure := range c.figures(t.rules) {
		t.addAll(figure.Label, ": ", figure.Value, ".").wrap("  ", "    ")
	}
	t.plan(c, c.Own.Plan)
}

// plan has no colon for another's city, as with one clients take a hex for visited.
func (t *text) plan(c *City, plan Plan) {
	colon := textIf(c.Own != nil, ":")
	t.addAll("Plan of ", sanitize(c.Name), colon).wrap("  ", "    ")
	grid := make([][]byte, plan.Height)
	for y := range grid {
		grid[y] = bytes.Repeat([]byte{' '}, plan.Width)
	}
	for _, lot := range plan.Lots {
		symbol := byte('.')
		if kind := lot.builtKind(t.rules); kind != nil {
			symbol = kind.Symbol[0]
		}
		for y := lot.Y; y < lot.Y+lot.Height; y++ {
			copy(grid[y][lot.X:], bytes.Repeat([]byte{symbol}, lot.Width))
		}
	}
	for _, row := range grid {
		t.line("    |" + string(row) + "|")
	}
	t.addAll("Lots", colon, " ", strings.Join(append([]string{". free lot"}, plan.legend(t.rules)...), ", ")).wrap("    ", "      ")
}

func (t *text) typedDetails(u *Unit) {
	t.addAll(". Type: ", rules.Title(find(&t.rules.UnitTypes, u.Type).Name), ". Hits: ").number(u.HP).add("/").number(fullHealth(t.rules))
	for _, figure := range u.figures(t.rules) {
		t.addAll(". ", figure.Label, ": ", figure.Value)
	}
}
