package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	. "github.com/turnpost/turnpost/cmd/internal/hosttest"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// offered lists the lines that a menu gives, with each choice of each field in turn.
func offered(t *testing.T, d *desk.Desk, draft string, s desk.Subject) (lines []string) {
	t.Helper()
	forms, err := d.Menu(draft, s)
	Must(t, err)
	for _, f := range forms {
		fill := func(varied int, value string) string {
			line := f.Pattern
			for i, field := range f.Fields {
				if i == varied {
					field.Value = value
				}
				line = strings.Replace(line, fmt.Sprintf("{%d}", i), field.Value, 1)
			}
			return strings.ReplaceAll(strings.TrimSpace(line), "  ", " ")
		}
		needsInput := func(field desk.Field) bool {
			return field.Kind == desk.Place || field.Value == "" && !f.Main && !(field.Optional && field.Kind == desk.Number)
		}
		if slices.ContainsFunc(f.Fields, needsInput) {
			continue
		}
		lines = append(lines, fill(-1, ""))
		for i, field := range f.Fields {
			for _, c := range field.Choices {
				if field.Kind == desk.OneOf {
					lines = append(lines, fill(i, c.Value))
				}
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestASubjectIsOfferedOnlyWhatItCanDo(t *testing.T) {
	for _, c := range []struct {
		ruleset, draft string
		subject        desk.Subject
		yes, no        string
	}{
		{"empires", "", desk.Subject{Unit: 1}, "study mining|claim 1", "entertain|fortify|found|produce wood"},
		{"empires", "unit 1\nmove to 0 2", desk.Subject{Unit: 1}, "study mining", "fortify|found|clear"},
		{"empires", "", desk.Subject{Unit: 2}, "fortify|stack 3|explore", "found|work|stack 2|unstack|stop|use fortify"},
		{"empires", "unit 2\nexplore", desk.Subject{Unit: 2}, "idle", "found|road|setup"},
		{"empires", "unit 2\nmove s\nunit 3\nstack 2", desk.Subject{Unit: 3}, "claim 1", "work|entertain|build clipper"},
		{"empires", "", desk.Subject{Unit: 4}, "improve farm|auto", "improve mine|attack 7"},
		{"empires", "", desk.Subject{Unit: 5}, "found", "improve farm|use found"},
		{"classic", "unit 1\nmove s\nunit 2\nstack 1", desk.Subject{Unit: 2}, "give 1 1 silver", "produce wood|research"},
		{"empires", "unit 5\nmove to 0 2", desk.Subject{Unit: 5}, "idle", "found"},
		{"empires", "city 1\nconstruct monument", desk.Subject{City: 1}, "train warrior|focus gold|buy", "construct monument|train horseman"},
		{"classic", "", desk.Subject{Unit: 2}, "produce wood|give 4 1 silver|board 9|attack 6", "produce iron|tax|attack 1|leave"},
		{"classic", "", desk.Subject{Unit: 1}, "give 4 1 sword|tax", "produce wood"},
		{"frontier", "", desk.Subject{}, "faction martial 3 magic 2", "option times|faction martial 0 magic 5|accept 9"},
		{
			"frontier", "", desk.Subject{Unit: 1},
			"study force|cast wolf_lore|cast bird_lore direction south|cast gate_lore detect|cast gate_lore gate 2|steal 6 horse|combat fire|claim 1|withdraw horse|avoid 1",
			"study dragon_lore|study manipulation|cast bird_lore eagle|cast fire|combat force|buy 1 human|withdraw mithril|avoid 0|prepare|forget mining",
		},
		{
			"frontier", "", desk.Subject{Unit: 2},
			"buy 1 human|buy 1 wine|sell 1 grain|produce wood|build tower complete|build longship complete|study building|forget building|transport 5 1 wood|spoils ride",
			"buy 1 leader|recruit 1|sell 1 wood|produce iron|build castle complete|build cog complete|study lumberjack|study force|cast wolf_lore",
		},
		{"frontier", "", desk.Subject{Unit: 3}, "tax|weapon sword|attack 6|give 4 1 sword", "weapon grain|steal 6 silver|teach 2"},
		{"frontier", "", desk.Subject{Unit: 4}, "give 1 1 longship|exchange 6 1 grain 1 grain", "give 1 1 cog|steal 6 horse"},
	} {
		lines := offered(t, open(t, c.ruleset), c.draft, c.subject)
		for line := range strings.SplitSeq(c.yes+"|"+c.no, "|") {
			if wanted := slices.Contains(strings.Split(c.yes, "|"), line); slices.Contains(lines, line) != wanted {
				t.Errorf("%s, %+v after %q: %q is offered: %t; all are %q", c.ruleset, c.subject, c.draft, line, !wanted, lines)
			}
		}
	}
}

func TestWhatIsOfferedInABotGameIsNotRefused(t *testing.T) {
	for _, name := range rules.BuiltIn() {
		reports, rs := BotReports(t, name, 3, 15)
		d, subjects := desk.New(reports[0], rs), map[string]desk.Subject{"faction": {}}
		for _, u := range d.Report.OwnUnits() {
			subjects["unit "+u.Type] = desk.Subject{Unit: u.ID}
		}
		for _, c := range d.Report.OwnCities() {
			subjects["city"] = desk.Subject{City: c.ID}
		}
		draft := d.View().Template
		known := d.Check(draft).Marks
		for what, s := range subjects {
			for _, line := range offered(t, d, draft, s) {
				edited, err := d.Edit(draft, desk.Change{Subject: s, Add: line})
				Must(t, err)
				for _, m := range d.Check(edited).Marks {
					if m.Grave && m.Order == line && !slices.Contains(known, m) {
						t.Errorf("%s, %s: %q: %s", name, what, line, m.Text)
					}
				}
			}
		}
	}
}

func TestAiming(t *testing.T) {
	for name, c := range map[string]struct {
		ruleset, draft string
		unit           int
		at             hex.Coord
		orders, words  string
	}{
		"a route":           {"empires", "", 2, hex.Coord{Y: 8}, "move to 0 8", "3 hexes, 4 moves, 2 turns"},
		"no way":            {"empires", "", 2, hex.Coord{X: 1, Y: 7}, "", "no way"},
		"about to follow":   {"empires", "unit 3\nstack 2", 3, hex.Coord{Y: 4}, "move to 0 4", "Go there"},
		"an enemy far off":  {"empires", "", 2, hex.Coord{X: 1, Y: 5}, "advance to 1 5", "Raider (7) goes from 50 to "},
		"a stranger beside": {"empires", "", 2, hex.Coord{X: 1, Y: 3}, "declare 2 hostile\nattack 6|move to 1 3", "Declare war"},
		"a ship":            {"classic", "", 4, hex.Coord{X: 1, Y: 1}, "sail to 1 1", "1 hex, 1 turn"},
		"on foot":           {"frontier", "", 3, hex.Coord{Y: 2}, "move to 0 2", "1 hex, 2 points, 1 turn"},
		"a fleet":           {"frontier", "", 4, hex.Coord{X: 1, Y: 1}, "sail to 1 1", "1 hex"},
		"in the own hex":    {"classic", "", 1, hex.Coord{}, "attack 6", "in one trial you win"},
	} {
		aim, err := open(t, c.ruleset).AimAt(c.draft, c.unit, c.at)
		Must(t, err)
		want(t, name, strings.Join(each(aim.Options, func(o desk.Option) string { return o.Order }), "|"), c.orders)
		words := each(aim.Options, func(o desk.Option) string {
			return fmt.Sprint(o.Label, each(o.Gist, func(r ack.Remark) string { return r.Text }))
		})
		WantText(t, fmt.Sprint(aim.Refusal, words), c.words)
	}
}

func TestAClickSetsAFlagOnceAndRepeatsAnOrder(t *testing.T) {
	d, draft := open(t, "frontier"), "unit 3\n  tax ; for the lord\n"
	for _, c := range []desk.Change{{Add: "avoid 1"}, {Add: "hold 1"}, {Add: "avoid 0"}, {Repeat: 2}} {
		c.Unit = 3
		var err error
		draft, err = d.Edit(draft, c)
		Must(t, err)
	}
	want(t, "the draft", draft, "unit 3\n  @tax ; for the lord\n  hold 1\n  avoid 0\n")
	draft, err := d.Edit(draft, desk.Change{Repeat: 2})
	Must(t, err)
	WantText(t, draft, "\n  tax ; for")
	if _, err := d.Edit(draft, desk.Change{Repeat: 1}); err == nil {
		t.Error("a heading is repeated")
	}
}

func TestUnspentPointsAreADecision(t *testing.T) {
	d := open(t, "frontier")
	for draft, open := range map[string]bool{"": true, "faction martial 3 magic 2": false} {
		asks := func(x desk.Decision) bool { return strings.Contains(x.Text, "faction points to spend") }
		want(t, draft, slices.ContainsFunc(d.Check(draft).Decisions, asks), open)
	}
}
