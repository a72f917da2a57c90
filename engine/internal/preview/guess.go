package preview

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// guess fills in what can't be seen of a foreign unit.
func (b *builder) guess(e *world.UnitEntry, seen *report.Unit, r *report.Region) {
	if e.Faction != 0 && b.rules.HasGuarding() {
		// Its attitudes and the reader's go by whether its faction shows.
		e.Reveal = rules.OfFaction
	}
	if e.Faction == 0 && seen.OnlyCreatures() {
		e.Faction = b.Monsters
	}
	e.Faction = cmp.Or(e.Faction, stranger)
	b.others[e.Faction] = true
	e.Money = seen.Upkeep(b.rules)
	switch {
	case e.Faction == b.Monsters:
		e.Avoid, e.Hold = b.rules.HasGuarding(), b.rules.HasGuarding()
	case e.Faction == b.Guards:
		e.Hold = b.rules.HasGuarding()
		b.trainAsGarrison(e, r.Town)
	}
	for _, held := range e.Items {
		if item := b.rules.Items.Find(held.Key); item != nil && item.Weapon != nil {
			b.train(e, item.Weapon.Skill, GuessedLevel)
		}
	}
	// Whoever stands guard is fit to.
	if e.Guard && b.rules.HasGuarding() && b.rules.Tax.Skill != nil {
		b.train(e, b.rules.Tax.Skill, 1)
	}
}

// trainAsGarrison gives a town's guards the levels that the rules do.
func (b *builder) trainAsGarrison(e *world.UnitEntry, town *report.Town) {
	if town == nil {
		return
	}
	if size := b.rules.Towns.Find(town.Size); size != nil {
		for _, level := range size.Guard.Levels {
			b.train(e, level.Of, level.N)
		}
	}
}

// train gives a unit a level in a skill of which nothing is guessed yet.
func (b *builder) train(e *world.UnitEntry, skill *rules.Skill, level int) {
	if !slices.ContainsFunc(e.Skills, func(days world.TallyEntry) bool { return days.Key == skill.Key }) {
		e.Skills = append(e.Skills, world.TallyEntry{Key: skill.Key, N: b.rules.Training.Days(level) * e.People})
	}
}
