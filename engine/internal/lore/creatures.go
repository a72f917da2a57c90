package lore

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/monsters"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func (s spell) summon() *turn.Refusal {
	u, n := s.mage, s.yield()
	if s.Scattered {
		n = max(1, s.t.Dice(u.Region()).Successes(2*n, 1, 2))
	}
	atLimit := ""
	if len(s.Limits) > 0 {
		limit := turn.AtLevel(s.Limits, s.level)
		room := max(0, limit-u.Creatures.Get(s.Creature))
		if room == 0 && s.RefusedAtLimit {
			return turn.Refuse(report.Finished, "At level %d the mage can hold no more than %s.", s.level, s.Creature.Amount(limit))
		}
		if n > room {
			n, atLimit = room, ", as it can hold no more"
		}
	}
	u.Creatures.Add(s.Creature, n)
	u.Changed()
	s.finish(report.Event{Key: s.Creature.Key, Amount: n}, "and summons %s%s.", s.Creature.Amount(n), atLimit)
	return nil
}

// loseCreatures takes from players those that decay, and those that their holders can't master.
func loseCreatures(t *turn.Turn) {
	var holders []*world.Unit
	for u := range t.Units() {
		if len(u.Creatures) > 0 && u.Faction.IsPlayer() {
			holders = append(holders, u)
		}
	}
	for _, u := range holders {
		for _, held := range slices.Clone(u.Creatures) {
			if needed := held.Of.HolderNeeds; needed != nil && t.Level(u, needed) == 0 {
				goWild(t, u, held.Of, held.N)
			} else if held.Of.DecayPercent > 0 {
				decay(t, u, held.Of, held.N)
			}
		}
	}
}

func decay(t *turn.Turn, u *world.Unit, kind *rules.Creature, held int) {
	if dead := t.Dice(u.Region()).Successes(held, kind.DecayPercent, 100); dead > 0 {
		u.Creatures.Add(kind, -dead)
		u.Changed()
		t.Tell(u, report.Event{Kind: report.Decayed, Key: kind.Key, Amount: dead}, "Loses %s to decay.", kind.Amount(dead))
	}
}

// goWild makes a band of monsters of some creatures. Where there can be none, they are just gone.
func goWild(t *turn.Turn, u *world.Unit, kind *rules.Creature, n int) {
	u.Creatures.Add(kind, -n)
	u.Changed()
	e := report.Event{Kind: report.Decayed, Key: kind.Key, Amount: n, Alert: true}
	t.Tell(u, e, "Loses %s to the wild, for want of %s.", kind.Amount(n), kind.HolderNeeds.Name)
	if t.Monsters == nil || u.Region().Terrain.Water {
		return
	}
	monsters.Release(t, rules.Counts[*rules.Creature]{{Of: kind, N: n}}, u.Region(), nil)
}
