package view

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

func init() { turn.HandleFaction(show) }

// shown holds what each faction has asked to see this turn, so that it sees each once.
var shown = turn.NewTable[request, bool]()

type request struct {
	reader *world.Faction
	order  orders.Show
}

// show tells nothing that the rulebook does not.
func show(t *turn.Turn, f *world.Faction, o orders.Show) *turn.Refusal {
	if shown.In(t)[request{f, o}] {
		return nil
	}
	shown.In(t)[request{f, o}] = true
	if o.Skill != nil {
		describeAgain(t, f, &f.Described.Skills, "skill", o.Skill)
	} else {
		describeAgain(t, f, &f.Described.Items, "item", o.Item)
	}
	return nil
}

func describeAgain[T describable](t *turn.Turn, f *world.Faction, described *[]T, kind string, entry T) {
	*described = slices.DeleteFunc(*described, func(other T) bool { return other == entry })
	describe(t, f, described, kind, entry)
}
