package soldiers

import (
	"math/big"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/rules"
)

// wholeBlow is a blow in each round. One who has to reload makes a part of it.
const wholeBlow = 1 << 10

// hail is an army's blows of one kind in a round.
type hail struct {
	blow
	// peopleOnly blows fall on no creature.
	peopleOnly bool
	byLevel    []blows
	// landed remembers what hits has found for each defence.
	landed map[int]*big.Int
}

type blows struct {
	level int
	n     *big.Int
}

type onslaught []*hail

func (o *onslaught) add(bl blow, peopleOnly bool, level int, n *big.Int) {
	i := slices.IndexFunc(*o, func(h *hail) bool { return h.blow == bl && h.peopleOnly == peopleOnly })
	if i < 0 {
		i, *o = len(*o), append(*o, &hail{blow: bl, peopleOnly: peopleOnly, landed: map[int]*big.Int{}})
	}
	h := (*o)[i]
	if j := slices.IndexFunc(h.byLevel, func(b blows) bool { return b.level == level }); j >= 0 {
		h.byLevel[j].n.Add(h.byLevel[j].n, n)
	} else {
		h.byLevel = append(h.byLevel, blows{level, n})
	}
}

// hits sums the chances of all the blows, measured against one figure.
func (b *battle) hits(h *hail, against int) *big.Int {
	if h.landed[against] == nil {
		var total, term big.Int
		for _, group := range h.byLevel {
			term.SetInt64(int64(b.chance(h.blow, group.level-against)))
			total.Add(&total, term.Mul(&term, group.n))
		}
		h.landed[against] = &total
	}
	return h.landed[against]
}

// onslaughtOf returns all of an army's attacks in a round that wound, and pass the enemy's layers.
func (b *battle) onslaughtOf(a *army) (o onslaught) {
	for _, band := range a.bands {
		if a.acts(band) && band.spell == nil {
			b.addStrokes(&o, a, band)
		}
		if band.alive > 0 && band.blasts() {
			addVolleys(&o, a.enemy, band)
		}
	}
	return o
}

func (b *battle) addStrokes(o *onslaught, a *army, band *band) {
	bl, level := band.blow()
	if a.exposes(band) {
		level -= a.penalty
	}
	n := product(band.alive, band.strokes*wholeBlow)
	if bl.kind == rules.Ranged {
		period := band.weapon.Reload + 1
		if b.round > maxRounds {
			scale(n, 1, period)
		} else if a.rounds%period != 0 {
			return
		}
		scale(n, a.enemy.side.layers.passing(bl.kind, level), certain)
	}
	o.add(bl, false, level+a.side.lead(), n)
}

func addVolleys(o *onslaught, enemy *army, band *band) {
	special, level := band.talent.Special, band.talent.Level
	for _, v := range special.Volleys {
		n := product(band.alive, dice.MeanRoll(sides(v, level))*wholeBlow)
		scale(n, enemy.side.layers.passing(v.Type, level), certain)
		if special.PeopleOnly {
			// They fall the thicker on the people.
			scale(n, enemy.exposed(), max(1, enemy.openTo(special)))
		}
		o.add(magicBlow(v.Type), special.PeopleOnly, level, n)
	}
}

// endanger sets the danger that an army is to each of the enemy's bands.
func (b *battle) endanger(a *army) {
	attacks, enemy := b.onslaughtOf(a), a.enemy
	bySpells := new(big.Int).Lsh(&a.magic.kills, dangerBits)
	var term big.Int
	for _, target := range enemy.bands {
		danger := target.danger.SetInt64(0)
		if !enemy.exposes(target) {
			continue
		}
		armor := target.armor
		if armor == nil {
			armor = &noArmor
		}
		for _, h := range attacks {
			if !h.peopleOnly || target.creature == nil {
				term.SetInt64(int64(max(0, armor.OutOf-saves(armor, h.pierces))))
				danger.Add(danger, term.Mul(&term, b.hits(h, h.against(&target.kit, enemy.penalty))))
			}
		}
		danger.Lsh(danger, dangerBits)
		danger.Div(danger, term.SetInt64(int64(armor.OutOf)*certain*wholeBlow))
		danger.Add(danger, bySpells)
		danger.Div(danger, term.SetInt64(int64(enemy.exposed())))
	}
}

var noArmor = rules.Armor{OutOf: 1}
