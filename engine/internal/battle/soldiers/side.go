package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// company is a unit in a battle, or the peasants if unit is nil. Here and in a
// squad, creatures count among the people.
type company struct {
	unit         *world.Unit
	squads       outfit
	people, dead int
	tactics      int
}

func (c *company) standing() int { return c.people - c.dead }

// kit is all that one fighter brings to a battle.
type kit struct {
	spell    *rules.Spell
	weapon   *rules.Weapon
	armor    *rules.Armor
	creature *rules.Creature
	talent   rules.Talent
	defence  rules.Defences
	// strokes is its attacks in a round.
	skill, strokes, amplify int
	weakenedBy              marks

	behind, healer, shieldstone bool
}

func (k *kit) ranged() bool { return k.spell != nil || k.weapon != nil && k.weapon.Ranged }

func (k *kit) deadly() bool { return k.spell == nil || k.spell.Effect == rules.SpellKill }

func (k *kit) wardsFear() bool { return k.weapon != nil && k.weapon.WardsFear }

// hits is how many it takes to kill the fighter.
func (k *kit) hits() int {
	if k.creature == nil {
		return 1
	}
	return k.creature.Hits
}

// squad is those of a company who are of one kind, and have one kit.
type squad struct {
	kit
	company      *company
	side         *side
	people, lost int

	// These count only before and after the fight.
	race   *rules.Race
	mount  *rules.Mount
	remedy *rules.Remedy
}

func (s *squad) standing() int { return s.people - s.lost }

// lose counts some as dead, or with a negative number as healed.
func (s *squad) lose(n int) {
	s.lost += n
	s.company.dead += n
	s.side.alive -= n
}

type side struct {
	enemy     *side
	companies []*company
	squads    []*squad
	// mustered is how many were alive at first.
	mustered, alive int
	// edge is what its tactics add to attack and defence in this round.
	tactics, edge int
	healed        int
	layers        layers
	// ranks hold each fighter, while the battle is fought one by one.
	ranks
	// army takes their place once it is fought in bulk.
	army *army
}

func (s *side) bled() bool { return s.alive < s.mustered }

// tactician is the first company with the side's best tactics.
func (s *side) tactician() *company {
	return s.companies[slices.IndexFunc(s.companies, func(c *company) bool { return c.tactics == s.tactics })]
}

func (s *side) canKill() bool {
	if s.army != nil {
		return s.army.canKill()
	}
	return s.ranks.canKill()
}
