package engine_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

const travelSouth = "unit 1\nmove s s s s s s s s s"

func travelBlocked(t *testing.T, g *gametest.Game, id int, why string) {
	t.Helper()
	events := g.Events(g.Unit(id).Faction, report.Blocked)
	if len(events) != 1 || !strings.Contains(events[0].Text, why) {
		t.Fatalf("got %v, want to be blocked once, by %q", events, why)
	}
	want(t, "path kept", g.Unit(id).Ongoing, "")
}

func TestTravelCosts(t *testing.T) {
	roads := func(n int) string { return strings.Repeat("road,", n) }
	woodsman := peaceUnit(1, 1, "warrior", 0, 0)
	woodsman.Level, woodsman.Promotions = 2, []string{"woodsman"}
	for _, c := range []struct {
		name, kind, strip string
		with              []any
		hexes             int
	}{
		{"flat land", "horseman", ",plain,desert,tundra", nil, 4},
		{"a company", "company", "", nil, 2},
		{"hills", "horseman", ",hills", nil, 3},
		{"forest and jungle", "horseman", ",forest,jungle", nil, 2},
		{"swamp", "horseman", ",swamp", nil, 3},
		{"wooded swamp counts once", "horseman", ",swamp jungle", nil, 3},
		{"wooded hills", "horseman", ",hills forest", nil, 2},
		{"the hex left costs nothing", "horseman", "hills forest", nil, 4},
		{"any movement is enough", "warrior", ",,hills forest", nil, 2},
		{"half a move is enough", "warrior", roads(4) + "hills forest", nil, 4},
		{"a scout", "scout", ",hills forest,swamp", nil, 2},
		{"a scout at a river", "scout", "river:s", nil, 1},
		{"a woodsman in the woods", "", ",forest,jungle", []any{woodsman}, 2},
		{"a woodsman on hills", "", ",hills forest", []any{woodsman}, 1},
		{"roads", "horseman", roads(10), nil, 8},
		{"roads over rough land", "warrior", "road,road hills forest,road swamp,road,road", nil, 4},
		{"a road on one hex", "warrior", ",road hills", nil, 1},
		{"a pillaged road", "warrior", "road,road pillaged," + roads(8), nil, 2},
		{"a road by a pillaged farm", "warrior", "road,road farm pillaged," + roads(8), nil, 4},
		{"an own city", "horseman", ",hills forest", []any{peaceCity(1, 1, 0, 2)}, 4},
		{"an own city across a river", "horseman", "river:s", []any{peaceCity(1, 1, 0, 2)}, 1},
		{"a river named from the far side", "horseman", ",,river:n", nil, 2},
		{"along a river", "horseman", ",river:se,river:sw", nil, 4},
		{"a road at a river", "horseman", "road river:s," + roads(9), nil, 1},
		{"a bridge", "horseman", "road river:s," + roads(9), []any{peaceTechs(1, "engineering")}, 8},
		{"no bridge without a road", "horseman", "road river:s", []any{peaceTechs(1, "engineering")}, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.kind != "" {
				c.with = append(c.with, peaceUnit(1, 1, c.kind, 0, 0))
			}
			g := peaceGame(t, peaceStrip(10, c.strip), c.with).Orders(1, travelSouth).Turn()
			want(t, "hexes gone", g.Unit(1).Y/2, c.hexes)
		})
	}
}

