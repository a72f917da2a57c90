package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// realmShapes are order lines by who gives them. Each $word is drawn by realmDice.
var realmShapes = map[string][]string{
	"faction": {
		"declare $f hostile", "declare $f hostile", "declare $f $attitude", "declare default $attitude", "ally $f $flag", "admit $f", "accept $f",
		"research tech $tech", "research tech $tech", "adopt $policy", "adopt $policy", "find $f",
		"offer $f $term", "offer $f $term for $term", "offer $f $term and $term for $term", "offer $f nothing", "agree $f", "agree $f",
		"summon $great",
	},
	"city": {
		"train $type", "train $type", "train warrior", "train settler", "construct $building", "construct $building", "buy", "@buy",
		"cancel $type", "cancel $building", "cancel all", "focus $yield", "name Ys", "shoot $u",
		"train $n $type", "train 3 archer", "rally $hex", "rally none",
	},
	"unit": {
		"move $d $d $d", "move $d $s $d out", "move to $hex", "move to $hex", "sail $d $d $d $d", "stop", "stack $u", "stack $u", "unstack",
		"unstack $u",
		"enter $s", "board $s", "leave", "promote $u", "destroy", "guard $flag", "behind $flag", "claim $n", "deposit $n", "give $u $n $item",
		"pay $u $n", "give $u unit", "take from $u $n $item", "take from $u $n silv", "join $u", "idle",
		"form 1\nrecruit 2\nstack $u\nend\npay new 1 $n", "turn\nmove $d\nendturn", "use $ability", "attack $u", "transfer $u $n",
		"explore", "buy $n $item", "sell $n $item", "@sell all $item except 1", "move $d $d $d\nuse $ability", "move $d $d\nall $any", "move x\nfound",
		"all $any", "all $any", "@all $any",
	},
	"crew": {"sail", "sail $d $d", "sail nw s s pause n", "sail to $hex", "sail to $hex\nall found"},
	"company": {
		"work", "entertain", "produce $item", "study $skill", "teach $u", "build building", "build longboat", "build ship $s",
		"recruit $n", "transfer $u $n", "transfer peasants $n", "sail $d $d", "move $d $d",
		"study $skill 2", "produce 10 $item", "build", "build help $u", "build longboat complete", "take from $u $n men",
	},
	"soldier": {
		"attack $u", "attack $u $u", "attack $d", "attack city $c", "attack city $c", "attack city $c", "shoot $u", "shoot $u", "shoot city $c",
		"advance $d $d", "advance to $hex", "advance to $hex",
		"fortify", "setup", "@setup", "pillage", "upgrade", "tax", "choose $promotion", "move to $hex",
		"shoot any", "@shoot any", "attack any", "@attack any", "move $d\nshoot $u", "move $d\nshoot any", "advance $d $d\npillage",
	},
	"civilian": {
		"found", "found Thule", "improve $build", "@improve $build", "road", "clear", "repair", "use $ability", "use $ability",
		"use free_tech $tech", "move $d", "disband", "auto", "auto", "move $d $d $d\nfound", "move to $hex\nimprove $build",
	},
}

var termShapes = []string{"peace 2", "alliance", "passage 2", "$n silver", "10 silver", "tech $tech", "city $c", "unit $u", "map", "luxury wine 2"}

// anyShape is the first line of a shape for any unit, for ALL to pass on.
func (d realmDice) anyShape() string {
	line, _, _ := strings.Cut(oneOf(d, realmShapes[oneOf(d, "unit", "company", "soldier", "soldier", "civilian")]...), "\n")
	return line
}

// expand draws each $word of a shape.
func (d realmDice) expand(shape string, words map[string][]string) string {
	return orderWord.ReplaceAllStringFunc(shape, func(word string) string {
		if word == "$any" {
			return d.expand(d.anyShape(), words)
		}
		return d.expand(oneOf(d, words[word]...), words)
	})
}

// realmDice makes worlds and orders by chance. The properties draw only its
// seed, as their own draws favour the start of each list too much to meet a rare order.
type realmDice struct{ *rand.Rand }

func newRealmDice(seed uint64) realmDice { return realmDice{rand.New(rand.NewPCG(seed, 0))} }

func drawRealmDice(t *rapid.T) realmDice { return newRealmDice(rapid.Uint64().Draw(t, "seed")) }

func oneOf[V any](d realmDice, choices ...V) V { return choices[d.IntN(len(choices))] }

func (d realmDice) some(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(string) bool { return d.IntN(2) == 0 })
}

// company stands among the keys of unit types for a unit that has none.
const company = "company"

func unitOfKind(side Side, id int, kind string) UnitSpec {
	if kind == company {
		return side.Company(id)
	}
	return side.Unit(id, kind)
}

// orders are made from a faction's report alone, and aim at what is near.
func (d realmDice) orders(r *report.Report, rs *rules.Ruleset) string {
	words := map[string][]string{
		"$f": {"1", "2", "3"}, "$attitude": rules.AttitudeNames(), "$flag": {"0", "1"}, "$d": hex.DirectionNames(), "$s": {"7", "8"},
		"$n": {"1", "10", "300", "all", "1000000000"}, "$yield": {"food", "production", "gold", "none"},
		"$tech": rs.Techs.Keys(), "$policy": rs.Policies.Keys(), "$type": rs.UnitTypes.Keys(), "$building": rs.Buildings.Keys(),
		"$item":  rs.Items.Keys(),
		"$skill": rs.Skills.Keys(), "$promotion": rs.Promotions.Keys(), "$build": rs.Builds.Keys(),
		"$term": termShapes, "$great": {"great_engineer", "great_general", "warrior"}, "$c": {"1", "2", "3"}, "$u": {"4", "5", "6", "7", "8", "9"},
	}
	var text strings.Builder
	write := func(lines int, kinds ...string) {
		for range d.IntN(lines + 1) {
			shape := oneOf(d, realmShapes[oneOf(d, kinds...)]...)
			fmt.Fprintln(&text, d.expand(shape, words))
		}
	}
	write(5, "faction")
	for _, offer := range r.Faction.Realm.Offers {
		fmt.Fprintln(&text, oneOf(d, offer.Agree, offer.Agree, ""))
	}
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
			words["$ability"] = []string{"hurry"}
			if u.Training != nil {
				kind = "civilian"
				words["$ability"] = append(words["$ability"], u.Training.Abilities...)
				if rs.UnitTypes.Find(u.Type).Military() {
					kind = "soldier"
				}
			}
			fmt.Fprintln(&text, "unit", u.ID)
			write(3, kind, kind, "unit")
			if u.Ship != 0 {
				write(1, "crew")
			}
		}
	}
	return text.String()
}

