package report

import (
	"strconv"

	"github.com/turnpost/turnpost/rules"
)

// lie is one sentence on the ground of a hex.
func (r *Region) lie(rs *rules.Ruleset) string {
	if features := r.features(rs); features != "" {
		return features
	}
	terrain := rs.Terrains.Find(r.Terrain)
	if terrain != nil && terrain.Water {
		return "Open water."
	}
	for _, exit := range r.Exits {
		if neighbour := rs.Terrains.Find(exit.Terrain); neighbour != nil && neighbour.Water {
			return "On the coast."
		}
	}
	return "Inland."
}

// kind words what a structure is: "Building, size 10" or "Longboat, needs 5".
func (s *Structure) kind(rs *rules.Ruleset) string {
	switch {
	case s.Type == "":
		return "Building, size " + strconv.Itoa(s.Size)
	case s.WorkLeft > 0:
		return rules.Title(find(&rs.Ships, s.Type).Name) + ", needs " + strconv.Itoa(s.WorkLeft)
	}
	return rules.Title(find(&rs.Ships, s.Type).Name)
}

// stackSize counts the members of the stack that units[0] leads, or 1.
func stackSize(units []Unit) int {
	n := 1
	for n < len(units) && units[n].Stack == units[0].ID {
		n++
	}
	return n
}

// brief says in a few words what an own unit is.
func (u *Unit) brief(rs *rules.Ruleset) string {
	if u.Type != "" {
		return find(&rs.UnitTypes, u.Type).Name + ", hits " + strconv.Itoa(u.HP)
	}
	if u.People == 1 {
		return "1 man, $" + strconv.Itoa(u.Money)
	}
	return strconv.Itoa(u.People) + " men, $" + strconv.Itoa(u.Money)
}

// heads counts a typed unit as one man, as clients want an item on every unit.
func (u *Unit) heads() int {
	if u.Type != "" {
		return 1
	}
	return u.People
}
