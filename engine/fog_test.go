package engine_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// drawSecrets returns entries of which red can know nothing: a far land, a
// hidden unit, and the private side of a unit in plain sight.
func drawSecrets(t *rapid.T) Scene {
	n := func(label string) int { return rapid.IntRange(1, 500).Draw(t, label) }
	const far, near Side = 4, 5
	scene := Scene{
		Terrain(rapid.SampledFrom([]string{"plain", "swamp"}).Draw(t, "terrain")).At(20, 20).Peasants(n("peasants")).Money(n("money")),
		Faction(far).Name(strings.Repeat("x", 1+n("name")%9)).Allies([]Side{near}[:n("allies")%2]...),
		far.Troop(40, n("people")).At(20, 20).Money(9000),
	}
	guard := near.Company(50).Guard().Money(500 + n("purse"))
	if n("behind")%2 == 0 {
		guard = guard.Behind()
	}
	scene = append(scene, guard.Skills(Counts{"riding": n("days"), "stealth": 30}))
	// The spy studies, as its wages could show in the peasants' silver.
	if rapid.Bool().Draw(t, "spy") {
		scene = append(scene, far.Company(41).Money(500+n("purse")).Skills(Counts{"stealth": 3000}).Default("study stealth"))
	}
	return scene
}

func TestWhatAFactionCannotKnowChangesNothingItIsSent(t *testing.T) {
	t.Parallel()
	ForAll(t, func(t *rapid.T) {
		known := drawCoast(t)
		one, other := Classic.Game(t, known, drawSecrets(t)), Classic.Game(t, known, drawSecrets(t))
		for turn := 0; turn < 2 && one.World.Faction(1) != nil; turn++ {
			// A battle would show more of the guard, and faction 4's name is no secret
			// to those who ask by number. Some orders name the spy instead.
			text := strings.NewReplacer("attack peasants", "attack 41", "find 4", "find 5", "ally 4", "ally 5", "declare 4", "declare 5",
				" 8\n", " 41\n").Replace(drawOrders(t, one.File, 1))
			Want(t, "all that is sent", one.PreviewAndPlay(Red, text), other.PreviewAndPlay(Red, text))
		}
	})
}

// withSecrets adds to a coast what red can't know: resources that it has no tech
// for, a spy, the private side of its neighbours, and a realm behind the mountains.
func (d realmDice) withSecrets(coast *world.File) Scene {
	scene := Scene{FromFile(coast)}
	for _, r := range coast.Regions {
		if r.Resource == "" && r.Terrain != "ocean" {
			scene = append(scene, Hex(r.X, r.Y).Resource(oneOf(d, "", "iron", "horse")))
		}
	}
	for _, side := range []Side{Blue, Green} {
		scene = append(scene, Faction(side).Treasury(50000+d.IntN(1000)).Culture(d.IntN(500)).Joy(d.IntN(100)).Science(d.IntN(500)))
	}
	scene = append(scene, Mountain.At(0, 8), Mountain.At(0, 10))
	for c := range (hex.Coord{Y: 16}).Within(2) {
		if c.X == 0 && c.Y == 16 || d.IntN(4) > 0 {
			scene = append(scene, d.hex(c))
		}
	}
	const far Side = 4
	scene = append(scene,
		Faction(far).Techs(d.some([]string{"mining", "wheel", "archery"})...).Treasury(5000),
		far.City(40+d.IntN(2)).At(0, 16).Population(1+d.IntN(5)),
		unitOfKind(far, 40, oneOf(d, "warrior", "settler", company)).At(0, 16))
	if d.IntN(2) == 0 {
		scene = append(scene, far.Company(41).At(oneOf(d, 1, -1), -3).Skills(Counts{"stealth": 3000}).Default("study stealth"))
	}
	return scene
}

