package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// outfit is a company's squads.
type outfit []*squad

// give changes the first n people who want something.
func (o *outfit) give(n int, wants func(*squad) bool, change func(*squad)) {
	for i := 0; i < len(*o) && n > 0; i++ {
		s := (*o)[i]
		if !wants(s) {
			continue
		}
		if s.people > n {
			rest := *s
			rest.people, s.people = s.people-n, n
			*o = slices.Insert(*o, i+1, &rest)
		}
		change(s)
		n -= s.people
	}
}

type holding = rules.Count[*rules.Item]

// handOut gives each person who wants one of the items one, while they last.
func (o *outfit) handOut(items []holding, wants func(*squad) bool, give func(*squad, *rules.Item)) {
	var served []*squad
	for _, held := range items {
		o.give(held.N, func(s *squad) bool { return isPerson(s) && wants(s) && !slices.Contains(served, s) }, func(s *squad) {
			give(s, held.Of)
			served = append(served, s)
		})
	}
}

func anyone(*squad) bool { return true }

func isPerson(s *squad) bool { return s.creature == nil }

// newCompany adds a company with nobody in it to a side's roll.
func (s *side) newCompany(u *world.Unit) *company {
	c := &company{unit: u}
	s.companies = append(s.companies, c)
	return c
}

// recruit adds a squad to one of the side's companies.
func (s *side) recruit(c *company, k kit, race *rules.Race, n int) {
	c.squads = append(c.squads, &squad{kit: k, company: c, side: s, people: n, race: race})
	c.people += n
	s.mustered += n
	s.alive += n
}

// unarmed is the kit of a unit's person who has no gear, or with nil of a peasant.
func (b *battle) unarmed(u *world.Unit) kit {
	k := kit{skill: b.rules.Unarmed, strokes: 1, amplify: 1}
	if odds := b.rules.Odds; odds != nil {
		k.skill, k.defence = 0, odds.Person
		if u != nil {
			k.skill = b.turn.Level(u, odds.Skill)
		}
	}
	k.defence.Melee = k.skill
	return k
}

func kitOf(c *rules.Creature) kit {
	k := kit{creature: c, skill: c.Attack, defence: c.Defence, strokes: c.Attacks, amplify: 1}
	k.offer(c.Talent)
	return k
}

func (b *battle) enlistPeasants(s *side) {
	if b.region.Peasants > 0 {
		c := s.newCompany(nil)
		s.recruit(c, b.unarmed(nil), nil, b.region.Peasants)
		s.squads = append(s.squads, c.squads...)
	}
}

// enlist calls up and equips a unit. taken counts the places taken in buildings and fleets.
func (b *battle) enlist(s *side, u *world.Unit, taken map[*world.Structure]int) {
	c := s.newCompany(u)
	b.callUp(s, c, u.People, u.Races, u.Creatures)
	b.equip(c)
	b.shelter(c, taken)
	b.ward(c)
	c.tactics = b.turn.Level(u, b.rules.Tactics)
	for _, beasts := range u.Creatures {
		c.tactics = max(c.tactics, beasts.Of.Tactics)
	}
	s.tactics = max(s.tactics, c.tactics)
	s.squads = append(s.squads, c.squads...)
}

// enlistOne is enlist for one person of a unit, who has no shelter and no tactics.
// Of a unit without people it takes a creature.
func (b *battle) enlistOne(s *side, u *world.Unit) {
	c := s.newCompany(u)
	if u.People > 0 {
		b.callUp(s, c, 1, b.turn.DrawPeople(u, 1), nil)
	} else {
		s.recruit(c, kitOf(u.Creatures[0].Of), nil, 1)
	}
	b.equip(c)
	b.ward(c)
	s.squads = append(s.squads, c.squads...)
}

// callUp fills a company with people, who may have races, and with creatures.
func (b *battle) callUp(s *side, c *company, people int, races rules.Counts[*rules.Race], creatures rules.Counts[*rules.Creature]) {
	u := c.unit
	person := b.unarmed(u)
	person.behind = u.Behind
	person.healer = slices.ContainsFunc(u.Spells, func(s *rules.Spell) bool { return s.Effect == rules.SpellHeal })
	if spell := u.CombatSpell; spell != nil && b.turn.Casters(u, spell) > 0 {
		person.spell = spell
	}
	if level := b.turn.Level(u, u.CombatSkill); level > 0 {
		person.talent = rules.Talent{Special: u.CombatSkill.Special, Level: level}
	}
	if len(races) == 0 && people > 0 {
		s.recruit(c, person, nil, people)
	}
	for _, folk := range races {
		s.recruit(c, person, folk.Of, folk.N)
	}
	for _, beasts := range creatures {
		s.recruit(c, kitOf(beasts.Of), nil, beasts.N)
	}
}
