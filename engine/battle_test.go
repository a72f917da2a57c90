package engine_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// troop is a unit whose items and skill levels are given for each head. It
// belongs to the faction of its number's first digit.
func troop(id, people int, items, levels string) unit {
	u := unit{ID: id, Faction: id / 10, People: people, Items: tally(items), Skills: tally(levels)}
	for i := range u.Items {
		u.Items[i].N *= people
	}
	for i, level := range u.Skills {
		u.Skills[i].N = 15 * level.N * (level.N + 1) * people
	}
	return u
}

func mages(id, people int, spell, items string) unit {
	u := troop(id, people, items, "9 magic")
	u.Spells, u.CombatSpell = []string{spell}, spell
	return u
}

func behind(u unit) unit {
	u.Behind = true
	return u
}

// general wins its faction a free round, and keeps out of it.
func general(faction int) unit { return behind(troop(10*faction+9, 1, "", "1 tactics")) }

// fight lets unit 10 attack unit 20.
func fight(t *testing.T, seed int, entries ...any) (*gametest.Game, report.Battle) {
	t.Helper()
	g := classic(t, world.File{Seed: uint64(seed)}, entries).Orders(1, "unit 10\nattack 20").Turn()
	want(t, "battles", len(g.Report(1).Battles), 1)
	return g, g.Report(1).Battles[0]
}

// wantRate allows four standard deviations.
func wantRate(t *testing.T, what string, got, tries int, chance float64) {
	t.Helper()
	mean := float64(tries) * chance
	slack := 4*math.Sqrt(mean*(1-chance)) + 0.5
	wantBetween(t, what, got, int(math.Ceil(mean-slack)), int(mean+slack))
}

