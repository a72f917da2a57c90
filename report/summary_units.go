package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// daysEach is how long each of a unit's people has trained in a skill.
func (u *Unit) daysEach(s Skill) int { return s.Days / max(1, u.People) }

// labelUnlessInName is the unit's label, unless its name says as much.
func (u *Unit) labelUnlessInName(rs *rules.Ruleset) string {
	return textIf(!strings.EqualFold(u.Name, u.label(rs)), u.label(rs))
}

// headCount counts a typed unit as one man, as clients want an item on every unit.
func (u *Unit) headCount() int {
	if u.Type != "" {
		return 1
	}
	return u.People
}

// label says what any unit is: "archer", "5 men" or "1 leader, 3 wolves".
func (u *Unit) label(rs *rules.Ruleset) string {
	if u.Type != "" {
		return find(&rs.UnitTypes, u.Type).Name
	}
	var p page
	return string(p.members(u, rs).paragraph)
}

// members adds a company's people and creatures.
func (p *page) members(u *Unit, rs *rules.Ruleset) *page {
	l := p.listHere()
	count := func(n int, one, many string) {
		if n == 1 {
			many = one
		}
		l.next().number(n).add(" ").add(many)
	}
	if len(u.Races) == 0 && (u.People > 0 || len(u.Creatures) == 0) {
		count(u.People, "man", "men")
	}
	for _, folk := range u.Races {
		race := find(&rs.Races, folk.Key)
		count(folk.Amount, race.Name, race.Plural)
	}
	for _, beasts := range u.Creatures {
		creature := find(&rs.Creatures, beasts.Key)
		count(beasts.Amount, creature.Name, creature.Plural)
	}
	return p
}

// OnlyCreatures reports whether the unit has creatures, and no people.
func (u *Unit) OnlyCreatures() bool { return u.People == 0 && len(u.Creatures) > 0 }

// soldiers counts a company's people and creatures.
func (u *Unit) soldiers() int { return u.People + total(u.Creatures) }

func total(counts []Count) (n int) {
	for _, c := range counts {
		n += c.Amount
	}
	return n
}

// Upkeep is the silver that the unit's people cost in a month.
func (u *Unit) Upkeep(rs *rules.Ruleset) (due int) {
	if len(u.Races) == 0 {
		return u.People * rs.Company.Upkeep
	}
	for _, folk := range u.Races {
		if race := rs.Races.Find(folk.Key); race != nil {
			due += folk.Amount * race.Upkeep
		}
	}
	return due
}

// fullHealth is the hit points of an unhurt typed unit.
func fullHealth(rs *rules.Ruleset) int {
	if !rs.HasTypedUnits() {
		return 0
	}
	return rs.Realm.Units.HitPoints
}

// stackSize counts the members of the stack that units[0] leads, or 1.
func stackSize(units []Unit) int {
	n := 1
	for n < len(units) && units[n].Stack == units[0].ID {
		n++
	}
	return n
}

// stacking words the place of units[0] in its stack, or returns "".
func stacking(units []Unit) string {
	if leader := units[0].Stack; leader != 0 {
		return "stacked under " + strconv.Itoa(leader)
	}
	if n := stackSize(units); n > 1 {
		return "leading a stack of " + strconv.Itoa(n)
	}
	return ""
}

// figures describe a typed unit, beyond its type and hit points.
func (u *Unit) figures(rs *rules.Ruleset) (l figureList) {
	kind, t := rs.UnitTypes.Find(u.Type), cmp.Or(u.Training, &Training{})
	if kind.Military() {
		l.add("Strength", strconv.Itoa(kind.Strength))
	}
	if kind != nil && kind.Ranged > 0 {
		l.add("Shoots", fmt.Sprintf("%d at range %d", kind.Ranged, cmp.Or(t.Range, kind.Range)))
	}
	if u.Training == nil {
		return l
	}
	l.add("Moves", strconv.Itoa(t.Moves))
	if t.XP > 0 || t.Level > 1 {
		l.add("Experience", fmt.Sprintf("level %d, %d of %d", t.Level, t.XP, t.XPNeeded))
	}
	l.addKeys("Promotions", t.Promotions)
	l.addKeys("Can choose", t.CanChoose)
	l.add("Can upgrade to", t.UpgradesTo)
	if len(t.CanBuild) > 0 {
		l.addKeys("Can build with "+buildOrder(rs), t.CanBuild)
	}
	if kind != nil && kind.Great != "" {
		l.addKeys("Can use", t.Abilities)
	}
	if t.Task != "" {
		l.add("Working on", t.Task+", "+english.Count(t.Progress, "turn")+" spent")
	}
	if t.Fortified > 0 {
		l.add("Fortified", english.Count(t.Fortified, "turn"))
	}
	if t.SetUp {
		l.add("Set up", "yes")
	}
	return l
}
