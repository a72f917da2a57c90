package desk

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// choices lists what might fill a gap that a syntax has some name for. The engine sifts them later.
func (m *menu) choices(spec *orders.Spec, name string) []Choice {
	rs, book := m.Rules, m.book()
	switch name {
	case "unit", "follower":
		return m.unitChoices(spec)
	case "faction":
		if spec.Keyword() == "DECLARE" {
			return append(m.factionChoices(), m.wildFactions()...)
		}
		return m.factionChoices()
	case "CITY number":
		return m.cityTargets()
	case "ship":
		return structures(m.region.Ships)
	case "building":
		if m.city == nil {
			return structures(m.region.Buildings)
		}
		return m.projects(spec, false)
	case "unit type":
		return m.projects(spec, true)
	case "item":
		return m.itemChoices(spec)
	case "race":
		return m.raceChoices(spec)
	case "creature":
		return entries(&rs.Creatures, book.Creatures, m.givable(spec, func(u *report.Unit) []report.Count { return u.Creatures }))
	case "building type":
		return m.buildingTypes()
	case "ship type":
		if !spec.Month {
			return m.hullChoices(spec)
		}
		if rs.HasWorks() {
			return m.shipTypes()
		}
	case "spell":
		return entries(&rs.Spells, book.Spells, m.unit.Spells)
	case "build":
		return entries(&rs.Builds, book.Builds, m.training().CanBuild)
	case "promotion":
		return vouched(entries(&rs.Promotions, book.Promotions, m.training().CanChoose))
	case "ability":
		return m.abilities()
	case "skill":
		return m.skillChoices(spec)
	case "raw good", "made good":
		return entries(&rs.Items, book.Items, m.products(spec))
	case "direction", "class":
		return nil // the map and the items serve better
	}
	return m.parsersChoices(spec, name)
}

// parsersChoices serves for a gap of any name, if it is an order's first.
func (m *menu) parsersChoices(spec *orders.Spec, name string) (choices []Choice) {
	start, rest, _ := strings.Cut(strings.ReplaceAll(spec.Syntax, "[", "<"), "<")
	if !strings.HasPrefix(rest, name) {
		return nil
	}
	for _, word := range orders.Complete(start, spec.Scope, m.Rules).Words {
		if c, err := orders.ParseLine(start+word, m.Rules); err == nil && c.Spec == spec {
			choices = append(choices, Choice{Value: word, Label: strings.ReplaceAll(word, "_", " ")})
		}
	}
	return choices
}

func entries[T rules.Named](catalog *rules.Catalog[T], described []rulesjson.Rule, keys []string) (choices []Choice) {
	var none T
	for _, key := range keys {
		if entry := catalog.Find(key); entry != none {
			e := entry.Base()
			choices = append(choices, Choice{Value: key, Label: e.Name, Detail: described[e.Index].Does, Anchor: rulebook.Anchor(entry)})
		}
	}
	return choices
}

func vouched(choices []Choice) []Choice {
	for i := range choices {
		choices[i].vouched = true
	}
	return choices
}

func (m *menu) training() *report.Training { return cmp.Or(m.unit.Training, &report.Training{}) }

// nearby is as far as anything is likely to shoot.
const nearby = 4

// mostUnits is as many as a list can usefully hold.
const mostUnits = 100

// unitChoices are, for a fight, the strangers nearby. Else they are those in the hex, own ones first.
func (m *menu) unitChoices(spec *orders.Spec) []Choice {
	switch {
	case takes[orders.Transport](spec):
		return m.consignees()
	case spec.Phase == rules.PhaseIntrigue:
		return m.unitsIn(m.region, func(u *report.Unit) bool { return u.Faction != m.Report.Faction.ID })
	}
	fights := fights(spec)
	var own, foreign []Choice
	for i := range m.Report.Regions {
		region := &m.Report.Regions[i]
		if region != m.region && (!fights || region.Coord().Distance(m.region.Coord()) > nearby) {
			continue
		}
		for _, u := range region.Units {
			c := unitChoice(&u)
			if u.Faction != m.Report.Faction.ID {
				foreign = append(foreign, c)
			} else if u.ID != m.Unit && !fights && !(spec.Type == reflect.TypeFor[orders.Stack]() && together(&u, m.unit)) {
				own = append(own, c)
			}
		}
	}
	if !fights {
		own = append(own, m.newUnits()...)
	}
	all := slices.Concat(own, foreign)
	return all[:min(len(all), mostUnits)]
}

func unitChoice(u *report.Unit) Choice {
	return Choice{Value: strconv.Itoa(u.ID), Label: fmt.Sprintf("%s (%d)", u.Name, u.ID)}
}

func (m *menu) unitsIn(r *report.Region, keep func(*report.Unit) bool) (choices []Choice) {
	for i := range r.Units {
		if u := &r.Units[i]; u.ID != m.Unit && len(choices) < mostUnits && keep(u) {
			choices = append(choices, unitChoice(u))
		}
	}
	return choices
}

