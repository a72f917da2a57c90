package world

import (
	"errors"
	"fmt"
	"slices"
)

// The bounds of a world. They keep the sums and products of the rules from
// overflow. Play comes near them only by gathering what a world file gave.
const (
	maxAmount     = 2 * maxFileTotal
	maxFileTotal  = 1_000_000_000_000_000_000
	maxFileAmount = 1_000_000_000_000
	maxPeople     = 10_000_000
	maxNumber     = 1_000_000_000
)

// Check returns the first broken invariant, or nil.
func (w *World) Check() error {
	factions := make(map[*Faction]bool, len(w.Factions))
	for _, f := range w.Everyone() {
		factions[f] = true
		for id := range f.Attitudes {
			if other := w.Party(id); other == f || other == nil || !other.IsPlayer() && w.ControllerName(other) == "" {
				return fmt.Errorf("faction %d: has an attitude to faction %d, which is not another faction", f.ID, id)
			}
		}
	}
	listed := 0
	for _, r := range w.Regions {
		if err := w.checkRegion(r); err != nil {
			return fmt.Errorf("region %s: %w", r.Coord, err)
		}
		for u := range r.Units() {
			listed++
			if err := w.checkUnit(u, r, factions); err != nil {
				return fmt.Errorf("unit %d: %w", u.ID, err)
			}
		}
	}
	if listed != w.units.count {
		return fmt.Errorf("%d units exist, but the regions list %d", w.units.count, listed)
	}
	if err := w.checkRealms(); err != nil {
		return err
	}
	return w.checkEffects()
}

func inRange(n int) bool { return n >= 0 && n <= maxAmount }

func (w *World) checkRegion(r *Region) error {
	switch {
	case !inRange(r.Peasants) || !inRange(r.Money):
		return fmt.Errorf("has %d peasants and %d money", r.Peasants, r.Money)
	case r.Terrain.Water && r.Peasants > 0:
		return errors.New("has peasants at sea")
	}
	if i := slices.IndexFunc(r.Buildings, func(s *Structure) bool { return r.Terrain.Water && !s.IsLair() }); i >= 0 {
		return fmt.Errorf("has building %d at sea", r.Buildings[i].ID)
	}
	for _, structures := range [...][]*Structure{r.Buildings, r.Ships} {
		for _, s := range structures {
			if index, _ := w.structuresLike(s); s.Region != r || index[s.ID] != s || s.Size < 0 || s.WorkLeft < 0 {
				return fmt.Errorf("%s is misplaced, or has a negative size or work", s)
			}
		}
	}
	return nil
}

func (w *World) checkUnit(u *Unit, r *Region, factions map[*Faction]bool) error {
	switch {
	case w.Unit(u.ID) != u || u.region != r || u.inside != nil && u.inside.Region != r:
		return errors.New("is not where it is listed")
	case !factions[u.Faction]:
		return errors.New("has no faction")
	case !inRange(u.People) || !inRange(u.Money):
		return fmt.Errorf("has %d people and %d money", u.People, u.Money)
	case !u.IsCompany() && (u.HP < 1 || u.HP > w.Rules.Realm.Units.HitPoints || u.People != 0):
		return fmt.Errorf("has a type, %d hit points and %d people", u.HP, u.People)
	case u.Type.Naval() && u.inside != nil || u.Type.Naval() != u.Head().Type.Naval():
		return errors.New("mixes warships with a building, a ship or a stack of land units")
	case r.Terrain.Water && !u.inside.IsShip() && !u.Type.Naval() && !w.Rules.HasGaits() && u.Faction != w.Monsters:
		return errors.New("is at sea without a ship")
	case u.Leader() != nil && (u.prev == nil || u.prev.stack != u.stack):
		return fmt.Errorf("follows unit %d, but does not stand in its stack", u.Leader().ID)
	}
	if err := w.checkPeople(u); err != nil {
		return err
	}
	for _, held := range u.Items {
		if !inRange(held.N) {
			return fmt.Errorf("has %d %s", held.N, held.Of.Plural)
		}
	}
	for _, days := range u.Skills {
		if !inRange(days.N) {
			return fmt.Errorf("has %d days of %s", days.N, days.Of.Name)
		}
	}
	return nil
}

func (w *World) checkPeople(u *Unit) error {
	heads := 0
	for _, folk := range u.Races {
		if heads += folk.N; folk.N < 0 {
			return fmt.Errorf("has %s", folk.Of.Amount(folk.N))
		}
	}
	if w.Rules.HasRaces() && heads != u.People {
		return fmt.Errorf("has %d people, and %d in its races", u.People, heads)
	}
	for _, beasts := range u.Creatures {
		if !inRange(beasts.N) {
			return fmt.Errorf("has %s", beasts.Of.Amount(beasts.N))
		}
	}
	return nil
}

func (w *World) checkRealms() error {
	for _, f := range w.Everyone() {
		if !inRange(f.Treasury) || !inRange(f.Science) || !inRange(f.Culture) {
			return fmt.Errorf("faction %d: has %d in its treasury, %d science and %d culture", f.ID, f.Treasury, f.Science, f.Culture)
		}
	}
	for _, c := range w.Cities() {
		switch {
		case c.Region.City != c || c.Region.Claimant != c || !slices.Contains(c.Faction.Cities, c) || w.Party(c.Faction.ID) != c.Faction:
			return fmt.Errorf("city %d: is not where it is listed, or has no faction", c.ID)
		case c.Population < 1 || c.HP < 1 || !inRange(c.Food) || !inRange(c.Production) || !inRange(c.Culture):
			return fmt.Errorf("city %d: has %d citizens and %d hit points, or a store below zero", c.ID, c.Population, c.HP)
		case slices.ContainsFunc(c.Territory, func(r *Region) bool { return r.Claimant != c }):
			return fmt.Errorf("city %d: lists territory that is not its own", c.ID)
		}
	}
	for _, b := range w.Rules.Buildings.All {
		if w.wonders[b] > 1 {
			return fmt.Errorf("the wonder %s stands in %d cities", b.Key, w.wonders[b])
		}
	}
	return nil
}
