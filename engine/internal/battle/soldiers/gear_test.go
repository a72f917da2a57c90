package soldiers_test

import (
	"fmt"
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// skirmish has battles of one round.
var skirmish = Frontier.With("muster.rout.rounds = 1")

var plain = Terrain("plain")

// scout lets Red see and catch anyone, and keeps out of the fight.
var scout = troops(Red, 99, 1, "winged_horse").Trained("riding", 5).Trained("observation", 5).Flags(world.Flags{Avoid: true})

// clash lets unit 10 attack unit 20.
func clash(t *testing.T, setting Setting, scene ...Entry) (*Game, report.Battle) {
	t.Helper()
	g := setting.Game(t, Faction(Red).Treasury(1e10), Faction(Blue).Treasury(1e10), Scene(scene), scout)
	g.Order(10, "attack 20").Turn()
	Want(t, "battles", len(g.Report(Red).Battles), 1)
	return g, g.Report(Red).Battles[0]
}

// troops are people with one of each of some items.
func troops(side Side, id, people int, items ...string) UnitSpec {
	u := side.Folk(id, people, "leader")
	for _, item := range items {
		u = u.Each(1, item)
	}
	return u
}

// cloaked are Red's unit 10, who hardly ever fall.
func cloaked(people int, items ...string) UnitSpec {
	return troops(Red, 10, people, items...).Each(1, "cloak_of_invulnerability")
}

func mages(side Side, id, people int, spell string, level int) UnitSpec {
	return troops(side, id, people).Trained(spell, level).CombatSpell(spell).Behind()
}

// odds is the chance that a level beats one that is lower by lead.
func odds(lead int) float64 {
	if lead < 0 {
		return 1 - odds(-lead)
	}
	return float64(int(1)<<lead) / float64(int(1)<<lead+1)
}

func TestChancesOfABlow(t *testing.T) {
	t.Parallel()
	const n = 5000
	red := func(items ...string) UnitSpec { return cloaked(n, items...) }
	blue := func(items ...string) UnitSpec { return troops(Blue, 20, n, items...) }
	bows := red("longbow").Trained("longbow", 1)
	centaurs := Blue.Folk(20, n, "centaur").Trained("riding", 3)
	castle := Building(7).Type("castle")
	for name, c := range map[string]struct {
		scene Scene
		// chance is that of a blow which is not lost at once.
		chance float64
	}{
		"unarmed":                   {Scene{red(), blue()}, odds(0)},
		"combat":                    {Scene{red().Trained("combat", 1), blue().Trained("combat", 3)}, odds(-2)},
		"a sword without skill":     {Scene{red("sword"), blue()}, odds(2)},
		"an axe defends less":       {Scene{red("mithril_sword"), blue("battle_axe")}, odds(1)},
		"a long weapon strikes":     {Scene{red("pike"), blue("sword")}, odds(1)},
		"a long weapon defends":     {Scene{red("sword"), blue("pike")}, odds(-1)},
		"two long weapons":          {Scene{red("pike"), blue("pike")}, odds(0)},
		"a bow needs skill":         {Scene{red("longbow"), blue("sword")}, odds(-2)},
		"arrows pass swords":        {Scene{bows, blue("sword").Trained("combat", 2)}, odds(0)},
		"archers defend ill":        {Scene{red(), blue("longbow").Trained("longbow", 3).Trained("combat", 3)}, odds(0)},
		"only the best shield":      {Scene{bows, blue("wooden_shield", "iron_shield")}, odds(-4)},
		"a shield is no help":       {Scene{red(), blue("iron_shield")}, odds(0)},
		"a layer":                   {Scene{bows, blue(), mages(Blue, 21, 1, "force_shield", 1)}, odds(-1) * odds(0)},
		"the strongest layer":       {Scene{bows, blue(), mages(Blue, 21, 3, "force_shield", 1), mages(Blue, 22, 1, "force_shield", 2)}, odds(-2) * odds(0)},
		"a caster's own defence":    {Scene{red(), mages(Blue, 20, n, "force_shield", 2)}, odds(-2)},
		"the best armor":            {Scene{red(), blue("chain_armor", "plate_armor")}, odds(0) * .33},
		"pierced armor":             {Scene{red("battle_axe"), blue("plate_armor")}, odds(4) * .67},
		"a horse":                   {Scene{red(), blue("horse").Trained("riding", 5)}, odds(-2)},
		"a horse without riding":    {Scene{red(), blue("horse")}, odds(0)},
		"a horse in a forest":       {Scene{Terrain("forest"), red(), blue("horse").Trained("riding", 5)}, odds(0)},
		"a winged horse there":      {Scene{Terrain("forest"), red(), blue("winged_horse").Trained("riding", 5)}, odds(-3)},
		"a mounted javelin strikes": {Scene{red("javelin", "horse").Trained("riding", 3), blue()}, odds(-1)},
		"a mounted javelin defends": {Scene{red(), blue("javelin", "horse").Trained("riding", 3)}, odds(-2)},
		"centaurs":                  {Scene{red(), centaurs}, odds(-2)},
		"centaurs take no mount":    {Scene{Terrain("forest"), red(), centaurs.Each(1, "winged_horse")}, odds(0)},
		"tactics strike":            {Scene{red().Trained("tactics", 3), blue().Trained("tactics", 2)}, odds(1)},
		"tactics defend, up to 3":   {Scene{red(), blue().Trained("tactics", 5)}, odds(-3)},
		"a creature's tactics":      {Scene{red(), blue(), Blue.Beasts(21, 1, "lion")}, odds(-3)},
		"a castle too small":        {Scene{castle, red(), troops(Blue, 20, 10*n).In(7)}, odds(0)},
		"swords behind":             {Scene{red("sword").Behind(), troops(Red, 11, 50, "cloak_of_invulnerability"), blue()}, odds(0) * 50 / n},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := clash(t, skirmish, c.scene)
			WantRate(t, "kills", b.Rounds[0].DefenderLosses, n, c.chance/2)
		})
	}
}

