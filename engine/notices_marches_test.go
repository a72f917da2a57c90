package engine_test

import (
	"regexp"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func TestHungerIsForetoldJustWhenItComes(t *testing.T) {
	leaders := Red.Folk(1, 2, "leader").Standing("@idle")
	land := Plain.Peasants(2000).Money(900).Wages(135, 490).Products(Counts{"grain": 30})
	for name, c := range map[string]struct {
		scene  Scene
		hungry bool
	}{
		"a silver short":       {Scene{leaders.Money(99)}, true},
		"enough":               {Scene{leaders.Money(100)}, false},
		"with food":            {Scene{leaders.Money(10).Items(Counts{"fish": 3})}, false},
		"with too little food": {Scene{leaders.Money(9).Items(Counts{"fish": 3})}, true},
		"with unclaimed":       {Scene{leaders, Faction(Red).Treasury(100)}, false},
		"which two hexes need": {Scene{leaders, Red.Folk(2, 1, "orc").At(0, 2), Faction(Red).Treasury(105)}, true},
		"on wages in tenths":   {Scene{leaders.Money(65), Red.Folk(2, 10, "orc")}, false},
		"on taxes":             {Scene{Red.Folk(1, 2, "leader").Trained("combat", 1).Flags(world.Flags{AutoTax: true})}, false},
		"on too few taxes":     {Scene{leaders, Red.Folk(2, 1, "orc").Trained("combat", 1).Standing("@tax")}, true},
		"after a shared study": {Scene{leaders.Money(115).Sharing(), Red.Folk(2, 1, "orc").Standing("@study combat")}, true},
	} {
		g := Frontier.Game(t, land, c.scene)
		Want(t, name+": foretold", len(notices(g, report.NoticeHunger)) > 0, c.hungry)
		g.TurnAllowingErrors()
		Want(t, name+": came", len(g.Events(Red, report.Starved)) > 0, c.hungry)
	}
}

func TestTheEndOfTheUnclaimedSilverIsForetold(t *testing.T) {
	leader := Red.Folk(1, 1, "leader")
	told(t, Frontier.Game(t, leader, Faction(Red).Treasury(170)), report.NoticeTreasury, "about $50 of your unclaimed silver. At that rate it lasts 3 turns")
	wantUntold(t, Frontier.Game(t, leader, Faction(Red).Treasury(5000)), report.NoticeTreasury, "")
}

func TestWithoutHabitsTheUnitsWithNoMonthOrderAreNamed(t *testing.T) {
	soldier := func(id int) UnitSpec { return Red.Folk(id, 1, "orc").Trained("combat", 1) }
	g := Frontier.Game(t, Plain.Peasants(2000).Money(900),
		soldier(1).Money(100).Sharing(), soldier(2).Standing("@work"), soldier(3).Flags(world.Flags{AutoTax: true}), soldier(4).Guard(),
		soldier(5).Standing("@study combat"), soldier(6).Standing("@study tactics"), Red.Beasts(7, 2, "wolf"))
	Want(t, "those who only work", told(t, g, report.NoticeIdle, "only WORK").Units, []int{1})
	Want(t, "those who can't pay for their study", told(t, g, report.NoticeIdle, "Idle unless").Units, []int{6})
	idled := g.Preview(Red).Report.Idled(g.World.Rules)
	Want(t, "idle in the preview", len(idled) == 1 && idled[0].ID == 6, true)
}

var percentage = regexp.MustCompile(`(\d+)%`)

func TestMonstersInTheHexAreAThreat(t *testing.T) {
	folk, rs := Red.Folk(1, 100, "orc").Money(9000), Frontier.Rules(t)
	hostility := rs.Creatures.Find("ogre").Hostility
	n := told(t, Frontier.Game(t, folk, Monsters.Beasts(9, 2, "ogre")), report.NoticeThreat, "(9) with 2 ogres may attack")
	Want(t, "the chance", captured(percentage, n.Text, 0), (hostility+1)/2)
	wantUntold(t, Frontier.Game(t, folk, Monsters.Beasts(9, 2, "ogre").At(0, 2)), report.NoticeThreat, "")
}

func TestEnemiesHereAndStrongerOnesNextDoorAreAThreat(t *testing.T) {
	foe := func(people int) UnitSpec {
		return Blue.Folk(9, people, "orc").Flags(world.Flags{Reveal: rules.OfFaction})
	}
	scene := Scene{Red.Folk(1, 10, "orc"), Red.Folk(2, 50, "orc").At(0, 2), Faction(Red).Hostile(Blue)}
	g := Frontier.Game(t, scene, foe(11).At(0, 2))
	Want(t, "next door", told(t, g, report.NoticeThreat, "can march in").Units, []int{1})
	Want(t, "here", told(t, g, report.NoticeThreat, "can attack before anyone moves").Units, []int{2})
	wantUntold(t, Frontier.Game(t, scene, foe(10).At(0, 2)), report.NoticeThreat, "can march in")
	wantUntold(t, Frontier.Game(t, scene, foe(11), Faction(Red).Hostile()), report.NoticeThreat, "")
}

func TestTheOrdersThatHintsNameWork(t *testing.T) {
	g := Frontier.Generated(t, 1, 1).Send(Red).Turn()
	told(t, g, report.NoticeHint, "FORM 1, CLAIM 1000, BUY 10 PEASANTS")
	told(t, g, report.NoticeHint, "FACTION MARTIAL 3 MAGIC 2")
	mage := told(t, g, report.NoticeHint, "COMBAT FIRE").Units[0]
	g.Order(mage, "FACTION MARTIAL 3 MAGIC 2", "COMBAT FIRE", "FORM 1", "CLAIM 1000", "BUY 10 PEASANTS", "WORK", "END").Turn()
	wantUntold(t, g, report.NoticeHint, "")
}

func TestTheDigestTellsOfAnAssassinationAndOfMonsters(t *testing.T) {
	assassin := Blue.Folk(9, 1, "leader").Trained("stealth", 5).Trained("combat", 5).Items(Counts{"admantium_sword": 1}).Money(99)
	g := Frontier.Game(t, assassin, Red.Folk(1, 2, "gnome").Money(99), Red.Folk(2, 90, "orc").Trained("combat", 3).Money(900).At(0, 8), Monsters.Beasts(8, 3, "ogre").At(0, 8))
	g.Order(9, "assassinate 1").Order(2, "attack 8").Turn()
	digest := strings.Join(strings.Fields(string(g.Report(Red).Digest(g.World.Rules, "attached"))), " ")
	WantText(t, digest, "At (0,0), Unit 1 lost a person to an assassin.", " of 90, and the defenders ", " of 3.", "(1) at (0,0): 1 gnome, $")
}
