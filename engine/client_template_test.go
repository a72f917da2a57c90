package engine_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// clientFile is a template as clients hold it: each line belongs to the unit above.
type clientFile struct {
	envelope string
	preamble []string
	units    map[int][]string
}

func loadTemplate(text string) clientFile {
	_, template, _ := strings.Cut(text, "\n#atlantis")
	lines := strings.Split(strings.TrimSuffix(template, "#end\n"), "\n")
	f, unit := clientFile{envelope: "#atlantis" + lines[0], units: map[int][]string{}}, 0
	for _, line := range lines[1:] {
		if number, isHeading := strings.CutPrefix(line, "unit "); isHeading {
			unit = atoi(number)
			f.units[unit] = []string{line}
		} else if unit == 0 {
			f.preamble = append(f.preamble, line)
		} else if line != "" && line[0] != ';' {
			f.units[unit] = append(f.units[unit], line)
		}
	}
	return f
}

// savedByHud has lost the comments under units.
func (f clientFile) savedByHud() string {
	lines := append([]string{f.envelope}, f.preamble...)
	for _, id := range slices.Sorted(maps.Keys(f.units)) {
		lines = append(lines, f.units[id]...)
	}
	return strings.Join(lines, "\n") + "\n#end\n"
}

// savedByALH has also lost all before the first unit, and the units without orders.
func (f clientFile) savedByALH() string {
	kept := clientFile{envelope: f.envelope, units: maps.Clone(f.units)}
	maps.DeleteFunc(kept.units, func(_ int, lines []string) bool { return len(lines) == 1 })
	return kept.savedByHud()
}

var clients = map[string]func(clientFile) string{"hud": clientFile.savedByHud, "ALH": clientFile.savedByALH}

// wantSameAfterClients plays the next turn with each faction's template as it is,
// and as each client saves it, and compares the worlds.
func wantSameAfterClients(t T, setting Setting, g *Game) {
	t.Helper()
	play := func(send func(text string) string) string {
		twin := setting.Game(t, FromFile(g.File))
		for _, f := range g.World.Factions {
			twin.Mail(send(g.Text(Side(f.ID))))
		}
		twin.TurnAllowingErrors()
		return string(twin.Export())
	}
	untouched := play(func(text string) string { return text })
	for name, save := range clients {
		Want(t, "the world after "+name, play(func(text string) string { return save(loadTemplate(text)) }), untouched)
	}
}

func TestACompanysTemplateMeansTheSameAfterAClient(t *testing.T) {
	t.Parallel()
	ForAll(t, func(t *rapid.T) {
		g := Classic.Game(t, drawCoast(t)).Send(Red, "@declare 2 friendly", "@; a note")
		playRandomTurn(t, g)
		wantSameAfterClients(t, Classic, g)
	})
}

func TestARealmsTemplateMeansTheSameAfterAClient(t *testing.T) {
	t.Parallel()
	rs := Empires.Rules(t)
	for seed := range uint64(10) {
		d := newRealmDice(seed)
		g := Empires.Game(t, d.coast(rs, rs.Techs.Keys()), AfterTurn(30))
		g.Send(Red, "@declare 3 friendly").OrderCity(1, "@train warrior", "turn", "focus food", "endturn")
		d.play(t, g)
		wantSameAfterClients(t, Empires, g)
	}
}

func TestATemplateWithoutHabitsMeansTheSameAfterAClient(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		d := newRealmDice(seed)
		g := Frontier.Game(t, d.marches()).Send(Red, "@declare 3 friendly")
		d.playMarches(t, g)
		wantSameAfterClients(t, Frontier, g)
	}
}

func TestAFirstTemplateKeepsItsAdviceAndLabelAfterAClient(t *testing.T) {
	for name, save := range clients {
		g := Empires.Game(t, Grassland, Red.City(7), Red.Unit(1, "warrior"), Faction(Blue))
		r := g.Report(Red)
		r.Game, r.Faction.Orders, r.Faction.Suggested = "Atlas", []string{"@declare 2 friendly"}, []string{"research tech pottery"}
		r.Regions[0].City.Own.Suggested = []string{"@train warrior"}
		file := loadTemplate(string(r.Text(g.World.Rules)))
		file.units[1] = append(file.units[1], "fortify")

		label, _ := orders.Split(save(file))[0].Label()
		Want(t, name+": label", label, orders.Label{Game: "Atlas", Turn: 1})
		g.Mail(save(file)).Turn()
		Want(t, name+": the faction's lines", g.Faction(Red).Standing, []string{"@declare 2 friendly"})
		Want(t, name+": the city's lines", g.City(7).Standing, []string{"@train warrior"})
		Want(t, name+": the unit's lines", g.Unit(1).Standing, nil)
		Want(t, name+": research", len(g.Realm(Red).Research) > 0, true)
		Want(t, name+": fortified", g.Unit(1).Fortified > 0, true)
	}
}

func TestTheDefaultLineGivesWay(t *testing.T) {
	const line = "study sword ; default"
	scene := Scene{Plain, Red.Company(1).Money(500), Red.Company(2).Money(500).Default("study sword")}
	WantText(t, Classic.Game(t, scene).Text(Red), "\n"+line+"\n")
	for name, c := range map[string]struct {
		leader, own []string
		errors      []report.Code
		studied     string
	}{
		"untouched":          {own: []string{line}, studied: "sword"},
		"to an order above":  {own: []string{"study stealth", line}, studied: "stealth"},
		"to an order below":  {own: []string{line, "study stealth"}, studied: "stealth"},
		"to a faulty one":    {own: []string{"study stelth", line}, errors: []report.Code{report.Code(orders.BadArgument)}},
		"to a leader's ALL":  {leader: []string{"all study stealth"}, own: []string{"stack 1", line}, studied: "stealth"},
		"not when edited":    {leader: []string{"all work"}, own: []string{"stack 1", "study stealth ; default"}, studied: "stealth"},
		"not without a mark": {own: []string{"study stealth", "study sword"}, studied: "sword"},
	} {
		g := Classic.Game(t, scene).Order(1, c.leader...).Order(2, c.own...).Turn(c.errors...)
		for _, skill := range []string{"sword", "stealth"} {
			Want(t, name+": studied "+skill, g.Days(2, skill) > 0, skill == c.studied)
		}
	}
}

func TestNoDefaultLineBesideAMonthOrder(t *testing.T) {
	g := Classic.Game(t, Plain, Plain.At(0, 2), Plain.At(0, 4), Red.Company(1).Money(500), Red.Company(2).Money(500)).
		Order(1, "@entertain").Order(2, "move s s").Turn()
	Want(t, "a default line", strings.Contains(g.Text(Red), "; default"), false)
}

func TestTheTemplatesFormats(t *testing.T) {
	const comment, neighbour = "\n;Unit 1, 1 man", ";***                     S ocean (0,2)\n"
	for option, want := range map[string][3]bool{
		"off": {}, "short": {true, false, false}, "long": {true, true, false}, "map": {true, true, true},
	} {
		g := Classic.Game(t, Plain, Ocean.At(0, 2), Red.Company(1).People(1).Money(50)).Send(Red, "option template "+option).Turn()
		text := g.Text(Red)
		headed := strings.Contains(strings.ToLower(text), "orders template ("+option+" format):")
		Want(t, option+": orders", strings.Contains(text, "\nunit 1\n"), headed)
		Want(t, option+": heading, comment and map", [3]bool{headed, strings.Contains(text, comment), strings.Contains(text, neighbour)}, want)
	}
}