func TestTravelAcrossBorders(t *testing.T) {
	// Faction 2 owns the road from (0,2) to (0,8), and has its city at the end.
	city := peaceCity(1, 2, 0, 8)
	city.Territory = []world.Position{{0, 2}, {0, 4}, {0, 6}}
	for _, c := range []struct {
		name, kind, hostOrders string
		hexes                  int
		blocked                string
	}{
		{"soldiers in peace", "warrior", "", 0, "ADMIT"},
		{"soldiers, unfriendly", "warrior", "declare 1 unfriendly", 0, "ADMIT"},
		{"soldiers admitted", "warrior", "admit 1", 4, ""},
		{"soldiers of a friend", "warrior", "declare 1 friendly", 4, ""},
		{"soldiers of an ally", "warrior", "ally 1 1", 4, ""},
		{"a worker in peace", "worker", "", 3, "ADMIT"},
		{"a company in peace", "company", "", 3, "ADMIT"},
		{"an enemy has no use of roads", "warrior", "declare 1 hostile", 2, ""},
		{"an enemy's city", "horseman", "declare 1 hostile\nadmit 1", 3, "enemy"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := peaceGame(t, peaceStrip(6, strings.Repeat("road,", 6)), faction{ID: 2}, city, peaceUnit(1, 1, c.kind, 0, 0))
			g.Orders(1, travelSouth).Orders(2, c.hostOrders).Turn()
			if want(t, "hexes gone", g.Unit(1).Y/2, c.hexes); c.blocked != "" {
				travelBlocked(t, g, 1, c.blocked)
			}
		})
	}
	t.Run("a soldier behind a civilian", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(6, ""), faction{ID: 2}, city, peaceUnit(1, 1, "worker", 0, 0), under(1, peaceUnit(2, 1, "warrior", 0, 0)))
		want(t, "units", layout(g.Orders(1, travelSouth).Turn()), "1 2<1")
	})
}

func TestTravelIsBlocked(t *testing.T) {
	foe := faction{ID: 2, Hostile: []int{1}}
	for _, c := range []struct {
		name, kind, strip string
		with              []any
		hexes             int
		why               string
	}{
		{"mountain", "scout", ",mountain road", nil, 0, "mountain"},
		{"ocean", "horseman", ",,ocean", nil, 1, "ship"},
		{"enemy soldiers", "horseman", "", []any{foe, peaceUnit(2, 2, "warrior", 0, 4)}, 1, "enemy"},
		{"barbarians", "horseman", "", []any{peaceUnit(2, world.BarbarianID, "warrior", 0, 4)}, 1, "enemy"},
		{"not enemy civilians", "horseman", ",,,mountain", []any{foe, peaceUnit(2, 2, "worker", 0, 2)}, 2, "mountain"},
		{"not soldiers in peace", "horseman", ",,,mountain", []any{peaceUnit(2, 2, "warrior", 0, 2)}, 2, "mountain"},
		{"a neutral city", "horseman", "", []any{peaceCity(1, 0, 0, 6)}, 2, "gates"},
		{"a warship at the coast", "trireme", "ocean,ocean", nil, 1, "warships"},
		{"a warship at a friend's port", "trireme", "ocean,ocean", []any{faction{ID: 2, Friendly: []int{1}}, peaceCity(1, 2, 0, 4)}, 1, "warships"},
		{"a warship beyond its port", "trireme", "ocean,ocean", []any{peaceCity(1, 1, 0, 4)}, 2, "warships"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := peaceGame(t, c.with, peaceStrip(5, c.strip), peaceUnit(1, 1, c.kind, 0, 0))
			g.Orders(1, travelSouth).Turn()
			want(t, "hexes gone", g.Unit(1).Y/2, c.hexes)
			travelBlocked(t, g, 1, c.why)
		})
	}
}

func TestTravelRunsInRounds(t *testing.T) {
	race := func(north, south int) string {
		g := peaceGame(t, peaceStrip(7, ""), faction{ID: 2, Hostile: []int{1}},
			peaceUnit(1, 1, "horseman", 0, 6-2*north), peaceUnit(2, 2, "horseman", 0, 6+2*south))
		return layout(g.Orders(1, "unit 1\nmove to 0 6").Orders(2, "unit 2\nmove to 0 6").Turn())
	}
	want(t, "the nearer wins", race(2, 1), "1(0,4) 2(0,6)")
	want(t, "on a tie, the first in order", race(2, 2), "1(0,6) 2(0,8)")
}