func (d realmDice) hex(c hex.Coord) HexSpec {
	h := oneOf(d, Grassland, Plain, Swamp).At(c.X, c.Y).Peasants(20).Money(500)
	h = oneOf(d, h, h, h.Hills())
	h = oneOf(d, h, h, h.Feature("forest"))
	h = oneOf(d, h, h.Road())
	h = oneOf(d, h, h, h.Improvement("farm"), h.Improvement("mine").Pillaged())
	h = oneOf(d, h, h, h.River(hex.South), h.River(hex.Northeast))
	return oneOf(d, h, h, h.Resource("wine"))
}

// coast is a crowded disc of radius 3, with a sea down its middle and a city for
// each of factions 1 to 3, who know some of the techs.
func (d realmDice) coast(rs *rules.Ruleset, techs []string) Scene {
	scene := Scene{Seed(d.Uint64()), Building(7).At(1, -1).Size(20), Ship(8).At(1, 1).Type("galleon")}
	sea := []hex.Coord{{}, {Y: 2}, {Y: 4}, {X: 1, Y: 3}, {X: -1, Y: 3}, {Y: -2}}
	var dry []hex.Coord
	for c := range (hex.Coord{}).Within(3) {
		if slices.Contains(sea, c) {
			scene = append(scene, Ocean.At(c.X, c.Y))
		} else {
			scene = append(scene, d.hex(c))
			dry = append(dry, c)
		}
	}
	for i, at := range []hex.Coord{{Y: -4}, {X: -2, Y: 2}, {X: 2, Y: 2}} {
		side, next := Side(1+i), Side(1+(i+1)%3)
		f := Faction(side).Techs(d.some(techs)...).Treasury(d.IntN(3) * 3000).Culture(d.IntN(300)).Trait(oneOf(d, rs.Traits.Keys()...))
		if d.IntN(4) > 0 {
			f = f.Hostile(next)
		}
		city := side.City(1+i).At(at.X, at.Y).Buildings("palace").Population(1 + d.IntN(4)).HP(oneOf(d, 1, 1, 1, 201))
		scene = append(scene, f, city)
	}
	for id := 1; id <= 24; id++ {
		scene = append(scene, d.unit(rs, id, dry))
	}
	return scene
}

// unit is one of the coast's, in a place that suits it.
func (d realmDice) unit(rs *rules.Ruleset, id int, dry []hex.Coord) UnitSpec {
	kind := oneOf(d, oneOf(d, rs.UnitTypes.Keys()...), oneOf(d, company, "warrior", "horseman", "archer", "worker", "settler"))
	at := oneOf(d, dry...)
	if id > 22 {
		kind, at = "settler", hex.Coord{X: 3 - 6*(id%2), Y: -3} // the few places with room for a city
	}
	u := unitOfKind(Side(1+id%3), id, kind).At(at.X, at.Y)
	switch {
	case rs.UnitTypes.Find(kind).Naval():
		u = u.At(0, 2*d.IntN(3))
	case id <= 4:
		u = u.At(1, 1).Aboard(8)
	}
	if kind == company {
		return u.People(12).Items(Counts{"wood": 10, "iron": 10, "horse": 10, "stone": 2}).
			Skills(Counts{"building": 400, "shipbuilding": 400, "mining": 400})
	}
	return u.HP(oneOf(d, 10, 100)).Level(1 + d.IntN(3))
}

// play runs a turn of random orders, and checks what must hold after any.
// gametest adds the round trip through a world file.
func (d realmDice) play(t T, g *Game) {
	rs := g.World.Rules
	g.Watch = func(rules.Phase) error { return g.World.Check() }
	for _, f := range g.File.Factions {
		g.Send(Side(f.ID), d.orders(g.Report(Side(f.ID)), rs))
	}
	g.TurnAllowingErrors()
	Must(t, engine.Vet(g.World))
	for u := range g.World.Units() {
		if u.Region().Terrain.Impassable || u.Type.Naval() && !u.Region().Terrain.Water && u.Region().City == nil {
			t.Fatalf("%s is in %s", u, u.Region())
		}
	}
	for _, f := range g.File.Factions {
		for _, r := range g.Report(Side(f.ID)).Regions {
			if owner := g.World.Region(r.Coord()).Owner(); (r.Owner == f.ID) != (owner != nil && owner.ID == f.ID) {
				t.Fatalf("faction %d is wrong about owning %s", f.ID, r.Coord())
			}
		}
	}
}

// noteKinds adds the kinds of event that the living factions were last told of.
func noteKinds(g *Game, kinds map[report.Kind]bool) {
	for _, f := range g.File.Factions {
		for _, e := range g.Report(Side(f.ID)).Events {
			kinds[e.Kind] = true
		}
	}
}
