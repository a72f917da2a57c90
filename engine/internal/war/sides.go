package war

import (
	"slices"

	"github.com/turnpost/turnpost/engine/combat"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// party is a unit or a city in a fight.
type party struct {
	unit *world.Unit
	city *world.City
}

func (p party) faction() *world.Faction {
	if p.city != nil {
		return p.city.Faction
	}
	return p.unit.Faction
}

func (p party) region() *world.Region {
	if p.city != nil {
		return p.city.Region
	}
	return p.unit.Region()
}

func (p party) String() string {
	if p.city != nil {
		return p.city.String()
	}
	return p.unit.String()
}

func (p party) tell(t *turn.Turn, e report.Event, format string, args ...any) {
	if p.city != nil {
		t.TellCity(p.city, e, format, args...)
	} else {
		t.Tell(p.unit, e, format, args...)
	}
}

// engagement is one attack. It has a defender, or else it has helpless units:
// civilians, or all aboard a ship.
type engagement struct {
	*turn.Turn
	attacker, defender party
	shot               bool
	place              *world.Region
	// named is the unit that the order named, if any.
	named    *world.Unit
	helpless []*world.Unit
	record   report.Battle
	// mood and auras spare a look at the whole realm for each member of a stack.
	mood  map[*world.Faction]int
	auras map[auraKey]int
}

type auraKey struct {
	faction *world.Faction
	region  *world.Region
	naval   bool
}

// choose settles who answers, from a city or some units, and reports whether
// there is anyone to fight.
func (e *engagement) choose(members []*world.Unit) bool {
	f := e.attacker.faction()
	if c := e.place.City; c != nil && (world.AtWar(f, c.Faction) || c.Faction == e.Neutral && e.named == nil) {
		e.defender.city = c
		return true
	}
	enemies := slices.DeleteFunc(slices.Clone(members), func(u *world.Unit) bool { return !world.AtWar(f, u.Faction) })
	if len(enemies) == 0 {
		return false
	}
	if e.defender.unit = e.strongest(enemies); e.defender.unit != nil {
		return true
	}
	if e.named == nil {
		e.named = enemies[0]
	}
	if !e.named.Passenger() {
		e.helpless = slices.DeleteFunc(e.named.Head().WithFollowers(), func(u *world.Unit) bool { return !world.AtWar(f, u.Faction) })
		return true
	}
	ship := e.named.Inside()
	escorts := slices.DeleteFunc(slices.Collect(e.place.Units()), func(u *world.Unit) bool { return u.Faction != ship.Owner().Faction })
	if e.defender.unit = e.strongest(escorts); e.defender.unit == nil {
		e.helpless = slices.Collect(ship.Units())
	}
	return true
}

// strongest is the military unit that would defend best, those BEHIND last.
func (e *engagement) strongest(units []*world.Unit) (best *world.Unit) {
	bestStrength := 0
	for _, u := range units {
		if !u.Type.Military() || u.Passenger() || u.Faction == e.attacker.faction() {
			continue
		}
		_, side := e.against(party{unit: u}).Resolve(e.Rules)
		if best == nil || best.Behind && !u.Behind || best.Behind == u.Behind && side.Strength > bestStrength {
			best, bestStrength = u, side.Strength
		}
	}
	return best
}

func (e *engagement) against(defender party) combat.Fight {
	from := e.attacker.region()
	d, adjacent := from.Toward(e.place.Coord)
	return combat.Fight{
		Attacker: e.fighter(e.attacker), Defender: e.fighter(defender),
		Ground: e.place.Ground(), Shot: e.shot, AcrossRiver: adjacent && from.Rivers.Has(d),
	}
}

func (e *engagement) fighter(p party) combat.Fighter {
	f, r := p.faction(), p.region()
	if e.mood == nil {
		e.mood, e.auras = map[*world.Faction]int{}, map[auraKey]int{}
	}
	if _, known := e.mood[f]; !known {
		e.mood[f] = e.Happiness(f)
	}
	fighter := combat.Fighter{Happiness: e.mood[f], AtHome: r.Owner() == f, Barbarian: f == e.Barbarians}
	if c := p.city; c != nil {
		fighter.HP, fighter.Effects, fighter.CityStrength = c.HP, e.CityEffects(c), e.Strength(c)
		for u := range r.Units() {
			if u.Faction == f && u.Type != nil {
				fighter.Garrison = max(fighter.Garrison, u.Type.Strength)
			}
		}
		return fighter
	}
	u := p.unit
	fighter.Type, fighter.HP, fighter.Effects = u.Type, u.HP, e.UnitEffects(u)
	fighter.Fortified, fighter.InFort, fighter.Aura = u.Fortified, e.inFort(u), e.aura(auraKey{f, r, u.Type.Naval()})
	return fighter
}

// inFort reports whether a unit's building has room for it, after the military
// units ahead of it.
func (e *engagement) inFort(u *world.Unit) bool {
	fort := u.Inside()
	if fort == nil || fort.IsShip() {
		return false
	}
	room := fort.Size / e.Rules.Realm.Combat.FortSizePerUnit
	for other := range fort.Units() {
		if room == 0 || other == u {
			break
		}
		if other.Type.Military() {
			room--
		}
	}
	return room > 0
}

// aura is the best of a faction's leaders near a hex, on land or at sea.
func (e *engagement) aura(key auraKey) int {
	best, known := e.auras[key]
	if known {
		return best
	}
	for r := range e.Around(key.region, e.Rules.Realm.Combat.AuraRange) {
		for u := range r.Units() {
			if u.Faction == key.faction && u.Type != nil && u.Type.Naval() == key.naval {
				best = max(best, e.UnitEffects(u).Get(rules.Aura))
			}
		}
	}
	e.auras[key] = best
	return best
}
