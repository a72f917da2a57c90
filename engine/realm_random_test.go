package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// realmShapes are order lines by who gives them. Each $word is drawn by realmDice.
var realmShapes = map[string][]string{
	"faction": {
		"declare $f hostile", "declare $f hostile", "declare $f $attitude", "declare default $attitude", "ally $f $flag", "admit $f", "accept $f",
		"research tech $tech", "research tech $tech", "adopt $policy", "adopt $policy", "find $f",
	},
	"city": {
		"train $type", "train $type", "train warrior", "train settler", "construct $building", "construct $building", "buy", "@buy",
		"cancel $type", "cancel $building", "cancel all", "focus $yield", "name Ys", "shoot $u",
	},
	"unit": {
		"move $d $d $d", "move $d $s $d out", "move to $hex", "move to $hex", "sail $d $d $d $d", "stop", "stack $u", "stack $u", "unstack", "unstack $u",
		"enter $s", "board $s", "leave", "promote $u", "destroy", "guard $flag", "behind $flag", "claim $n", "deposit $n", "give $u $n $item", "pay $u $n",
		"form 1\nrecruit 2\nstack $u\nend\npay new 1 $n", "turn\nmove $d\nendturn", "use $ability", "attack $u", "transfer $u $n",
	},
	"crew": {"sail $d $d", "sail nw s s pause n"},
	"company": {
		"work", "entertain", "produce $item", "study $skill", "teach $u", "build building", "build longboat", "build ship $s",
		"recruit $n", "transfer $u $n", "transfer peasants $n", "sail $d $d", "move $d $d",
	},
	"soldier": {
		"attack $u", "attack $u", "attack $d", "attack city $c", "attack city $c", "attack city $c", "shoot $u", "shoot $u", "shoot city $c", "advance $d $d", "advance to $hex", "advance to $hex",
		"fortify", "setup", "@setup", "pillage", "upgrade", "tax", "choose $promotion", "move to $hex",
	},
	"civilian": {
		"found", "found Thule", "improve $build", "@improve $build", "road", "clear", "repair", "use $ability", "use $ability", "use free_tech $tech", "move $d", "disband",
	},
}

// realmDice makes worlds and orders by chance. The properties draw only its
// seed, as their own draws favour the start of each list too much to meet a rare order.
type realmDice struct{ *rand.Rand }

func newRealmDice(seed uint64) realmDice { return realmDice{rand.New(rand.NewPCG(seed, 0))} }

func drawRealmDice(t *rapid.T) realmDice { return newRealmDice(rapid.Uint64().Draw(t, "seed")) }

func (d realmDice) word(words ...string) string { return words[d.IntN(len(words))] }

func (d realmDice) some(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(string) bool { return d.IntN(2) == 0 })
}

