package rules_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnpost/turnpost/rules"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // only an unknown flag fails
	m.Run()
}

func TestTheCacheEqualsOneRebuiltFromItsSources(t *testing.T) {
	rs, err := rules.Load("empires")
	must(t, err)
	rapid.Check(t, func(t *rapid.T) {
		cache := rs.NewCache()
		var held []*rules.Effect
		t.Repeat(map[string]func(*rapid.T){
			"gain": func(t *rapid.T) {
				e := rs.AllEffects()[rapid.IntRange(0, len(rs.AllEffects())-1).Draw(t, "effect")]
				cache.AddAll(e, +1)
				held = append(held, e)
			},
			"lose": func(t *rapid.T) {
				if len(held) == 0 {
					t.Skip()
				}
				i := rapid.IntRange(0, len(held)-1).Draw(t, "held")
				cache.AddAll(held[i], -1)
				held = slices.Delete(held, i, i+1)
			},
			"": func(t *rapid.T) {
				rebuilt, happiness := rs.NewCache(), 0
				for _, e := range held {
					rebuilt.AddAll(e, +1)
					happiness += e.Happiness
				}
				effects := rs.Effects(cache, nil, nil)
				if !slices.Equal(cache, rebuilt) || effects.Get(rules.Happiness) != happiness {
					t.Fatalf("the cache is %v, and its sources give %v", cache, rebuilt)
				}
				for _, kind := range rs.UnitTypes.All {
					allows := func(e *rules.Effect) bool { return slices.Contains(e.Allow.UnitTypes, kind) }
					forbids := func(e *rules.Effect) bool { return slices.Contains(e.Forbid.UnitTypes, kind) }
					want := (slices.ContainsFunc(held, allows) || !slices.ContainsFunc(rs.AllEffects(), allows)) && !slices.ContainsFunc(held, forbids)
					if effects.Allows(kind.Lock) != want {
						t.Fatalf("%s is allowed: %t, by its sources: %t", kind.Key, !want, want)
					}
				}
			},
		})
	})
}

// holding gives empires with n more techs, and the effects of one who has them all.
func holding(t testing.TB, n int) (*rules.Ruleset, rules.Effects) {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, `tech.t%d = { cost = 1, effect = { moves = 1, allow.unit_types = ["scout"], city_yields.gold = 1, `+
			`hex_yields = [{ terrain = "plain", food = 1 }], combat = [{ percent = 1, all = ["melee"] }] } }`+"\n", i)
	}
	rs := load(t, "ruleset.toml", onEmpires+text.String())
	cache := rs.NewCache()
	for i := range n {
		cache.AddAll(&rs.Techs.Find(fmt.Sprint("t", i)).Effect, +1)
	}
	return rs, rs.Effects(cache, nil, nil)
}

// queries returns a call that asks one question of each kind, and adds up the answers.
func queries(rs *rules.Ruleset, e rules.Effects) func() int {
	scout, plain := rs.UnitTypes.Find("scout"), rules.Ground{Terrain: rs.Terrains.Find("plain")}
	return func() int {
		n := e.Get(rules.Moves) + e.Hex(rs, plain).Food + e.City(rules.Yields{}).Gold
		if e.Fields(scout) && e.AllowsOrder("BUY") {
			n++
		}
		return n
	}
}

func TestAQueryAllocatesNothing(t *testing.T) {
	rs, effects := holding(t, 10)
	query, sum, fights := queries(rs, effects), 0, 0
	allocations := testing.AllocsPerRun(100, func() {
		sum, fights = query(), 0
		effects.Modifiers(func(_ *rules.Effect, times int) { fights += times })
	})
	if want := 31 + rs.Terrains.Find("plain").Yields.Food; allocations != 0 || sum != want || fights != 10 {
		t.Errorf("got %v allocations, the sum %d and %d modifiers, want 0, %d and 10", allocations, sum, fights, want)
	}
}

func BenchmarkQuery(b *testing.B) {
	for _, n := range []int{10, 10_000} {
		query := queries(holding(b, n))
		b.Run(fmt.Sprint(n, " effects"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				query()
			}
		})
	}
}
