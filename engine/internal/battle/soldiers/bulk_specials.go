package soldiers

import (
	"math/big"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

// stepsPerCurse is the fewest steps of a round in which an army weakens its enemy.
const stepsPerCurse = 32

func (a *army) raiseLayers() {
	for _, band := range a.bands {
		a.side.layers.raise(band.talent, band.alive)
	}
}

// variant is the band for those of another who have been weakened to some kit.
func (a *army) variant(of *band, k kit) *band {
	origin := of
	if of.origin != nil {
		origin = of.origin
	}
	i := slices.IndexFunc(origin.variants, func(b *band) bool { return b.weakenedBy == k.weakenedBy })
	if i >= 0 {
		return origin.variants[i]
	}
	weak := &band{kit: k, origin: origin, battered: of.battered}
	origin.variants, a.bands = append(origin.variants, weak), append(a.bands, weak)
	return weak
}

// curse is the living of an army who have one talent that weakens.
type curse struct {
	rules.Talent
	casters int
}

// curses lists those of an army that still have someone to weaken.
func (a *army) curses() (list []curse) {
	for _, band := range a.bands {
		if band.alive == 0 || len(band.volleys()) == 0 || band.blasts() {
			continue
		}
		if i := slices.IndexFunc(list, func(c curse) bool { return c.Talent == band.talent }); i >= 0 {
			list[i].casters += band.alive
		} else {
			list = append(list, curse{band.talent, band.alive})
		}
	}
	return slices.DeleteFunc(list, func(c curse) bool { return a.enemy.openTo(c.Special) == 0 })
}

// openTo counts those whom a special may pick.
func (a *army) openTo(special *rules.Special) (n int) {
	for _, band := range a.bands {
		if a.exposes(band) && band.opensTo(special) {
			n += band.alive
		}
	}
	return n
}

// weakenInBulk makes an army's volleys that weaken, over some ticks.
func (b *battle) weakenInBulk(a *army, span *big.Int) {
	const mostVolleys, mostAttacks = 1 << 32, 1 << 50
	for _, c := range a.curses() {
		for _, v := range c.Special.Volleys {
			volleys := b.within(span, big.NewInt(int64(c.casters)), mostVolleys)
			volleys = b.breakLayers(a.enemy.side.layers, v.Type, c.Level, volleys)
			b.afflict(a.enemy, c.Talent, magicBlow(v.Type), min(volleys*dice.MeanRoll(sides(v, c.Level)), mostAttacks))
		}
	}
}

// breakLayers counts the volleys that pass, each of which destroys a layer while there are any.
func (b *battle) breakLayers(l layers, kind rules.AttackType, level, volleys int) (passed int) {
	for shield := l.strongest(kind); shield != nil && volleys > 0; shield = l.strongest(kind) {
		through := b.dice.Successes(volleys, beats(level-shield.level), certain)
		if through <= shield.n {
			shield.n -= through
			return passed + through
		}
		passed += shield.n
		volleys -= turn.Part(volleys, shield.n, through)
		shield.n = 0
	}
	return passed + volleys
}

// afflict spreads some attacks of a talent over an army, and moves those whom they weaken to other bands.
func (b *battle) afflict(a *army, talent rules.Talent, bl blow, attacks int) {
	open := a.openTo(talent.Special)
	for _, band := range a.bands {
		if attacks == 0 || !a.exposes(band) || !band.opensTo(talent.Special) {
			continue
		}
		met := b.dice.Successes(attacks, band.alive, open)
		attacks, open = attacks-met, open-band.alive
		if n := min(band.alive, b.dice.Successes(met, beats(talent.Level-bl.against(&band.kit, 0)), certain)); n > 0 {
			band.alive -= n
			a.variant(band, band.weakened(talent.Special)).alive += n
		}
	}
}
