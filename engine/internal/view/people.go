package view

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func counts[T rules.Named](b *builder, of rules.Counts[T]) []report.Count {
	return turn.AppendCounts(b.space.counts.take(len(of)), of)
}

// Tally is the way back from counts.
func Tally(counts []report.Count) (tally world.Tally) {
	for _, c := range counts {
		tally = append(tally, world.TallyEntry{Key: c.Key, N: c.Amount})
	}
	return tally
}

// choices adds what an own unit has been told to keep to, and what it has in hand.
func (b *builder) choices(out *report.Unit, u *world.Unit) {
	out.Flags, out.Weapons, out.Armor = report.Flags(u.Flags), rules.Keys(u.Weapons), rules.Keys(u.Armor)
	out.Unfinished = counts(b, u.Unfinished)
	if u.Saved.Points > 0 {
		out.SavedMoves, out.SavedToward = u.Saved.Points, u.Saved.Toward.String()
	}
	if u.HasCalling() {
		out.CanStudy = b.canStudy(u)
	}
	if b.Rules.HasGaits() {
		out.Burden = report.Burden{
			Weight: b.Weight(u), Walk: u.Capacity(rules.Walk, 0), Ride: u.Capacity(rules.Ride, 0),
			Fly: u.Capacity(rules.Fly, 0), Swim: u.Capacity(rules.Swim, 0),
		}
	}
}

// canStudy lists the skills whose prerequisites a unit has.
func (b *builder) canStudy(u *world.Unit) []string {
	keys := b.space.keys.take(len(b.Rules.Skills.All))
	for _, skill := range b.Rules.Skills.All {
		if len(skill.Needs) == 0 || !u.Is(skill.Calling) {
			continue
		}
		if need, _ := b.Lacks(u, skill); need == nil && b.Level(u, skill) < u.Cap(skill) {
			keys = append(keys, skill.Key)
		}
	}
	return keys
}

func (b *builder) points() *report.Points {
	f := b.reader
	limits := b.Rules.Points.Limits(f.Points)
	quota := func(calling rules.Calling) report.Quota {
		return report.Quota{Used: callings.In(b.Turn)[turn.Vocation{Faction: f, Calling: calling}], Limit: limits.Of(calling)}
	}
	return &report.Points{
		Martial: f.Points.Martial, Magic: f.Points.Magic,
		Regions:        report.Quota{Used: len(b.Of(f).Exploited), Limit: limits.Regions},
		Quartermasters: quota(rules.Quartermaster), Mages: quota(rules.Mage), Apprentices: quota(rules.Apprentice),
	}
}