func TestWhatARealmCannotKnowChangesNothingItIsSent(t *testing.T) {
	t.Parallel()
	rs := Empires.Rules(t)
	revealing := []string{"animal_husbandry", "bronze_working"}
	reveals := func(key string) bool { return slices.Contains(revealing, key) }
	ForAll(t, func(t *rapid.T) {
		d := drawRealmDice(t)
		known := Empires.File(t, d.coast(rs, slices.DeleteFunc(rs.Techs.Keys(), reveals)))
		one, other := Empires.Game(t, d.withSecrets(known)), Empires.Game(t, d.withSecrets(known))
		for range 1 + d.IntN(4)/3 {
			text := d.orders(one.Report(Red), rs)
			sent := func(g *Game) string {
				g.Send(4, "unit 40", "move "+oneOf(d, hex.DirectionNames()...), "city 40", "train "+oneOf(d, "scout", "worker"), "buy")
				return g.PreviewAndPlay(Red, text)
			}
			a, b := sent(one), sent(other)
			if one.World.Faction(1) == nil || slices.ContainsFunc(one.Realm(Red).Techs, reveals) {
				return
			}
			Want(t, "all that is sent after\n"+text, a, b)
		}
	})
}

// outOfSight changes all that a report does not have in sight.
func (d realmDice) outOfSight(file world.File, r *report.Report) world.File {
	inSight := map[hex.Coord]bool{}
	for _, region := range r.Regions {
		inSight[region.Coord()] = region.Sight != report.Remembered
	}
	file.Regions, file.Cities, file.Units = slices.Clone(file.Regions), slices.Clone(file.Cities), slices.Clone(file.Units)
	for i, old := range file.Regions {
		if at := (hex.Coord{X: old.X, Y: old.Y}); !inSight[at] && old.Terrain != "ocean" {
			file.Regions[i] = d.hex(at).Region()
			// A river has two banks, and a name stays.
			file.Regions[i].Rivers, file.Regions[i].Name = old.Rivers, old.Name
		}
	}
	for i := range file.Cities {
		c := &file.Cities[i]
		if c.Faction == r.Faction.ID {
			continue
		}
		c.Food, c.Production, c.Queue = d.IntN(5), d.IntN(50), nil
		if !inSight[hex.Coord{X: c.X, Y: c.Y}] {
			c.Name, c.Population, c.HP = "Elsewhere", 9, 1
		}
	}
	for i := range file.Units {
		u := &file.Units[i]
		if u.Faction == r.Faction.ID {
			continue
		}
		u.Money, u.Ongoing, u.Behind = d.IntN(900), "move n", !u.Behind
		if u.Type != "" {
			u.XP, u.Level, u.Fortified = d.IntN(9), u.Level+1, d.IntN(3)
		}
		if !inSight[hex.Coord{X: u.X, Y: u.Y}] {
			u.Name, u.Guard = "Somebody", true
		}
	}
	return file
}

func TestWhatIsOutOfSightInACampaignChangesNoReportOrPreview(t *testing.T) {
	t.Parallel()
	g, d := Empires.Generated(t, 2, 3), newRealmDice(2)
	for g.World.Turn < 18 {
		d.play(t, g)
		id := g.File.Factions[g.World.Turn%len(g.File.Factions)].ID
		text := d.orders(g.Report(Side(id)), g.World.Rules)
		sent := func(file world.File) string { return sentIn(t, file, g.World.Rules, id, text) }
		Want(t, "all that is sent", sent(d.outOfSight(*g.File, g.Report(Side(id)))), sent(*g.File))
	}
}

// marchSecrets adds to the marches what red can't know: a far land with a gate, the
// figures of a hex that it has only seen from next door, goods that nobody has an eye
// for, a spy, and the private side of a unit in plain sight.
func (d realmDice) marchSecrets(known *world.File) Scene {
	const far, near Side = 4, 5
	n := func() int { return 1 + d.IntN(500) }
	scene := Scene{
		FromFile(known), Faction(far).Treasury(n()).Points(d.IntN(3), d.IntN(3)), Faction(near).Treasury(n()),
		Plain.At(40, 40).Peasants(n()).Money(n()).Wages(100+n(), n()).Town("Thule", oneOf(d, "village", "city")),
		far.Folk(40, n(), oneOf(d, "orc", "gnome")).At(40, 40).Money(9000),
		Hex(0, 0).Products(Counts{"grain": 30, "wood": 10, "mithril": 3, "yew": n()}).Wanted(Stall("grain", 20, 20), Stall("mithril", 2, 200), Stall("yew", n(), n())),
	}
	flags := world.Flags{Avoid: true, Hold: true, Share: d.IntN(2) == 0, NoCross: d.IntN(2) == 0, Consume: oneOf(d, rules.OfNone, rules.OfUnit)}
	// A battle or a theft would show more of it, so red is given no such order.
	neighbour := near.Folk(50, 1, "leader").Money(500 + n()).Flags(flags).Standing("@idle").Unfinished(Counts{"raft": 1 + d.IntN(9)}).
		Items(Counts{"amulet_of_protection": n()}).Skills(Counts{"mining": d.IntN(400), "combat": d.IntN(400)})
	scene = append(scene, neighbour)
	if d.IntN(2) == 0 {
		spy := far.Folk(41, 1, "leader").Money(500+n()).Trained("stealth", 5).Flags(world.Flags{Avoid: true}).Standing("@idle")
		scene = append(scene, oneOf(d, spy, spy.At(0, 2)))
	}
	return scene
}

