package engine_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

func TestSplittingARequestGainsNothing(t *testing.T) {
	for name, c := range map[string]struct {
		order, split string
		people       int
		kind         report.Kind
		pool, ticket int
	}{
		"recruit": {"recruit 1000", strings.Repeat("recruit 10\n", 10), 1, report.Recruited, 1000, 1},
		"tax":     {"tax", "tax\ntax", 100, report.Taxed, 19990, 10},
		"work":    {"work", "work", 1000, report.Worked, 100000, 1},
		"produce": {"produce horse", "produce horse", 100, report.Produced, 200, 1},
	} {
		t.Run(name, func(t *testing.T) {
			const levels = "1 sword, 1 horse_training"
			units, split := []unit{troop(10, 10*c.people, "1 sword", levels)}, ""
			for i := range 10 {
				units = append(units, troop(20+i, c.people, "1 sword", levels))
				split += "unit 2" + string(rune('0'+i)) + "\n" + c.split + "\n"
			}
			for i := range units {
				units[i].Money = 1_000_000
			}
			g := classic(t, village(4000, 20000), units).Orders(1, "unit 10\n"+c.order).Orders(2, split).Turn()
			var got [3]int
			for f := 1; f <= 2; f++ {
				for _, n := range amounts(g.Events(f, c.kind)) {
					got[f] += n
				}
			}
			want(t, "handed out", got[1]+got[2], c.pool)
			wantRate(t, "tickets of the one request", got[1]/c.ticket, c.pool/c.ticket, .5)
		})
	}
}

func TestTeachersShareOutTheirDays(t *testing.T) {
	g := classic(t, skilled("90 sword", man(1, 1)), skilled("90 sword", man(2, 1)), unit{ID: 3, People: 8}, unit{ID: 4, People: 8}, skilled("90 sword", man(5, 1)))
	g.Orders(1, "unit 1\nteach 3 4\nunit 2\nteach 5 3 4\nunit 3\nstudy sword\nunit 4\nstudy sword\nunit 5\nstudy sword").Turn(report.NotAPupil)
	want(t, "days taught", amounts(g.Events(1, report.Taught)), []int{240, 60, 0, 180})
	want(t, "days learned", amounts(g.Events(1, report.Studied)), []int{480, 480, 30})
}

func TestTeachingIsLostIfTheStudyFails(t *testing.T) {
	g := classic(t, skilled("90 tactics", man(1, 1)), unit{ID: 2, People: 1, Money: 199})
	g.Orders(1, "unit 1\nteach 2\nunit 2\nstudy tactics").Turn(report.CannotPay)
	want(t, "skills", g.Unit(2).Skills, nil)
}

func TestResearch(t *testing.T) {
	g := classic(t, unit{ID: 1, People: 3, Money: 599, Skills: tally("270 magic")}).Orders(1, "unit 1\nresearch 2").Turn(report.NoSkill)
	want(t, "spells for the two who pay", len(g.Unit(1).Spells), 2)
	want(t, "money", g.Unit(1).Money, 599-400-30)
	want(t, "days", count(g.Unit(1).Skills, "magic"), 290)
	for _, spell := range g.World.Unit(1).Spells {
		want(t, "level of "+spell.Key, spell.Level, 1)
	}
}

func TestResearchWithNothingLeftStillCosts(t *testing.T) {
	mage := skilled("90 magic", man(1, 1))
	mage.Spells = []string{"lightning_bolt", "dazzling_light", "contaminate_water"}
	g := classic(t, mage).Orders(1, "unit 1\nresearch").Turn()
	want(t, "notices", len(g.Events(1, report.Researched)), 1)
	want(t, "money", g.Unit(1).Money, 790)
}

func TestSpellsOutOfReachAreForgotten(t *testing.T) {
	g := classic(t, village(40, 0), unit{ID: 1, People: 1, Money: 500, Skills: tally("180 magic"), Spells: []string{"lightning_bolt", "fireball"}, CombatSpell: "fireball"})
	g.Orders(1, "unit 1\nrecruit 1").Turn()
	want(t, "spells", g.Unit(1).Spells, []string{"lightning_bolt"})
	want(t, "combat spell", g.Unit(1).CombatSpell, "")
}

