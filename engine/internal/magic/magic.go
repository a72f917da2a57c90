// Package magic is the learning of spells, and their use outside battle.
package magic

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/lore"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System limits each faction's magicians, and the spells that they can hold.
var System = turn.System{
	Needs: (*rules.Ruleset).HasMagic,
	Steps: []turn.Step{
		{Phase: rules.PhaseForm, Before: takeCensus},
		{Phase: rules.PhaseCast, Before: forget},
	},
}

func init() {
	turn.Handle(combat)
	turn.HandleFaction(reshow)
	turn.Handle(giveSpell)
	turn.Handle(research)
}

func cannotCast(spell *rules.Spell) *turn.Refusal {
	return turn.Refuse(report.UnknownSpell, "The unit can't cast %s.", spell.Name)
}

func combat(t *turn.Turn, u *world.Unit, o orders.Combat) *turn.Refusal {
	switch {
	case t.Rules.HasLore():
		return lore.Ready(t, u, o.Skill)
	case o.Spell == nil:
	case t.Casters(u, o.Spell) == 0:
		return cannotCast(o.Spell)
	case !o.Spell.Combat():
		return turn.Refuse(report.WrongSpell, "That is not a combat spell.")
	}
	u.CombatSpell = o.Spell
	return nil
}

func reshow(t *turn.Turn, f *world.Faction, o orders.Reshow) *turn.Refusal {
	if !slices.Contains(spellsKnown.In(t)[f], o.Spell) {
		return turn.Refuse(report.UnknownSpell, "None of your units knows %s.", o.Spell.Name)
	}
	// What is not marked as described is described at the end of the turn.
	f.Described.Spells = slices.DeleteFunc(f.Described.Spells, func(s *rules.Spell) bool { return s == o.Spell })
	return nil
}

func inReach(t *turn.Turn, u *world.Unit, spell *rules.Spell) bool {
	return spell.Level <= t.Rules.Magic.Reach(t.MagicLevel(u))
}

// toldSpellGifts is how often in a turn a unit tells of getting one spell from
// other factions, which could else swell its report with the same gift.
const toldSpellGifts = 5

type spellGift struct {
	to    *world.Unit
	spell *rules.Spell
}

var spellGifts = turn.NewTable[spellGift, int]()

func giveSpell(t *turn.Turn, u *world.Unit, o orders.GiveSpell) *turn.Refusal {
	to, refusal := t.WillingTarget(u, o.To)
	switch {
	case refusal != nil:
		return refusal
	case !slices.Contains(u.Spells, o.Spell):
		return turn.Refuse(report.UnknownSpell, "The unit does not know %s.", o.Spell.Name)
	case !inReach(t, to, o.Spell):
		return turn.Refuse(report.WrongSpell, "That spell is beyond the reach of %s.", to).About(to)
	}
	to.Learn(o.Spell)
	t.Tell(u, report.Event{Kind: report.GaveSpell, To: to.ID, Spell: o.Spell.Key}, "Gives %s to %s.", o.Spell.Name, to)
	if gift := (spellGift{to, o.Spell}); to.Faction != u.Faction && spellGifts.In(t)[gift] < toldSpellGifts {
		spellGifts.In(t)[gift]++
		from, giver := t.AsSeenBy(to, u)
		t.Tell(to, report.Event{Kind: report.LearnedSpell, From: from, Spell: o.Spell.Key}, "Learns %s from %s.", o.Spell.Name, giver)
	}
	return nil
}

func research(t *turn.Turn, u *world.Unit, o orders.Research) *turn.Refusal {
	magic := t.Rules.Magic
	level := t.MagicLevel(u) / magic.LevelsPerSpellLevel
	researchers := min(u.People, u.Money/magic.ResearchCost)
	switch {
	case level == 0:
		return turn.Refuse(report.NoSkill, "Research takes level %d in %s.", magic.LevelsPerSpellLevel, magic.Skill.Name)
	case researchers == 0:
		return turn.Refuse(report.CannotPay, "Research costs $%d a head, and the unit has $%d.", magic.ResearchCost, u.Money)
	case o.Level > level:
		t.RejectPart(turn.Refuse(report.NoSkill, "The unit can research only up to level %d, and does so.", level))
	case o.Level > 0:
		level = o.Level
	}
	u.Money -= researchers * magic.ResearchCost
	t.Practise(u, magic.Skill, researchers)
	unknown := slices.DeleteFunc(slices.Clone(t.Rules.Spells.All), func(s *rules.Spell) bool {
		return s.Level != level || slices.Contains(u.Spells, s)
	})
	for _, spell := range dice.Sample(t.Dice(u.Region()), unknown, researchers) {
		u.Learn(spell)
		t.Tell(u, report.Event{Kind: report.LearnedSpell, Spell: spell.Key}, "Discovers %s.", spell.Name)
	}
	if researchers > len(unknown) {
		t.Tell(u, report.Event{Kind: report.Researched, Amount: level}, "Finds no more spells of level %d.", level)
	}
	return nil
}

// forget takes from each unit the spells that are now beyond it.
func forget(t *turn.Turn) {
	for u := range t.Units() {
		u.Spells = slices.DeleteFunc(u.Spells, func(spell *rules.Spell) bool {
			if inReach(t, u, spell) {
				return false
			}
			t.Tell(u, report.Event{Kind: report.ForgotSpell, Spell: spell.Key, Alert: true}, "Forgets %s, which is beyond its reach.", spell.Name)
			return true
		})
		if spell := u.CombatSpell; spell != nil && t.Casters(u, spell) == 0 {
			u.CombatSpell = nil
			t.Tell(u, report.Event{Kind: report.ForgotSpell, Spell: spell.Key, Alert: true}, "Can no longer cast %s in battle.", spell.Name)
		}
	}
}
