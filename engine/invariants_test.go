package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

func TestRandomOrdersInARealmKeepInvariants(t *testing.T) {
	t.Parallel()
	rs, met := Empires.Rules(t), map[report.Kind]bool{}
	ForAll(t, func(t *rapid.T) {
		d := drawRealmDice(t)
		g := Empires.Game(t, d.coast(rs, rs.Techs.Keys()), Campaign, AfterTurn(30))
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.play(t, g)
			noteKinds(g, met)
		}
	})
	for _, kind := range []report.Kind{
		report.Sailed, report.Founded, report.Bought, report.Adopted, report.Improved, report.Used, report.Killed, report.Captured, report.Conquered,
		report.Waits, report.Dropped, report.PutOut,
	} {
		Want(t, "the orders brought about "+string(kind), met[kind], true)
	}
}

func TestRandomOrdersKeepInvariantsWithoutTheOptionalKeys(t *testing.T) {
	t.Parallel()
	plain := Empires.With(Without(
		"initiative", "realm.treaties", "realm.combat.stack_advance", "realm.combat.shoot_after_move", "realm.combat.fire_at_will",
		"realm.combat.strikes_per_hex", "realm.combat.mixed_arms", "realm.combat.claim_turns"))
	rs := plain.Rules(t)
	for seed := range uint64(20) {
		d := newRealmDice(seed)
		g := plain.Game(t, d.coast(rs, rs.Techs.Keys()), Campaign, AfterTurn(30))
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.play(t, g)
		}
	}
}

func TestRandomOrdersInACampaignKeepInvariantsAndRepeat(t *testing.T) {
	t.Parallel()
	play := func() string {
		g, d := Empires.Generated(t, 1, 3), newRealmDice(1)
		for g.World.Turn < 30 && !g.World.Over() {
			d.play(t, g)
			wantReadable(t, g.Report(Red), g.World.Rules)
		}
		return string(g.Export()) + g.Text(Red)
	}
	Want(t, "the same game again", play(), play())
}

func TestRandomOrdersInARealmHaveEveryForm(t *testing.T) {
	rs, d := Empires.Rules(t), newRealmDice(1)
	g, given := Empires.Game(t, d.coast(rs, nil)), map[*orders.Spec]bool{}
	for i := range 150 {
		for c := range orders.Parse(orders.Text{Body: d.orders(g.Report(Side(1+i%3)), rs)}, rs).All() {
			given[c.Spec] = true
		}
	}
	shared := orders.Specs(Classic.Rules(t))
	for _, spec := range orders.Specs(rs) {
		Want(t, spec.Syntax, given[spec] || slices.Contains(shared, spec), true)
	}
}

// A crowd with random orders must keep the invariants, and survive saving, which
// each turn of a test game checks.
func TestWarOfRandomOrders(t *testing.T) {
	t.Parallel()
	coast := Scene{
		Campaign, Ocean.At(-2, -2), Ocean.At(-2, 0), Ocean.At(-2, 2), Ocean.At(-2, 4), Ocean.At(-1, 1), Ocean.At(-1, 3),
		Hex(1, 1).Hills().Camp(), Hex(0, 2).River(hex.South).Road(), Building(7).At(1, 3).Size(10), Longboat(8).At(-1, 1),
		Red.City(1).HP(9), Blue.City(2).At(0, 4).HP(9), Neutral.City(3).At(2, 2).Atlantis().HP(9),
		Green.Company(90).At(-1, 1).Aboard(8), Blue.Unit(91, "archer").At(-1, 1).Aboard(8), Barbarians.Unit(95, "swordsman").At(2, 0),
		Red.Unit(92, "trireme").At(-2, 0), Blue.Unit(93, "galleass").At(-2, 2), Red.Unit(94, "great_admiral").At(-2, 0),
		Faction(Green).Friendly(Red, Blue), Faction(Red).Friendly(Green), Faction(Blue).Friendly(Green), AllTechs(Red),
	}
	kinds := []string{"warrior", "knight", "longswordsman", "archer", "catapult", "worker", "settler", company, company, "great_general",
		"great_engineer"}
	places := []hex.Coord{{}, {Y: 2}, {Y: 4}, {X: 1, Y: 1}, {X: 1, Y: 3}, {X: 1, Y: -1}, {X: 1, Y: 5}, {Y: 6}}
	shapes := []string{
		"attack $d", "attack $u", "attack $u", "attack city $c", "shoot $u", "shoot city $c", "advance $d $d", "advance $d", "move $d", "sail $d",
		"stack $u", "stack $u", "unstack", "enter 7", "board 8", "fortify", "setup", "pillage", "upgrade", "found", "@improve farm",
		"use citadel", "use hurry", "choose shock_1", "disband", "declare $c hostile", "declare $c friendly",
		"all attack $u", "all shoot $u", "@all shoot any", "all attack any", "@attack any", "shoot any", "all fortify", "explore", "auto",
	}
	happened := map[report.Kind]bool{}
	for seed := range uint64(12) {
		d := newRealmDice(seed)
		var crowd Scene
		for id := 1; id <= 24; id++ {
			u := unitOfKind(oneOf(d, Red, Blue, Green), id, oneOf(d, kinds...))
			at := oneOf(d, places...)
			crowd = append(crowd, u.At(at.X, at.Y))
		}
		g := War.With(EagerBarbarians(10, 50)).Game(t, coast, crowd)
		for turn := 0; turn < 6 && !g.World.Over(); turn++ {
			for _, u := range g.File.Units {
				if u.Faction == world.BarbarianID {
					continue
				}
				g.Order(u.ID)
				for range 4 {
					words := strings.NewReplacer(
						"$d", oneOf(d, "n", "ne", "se", "s", "sw", "nw"), "$c", oneOf(d, "1", "2",
							"3"), "$u", fmt.Sprint(oneOf(d, g.File.Units...).ID))
					g.Send(Side(u.Faction), words.Replace(oneOf(d, shapes...)))
				}
			}
			g.TurnAllowingErrors()
			noteKinds(g, happened)
		}
	}
	for _, kind := range []report.Kind{report.Killed, report.Captured, report.Conquered, report.Pillaged, report.Leveled} {
		Want(t, "an event "+string(kind), happened[kind], true)
	}
}

