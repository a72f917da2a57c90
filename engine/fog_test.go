package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// drawSecrets returns entries of which faction 1 can know nothing: a far
// land, a hidden unit, and the private side of a unit in plain sight.
func drawSecrets(t *rapid.T) []any {
	n := func(label string) int { return rapid.IntRange(1, 500).Draw(t, label) }
	far := land(20, 20, rapid.SampledFrom([]string{"plain", "swamp"}).Draw(t, "terrain"))
	far.Peasants, far.Money = n("peasants"), n("money")
	entries := []any{
		far, faction{ID: 4, Name: strings.Repeat("x", 1+n("name")%9), Allies: []int{5}[:n("allies")%2]},
		unit{ID: 40, Faction: 4, X: 20, Y: 20, People: n("people"), Money: 9000},
		unit{ID: 50, Faction: 5, People: 1, Money: 500 + n("purse"), Behind: n("behind")%2 == 0, Skills: world.Tally{{Key: "riding", N: n("days")}, {Key: "stealth", N: 30}}, Guard: true},
	}
	// The spy studies, as its wages could show in the peasants' silver.
	if rapid.Bool().Draw(t, "spy") {
		entries = append(entries, unit{ID: 41, Faction: 4, People: 1, Money: 500 + n("purse"), Skills: tally("3000 stealth"), Default: "study stealth"})
	}
	return entries
}

// knowledge is every byte that faction 1 gets from a preview and a turn.
func knowledge(t gametest.T, g *gametest.Game, text string) string {
	forecast, err := engine.Preview(g.Report(1), g.World.Rules, orders.Text{Body: text}, "")
	must(t, err)
	preview, err := json.Marshal(forecast)
	must(t, err)
	g.Orders(1, text).Play()
	return string(preview) + "\n" + string(g.Report(1).JSON()) + g.Text(1)
}

func TestWhatAFactionCannotKnowChangesNothingItIsSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known := drawWorld(t)
		one, other := classic(t, known, drawSecrets(t)), classic(t, known, drawSecrets(t))
		for turn := 0; turn < 2 && one.World.Faction(1) != nil; turn++ {
			// A battle would show more of the guard, and faction 4's name is no secret
			// to those who ask by number. Some orders name the spy instead.
			text := strings.NewReplacer("attack peasants", "attack 41", "find 4", "find 5", "ally 4", "ally 5", "declare 4", "declare 5", " 8\n", " 41\n").Replace(drawOrders(t, one.File, 1))
			want(t, "all that is sent", knowledge(t, one, text), knowledge(t, other, text))
		}
	})
}

func TestAHiddenUnitReadsLikeAMissingOne(t *testing.T) {
	mage := inside(7, holding("1 sword", skilled("450 magic", man(1, 1))))
	mage.Spells = []string{"teleport"}
	for _, order := range []string{
		"give 9 1 sword", "give 9 all items", "give 9 teleport", "give 9 1 silver", "give 9 1 men", "pay 9 1", "transfer 9 1", "teach 9",
		"stack 9", "unstack 9", "promote 9", "attack 9", "cast teleport 9 1", "cast teleport 1 9", "unit 9\nwork", "unit 9\ndance",
	} {
		sent := func(entries ...any) string {
			g := classic(t, fort(7, 1), mage, unit{ID: 2, Faction: 2, People: 1, Y: 20}, entries)
			return knowledge(t, g, "unit 1\n"+order)
		}
		missing := sent()
		want(t, order+" is refused", strings.Contains(missing, "Errors during turn:"), true)
		want(t, order+", by stealth", sent(skilled("30 stealth", man(9, 2))), missing)
		want(t, order+", by a ring", sent(holding("1 ring_of_invisibility", man(9, 2))), missing)
		want(t, order+", far away", sent(unit{ID: 9, Faction: 2, People: 1, Y: 20}), missing)
	}
}
