package guarding_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Nobody starves or misses too many turns here.
var frontier = Frontier.With("food.starve_percent = 0\ninactivity.end_after = 0")

// army beats any man without loss, and sees the faction of those with no stealth.
func army(side Side, id int) UnitSpec {
	return side.Folk(id, 30, "leader").Each(1, "mithril_sword").Each(1, "cloak_of_invulnerability").Trained("combat", 5).Trained("observation", 1)
}

// man has some silver for his upkeep, and no skill.
func man(side Side, id int) UnitSpec { return side.Folk(id, 1, "human").Money(100) }

// home keeps some factions in the game, far from the battles.
func home(sides ...Side) (scene Scene) {
	for _, side := range sides {
		scene = append(scene, man(side, 9000+int(side)).At(40, 0))
	}
	return scene
}

func rider(side Side, id int, mount string, level int) UnitSpec {
	return side.Folk(id, 1, "leader").Each(1, mount).Trained("riding", level).Money(100)
}

func townGuard(id int) UnitSpec {
	return army(Guards, id).Guard().Holding().Revealing(rules.OfFaction)
}

func TestSight(t *testing.T) {
	watcher := Red.Folk(1, 2, "leader")
	shy := func(people int) UnitSpec { return Blue.Folk(2, people, "leader").Trained("stealth", 2) }
	for _, c := range []struct {
		name             string
		watcher, watched UnitSpec
		want             string
	}{
		{"too little observation", watcher.Trained("observation", 1), shy(1), "hidden"},
		{"an amulet", watcher.Items(Counts{"amulet_of_true_seeing": 1}), shy(1), "seen"},
		{"an amulet and the skill", watcher.Items(Counts{"amulet_of_true_seeing": 1}).Trained("observation", 1), shy(1), "known"},
		{"the spell", watcher.Trained("true_seeing", 3), shy(1), "known"},
		{"spell and amulet don't add up", watcher.Items(Counts{"amulet_of_true_seeing": 2}).Trained("true_seeing", 2), shy(1), "seen"},
		{"a keen creature", watcher.Creatures(Counts{"wolf": 1}), shy(1), "known"},
		{"a ring each", watcher.Trained("observation", 4), shy(2).Each(1, "ring_of_invisibility"), "hidden"},
		{"a ring too few", watcher.Trained("observation", 4), shy(2).Items(Counts{"ring_of_invisibility": 1}), "known"},
		{"a clumsy creature", watcher, shy(1).Creatures(Counts{"skeleton": 1}), "seen"},
		{"creatures alone", watcher.Trained("observation", 1), Blue.Beasts(2, 3, "wolf"), "hidden"},
		{"REVEAL UNIT", watcher, shy(1).Revealing(rules.OfUnit), "seen"},
		{"REVEAL FACTION", watcher, shy(1).Revealing(rules.OfFaction), "known"},
	} {
		got := "hidden"
		for _, u := range frontier.Game(t, c.watcher, c.watched).Seen(Red, 0, 0).Units {
			if u.ID == 2 && u.Faction == 0 {
				got = "seen"
			} else if u.ID == 2 {
				got = "known"
			}
		}
		Want(t, c.name, got, c.want)
	}
}

func TestAnAttackIsRefused(t *testing.T) {
	frontier.Run(t,
		Given(army(Red, 1), man(Blue, 2).Trained("stealth", 2)).Order(1, "attack 2").Refused(report.NoSuchUnit, "You see no unit 2 here"),
		Given(army(Red, 1), man(Red, 2)).Order(1, "attack 2").Refused(report.IsAlly, "your own"),
		Given(army(Red, 1), man(Blue, 2).Trained("stealth", 1), Faction(Red).Allies(Blue)).Order(1, "attack 2").Refused(report.IsAlly, "your ally"),
		Given(army(Red, 1)).Order(1, "attack peasants").Refused(report.BadArgument, "never fight"),
		Case("without error, once the attacker is spent", man(Red, 1), army(Blue, 2), home(Red)).
			Order(1, "attack 2 77").Turn().Want(Blue.Witnessed("1 v 2")),
		Case("or once the target is routed", army(Red, 1), man(Blue, 2), man(Blue, 3)).
			Order(1, "attack 2 3 2").Turn().Want(Red.Witnessed("1 v 2 3")))
}