// orders are made from a faction's report alone, and aim at what is near.
func (d realmDice) orders(r *report.Report, rs *rules.Ruleset) string {
	words := map[string][]string{
		"$f": {"1", "2", "3"}, "$attitude": rules.AttitudeNames(), "$flag": {"0", "1"}, "$d": hex.DirectionNames(), "$s": {"7", "8"},
		"$n": {"1", "10", "300", "all", "1000000000"}, "$yield": {"food", "production", "gold", "none"},
		"$tech": rs.Techs.Keys(), "$policy": rs.Policies.Keys(), "$type": rs.UnitTypes.Keys(), "$building": rs.Buildings.Keys(), "$item": rs.Items.Keys(),
		"$skill": rs.Skills.Keys(), "$promotion": rs.Promotions.Keys(), "$build": rs.Builds.Keys(),
	}
	var text strings.Builder
	write := func(lines int, kinds ...string) {
		for range d.IntN(lines + 1) {
			shape := d.word(realmShapes[d.word(kinds...)]...)
			fmt.Fprintln(&text, orderWord.ReplaceAllStringFunc(shape, func(word string) string { return d.word(words[word]...) }))
		}
	}
	write(3, "faction")
	for _, here := range r.Regions {
		if here.Sight != report.Present {
			continue
		}
		// Unit 41 and city 40 are the secrets of the fog property.
		words["$u"], words["$c"], words["$hex"] = []string{"41"}, []string{"40"}, []string{"0 12"}
		for _, near := range r.Regions {
			words["$hex"] = append(words["$hex"], fmt.Sprint(near.X, near.Y))
			weight := max(0, 5-2*here.Coord().Distance(near.Coord()))
			for _, u := range near.Units {
				words["$u"] = append(words["$u"], slices.Repeat([]string{fmt.Sprint(u.ID)}, weight)...)
			}
			if near.City != nil {
				words["$c"] = append(words["$c"], slices.Repeat([]string{fmt.Sprint(near.City.ID)}, 2*weight)...)
			}
		}
		if here.City != nil && here.City.Own != nil {
			fmt.Fprintln(&text, "city", here.City.ID)
			write(4, "city")
		}
		for _, u := range here.Units {
			if u.Faction != r.Faction.ID {
				continue
			}
			kind := "company"
			if words["$ability"] = []string{"hurry"}; u.Training != nil {
				if kind, words["$ability"] = "civilian", append(words["$ability"], u.Training.Abilities...); rs.UnitTypes.Find(u.Type).Military() {
					kind = "soldier"
				}
			}
			fmt.Fprintln(&text, "unit", u.ID)
			if write(3, kind, kind, "unit"); u.Ship != 0 {
				write(1, "crew")
			}
		}
	}
	return text.String()
}

func (d realmDice) hex(c hex.Coord) world.RegionEntry {
	r := peaceHex(c.X, c.Y, strings.Join([]string{
		d.word("grassland", "plain", "swamp"), d.word("", "", "hills"), d.word("", "", "forest"), d.word("", "road"),
		d.word("", "", "farm", "mine pillaged"), d.word("", "", "river:s", "river:ne"), d.word("", "", "+wine"),
	}, " "))
	r.Peasants, r.Money = 20, 500
	return r
}

// coast is a crowded disc of radius 3, with a sea down its middle and a city for
// each of factions 1 to 3, who know some of the techs.
func (d realmDice) coast(rs *rules.Ruleset, techs []string) world.File {
	file := world.File{Seed: d.Uint64()}
	sea := []hex.Coord{{}, {Y: 2}, {Y: 4}, {X: 1, Y: 3}, {X: -1, Y: 3}, {Y: -2}}
	var dry []hex.Coord
	for c := range (hex.Coord{}).Within(3) {
		if slices.Contains(sea, c) {
			file.Regions = append(file.Regions, land(c.X, c.Y, "ocean"))
		} else {
			file.Regions, dry = append(file.Regions, d.hex(c)), append(dry, c)
		}
	}
	file.Buildings, file.Ships = []world.StructureEntry{fort(7, 20)}, []world.StructureEntry{boat(8, 1, 1, 0)}
	file.Buildings[0].X, file.Buildings[0].Y, file.Ships[0].Type = 1, -1, "galleon"
	for i, at := range []hex.Coord{{Y: -4}, {X: -2, Y: 2}, {X: 2, Y: 2}} {
		f := peaceTechs(i+1, d.some(techs)...)
		f.Treasury, f.Culture, f.Trait = d.IntN(3)*3000, d.IntN(300), d.word(rs.Traits.Keys()...)
		f.Hostile = []int{1 + (i+1)%3}[:min(1, d.IntN(4))]
		city := peaceCity(f.ID, f.ID, at.X, at.Y, "palace")
		city.Population, city.HP = 1+d.IntN(4), 1+d.IntN(4)/3*200
		file.Factions, file.Cities = append(file.Factions, f), append(file.Cities, city)
	}
	for id := 1; id <= 24; id++ {
		kind, at := d.word(d.word(rs.UnitTypes.Keys()...), d.word("company", "warrior", "horseman", "archer", "worker", "settler")), dry[d.IntN(len(dry))]
		if id > 22 {
			kind, at = "settler", hex.Coord{X: 3 - 6*(id%2), Y: -3} // the few places with room for a city
		}
		u := peaceUnit(id, 1+id%3, kind, at.X, at.Y)
		switch {
		case rs.UnitTypes.Find(kind).Naval():
			u.X, u.Y = 0, 2*d.IntN(3)
		case id <= 4:
			u.X, u.Y, u.Ship = 1, 1, 8
		}
		if kind == "company" {
			u.People, u.Items, u.Skills = 12, tally("10 wood, 10 iron, 10 horse, 2 stone"), tally("400 building, 400 shipbuilding, 400 mining")
		} else {
			u.HP, u.Level = 10+d.IntN(2)*90, 1+d.IntN(3)
		}
		file.Units = append(file.Units, u)
	}
	return file
}

