// Package combat is the calculator of the strength model. It is pure, and
// serves battles, the estimates in acknowledgements, and bots alike.
package combat

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// Fighter is one side of a fight: a unit, or a city if Type is nil.
type Fighter struct {
	Type    *rules.UnitType
	HP      int
	Effects rules.Effects
	// CityStrength is a city's own, and Garrison that of its strongest unit.
	CityStrength, Garrison int
	// Fortified is in turns, and Aura in percent.
	Fortified, Aura int
	// OtherArms counts those in an attacker's stack besides its own.
	OtherArms int
	// Leader names the source of the aura, if it is known.
	Leader string
	// Happiness is its faction's.
	Happiness                 int
	InFort, AtHome, Barbarian bool
}

func (f Fighter) isCity() bool { return f.Type == nil }

// Fight is an attack on a defender that stands on some Ground.
type Fight struct {
	Attacker, Defender Fighter
	Ground             rules.Ground
	Shot, AcrossRiver  bool
}

// Modifier is one change of a side's strength.
type Modifier struct {
	Percent int
	Source  string
}

// Side is how one fighter fares.
type Side struct {
	// Base and Strength, before and after modifiers, are in hundredths.
	Base, Strength int
	Modifiers      []Modifier
	// Loss is in hit points, and may be more than it has.
	Loss int
}

// Resolve works out a fight. There are no dice.
func (f Fight) Resolve(rs *rules.Ruleset) (attacker, defender Side) {
	attacker, a := f.side(rs, true)
	defender, d := f.side(rs, false)
	damage := rs.Realm.Combat.Damage
	defender.Loss = rules.Ratio(damage, a, d)
	if !f.Shot {
		attacker.Loss = rules.Ratio(damage, d, a)
	}
	return attacker, defender
}

// side also returns the strength unrounded, in ten-thousandths.
func (f Fight) side(rs *rules.Ruleset, attacking bool) (Side, int) {
	self, other := f.Defender, f.Attacker
	if attacking {
		self, other = other, self
	}
	var s Side
	switch {
	case self.isCity() && attacking:
		s.Base = 100 * self.CityStrength
	case self.isCity():
		s.Base = 100*self.CityStrength + rs.Realm.City.GarrisonPercent*self.Garrison
	case attacking && f.Shot:
		s.Base = 100 * self.Type.Ranged
	default:
		s.Base = 100 * self.Type.Strength
	}
	combat := &rs.Realm.Combat
	if attacking && f.AcrossRiver && !f.Shot && !self.Effects.Has(rules.Amphibious) {
		s.add(combat.River, "across a river")
	}
	if !attacking && (self.isCity() || !self.Type.Class.Exposed) {
		f.cover(rs, &s)
	}
	if attacking {
		s.add(combat.MixedArms*self.OtherArms, "mixed arms")
	}
	s.add(self.Aura, cmp.Or(self.Leader, "great leader"))
	s.add(max(combat.UnhappyLimit, combat.Unhappy*max(0, -self.Happiness)), "unhappiness")
	holds := func(c rules.Condition) bool { return f.holds(rs, c, self, other, attacking) }
	self.Effects.Modifiers(func(e *rules.Effect, times int) {
		for _, m := range e.Combat {
			if applies(m, other, holds) {
				s.add(m.Percent*times, cmp.Or(m.Label, e.Source.Name))
			}
		}
	})
	percent := 100
	for _, m := range s.Modifiers {
		percent += m.Percent
	}
	exact := max(1, s.Base*max(percent, combat.Weakest))
	s.Strength = rules.Ratio(exact, 1, 100)
	return s, exact
}

func (s *Side) add(percent int, source string) {
	if percent != 0 {
		s.Modifiers = append(s.Modifiers, Modifier{percent, source})
	}
}

func (f Fight) cover(rs *rules.Ruleset, s *Side) {
	combat := &rs.Realm.Combat
	f.Ground.Cover(rs, s.add)
	if f.Defender.InFort {
		s.add(combat.Fort, "fort")
	}
	s.add(combat.Fortify*min(f.Defender.Fortified, combat.FortifyTurns), "fortified")
}

func applies(m rules.Modifier, other Fighter, holds func(rules.Condition) bool) bool {
	return !slices.ContainsFunc(m.All, func(c rules.Condition) bool { return !holds(c) }) &&
		(len(m.Any) == 0 || slices.ContainsFunc(m.Any, holds)) &&
		(len(m.Against) == 0 || !other.isCity() && slices.Contains(m.Against, other.Type.Class))
}

func (f Fight) holds(rs *rules.Ruleset, c rules.Condition, self, other Fighter, attacking bool) bool {
	switch c {
	case rules.Attacking, rules.Defending:
		return attacking == (c == rules.Attacking)
	case rules.InShot, rules.InMelee:
		return f.Shot == (c == rules.InShot)
	case rules.RoughGround, rules.OpenGround:
		return f.Ground.Rough() == (c == rules.RoughGround)
	case rules.AsCity, rules.AsUnit:
		return self.isCity() == (c == rules.AsCity)
	case rules.Garrisoned:
		return self.Garrison > 0
	case rules.AtHome:
		return self.AtHome
	case rules.VsCity:
		return other.isCity()
	case rules.VsWounded:
		return !other.isCity() && rs.Realm.Units.HitPoints-other.HP >= rs.Realm.Combat.Wounded
	case rules.VsBarbarians:
		return other.Barbarian
	}
	return false
}
