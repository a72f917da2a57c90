package report

import (
	"fmt"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// companiesIn gathers the reader's units in a hex that have people, and counts all its soldiers there.
func (r *Report) companiesIn(region *Region) (companies roll, soldiers int) {
	for i := range region.Units {
		if u := &region.Units[i]; u.Faction == r.Faction.ID {
			soldiers += u.soldiers()
			if u.People > 0 {
				companies.addUnit(u)
			}
		}
	}
	return companies, soldiers
}

func (l *roll) threat(region *Region, danger string) Notice {
	return Notice{Kind: NoticeThreat, Text: listFirstFew(l.names) + ": " + danger, Units: l.units, Place: new(region.Coord())}
}

// isWild reports whether a unit is of monsters, as far as can be told.
func (r *Report) isWild(u *Unit) bool {
	return u.OnlyCreatures() && (u.Faction == 0 || u.Faction == r.Monsters)
}

// monsterThreats warns of the monsters that share a hex with the reader's people.
func (r *Report) monsterThreats(rs *rules.Ruleset) (items []Notice) {
	if !rs.HasMonsters() {
		return nil
	}
	for i := range r.Regions {
		region := &r.Regions[i]
		bands, percent := r.predators(region, rs)
		if len(bands) == 0 {
			continue
		}
		if companies, _ := r.companiesIn(region); len(companies.units) > 0 {
			danger := fmt.Sprintf("At %s, %s may attack before anyone moves. The chance is up to %d%% in each turn that they see and can catch you.",
				region.Coord(), listFirstFew(bands), percent)
			items = append(items, companies.threat(region, danger))
		}
	}
	return items
}

// predators names a hex's monsters that ever attack, with the chance that any does if all its people are their prey.
func (r *Report) predators(region *Region, rs *rules.Ruleset) (bands []string, percent int) {
	const certain = 1_000_000
	prey := 0
	for i := range region.Units {
		if u := &region.Units[i]; r.Guards == 0 || u.Faction != r.Guards {
			prey += u.People
		}
	}
	calm, spared := max(rs.Monsters.LeastCalm, rs.Monsters.Calm-prey), certain
	for i := range region.Units {
		u := &region.Units[i]
		if hostility := u.hostility(rs); hostility > 0 && r.isWild(u) {
			bands = append(bands, u.who()+" with "+u.label(rs))
			spared = spared * max(0, calm-hostility) / calm
		}
	}
	return bands, 100 - spared*100/certain
}

func (u *Unit) hostility(rs *rules.Ruleset) (highest int) {
	for _, beasts := range u.Creatures {
		if creature := rs.Creatures.Find(beasts.Key); creature != nil {
			highest = max(highest, creature.Hostility)
		}
	}
	return highest
}

// force is the enemy's units in one hex.
type force struct {
	name     string
	soldiers int
}

// hostileThreats warns of enemies under rules where a unit that arrives attacks at once:
// of all in the reader's own hex, and of those next to it that are the more.
func (r *Report) hostileThreats() (items []Notice) {
	forces := r.forces()
	if len(forces) == 0 {
		return nil
	}
	for i := range r.Regions {
		region := &r.Regions[i]
		companies, soldiers := r.companiesIn(region)
		if len(companies.units) == 0 {
			continue
		}
		if danger := dangerFrom(forces, region.Coord(), soldiers); danger != "" {
			items = append(items, companies.threat(region, danger))
		}
	}
	return items
}

func dangerFrom(forces map[hex.Coord]force, at hex.Coord, soldiers int) string {
	if f, met := forces[at]; met {
		return fmt.Sprintf("%s is with them at %s, and can attack before anyone moves. The enemy has %d there, and you %d.", f.name, at, f.soldiers, soldiers)
	}
	var worst hex.Coord
	most := soldiers
	for _, d := range hex.Directions {
		if next := at.Step(d); forces[next].soldiers > most {
			worst, most = next, forces[next].soldiers
		}
	}
	if most == soldiers {
		return ""
	}
	return fmt.Sprintf("%s at %s can march in and attack next turn. The enemy has %d there, and you %d at %s.", forces[worst].name, worst, most, soldiers, at)
}

// forces finds the players' units in sight that the reader is hostile to, or whose faction has just attacked it.
func (r *Report) forces() map[hex.Coord]force {
	truces, unmasked := r.truces(), r.unmasked()
	forces := map[hex.Coord]force{}
	for i := range r.Regions {
		region := &r.Regions[i]
		for _, b := range r.strangers(region, unmasked) {
			if _, foe := truces(b.faction); !foe || b.faction == r.Guards {
				continue
			}
			f := forces[region.Coord()]
			if f.name == "" {
				f.name = b.first.who() + " of " + r.partyName(b.faction)
			}
			f.soldiers += b.people
			forces[region.Coord()] = f
		}
	}
	return forces
}
