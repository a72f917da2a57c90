package soldiers

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// gear lists the items of some kind that a unit can use.
func (b *battle) gear(u *world.Unit, keep func(*rules.Item) bool) (items []holding) {
	for _, held := range u.Items {
		if keep(held.Of) && b.turn.CanUse(u, held.Of) {
			items = append(items, held)
		}
	}
	return items
}

// prefer moves the items that a unit has chosen to the front, in the order of its choice.
func prefer(items []holding, chosen []*rules.Item) {
	for _, choice := range slices.Backward(chosen) {
		if i := slices.IndexFunc(items, func(held holding) bool { return held.Of == choice }); i > 0 {
			held := items[i]
			copy(items[1:], items[:i])
			items[0] = held
		}
	}
}

// equip hands out all of a company's gear but its wards.
func (b *battle) equip(c *company) {
	if c.squads[0].spell == nil {
		b.arm(c)
		b.saddle(c)
	}
	b.protect(c)
	b.prescribe(c)
}

func (b *battle) arm(c *company) {
	u := c.unit
	weapons := b.gear(u, func(i *rules.Item) bool {
		return i.Weapon != nil && (i.Weapon.Unskilled || b.turn.Level(u, i.Weapon.Skill) > 0)
	})
	slices.SortStableFunc(weapons, func(a, b holding) int { return b.Of.Weapon.Rank - a.Of.Weapon.Rank })
	prefer(weapons, u.Weapons)
	c.squads.handOut(weapons, anyone, func(s *squad, item *rules.Item) {
		b.wield(&s.kit, item.Weapon, b.turn.Level(u, item.Weapon.Skill))
	})
}

// wield arms a fighter who has some level in the weapon's skill.
func (b *battle) wield(k *kit, w *rules.Weapon, level int) {
	k.weapon, k.skill = w, level+w.Bonus
	if b.rules.Odds == nil {
		if !w.Ranged {
			k.defence.Melee = k.skill
		}
		return
	}
	k.defence.Melee = w.Defence
	if !w.NoSkillInDefence {
		k.defence.Melee += level
	}
	switch w.Strokes {
	case rules.HalfSkill:
		k.strokes = max(1, (level+1)/2)
	case rules.WholeSkill:
		k.strokes = max(1, level)
	}
}

// saddle hands out mounts. Those of a race that is its own take no other.
func (b *battle) saddle(c *company) {
	u := c.unit
	canRide := func(m *rules.Mount) bool {
		return m != nil && (m.Flies || b.region.Terrain.Riding) && b.turn.Level(u, m.Skill) >= m.Level
	}
	mounts := b.gear(u, func(i *rules.Item) bool { return canRide(i.Mount) })
	slices.SortStableFunc(mounts, func(a, b holding) int { return b.Of.Mount.Rank - a.Of.Mount.Rank })
	// With odds, even those take one whom it doesn't help.
	wants := func(s *squad) bool {
		return s.ownMount() == nil && (b.rules.Odds != nil || b.mountHelp(s.weapon) != "")
	}
	c.squads.handOut(mounts, wants, func(s *squad, item *rules.Item) { b.ride(s, item.Mount) })
	for _, s := range c.squads {
		if own := s.ownMount(); canRide(own) {
			b.ride(s, own)
		}
	}
}

func (s *squad) ownMount() *rules.Mount {
	if s.race == nil {
		return nil
	}
	return s.race.Mount
}

// mountHelp says what a mount does for one with some weapon, which may be nil.
func (b *battle) mountHelp(w *rules.Weapon) rules.MountHelp {
	switch {
	case b.rules.Odds != nil && w != nil:
		return w.MountHelps
	case b.rules.Odds != nil, w != nil && !w.Ranged:
		return rules.HelpsBoth
	}
	return ""
}

func (b *battle) ride(s *squad, m *rules.Mount) {
	s.mount = m
	bonus := m.Bonus
	if m.MaxLevel > 0 {
		bonus = (min(b.turn.Level(s.company.unit, m.Skill), m.MaxLevel) + 1) / 2
	}
	switch b.mountHelp(s.weapon) {
	case rules.HelpsBoth:
		s.skill += bonus
		s.defence.Melee += bonus
	case rules.HelpsDefence:
		s.defence.Melee += bonus
	}
}

// protect hands out armor, the best first, and the items with a power.
func (b *battle) protect(c *company) {
	o := &c.squads
	armor := b.gear(c.unit, func(i *rules.Item) bool { return i.Armor != nil && (i.Armor.Covert || !b.record.Assassination) })
	slices.SortStableFunc(armor, func(a, b holding) int {
		return cmp.Compare(b.Of.Armor.Saves*a.Of.Armor.OutOf, a.Of.Armor.Saves*b.Of.Armor.OutOf)
	})
	prefer(armor, c.unit.Armor)
	o.handOut(armor, anyone, func(s *squad, item *rules.Item) { s.armor = item.Armor })
	with := func(power rules.Power) []holding {
		return b.gear(c.unit, func(i *rules.Item) bool { return i.Power == power })
	}
	o.handOut(with(rules.PowerHeal), anyone, func(s *squad, _ *rules.Item) { s.healer = true })
	o.handOut(with(rules.PowerShield), anyone, func(s *squad, _ *rules.Item) { s.shieldstone = true })
	o.handOut(with(rules.PowerAmplify), anyone, func(s *squad, item *rules.Item) { s.amplify = max(1, item.Factor) })
}

// ward hands out one of each ward but only one shield, and settles each squad's special.
// It comes last, as a ward raises only a defence that is still too low.
func (b *battle) ward(c *company) {
	bear := func(s *squad, item *rules.Item) {
		s.defence = combine(s.defence, item.Ward.AtLeast, raise)
		s.offer(item.Ward.Talent)
	}
	wards := func(shield bool) []holding {
		return b.gear(c.unit, func(i *rules.Item) bool { return i.Ward != nil && i.Ward.Shield == shield })
	}
	for charm := range slices.Chunk(wards(false), 1) {
		c.squads.handOut(charm, anyone, bear)
	}
	c.squads.handOut(wards(true), anyone, bear)
	for _, s := range c.squads {
		if s.weapon != nil {
			s.offer(s.weapon.Talent)
		}
		if special := s.talent.Special; special != nil {
			s.defence.Melee += special.OwnDefence * s.talent.Level
		}
	}
}

// raise lifts a defence to a floor, of which 0 is none.
func raise(level, floor int) int {
	if floor == 0 {
		return level
	}
	return max(level, floor)
}

// offer gives a talent, which may be nil, to one who has none yet.
func (k *kit) offer(talent *rules.Talent) {
	if talent != nil && k.talent.Special == nil {
		k.talent = *talent
	}
}

// combine joins two sets of defences, type by type.
func combine(a, b rules.Defences, join func(a, b int) int) rules.Defences {
	return rules.Defences{
		Melee: join(a.Melee, b.Melee), Ranged: join(a.Ranged, b.Ranged),
		Energy: join(a.Energy, b.Energy), Spirit: join(a.Spirit, b.Spirit), Weather: join(a.Weather, b.Weather),
	}
}
