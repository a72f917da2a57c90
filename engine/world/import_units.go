package world

import "strconv"

func (im *importer) addUnits(entries []UnitEntry) {
	name := func(e *UnitEntry) string { return "unit " + strconv.Itoa(e.ID) }
	units := make([]Unit, len(entries)) // one allocation, in the order they are visited
	next := 0
	var followers []UnitEntry
	each(im, entries, name, func(e *UnitEntry) {
		u := &units[next]
		next++
		im.fillUnit(u, e)
		r := im.regionAt(e.X, e.Y)
		if !im.newID(e.ID, im.Unit(e.ID) != nil) || r == nil || u.Faction == nil {
			return
		}
		im.AddUnit(u, r, im.shelter(e, r))
		// A follower in its place is the rule; the others are sorted below.
		if e.Stack != 0 && u.prev != nil && u.prev.Head().ID == e.Stack && len(followers) == 0 {
			u.leader = u.prev.Head()
		} else if e.Stack != 0 {
			followers = append(followers, *e)
		}
	})
	each(im, followers, name, func(e *UnitEntry) {
		switch u, leader := im.Unit(e.ID), im.Unit(e.Stack); {
		case leader == nil || leader == u:
			im.fault("stack is %d, which is not another unit", e.Stack)
		case leader.leader != nil || u.Leads():
			im.fault("stack is %d, but stacks have one level: a follower can't lead", e.Stack)
		case leader.region != u.region || leader.inside != u.inside:
			im.fault("stack is %d, which is not in the same region and building or ship", e.Stack)
		default:
			u.Follow(leader)
		}
	})
}

func (im *importer) fillUnit(u *Unit, e *UnitEntry) {
	rs := im.Rules
	*u = Unit{
		ID: e.ID, Faction: im.factionOf(e.Faction), Name: e.Name, Description: e.Description,
		People: im.bounded("people", e.People, 0, im.maxPeople), Money: im.amount("money", e.Money),
		Items: lookupCounts(im, &rs.Items, "item", e.Items), Skills: lookupCounts(im, &rs.Skills, "skill", e.Skills),
		Spells: lookupSet(im, &rs.Spells, "spell", e.Spells), CombatSpell: lookup(im, &rs.Spells, "spell", e.CombatSpell),
		Guard: e.Guard, Behind: e.Behind, Default: e.Default, Ongoing: e.Ongoing, Standing: e.Standing,
		Typed: im.typed(e),
	}
	if u.Name == "" {
		u.Name = u.FirstName()
	}
	if u.CombatSpell != nil && !u.CombatSpell.Combat() {
		im.fault("%s is not a combat spell", e.CombatSpell)
	}
}

// shelter finds the building or ship that an entry names.
func (im *importer) shelter(e *UnitEntry, r *Region) *Structure {
	kind, id, find := "building", e.Building, im.Building
	switch {
	case e.Building != 0 && e.Ship != 0:
		im.fault("is in both a building and a ship")
		return nil
	case e.Ship != 0:
		kind, id, find = "ship", e.Ship, im.Ship
	case e.Building == 0:
		return nil
	}
	if s := find(id); s != nil && s.Region == r {
		return s
	}
	im.fault("there is no %s %d in region %s", kind, id, r.Coord)
	return nil
}
