package soldiers_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
)

// wantAbout allows a tenth either way.
func wantAbout(t *testing.T, what string, got int, want float64) {
	t.Helper()
	WantBetween(t, what, got, int(want*0.9), int(math.Ceil(want*1.1)))
}

func TestVolleys(t *testing.T) {
	t.Parallel()
	const n = 1000
	setting := skirmish.With("item.cloak_of_invulnerability.armor = { saves = 9999, out_of = 10000 }\nstructure.castle.shelter.places = 100000")
	fire, targets := mages(Red, 11, n, "fire", 1), troops(Blue, 20, 40*n, "plate_armor")
	const attacks, pierced = 6 * n, 0.67
	for name, c := range map[string]struct {
		scene Scene
		kills float64
	}{
		"fire":                {Scene{fire, targets}, attacks * odds(3) * pierced},
		"a shieldstone":       {Scene{fire, targets.Each(1, "shieldstone")}, attacks * odds(-2) * pierced},
		"a shield of wood":    {Scene{fire, targets.Each(1, "wooden_shield")}, attacks * odds(3) * pierced},
		"walls":               {Scene{Building(7).Type("castle"), fire, targets.In(7)}, attacks * odds(1) * pierced},
		"a layer":             {Scene{fire, targets, mages(Blue, 21, 1, "energy_shield", 1)}, attacks * odds(0) * odds(3) * pierced},
		"the wrong layer":     {Scene{fire, targets, mages(Blue, 21, 1, "spirit_shield", 5)}, attacks * odds(3) * pierced},
		"a spell, not staves": {Scene{fire.Each(1, "staff_of_fire"), targets}, attacks * odds(3) * pierced},
		"staves, not swords":  {Scene{troops(Red, 11, n, "staff_of_fire", "flaming_sword").Trained("manipulation", 1).Behind(), targets}, 16 * n * odds(5) * pierced},
		"staves need magic":   {Scene{troops(Red, 12, n, "staff_of_fire").Behind(), fire, targets}, attacks * odds(3) * pierced},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := clash(t, setting, cloaked(20), c.scene)
			wantAbout(t, "kills", b.Rounds[0].DefenderLosses, c.kills)
		})
	}
}

func countNotes(b report.Battle, words string) (n int) {
	for _, round := range b.Rounds {
		n += len(slices.DeleteFunc(slices.Clone(round.Notes), func(note string) bool { return !strings.Contains(note, words) }))
	}
	return n
}

func TestAStormWeakensEachOnce(t *testing.T) {
	const n = 2000
	_, b := clash(t, Frontier, cloaked(n), mages(Red, 11, 100, "summon_storm", 5), troops(Blue, 20, 4*n))
	for _, round := range b.Rounds[1:3] {
		WantRate(t, "kills", round.DefenderLosses, n-b.Attackers.Losses/2, odds(2)/2)
	}
}

func TestFearSparesCreatures(t *testing.T) {
	_, b := clash(t, Frontier, cloaked(5, "runesword"), Blue.Beasts(20, 20, "wolf"))
	Want(t, "wolves frightened", countNotes(b, "weakens"), 0)
	_, b = clash(t, Frontier, cloaked(5, "runesword"), troops(Blue, 20, 20))
	Want(t, "people frightened", countNotes(b, "weakens") > 0, true)
}

func TestAWeakeningSpellDestroysTheLayerThatItPasses(t *testing.T) {
	// One layer turns half of the volleys until the first has passed; were it to stay, it would turn about 14.
	_, b := clash(t, skirmish, cloaked(1), mages(Red, 11, 28, "summon_storm", 1), troops(Blue, 20, 5000), mages(Blue, 21, 1, "clear_skies", 1))
	WantBetween(t, "volleys turned", countNotes(b, "turns it"), 0, 6)
}

func TestCreaturesTakeManyHitsAndStandInFront(t *testing.T) {
	mage := troops(Blue, 20, 1).Behind().Creatures(Counts{"ogre": 100})
	g, b := clash(t, skirmish, cloaked(500), mage)
	// About 28 hits fall on 100 ogres, who take 15 each.
	Want(t, "lost", b.Defenders.Losses, 0)
	g.Want(Unit(20).People(1).Creatures(Counts{"ogre": 100}))

	g, b = clash(t, Frontier, troops(Red, 10, 400, "cloak_of_invulnerability", "mithril_sword"), mage)
	Want(t, "winner", b.Winner, report.AttackersWon)
	g.Want(Unit(20).People(1).Creatures(Counts{"ogre": 100 - b.Defenders.Losses}))
}
