package bot

import (
	"math"
	"slices"

	"github.com/turnpost/turnpost/engine/combat"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// blow is an attack on a tile, as the calculator foresees it. Without a foe it
// falls on the city.
type blow struct {
	on           *tile
	foe          *piece
	dealt, taken int
}

// fight plans shots and then melee, in the order in which they will fall, so
// that no blow is aimed at the dead.
func (r *ruler) fight() {
	all := func(shooters bool) {
		for _, p := range r.pieces {
			if p.kind.Military() && !p.kind.Naval() && shooters == (p.kind.Ranged > 0) && p.Ship == 0 {
				r.strike(p)
			}
		}
	}
	all(true)
	for _, t := range r.cities {
		r.expectCityShot(t)
	}
	all(false)
}

// expectCityShot reckons with what a city does by itself: it shoots the weakest.
func (r *ruler) expectCityShot(city *tile) {
	var foes []*piece
	for t := range city.within(r.rules.Realm.City.Range) {
		foes = append(foes, t.foes...)
	}
	foe, found := best(foes, func(p *piece) int {
		if !p.kind.Military() || p.hp <= 0 {
			return 0
		}
		return math.MaxInt32 - p.kind.Strength*p.hp
	})
	if found {
		shooter := combat.Fighter{CityStrength: city.City.Strength, Garrison: strongest(city.own), Effects: r.realmEffects()}
		_, defender := combat.Fight{Attacker: shooter, Defender: r.fighter(foe), Ground: foe.at.ground, Shot: true}.Resolve(r.rules)
		foe.hp -= defender.Loss
	}
}

func strongest(pieces []*piece) (strength int) {
	for _, p := range pieces {
		if p.kind != nil {
			strength = max(strength, p.kind.Strength)
		}
	}
	return strength
}

func (r *ruler) strike(p *piece) {
	b, found := best(r.blows(p), func(b blow) int { return r.merit(p, b) })
	if !found {
		return
	}
	if p.kind.Class.SetsUp && !p.Training.SetUp {
		r.use(p, rules.DoSetUp)
		return
	}
	verb := "attack"
	if p.busy = true; p.kind.Ranged > 0 {
		verb = "shoot"
	}
	if b.foe != nil {
		b.foe.hp -= b.dealt
		for _, foe := range b.on.foes {
			foe.busy = foe.busy || !b.foe.kind.Military() // all are captured at once
		}
		r.order(p.Unit, "%s %d", verb, b.foe.ID)
		return
	}
	if b.on.cityHP -= b.dealt; p.kind.Ranged > 0 {
		b.on.cityHP = max(1, b.on.cityHP)
	}
	r.order(p.Unit, "%s city %d", verb, b.on.City.ID)
}

// blows lists the attacks that a piece can make from where it stands.
func (r *ruler) blows(p *piece) (blows []blow) {
	for t := range p.at.within(max(1, p.Training.Range)) {
		if t.Sight == report.Remembered || !t.land() || !r.sees(p.at, t) {
			continue
		}
		if t.City != nil && (r.atWar(t.Owner) || t == r.siege && t.Owner == report.NeutralFaction) {
			if t.cityHP > 0 {
				blows = append(blows, r.estimate(p, t, nil))
			}
			continue
		}
		for _, foe := range t.foes {
			if foe.kind.Military() && foe.hp > 0 {
				blows = append(blows, r.estimate(p, t, foe))
			} else if !foe.kind.Military() && !t.defended() && !foe.busy {
				blows = append(blows, blow{on: t, foe: foe})
			}
		}
	}
	return blows
}

// merit scores a blow, or gives 0 if it is not worth its risk.
func (r *ruler) merit(p *piece, b blow) int {
	const decisive, lastBreath = 200, 20
	left, shot := p.hp-b.taken, p.kind.Ranged > 0
	switch {
	case left <= 0:
		return 0
	case b.foe == nil && !shot && b.dealt >= b.on.cityHP:
		return 2 * decisive
	case b.foe == nil && (b.on != r.siege || !r.storming() || b.on.cityHP == 1):
		return 0
	case b.foe == nil && left > lastBreath:
		return decisive + b.dealt
	case b.foe == nil:
		return 0
	case !b.foe.kind.Military() && (shot || p.at.City != nil):
		return 0
	case b.dealt >= b.foe.hp && (shot || p.at.City == nil || len(p.at.own) > 1):
		return decisive - b.taken
	case !shot && left <= lastBreath:
		return 0
	}
	return b.dealt - b.taken
}

func (r *ruler) estimate(p *piece, t *tile, foe *piece) blow {
	d, adjacent := p.at.Coord().Toward(t.Coord())
	fight := combat.Fight{
		Attacker: r.fighter(p), Ground: t.ground, Shot: p.kind.Ranged > 0,
		AcrossRiver: adjacent && slices.Contains(p.at.Rivers, d.String()),
	}
	if foe != nil {
		fight.Defender = r.fighter(foe)
	} else {
		fight.Defender = combat.Fighter{HP: t.cityHP, CityStrength: t.City.Strength, Garrison: strongest(t.foes), Effects: r.rules.Effects(nil, nil, nil)}
	}
	attacker, defender := fight.Resolve(r.rules)
	return blow{on: t, foe: foe, dealt: defender.Loss, taken: attacker.Loss}
}

func (r *ruler) fighter(p *piece) combat.Fighter {
	f := combat.Fighter{Type: p.kind, HP: p.hp, AtHome: p.at.Owner == p.Faction, Barbarian: p.Faction == report.BarbarianFaction}
	var realm rules.Cache
	own := r.rules.NewCache()
	own.AddAll(&p.kind.Effect, 1)
	own.AddAll(&p.kind.Class.Effect, 1)
	if barbarians := r.rules.Realm.Barbarians; f.Barbarian && barbarians != nil {
		own.AddAll(&barbarians.Effect, 1)
	}
	if p.Training != nil {
		realm, f.Happiness = r.effects, r.realm.Happiness
		for _, key := range p.Training.Promotions {
			own.AddAll(&r.rules.Promotions.Find(key).Effect, 1)
		}
	}
	f.Effects = r.rules.Effects(realm, nil, own)
	return f
}
