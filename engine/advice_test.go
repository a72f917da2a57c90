package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// openWar is War with everything in sight.
var openWar = War.With(`visibility = "all"` + "\n" + `exploration = "all"`)

func notices(g *Game, kind report.NoticeKind) []report.Notice {
	return slices.DeleteFunc(g.Report(Red).Notices(g.World.Rules), func(n report.Notice) bool { return n.Kind != kind })
}

// told returns Red's one notice of a kind that has some words.
func told(t T, g *Game, kind report.NoticeKind, words string) report.Notice {
	t.Helper()
	all := notices(g, kind)
	found := slices.DeleteFunc(slices.Clone(all), func(n report.Notice) bool { return !strings.Contains(n.Text, words) })
	if len(found) != 1 {
		t.Fatalf("want one %s notice with %q, got %+v", kind, words, all)
	}
	return found[0]
}

func wantUntold(t T, g *Game, kind report.NoticeKind, words string) {
	t.Helper()
	for _, n := range notices(g, kind) {
		if strings.Contains(n.Text, words) {
			t.Fatalf("still told: %s", n.Text)
		}
	}
}

// follow gives the orders that a notice advises, which its text must show.
func follow(t T, g *Game, n report.Notice) *Game {
	t.Helper()
	if len(n.Advice) == 0 {
		t.Fatalf("no advice in %q", n.Text)
	}
	for _, a := range n.Advice {
		WantText(t, n.Text, strings.ToUpper(a.Order))
		g.Order(a.Unit, a.Order)
	}
	return g
}

func TestAdviceToFlee(t *testing.T) {
	for _, c := range []struct {
		name, strike string
		enemy        UnitSpec
		chase        []string
	}{
		{"from melee", "attack 1", Blue.Unit(2, "warrior").At(0, 8), []string{"move n n"}},
		{"from a shooter", "shoot 1", Blue.Unit(2, "archer").At(0, 10), []string{"move n n"}},
		{"from a late shot", "shoot 1", Blue.Unit(2, "archer").At(0, 10), []string{"move n", "shoot 1"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			hunt := func(g *Game) bool {
				g.Order(2, c.chase...).TurnAllowingErrors()
				g.Order(2, c.strike).TurnAllowingErrors()
				return g.Holds(Unit(1).Of(Red))
			}
			scene := Scene{Red.Unit(1, "worker").At(0, 4), Red.Unit(9, "scout").At(-2, -4), c.enemy}
			Want(t, "safe if it stays", hunt(openWar.Game(t, scene)), false)
			g := openWar.Game(t, scene)
			n := told(t, g, report.NoticeThreat, "can come within striking range")
			Want(t, "units", n.Units, []int{1})
			Want(t, "safe if it flees", hunt(follow(t, g, n)), true)
		})
	}
}

func TestAdviceToStack(t *testing.T) {
	for enemy, strike := range map[string]string{"warrior": "attack 1", "archer": "shoot 1"} {
		scene := Scene{Red.Unit(1, "settler"), Red.Unit(3, "warrior"), Blue.Unit(2, enemy).At(0, 2)}
		g := openWar.Game(t, scene).Order(1, "move n n").Order(2, strike).Turn()
		Want(t, "safe by moving", g.Holds(Unit(1).Of(Red)), false)
		Want(t, "lost", told(t, g, report.NoticeLoss, "(1)").Units, []int{1})

		g = openWar.Game(t, scene)
		follow(t, g, told(t, g, report.NoticeThreat, "before anyone moves")).Order(2, strike).Turn().Want(Unit(1).Of(Red))
		wantUntold(t, g, report.NoticeThreat, "")
	}
}

func TestNoAdviceToFleeWhenItIsTooLate(t *testing.T) {
	for _, enemy := range []Entry{Blue.Unit(2, "warrior").At(0, 2), Blue.Unit(2, "archer").At(0, 4), Blue.City(2).At(0, 4)} {
		n := told(t, openWar.Game(t, Red.Unit(1, "worker"), enemy), report.NoticeThreat, "too late to flee")
		Want(t, "advice", n.Advice, nil)
	}
}

func TestAdviceToHideInACity(t *testing.T) {
	g := openWar.Game(t, Red.City(1).At(0, 2), Red.Unit(1, "worker").At(0, 4), Blue.Unit(2, "horseman").At(0, 8))
	follow(t, g, told(t, g, report.NoticeThreat, "takes it into")).Order(2, "move n n").Turn()
	g.Order(2, "attack 1").Turn().Want(Unit(1).Of(Red).At(0, 2))
}

func TestAdviceToBringASoldier(t *testing.T) {
	g := openWar.Game(t, Red.Unit(1, "worker").At(0, -4), Red.Unit(3, "spearman").At(2, -4), Blue.Unit(2, "horseman").At(0, 0))
	told(t, g, report.NoticeThreat, "Bring a soldier")
	g.Order(3, "move to 0 -4").Order(2, "move n").Turn()
	follow(t, g, told(t, g, report.NoticeThreat, "STACK 3")).Order(2, "attack 1").Turn().Want(Unit(1).Of(Red))
}

