package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// recipe is what one lot of goods or work takes from a unit's means: all of some
// items, or else one of any of several, the first that there is.
type recipe struct {
	allOf rules.Counts[*rules.Item]
	anyOf []*rules.Item
}

func recipeFor(item *rules.Item) recipe {
	if item.Material != nil {
		return recipe{anyOf: []*rules.Item{item.Material}}
	}
	return recipe{allOf: item.MadeFrom, anyOf: item.CookedFrom}
}

// within is how many of the wanted lots a unit has the means for, and the name of what keeps it from more.
func (r recipe) within(t *turn.Turn, u *world.Unit, wanted int) (lots int, lacking string) {
	lots, part := t.MeansFor(u, r.allOf, wanted)
	if part != nil {
		lacking = part.Plural
	}
	found := 0
	for _, item := range r.anyOf {
		found += t.Means(u, item, lots-found)
	}
	if len(r.anyOf) == 0 || found == lots {
		return lots, lacking
	}
	names := make([]string, len(r.anyOf))
	for i, item := range r.anyOf {
		names[i] = item.Plural
	}
	return found, english.Or(names)
}

// use spends what some lots take.
func (r recipe) use(t *turn.Turn, u *world.Unit, lots int) {
	t.SpendOn(u, r.allOf, lots)
	for _, item := range r.anyOf {
		lots -= t.Spend(u, item, lots)
	}
}

func noMaterial(name string) *turn.Refusal {
	return turn.Refuse(report.NoMaterial, "The unit has no %s.", name)
}