func TestShelter(t *testing.T) {
	t.Parallel()
	const n = 4000
	roomy := skirmish.With("structure.castle.shelter.places = 4000\nship.galley.shelter.places = 1000\nship.cloudship.shelter.places = 1000")
	castle, blue := Building(7).Type("castle"), troops(Blue, 20, n)
	for name, c := range map[string]struct {
		scene  Scene
		chance float64
	}{
		"a castle":         {Scene{castle, cloaked(n), blue.In(7)}, odds(-3)},
		"against arrows":   {Scene{castle, cloaked(n, "longbow").Trained("longbow", 1), blue.In(7)}, odds(-3)},
		"unfinished":       {Scene{castle.WorkLeft(1), cloaked(n), blue.In(7)}, odds(0)},
		"attackers first":  {Scene{castle, cloaked(n).In(7), blue.In(7)}, odds(0)},
		"defenders first":  {Scene{castle, blue.In(7), cloaked(n).In(7)}, odds(-3)},
		"the best hulls":   {Scene{Ship(7).Hulls(Counts{"galley": 4, "cloudship": 4}), cloaked(n), blue.Aboard(7)}, odds(-3)},
		"in the next hex":  {Scene{plain.At(0, 2), castle.At(0, 2), cloaked(n), troops(Blue, 20, 1), troops(Blue, 21, n).At(0, 2).In(7)}, odds(-3)},
		"walls and shield": {Scene{castle, cloaked(n, "longbow").Trained("longbow", 3), blue.Each(1, "iron_shield").In(7)}, odds(2 - 4)},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := clash(t, roomy, c.scene)
			WantRate(t, "kills", b.Rounds[0].DefenderLosses, n, c.chance/2)
		})
	}
}

func TestStrokesAndReloading(t *testing.T) {
	const n = 1000
	for weapon, strokes := range map[string]int{"spear": 1, "sword": 3, "flaming_sword": 5} {
		// These stones keep off the sword's fire.
		_, b := clash(t, skirmish.With("item.shieldstone.ward.at_least.energy = 30"), cloaked(n, weapon).Trained("combat", 5), troops(Blue, 20, 3*n, "shieldstone"))
		WantRate(t, weapon, b.Rounds[0].DefenderLosses, n*strokes, 0.49)
	}
	_, b := clash(t, Frontier, cloaked(100, "crossbow").Trained("crossbow", 1), troops(Blue, 20, 300))
	for i, round := range b.Rounds[:7] {
		Want(t, fmt.Sprint("kills in round ", i+1), round.DefenderLosses > 0, i%3 == 0)
	}
}

func TestWeaponAndArmorComeFirstAndLast(t *testing.T) {
	const n = 3000
	g := skirmish.Game(t, Faction(Red).Treasury(1e9), Faction(Blue).Treasury(1e9),
		cloaked(n, "mithril_sword", "spear"), troops(Blue, 20, n, "plate_armor", "chain_armor"))
	g.Order(10, "weapon pike spear").Order(20, "armor carm").Turn()
	Want(t, "weapons", g.Unit(10).Weapons, []string{"pike", "spear"})
	g.Order(10, "attack 20").Turn()
	WantRate(t, "kills", g.Report(Red).Battles[0].Defenders.Losses, n, odds(1)/2*.67)

	g.Order(10, "weapon sword horse", "weapon sword pike axe pick spear").Order(20, "armor", "armor sword")
	Want(t, "errors", len(g.TurnAllowingErrors()), 3)
	Want(t, "weapons after faults", g.Unit(10).Weapons, []string{"pike", "spear"})
	Want(t, "armor", len(g.Unit(20).Armor), 0)
}
