package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/rules"
)

func (b *battle) cast(f *fighter) {
	spell, caster, enemy := f.spell, f.company.unit, f.side.enemy
	if enemy.shields > 0 {
		if b.dice.Percent(b.rules.ShieldPercent) {
			b.note("%s casts %s, but a shield turns it.", caster, spell.Name)
			return
		}
		enemy.shields = max(0, enemy.shields-f.amplify)
	}
	n := b.dice.Roll(spell.Power * f.amplify)
	switch spell.Effect {
	case rules.SpellKill:
		before := enemy.alive
		for ; n > 0 && enemy.alive > 0; n-- {
			dice.Pick(b.dice, enemy.exposed()).wound()
		}
		b.note("%s casts %s, and kills %d.", caster, spell.Name, before-enemy.alive)
	case rules.SpellDazzle:
		n = b.set(enemy.exposed(), n, dazzled, true)
		b.note("%s casts %s, and dazzles %d.", caster, spell.Name, n)
	case rules.SpellFear:
		if enemy.fearWards > 0 && b.dice.Percent(b.rules.FearResistPercent) {
			b.note("%s casts %s, but the enemy's runes ward it off.", caster, spell.Name)
			return
		}
		n = b.set(enemy.exposed(), n, afraid, true)
		b.note("%s casts %s, and frightens %d.", caster, spell.Name, n)
	case rules.SpellCourage:
		n = b.set(f.side.living(), n, afraid, false)
		b.note("%s casts %s, and heartens %d.", caster, spell.Name, n)
	case rules.SpellShield:
		f.side.shields += f.amplify
		b.note("%s casts %s.", caster, spell.Name)
	}
}

// set gives an ailment to up to n random fighters or rids them of it, and returns how many.
func (b *battle) set(among []*fighter, n int, a ailments, on bool) int {
	b.moves += len(among)
	var candidates []*fighter
	for _, f := range among {
		if f.is(a) != on {
			candidates = append(candidates, f)
		}
	}
	chosen := dice.Sample(b.dice, candidates, n)
	for _, f := range chosen {
		f.ailments ^= a
	}
	return len(chosen)
}
