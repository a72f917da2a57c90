package desk

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/internal/factionid"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func (m *menu) agreeForm(spec *orders.Spec) (Form, bool) {
	from := Field{Kind: OneOf, Name: "offer"}
	for _, o := range m.Report.Faction.Realm.Offers {
		if o.Agree != "" && !m.isOrdered(o.Agree) {
			from.Choices = append(from.Choices, Choice{Value: strconv.Itoa(o.From), Label: fmt.Sprintf("%s: %s", m.Report.NameOf(o.From), o.Terms()), vouched: true})
		}
	}
	f := bareForm(spec, "agree", "agree {0}")
	f.Main, f.Fields = true, []Field{from.primed()}
	return f, len(from.Choices) > 0
}

func (m *menu) offerForm(spec *orders.Spec) (Form, bool) {
	partner := Field{Kind: OneOf, Name: "to", Choices: m.factionChoices()}
	f := bareForm(spec, "offer", "offer {0} {1} for {2}")
	f.Fields = []Field{
		partner.primed(),
		{Kind: AnyOf, Name: "you give", Value: "nothing", Choices: m.terms(true)},
		{Kind: AnyOf, Name: "you want", Value: "nothing", Choices: m.terms(false)},
	}
	return f, len(partner.Choices) > 0
}

// terms lists what the reader's side of a deal could hold, or the other.
func (m *menu) terms(own bool) []Choice {
	realm, turns := m.Report.Faction.Realm, min(10, m.Rules.Realm.Treaties.LongestTerm)
	terms := []Choice{
		{Value: "peace {n}", Amount: turns, Label: "peace, for turns"}, {Value: "passage {n}", Amount: turns, Label: "passage, for turns"},
		{Value: "{n} silver", Amount: 100, Label: "silver"}, {Value: "alliance", Label: "alliance"}, {Value: "map", Label: "map"},
	}
	for _, r := range m.Rules.Resources.All {
		spare := slices.ContainsFunc(realm.SpareLuxuries, func(s report.Supply) bool { return s.Luxury == r.Key })
		if r.Luxury && (own && spare || !own && !slices.Contains(realm.Luxuries, r.Key)) {
			terms = append(terms, Choice{Value: "luxury " + r.Key + " {n}", Amount: turns, Label: r.Name + ", for turns"})
		}
	}
	techs := realm.Techs
	if !own {
		techs = nil
		for _, o := range realm.CanResearch {
			techs = append(techs, o.Key)
		}
	}
	for _, tech := range entries(&m.Rules.Techs, m.book().Techs, techs) {
		terms = append(terms, Choice{Value: "tech " + tech.Value, Label: "tech: " + tech.Label})
	}
	for _, region := range m.Report.Regions {
		if c := region.City; c != nil && (c.Own != nil) == own && m.isPlayer(c.Faction) {
			terms = append(terms, Choice{Value: "city " + strconv.Itoa(c.ID), Label: fmt.Sprintf("city: %s [%d]%s", c.Name, c.ID, m.whose(c.Faction))})
		}
		for _, u := range region.Units {
			if m.isPlayer(u.Faction) && (u.Faction == m.Report.Faction.ID) == own && len(terms) < mostTerms {
				terms = append(terms, Choice{Value: "unit " + strconv.Itoa(u.ID), Label: fmt.Sprintf("unit: %s (%d)%s", u.Name, u.ID, m.whose(u.Faction))})
			}
		}
	}
	return terms
}

const mostTerms = 300

func (d *Desk) isPlayer(faction int) bool {
	return faction != 0 && !factionid.NobodyPlays(faction) && faction != d.Report.Guards && faction != d.Report.Monsters
}

func (m *menu) whose(faction int) string {
	if faction == m.Report.Faction.ID {
		return ""
	}
	return " of " + m.Report.NameOf(faction)
}
