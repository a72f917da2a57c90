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

// decisions lists what waits for the player to choose.
func (r *Report) decisions() (items []notice) {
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
	add := func(when bool, section, text string) {
		if when {
			items = append(items, notice{Text: text, Section: section})
		}
	}
	add(len(picks) > 0, "units", "A promotion is waiting for CHOOSE: "+some(picks)+".")
	add(len(idle) > 0, "cities", "Nothing to TRAIN or CONSTRUCT is queued: "+some(idle)+".")
	add(cities > 0 && len(realm.Research) == 0 && len(realm.CanResearch) > 0, "realm", "No tech is queued; write RESEARCH TECH.")
	add(len(realm.Affordable()) > 0, "realm", "You have the culture to ADOPT a policy.")
	add(realm.Happiness < 0, "realm", "Your people are unhappy, so cities grow slowly and units fight worse.")
	return items
}

func some(names []string) string {
	if len(names) > maxAlerts {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxAlerts], ", "), len(names)-maxAlerts)
	}
	return strings.Join(names, ", ")
}

func optionKeys(options []Option) (keys []string) {
	for _, o := range options {
		keys = append(keys, o.Key)
	}
	return keys
}

func (r *Report) realmFigures(c census) (l figureList) {
	realm := r.Faction.Realm
	l.add("Cities", strconv.Itoa(c.cities))
	l.add("Treasury", fmt.Sprintf("$%d, with $%d coming in and $%d going out each turn", realm.Treasury, realm.Income, realm.Upkeep))
	if len(realm.Research) > 0 {
		l.addStore("Research", realm.Research[0].Key, realm.Science, realm.Research[0].Cost, realm.Yields.Science)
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

// choice is a tech or policy on offer.
type choice struct{ Key, Cost, Does string }

func techChoices(rs *rules.Ruleset, options []Option) (choices []choice) {
	for _, o := range options {
		tech := cmp.Or(rs.Techs.Find(o.Key), &rules.Tech{})
		choices = append(choices, choice{o.Key, strconv.Itoa(o.Cost) + " science", tech.Effect.Summary})
	}
	return choices
}

func policyChoices(rs *rules.Ruleset, options []Option) (choices []choice) {
	for _, o := range options {
		policy := cmp.Or(rs.Policies.Find(o.Key), &rules.Policy{})
		choices = append(choices, choice{o.Key, strconv.Itoa(o.Cost) + " culture", policy.Effect.Summary})
	}
	return choices
}

// effects leaves out what a tech merely allows, which shows in what cities and
// workers can do, and after the first report what is the same for everyone.
func (r *Report) effects(rs *rules.Ruleset) (l figureList) {
	for _, e := range r.Faction.Realm.Effects {
		tech := rs.Techs.Find(e.Key)
		goesWithout := e.Source == "tech" && tech != nil && tech.Effect.OnlyAllows() || e.Source == "everyone" && !r.Faction.New
		if !goesWithout {
			l.add(e.Label(), e.Text)
		}
	}
	return l
}

// builtKind is the kind of a lot on which something stands, or nil.
func (l Lot) builtKind(rs *rules.Ruleset) *rules.Lot {
	if !l.Built {
		return nil
	}
	return rs.Lots.Find(l.Kind)
}

// legend explains the letters of a plan's built lots.
func (p Plan) legend(rs *rules.Ruleset) (entries []string) {
	for _, lot := range p.Lots {
		if kind := lot.builtKind(rs); kind != nil && !slices.Contains(entries, kind.Symbol+" "+kind.Name) {
			entries = append(entries, kind.Symbol+" "+kind.Name)
		}
	}
	return entries
}

// prize says what holding the city wins, or returns "".
func (c *City) prize(rs *rules.Ruleset) string {
	if !c.Atlantis || rs.Realm == nil || rs.Realm.Atlantis == nil {
		return ""
	}
	text := "Holding it for " + turns(rs.Realm.Atlantis.HoldTurns) + " wins the game"
	if c.Own != nil {
		text += "; you have held it for " + turns(c.Own.HeldTurns)
	}
	return text + "."
}

// figures describe an own city.
func (c *City) figures(rs *rules.Ruleset) (l figureList) {
	own := c.Own
	yields := own.Yields.String()
	if own.Focus != "" {
		yields += "; focus on " + own.Focus
	}
	l.add("Yields", yields)
	l.addStore("Growth", fmt.Sprintf("%+d food a turn", own.Surplus), own.Food, own.FoodNeeded, own.Surplus)
	if len(own.Queue) > 0 {
		l.addStore("Making", own.Queue[0].Key, own.Production, own.Queue[0].Cost, own.Yields.Production)
		l.addKeys("Then", optionKeys(own.Queue[1:]))
	} else {
		l.add("Making", fmt.Sprintf("nothing; %d production stored", own.Production))
	}
	l.addStore("Next hex", fmt.Sprintf("%+d culture a turn", own.Yields.Culture), own.Culture, own.CultureNeeded, own.Yields.Culture)
	l.addKeys("Buildings", own.Buildings)
	var units, buildings []string
	for _, o := range own.CanMake {
		list := &buildings
		if o.Unit {
			list = &units
		}
		offer := o.Key + " " + strconv.Itoa(o.Cost) + only(len(*list) == 0, " production")
		if t := rs.UnitTypes.Find(o.Key); o.Unit && t != nil {
			for _, goods := range t.Goods {
				offer += " and " + goods.Of.Amount(goods.N)
			}
		}
		*list = append(*list, offer)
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
	if t.Task != "" {
		l.add("Working on", t.Task+", "+turns(t.Progress)+" spent")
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
	add := func(when bool, lead, text string) {
		if when {
			parts = append(parts, lead+text)
		}
	}
	add(r.Hills, "", "hills")
	add(r.Feature != "", "", words(r.Feature))
	if r.Resource != "" {
		parts = append(parts, find(&rs.Resources, r.Resource).Name)
	}
	add(r.Improvement != "", only(r.Pillaged, "pillaged "), words(r.Improvement))
	add(r.Road, only(r.Pillaged && r.Improvement == "", "pillaged "), "road")
	add(r.Camp, "", "a barbarian camp")
	add(len(r.Rivers) > 0, "a river to the ", strings.Join(r.Rivers, " and "))
	if len(parts) == 0 {
		return ""
	}
	return "Has " + strings.Join(parts, ", ") + "."
}
