package rules

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

func (s *sentences) race(rs *Ruleset, r *Race) {
	s.add(r.Text != "", "%s", r.Text)
	if r.SpecialMaxLevel > r.MaxLevel && len(r.SpecialSkills) > 0 {
		s.add(true, "This race reaches level %d in %s, and %d in any other skill.", r.SpecialMaxLevel, english.And(Names(r.SpecialSkills)), r.MaxLevel)
	} else {
		s.add(true, "This race reaches level %d in every skill.", r.MaxLevel)
	}
	s.add(r.Leader, "Leaders share a unit with no others, and they alone can teach.")
	s.add(r.Leader && rs.HasLore(), "Only they become mages.")
	s.add(r.Upkeep > 0, "Each costs %d silver a turn.", r.Upkeep)
	s.bearing(rs, r.Weight, r.Capacity, r.Speed)
	s.mount(r.Mount)
	s.habitat(rs, "Found in %s.", func(t *Terrain) bool { return slices.Contains(t.Races, r) })
}

func (s *sentences) creature(rs *Ruleset, c *Creature) {
	s.add(c.Text != "", "%s", c.Text)
	s.add(true, "A creature that makes %s a round at level %d, and takes %s to kill.", english.Count(c.Attacks, "attack"), c.Attack, english.Count(c.Hits, "hit"))
	if rs.HasOdds() {
		s.add(true, "Its defence is %s.", cmp.Or(c.Defence.Describe(), "0"))
		s.talent(c.Talent)
	} else {
		s.add(true, "Its defence is %d.", c.Defence.Melee)
	}
	var levels sentences
	levels.add(c.Tactics > 0, "tactics %d", c.Tactics)
	levels.add(c.Stealth > 0, "stealth %d", c.Stealth)
	levels.add(c.Observation > 0, "observation %d", c.Observation)
	s.list("It has %s.", levels)
	s.bearing(rs, c.Weight, c.Capacity, c.Speed)
	if rs.HasMonsters() {
		s.wild(rs, c)
	}
	summoners := Names(where(rs.Skills.All, func(skill *Skill) bool {
		return slices.ContainsFunc(skill.Castings, func(casting Casting) bool { return casting.Creature == c })
	}))
	s.list("Mages summon it with %s.", summoners)
	s.add(c.DecayPercent > 0, "In a player's unit, %d%% die each turn.", c.DecayPercent)
	if c.HolderNeeds != nil {
		s.add(true, "It goes wild unless its unit knows %s.", c.HolderNeeds.Name)
	}
	s.add(c.CanBeGiven, "It can be given to another unit.")
}

// wild tells of a creature as a monster.
func (s *sentences) wild(rs *Ruleset, c *Creature) {
	s.habitat(rs, "It roams %s.", func(t *Terrain) bool {
		return c == t.Wildlife.Small || c == t.Wildlife.Humanoid || c == t.Wildlife.Big
	})
	s.add(c.Hostility > 0, "In the wild its hostility is %d.", c.Hostility)
	s.add(c.LootSilver > 0 && c.Loot == nil, "Each wild one that is slain yields up to %d silver.", c.LootSilver)
	if c.LootSilver > 0 && c.Loot != nil {
		s.add(true, "Each wild one that is slain yields up to %d silver, and %s loot.", c.LootSilver, c.Loot.Name)
	}
}
