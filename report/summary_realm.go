package report

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// OwnCities yields the reader's cities with their regions, in execution order.
func (r *Report) OwnCities() iter.Seq2[*Region, *City] {
	return func(yield func(*Region, *City) bool) {
		for i := range r.Regions {
			if region := &r.Regions[i]; region.City != nil && region.City.Own != nil && !yield(region, region.City) {
				return
			}
		}
	}
}

// Affordable lists the policies that the stored culture pays for.
func (r *Realm) Affordable() []Option {
	return slices.DeleteFunc(slices.Clone(r.CanAdopt), func(o Option) bool { return o.Cost > r.Culture })
}

// Label names the effect's source, and says how long it lasts.
func (e Effect) Label() string {
	label := words(strings.TrimSpace(e.Source + " " + e.Key))
	if e.TurnsLeft > 0 {
		label += ", " + turns(e.TurnsLeft) + " left"
	}
	return rules.Title(label)
}

func words(key string) string { return strings.ReplaceAll(key, "_", " ") }

func turns(n int) string {
	if n == 1 {
		return "1 turn"
	}
	return strconv.Itoa(n) + " turns"
}

// progress words a store that fills: "4 of 12, done in 2 turns".
func progress(stored, needed, rate int) string {
	text := fmt.Sprintf("%d of %d", stored, needed)
	if rate > 0 || stored >= needed {
		text += ", full in " + turns(max(1, (needed-stored+rate-1)/max(1, rate)))
	}
	return text
}

// decisions lists what waits for the player to choose.
func (r *Report) decisions() (items []string) {
	realm := r.Faction.Realm
	if realm == nil || r.Faction.Status != Playing {
		return nil
	}
	var idle, picks []string
	cities := 0
	for _, c := range r.OwnCities() {
		if cities++; len(c.Own.Queue) == 0 {
			idle = append(idle, fmt.Sprintf("%s [%d]", c.Name, c.ID))
		}
	}
	for _, u := range r.OwnUnits() {
		if u.Training != nil && u.Training.Picks > 0 {
			picks = append(picks, fmt.Sprintf("%s (%d)", u.Name, u.ID))
		}
	}
	add := func(when bool, text string) {
		if when {
			items = append(items, text)
		}
	}
	add(len(picks) > 0, "A promotion is waiting for CHOOSE: "+some(picks)+".")
	add(len(idle) > 0, "Nothing to TRAIN or CONSTRUCT is queued: "+some(idle)+".")
	add(cities > 0 && len(realm.Research) == 0 && len(realm.CanResearch) > 0, "No tech is queued; write RESEARCH TECH.")
	add(len(realm.Affordable()) > 0, "You have the culture to ADOPT a policy.")
	add(realm.Happiness < 0, "Your people are unhappy, so cities grow slowly and units fight worse.")
	return items
}

func some(names []string) string {
	if len(names) > maxAlerts {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxAlerts], ", "), len(names)-maxAlerts)
	}
	return strings.Join(names, ", ")
}

// figureList gathers figures, and skips those with no value.
type figureList []figure

func (l *figureList) add(label, value string) {
	if value != "" {
		*l = append(*l, figure{label, value})
	}
}

func (l *figureList) addKeys(label string, keys []string) { l.add(label, strings.Join(keys, ", ")) }

func optionKeys(options []Option) (keys []string) {
	for _, o := range options {
		keys = append(keys, o.Key)
	}
	return keys
}

