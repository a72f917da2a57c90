package view

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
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
	r := reader{t, f}
	known, also := &f.Described, &f.AlsoDescribed
	describeAgain(r, &known.Skills, "skill", o.Skill)
	describeAgain(r, &known.Items, "item", o.Item)
	describeAgain(r, &also.Races, "race", o.Race)
	describeAgain(r, &also.Creatures, "creature", o.Creature)
	describeAgain(r, &also.Ships, "ship", o.Ship)
	describeAgain(r, &also.Structures, "structure", o.Structure)
	return nil
}

// describeAgain does nothing for nil.
func describeAgain[T rules.Named](r reader, described *[]T, kind string, entry T) {
	if rules.KeyOf(entry) != "" {
		*described = slices.DeleteFunc(*described, func(other T) bool { return other == entry })
		describe(r, described, kind, entry)
	}
}