func TestAdviceToStop(t *testing.T) {
	g := openWar.Game(t, Red.Unit(1, "settler").At(0, -2).Ongoing("move south south south"), Blue.Unit(2, "warrior").At(0, 8))
	follow(t, g, told(t, g, report.NoticeThreat, "The journey leads to (0,2)")).Order(2, "move n n").Turn()
	g.Order(2, "attack 1").Turn(report.OutOfRange).Want(Unit(1).Of(Red).At(0, -2))
}

func TestAdviceToTheBadlyWounded(t *testing.T) {
	g := openWar.Game(t, Red.Unit(1, "warrior").At(0, 4).HP(10), Red.Unit(3, "warrior").At(2, 6), Blue.Unit(2, "warrior").At(0, 8))
	follow(t, g, told(t, g, report.NoticeThreat, "Badly wounded")).Order(2, "move n n").Turn()
	g.Order(2, "attack 1").Turn(report.OutOfRange).Want(Unit(1).Of(Red))
}

func TestAdviceToGarrison(t *testing.T) {
	defence := func(advised bool) int {
		g := openWar.Game(t, Red.City(1), Red.Unit(1, "warrior").At(0, -2), Blue.Unit(2, "swordsman").At(0, 4))
		Want(t, "cities", told(t, g, report.NoticeThreat, "no garrison").Cities, []int{1})
		if advised {
			g.Order(1, "move s")
		}
		battles := g.Order(2, "move n").Turn().Order(2, "attack city 1").Turn().Report(Red).Battles
		return battles[len(battles)-1].Defenders.Strength
	}
	WantBetween(t, "what a garrison adds", defence(true)-defence(false), 1, 1000)
}

func TestAdviceToFleeInClassic(t *testing.T) {
	g := Classic.Game(t, Field(3, Plain), Red.Company(1), Red.Company(3).At(0, 2).Trained("observation", 2), Blue.Company(2).People(30).At(0, 2), Faction(Red).Hostile(Blue))
	Want(t, "too late for", told(t, g, report.NoticeThreat, "too late to flee").Units, []int{3})
	follow(t, g, told(t, g, report.NoticeThreat, "can come within")).Order(2, "move n").Turn()
	g.Order(2, "attack 1").Turn(report.NoSuchUnit).Want(Unit(1).People(1))
}

func TestAnAttackerStaysAThreatInClassic(t *testing.T) {
	g := Classic.Game(t, Red.Company(1), Red.Company(3).At(0, 2), Blue.Company(2).People(30).Armed("sword", 3))
	wantUntold(t, g, report.NoticeThreat, "")
	g.Order(2, "attack 1").Order(3, "move n").Turn()
	Want(t, "units", told(t, g, report.NoticeThreat, "before anyone moves").Units, []int{3})
}

// A civilian that is not warned, or that flees as advised, outlives whatever the enemy does.
func TestThreatsAreToldOnAnyGround(t *testing.T) {
	grounds := []HexSpec{Grassland, Grassland, Hills, Woods, Hills.Feature("forest"), Road, Road, Swamp, Grassland.River(hex.South)}
	around := slices.Collect(hex.Coord{}.Within(5))
	ForAll(t, func(t *rapid.T) {
		var scene Scene
		for _, at := range around {
			scene = append(scene, rapid.SampledFrom(grounds).Draw(t, "ground").At(at.X, at.Y))
		}
		kind := rapid.SampledFrom([]string{"warrior", "scout", "archer", "horseman"}).Draw(t, "enemy")
		from := rapid.SampledFrom(around).Filter(func(at hex.Coord) bool { return at.Distance(hex.Coord{}) > 1 }).Draw(t, "from")
		g := openWar.Game(t, scene, Red.Unit(1, "worker"), Blue.Unit(2, kind).At(from.X, from.Y))
		goal := hex.Coord{}
		for _, n := range notices(g, report.NoticeThreat) {
			if len(n.Advice) == 0 {
				return
			}
			goal = *g.Preview(Red, "unit 1", n.Advice[0].Order).Report.Events[0].Place
			follow(t, g, n)
		}
		strike := "attack 1"
		if kind == "archer" {
			strike = "shoot 1"
		}
		g.Order(2, fmt.Sprintf("move to %d %d", goal.X, goal.Y), "shoot 1").TurnAllowingErrors()
		g.Want(Unit(1).Of(Red).At(goal.X, goal.Y))
		g.Order(2, strike).TurnAllowingErrors()
		g.Want(Unit(1).Of(Red))
	})
}

