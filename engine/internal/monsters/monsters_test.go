package monsters_test

import (
	"slices"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

var frontier = Frontier.With("food.starve_percent = 0\ninactivity.end_after = 0")

// onlooker keeps a game going, far from all else.
var onlooker = Red.Folk(90000, 1, "human").At(-20, 0)

func unitsOf(g *Game, side Side) []world.UnitEntry {
	return slices.DeleteFunc(slices.Clone(g.File.Units), func(u world.UnitEntry) bool { return u.Faction != int(side) })
}

func monstersOf(g *Game) []world.UnitEntry { return unitsOf(g, Monsters) }

func band(id, n int, creature string) UnitSpec {
	return Monsters.Beasts(id, n, creature).Avoiding().Holding()
}

// apart is n copies of a scene, each at its own x. They number from 1.
func apart(n int, place func(i, x int) Scene) (scene Scene) {
	for i := 1; i <= n; i++ {
		scene = append(scene, place(i, 4*i))
	}
	return scene
}

func TestTheChanceOfAnAttackGrowsWithThePrey(t *testing.T) {
	const tries = 400
	for people, chance := range map[int]float64{1: 50.0 / 299, 100: 0.25, 1000: 0.5} {
		g := frontier.Game(t, apart(tries, func(i, x int) Scene {
			return Scene{band(i, 1, "pirates").Creatures(Counts{"pirates": 1, "kobold": 1}).At(x, 0), Red.Folk(1000+i, people, "human").At(x, 0)}
		}))
		WantRate(t, "attacks", len(g.Turn().Report(Red).Battles), tries, chance)
	}
}

func TestPreyIsWhatMonstersSeeAndCatch(t *testing.T) {
	horde, folk := band(2, 500, "undead"), Red.Folk(1, 200, "leader")
	riders := folk.Each(1, "horse").Trained("riding", 3)
	frontier.Run(t,
		Case("walkers", horde, folk).Turn().Want(Red.Witnessed("2 v 1")),
		Case("not the hidden", horde, folk.Trained("stealth", 1)).Turn().Want(Red.Witnessed("")),
		Case("not riders", horde, riders).Turn().Want(Red.Witnessed("")),
		Case("unless a monster there rides", horde.Creatures(Counts{"undead": 500, "wolf": 1}), riders).Turn().Want(Red.Witnessed("2 v 1")),
		Case("not a town's guards", horde, Guards.Folk(3, 200, "leader"), onlooker).Turn().Want(Unit(3).Races(Counts{"leader": 200})),
		Case("what the last band has left", band(2, 5000, "undead"), band(3, 5000, "undead"), folk, Blue.Folk(4, 200, "human")).
			Turn().Want(Unit(1).Gone(), Unit(4).Gone()))
	Want(t, "battles in a preview", len(frontier.Game(t, horde, folk).Preview(Red).Report.Battles), 0)
}

func TestNothingAppearsOrWandersOutsideACampaign(t *testing.T) {
	g := frontier.Game(t, Field(3, Terrain("tundra")), Building(1).Type("crypt"), band(1, 5, "kobold").Creatures(Counts{"undead": 1}),
		Plain.At(0, 2).Town("Ys", "city"), Guards.Folk(2, 1, "leader").At(0, 2), onlooker)
	g.Turn().Turn().Turn().Want(Unit(1).At(0, 0), Unit(2).Races(Counts{"leader": 1}))
	Want(t, "units", len(g.File.Units), 3)
}

func TestWanderersKeepToTheirHomeAndOutOfGuardedTowns(t *testing.T) {
	const bands = 300
	scene := Scene{Campaign, onlooker, Plain.At(0, 0), Plain.At(0, 2), Hex(0, -2).Terrain("forest"), Hex(1, 1).Terrain("ocean"),
		Plain.At(1, -1).Town("Ys", "village"), Guards.Folk(9000, 40, "leader").At(1, -1).Guard(), Building(1).Type("ruin"), band(9001, 2, "lion").In(1)}
	for id := 1; id <= bands; id++ {
		scene = append(scene, band(id, 2, "lion"), band(1000+id, 1, "eagle"))
	}
	g := frontier.Game(t, scene).Turn().Want(Unit(9001).In(1))
	lions, eagles := map[string]int{}, map[string]int{}
	for id := 1; id <= bands; id++ {
		lions[g.Place(id).String()]++
		eagles[g.Place(1000+id).String()]++
	}
	Want(t, "the lions' hexes", len(lions), 2)
	WantRate(t, "lions that left", lions["(0,2)"], bands, 2.0/6)
	Want(t, "the eagles' hexes", len(eagles), 3)
	WantRate(t, "eagles in the forest", eagles["(0,-2)"], bands, 2.0/8)
}

func TestMonstersComeToUnguardedHexes(t *testing.T) {
	const hexes = 400
	g := frontier.Game(t, Campaign, onlooker, apart(hexes, func(i, x int) Scene {
		return Scene{
			Hex(x, 0).Terrain("tundra"), Building(i).Type("giants_castle").At(x, 0),
			Hex(x, 8).Terrain("tundra"), Building(1000+i).Type("crypt").At(x, 8), Red.Folk(i, 1, "leader").Trained("combat", 1).At(x, 8).Guard(),
		}
	})).Turn()
	kinds := map[string]int{}
	for _, u := range monstersOf(g) {
		Want(t, "row, AVOID and HOLD", []any{u.Y, u.Avoid, u.Hold}, []any{0, true, true})
		kinds[u.Name]++
	}
	giants, wanderers := kinds["Storm Giant"]+kinds["Cloud Giant"], kinds["Ice Dragon"]+kinds["Yeti"]+kinds["Ice Wurms"]
	WantRate(t, "lairs filled", giants, hexes, 0.3)
	WantRate(t, "the rare kind", kinds["Cloud Giant"], giants, 1.0/3)
	Want(t, "wanderers", wanderers, hexes*3/10)
	WantRate(t, "big ones", kinds["Ice Dragon"], wanderers, 1.0/8)
	WantRate(t, "small ones", kinds["Ice Wurms"], wanderers, 7.0/16)
}

func TestATownsGuardsGrowBack(t *testing.T) {
	town := Scene{Campaign, onlooker, Plain.At(0, 0).Town("Ys", "town")}
	guards := func(people int) UnitSpec {
		return Unit(1).Races(Counts{"leader": people}).Each(1, "sword").Trained("combat", 2).Trained("observation", 2).Money(50 * people)
	}
	sentry := Red.Folk(2, 1, "leader").Trained("combat", 1).Guard()
	frontier.Run(t,
		Case("armed, trained and paid", town, Guards.Folk(1, 10, "leader")).Turn().Want(guards(18).Guard()),
		Case("up to full strength", town, Guards.Folk(1, 75, "leader").Guard()).Turn().Turn().Want(guards(80).Guard()),
		Case("off guard while a player holds the town", town, Guards.Folk(1, 10, "leader"), sentry).Turn().Want(guards(18).NotOnGuard(), Unit(2).Guard()))

	const towns = 300
	g := frontier.Game(t, Campaign, onlooker, apart(towns, func(i, x int) Scene {
		return Scene{Plain.At(x, 0).Town("Ys", "town"), Plain.At(x, 8).Town("Ur", "town"), Red.Folk(i, 1, "leader").Trained("combat", 1).At(x, 8).Guard()}
	})).Turn()
	WantRate(t, "new guards", len(unitsOf(g, Guards)), towns, 0.2)
	for _, u := range unitsOf(g, Guards) {
		Want(t, "row and people", []int{u.Y, u.People}, []int{0, 8})
	}
}

func TestANewWorld(t *testing.T) {
	w := engine.Generate(frontier.Rules(t), 5, 8)
	lairs, filled, wanderers := 0, 0, 0
	for _, r := range w.Regions {
		guards := 0
		for u := range r.Units() {
			switch {
			case u.Faction == w.Guards:
				guards += u.People
				Want(t, "the guards' flags", []any{u.Guard, u.Hold, u.Reveal}, []any{true, true, rules.OfFaction})
			case u.Inside() != nil:
				filled++
			default:
				wanderers++
			}
			Want(t, "monsters at a start or in a town", u.Faction == w.Monsters && (slices.Contains(w.Starts, r) || r.Town.Size != nil), false)
		}
		if r.Town.Size != nil {
			Want(t, "guards", guards, r.Town.Size.Guard.People)
		}
		for _, s := range r.Buildings {
			lairs++
			Want(t, "a lair of its terrain", slices.Contains(r.Terrain.Wildlife.Lairs, s.Kind), true)
			Want(t, "a lair at a start or in a town", slices.Contains(w.Starts, r) || r.Town.Size != nil, false)
		}
	}
	WantRate(t, "lairs filled", filled, lairs, 0.5)
	WantBetween(t, "wanderers", wanderers, len(w.Regions)/25, len(w.Regions)/4)
	Join(t, w, 1)
	Want(t, "a newcomer's attitude", w.Factions[0].Attitude(w.Monsters), rules.Unfriendly)
}

func TestGuardsOfAnotherRaceRegainTheirOwn(t *testing.T) {
	g := Frontier.Game(t, Campaign, Plain.Town("Ford", "village"), Guards.Folk(21, 8, "human").Guard(), Red.Company(1)).Turn()
	g.Want(Unit(21).Races(Counts{"human": 12}))
}
