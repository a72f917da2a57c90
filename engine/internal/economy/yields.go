package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// yield is a product of a hex, or with no item its entertainment.
type yield struct {
	region *world.Region
	item   *rules.Item
}

// increasedYields holds those that buildings add to.
var increasedYields = turn.NewTable[yield, int]()

// fixYields comes before anything is built or destroyed, so that a month brings what the report showed.
func fixYields(t *turn.Turn) {
	yields := increasedYields.In(t)
	for _, r := range t.Regions {
		for _, s := range r.Buildings {
			if _, fixed := yields[yield{r, nil}]; s.Kind.Entertains && !fixed {
				yields[yield{r, nil}] = t.Entertainment(r)
			}
			item := s.Kind.Increases
			if _, fixed := yields[yield{r, item}]; item != nil && !fixed {
				yields[yield{r, item}] = t.Product(r, item)
			}
		}
	}
}

// monthlyYield is what a hex gives of a product this month, or with nil of entertainment.
func monthlyYield(t *turn.Turn, r *world.Region, item *rules.Item) int {
	if increased, ok := increasedYields.In(t)[yield{r, item}]; ok {
		return increased
	}
	if item == nil {
		return r.Entertainment
	}
	return r.Products.Get(item)
}
