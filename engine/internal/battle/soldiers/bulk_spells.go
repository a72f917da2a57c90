package soldiers

import (
	"math/big"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/rules"
)

// magic is how many people an army's spells reach in a round, on average.
type magic struct{ kills, dazzles, frightens, heartens big.Int }

// magicOf sums up an army's spells. opposed is whether the enemy acts too, and
// so can raise shields.
func (b *battle) magicOf(a *army, opposed bool) *magic {
	m, casts := &magic{}, 0
	totals := map[rules.SpellEffect]*big.Int{
		rules.SpellKill: &m.kills, rules.SpellDazzle: &m.dazzles, rules.SpellFear: &m.frightens, rules.SpellCourage: &m.heartens,
	}
	for _, band := range a.bands {
		if band.spell == nil {
			continue
		}
		casts += band.alive * band.amplify
		if total := totals[band.spell.Effect]; total != nil {
			total.Add(total, product(band.alive, dice.MeanRoll(band.spell.Power*band.amplify)))
		}
	}
	if casts > 0 && opposed {
		turned := b.turnedPercent(casts, a.enemy.shields())
		for _, total := range totals {
			scale(total, 100-turned, 100)
		}
	}
	if slices.ContainsFunc(a.enemy.bands, func(foe *band) bool { return foe.alive > 0 && foe.wardsFear() }) {
		scale(&m.frightens, 100-b.rules.FearResistPercent, 100)
	}
	return m
}

// shields counts the layers that an army raises in a round.
func (a *army) shields() (layers int) {
	for _, band := range a.bands {
		if band.shieldstone && a.acts(band) {
			layers += band.alive * band.amplify
		}
		if band.spell != nil && band.spell.Effect == rules.SpellShield {
			layers += band.alive * band.amplify
		}
	}
	return layers
}

// turnedPercent is the share of spells that shields turn. Those that get through
// strip a layer, so few layers meet only some of the spells.
func (b *battle) turnedPercent(casts, layers int) int {
	percent := b.rules.ShieldPercent
	stripped := casts * (100 - percent) / 100
	if layers > stripped {
		return percent
	}
	return percent * layers / max(1, stripped)
}

// penaltyOf throws for whether all of an army's exposed count as afraid in a
// step, and as dazzled, by the share of them that are.
func (b *battle) penaltyOf(a *army) (penalty int) {
	exposed := a.exposed()
	for _, stricken := range [...]int{a.afraid, atMost(&a.enemy.magic.dazzles, exposed)} {
		if b.dice.Chance(stricken, exposed) {
			penalty++
		}
	}
	return penalty
}

// frighten applies an army's spells of fear and courage over some ticks.
func (b *battle) frighten(a *army, span *big.Int) {
	a.afraid -= b.within(span, &a.magic.heartens, a.afraid)
	a.enemy.afraid += b.within(span, &a.magic.frightens, a.enemy.exposed()-a.enemy.afraid)
}

// within is how much of what happens in a round does in some ticks, up to a limit.
func (b *battle) within(span, perRound *big.Int, limit int) int {
	n := new(big.Int).Mul(perRound, span)
	n.Add(n, big.NewInt(int64(b.dice.Below(ticksPerRound)))) // rounds up or down by chance
	return atMost(n.Div(n, big.NewInt(ticksPerRound)), limit)
}
