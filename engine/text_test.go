package engine_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/report"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func wantGolden(t *testing.T, name, got string) {
	t.Helper()
	path := "testdata/golden/" + name
	if *update {
		must(t, os.WriteFile(path, []byte(got), 0o644))
	}
	golden, err := os.ReadFile(path)
	must(t, err)
	want(t, path+", which -update rewrites", got, string(golden))
}

func TestWording(t *testing.T) {
	g := classic(t, village(400, 9000), land(0, 2, "forest"), land(1, 1, "ocean"), faction{ID: 1, Name: "Herons"}, fort(7, 5), boat(8, 0, 0, 30),
		inside(7, man(1, 1)), troop(10, 12, "1 sword, 1 chain_mail", "2 sword"), behind(mages(11, 1, "lightning_bolt", "")), troop(20, 9, "1 longbow", "1 longbow"), man(30, 3))
	g.Orders(1, "ally 3 1\nunit 1\nname building Keep\ndisplay unit \"Keeps the keys.\"\nstudy minig\ngive 30 1 sword\n"+
		"unit 10\nname unit Wardens\nattack 20\n@tax\nunit 11\nstack 10\nmove s").Turn(report.BadArgument, report.NotAccepted, report.NotLeader)
	wantGolden(t, "battle.txt", g.Text(1))
	wantGolden(t, "battle.json", string(g.Report(1).JSON()))
	wantGolden(t, "last-report.txt", g.Text(2))
	g.Orders(1, "unit 1\nstack 10\nunit 10\nmove s n\nturn\nstudy sword\nendturn").Turn()
	wantGolden(t, "remembered.txt", g.Text(1))
}

var hostileWords = []string{
	"-", "*", "+", "- x", "* y", "+ z [5] : Fort", "[9]", "#end", "#atlantis 2 x", "faction 2 x", "Faction 3", "faction", "2", "unit 3", ";", ",", "(4)",
	"plain (6,6) in Ys", "Exits:", "Errors during turn:", "Orders Template", "Unclaimed silver: 5.", "Skill reports:", "--------------",
	"on guard", "stacked under 3", "9 men [MAN]", "attacks", "\u2028", "\r", "Ж", "wwwwwww", "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
}

func drawHostile(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostileWords), 1, 12).Draw(t, "words"), " ")
}

func TestClientsReadInTheTextWhatTheJSONHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := classic(t, drawWorld(t))
		if rapid.Bool().Draw(t, "hostile") {
			texts := map[int]string{}
			for _, u := range g.File.Units {
				texts[u.Faction] += fmt.Sprintf("unit %d\n", u.ID)
				for _, order := range []string{"name unit", "display unit", "name object", "display object", "name faction"} {
					texts[u.Faction] += order + ` "` + drawHostile(t) + "\"\n"
				}
				g.Orders(u.Faction, texts[u.Faction])
			}
			g.Play()
			wantReadable(t, g.Report(1), g.World.Rules)
		}
		playRandomTurn(t, g)
		for f := 1; f <= 3; f++ {
			if r := g.Report(f); r != nil {
				wantReadable(t, r, g.World.Rules)
			}
		}
	})
}

func TestAnAlertOpensNoRegion(t *testing.T) {
	g, _ := fight(t, 1, troop(10, 1, "", ""), troop(20, 50, "", ""))
	want(t, "faults", readText(g.Text(2)).Faults, nil)
}

func TestNoWrappingOfAFactionsNameOpensAnEnvelope(t *testing.T) {
	for length := 1; length <= 70; length++ {
		g := classic(t, faction{ID: 1, Allies: []int{2, 3}}, faction{ID: 2, Name: strings.Repeat("x", length)}, faction{ID: 3}, man(1, 1))
		wantReadable(t, g.Report(1), g.World.Rules)
	}
}

func TestANameCannotForgeAStructuresNumber(t *testing.T) {
	g := classic(t, fort(7, 1), inside(7, man(1, 1))).Orders(1, "unit 1\nname building \"Hut [5] : Tower\"").Turn()
	wantReadable(t, g.Report(1), g.World.Rules)
}
