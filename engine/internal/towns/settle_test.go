package towns_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// eachMap visits new maps of several sizes.
func eachMap(t *testing.T, check func(t *testing.T, w *world.World, players int)) {
	for _, players := range []int{1, 3, 8, 20} {
		for seed := range uint64(5) {
			t.Run(fmt.Sprint(players, " players, seed ", seed), func(t *testing.T) {
				check(t, engine.Generate(Frontier.Rules(t), seed, players), players)
			})
		}
	}
}

func TestNewLandKeepsToItsTerrainsFigures(t *testing.T) {
	eachMap(t, func(t *testing.T, w *world.World, _ int) {
		for _, r := range w.Regions {
			country, crops := r.Terrain.Country, 0
			for _, deposit := range country.Products {
				if n := r.Products.Get(deposit.Item); n > 0 || deposit.Percent == 100 {
					WantBetween(t, r.String()+" "+deposit.Item.Key, n, deposit.Amount, 2*deposit.Amount)
				}
			}
			if r.Terrain.Water {
				Want(t, "peasants and stalls at sea", r.Peasants+len(r.ForSale), 0)
				continue
			}
			for _, crop := range w.Rules.Local.Crops {
				crops += r.Products.Get(crop)
			}
			WantBetween(t, "crops", crops, country.Food, 2*country.Food)
			peasants, wage := rules.Span{Min: country.Peasants * 22 / 10, Max: country.Peasants * 38 / 10}, country.Wage
			if size := r.Town.Size; size != nil {
				peasants, wage = size.Peasants, wage+size.Wage
			}
			WantBetween(t, "peasants", r.Peasants, peasants.Min, peasants.Max)
			WantBetween(t, "wage", r.Wage, wage, wage+19)
			Want(t, "money", r.Money, r.Peasants*(r.Wage-100)/50)
			Want(t, "a race of the terrain", slices.Contains(r.Terrain.Races, r.Race), true)
		}
	})
}

func TestTownsLieApartInEqualSizesWithDistinctGoods(t *testing.T) {
	eachMap(t, func(t *testing.T, w *world.World, _ int) {
		land, sizes := 0, make([]int, len(w.Rules.Towns.All))
		for _, r := range w.Regions {
			if !r.Terrain.Water {
				land++
			}
			if r.Town.Size == nil {
				continue
			}
			sizes[r.Town.Size.Index]++
			for _, next := range r.Neighbours {
				Want(t, "a town beside "+r.String(), next != nil && next.Town.Size != nil, false)
			}
			listed := map[*rules.Entry]bool{}
			for _, s := range slices.Concat(r.Wanted, r.ForSale) {
				Want(t, s.Ware().Key+" is listed twice, or barred from markets", listed[s.Ware()] || s.Item != nil && s.Item.NoMarket, false)
				listed[s.Ware()] = true
			}
			// Three foods and two races, and the goods of its size.
			WantBetween(t, "stalls", len(listed), []int{5, 8, 15}[r.Town.Size.Index], []int{5, 8, 16}[r.Town.Size.Index])
		}
		Want(t, "towns", sizes[0]+sizes[1]+sizes[2], land/11)
		WantBetween(t, "the spread of the sizes", slices.Max(sizes)-slices.Min(sizes), 0, 1)
	})
}

func TestStartsAreAlike(t *testing.T) {
	eachMap(t, func(t *testing.T, w *world.World, players int) {
		Want(t, "starts", len(w.Starts), players)
		var taxes []int
		for _, start := range w.Starts {
			Want(t, "the town's money", start.Money, w.Starts[0].Money)
			Want(t, "the town's size", start.Town.Size.Key, "town")
			tax, goods := 0, rules.Counts[*rules.Item]{}
			for r := range w.Around(start, towns.HomeRadius) {
				tax += r.Money
				for _, p := range r.Products {
					if r.Distance(start.Coord) <= 1 {
						goods.Add(p.Of, p.N)
					}
				}
			}
			taxes = append(taxes, tax)
			for _, good := range w.Rules.Local.StartGoods {
				Want(t, good.Key+" beside "+start.String(), goods.Get(good) > 0, true)
			}
			for _, other := range w.Starts {
				Want(t, "a start within 4 of "+start.String(), other != start && other.Distance(start.Coord) <= 2*towns.HomeRadius, false)
			}
		}
		WantBetween(t, "the poorest home's tax, in percent of the richest's", 100*slices.Min(taxes)/slices.Max(taxes), 97, 100)
	})
}

func TestAFactionStartsInATownWithALeader(t *testing.T) {
	const planned, latecomers = 3, 4
	w := engine.Generate(Frontier.Rules(t), 1, planned)
	Join(t, w, planned+latecomers)
	homes := map[*world.Region]bool{}
	for u := range w.Units() {
		if u.Faction.IsPlayer() {
			homes[u.Region()] = true
			Want(t, "a leader in a town, behind and revealing its faction", u.OfLeaders() && u.Region().Town.Size != nil && u.Behind && u.Reveal == rules.OfFaction, true)
			Want(t, "combat", w.Level(u, w.Rules.Tax.Skill), 3)
			Want(t, "points", u.Faction.Points, rules.Points{Martial: 1, Magic: 1})
			Want(t, "unclaimed silver", u.Faction.Treasury, 10000)
			Want(t, "attitude to monsters", u.Faction.Attitude(w.Monsters), rules.Unfriendly)
		}
	}
	Want(t, "homes", len(homes), planned+latecomers)
}
