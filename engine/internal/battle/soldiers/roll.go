package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// maxListed is how many units the battles of one hex list in a turn before later
// ones are abridged. An army may fight every faction there, and all of them watch.
const maxListed = 2000

var unitsListed = turn.NewTable[*world.Region, int]()

// callRoll records the sides as they stand before the fight. The target is nil for the peasants.
func (b *battle) callRoll(attacker, target *world.Unit) {
	b.record.Attackers = report.Side{Leader: attacker.ID, Units: b.roll(b.attackers)}
	b.record.Defenders.Units = b.roll(b.defenders)
	if target != nil {
		b.record.Defenders.Leader = target.ID
	}
}

func (b *battle) roll(s *side) []report.Fighter {
	recognized, martial := b.recognizer(s.enemy), b.martialSkills()
	list := make([]report.Fighter, len(s.companies))
	for i, c := range s.companies {
		u := c.unit
		if u == nil {
			list[i] = report.Fighter{Name: "Peasants", People: c.people}
			continue
		}
		f := report.Fighter{ID: u.ID, Name: u.Name, Items: b.shownItems(c), Behind: u.Behind}
		c.count(&f)
		if recognized(u) {
			f.Faction = u.Faction.ID
		}
		for _, skill := range martial {
			if level := b.turn.Level(u, skill); level > 0 {
				f.Levels = append(f.Levels, report.Count{Key: skill.Key, Amount: level})
			}
		}
		list[i] = f
	}
	return list
}

// count fills in who of a unit fights.
func (c *company) count(f *report.Fighter) {
	var races rules.Counts[*rules.Race]
	var creatures rules.Counts[*rules.Creature]
	for _, s := range c.squads {
		if s.creature != nil {
			creatures.Add(s.creature, s.people)
			continue
		}
		f.People += s.people
		if s.race != nil {
			races.Add(s.race, s.people)
		}
	}
	f.Races, f.Creatures = turn.AppendCounts(nil, races), turn.AppendCounts(nil, creatures)
}

// veiled reports whether the roll shows only what the enemy makes out.
func (b *battle) veiled() bool { return b.turn.Rules.HasGuarding() || b.record.Assassination }

// recognizer returns the test of whether a side can tell a unit's faction.
func (b *battle) recognizer(s *side) func(*world.Unit) bool {
	if !b.veiled() {
		return func(*world.Unit) bool { return true }
	}
	var eyes vision.Eyes
	for _, c := range s.companies {
		if c.unit != nil {
			eyes = eyes.JoinedBy(b.turn.World, c.unit)
		}
	}
	return func(u *world.Unit) bool {
		_, faction := eyes.MakeOut(b.turn.World, u)
		return faction
	}
}

// shownItems is all that a unit has, or on a veiled roll only its gear for battle.
func (b *battle) shownItems(c *company) (shown []report.Holding) {
	if !b.veiled() {
		return turn.AppendHoldings(nil, c.unit.Items)
	}
	for _, held := range c.unit.Items {
		if b.record.Assassination {
			held.N = 1
		}
		if i := held.Of; i.Weapon != nil || i.Armor != nil || i.Mount != nil || i.Ward != nil {
			shown = append(shown, report.Holding{Item: i.Key, Amount: held.N})
		}
	}
	return shown
}

// martialSkills are those whose levels the roll shows.
func (b *battle) martialSkills() []*rules.Skill {
	if b.rules.Odds == nil {
		return nil
	}
	skills := []*rules.Skill{b.rules.Tactics, b.rules.Odds.Skill}
	for _, item := range b.turn.Rules.Items.All {
		if item.Mount != nil && !slices.Contains(skills, item.Mount.Skill) {
			skills = slices.Insert(skills, 2, item.Mount.Skill)
		}
		if item.Weapon != nil && !slices.Contains(skills, item.Weapon.Skill) {
			skills = append(skills, item.Weapon.Skill)
		}
	}
	return skills
}

// publish gives the record to every player who is in the hex, or has fought from outside it.
func (b *battle) publish() {
	listed := unitsListed.In(b.turn)
	if listed[b.region] > maxListed {
		abridge(&b.record.Attackers)
		abridge(&b.record.Defenders)
	}
	listed[b.region] += len(b.record.Attackers.Units) + len(b.record.Defenders.Units)
	readers, sideOf := Onlookers(b.turn, b.region), map[*world.Faction]*side{}
	for _, f := range readers {
		sideOf[f] = nil
	}
	for _, s := range b.sides() {
		for _, c := range s.companies {
			if c.unit == nil {
				continue
			}
			if _, reads := sideOf[c.unit.Faction]; !reads {
				readers = append(readers, c.unit.Faction)
			}
			sideOf[c.unit.Faction] = s
		}
	}
	for _, f := range readers {
		if f.IsPlayer() {
			b.turn.Of(f).Battles = append(b.turn.Of(f).Battles, b.recordFor(sideOf[f]))
		}
	}
}

// recordFor is the record as those of one side read it, or with nil the onlookers.
func (b *battle) recordFor(own *side) report.Battle {
	record := b.record
	if b.murdered() && own != b.attackers {
		victim := record.Defenders.Units[0]
		record = turn.NewBattle(b.region)
		record.Assassination, record.Winner = true, report.AttackersWon
		record.Attackers.Units = []report.Fighter{}
		record.Defenders = report.Side{Leader: victim.ID, Units: []report.Fighter{{ID: victim.ID, Name: victim.Name}}, Losses: 1}
	}
	if b.veiled() {
		record.Attackers.Own, record.Defenders.Own = own == b.attackers, own == b.defenders
	}
	return record
}

// abridge leaves a side its leader, each faction's first unit, and an entry for
// the rest of each faction's.
func abridge(s *report.Side) {
	var named, rests []report.Fighter
	counts, restOf := map[int]int{}, map[int]int{}
	for _, f := range s.Units {
		count, met := counts[f.Faction]
		if !met || f.ID == s.Leader {
			named = append(named, f)
			counts[f.Faction] = count
			continue
		}
		if count == 0 {
			restOf[f.Faction] = len(rests)
			rests = append(rests, report.Fighter{Faction: f.Faction})
		}
		counts[f.Faction]++
		rest := &rests[restOf[f.Faction]]
		rest.People += f.People
		rest.Losses += f.Losses
		rest.Races, rest.Creatures = merged(rest.Races, f.Races), merged(rest.Creatures, f.Creatures)
	}
	for _, rest := range rests {
		rest.Name = english.Count(counts[rest.Faction], "more unit")
		named = append(named, rest)
	}
	s.Units = named
}

// merged adds some counts to a list of its own.
func merged(list, more []report.Count) []report.Count {
	for _, count := range more {
		if i := slices.IndexFunc(list, func(c report.Count) bool { return c.Key == count.Key }); i >= 0 {
			list[i].Amount += count.Amount
		} else {
			list = append(list, count)
		}
	}
	return list
}