func TestCatching(t *testing.T) {
	for _, c := range []struct {
		name   string
		scene  Scene
		caught bool
	}{
		{"nobody rides", Scene{rider(Blue, 2, "horse", 1)}, false},
		{"a horse with no rider", Scene{rider(Blue, 2, "horse", 0)}, true},
		{"too heavy to ride", Scene{rider(Blue, 2, "horse", 3).Each(1, "stone")}, true},
		{"as good a rider", Scene{rider(Blue, 2, "horse", 2), rider(Red, 3, "horse", 2)}, true},
		{"a worse rider", Scene{rider(Blue, 2, "horse", 2), rider(Red, 3, "horse", 1)}, false},
		{"another faction's rider", Scene{rider(Blue, 2, "horse", 2), rider(Green, 3, "horse", 3)}, false},
		{"a worse mount", Scene{rider(Blue, 2, "horse", 3), rider(Red, 3, "camel", 5)}, false},
		{"the slowest mount holds back", Scene{rider(Blue, 2, "horse", 3).Each(1, "camel"), rider(Red, 3, "camel", 2)}, true},
		{"a flyer", Scene{rider(Blue, 2, "winged_horse", 4), rider(Red, 3, "horse", 5)}, false},
		{"two flyers", Scene{rider(Blue, 2, "winged_horse", 5), rider(Red, 3, "winged_horse", 5)}, true},
		{"a centaur flees", Scene{Blue.Folk(2, 1, "centaur").Trained("riding", 1)}, false},
		{"a centaur pursues", Scene{rider(Blue, 2, "horse", 2), Red.Folk(3, 1, "centaur").Trained("riding", 2)}, true},
		{"on guard", Scene{rider(Blue, 2, "horse", 3).Guard()}, true},
		{"indoors", Scene{Building(1).Type("tower"), rider(Blue, 2, "horse", 3).In(1)}, true},
		{"wild riders", Scene{Monsters.Beasts(2, 1, "wild_centaur"), rider(Red, 3, "horse", 2)}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := frontier.Game(t, army(Red, 1), c.scene).Order(1, "attack 2")
			if c.caught {
				g.Turn().Want(Unit(2).Gone())
			} else {
				g.Turn(report.NotCaught).Want(Red.Witnessed(""))
			}
		})
	}
}

// withBystanders plays each script also in a crowd, whose units are found by other means.
func withBystanders(t *testing.T, scripts ...Script) {
	frontier.Run(t, scripts...)
	var crowd Scene
	for id := 100; id < 140; id++ {
		crowd = append(crowd, man(Side(7), id).At(0, id%2*2).Avoiding().Trained("stealth", 2).Each(1, "ring_of_invisibility"))
	}
	for _, script := range scripts {
		t.Run("in a crowd, "+script.Name(), func(t *testing.T) { frontier.Play(t, script, crowd) })
	}
}