func TestTravelGoesOnUntilInterrupted(t *testing.T) {
	for _, c := range []struct {
		orders string
		errors []report.Code
		hexes  [2]int
	}{
		{"", nil, [2]int{4, 6}},
		{"name unit Rover\nbehind 1", nil, [2]int{4, 6}},
		{"stop", nil, [2]int{2, 2}},
		{"move n", nil, [2]int{1, 1}},
		{"stop\nmove s", nil, [2]int{3, 3}},
		{"fortify", nil, [2]int{2, 2}},
		{"attack 2", nil, [2]int{2, 2}},
		{"attack 99", []report.Code{report.NoSuchUnit}, [2]int{4, 6}},
		{"stack 3", nil, [2]int{2, 2}},
	} {
		t.Run(c.orders, func(t *testing.T) {
			g := peaceGame(t, peaceStrip(10, ""), faction{ID: 2, Hostile: []int{1}},
				peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, 2, "warrior", 1, 5), peaceUnit(3, 1, "worker", 0, 4))
			g.Orders(1, "unit 1\nmove s s s s s s s").Turn()
			want(t, "the way ahead", peaceSeen(g, 1, 0, 4).Units[1].Path, []hex.Coord{{Y: 6}, {Y: 8}, {Y: 10}, {Y: 12}, {Y: 14}})
			second := g.Orders(1, "unit 1\n"+c.orders).Turn(c.errors...).Unit(1).Y / 2
			want(t, "hexes gone", [2]int{second, g.Turn().Unit(1).Y / 2}, c.hexes)
		})
	}
}

func TestTravelOffTheMapInALaterTurnIsNoError(t *testing.T) {
	g := peaceGame(t, peaceStrip(3, ""), peaceUnit(1, 1, "warrior", 0, 0)).Orders(1, travelSouth).Turn().Turn()
	travelBlocked(t, g, 1, "world ends")
	g.Orders(1, travelSouth).Turn(report.NoRoute)
}

func TestTravelTakesACompanysMonth(t *testing.T) {
	g := peaceGame(t, peaceStrip(4, ""), peaceUnit(1, 1, "company", 0, 0), under(1, peaceUnit(2, 1, "company", 0, 0)))
	g.Orders(1, "unit 1\nmove s s s\nunit 2\nwork")
	for _, workers := range []int{0, 0, 2} {
		want(t, "at work", len(g.Turn().Events(1, report.Worked)), workers)
	}
	want(t, "units", layout(g), "1(0,6) 2<1(0,6)")
}

func TestTravelToAGoal(t *testing.T) {
	border := world.CityEntry{ID: 1, Faction: 2, X: -1, Y: 3, Territory: []world.Position{{0, 2}}}
	for _, c := range []struct {
		name, kind string
		with       []any
		land       []world.RegionEntry
		via        hex.Coord
	}{
		{"straight", "warrior", nil, nil, hex.Coord{Y: 2}},
		{"round a mountain", "warrior", nil, []world.RegionEntry{peaceHex(0, 2, "mountain")}, hex.Coord{X: 1, Y: 1}},
		{"round wooded hills", "warrior", nil, []world.RegionEntry{peaceHex(0, 2, "hills forest")}, hex.Coord{X: 1, Y: 1}},
		{"a scout over them", "scout", nil, []world.RegionEntry{peaceHex(0, 2, "hills forest")}, hex.Coord{Y: 2}},
		{"round a river", "horseman", nil, []world.RegionEntry{peaceHex(0, 2, "river:n")}, hex.Coord{X: 1, Y: 1}},
		{"by road", "warrior", nil, []world.RegionEntry{peaceHex(0, 0, "road"), peaceHex(1, 1, "road"), peaceHex(1, 3, "road"), peaceHex(0, 4, "road")}, hex.Coord{X: 1, Y: 1}},
		{"round an enemy", "warrior", []any{faction{ID: 2, Hostile: []int{1}}, peaceUnit(3, 2, "warrior", 0, 2)}, nil, hex.Coord{X: 1, Y: 1}},
		{"over a friend's land", "warrior", []any{faction{ID: 1, Friendly: []int{2}}, faction{ID: 2, Friendly: []int{1}}, border}, nil, hex.Coord{Y: 2}},
		{"round a border", "warrior", []any{faction{ID: 2}, border}, nil, hex.Coord{X: 1, Y: 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			walker := peaceUnit(1, 1, c.kind, 0, 0)
			walker.Ongoing = "move to 0 4"
			g := peaceGame(t, peaceField(2, "", append(c.land, peaceHex(-1, 1, "ocean"))...), walker, peaceUnit(2, 1, "worker", 0, 4), c.with)
			want(t, "first step", peaceSeen(g, 1, 0, 0).Units[0].Path[0], c.via)
			want(t, "arrival", peacePlace(g.Turn().Turn(), 1), hex.Coord{Y: 4})
			want(t, "path kept", g.Unit(1).Ongoing, "")
		})
	}
}

