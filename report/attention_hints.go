package report

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

func (r *Report) howToSend() string {
	if r.Faction.Template == TemplateOff {
		return "Send your orders to " + r.mailTo() + ". OPTION TEMPLATE LONG brings back the template to write them in."
	}
	return "To send orders, copy the template into a new mail, put your password in place of " + PasswordPlaceholder + ", and send it to " + r.mailTo() + "."
}

func (r *Report) mailTo() string {
	if r.Address == "" {
		return "the game's address"
	}
	return r.Address
}

// hints repeats, after the first report, each first step that the faction shows no sign of.
func (r *Report) hints(rs *rules.Ruleset) (items []Notice) {
	if r.Faction.New {
		return nil
	}
	add := func(u *Unit, text, order string) {
		n := Notice{Kind: NoticeHint, Text: "Hint: " + text}
		if u != nil {
			n.Units = []int{u.ID}
		}
		if order != "" {
			n.Advice = []Advice{{u.ID, order}}
		}
		items = append(items, n)
	}
	if r.Faction.MissedTurns > 0 {
		add(nil, r.howToSend(), "")
	}
	if u := r.untriedCompany(); u != nil && rs.HasHabits() {
		add(u, monthHint(rs)+" "+u.who()+" is still at WORK, the default.", "")
	}
	if r.Faction.Unclaimed > 0 && r.isAlone() {
		add(nil, recruitHint(rs), "")
	}
	if r.unspentPoints(rs) > 0 {
		add(nil, r.pointsHint(rs), "")
	}
	if u, spell := r.unarmedMage(rs); u != nil {
		add(u, u.who()+" casts nothing in battle until it is given an order such as COMBAT "+spell+".", "")
	}
	if !rs.HasCities() {
		return items
	}
	if r.hasMadeNothing(rs) {
		add(nil, queueHint, "")
	}
	if u := r.idleSettler(rs); u != nil {
		add(u, u.who()+" "+foundHint(rs), "")
	}
	if u := r.untriedWorker(); u != nil {
		add(u, u.who()+" can "+buildOrder(rs)+" a hex of your land outside the city, once it stands there, or with AUTO find its own work, turn after turn.", "auto")
	}
	if u := r.untriedScout(rs); u != nil {
		add(u, u.who()+" can EXPLORE, which goes on turn after turn.", "explore")
	}
	return items
}

// untriedCompany returns a company, if none shows a sign of any order but WORK.
func (r *Report) untriedCompany() (company *Unit) {
	for _, u := range r.OwnUnits() {
		if u.Type != "" {
			continue
		}
		moved := func(e Event) bool { return e.Unit == u.ID && e.Kind == Moved }
		if company != nil || u.Default != "work" || u.Ongoing != "" || len(u.Skills) > 0 || slices.ContainsFunc(r.Events, moved) {
			return nil
		}
		company = u
	}
	return company
}

// hasMadeNothing reports whether the faction has no more than it began with, and nothing queued.
func (r *Report) hasMadeNothing(rs *rules.Ruleset) bool {
	cities, typed := 0, 0
	for _, c := range r.OwnCities() {
		cities++
		costly := func(key string) bool { b := rs.Buildings.Find(key); return b != nil && b.Cost > 0 }
		if len(c.Own.Queue) > 0 || slices.ContainsFunc(c.Own.Buildings, costly) {
			return false
		}
	}
	for _, u := range r.OwnUnits() {
		if u.Type != "" {
			typed++
		}
	}
	trained := slices.ContainsFunc(r.Events, func(e Event) bool { return e.Kind == Trained })
	return cities > 0 && !trained && typed+cities-1 <= len(rs.Realm.Everyone.FreeUnits)
}

// idleSettler returns a unit that could found the faction's second city, if none is on its way.
func (r *Report) idleSettler(rs *rules.Ruleset) (settler *Unit) {
	if r.census(rs).cities > 1 {
		return nil
	}
	founds := func(key string) bool { a := rs.Abilities.Find(key); return a != nil && a.Does(rules.DoFoundCity) }
	for _, u := range r.OwnUnits() {
		if u.Training == nil || !slices.ContainsFunc(u.Training.Abilities, founds) {
			continue
		}
		if len(u.OnArrival) > 0 {
			return nil
		}
		settler = u
	}
	return settler
}

// untriedWorker returns a unit that can build, if none is at it and the territory is bare.
func (r *Report) untriedWorker() (worker *Unit) {
	for i := range r.Regions {
		if region := &r.Regions[i]; region.Owner == r.Faction.ID && region.City == nil && (region.Improvement != "" || region.Road) {
			return nil
		}
	}
	for _, u := range r.OwnUnits() {
		if u.Training == nil || len(u.Training.CanBuild) == 0 {
			continue
		}
		if u.Ongoing != "" || u.Training.Task != "" {
			return nil
		}
		if u.Stack == 0 {
			worker = u
		}
	}
	return worker
}

// untriedScout returns the weakest soldier that is free, if the faction knows
// hardly more land than it was shown at the start.
func (r *Report) untriedScout(rs *rules.Ruleset) (scout *Unit) {
	radius := max(rs.Realm.StartMap, rs.Realm.Units.Vision) + 1
	if len(r.Regions) > 3*radius*(radius+1)+1 || slices.ContainsFunc(r.Events, func(e Event) bool { return e.Kind == Explored }) {
		return nil
	}
	for _, u := range r.OwnUnits() {
		if u.Ongoing == "explore" {
			return nil
		}
		if u.Strength > 0 && u.Stack == 0 && u.Ongoing == "" && (scout == nil || u.Strength < scout.Strength) {
			scout = u
		}
	}
	return scout
}

// buildOrder is the order that takes the name of a build.
func buildOrder(rs *rules.Ruleset) string {
	i := slices.IndexFunc(rs.Abilities.All, (*rules.Ability).NamesBuild)
	if i < 0 || rs.Abilities.All[i].Key == "improve" {
		return "IMPROVE"
	}
	return "USE " + strings.ToUpper(rs.Abilities.All[i].Key)
}