func TestWhoFights(t *testing.T) {
	fights := func(name, want string, more ...Entry) Script {
		return Case(name, army(Red, 1), man(Blue, 2), Scene(more)).Order(1, "attack 2").Turn().Want(Red.Witnessed(want))
	}
	withBystanders(t,
		fights("both factions, and no third", "1 3 v 2 4", man(Red, 3), man(Blue, 4), man(Green, 5)),
		fights("the attacker and the target though they avoid", "1 v 2", Unit(1).Avoiding(), Unit(2).Avoiding(), man(Red, 3).Avoiding()),
		fights("those who avoid, if known and caught", "1 v 2 3",
			man(Blue, 3).Avoiding(), man(Blue, 4).Avoiding().Trained("stealth", 1), rider(Blue, 5, "horse", 1).Avoiding()),
		fights("an ally", "1 v 2 3", man(Green, 3), man(Green, 4).Avoiding(), Faction(Green).Allies(Blue)),
		fights("no ally that all avoid", "1 v 2", man(Green, 3).Avoiding(), man(Green, 4).At(0, 2), Faction(Green).Allies(Blue)),
		fights("no ally for those who want no aid", "1 v 2", Unit(2).Unaided(), man(Green, 3), Faction(Green).Allies(Blue)),
		fights("unless one wants it", "1 v 2 3 4", Unit(2).Unaided(), man(Green, 3), man(Blue, 4), Faction(Green).Allies(Blue)),
		fights("the hostile", "1 3 v 2", man(Green, 3), Unit(2).Revealing(rules.OfFaction), Faction(Green).Hostile(Blue)),
		fights("not those who can't tell their foe", "1 v 2", man(Green, 3), Faction(Green).Hostile(Blue)),
		fights("the hexes around", "1 3 v 2 4", man(Red, 3).At(0, 2), man(Blue, 4).At(1, 1), man(Blue, 5).At(0, 4)),
		fights("but none who hold, avoid or can't move", "1 v 2",
			man(Blue, 3).At(0, 2).Holding(), man(Blue, 4).At(0, 2).Avoiding(), man(Blue, 5).At(0, 2).Each(9, "stone")),
		fights("nor for a side that wants no aid", "1 v 2 4", Unit(1).Unaided(), man(Red, 3).At(0, 2), man(Blue, 4).At(0, 2)),
		fights("an ally's neighbours", "1 v 2 3 4", man(Green, 3), man(Green, 4).At(0, 2), Faction(Green).Allies(Blue)),
		Case("a town's guards", man(Red, 1), man(Blue, 2), townGuard(3)).Order(1, "attack 2").Turn().Want(Blue.Witnessed("1 v 2 3")),
		Case("those with an ATTACK to come", army(Red, 1), man(Blue, 2), man(Green, 3).Avoiding(), man(Green, 4), man(Blue, 5)).
			Order(1, "attack 2").Order(3, "attack 5").Turn().Want(Red.Witnessed("1 3 4 v 2 5")),
		Case("but not on a unit that they don't see", army(Red, 1), man(Blue, 2), man(Green, 3), man(Blue, 5).Trained("stealth", 1).Avoiding()).
			Order(1, "attack 2").Order(3, "attack 5").Turn(report.NoSuchUnit).Want(Red.Witnessed("1 v 2")),
		Case("the dead give no more orders", army(Red, 1), man(Blue, 2), home(Blue)).
			Order(1, "attack 2").Order(2, "guard 1", "steal 1 silver").Turn().Want(Unit(2).Gone()))
}

func TestTheHostileAttackUnasked(t *testing.T) {
	war := Scene{army(Red, 1), Faction(Red).Hostile(Blue)}
	hidden := func(id int) UnitSpec { return man(Blue, id).Trained("stealth", 1).Avoiding() }
	withBystanders(t,
		Case("with no orders at all", war, man(Blue, 2), man(Green, 3)).Turn().Want(Red.Witnessed("1 v 2")),
		Case("not with AVOID", war, Unit(1).Avoiding(), man(Blue, 2)).Turn().Want(Red.Witnessed("")),
		Case("not an unknown, an unseen or a swift one", war, hidden(2), man(Blue, 3).Trained("stealth", 2), rider(Blue, 4, "horse", 1)).
			Turn().Want(Red.Witnessed("")),
		Case("each stranger in turn, by default", army(Red, 1), Faction(Red).DefaultAttitude("hostile").Friendly(Green),
			hidden(2), hidden(3), man(Green, 4).Trained("stealth", 1)).Turn().Want(Red.Witnessed("1 v 2; 1 v 3")),
		Case("a neutral faction must be known to be spared", army(Red, 1), Faction(Red).DefaultAttitude("hostile").Attitude(rules.Neutral, Blue),
			hidden(2), man(Blue, 3).Avoiding().Each(1, "horse").Trained("riding", 1)).Turn().Want(Red.Witnessed("1 v 2")),
		Case("on arriving", war, man(Blue, 2).At(0, 2)).Order(1, "move s").Turn().Want(Red.Witnessed("1 v 2")),
		Case("those who arrive", war, Plain.At(0, 2), Plain.At(0, 4), man(Blue, 2).At(0, -2)).Order(2, "move s s").Turn().
			Want(Red.Witnessed("1 v 2"), Unit(2).Gone()),
		Case("monsters, once declared", army(Red, 1), Monsters.Beasts(2, 1, "skeleton")).
			Send(Red, fmt.Sprint("declare ", int(Monsters), " hostile")).Turn().Want(Red.Witnessed("1 v 2")))
}

