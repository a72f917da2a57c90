package monsters

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// settleWilds gives a new world its lairs and first monsters, away from the hexes where players start.
func settleWilds(t *turn.Turn) {
	starts := map[*world.Region]bool{}
	for _, r := range t.Starts {
		starts[r] = true
	}
	wilds, d := slices.DeleteFunc(slices.Clone(t.Regions), func(r *world.Region) bool { return starts[r] }), t.Dice(nil)
	for _, r := range wilds {
		life := &r.Terrain.Wildlife
		if r.Town.Size == nil && r.City == nil && len(life.Lairs) > 0 && d.Percent(life.LairPercent) {
			t.AddNewStructure(t.Monsters, &world.Structure{Region: r, Kind: dice.Pick(d, life.Lairs)})
		}
	}
	populate(t, wilds, t.Rules.Monsters.FirstPercent)
}

// breed brings some of the monsters that a campaign lacks.
func breed(t *turn.Turn) {
	if t.Campaign {
		populate(t, t.Regions, t.Rules.Monsters.AppearPercent)
	}
}

// populate fills a part of the empty lairs in some hexes, and makes up that part of the wanderers that they lack.
func populate(t *turn.Turn, regions []*world.Region, percent int) {
	var haunts []*world.Region
	// reach is the density of each haunt and all before it.
	var reach []int
	d, density, wanderers := t.Dice(nil), 0, 0
	for _, r := range regions {
		for u := range r.Units() {
			if isWanderer(t, u) {
				wanderers++
			}
		}
		if guarding.Guarded(t, r) {
			continue
		}
		for _, s := range r.Buildings {
			if s.IsLair() && s.Owner() == nil && d.Percent(percent) {
				Release(t, brood(d, s), r, s)
			}
		}
		if life := &r.Terrain.Wildlife; life.Density > 0 && cmp.Or(life.Small, life.Humanoid, life.Big) != nil {
			density += life.Density
			haunts, reach = append(haunts, r), append(reach, density)
		}
	}
	missing := max(0, density/t.Rules.Monsters.DensityPerBand-wanderers)
	for range d.Round(missing*percent, 100) {
		i, _ := slices.BinarySearch(reach, 1+d.Below(density))
		Release(t, band(d, wanderer(t, d, &haunts[i].Terrain.Wildlife)), haunts[i], nil)
	}
}

// wanderer picks one of a terrain's monsters, of which it may lack some.
func wanderer(t *turn.Turn, d *dice.Dice, life *rules.Wildlife) *rules.Creature {
	lesser := cmp.Or(life.Small, life.Humanoid)
	if d.Chance(1, 2) {
		lesser = cmp.Or(life.Humanoid, life.Small)
	}
	if d.Chance(1, t.Rules.Monsters.BigOneIn) {
		return cmp.Or(life.Big, lesser)
	}
	return cmp.Or(lesser, life.Big)
}

type creatures = rules.Counts[*rules.Creature]

// brood is what comes to live in a lair. It may be nothing.
func brood(d *dice.Dice, s *world.Structure) (beasts creatures) {
	lair, life := s.Kind.Lair, &s.Region.Terrain.Wildlife
	holds := lair.Holds
	switch {
	case lair.RarelyOneIn > 0 && d.Chance(1, lair.RarelyOneIn):
		holds = lair.Rarely
	case len(holds) > 0:
	case lair.Native == rules.NativeHumanoid:
		return band(d, life.Humanoid)
	case lair.Native == rules.NativeBig:
		return band(d, life.Big)
	}
	for _, kind := range holds {
		beasts.Add(kind.Creature, d.Within(kind.Span))
	}
	return beasts
}

// band is the number in which a monster comes; nothing for nil.
func band(d *dice.Dice, monster *rules.Creature) (beasts creatures) {
	if monster != nil {
		beasts.Add(monster, max(1, d.Within(monster.Band)))
	}
	return beasts
}

// Release makes a unit of some monsters, if there are any. It is named for the greatest of them.
func Release(t *turn.Turn, beasts creatures, r *world.Region, lair *world.Structure) {
	if len(beasts) == 0 {
		return
	}
	chief := slices.MaxFunc(beasts, func(a, b rules.Count[*rules.Creature]) int { return a.Of.LootSilver - b.Of.LootSilver }).Of
	u := &world.Unit{Faction: t.Monsters, Name: cmp.Or(chief.UnitName, rules.Title(chief.Plural)), Creatures: beasts}
	u.Avoid, u.Hold = t.Rules.HasGuarding(), t.Rules.HasGuarding()
	t.AddUnit(u, r, lair)
}
