package report

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// OwnUnits yields the reader's units with their regions, in execution order.
func (r *Report) OwnUnits() iter.Seq2[*Region, *Unit] {
	return func(yield func(*Region, *Unit) bool) {
		for i := range r.Regions {
			region := &r.Regions[i]
			for j := range region.Units {
				if u := &region.Units[j]; u.Faction == r.Faction.ID && !yield(region, u) {
					return
				}
			}
		}
	}
}

// AttitudeTo is what the reader has declared toward a faction.
func (r *Report) AttitudeTo(faction int) rules.Attitude {
	name := r.Faction.DefaultAttitude
	for _, a := range r.Faction.Attitudes {
		if a.Faction == faction {
			name = a.Attitude
		}
	}
	attitude, _ := rules.ParseAttitude(name)
	return attitude
}

// figure is one labelled fact.
type figure struct {
	Label, Value string
	// Full is how full the store is that it tells of, if any.
	Full *meter
	// Many is the length of a list so long that a page may fold it away.
	Many int
}

type meter struct{ Stored, Needed int }

// figureList gathers figures, and skips those with no value.
type figureList []figure

func (l *figureList) add(label, value string) {
	if value != "" {
		*l = append(*l, figure{Label: label, Value: value})
	}
}

func (l *figureList) addKeys(label string, keys []string) {
	const few = 8
	l.add(label, strings.Join(keys, ", "))
	if len(keys) > few {
		(*l)[len(*l)-1].Many = len(keys)
	}
}

// addQuota adds a limit as clients read it.
func (l *figureList) addQuota(label string, q Quota) {
	l.add(label, fmt.Sprintf("%d (%d)", q.Used, q.Limit))
}

// addStore adds a store that fills: "pottery, 4 of 12, due in 2 turns".
func (l *figureList) addStore(label, what string, stored, needed, rate int) {
	text := fmt.Sprintf("%s, %d of %d", what, stored, needed)
	if rate > 0 || stored >= needed {
		text += ", due in " + english.Count(max(1, (needed-stored+rate-1)/max(1, rate)), "turn")
	}
	*l = append(*l, figure{Label: label, Value: text, Full: &meter{stored, needed}})
}

// census sums up the reader's holdings.
type census struct{ cities, units, people, money, upkeep, magicians int }

func (r *Report) census(rs *rules.Ruleset) (c census) {
	for range r.OwnCities() {
		c.cities++
	}
	for _, u := range r.OwnUnits() {
		c.units++
		c.people += u.People
		c.money += u.Money
		c.upkeep += u.Upkeep(rs)
		for _, s := range u.Skills {
			if rs.Magic != nil && s.Skill == rs.Magic.Skill.Key {
				c.magicians += u.People
			}
		}
	}
	return c
}

func (r *Report) figures(rs *rules.Ruleset) (l figureList) {
	c := r.census(rs)
	l = r.scoreFigures()
	if rs.HasCities() {
		l = append(l, r.realmFigures(c)...)
	}
	l.add("Units", strconv.Itoa(c.units))
	l.add("People", strconv.Itoa(c.people))
	unclaimed := textIf(rs.HasUnclaimed(), " and $"+strconv.Itoa(r.Faction.Unclaimed)+" unclaimed")
	l.add("Silver", fmt.Sprintf("$%d in purses%s; the people's upkeep is $%d a turn", c.money, unclaimed, c.upkeep))
	if p := r.Faction.Points; p != nil {
		l.addQuota("Regions", p.Regions)
		l.addQuota("Quartermasters", p.Quartermasters)
		if rs.Magic == nil {
			l.addQuota("Mages", p.Mages)
		}
		l.addQuota("Apprentices", p.Apprentices)
	}
	if rs.Magic != nil {
		l.addQuota("Mages", Quota{c.magicians, rs.Magic.Magicians})
	}
	if r.Faction.Initiative > 0 {
		l.add("Initiative", fmt.Sprintf("place %d in the turn just played; it is drawn anew each turn", r.Faction.Initiative))
	}
	return l
}