func TestEffortBoundsAFactionsBattles(t *testing.T) {
	scene := Scene{army(Red, 1), Faction(Red).DefaultAttitude("hostile")}
	for id := 2; id <= 40; id++ {
		scene = append(scene, man(Blue, id).Trained("stealth", 1).Avoiding())
	}
	// Long lists of one target leave it the effort for only some of the duels.
	const left, listed = 2400, 52
	g := frontier.Game(t, scene).Order(1, slices.Repeat([]string{"attack" + strings.Repeat(" 2", listed)}, (orders.MaxEffort-left)/orders.EntryEffort/listed)...)
	g.Turn().Want(Red.Hears("used up its effort"))
	WantBetween(t, "battles", len(g.Report(Red).Battles), 10, 25)
}

// Every turn of a test checks the world's invariants.
func TestAnyMeleeLeavesASoundWorld(t *testing.T) {
	lines := []string{
		"attack %d", "assassinate %d", "steal %d silver", "stack %d", "guard 1", "avoid 1", "hold 1", "noaid 1", "reveal faction",
		"advance s", "advance n 1", "move s n", "advance 1", "enter 1", "declare default hostile", "declare default unfriendly", "declare default ally",
	}
	ForAll(t, func(t *rapid.T) {
		n, scene := rapid.IntRange(2, 30).Draw(t, "units"), Scene{Plain.At(0, 0), Plain.At(0, 2), Building(1).Type("tower"), home(Red, Blue, Green)}
		for id := 1; id <= n; id++ {
			u := rapid.SampledFrom([]Side{Red, Blue, Green}).Draw(t, "side").Folk(id, rapid.IntRange(1, 4).Draw(t, "people"), "leader")
			scene = append(scene, u.Trained("combat", 1).Trained("stealth", id%3).Trained("observation", id%2).At(0, id%4/3*2))
		}
		g := frontier.Game(t, scene, Monsters.Beasts(99, 2, "undead").Avoiding().Holding())
		for range 2 {
			for _, u := range g.File.Units {
				for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 0, 3).Draw(t, "orders") {
					if u.ID != 99 {
						g.Order(u.ID, strings.Replace(line, "%d", fmt.Sprint(rapid.IntRange(1, n).Draw(t, "target")), 1))
					}
				}
			}
			g.TurnAllowingErrors()
			for _, u := range g.File.Units {
				Want(t, "on guard and avoiding", u.Guard && u.Avoid, false)
			}
		}
	})
}

func TestTheDeadWitnessNothingMore(t *testing.T) {
	slain := Given(army(Red, 1), man(Blue, 2), man(Green, 3), man(Red, 4).Avoiding(), home(Blue, Green))
	withBystanders(t,
		slain.Order(1, "attack 2 3").Turn().Want(Blue.Witnessed("1 v 2"), Green.Witnessed("1 v 2; 1 v 3")),
		slain.Order(1, "attack 2").Order(4, "steal 3 silver").Turn().Want(Blue.NotTold(report.SawIntrigue), Green.Told(report.SawIntrigue)))
}

func TestManyBandsHuntInOneCrowd(t *testing.T) {
	const crowd, bands = 600, 100
	var scene Scene
	for id := 1; id <= crowd; id++ {
		scene = append(scene, man(Red, id).Avoiding())
	}
	for id := crowd + 1; id <= crowd+bands; id++ {
		scene = append(scene, Monsters.Beasts(id, 1, "undead").Avoiding().Holding())
	}
	battles, victims := frontier.Game(t, scene).Turn().Report(Red).Battles, map[int]bool{}
	for _, b := range battles {
		victims[b.Defenders.Leader] = true
	}
	WantBetween(t, "battles", len(battles), bands*9/10, bands)
	Want(t, "victims", len(victims), len(battles))
}
