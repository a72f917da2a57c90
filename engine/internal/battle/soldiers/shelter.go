package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// shelters lists the places in a building or ship, which may be nil, the best first.
func (b *battle) shelters(home *world.Structure) (list []rules.Shelter) {
	switch {
	case home == nil || home.IsLair():
	case home.IsShip():
		for _, hulls := range home.Hulls() {
			list = append(list, rules.Shelter{Places: hulls.N * hulls.Of.Shelter.Places, Defence: hulls.Of.Shelter.Defence})
		}
		slices.SortStableFunc(list, func(a, b rules.Shelter) int { return b.Defence.Melee - a.Defence.Melee })
	case home.Kind == nil:
		list = append(list, rules.Shelter{Places: home.Size, Defence: rules.Defences{Melee: b.rules.Shelter, Ranged: b.rules.Shelter}})
	case home.WorkLeft == 0:
		list = append(list, home.Kind.Shelter)
	}
	return list
}

// shelter gives a company the places that those ahead of it have not taken.
func (b *battle) shelter(c *company, taken map[*world.Structure]int) {
	home := c.unit.Inside()
	if home == nil {
		return
	}
	var housed []*squad
	ahead := taken[home]
	for _, shelter := range b.shelters(home) {
		c.squads.give(shelter.Places-ahead, func(s *squad) bool { return !slices.Contains(housed, s) }, func(s *squad) {
			s.defence = b.behindWalls(&s.kit, shelter.Defence)
			housed = append(housed, s)
		})
		ahead = max(0, ahead-shelter.Places)
	}
	taken[home] += c.people
}

// behindWalls is a fighter's defence in a shelter. Against magic, that gives a creature only what a person has there.
func (b *battle) behindWalls(k *kit, walls rules.Defences) rules.Defences {
	add := func(a, b int) int { return a + b }
	sum := combine(k.defence, walls, add)
	if k.creature == nil {
		return sum
	}
	better := combine(k.defence, combine(b.unarmed(nil).defence, walls, add), func(a, b int) int { return max(a, b) })
	better.Melee, better.Ranged = sum.Melee, sum.Ranged
	return better
}

// placesAhead counts, for each fighting unit in a building or fleet that holds both
// sides, the fighters who come before it there.
func placesAhead(attackers, defenders []*world.Unit) map[*world.Unit]int {
	held := map[*world.Structure]bool{}
	for _, u := range attackers {
		held[u.Inside()] = u.Inside() != nil
	}
	var shared []*world.Structure
	for _, u := range defenders {
		if held[u.Inside()] {
			held[u.Inside()] = false
			shared = append(shared, u.Inside())
		}
	}
	if len(shared) == 0 {
		return nil
	}
	fights, ahead := map[*world.Unit]bool{}, map[*world.Unit]int{}
	for _, u := range slices.Concat(attackers, defenders) {
		fights[u] = true
	}
	for _, home := range shared {
		n := 0
		for u := range home.Units() {
			if fights[u] {
				ahead[u] = n
				n += u.Soldiers()
			}
		}
	}
	return ahead
}
