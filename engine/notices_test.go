package engine_test

import (
	"strconv"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

func TestIdleUnitsAreThoseThatThePreviewFinds(t *testing.T) {
	g := Peace.Game(t, Red.City(1), Faction(Red).Treasury(5000), Strip(8),
		Red.Unit(1, "warrior"), Red.Unit(2, "worker"), Red.Unit(3, "warrior").At(0, 6), Red.Unit(4, "settler").At(0, 6).Under(3),
		Red.Unit(5, "warrior").At(0, 6).Fortified(1), Red.Unit(6, "warrior").At(0, 6).HP(50), Red.Unit(7, "warrior").At(0, 6).HP(95),
		Red.Unit(8, "scout").Ongoing("move south south south"), Red.Unit(9, "archer").At(0, 6).Standing("@shoot any"),
		Red.Company(10), Red.Unit(12, "worker").Standing("@; a note"))
	var previewed []int
	for _, u := range g.Preview(Red).Report.Idled(g.World.Rules) {
		previewed = append(previewed, u.ID)
	}
	Want(t, "idle in the preview", previewed, []int{2, 12, 3, 7})
	Want(t, "idle in the report", told(t, g, report.NoticeIdle, "").Units, previewed)

	g = Classic.Game(t, Red.Company(1).Default("study sword"), Red.Troop(2, 1).Money(50).Default("study tactics"), Red.Company(3).Default("produce sword"))
	g.TurnAllowingErrors()
	Want(t, "idle companies", told(t, g, report.NoticeIdle, "").Units, []int{2, 3})
	Want(t, "idle companies in the preview", len(g.Preview(Red).Report.Idled(g.World.Rules)), 2)

	g = Classic.Game(t, Red.Company(1).Default("build ship 7"), Longboat(7))
	Want(t, "a shipwright who has finished", told(t, g, report.NoticeIdle, "").Units, []int{1})

	g = Classic.Game(t, Longboat(7), Red.Company(1).Default("build").Aboard(7), Red.Company(2).Trained("mining", 1).Standing("@study mining 1"),
		Red.Company(3).Trained("mining", 1).Default("produce iron"), Red.Company(4).Standing("@behind 1"))
	g.TurnAllowingErrors()
	Want(t, "those whose orders come to nothing", told(t, g, report.NoticeIdle, "").Units, []int{1, 2, 3})

	g = Peace.Game(t, Red.City(1), Red.Unit(1, "worker").Standing("@behind 1"))
	Want(t, "one whose standing order is no work", told(t, g, report.NoticeIdle, "").Units, []int{1})
}

func TestTheWorstThreatToACityIsNamed(t *testing.T) {
	g := War.Game(t, Red.City(1), Blue.Unit(2, "scout").At(0, 2), Blue.Unit(3, "knight").At(0, 4))
	told(t, g, report.NoticeThreat, "(3) of")
}

func TestADeathIsToldAsOne(t *testing.T) {
	g := Classic.Game(t, Red.Troop(1, 1), Red.Troop(3, 2).At(0, 2).Default("study sword"), Red.Company(4).At(0, 4), Blue.Company(2).People(50).Armed("sword", 3))
	g.Order(2, "attack 1").TurnAllowingErrors()
	Want(t, "killed", told(t, g, report.NoticeLoss, "in battle. The unit is dead.").Units, []int{1})
	Want(t, "starved", told(t, g, report.NoticeLoss, "to hunger. The unit is dead.").Units, []int{3})
}

func TestARivalsComingWinIsTold(t *testing.T) {
	scene := func(holder Side) Scene {
		return Scene{Campaign, holder.City(1).Atlantis().HeldTurns(6), Red.Unit(1, "scout").At(2, 12), Blue.Unit(2, "scout").At(-2, 12)}
	}
	told(t, War.Game(t, scene(Blue)).Turn(), report.NoticeEnding, "holds Atlantis")
	wantUntold(t, War.Game(t, scene(Red)).Turn(), report.NoticeEnding, "")
	told(t, Classic.Game(t, LastTurn(3), Red.Company(1)).Turn(), report.NoticeEnding, "2 turns left")
}

func TestAFamineIsForetold(t *testing.T) {
	g := Peace.Game(t, Field(2, Desert), Red.City(1).Population(3).Food(9))
	told(t, g, report.NoticeFamine, "will shrink in 3 turns")
	g.Turn().Turn().Want(City(1).Population(3))
	g.Turn().Want(City(1).Population(2))
}

func TestAWarIsDeclaredOnlyOnce(t *testing.T) {
	g := War.Game(t, Red.Unit(1, "scout"), Green.Unit(3, "scout").At(2, 12))
	g.Send(Red, "declare 3 hostile").Turn().Want(Green.Hears("declares war"))
	g.Send(Green, "declare 1 hostile").Turn().Want(Red.NotTold(report.WarChanged), Red.Hears("already at war"))
}

func TestARefusedFactionOrderIsNotItsUnits(t *testing.T) {
	g := Peace.Game(t, Red.City(1), Red.Unit(1, "worker"))
	errors := g.Order(1, "adopt tradition").OrderCity(1, "agree 9").TurnAllowingErrors()
	Want(t, "errors", len(errors), 2)
	for _, e := range errors {
		Want(t, e.String(), e.Unit+e.City, 0)
	}
}

func TestASiegeIsOneTableWithNoInnerNumbers(t *testing.T) {
	g := War.Game(t, Campaign, Red.City(1), Red.Unit(1, "warrior").At(2, 8), Neutral.City(2).At(2, 12), Band(Barbarians, 10, 3, "archer", 0, 4)).Turn()
	text, digest := g.Text(Red), string(g.Report(Red).Digest(g.World.Rules, "attached"))
	Want(t, "battles at the city", strings.Count(text, " attacks City 1 (1) in "), 1)
	for _, rendering := range []string{text, digest} {
		Want(t, "rows", strings.Count(rendering, "\n  shot  Archer (1"), 3)
	}
	for _, id := range []int{report.BarbarianFaction, report.NeutralFaction} {
		if strings.Contains(text+digest, strconv.Itoa(id)) {
			t.Errorf("%d shows in:\n%s", id, text+digest)
		}
	}
	told(t, g, report.NoticeAttack, "Is attacked 3 times by Barbarians, and")
}

func TestAWarshipCanIdleAtSea(t *testing.T) {
	g := Peace.Game(t, Red.City(1), Plain.At(0, 0), Ocean.At(0, 2), Red.Unit(1, "trireme").At(0, 2))
	told(t, g, report.NoticeIdle, "(1)")
	wantUntold(t, g.Order(1, "@idle").Turn().Want(Red.Told(report.Idled)), report.NoticeIdle, "")
}