func TestTravelToAGoalUsesOnlyKnownHexes(t *testing.T) {
	g := peaceGame(t, peaceStrip(9, ""), peaceUnit(1, 1, "horseman", 0, 0), peaceUnit(2, 1, "worker", 0, 12))
	refusal := func(goal string) string {
		return strings.ReplaceAll(g.Orders(1, "unit 1\nmove to "+goal).Turn(report.NoRoute).Report(1).Errors[0].Text, "("+goal+")", "")
	}
	want(t, "an unknown hex and a missing one", refusal("0,6"), refusal("6,0"))
	refusal("0,12") // known, but (0,6) on the way is not
	g.Orders(1, "unit 2\nmove n").Turn().Orders(1, "unit 1\nmove to 0 12").Turn()
	want(t, "on the way", g.Unit(1).Y, 8)
	want(t, "there", g.Turn().Unit(1).Y, 12)
}

func TestTravelInAStackGoesAtTheSlowestPace(t *testing.T) {
	for _, c := range []struct {
		leader, follower, strip string
		hexes                   int
	}{{"horseman", "company", "", 2}, {"worker", "horseman", "", 2}, {"scout", "warrior", ",hills", 1}, {"scout", "horseman", ",hills forest,hills", 2}} {
		g := peaceGame(t, peaceStrip(10, c.strip), peaceUnit(1, 1, c.leader, 0, 0), peaceUnit(2, 1, c.follower, 0, 0))
		g.Orders(1, travelSouth+"\nunit 2\nstack 1").Turn()
		want(t, c.leader+" and "+c.follower, [2]int{g.Unit(1).Y / 2, g.Unit(2).Y / 2}, [2]int{c.hexes, c.hexes})
	}
}

func TestTravelIsNeverGivenBack(t *testing.T) {
	foe := faction{ID: 2, Hostile: []int{1}}
	t.Run("to a follower, for an ability", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(5, ""), peaceUnit(1, 1, "horseman", 0, 0), under(1, peaceUnit(2, 1, "settler", 0, 0)))
		g.Orders(1, "unit 1\nmove s s\nfortify\nunit 2\nfound").Turn(report.NoMoves)
		want(t, "the leader had some left", g.Unit(1).Fortified, 1)
	})
	t.Run("to a follower that attacked", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(5, ""), foe, peaceUnit(1, 1, "horseman", 0, 0), under(1, peaceUnit(2, 1, "warrior", 0, 0)), peaceUnit(3, 2, "warrior", 1, 1))
		g.Orders(1, "unit 1\nmove s\nunit 2\nattack 3").Turn()
		want(t, "held up", g.Unit(1).Y, 0)
		want(t, "a turn later", g.Turn().Unit(1).Y, 2)
	})
	t.Run("to people who change company", func(t *testing.T) {
		weak := peaceUnit(4, 2, "warrior", 0, 2)
		weak.HP = 1
		g := peaceGame(t, peaceStrip(5, ""), foe, peaceUnit(1, 1, "warrior", 0, 0), under(1, peaceUnit(2, 1, "company", 0, 0)), peaceUnit(3, 1, "company", 0, 2), weak)
		g.Orders(1, "unit 1\nattack 4\nunit 2\ntransfer 3 1\nunit 3\nmove s s").Turn()
		want(t, "people and place", [2]int{g.Unit(3).People, g.Unit(3).Y}, [2]int{2, 4})
	})
}

