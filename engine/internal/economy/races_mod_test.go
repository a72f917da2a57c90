package economy_test

import (
	"slices"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// withRaces is classic with one more system.
var withRaces = BuiltIn("testdata/races")

func TestClassicWithRaces(t *testing.T) {
	woods := Plain.Peasants(400).Money(10_000).Race("elf")
	folk := func(id, n int, race string) UnitSpec { return Red.Folk(id, n, race).Money(1000) }
	withRaces.Run(t,
		Case("recruits are of the hex's race", woods, folk(1, 2, "human")).Order(1, "recruit 3", "buy 1 elf", "idle").Turn().
			Want(Unit(1).Races(Counts{"human": 2, "elf": 4}).Money(1000-4*50-2*10-4*8), Red.Hears("Recruits 3 elves for $150.")),
		Case("a hex of no race gives the company's", Plain.Peasants(400), folk(1, 1, "elf")).Order(1, "recruit 1").Turn().
			Want(Unit(1).Races(Counts{"human": 1, "elf": 1})),
		Given(woods, folk(1, 1, "human")).Order(1, "buy 1 troll").Refused(report.NoMarket, "The peasants here are elves"),
		Given(woods, folk(1, 1, "noble")).Order(1, "recruit 1").Refused(report.CannotMix, "nobles, who don't mix with elves"),
		Case("recruits lower the cap", woods, folk(1, 9, "human").Trained("sword", 3)).Order(1, "recruit 1").Turn().
			Want(Unit(1).Skills(Counts{"sword": 10 * 90})),
		Case("study ends at the cap", folk(1, 1, "troll").Skills(Counts{"mining": 20})).Order(1, "study mining").Turn().
			Want(Unit(1).Skills(Counts{"mining": 30})).Order(1, "study mining").Turn(report.AtCap),
		Case("a special skill goes further", folk(1, 1, "troll").Trained("sword", 1)).Order(1, "study sword").Turn().
			Want(Unit(1).Skills(Counts{"sword": 60})),

		Case("people keep their race", folk(1, 1, "human").Races(Counts{"human": 2, "elf": 3}), folk(2, 1, "troll")).
			Order(1, "give 2 1 elf", "transfer 2 all").Turn().Want(Unit(1).Gone(), Unit(2).Races(Counts{"human": 2, "elf": 3, "troll": 1})),
		Case("they may still change factions", folk(1, 3, "elf"), Blue.Folk(2, 1, "human").Money(100), Faction(Blue).Friendly(Red)).
			Order(1, "transfer 2 2").Turn().Want(Unit(2).Races(Counts{"human": 1, "elf": 2})),
		Case("the cap of the unit that they join holds", folk(1, 2, "elf").Trained("longbow", 4), folk(2, 1, "troll")).
			Order(2, "take from 1 1 elf").Turn().Want(Unit(1).Skills(Counts{"longbow": 300}), Unit(2).Skills(Counts{"longbow": 60})),
		Given(folk(1, 2, "noble"), folk(2, 1, "human")).Order(1, "transfer 2 1").Refused(report.CannotMix, "humans, who don't mix with nobles"),

		Case("upkeep is by race", folk(1, 1, "human").Races(Counts{"troll": 2, "elf": 1}), Red.Folk(2, 1, "noble")).
			Order(1, "idle").Order(2, "idle").Turn().Want(Unit(1).Money(1000-2*25-8-40), Unit(2).People(1).Money(0)),
		Case("those who are not paid for starve", Red.Folk(1, 4, "troll").Money(60)).Order(1, "idle").Turn().
			Want(Unit(1).Races(Counts{"troll": 2}).Money(10)),
	)
}

func TestAStarvingUnitOfSeveralRacesPaysForThoseItKeeps(t *testing.T) {
	for seed := range uint64(20) {
		g := withRaces.Game(t, Seed(seed), Red.Folk(1, 1, "elf").Races(Counts{"elf": 10, "troll": 10}).Money(150))
		u := g.Order(1, "idle").Turn().Unit(1)
		left := CountsOf(u.Races)
		Want(t, "silver", u.Money, 150-8*left["elf"]-25*left["troll"])
		WantBetween(t, "people", u.People, 5, 9)
	}
}

func TestAGeneratedGameOfClassicWithRaces(t *testing.T) {
	g := withRaces.Generated(t, 3, 2)
	home := g.World.Unit(1).Region()
	Want(t, "the race is one of the terrain's", slices.Contains(home.Terrain.Races, home.Race), true)
	before := g.Unit(1).People
	g.Order(1, "recruit 2", "study sword").Turn().Order(1, "form 1", "end", "transfer new 1 1").Turn()
	formed := g.Events(Side(g.Unit(1).Faction), report.Formed)[0].To
	g.Want(Unit(1).Races(Counts{home.Race.Key: before + 1}), Unit(formed).Races(Counts{home.Race.Key: 1}))
	WantText(t, string(g.Export()), `"races"`, `"race":"`+home.Race.Key)
}
