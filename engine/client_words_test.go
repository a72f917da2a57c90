package engine_test

import (
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
)

func TestTheTemplateUsesTheClientsWords(t *testing.T) {
	g := Classic.Game(t, Building(7), Red.Company(1).Items(Counts{"iron": 9}).Trained("armorer", 1),
		Red.Company(2).Items(Counts{"stone": 9}).Trained("building", 1).In(7), Red.Company(3).Trained("horse_training", 1))
	g.Order(1, "@pay 2 5", "@give 2 1 Iron", "produce 5 chain mail", "turn", "recruit 1", "transfer 2 1", "endturn")
	g.Order(2, "build building 7").Order(3, "produce horses").Turn()
	units := loadTemplate(g.Text(Red)).units
	Want(t, "unit 1", units[1][1:], []string{"@give 2 5 silv", "@give 2 1 Iron", "turn", "  buy 1 men", "  give 2 1 men", "endturn", "produce 4 carm"})
	Want(t, "unit 2's last line", units[2][len(units[2])-1], "build ; default")
	Want(t, "unit 3", units[3][1:], []string{"produce hors ; default"})
	g.Order(2, "build ; default", "leave").Turn().Want(Building(7).Size(2), Unit(2).In(0).Default("build building 7"))
}

// Rewording changes the text of standing lines, and nothing else.
func TestATemplateMailedBackDoesWhatSilenceWould(t *testing.T) {
	t.Parallel()
	ForAll(t, func(t *rapid.T) {
		g := Classic.Game(t, drawCoast(t))
		playRandomTurn(t, g)
		play := func(send func(twin *Game, side Side)) string {
			twin := Classic.Game(t, FromFile(g.File))
			for _, f := range g.File.Factions {
				send(twin, Side(f.ID))
			}
			twin.TurnAllowingErrors()
			for u := range twin.World.Units() {
				u.Standing = nil
			}
			return string(twin.Export())
		}
		mailed := play(func(twin *Game, side Side) { twin.Mail(g.Text(side)) })
		Want(t, "the world", mailed, play(func(twin *Game, side Side) { twin.Send(side) }))
	})
}