func TestRandomOrdersInTheMarchesKeepInvariants(t *testing.T) {
	t.Parallel()
	met := map[report.Kind]bool{}
	for seed := range uint64(marchGames) {
		d := newRealmDice(seed)
		g := Frontier.Game(t, d.marches(), oneOf[Entry](d, Campaign, Scene{}))
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.playMarches(t, g)
			wantNobodyAdrift(t, g.World)
			for _, r := range reportsOf(g) {
				for _, e := range r.Events {
					met[e.Kind] = true
				}
			}
		}
	}
	for _, kind := range []report.Kind{
		report.Sailed, report.Launched, report.Built, report.Taxed, report.Raided, report.Fell, report.Looted, report.Stole, report.Teleported, report.Cast,
		report.Transported, report.Withdrew, report.Sold, report.Recruited, report.Evicted, report.Starved, report.Ate, report.GaveUnit, report.Taught,
	} {
		if !met[kind] {
			t.Errorf("the orders never brought about %s", kind)
		}
	}
}

const marchGames = 80

// wantNobodyAdrift checks what World.Check leaves to the rules: where units may be, and who may be together.
func wantNobodyAdrift(t T, w *world.World) {
	t.Helper()
	for u := range w.Units() {
		switch {
		case u.Inside().IsLair() && u.Faction.IsPlayer():
			t.Fatalf("%s is in a lair", u)
		case u.HasCalling() && u.People != 1:
			t.Fatalf("%s has a calling and %d people", u, u.People)
		case u.OfLeaders() && len(u.Races) > 1:
			t.Fatalf("%s mixes leaders with others", u)
		case u.Guard && u.Avoid:
			t.Fatalf("%s is on guard and avoids", u)
		}
	}
}

func TestRandomOrdersInTheMarchesRepeat(t *testing.T) {
	t.Parallel()
	play := func() string {
		g, d := Frontier.Generated(t, 1, 3), newRealmDice(1)
		for g.World.Turn < 8 && !g.World.Over() {
			d.playMarches(t, g)
		}
		return string(g.Export()) + g.Text(Red)
	}
	Want(t, "the same game again", play(), play())
}

func TestRandomOrdersInTheMarchesHaveEveryForm(t *testing.T) {
	rs, d := Frontier.Rules(t), newRealmDice(1)
	given := map[string]bool{}
	for range 8 {
		g := Frontier.Game(t, d.marches())
		for i := range 45 {
			for c := range orders.Parse(orders.Text{Body: d.marchOrders(g.Report(Side(1 + i%3)))}, rs).All() {
				given[c.Spec.Syntax] = true
			}
		}
	}
	// These are about the mail or the faction's end, and play no part in the world.
	apart := []string{"ADDRESS", "PASSWORD", "QUIT", "OPTION", "AWAY", "READY", "RESHOW"}
	for _, spec := range orders.Specs(rs) {
		if !given[spec.Syntax] && !slices.Contains(apart, strings.ToUpper(spec.Keyword())) {
			t.Errorf("no random order is %s", spec.Syntax)
		}
	}
}
