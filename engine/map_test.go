package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

func mapJoin(t gametest.T, w *world.World, n int) {
	t.Helper()
	_, err := engine.Join(w, slices.Repeat([]engine.Newcomer{{Name: "Clan", PasswordHash: func(int) string { return "x" }}}, n)...)
	must(t, err)
}

// mapWalks counts the steps over land from a hex to each that can be reached.
func mapWalks(from *world.Region) map[*world.Region]int {
	steps := map[*world.Region]int{from: 0}
	for queue := []*world.Region{from}; len(queue) > 0; queue = queue[1:] {
		for _, r := range queue[0].Neighbours {
			if _, reached := steps[r]; r != nil && !reached && !r.Terrain.Water && !r.Terrain.Impassable {
				steps[r], queue = steps[queue[0]]+1, append(queue, r)
			}
		}
	}
	return steps
}

func mapAtlantis(w *world.World) *world.City { return w.Neutral.Cities[0] }

// mapWorth sums the food and production within two hexes.
func mapWorth(w *world.World, start *world.Region) (total int) {
	for r := range w.Around(start, 2) {
		y := w.Effects(w.Neutral).Hex(w.Rules, r.Ground())
		total += y.Food + y.Production
	}
	return total
}

func TestMapStartsAreComparableAndOnSharedLand(t *testing.T) {
	rs := gametest.Rules(t, "empires")
	for _, c := range []struct{ players, seeds, unlike int }{{1, 3, 0}, {2, 10, 2}, {4, 10, 2}, {8, 10, 3}, {50, 1, 20}} {
		for seed := range uint64(c.seeds) {
			t.Run(fmt.Sprint(c.players, " players, seed ", seed), func(t *testing.T) {
				w := engine.Generate(rs, seed, c.players)
				want(t, "starts", len(w.Starts), c.players)
				atlantis := mapAtlantis(w).Region
				walks := mapWalks(atlantis)
				var distances, worths []int
				for _, start := range w.Starts {
					distances, worths = append(distances, walks[start], start.Distance(atlantis.Coord)), append(worths, mapWorth(w, start))
					nearest := len(w.Regions)
					for _, other := range w.Starts {
						if other != start {
							nearest = min(nearest, start.Distance(other.Coord))
						}
					}
					if c.players > 1 {
						wantBetween(t, "the nearest neighbour", nearest, 6, 15)
					}
					luxury := slices.ContainsFunc(slices.Collect(w.Around(start, 2)), func(r *world.Region) bool { return r.Resource != nil && r.Resource.Luxury })
					want(t, "a luxury", luxury, true)
					for _, key := range []string{"iron", "horse"} {
						want(t, key, slices.ContainsFunc(slices.Collect(w.Around(start, 3)), func(r *world.Region) bool { return rules.KeyOf(r.Resource) == key }), true)
					}
				}
				wantBetween(t, "the shortest way to Atlantis", slices.Min(distances), max(6, slices.Max(distances)-c.unlike), slices.Max(distances))
				wantBetween(t, "the poorest land, in percent of the best", 100*slices.Min(worths)/slices.Max(worths), 70, 100)
			})
		}
	}
}