// noted returns the numbers that end the notes with some words in them.
func noted(round report.Round, words string) (numbers []int) {
	for _, note := range round.Notes {
		if _, rest, found := strings.Cut(note, words); found {
			n := 0
			_, _ = fmt.Sscanf(rest, "%d", &n) // some notes have no number
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func TestHitRates(t *testing.T) {
	const n = 4000
	swords := func(id, level int, more string) unit {
		return troop(id, n, "1 sword,"+more, fmt.Sprint(level, " sword, 2 riding"))
	}
	for name, c := range map[string]struct {
		entries []any
		chance  float64
	}{
		"three below":          {[]any{swords(10, 1, ""), swords(20, 4, "")}, .01},
		"two below":            {[]any{swords(10, 1, ""), swords(20, 3, "")}, .01},
		"one below":            {[]any{swords(10, 1, ""), swords(20, 2, "")}, .10},
		"equal":                {[]any{swords(10, 2, ""), swords(20, 2, "")}, .25},
		"one above":            {[]any{swords(10, 3, ""), swords(20, 2, "")}, .40},
		"two above":            {[]any{swords(10, 4, ""), swords(20, 2, "")}, .49},
		"unarmed":              {[]any{troop(10, n, "", ""), troop(20, n, "", "")}, .25},
		"sword without skill":  {[]any{troop(10, n, "1 sword", ""), troop(20, n, "", "")}, .25},
		"longbow against 2":    {[]any{troop(10, n, "1 longbow", "1 longbow"), swords(20, 5, "")}, .10},
		"crossbow against 0":   {[]any{troop(10, n, "1 crossbow", "1 crossbow"), swords(20, 5, "")}, .40},
		"longbow before sword": {[]any{troop(10, n, "1 longbow, 1 sword", "2 longbow, 1 sword"), swords(20, 5, "")}, .25},
		"archers defend ill":   {[]any{troop(10, n, "", ""), troop(20, n, "1 longbow", "5 longbow")}, .25},
		"horse on a plain":     {[]any{swords(10, 1, "1 horse"), swords(20, 3, "")}, .25},
		"horse defends":        {[]any{swords(10, 3, ""), swords(20, 1, "1 horse")}, .25},
		"horse in a forest":    {[]any{land(0, 0, "forest"), swords(10, 1, "1 horse"), swords(20, 3, "")}, .01},
		"runesword":            {[]any{troop(10, n, "1 runesword", "1 sword, 1 magic"), swords(20, 3, "")}, .25},
		"runesword, no magic":  {[]any{troop(10, n, "1 runesword", "1 sword"), swords(20, 3, "")}, .01},
		"walls":                {[]any{fort(7, n), swords(10, 3, ""), inside(7, swords(20, 2, ""))}, .10},
		"walls against bolts":  {[]any{fort(7, n), troop(10, n, "1 crossbow", "1 crossbow"), inside(7, swords(20, 2, ""))}, .10},
		"walls too small":      {[]any{fort(7, 1), swords(10, 3, ""), inside(7, swords(20, 2, ""))}, .40},
		"chain mail":           {[]any{swords(10, 4, ""), swords(20, 2, "1 chain_mail")}, .49 * 2 / 3},
		"plate armor":          {[]any{swords(10, 4, ""), swords(20, 2, "1 chain_mail, 1 plate_armor")}, .49 / 3},
		"cloak":                {[]any{troop(10, n, "1 sword", "1 sword"), swords(20, 9, "1 cloak_of_invulnerability")}, .01 / 10000},
		"swords behind":        {[]any{behind(swords(10, 4, "")), troop(11, 1, "", ""), swords(20, 2, "")}, .01 / n},
		"bows behind":          {[]any{behind(troop(10, n, "1 longbow", "2 longbow")), troop(11, 1, "", ""), swords(20, 2, "")}, .25},
	} {
		t.Run(name, func(t *testing.T) {
			_, b := fight(t, 1, c.entries, general(1))
			want(t, "attackers lost in their free round", b.Rounds[0].AttackerLosses, 0)
			wantRate(t, "kills", b.Rounds[0].DefenderLosses, n, c.chance)
		})
	}
}

func TestCrossbowsReloadForTwoActions(t *testing.T) {
	_, b := fight(t, 1, troop(10, 50, "1 crossbow", "2 crossbow"), mages(20, 1, "shield", ""), mages(21, 200, "shield", ""))
	for i, round := range b.Rounds[:7] {
		want(t, fmt.Sprint("kills in round ", i+1), round.DefenderLosses > 0, i%3 == 0)
	}
}

func TestKillingSpells(t *testing.T) {
	for _, c := range []struct {
		spell, items string
		known        bool
		roll         int
	}{
		{"lightning_bolt", "", true, 10}, {"fireball", "", true, 50}, {"hand_of_death", "", true, 250},
		{"black_wind", "", true, 1250}, {"sunfire", "", true, 6250}, {"fireball", "1 ring_of_power", true, 100},
		{"lightning_bolt", "1 staff_of_lightning", false, 10}, {"fireball", "1 staff_of_fire", false, 50},
		{"hand_of_death", "1 amulet_of_death", false, 250}, {"black_wind", "1 amulet_of_darkness", false, 1250},
	} {
		t.Run(c.spell+" "+c.items, func(t *testing.T) {
			const casters = 25
			u := mages(10, casters, c.spell, c.items)
			if !c.known {
				u.Spells = nil
			}
			// Neither cloaks nor walls help.
			victims := inside(7, troop(20, casters*c.roll*3/4, "1 cloak_of_invulnerability", ""))
			_, b := fight(t, 1, fort(7, victims.People), u, general(1), victims)
			kills := noted(b.Rounds[0], "kills ")
			want(t, "castings", len(kills), casters)
			for _, n := range kills {
				wantBetween(t, "one casting", n, 2, c.roll)
			}
			mean := casters * (c.roll/2 + 1)
			wantBetween(t, "all castings", b.Rounds[0].DefenderLosses, mean*3/4, mean*5/4)
		})
	}
}

func TestSpellsGoOnToKillThoseBehind(t *testing.T) {
	_, b := fight(t, 1, mages(10, 1, "sunfire", ""), general(1), troop(20, 1, "", ""), behind(troop(21, 9, "", "")))
	want(t, "dead in the free round", b.Rounds[0].DefenderLosses, 10)
}

func TestFearAndDazzlingWeaken(t *testing.T) {
	// The casters reach every enemy early in the free round, so from then on
	// equal swordsmen hit 40% and not 25%, and are hit 10%.
	const n = 500
	for _, spell := range []string{"cause_fear", "dazzling_light"} {
		_, b := fight(t, 1, troop(10, n, "1 sword", "2 sword"), behind(mages(11, 1000, spell, "")), general(1), troop(20, n, "1 sword", "2 sword"))
		wantRate(t, spell+": kills", b.Rounds[0].DefenderLosses, n, .40)
		wantBetween(t, spell+": losses", b.Rounds[1].AttackerLosses, 5, 45)
	}
}

func TestFearLastsAndDazzlingPasses(t *testing.T) {
	for spell, verb := range map[string]string{"cause_fear": "frightens ", "dazzling_light": "dazzles "} {
		_, b := fight(t, 1, mages(10, 1, spell, "1 cloak_of_invulnerability"), troop(20, 2, "", ""))
		touched := 0
		for _, round := range b.Rounds {
			for _, n := range noted(round, verb) {
				touched += n
			}
		}
		want(t, spell+" takes hold more than once", touched > 2, spell == "dazzling_light")
	}
}

func TestCourageLiftsFear(t *testing.T) {
	_, b := fight(t, 1, mages(10, 1, "cause_fear", "1 cloak_of_invulnerability"), general(1), troop(20, 1, "", ""), mages(21, 1, "inspire_courage", ""))
	want(t, "frightened", noted(b.Rounds[0], "frightens "), []int{2})
	want(t, "heartened", noted(b.Rounds[1], "heartens "), []int{2})
}

func TestRuneswordsWardOffHalfOfAllFear(t *testing.T) {
	warded := 0
	for seed := range 10 {
		_, b := fight(t, seed, mages(10, 20, "cause_fear", ""), general(1), troop(20, 5, "1 runesword", "1 sword, 1 magic"))
		warded += len(noted(b.Rounds[0], "ward it off"))
	}
	wantRate(t, "warded", warded, 200, .5)
}

func TestEachShieldLayerTurnsOneSpellOnAverage(t *testing.T) {
	// Shields rise in the free round. Among so many casters, few more rise before
	// the first spells of the next round, which are noted, have stripped them.
	const battles = 200
	for name, c := range map[string]struct {
		shielder unit
		ring     string
		strips   int
	}{
		"shield":                {mages(21, 2, "shield", ""), "", 2},
		"shieldstone":           {troop(21, 2, "1 shieldstone, 1 longbow", "1 magic, 1 longbow"), "", 2},
		"shieldstone, no magic": {troop(21, 2, "1 shieldstone, 1 longbow", "1 longbow"), "", 0},
		"a ring adds two":       {mages(21, 2, "shield", "1 ring_of_power"), "", 4},
		"a ring strips two":     {mages(21, 2, "shield", ""), "1 ring_of_power", 1},
	} {
		turned := 0
		for seed := range battles {
			_, b := fight(t, seed, troop(10, 1, "", ""), mages(11, 300, "shield", c.ring), troop(20, 200, "1 sword", "1 sword"), behind(c.shielder), general(2))
			turned += len(noted(b.Rounds[1], "a shield turns it"))
		}
		wantBetween(t, name, turned, battles*c.strips*7/10, battles*c.strips*14/10)
	}
}

func TestHealing(t *testing.T) {
	healer := behind(troop(11, 10, "", "3 magic"))
	healer.Spells = []string{"heal"}
	ringed := healer
	ringed.Items = tally("10 ring_of_power")
	for name, c := range map[string]struct {
		healers   unit
		low, high int
	}{
		"spell":            {healer, 170, 350},
		"ring of power":    {ringed, 351, 700},
		"amulet":           {behind(troop(11, 10, "1 amulet_of_healing", "1 magic")), 170, 350},
		"amulet, no magic": {behind(troop(11, 10, "1 amulet_of_healing", "")), 0, 0},
	} {
		g, b := fight(t, 1, troop(10, 6000, "", ""), c.healers, troop(20, 3000, "", ""))
		wantBetween(t, name, b.Attackers.Healed, c.low, c.high)
		want(t, "survivors", g.Unit(10).People, 6000-b.Attackers.Losses)
	}
}

func TestLoot(t *testing.T) {
	loser := troop(20, 1, "1000 iron, 1000 wood, 1000 stone, 1000 horse", "")
	loser.Money = 4000
	g, b := fight(t, 1, mages(10, 1, "sunfire", ""), behind(troop(11, 2, "", "")), general(1), loser)
	want(t, "silver", b.Money, 4000)
	want(t, "whole goods", b.Loot[:3], []report.Holding{{Item: "iron", Amount: 1000}, {Item: "wood", Amount: 1000}, {Item: "stone", Amount: 1000}})
	wantRate(t, "horses", b.Loot[3].Amount, 1000, .5)
	wantRate(t, "iron for two of four winners", count(g.Unit(11).Items, "iron"), 1000, .5)
	want(t, "days for a bloodless victory", count(g.Unit(19).Skills, "tactics"), 30)
}

func TestAVictoryThatCostBloodTrains(t *testing.T) {
	g, b := fight(t, 1, troop(10, 300, "1 sword", "1 sword"), behind(mages(11, 1, "lightning_bolt", "")), general(1), troop(20, 200, "1 sword", "1 sword"))
	wantBetween(t, "losses", b.Attackers.Losses, 1, 299)
	want(t, "sword", count(g.Unit(10).Skills, "sword"), 40*g.Unit(10).People)
	want(t, "magic", count(g.Unit(11).Skills, "magic"), 1360)
	want(t, "tactics", count(g.Unit(19).Skills, "tactics"), 40)
}

func TestABattleInWhichNobodyCanKillIsADraw(t *testing.T) {
	g, b := fight(t, 1, mages(10, 1, "shield", "1 iron"), mages(20, 1, "dazzling_light", ""), behind(troop(21, 5, "1 sword", "3 sword")))
	want(t, "winner", b.Winner, report.Undecided)
	want(t, "loot", b.Loot, nil)
	want(t, "layout", layout(g), "10 20 21")
}

func TestWhoFights(t *testing.T) {
	g := classic(t, faction{ID: 4, Allies: []int{2}}, faction{ID: 5, Friendly: []int{2}},
		troop(10, 1, "", ""), troop(20, 1, "", ""), troop(21, 1, "", "5 stealth"), troop(22, 1, "", ""), troop(30, 1, "", ""), troop(40, 1, "", ""), troop(50, 1, "", ""))
	g.Orders(1, "unit 10\nattack 20").Orders(3, "unit 30\nattack 22").Turn()
	want(t, "battles that a bystander sees", len(g.Report(5).Battles), 1)
	want(t, "attackers", fighters(g.Report(5).Battles[0].Attackers), []int{10, 30})
	want(t, "defenders", fighters(g.Report(5).Battles[0].Defenders), []int{20, 21, 22, 40})
}

func fighters(s report.Side) (ids []int) {
	for _, f := range s.Units {
		ids = append(ids, f.ID)
	}
	return ids
}

func TestGuardsDefendThePeasants(t *testing.T) {
	guard := troop(20, 1, "", "")
	guard.Guard = true
	g := classic(t, village(10, 700), troop(10, 500, "1 sword", "3 sword"), guard, troop(21, 1, "", ""))
	b := g.Orders(1, "unit 10\nattack peasants").Turn().Report(1).Battles[0]
	want(t, "defenders", fighters(b.Defenders), []int{0, 20})
	want(t, "loot", b.Money, 700)
	want(t, "peasants left", g.File.Regions[0].Peasants, 0)
}

func TestLandWithoutPeasantsIsNotLooted(t *testing.T) {
	g := classic(t, village(0, 700), man(1, 1)).Orders(1, "unit 1\nattack peasants").Turn()
	want(t, "notices", len(g.Events(1, report.NoBattle)), 1)
	want(t, "money", g.File.Regions[0].Money, 700)
}

func TestAWipedOutFactionGetsOneLastReport(t *testing.T) {
	g, b := fight(t, 1, faction{ID: 3, Allies: []int{1}}, troop(10, 1, "", ""), troop(20, 200, "1 sword", "3 sword"), unit{ID: 30, Faction: 3, People: 1, Y: 2})
	want(t, "winner", b.Winner, report.DefendersWon)
	want(t, "status", g.Report(1).Faction.Status, report.Eliminated)
	want(t, "the text tells how", strings.Contains(g.Text(1), "Unit 20 (20) wins the battle."), true)
	want(t, "alliances", g.File.Factions[1].Allies, nil)
	want(t, "a further report", g.Turn().Report(1), nil)
}

func BenchmarkBattleOf100000ASide(b *testing.B) {
	const kit = "1 sword, 1 plate_armor"
	for b.Loop() {
		g := classic(b, troop(10, 100_000, kit, "2 sword"), troop(20, 100_000, kit, "2 sword"))
		_, err := engine.Run(g.World, map[int]orders.Text{1: {Body: "unit 10\nattack 20"}})
		must(b, err)
		want(b, "units left", g.World.UnitCount(), 1)
	}
}