// namesTheNeighbour finds the orders that would show more of unit 50.
var namesTheNeighbour = regexp.MustCompile(`(?m)^.*\b(attack|steal|assassinate)\b.* 50\b.*$|^declare default hostile$`)

func TestWhatAFactionCannotKnowInTheMarchesChangesNothingItIsSent(t *testing.T) {
	t.Parallel()
	for seed := range uint64(marchGames) {
		d := newRealmDice(seed)
		known := Frontier.File(t, d.marches())
		one, other := Frontier.Game(t, d.marchSecrets(known)), Frontier.Game(t, d.marchSecrets(known))
		for turn := 0; turn < 2 && one.World.Faction(1) != nil; turn++ {
			text := namesTheNeighbour.ReplaceAllString(d.marchOrders(one.Report(Red)), "")
			Want(t, fmt.Sprintf("seed %d: all that is sent after\n%s", seed, text), one.PreviewAndPlay(Red, text), other.PreviewAndPlay(Red, text))
		}
	}
}

// elsewhere changes the figures of every hex that a report does not have in sight, and the private side of all foreign units.
func (d realmDice) elsewhere(file world.File, r *report.Report) world.File {
	inSight, beside := map[hex.Coord]bool{}, map[hex.Coord]bool{}
	for _, region := range r.Regions {
		inSight[region.Coord()] = region.Sight != report.Remembered
		for _, exit := range region.Exits {
			beside[exit.Coord()] = beside[exit.Coord()] || inSight[region.Coord()]
		}
	}
	file.Regions, file.Units = slices.Clone(file.Regions), slices.Clone(file.Units)
	for i := range file.Regions {
		region := &file.Regions[i]
		at := hex.Coord{X: region.X, Y: region.Y}
		if inSight[at] || region.Terrain == "ocean" {
			continue
		}
		region.Peasants, region.Money, region.Wage, region.Wanted, region.ForSale = d.IntN(900), d.IntN(900), 100+d.IntN(90), nil, nil
		if region.Town != nil && !beside[at] {
			region.Town = &world.TownEntry{Name: region.Town.Name, Size: oneOf(d, "village", "town", "city")}
		}
	}
	for i := range file.Units {
		if u := &file.Units[i]; u.Faction != r.Faction.ID {
			u.Money, u.Share, u.NoAid, u.Spoils = d.IntN(900), !u.Share, !u.NoAid, rules.SpoilsFly
		}
	}
	return file
}

func TestWhatIsOutOfSightInANewLandChangesNoReportOrPreview(t *testing.T) {
	t.Parallel()
	g, d := Frontier.Generated(t, 2, 3), newRealmDice(2)
	for g.World.Turn < 12 {
		for _, r := range reportsOf(g) {
			for _, u := range r.OwnUnits() {
				g.Order(u.ID, "move "+oneOf(d, hex.DirectionNames()...)+" "+oneOf(d, hex.DirectionNames()...))
			}
		}
		g.TurnAllowingErrors()
		last := oneOf(d, reportsOf(g)...)
		text := d.marchOrders(last)
		Want(t, "all that is sent", sentIn(t, d.elsewhere(*g.File, last), g.World.Rules, last.Faction.ID, text), sentIn(t, *g.File, g.World.Rules, last.Faction.ID, text))
	}
}

// sentIn is a faction's reports of a world, and its preview of some orders.
func sentIn(t T, file world.File, rs *rules.Ruleset, id int, text string) string {
	w, err := file.Restore(rs)
	Must(t, err)
	r := engine.Survey(w).Report(w.Faction(id))
	forecast, err := engine.Preview(r, rs, orders.Text{Body: text}, "")
	Must(t, err)
	preview, err := json.Marshal(forecast)
	Must(t, err)
	return string(r.JSON()) + string(r.Text(rs)) + string(preview)
}
