package soldiers

import (
	"github.com/turnpost/turnpost/rules"
)

// certain is the whole of which a chance in this package is a part.
const certain = 100 << 20

// blow is a kind of attack, whatever its level. One that is magic is a special's.
type blow struct {
	kind                 rules.AttackType
	magic, pierces, long bool
}

// blow returns the attack that a fighter makes with its weapon, and its level.
func (k *kit) blow() (blow, int) {
	switch w := k.weapon; {
	case w == nil:
		return blow{kind: rules.Melee}, k.skill
	case w.Ranged:
		return blow{kind: rules.Ranged, pierces: w.Pierces}, k.skill - w.Against
	default:
		return blow{kind: rules.Melee, pierces: w.Pierces, long: w.Long}, k.skill
	}
}

func magicBlow(kind rules.AttackType) blow { return blow{kind: kind, magic: true, pierces: true} }

// against is the level that a blow has to beat. penalty is the target's, which counts in melee.
func (bl blow) against(target *kit, penalty int) int {
	switch bl.kind {
	case rules.Melee:
		return target.defence.Melee - penalty - bl.reach(target)
	case rules.Ranged:
		return target.defence.Ranged
	case rules.Energy:
		return target.defence.Energy
	case rules.Spirit:
		return target.defence.Spirit
	}
	return target.defence.Weather
}

// reach is 1 if only the attacker has a long weapon, and -1 if only the target has.
func (bl blow) reach(target *kit) int {
	switch {
	case bl.magic || bl.long == (target.weapon != nil && target.weapon.Long):
		return 0
	case bl.long:
		return 1
	}
	return -1
}

func saves(armor *rules.Armor, pierced bool) int {
	if pierced {
		return armor.Pierced
	}
	return armor.Saves
}

// beats is the chance that a level beats one that is lower by lead. The odds double with each level.
func beats(lead int) int {
	const widest = 20
	if lead < 0 {
		return certain / (1<<min(-lead, widest) + 1)
	}
	return certain - certain/(1<<min(lead, widest)+1)
}

// chance is that of a blow which is lead levels above the defence, but for armor.
func (b *battle) chance(bl blow, lead int) int {
	if bl.magic {
		return beats(lead)
	}
	if odds := b.rules.Odds; odds != nil {
		return beats(lead) * (100 - odds.MissPercent) / 100
	}
	table := b.rules.HitPercent
	return table[min(max(lead+len(table)/2, 0), len(table)-1)] * (certain / 100)
}

// lead is what tactics give a side's blows over its enemy's defence.
func (s *side) lead() int { return s.edge - s.enemy.edge }

// strike makes one attack with a fighter's weapon.
func (b *battle) strike(f, target *fighter) {
	bl, level := f.blow()
	level -= f.penalty()
	if bl.kind == rules.Ranged {
		f.reloading = uint8(f.weapon.Reload)
		if !b.passes(target.side, bl.kind, level) {
			return
		}
	}
	if b.lands(bl, level+f.side.lead(), target) {
		b.hit(bl, target)
	}
}

func (b *battle) lands(bl blow, level int, target *fighter) bool {
	return b.dice.Chance(b.chance(bl, level-bl.against(&target.kit, target.penalty())), certain)
}

// hit wounds a fighter whom its armor doesn't save.
func (b *battle) hit(bl blow, target *fighter) {
	if armor := target.armor; armor == nil || !b.dice.Chance(saves(armor, bl.pierces), armor.OutOf) {
		target.wound()
	}
}