func (r *Report) realmFigures() (l figureList) {
	realm, cities := r.Faction.Realm, 0
	for range r.OwnCities() {
		cities++
	}
	l.add("Cities", strconv.Itoa(cities))
	l.add("Treasury", fmt.Sprintf("$%d, with $%d coming in and $%d going out each turn", realm.Treasury, realm.Income, realm.Upkeep))
	if len(realm.Research) > 0 {
		l.add("Research", realm.Research[0].Key+", "+progress(realm.Science, realm.Research[0].Cost, realm.Yields.Science))
		l.addKeys("Then", optionKeys(realm.Research[1:]))
	} else {
		l.add("Research", fmt.Sprintf("none; %d science stored, %d a turn", realm.Science, realm.Yields.Science))
	}
	culture := fmt.Sprintf("%d stored, %d a turn", realm.Culture, realm.Yields.Culture)
	if len(realm.CanAdopt) > 0 {
		culture += fmt.Sprintf("; the cheapest policy takes %d", slices.MinFunc(realm.CanAdopt, func(a, b Option) int { return a.Cost - b.Cost }).Cost)
	}
	l.add("Culture", culture)
	l.add("Happiness", fmt.Sprintf("%d; toward a golden age, %d of %d", realm.Happiness, realm.Joy, realm.JoyNeeded))
	l.addKeys("Luxuries", realm.Luxuries)
	l.addKeys("Techs", realm.Techs)
	var great, foes []string
	for _, s := range realm.GreatPeople {
		great = append(great, fmt.Sprintf("%s %d of %d", words(s.Type), s.Points, s.Needed))
	}
	for _, id := range realm.AtWar {
		foes = append(foes, fmt.Sprintf("%s (%d)", plain(r.NameOf(id)), id))
	}
	l.addKeys("Great people", great)
	l.addKeys("At war with", foes)
	return l
}

// figures describe an own city.
func (c *City) figures(rs *rules.Ruleset) (l figureList) {
	own := c.Own
	yields := own.Yields.String()
	if own.Focus != "" {
		yields += "; focus on " + own.Focus
	}
	l.add("Yields", yields)
	l.add("Growth", fmt.Sprintf("%+d food a turn, %s", own.Surplus, progress(own.Food, own.FoodNeeded, own.Surplus)))
	if len(own.Queue) > 0 {
		l.add("Making", own.Queue[0].Key+", "+progress(own.Production, own.Queue[0].Cost, own.Yields.Production))
		l.addKeys("Then", optionKeys(own.Queue[1:]))
	} else {
		l.add("Making", fmt.Sprintf("nothing; %d production stored", own.Production))
	}
	l.addKeys("Buildings", own.Buildings)
	var units, buildings []string
	for _, o := range own.CanMake {
		offer := o.Key + " " + strconv.Itoa(o.Cost)
		if t := rs.UnitTypes.Find(o.Key); o.Unit && t != nil {
			for _, goods := range t.Goods {
				offer += " and " + goods.Of.Amount(goods.N)
			}
			units = append(units, offer)
		} else {
			buildings = append(buildings, offer)
		}
	}
	l.addKeys("Can train", units)
	l.addKeys("Can construct", buildings)
	return l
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
	l.addKeys("Can build", t.CanBuild)
	if kind != nil && kind.Great != "" {
		l.addKeys("Can use", t.Abilities)
	}
	if t.Fortified > 0 {
		l.add("Fortified", turns(t.Fortified))
	}
	if t.SetUp {
		l.add("Set up", "yes")
	}
	return l
}

// features words what is on a hex, or returns "".
func (r *Region) features(rs *rules.Ruleset) string {
	var parts []string
	add := func(when bool, text string) {
		if when {
			parts = append(parts, text)
		}
	}
	spoilt := map[bool]string{true: "pillaged "}
	add(r.Hills, "hills")
	add(r.Feature != "", words(r.Feature))
	add(r.Resource != "", find(&rs.Resources, r.Resource).Name)
	add(r.Improvement != "", spoilt[r.Pillaged]+words(r.Improvement))
	add(r.Road, spoilt[r.Pillaged && r.Improvement == ""]+"road")
	add(r.Camp, "a barbarian camp")
	add(len(r.Rivers) > 0, "a river to the "+strings.Join(r.Rivers, " and "))
	if len(parts) == 0 {
		return ""
	}
	return "Has " + strings.Join(parts, ", ") + "."
}
