package desk

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// menu makes the forms for one subject.
type menu struct {
	*Desk
	Subject
	set *orders.Set
	// Without a unit or a place, these are empty ones.
	unit   *report.Unit
	region *report.Region
	city   *report.City
}

// Menu lists the orders that a subject can be given besides those in a draft.
func (d *Desk) Menu(draft string, s Subject) (forms []Form, err error) {
	region, err := d.regionOf(s)
	if err != nil {
		return nil, err
	}
	m := &menu{
		Desk: d, Subject: s, set: orders.Parse(d.seal(draft), d.Rules),
		unit: cmp.Or(d.units[s.Unit].it, &report.Unit{}), region: cmp.Or(region, &report.Region{}), city: d.cities[s.City].it,
	}
	route := d.routeOf(draft, s)
	now := d.around(s, route).newSieve(draft, s)
	arrived := now
	if len(route.Steps) > 0 {
		// What follows a journey waits for its end, so it is tried there.
		there := d.withStackAt(route.Unit, route.Steps[len(route.Steps)-1].Place)
		arrived = there.around(s, ack.Route{}).newSieve(m.abilitiesOnly(), s)
		arrived.lead = "On arrival: "
	}
	for _, spec := range orders.Specs(d.Rules) {
		if spec.Scope != s.scope() || slices.Contains(offeredElsewhere, spec.Keyword()) {
			continue
		}
		sieve := now
		if spec.Phase == rules.PhaseAbility && !spec.Month {
			sieve = arrived
		}
		if form, ok := m.form(spec); ok && sieve.sift(&form) {
			form.Main = form.Main && !(fights(spec) && !namesSomeone(form))
			form.Foreign = strings.Contains(spec.Syntax, "<faction") || spec.Type == reflect.TypeFor[orders.Times]()
			place := len(forms)
			if spec.Type == reflect.TypeFor[orders.Offer]() {
				place = 0
			}
			forms = slices.Insert(forms, place, form)
		}
	}
	return forms, nil
}

// abilitiesOnly is a draft with just the subject's use of its abilities.
func (m *menu) abilitiesOnly() string {
	draft := m.heading(m.Subject)
	for _, c := range sheetOf(m.set, m.Subject).Commands {
		if isA[orders.Use](c) {
			draft += "\n" + c.Text
		}
	}
	return draft
}

// offeredElsewhere are the orders that the page has a better way to, and those
// that are too grave for a click.
var offeredElsewhere = []string{"ALL", "ADOPT", "SHOW", "RESHOW", "PASSWORD", "QUIT", "ADDRESS"}

func isMain(spec *orders.Spec) bool {
	mainTypes := []reflect.Type{reflect.TypeFor[orders.Enqueue](), reflect.TypeFor[orders.Choose](), reflect.TypeFor[orders.Summon](), reflect.TypeFor[orders.Buy]()}
	return spec.Month || spec.Resumes || fights(spec) || spec.Phase == rules.PhaseStack && spec.Keyword() != "MESSAGE" && spec.Scope == orders.ForUnit ||
		slices.Contains(mainTypes, spec.Type)
}

func fights(spec *orders.Spec) bool {
	return spec.Phase == rules.PhaseAttack || spec.Phase == rules.PhaseShoot
}

// namesSomeone reports whether a form has a unit or city among its first choices.
func namesSomeone(f Form) bool {
	return slices.ContainsFunc(first(f.Fields).Choices, func(c Choice) bool { return strings.ContainsAny(c.Value, "123456789") })
}

func (m *menu) form(spec *orders.Spec) (Form, bool) {
	switch spec.Type {
	case reflect.TypeFor[orders.ResearchTech]():
		return Form{}, false // the tree of techs has it
	case reflect.TypeFor[orders.Offer]():
		return m.offerForm(spec)
	case reflect.TypeFor[orders.Agree]():
		return m.agreeForm(spec)
	case reflect.TypeFor[orders.Stack]():
		f, ok := m.formOf(spec)
		f.Title = "stack with"
		return f, ok
	case reflect.TypeFor[orders.Form]():
		return m.companyForm(spec), m.unit.Money > 0
	}
	return m.formOf(spec)
}

// companyForm makes a new unit with the people and silver that keep it from vanishing.
func (m *menu) companyForm(spec *orders.Spec) Form {
	alias := 1
	for c := range m.set.All() {
		if form, ok := c.Order.(orders.Form); ok {
			alias = max(alias, form.Alias+1)
		}
	}
	f := bareForm(spec, "form a company", fmt.Sprintf("form %d\n%sbuy {0} men\nend\ngive new %[1]d {1} silver", alias, indent))
	stake := min(m.unit.Money, m.Rules.Company.RecruitCost+3*m.Rules.Company.Upkeep)
	f.Hint = "Make a new company here: so many men, and the silver that pays for them and their first months."
	f.Fields = []Field{{Kind: Number, Name: "men", Value: "1"}, {Kind: Number, Name: "silver", Value: fmt.Sprint(stake)}}
	return f
}
