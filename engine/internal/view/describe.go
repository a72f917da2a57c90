package view

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// descriptions are worded once in a turn, as all factions meet much the same.
var descriptions = turn.NewTable[*rules.Entry, string]()

// describeNews explains to each faction the rules that it meets for the first time.
func describeNews(t *turn.Turn) {
	if t.Previewing {
		return // its world has no record of what has been described
	}
	beasts := map[*world.Region][]*world.Unit{}
	for u := range t.Units() {
		if u.Faction.IsPlayer() {
			reader{t, u.Faction}.meetOwn(u)
		}
		if len(u.Creatures) > 0 {
			beasts[u.Region()] = append(beasts[u.Region()], u)
		}
	}
	if !t.Rules.HasLocalEconomy() && !t.Rules.HasCreatures() && !t.Rules.HasWorks() {
		return
	}
	for _, f := range t.Factions {
		state := t.Of(f)
		own := len(state.Descriptions)
		for r, eyes := range views.In(t)[f] {
			reader{t, f}.meetIn(r, eyes, beasts[r])
		}
		slices.SortFunc(state.Descriptions[own:], func(a, b report.Description) int {
			return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Key, b.Key))
		})
	}
}

// reader is a faction that is told of rules.
type reader struct {
	*turn.Turn
	faction *world.Faction
}

func (r reader) meetOwn(u *world.Unit) {
	known, also := &r.faction.Described, &r.faction.AlsoDescribed
	describeEach(r, &known.Skills, "skill", u.Skills)
	for _, spell := range u.Spells {
		describe(r, &known.Spells, "spell", spell)
	}
	describeEach(r, &known.Items, "item", u.Items)
	describeEach(r, &also.Races, "race", u.Races)
	describeEach(r, &also.Creatures, "creature", u.Creatures)
	describeEach(r, &also.Ships, "ship", u.Unfinished)
}

// meetIn describes what the report shows of a hex in sight, and nothing that it hides.
func (r reader) meetIn(region *world.Region, eyes vision.Eyes, beasts []*world.Unit) {
	known, also := &r.faction.Described, &r.faction.AlsoDescribed
	seen := r.faction.Memory[region]
	for _, l := range seen.Structures {
		if l.Kind != nil {
			describe(r, &also.Structures, "structure", l.Kind)
		}
		describeEach(r, &also.Ships, "ship", l.Hulls())
	}
	for _, u := range beasts {
		if visible, _ := eyes.MakeOut(r.World, u); visible {
			describeEach(r, &also.Creatures, "creature", u.Creatures)
		}
	}
	if !eyes.Present {
		return
	}
	for _, stall := range region.ForSale {
		if stall.Race != nil {
			describe(r, &also.Races, "race", stall.Race)
		} else {
			describe(r, &known.Items, "item", stall.Item)
		}
	}
	for _, product := range region.Products {
		if !product.Of.Rare {
			describe(r, &known.Items, "item", product.Of)
		}
	}
}

func describeEach[T rules.Named](r reader, described *[]T, kind string, counts rules.Counts[T]) {
	for _, count := range counts {
		describe(r, described, kind, count.Of)
	}
}

func describe[T rules.Named](r reader, described *[]T, kind string, entry T) {
	if slices.Contains(*described, entry) {
		return
	}
	*described = world.Including(*described, entry)
	text, worded := descriptions.In(r.Turn)[entry.Base()]
	if !worded {
		text = r.Rules.Describe(entry)
		descriptions.In(r.Turn)[entry.Base()] = text
	}
	state := r.Of(r.faction)
	state.Descriptions = append(state.Descriptions, report.Description{Kind: kind, Key: entry.Base().Key, Text: text})
}
