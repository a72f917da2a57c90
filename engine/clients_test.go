package engine_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

var trickyWords = []string{
	"-", "*", "+", "- x", "* y", "+ z [5] : Fort", "[9]", "#end", "#atlantis 2 x", "faction 2 x", "Faction 3", "faction", "2", "unit 3", ";",
	",", "(4)",
	"plain (6,6) in Ys", "Exits:", "Errors during turn:", "Orders Template", "Unclaimed silver: 5.", "Skill reports:", "--------------",
	"Important Messages:", "a, b", "x : y", "x. Skills: y", "(6,6) in",
	"There is a Gate here (Gate 3).", "Wanted: orc [ORC] at $1.", "on guard", "stacked under 3", "9 men [MAN]", "attacks", "\u2028", "\r", "Ж", "wwwwwww", "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
}

func drawTrickyText(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(trickyWords), 1, 12).Draw(t, "words"), " ")
}

func TestClientsReadInTheTextWhatTheJSONHolds(t *testing.T) {
	t.Parallel()
	ForAll(t, func(t *rapid.T) {
		g := Classic.Game(t, drawCoast(t))
		if rapid.Bool().Draw(t, "tricky names") {
			for _, u := range g.File.Units {
				g.Order(u.ID)
				for _, order := range []string{"name unit", "display unit", "name object", "display object", "name faction"} {
					g.Send(Side(u.Faction), order+` "`+drawTrickyText(t)+`"`)
				}
			}
			for _, order := range []string{"times", "@message faction 1", "study", "unit"} {
				g.Send(Red, order+` "`+drawTrickyText(t)+`"`)
			}
			g.TurnAllowingErrors()
			wantReadable(t, g.Report(Red), g.World.Rules)
		}
		playRandomTurn(t, g)
		for _, side := range []Side{Red, Blue, Green} {
			if r := g.Report(side); r != nil {
				wantReadable(t, r, g.World.Rules)
			}
		}
	})
}

func TestClientsReadARealmsReports(t *testing.T) {
	t.Parallel()
	rs := Empires.Rules(t)
	for seed := range uint64(10) {
		d := newRealmDice(seed)
		g := Empires.Game(t, d.coast(rs, rs.Techs.Keys()), Campaign, AfterTurn(30))
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.play(t, g)
			for _, f := range g.File.Factions {
				wantReadable(t, g.Report(Side(f.ID)), rs)
			}
		}
	}
}

func TestClientsReadTheReportsOfTheMarches(t *testing.T) {
	t.Parallel()
	for seed := range uint64(marchGames / 4) {
		d := newRealmDice(seed)
		g := Frontier.Game(t, d.marches(), Campaign)
		for _, r := range reportsOf(g) {
			for _, u := range r.OwnUnits() {
				g.Order(u.ID)
				for _, order := range []string{"name unit", "describe unit", "name object", "describe object"} {
					g.Send(Side(r.Faction.ID), order+` "`+oneOf(d, trickyWords...)+" "+oneOf(d, trickyWords...)+`"`)
				}
			}
		}
		g.TurnAllowingErrors()
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.playMarches(t, g)
			for _, r := range reportsOf(g) {
				wantReadable(t, r, g.World.Rules)
				Want(t, "the digest has the template", strings.Contains(string(r.Digest(g.World.Rules, "attached")), "\n#end\n"), r.Faction.Status == report.Playing)
			}
		}
	}
}

func TestOwnUnitsAndShipsCarryWhatARoutePlannerNeeds(t *testing.T) {
	g := Classic.Game(t, Longboat(8), Red.Company(1).People(1), Red.Company(2).People(2).Items(Counts{"horse": 1, "stone": 2}).Aboard(8))
	WantText(t, strings.Join(strings.Fields(g.Text(Red)), " "),
		"Weight: 10. Capacity: 0/0/15/0.", "Load: 100/60. Weight: 170. Capacity: 0/0/130/0.", "Longboat; Sailors: 0/0; MaxSpeed: 1.",
		"Units in buildings and on ships act first, then those outside.")
}

func TestAnAlertOpensNoRegion(t *testing.T) {
	g := Classic.Game(t, Red.Troop(10, 1), Blue.Troop(20, 50)).Order(10, "attack 20").Turn()
	Want(t, "battles", len(g.Report(Red).Battles), 1)
	Want(t, "faults", readText(g.Text(Blue), g.World.Rules).Faults, nil)
}

func TestNoWrappingOfAFactionsNameOpensAnEnvelope(t *testing.T) {
	for length := 1; length <= 70; length++ {
		g := Classic.Game(t, Faction(Red).Allies(Blue, Green), Faction(Blue).Name(strings.Repeat("x", length)), Faction(Green), Red.Company(1))
		wantReadable(t, g.Report(Red), g.World.Rules)
	}
}

func TestANameCannotForgeAStructuresNumber(t *testing.T) {
	g := Classic.Game(t, Building(7).Size(1), Red.Company(1).In(7)).Order(1, `name building "Hut [5] : Tower"`).Turn()
	wantReadable(t, g.Report(Red), g.World.Rules)
}

func TestAHeadingThatAllClientsKnowEndsTheEvents(t *testing.T) {
	g := Frontier.Game(t, Plain, Plain.At(0, 2), Building(7).Type("tower").At(0, 2), Red.Folk(1, 1, "orc").Money(99)).Turn().Order(1, "move s").Turn()
	WantText(t, g.Text(Red), "\nItem reports:\n\nObject reports:\n")
}

func TestClassicReadsWellWithRacesOrWithMonsters(t *testing.T) {
	races := BuiltIn("internal/economy/testdata/races")
	g := races.Game(t, Plain.Peasants(400).Money(900).Race("human"), Red.Folk(1, 2, "human").Money(500)).Turn()
	wantReadable(t, g.Report(Red), g.World.Rules)
	WantText(t, g.Text(Red), " peasants (humans), $", " humans [HUMAN] at $50.", "(1), 2 humans [HUMAN], ", "Weight: 20. Capacity: 0/0/30/0.", "upkeep is $20 a turn")

	wilds := BuiltIn("internal/monsters/testdata/wilds")
	g = wilds.Game(t, Red.Company(1), Building(7).Type("den"), Monsters.Beasts(9, 3, "wolf").In(7))
	wantReadable(t, g.Report(Red), g.World.Rules)
	WantText(t, g.Text(Red), "+ Den [7] : Den.\n  - Unit 9 (9), 3 wolves [WOLF].\n", "with 3 wolves may attack")
}