// keepsPost reports whether a unit owns a building from which goods are sent.
func (d *Desk) keepsPost(r *report.Region, u *report.Unit) bool {
	return slices.ContainsFunc(r.Buildings, func(s report.Structure) bool {
		kind := d.Rules.Structures.Find(s.Type)
		return s.Owner == u.ID && kind != nil && kind.Post
	})
}

// consignees are the posts, the nearest first, and for a post also the own units near it.
func (m *menu) consignees() (choices []Choice) {
	isPost := m.keepsPost(m.region, m.unit)
	distance := func(r report.Region) int { return r.Coord().Distance(m.region.Coord()) }
	regions := only(m.Report.Regions, func(r report.Region) bool { return len(r.Units) > 0 })
	slices.SortStableFunc(regions, func(a, b report.Region) int { return distance(a) - distance(b) })
	for _, r := range regions {
		choices = append(choices, m.unitsIn(&r, func(u *report.Unit) bool {
			return m.keepsPost(&r, u) || isPost && u.Faction == m.Report.Faction.ID && distance(r) <= m.Rules.Transport.FreeRange
		})...)
	}
	return choices[:min(len(choices), mostUnits)]
}

func together(a, b *report.Unit) bool { return cmp.Or(a.Stack, a.ID) == cmp.Or(b.Stack, b.ID) }

// newUnits are those that the draft forms in the hex.
func (m *menu) newUnits() (choices []Choice) {
	for _, sheet := range m.set.Units {
		for _, c := range sheet.Commands {
			if form, ok := c.Order.(orders.Form); ok && m.units[sheet.ID].region == m.region {
				name := "new " + strconv.Itoa(form.Alias)
				choices = append(choices, Choice{Value: name, Label: name})
			}
		}
	}
	return choices
}

func (m *menu) cityTargets() (choices []Choice) {
	for _, region := range m.Report.Regions {
		if c := region.City; c != nil && c.Own == nil && region.Coord().Distance(m.region.Coord()) <= nearby {
			choices = append(choices, Choice{Value: "city " + strconv.Itoa(c.ID), Label: fmt.Sprintf("%s [%d]", c.Name, c.ID)})
		}
	}
	return choices
}

func (d *Desk) factionChoices() (choices []Choice) {
	for _, f := range d.Report.Factions {
		if d.isPlayer(f.ID) {
			choices = append(choices, Choice{Value: strconv.Itoa(f.ID), Label: fmt.Sprintf("%s (%d)", f.Name, f.ID), vouched: true})
		}
	}
	return choices
}

// wildFactions are the guards and the monsters, toward whom a player may have an attitude.
func (d *Desk) wildFactions() (choices []Choice) {
	for _, f := range d.Report.Factions {
		if f.ID == d.Report.Guards || f.ID == d.Report.Monsters {
			choices = append(choices, Choice{Value: strconv.Itoa(f.ID), Label: f.Name})
		}
	}
	return choices
}

func structures(all []report.Structure) (choices []Choice) {
	for _, s := range all {
		choices = append(choices, Choice{Value: strconv.Itoa(s.ID), Label: fmt.Sprintf("%s [%d]", s.Name, s.ID)})
	}
	return choices
}

// itemsAtHand are the unit's, then its fellows', then the market's.
func (m *menu) itemsAtHand() (keys []string) {
	add := func(key string) {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, u := range slices.Concat([]report.Unit{*m.unit}, m.region.Units) {
		for _, held := range u.Items {
			if u.Faction == m.Report.Faction.ID {
				add(held.Item)
			}
		}
	}
	if c := m.region.City; c != nil && c.Market != nil {
		for _, quote := range c.Market.Quotes {
			add(quote.Item)
		}
	}
	return keys
}

// products are the items of the unit's skills that one form of PRODUCE takes.
func (m *menu) products(spec *orders.Spec) (keys []string) {
	for _, item := range m.Rules.Items.All {
		if !m.knows(item.Skill) {
			continue
		}
		if c, err := orders.ParseLine(spec.Keyword()+" "+item.Key, m.Rules); err == nil && c.Spec == spec {
			keys = append(keys, item.Key)
		}
	}
	return keys
}

// abilities spells out one that wants a tech with each that is open.
func (m *menu) abilities() (choices []Choice) {
	for _, c := range entries(&m.Rules.Abilities, m.book().Abilities, m.training().Abilities) {
		if !m.Rules.Abilities.Find(c.Value).Does(rules.DoFreeTech) {
			choices = append(choices, c)
			continue
		}
		for _, tech := range m.Report.Faction.Realm.CanResearch {
			choices = append(choices, Choice{Value: c.Value + " " + tech.Key, Label: c.Label + ": " + strings.ReplaceAll(tech.Key, "_", " "), Anchor: c.Anchor})
		}
	}
	return choices
}
