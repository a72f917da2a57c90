package preview_test

import (
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/internal/preview"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

func TestPreview(t *testing.T) {
	g := Classic.Game(t, Plain.At(0, 2), Red.Company(1).Items(Counts{"sword": 2}), Blue.Company(2))
	before := string(g.Export())
	f := g.Preview(Red, "unit 1", "give 2 1 sword", "tax", "!enter 9", "move s")
	Want(t, "errors", len(f.Report.Errors), 1)
	Want(t, "foreseen", f.Report.Errors[0].Code, report.Unarmed)
	Want(t, "doubts", len(f.Doubts), 1)
	Want(t, "in doubt", f.Doubts[0].Code, report.NotAccepted)
	Want(t, "arrival", f.Report.Regions[1].Units[0].Items, []report.Holding{{Item: "sword", Amount: 1}})
	Want(t, "world", string(g.Export()), before)
}

func TestThePreviewForeseesAttacksThatWillWork(t *testing.T) {
	sniper := Red.Unit(1, "archer").Level(5).Promotions("barrage_1", "barrage_2", "barrage_3", "range")
	for _, c := range []struct {
		name  string
		scene Scene
		order string
	}{
		{"on a company of no known faction", Scene{Red.Unit(1, "warrior"), Blue.Company(2).At(0, 2)}, "attack 2"},
		{"in a war that it declares", Scene{Red.Unit(1, "warrior"), Green.Company(2).At(0, 2)}, "declare 3 hostile\nattack 2"},
		{"on a unit that only an ally sees",
			Scene{sniper, Blue.Unit(2, "warrior").At(0, 6), Green.Unit(3, "scout").At(0, 8), Faction(Green).Allies(Red)}, "shoot 2"},
	} {
		f := War.Game(t, c.scene).Preview(Red, "unit 1", c.order)
		Want(t, c.name+": errors", f.Report.Errors, []report.Error{})
		Want(t, c.name+": estimates", len(f.Report.Battles), 1)
	}
}

func codes(errs []report.Error) (list []report.Code) {
	for _, e := range errs {
		list = append(list, e.Code)
	}
	return list
}

func TestThePreviewSortsRefusalsFromDoubts(t *testing.T) {
	scene := Scene{
		Plain.Peasants(400).Money(9000), Building(7).Size(5), Blue.Company(2).In(7).Guard(),
		Red.Company(1).Armed("sword", 3).Trained("magic", 5).Spells("teleport"), Red.Company(3),
	}
	for _, c := range []struct {
		name, order    string
		errors, doubts []report.Code
	}{
		{"a missing unit", "pay 99 1", []report.Code{report.NoSuchUnit}, nil},
		{"an own pupil who is not studying", "teach 3", []report.Code{report.NotAPupil}, nil},
		{"a foreign one may be", "teach 2", nil, []report.Code{report.NotAccepted}},
		{"an owner may admit", "enter 7", nil, []report.Code{report.NotAdmitted}},
		{"so may a guard", "tax", nil, []report.Code{report.Guarded}},
		{"a quiet order raises no doubt", "!enter 7", nil, nil},
		{"another faction may form a unit", "pay faction 2 new 1 5", nil, nil},
		{"a teleport's goal may be anywhere", "cast teleport 99 1", nil, nil},
		{"a faction out of sight may exist", "declare 9 friendly", nil, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := Classic.Game(t, scene).Preview(Red, "unit 1", c.order)
			Want(t, "errors", codes(f.Report.Errors), c.errors)
			Want(t, "doubts", codes(f.Doubts), c.doubts)
		})
	}
}

func TestThePreviewCallsAFormedUnitByItsAlias(t *testing.T) {
	f := Classic.Game(t, Plain.Peasants(400), Red.Company(1)).Preview(Red, "unit 1", "form 4", "name unit Cubs", "recruit 1", "end", "pay new 4 50")
	Want(t, "formed units", len(f.Aliases), 1)
	for id, alias := range f.Aliases {
		Want(t, "its alias", alias, 4)
		Want(t, "its name", f.UnitName(id, "Cubs"), "Cubs (NEW 4)")
	}
	Want(t, "an old unit's name", f.UnitName(1, "Elders"), "Elders (1)")
}