func TestAdviceAgainstHunger(t *testing.T) {
	for _, c := range []struct {
		words   string
		setting Setting
		scene   Entry
	}{
		{"If they WORK", Classic, Red.Troop(1, 5).Money(20).Default("study sword")},
		{"If they WORK", Classic, Red.Troop(1, 5).Money(20).Ongoing("study sword 3")},
		{"If they WORK", Classic, Red.Troop(1, 5).Money(20).Standing("@behind 1", "@study sword")},
		{"CLAIM", Peace, Scene{Red.City(1), Faction(Red).Treasury(1000), Red.Troop(1, 5).Money(20).Default("study mining")}},
	} {
		g := c.setting.Game(t, c.scene)
		g.TurnAllowingErrors()
		g.Want(Red.Told(report.Starved))
		g = c.setting.Game(t, c.scene)
		follow(t, g, told(t, g, report.NoticeHunger, c.words)).TurnAllowingErrors()
		g.Want(Unit(1).People(5))
	}
	g := Classic.Game(t, Plain.At(0, 0), Plain.At(0, 2), Red.Troop(1, 20_000), Red.Company(2).Money(500_000).At(0, 2))
	told(t, g, report.NoticeHunger, "Bring a unit with silver")
	g.Order(2, "move n").Turn().Want(Unit(1).People(20_000))
	wantUntold(t, Classic.Game(t, Red.Troop(1, 5)), report.NoticeHunger, "")
}

func TestAdviceToAnEmptyTreasury(t *testing.T) {
	scene := Scene{Red.City(1), Faction(Red).Treasury(0), Red.Company(20), Band(Red, 1, 9, "warrior", 0, 0)}
	for _, c := range []struct {
		unit  int
		order string
	}{{20, "deposit 500"}, {1, "all disband"}} {
		g := Peace.Game(t, scene)
		told(t, g, report.NoticeTreasury, "DEPOSIT silver, or DISBAND units")
		g.Order(c.unit, c.order).Turn().Want(Red.NotTold(report.Unpaid), Red.NotTold(report.Levied))
		wantUntold(t, g, report.NoticeTreasury, "")
	}
}

func TestEachDecisionIsSettledAsItsNoticeSays(t *testing.T) {
	named := func(n report.Notice, after string) string {
		_, rest, _ := strings.Cut(n.Text, after)
		return strings.Trim(strings.Fields(rest)[0], ",.")
	}
	g := Peace.Game(t, Strip(7), Red.City(1), Blue.City(2).At(0, 12), Faction(Red).Treasury(500).Culture(30).Summons(1), Faction(Blue).Offering(Red, "peace 5"),
		Red.Unit(1, "warrior").Level(2), Red.Unit(2, "warrior").At(0, 2))
	g.Send(Red,
		"research tech "+named(told(t, g, report.NoticeNoResearch, "RESEARCH TECH"), "such as"),
		"adopt "+named(told(t, g, report.NoticePolicy, "ADOPT"), "one of:"),
		"agree "+named(told(t, g, report.NoticeOffer, "AGREE"), "AGREE"))
	told(t, g, report.NoticeSummon, "SUMMON")
	g.Send(Red, "summon great_artist")
	g.OrderCity(told(t, g, report.NoticeEmptyQueue, "TRAIN").Cities[0], "train settler")
	g.Order(told(t, g, report.NoticePromotion, "CHOOSE").Units[0], "choose shock_1")
	g.Order(told(t, g, report.NoticeIdle, "Idle").Units[0], "fortify").Turn()
	for _, n := range g.Report(Red).Notices(g.World.Rules) {
		if n.Kind.Decision() && (n.Kind != report.NoticeIdle || slices.Contains(n.Units, 2)) {
			t.Errorf("still told: %s", n.Text)
		}
	}
}

func TestHintsLastUntilTheThingIsDone(t *testing.T) {
	g := Empires.Generated(t, 1, 2)
	wantUntold(t, g, report.NoticeHint, "")
	g.Turn().Turn()
	told(t, g, report.NoticeHint, "To send orders")
	told(t, g, report.NoticeHint, "TRAIN and CONSTRUCT")
	follow(t, g, told(t, g, report.NoticeHint, "AUTO"))
	follow(t, g, told(t, g, report.NoticeHint, "EXPLORE"))
	g.Order(told(t, g, report.NoticeHint, "month order").Units[0], "study mining")
	g.OrderCity(1, "construct monument", "train warrior").Turn()
	settler := told(t, g, report.NoticeHint, "FOUND")
	Want(t, "hints left", len(notices(g, report.NoticeHint)), 1)

	home := g.Place(settler.Units[0])
	for _, region := range g.Report(Red).Regions {
		orders := []string{fmt.Sprintf("move to %d %d", region.X, region.Y), "found"}
		if region.Coord().Distance(home) == 3 && len(g.Preview(Red, fmt.Sprint("unit ", settler.Units[0]), orders[0]).Report.Errors) == 0 {
			g.Order(settler.Units[0], orders...)
			break
		}
	}
	for range 5 {
		wantUntold(t, g.Send(Red).Turn(), report.NoticeHint, "")
	}
	Want(t, "cities", len(g.World.Faction(int(Red)).Cities), 2)
}

func TestWhatAWorkerCanBuildNamesItsOrder(t *testing.T) {
	g := Peace.Game(t, Strip(2, Grassland, Hills), Red.City(1), Faction(Red).Techs("mining").Treasury(500), Red.Unit(1, "worker").At(0, 2))
	WantText(t, strings.Join(strings.Fields(g.Text(Red)), " "), "Can build with IMPROVE: mine")
	g.Order(1, "improve mine").Turn().Want(Unit(1).Task("mine"))
}
