package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/rules"
)

// marks is a set of specials. Those past the 64th of a ruleset count as one.
type marks uint64

func markOf(special *rules.Special) marks { return 1 << min(special.Index, 63) }

// volleys are those of the fighter's special, if it has one.
func (k *kit) volleys() []rules.Volley {
	if k.talent.Special == nil {
		return nil
	}
	return k.talent.Special.Volleys
}

// sides is what the two dice of a volley have together.
func sides(v rules.Volley, level int) int { return 2 * v.Die * level }

// blasts reports whether the fighter's special kills.
func (k *kit) blasts() bool { return len(k.volleys()) > 0 && k.talent.Special.Weakens == nil }

// moves is about how many attacks the fighter makes in a round.
func (k *kit) moves() int {
	n := k.strokes
	for _, v := range k.volleys() {
		n += dice.MeanRoll(sides(v, k.talent.Level))
	}
	return n
}

// opensTo reports whether a special may pick the fighter as a target.
func (k *kit) opensTo(special *rules.Special) bool {
	return (k.creature == nil || !special.PeopleOnly) && (special.Weakens == nil || k.weakenedBy&markOf(special) == 0)
}

// weakened is the kit once a special has hit it.
func (k kit) weakened(special *rules.Special) kit {
	k.weakenedBy |= markOf(special)
	k.skill -= special.Weakens.Attack
	k.defence.Melee -= special.Weakens.Melee
	k.defence.Ranged -= special.Weakens.Ranged
	return k
}

// affliction is a profile that a special has hit.
type affliction struct {
	profile *profile
	special *rules.Special
}

// weaken gives a fighter the profile that it shares with all who were like it and were hit too.
func (r *ranks) weaken(f *fighter, special *rules.Special) {
	key := affliction{f.profile, special}
	if r.afflicted[key] == nil {
		if r.afflicted == nil {
			r.afflicted = map[affliction]*profile{}
		}
		r.afflicted[key] = &profile{f.weakened(special), f.squad}
	}
	f.profile = r.afflicted[key]
}

// unleash makes the volleys of a fighter's special.
func (b *battle) unleash(f *fighter) {
	special, caster, enemy := f.talent.Special, f.company.unit, f.side.enemy
	for _, v := range special.Volleys {
		if b.over() {
			return
		}
		if !b.passes(enemy, v.Type, f.talent.Level) {
			b.note("%s uses %s, but a shield turns it.", caster, special.Name)
			continue
		}
		if special.Weakens == nil {
			before := enemy.alive
			b.volley(f, v, func(target *fighter) { b.hit(magicBlow(v.Type), target) })
			b.note("%s uses %s, and kills %d.", caster, special.Name, before-enemy.alive)
			continue
		}
		if shield := enemy.layers.strongest(v.Type); shield != nil {
			shield.n--
		}
		n := b.volley(f, v, func(target *fighter) { enemy.weaken(target, special) })
		if n > 0 {
			b.note("%s uses %s, and weakens %d.", caster, special.Name, n)
		}
	}
}

// volley makes the attacks of one that has passed the layers, and counts those that land.
func (b *battle) volley(f *fighter, v rules.Volley, effect func(*fighter)) (landed int) {
	for range b.dice.Roll(sides(v, f.talent.Level)) {
		target := f.side.enemy.pickFor(b.dice, f.talent.Special)
		if target == nil {
			break
		}
		if b.lands(magicBlow(v.Type), f.talent.Level, target) {
			effect(target)
			landed++
		}
	}
	return landed
}

// prospect is a rank as one special sees it.
type prospect struct {
	special *rules.Special
	back    bool
}

// pickFor returns a random target of a special, or nil. A choosy one keeps a list,
// from which those who no longer suit are struck as they are drawn.
func (r *ranks) pickFor(d *dice.Dice, special *rules.Special) *fighter {
	exposed := r.exposed()
	if len(exposed) == 0 {
		return nil
	}
	if special.Weakens == nil && !special.PeopleOnly {
		return dice.Pick(d, exposed)
	}
	key := prospect{special, len(r.front) == 0}
	if r.prospects[key] == nil {
		if r.prospects == nil {
			r.prospects = map[prospect]*[]*fighter{}
		}
		r.prospects[key] = new(append([]*fighter(nil), exposed...))
	}
	for list := r.prospects[key]; len(*list) > 0; {
		i, last := d.Below(len(*list)), len(*list)-1
		if f := (*list)[i]; !f.dead() && f.opensTo(special) {
			return f
		}
		(*list)[i] = (*list)[last]
		*list = (*list)[:last]
	}
	return nil
}