// play runs a turn of random orders, and checks what must hold after any.
// gametest adds the round trip through a world file.
func (d realmDice) play(t gametest.T, g *gametest.Game) {
	rs := g.World.Rules
	g.Watch = func(rules.Phase) error { return g.World.Check() }
	for _, f := range g.File.Factions {
		g.Orders(f.ID, d.orders(g.Report(f.ID), rs))
	}
	g.Play()
	must(t, engine.Vet(g.World))
	for u := range g.World.Units() {
		if u.Region().Terrain.Impassable || u.Type.Naval() && !u.Region().Terrain.Water && u.Region().City == nil {
			t.Fatalf("%s is in %s", u, u.Region())
		}
	}
	for _, f := range g.File.Factions {
		for _, r := range g.Report(f.ID).Regions {
			if owner := g.World.Region(r.Coord()).Owner(); (r.Owner == f.ID) != (owner != nil && owner.ID == f.ID) {
				t.Fatalf("faction %d is wrong about owning %s", f.ID, r.Coord())
			}
		}
	}
}

func TestRandomOrdersInARealmKeepInvariants(t *testing.T) {
	rs, met := gametest.Rules(t, "empires"), map[report.Kind]bool{}
	rapid.Check(t, func(t *rapid.T) {
		d := drawRealmDice(t)
		file := d.coast(rs, rs.Techs.Keys())
		file.Campaign, file.Turn = true, 30
		g := peaceGame(t, file)
		for turn := 0; turn < 3 && !g.World.Over(); turn++ {
			d.play(t, g)
			for _, f := range g.File.Factions {
				for _, e := range g.Report(f.ID).Events {
					met[e.Kind] = true
				}
			}
		}
	})
	for _, kind := range []report.Kind{
		report.Sailed, report.Founded, report.Bought, report.Adopted, report.Improved, report.Used, report.Killed, report.Captured, report.Conquered,
	} {
		want(t, "the orders brought about "+string(kind), met[kind], true)
	}
}

// realmCampaign is a generated game that some players have joined.
func realmCampaign(t gametest.T, seed uint64, players int) *gametest.Game {
	w := engine.Generate(gametest.Rules(t, "empires"), seed, players)
	mapJoin(t, w, players)
	return peaceGame(t, *w.File())
}

func TestRandomOrdersInACampaignKeepInvariantsAndRepeat(t *testing.T) {
	play := func() string {
		g, d := realmCampaign(t, 1, 3), newRealmDice(1)
		for g.World.Turn < 30 && !g.World.Over() {
			d.play(t, g)
			wantReadable(t, g.Report(1), g.World.Rules)
		}
		return string(g.Export()) + g.Text(1)
	}
	want(t, "the same game again", play(), play())
}

func TestRandomOrdersInARealmHaveEveryForm(t *testing.T) {
	rs, d := gametest.Rules(t, "empires"), newRealmDice(1)
	g, given := peaceGame(t, d.coast(rs, nil)), map[*orders.Spec]bool{}
	for i := range 150 {
		for c := range orders.Parse(orders.Text{Body: d.orders(g.Report(1+i%3), rs)}, rs).All() {
			given[c.Spec] = true
		}
	}
	shared := orders.Specs(gametest.Rules(t, "classic"))
	for _, spec := range orders.Specs(rs) {
		want(t, spec.Syntax, given[spec] || slices.Contains(shared, spec), true)
	}
}