func TestTravelByTransport(t *testing.T) {
	galleon := boat(7, 0, 0, 0)
	galleon.Type = "galleon"
	crew := peaceAboard(7, peaceUnit(1, 1, "company", 0, 0))
	sea := peaceStrip(7, ",ocean,ocean,ocean,ocean")
	t.Run("there and ashore", func(t *testing.T) {
		g := peaceGame(t, sea, galleon, crew, peaceUnit(2, 1, "settler", 0, 0))
		g.Orders(1, "unit 1\nsail s s s s s s\nunit 2\nboard 7").Turn()
		want(t, "three hexes", layout(g), "1@7(0,6) 2@7(0,6)")
		g.Orders(1, "unit 2\nmove s").Turn(report.AtSea)
		want(t, "at the coast", layout(g), "1@7(0,10) 2@7(0,10)")
		travelBlocked(t, g, 1, "inland")
		want(t, "ashore", layout(g.Orders(1, "unit 2\nmove s").Turn()), "1@7(0,10) 2(0,12)")
	})
	t.Run("a voyage uses up movement", func(t *testing.T) {
		g := peaceGame(t, peaceStrip(3, ",ocean"), galleon, crew, peaceAboard(7, peaceUnit(2, 1, "settler", 0, 0)))
		g.Orders(1, "unit 1\nsail s s\nunit 2\nfound").Turn(report.NoMoves)
	})
	t.Run("boarding takes movement", func(t *testing.T) {
		g := peaceGame(t, sea, peaceHex(0, -2, "hills"), galleon, crew, peaceUnit(2, 1, "warrior", 0, -4))
		want(t, "left behind", layout(g.Orders(1, "unit 1\nsail s\nunit 2\nmove s s 7").Turn()), "2(0,-2) 1@7(0,2)")
	})
	t.Run("typed units weigh 100", func(t *testing.T) {
		g := peaceGame(t, sea, boat(7, 0, 0, 0), peaceAboard(7, peaceUnit(2, 1, "warrior", 0, 0)), peaceAboard(7, peaceUnit(3, 1, "worker", 0, 0)), crew)
		g.Orders(1, "unit 2\nsail s").Turn(report.Overloaded).Orders(1, "unit 2\nsail s\nunit 1\nleave").Turn()
		want(t, "units", layout(g), "1 2@7(0,2) 3@7(0,2)")
	})
	t.Run("an enemy warship bars the way", func(t *testing.T) {
		g := peaceGame(t, sea, galleon, crew, faction{ID: 2, Hostile: []int{1}}, peaceUnit(2, 2, "trireme", 0, 4))
		want(t, "stopped", g.Orders(1, "unit 1\nsail s s s").Turn().Unit(1).Y, 2)
		travelBlocked(t, g, 1, "enemy")
	})
	t.Run("passengers bar nobody's", func(t *testing.T) {
		g := peaceGame(t, sea, boat(7, 0, 4, 0), peaceAboard(7, peaceUnit(2, 2, "warrior", 0, 4)), faction{ID: 2, Hostile: []int{1}}, peaceUnit(1, 1, "trireme", 0, 2))
		want(t, "past", g.Orders(1, "unit 1\nmove s s").Turn().Unit(1).Y, 6)
	})
	t.Run("soldiers aboard need leave", func(t *testing.T) {
		for kind, y := range map[string]int{"warrior": 2, "worker": 4} {
			g := peaceGame(t, peaceStrip(4, ",ocean,ocean"), galleon, crew, peaceAboard(7, peaceUnit(2, 1, kind, 0, 0)), faction{ID: 2}, peaceCity(1, 2, 0, 6))
			want(t, kind, g.Orders(1, "unit 1\nsail s s s").Turn().Unit(2).Y, y)
		}
	})
	t.Run("a warship carries nobody", func(t *testing.T) {
		g := peaceGame(t, sea, galleon, peaceCity(1, 1, 0, 0), peaceUnit(1, 1, "trireme", 0, 0), peaceUnit(2, 1, "warrior", 0, 0))
		g.Orders(1, "unit 1\nboard 7\nmove s\nunit 2\nstack 1").Turn(report.WrongUnit, report.WrongUnit)
		want(t, "units", layout(g), "2 1(0,2)")
	})
}

func TestTravelByAdvanceEndsWhereItIsHeld(t *testing.T) {
	g := peaceGame(t, peaceStrip(5, ""), faction{ID: 2, Hostile: []int{1}}, peaceUnit(1, 1, "warrior", 0, 0), peaceUnit(2, 2, "warrior", 0, 4))
	g.Orders(1, "unit 1\nadvance s s s").Turn()
	want(t, "place and hit points", [2]int{g.Unit(1).Y, g.Unit(1).HP}, [2]int{2, 70})
	travelBlocked(t, g, 1, "get through")
}
