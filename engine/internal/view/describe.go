package view

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// describeNews explains to each faction the rules that it meets for the first time.
func describeNews(t *turn.Turn) {
	for u := range t.Units() {
		described := &u.Faction.Described
		for _, days := range u.Skills {
			describe(t, u.Faction, &described.Skills, "skill", days.Of)
		}
		for _, spell := range u.Spells {
			describe(t, u.Faction, &described.Spells, "spell", spell)
		}
		for _, held := range u.Items {
			describe(t, u.Faction, &described.Items, "item", held.Of)
		}
	}
}

type describable interface {
	rules.Named
	Describe() string
}

func describe[T describable](t *turn.Turn, f *world.Faction, described *[]T, kind string, entry T) {
	if !slices.Contains(*described, entry) {
		*described = world.Including(*described, entry)
		t.Of(f).Descriptions = append(t.Of(f).Descriptions, report.Description{Kind: kind, Key: entry.Base().Key, Text: entry.Describe()})
	}
}
