package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// withSecrets adds to a coast what faction 1 can't know: resources that it has
// no tech for, a spy, the private side of its neighbours, and a realm behind the
// mountains.
func (d realmDice) withSecrets(file world.File) world.File {
	file.Regions, file.Factions = slices.Clone(file.Regions), slices.Clone(file.Factions)
	file.Units, file.Cities = slices.Clip(file.Units), slices.Clip(file.Cities)
	for i := range file.Regions {
		if r := &file.Regions[i]; r.Resource == "" && r.Terrain != "ocean" {
			r.Resource = d.word("", "iron", "horse")
		}
	}
	for i := 1; i < len(file.Factions); i++ {
		f := &file.Factions[i]
		f.Treasury, f.Culture, f.Joy, f.Science = 50000+d.IntN(1000), d.IntN(500), d.IntN(100), d.IntN(500)
	}
	for _, y := range []int{8, 10} {
		file.Regions = append(file.Regions, land(0, y, "mountain"))
	}
	for c := range (hex.Coord{Y: 16}).Within(2) {
		if c.X == 0 && c.Y == 16 || d.IntN(4) > 0 {
			file.Regions = append(file.Regions, d.hex(c))
		}
	}
	far := peaceTechs(4, d.some([]string{"mining", "wheel", "archery"})...)
	far.Treasury = 5000
	file.Factions = append(file.Factions, far)
	file.Cities = append(file.Cities, world.CityEntry{ID: 40 + d.IntN(2), Faction: 4, Y: 16, Population: 1 + d.IntN(5)})
	file.Units = append(file.Units, peaceUnit(40, 4, d.word("warrior", "settler", "company"), 0, 16))
	if d.IntN(2) == 0 {
		spy := skilled("3000 stealth", peaceUnit(41, 4, "company", 1-2*d.IntN(2), -3))
		spy.Default = "study stealth"
		file.Units = append(file.Units, spy)
	}
	return file
}

func TestWhatARealmCannotKnowChangesNothingItIsSent(t *testing.T) {
	rs := gametest.Rules(t, "empires")
	revealing := []string{"animal_husbandry", "bronze_working"}
	reveals := func(key string) bool { return slices.Contains(revealing, key) }
	rapid.Check(t, func(t *rapid.T) {
		d := drawRealmDice(t)
		known := d.coast(rs, slices.DeleteFunc(rs.Techs.Keys(), reveals))
		one, other := peaceGame(t, d.withSecrets(known)), peaceGame(t, d.withSecrets(known))
		for range 1 + d.IntN(4)/3 {
			text := d.orders(one.Report(1), rs)
			sent := func(g *gametest.Game) string {
				g.Orders(4, fmt.Sprintf("unit 40\nmove %s\ncity 40\ntrain %s\nbuy", d.word(hex.DirectionNames()...), d.word("scout", "worker")))
				return knowledge(t, g, text)
			}
			a, b := sent(one), sent(other)
			if one.World.Faction(1) == nil || slices.ContainsFunc(peaceRealm(one).Techs, reveals) {
				return
			}
			want(t, "all that is sent after\n"+text, a, b)
		}
	})
}

// outOfSight changes all that a report does not have in sight.
func (d realmDice) outOfSight(file world.File, r *report.Report) world.File {
	inSight := map[hex.Coord]bool{}
	for _, region := range r.Regions {
		inSight[region.Coord()] = region.Sight != report.Remembered
	}
	file.Regions, file.Cities = slices.Clone(file.Regions), slices.Clone(file.Cities)
	for i, old := range file.Regions {
		if at := (hex.Coord{X: old.X, Y: old.Y}); !inSight[at] && old.Terrain != "ocean" {
			file.Regions[i] = d.hex(at)
			// A river has two banks, and a name stays.
			file.Regions[i].Rivers, file.Regions[i].Name = old.Rivers, old.Name
		}
	}
	for i := range file.Cities {
		if c := &file.Cities[i]; c.Faction != r.Faction.ID {
			if c.Food, c.Production, c.Queue = d.IntN(5), d.IntN(50), nil; !inSight[hex.Coord{X: c.X, Y: c.Y}] {
				c.Name, c.Population, c.HP = "Elsewhere", 9, 1
			}
		}
	}
	file.Units = slices.Clone(file.Units)
	for i := range file.Units {
		if u := &file.Units[i]; u.Faction != r.Faction.ID {
			if u.Money, u.Ongoing, u.Behind = d.IntN(900), "move n", !u.Behind; u.Type != "" {
				u.XP, u.Level, u.Fortified = d.IntN(9), u.Level+1, d.IntN(3)
			}
			if !inSight[hex.Coord{X: u.X, Y: u.Y}] {
				u.Name, u.Guard = "Somebody", true
			}
		}
	}
	return file
}

func TestWhatIsOutOfSightInACampaignChangesNoReportOrPreview(t *testing.T) {
	g, d := realmCampaign(t, 2, 3), newRealmDice(2)
	for g.World.Turn < 18 {
		d.play(t, g)
		id := g.File.Factions[g.World.Turn%len(g.File.Factions)].ID
		text := d.orders(g.Report(id), g.World.Rules)
		sent := func(file world.File) string {
			w, err := file.Restore(g.World.Rules)
			must(t, err)
			r := engine.Survey(w).Report(w.Faction(id))
			forecast, err := engine.Preview(r, w.Rules, orders.Text{Body: text}, "")
			must(t, err)
			preview, err := json.Marshal(forecast)
			must(t, err)
			return string(r.JSON()) + string(r.Text(w.Rules)) + string(preview)
		}
		want(t, "all that is sent", sent(d.outOfSight(*g.File, g.Report(id))), sent(*g.File))
	}
}