func TestTeleportSkipsThoseItCannotTake(t *testing.T) {
	caster := unit{ID: 1, People: 2, Money: 500, Skills: tally("60 magic"), Items: tally("1 wand_of_teleportation")}
	g := classic(t, land(8, 8, "ocean"), boat(7, 8, 8, 0), caster, holding("200 stone", man(2, 1)), under(1, man(3, 1)), man(4, 2),
		unit{ID: 5, Faction: 3, People: 1, Money: 50, X: 8, Y: 8, Ship: 7})
	g.Orders(1, "unit 1\ncast teleport 5 2 4 99 1").Orders(3, "admit 1").Turn(report.Overloaded, report.NotAccepted, report.NoSuchUnit)
	want(t, "layout", layout(g), "3 2 4 5@7(8,8) 1@7(8,8)")
	want(t, "money after one casting", g.Unit(1).Money, 430)
}

func TestContaminationNamesTheCasterOnlyToThoseWhoCanTell(t *testing.T) {
	caster := skilled("30 magic, 30 stealth", man(1, 1))
	caster.Spells = []string{"contaminate_water"}
	g := classic(t, village(500, 0), caster, man(2, 2), skilled("30 observation", man(3, 3)), skilled("90 observation", man(4, 4)))
	g.Orders(1, "unit 1\ncast contaminate_water").Turn()
	want(t, "the blind", g.Events(2, report.Witnessed), nil)
	want(t, "the watchful", g.Events(3, report.Witnessed)[0].From, 0)
	want(t, "the keen", g.Events(4, report.Witnessed)[0].From, 1)
}

func TestClientOrderForms(t *testing.T) {
	for order, gained := range map[string]unit{
		"give 2 2 SWOR":                          {Items: tally("2 sword")},
		"GIVE 2 ALL swords EXCEPT 1":             {Items: tally("2 sword")},
		"give 2 9 \"chain mail\"":                {Items: tally("1 chain_mail")},
		"!give 2 all weapons;comment":            {Items: tally("3 sword")},
		"@ give 2 all items":                     {Items: tally("1 chain_mail, 3 sword"), Money: 100},
		"give 2 all silver except 20":            {Money: 80},
		"give 2 10 SILV":                         {Money: 10},
		"give 2 1 men":                           {People: 1},
		"give 0 all swords":                      {},
		"give 2 50 silv\nunit 2\nbuy 1 peasants": {People: 1},
	} {
		t.Run(order, func(t *testing.T) {
			g := classic(t, village(400, 0), unit{ID: 1, People: 2, Money: 100, Items: tally("3 sword, 1 chain_mail")}, unit{ID: 2, People: 1})
			u := g.Orders(1, "unit 1\n"+order).Turn().Unit(2)
			want(t, "gained", unit{Items: u.Items, People: u.People - 1, Money: u.Money - 5*u.People}, gained)
		})
	}
}

func TestGivingToAnotherFactionsNewUnit(t *testing.T) {
	g := classic(t, village(400, 0), man(1, 1), man(2, 2))
	g.Orders(1, "unit 1\ngive faction 2 new 1 100 silver").Orders(2, "unit 2\nform 1\nbuy all men\nend").Turn()
	want(t, "people", g.Unit(g.Events(2, report.Formed)[0].To).People, 2)
}

func TestBuildersGoOnWithWhatTheyFounded(t *testing.T) {
	g := classic(t, world.File{Seed: 5}, troop(10, 2, "2 stone", "1 building"), man(1, 1))
	g.Orders(1, "unit 10\nbuild building").Turn().Turn()
	want(t, "buildings", len(g.File.Buildings), 1)
	want(t, "size", g.File.Buildings[0].Size, 4)
}