func TestThePreviewEstimatesAFightAsItGoes(t *testing.T) {
	attacker := Red.Unit(1, "longswordsman").Level(2).Promotions("drill_1")
	for _, c := range []struct {
		name, order string
		foe         Scene
	}{
		{"on hills", "attack 2", Scene{Blue.Unit(2, "spearman").At(0, 2), Hex(0, 2).Hills()}},
		{"across a river", "attack 2", Scene{Blue.Unit(2, "pikeman").At(0, 2), Hex(0, 2).River(hex.North)}},
		{"against walls", "attack city 1", Scene{Blue.City(1).At(0, 2).Population(2).Buildings("walls")}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := War.Game(t, attacker, c.foe)
			losses := func(r *report.Report) [2]int {
				melee := r.Battles[len(r.Battles)-1]
				return [2]int{melee.Attackers.Losses, melee.Defenders.Losses}
			}
			foreseen := losses(g.Preview(Red, "unit 1", c.order).Report)
			Want(t, "losses", foreseen, losses(g.Order(1, c.order).Turn().Report(Red)))
		})
	}
}

func TestThePreviewCountsOnNoUnhappyEnemy(t *testing.T) {
	g := War.Game(t, Red.Unit(1, "longswordsman"), Blue.City(1).At(0, 2).Population(12))
	battles := g.Preview(Red, "unit 1", "attack city 1").Report.Battles
	Want(t, "the city's modifiers", battles[len(battles)-1].Defenders.Modifiers, nil)
}

func TestAReportOfOtherRulesHasNoPreview(t *testing.T) {
	_, err := engine.Preview(Classic.Game(t, Red.Company(1)).Report(Red), Empires.Rules(t), orders.Text{}, "")
	WantError(t, err, "the report does not fit the rules")
}

func TestWhatHangsOnChanceOrOnTheUnknownIsNoCertainRefusal(t *testing.T) {
	scene := Scene{
		Plain.Peasants(2000).Money(900).Wages(135, 490), Faction(Red).Treasury(500), Ocean.At(1, 1), Ship(7).Hulls(Counts{"longship": 1}), Ship(8).Hulls(Counts{"longship": 1}),
		Red.Folk(1, 2, "human").Trained("sailing", 2).Aboard(7).Money(500), Red.Folk(2, 1, "human").Trained("fishing", 1).Aboard(7),
		Red.Folk(3, 1, "leader").Trained("stealth", 3).Trained("combat", 1), Red.Folk(4, 1, "human").Trained("sailing", 1).Aboard(8),
		Blue.Folk(5, 3, "human").Trained("sailing", 1).Aboard(8), Blue.Folk(9, 5, "orc").Trained("combat", 1).Guard(),
	}
	cannotPay, guarded := []report.Code{report.CannotPay}, []report.Code{report.Guarded}
	for name, c := range map[string]struct {
		orders                string
		errors, doubts, risks []report.Code
	}{
		"a study without silver":       {orders: "unit 3\nstudy tactics", errors: cannotPay},
		"the same after a theft":       {orders: "unit 3\nsteal 9 silv\nstudy tactics", risks: cannotPay},
		"a product that the hex lacks": {orders: "unit 2\nproduce fish", errors: []report.Code{report.WrongPlace}},
		"one of an unknown hex":        {orders: "unit 1\nsail se\nunit 2\nproduce fish"},
		"a crew with strangers in it":  {orders: "unit 4\nsail se"},
		"tax beside a guard":           {orders: "unit 3\ntax", doubts: guarded},
		"a second guard":               {orders: "unit 3\nguard 1", doubts: guarded},
		"pillage beside a guard":       {orders: "unit 3\npillage", errors: guarded},
	} {
		f := Frontier.Game(t, scene).Preview(Red, c.orders)
		Want(t, name, [][]report.Code{codes(f.Report.Errors), codes(f.Doubts), codes(f.Risks)}, [][]report.Code{c.errors, c.doubts, c.risks})
	}
}

func TestATownsGuardsAreTakenToBeAsTheRulesMakeThem(t *testing.T) {
	guards := Guards.Folk(9, 120, "leader").Each(1, "sword").Guard().Flags(world.Flags{Reveal: rules.OfFaction})
	g := Frontier.Game(t, Plain.Town("Ford", "city"), guards, Red.Folk(1, 1, "orc"))
	w, err := preview.World(g.Report(Red), g.World.Rules, preview.Premise{})
	Must(t, err)
	Want(t, "their combat", w.Level(w.Unit(9), w.Rules.Skills.Find("combat")), 3)
}

func TestThePreviewKnowsAPlayerWithTheGuardsUsualNumber(t *testing.T) {
	const other Side = 65531
	g := Thrifty.Game(t, Plain, Faction(other), Red.Folk(1, 1, "orc").Money(5), other.Folk(2, 1, "orc").Revealing(rules.OfFaction))
	Want(t, "errors", len(g.Preview(Red, "unit 1", "give 2 5 silver", "declare 65531 ally").Report.Errors), 0)
}
