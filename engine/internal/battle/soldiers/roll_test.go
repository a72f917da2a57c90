package soldiers_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// eventful plays a turn in which Red sees a rout, a slaughter, a draw and two assassinations.
func eventful(t *testing.T) *Game {
	assassin := func(side Side, id, x int) UnitSpec {
		return troops(side, id, 1, "runesword", "leather_armor").Name("Shade").Trained("combat", 5).Trained("stealth", 5).At(x, 0)
	}
	g := Frontier.With("muster.rout.rounds = 3").Game(t, Seed(1), Faction(Red).Treasury(1e9), Faction(Blue).Treasury(1e9),
		plain.At(0, 0), plain.At(4, 0), plain.At(8, 0), plain.At(12, 0), plain.At(16, 0),
		Red.Folk(1, 40, "orc").Name("Raiders").Each(1, "sword").Trained("combat", 1).Flags(world.Flags{Reveal: rules.OfFaction}),
		troops(Red, 3, 1).Name("Lord").Trained("fire", 1).CombatSpell("fire").Trained("tactics", 2).Trained("magical_healing", 1).Behind(),
		Blue.Folk(2, 60, "wood_elf").Name("Watch").Items(Counts{"longbow": 20, "horse": 1, "grain": 9}).Trained("longbow", 2).Trained("riding", 1).Money(900),
		troops(Red, 4, 50, "mithril_sword", "mithril_armor").Name("Hunters").Trained("observation", 3).At(4, 0), Monsters.Beasts(5, 3, "kobold").Name("Kobold Pack").At(4, 0),
		troops(Red, 6, 2, "cloak_of_invulnerability").At(8, 0), troops(Blue, 7, 2, "cloak_of_invulnerability").At(8, 0),
		assassin(Red, 8, 12), troops(Blue, 9, 3, "spear").Name("Court").At(12, 0),
		assassin(Blue, 10, 16), troops(Red, 11, 1).Name("Envoy").At(16, 0))
	return g.Order(1, "attack 2").Order(4, "attack 5").Order(6, "attack 7").Order(8, "assassinate 9").Order(10, "assassinate 11").Turn()
}

func TestGoldenBattles(t *testing.T) {
	g := eventful(t)
	_, text, _ := strings.Cut(g.Text(Red), "Battles during turn:\n")
	text, _, _ = strings.Cut(text, "Events during turn:")
	WantGolden(t, "battles.txt", text)

	page, err := g.Report(Red).HTML(g.World.Rules)
	Must(t, err)
	cards := regexp.MustCompile(`(?s)<article class="card battle".*?</article>`).FindAllString(string(page), -1)
	WantGolden(t, "battles.html", regexp.MustCompile(`(?s)<svg.*?</svg>`).ReplaceAllString(strings.Join(cards, "\n"), "")+"\n")
}

func TestTheRollShowsAFactionOnlyIfTheEnemyMakesItOut(t *testing.T) {
	red, blue := troops(Red, 10, 5).Each(1, "fur").Trained("mining", 1), troops(Blue, 20, 5)
	for name, c := range map[string]struct {
		scene Scene
		shown bool
	}{
		"equal":           {Scene{red, blue}, false},
		"keener":          {Scene{red, blue.Trained("observation", 1)}, true},
		"stealthy":        {Scene{red.Trained("stealth", 1), blue.Trained("observation", 1)}, false},
		"revealed":        {Scene{red.Flags(world.Flags{Reveal: rules.OfFaction}), blue}, true},
		"a keen friend":   {Scene{red.Trained("observation", 3), blue}, false},
		"a keen onlooker": {Scene{red, blue, Side(3).Folk(30, 1, "orc").Money(100).Trained("observation", 1)}, false},
		"a keen helper":   {Scene{plain.At(0, 0), plain.At(0, 2), red, blue, troops(Blue, 21, 1).Trained("observation", 1).At(0, 2)}, true},
	} {
		t.Run(name, func(t *testing.T) {
			g, _ := clash(t, skirmish, c.scene)
			b, attacked := g.Report(Blue).Battles[0], g.Events(Blue, report.Attacked)[0]
			Want(t, "on the roll", b.Attackers.Units[0].Faction != 0, c.shown)
			Want(t, "in the event", attacked.Faction != 0 || strings.Contains(attacked.Text, " of "), c.shown)
			Want(t, "the reader's side", []bool{b.Attackers.Own, b.Defenders.Own}, []bool{false, true})
			data, err := json.Marshal(b)
			Must(t, err)
			Want(t, "goods or trades are told", regexp.MustCompile("fur|mining").Match(data), false)
		})
	}
}

func TestAnAbridgedRollKeepsFactionsHidden(t *testing.T) {
	const n = 1100
	scene := Scene{Faction(Red).Treasury(1e9), Faction(Blue).Treasury(1e9), Faction(Side(3)).Treasury(1e9)}
	for id := 1; id <= n; id++ {
		scene = append(scene, troops(Red, id, 1, "cloak_of_invulnerability", "admantium_sword"))
	}
	for id := 2001; id <= 2003; id++ {
		scene = append(scene, troops(Side(id-1999), id, 1).Money(100))
	}
	battles := Frontier.Game(t, scene).Order(7, "attack 2001 2002 2003").Turn().Report(Red).Battles
	rest := report.Fighter{Name: "1098 more units", People: n - 2, Races: []report.Count{{Key: "leader", Amount: n - 2}}}
	Want(t, "the rest", battles[2].Attackers.Units[2:], []report.Fighter{rest})
}