func TestMapHasEveryKindOfLandAndRiversThatReachTheSea(t *testing.T) {
	rs := gametest.Rules(t, "empires")
	for seed := range uint64(5) {
		w := engine.Generate(rs, seed, 8)
		want(t, "the same seed's map", engine.Generate(rs, seed, 8).File().Regions[400:500], w.File().Regions[400:500])
		kinds := map[string]bool{}
		// A river runs between corners, each named by the sum of its three hexes.
		corner := func(r *world.Region, d hex.Direction) hex.Coord {
			a, b := r.Step(d%6), r.Step((d+1)%6)
			return hex.Coord{X: r.X + a.X + b.X, Y: r.Y + a.Y + b.Y}
		}
		upstream := map[hex.Coord][]hex.Coord{}
		var wet []hex.Coord
		for _, r := range w.Regions {
			kinds[r.Terrain.Key], kinds[rules.KeyOf(r.Feature)] = true, true
			if r.X < 0 || r.Y < 0 || r.Peasants != r.Terrain.FoodLimit/12 || r.Terrain.Water && (r.Hills || r.Feature != nil || r.Rivers != 0) {
				t.Fatalf("seed %d: %s is not fit for a new map: %+v", seed, r, r.Land)
			}
			for _, d := range hex.Directions {
				if r.Terrain.Water {
					wet = append(wet, corner(r, d))
				} else if r.Rivers.Has(d) {
					upstream[corner(r, d)] = append(upstream[corner(r, d)], corner(r, d+5))
				}
			}
		}
		for _, key := range slices.Concat(rs.Terrains.Keys(), rs.Features.Keys()) {
			want(t, key, kinds[key], true)
		}
		want(t, "there are rivers", len(upstream) > 20, true)
		for ; len(wet) > 0; wet = wet[1:] {
			wet = append(wet, upstream[wet[0]]...)
			delete(upstream, wet[0])
		}
		want(t, "rivers that reach no sea", upstream, nil)
	}
}

func TestMapGivesEachNewcomerACapitalAndItsUnits(t *testing.T) {
	g := realmCampaign(t, 3, 2)
	for _, f := range g.World.Factions {
		want(t, "typed units", peaceTypes(g, f.ID), []string{"settler", "worker", "warrior", "scout"})
		capital := f.Capital()
		want(t, "capital", fmt.Sprint(len(f.Cities), capital.IsCapital(), len(capital.Territory)), "1 true 7")
		want(t, "all at home, with a company", len(slices.Collect(capital.Region.Units())), 5)
	}
	atlantis := mapAtlantis(g.World)
	for _, b := range g.World.Rules.Buildings.All {
		want(t, "Atlantis has its "+b.Key, slices.Contains(atlantis.Buildings, b), !b.Wonder && !b.Capital)
	}
	want(t, "a campaign with Atlantis", g.File.Campaign && atlantis.Atlantis, true)
}

func TestMapHasRoomForLatecomers(t *testing.T) {
	for seed := range uint64(4) {
		w := engine.Generate(gametest.Rules(t, "empires"), seed, 4)
		mapJoin(t, w, 2)
		wantBetween(t, "the first two", w.Factions[0].Capital().Region.Distance(w.Factions[1].Capital().Region.Coord), 6, 15)
		mapJoin(t, w, 4)
		walks := mapWalks(mapAtlantis(w).Region)
		for _, f := range w.Factions {
			home := f.Capital().Region
			wantBetween(t, "the way to Atlantis", walks[home], 5, 16)
			for _, c := range w.Cities() {
				want(t, "room", c.Region == home || c.Region.Distance(home.Coord) >= 5, true)
			}
		}
	}
}

func TestMapKeepsAStartThatAScoutIsPassing(t *testing.T) {
	w := engine.Generate(gametest.Rules(t, "empires"), 1, 3)
	mapJoin(t, w, 1)
	kept := slices.Clone(w.Starts)
	w.Unit(1).Relocate(kept[0], nil)
	mapJoin(t, w, 1)
	w.Unit(1).Relocate(w.Factions[0].Capital().Region, nil)
	mapJoin(t, w, 1)
	want(t, "capitals", []hex.Coord{w.Factions[1].Capital().Region.Coord, w.Factions[2].Capital().Region.Coord}, []hex.Coord{kept[1].Coord, kept[0].Coord})
}

func TestMapThatIsFullRefusesANewcomer(t *testing.T) {
	w := peaceGame(t, peaceField(2, ""), peaceCity(1, 0, 0, 0)).World
	_, err := engine.Join(w, engine.Newcomer{Name: "Late"})
	wantError(t, err, "no room")
}

func BenchmarkMapFor500(b *testing.B) {
	for b.Loop() {
		mapJoin(b, engine.Generate(gametest.Rules(b, "empires"), 1, 500), 500)
	}
}
