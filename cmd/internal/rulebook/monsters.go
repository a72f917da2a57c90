package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

func (b *book) WildlifeTable() string {
	wild := only(b.Terrains.All, func(t *rules.Terrain) bool { return t.Wildlife.Density+t.Wildlife.LairPercent > 0 })
	return table(wild, "Terrain|Density|Small|Humanoid|Big|Hexes with a lair", func(t *rules.Terrain) []any {
		w := t.Wildlife
		native := func(c *rules.Creature) markdown { return linking(nameOf(c), c) }
		return []any{linking(t.Name, t), w.Density, native(w.Small), native(w.Humanoid), native(w.Big), when(w.LairPercent > 0, "%d%%", w.LairPercent)}
	})
}

func (b *book) LairTable() string {
	lairs := only(b.Structures.All, func(kind *rules.StructureType) bool { return kind.Lair != nil })
	return table(lairs, "Lair|Notes", func(kind *rules.StructureType) []any {
		_, particulars, _ := strings.Cut(b.Describe(kind), ". ") // the first sentence is true of them all
		return []any{headword(kind), linking(particulars, kind.Lair, b.Terrains.All)}
	})
}

func (b *book) CreatureTable() string {
	return table(b.Creatures.All, "Creature|Tag|Attacks|Hits|Defence|Has|In the wild|Notes", func(c *rules.Creature) []any {
		defence, special := fmt.Sprint(c.Defence.Melee), ""
		if b.HasOdds() {
			defence, special = c.Defence.Describe(), talent(c.Talent)
		}
		has := joined(", ", special, when(c.Tactics > 0, "tactics %d", c.Tactics), when(c.Stealth > 0, "stealth %d", c.Stealth), when(c.Observation > 0, "observation %d", c.Observation))
		wild := sentence(
			when(c.Band.Max > 0, "bands of %s", span(c.Band)), when(c.Hostility > 0, "hostility %d", c.Hostility), when(c.Home != nil, "keeps to %s", nameOf(c.Home)),
			when(c.LootSilver > 0, "yields %d silver%s", c.LootSilver, when(c.Loot != nil, " and %s loot", nameOf(c.Loot))))
		notes := does(&c.Entry,
			b.bears(c), when(c.DecayPercent > 0, "%d%% of a player's die each turn", c.DecayPercent),
			when(c.HolderNeeds != nil, "goes wild without %s", nameOf(c.HolderNeeds)), when(c.CanBeGiven, "can be given"))
		return []any{
			headword(c), code(c.Tag), fmt.Sprintf("%d at level %d", c.Attacks, c.Attack), c.Hits, defence, linking(has, c.Talent),
			linking(wild, c.Home, c.Loot), linking(notes, c.HolderNeeds),
		}
	})
}

// bears words what a creature carries besides itself, in each gait that it has.
func (b *book) bears(c *rules.Creature) string {
	if !b.HasGaits() {
		return when(c.Capacity.Walk > c.Weight, "carries %d", c.Capacity.Walk-c.Weight)
	}
	gaits := only([]rules.Gait{rules.Fly, rules.Ride, rules.Walk, rules.Swim}, func(g rules.Gait) bool { return c.Capacity.In(g) > 0 })
	loads := each(gaits, func(g rules.Gait) string { return fmt.Sprint(g, " with ", max(0, c.Capacity.In(g)-c.Weight)) })
	return when(len(loads) > 0, "can %s, at speed %d", series("or", loads), c.Speed)
}

func (b *book) HoardTable() string {
	return table(b.Hoards.All, "Loot|One kind of", func(h *rules.Hoard) []any {
		return []any{headword(h), linking(joined(", ", slices.Concat([]string{when(h.Silver, "silver")}, rules.Names(h.Items))...), h.Items)}
	})
}
