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
	specs := only(orders.Specs(d.Rules), func(spec *orders.Spec) bool {
		return spec.Scope == s.scope() && !slices.Contains(offeredElsewhere, spec.Keyword())
	})
	// The month orders come first to the sieve, which can't always afford to try everything.
	sifted := map[*orders.Spec][]Form{}
	for _, month := range []bool{true, false} {
		for _, spec := range only(specs, func(spec *orders.Spec) bool { return spec.Month == month }) {
			sieve := now
			if spec.Phase == rules.PhaseAbility && !spec.Month {
				sieve = arrived
			}
			sifted[spec] = m.offer(spec, sieve)
		}
	}
	for _, spec := range specs {
		place := len(forms)
		if takes[orders.Offer](spec) {
			place = 0
		}
		forms = slices.Insert(forms, place, sifted[spec]...)
	}
	return forms, nil
}

// offer lists the forms of a spec that would do something.
func (m *menu) offer(spec *orders.Spec, sieve *sieve) (forms []Form) {
	var candidates []Form
	if takes[orders.CastSkill](spec) {
		candidates = m.castForms(spec)
	} else if form, ok := m.form(spec); ok {
		candidates = []Form{form}
	}
	for _, form := range candidates {
		if sieve.sift(&form) {
			form.Main = form.Main && !(fights(spec) && !namesSomeone(form))
			form.Foreign = strings.Contains(spec.Syntax, "<faction") || takes[orders.Times](spec)
			form.Group = groupOf(spec)
			forms = append(forms, form)
		}
	}
	return forms
}

// groups sort a unit's lesser orders by their keywords. The rest follow them.
var groups = []struct {
	heading  string
	keywords []string
}{
	{"Buying and selling", []string{"BUY", "CLAIM", "DEPOSIT", "FORM", "RECRUIT", "SELL", "WITHDRAW"}},
	{"Giving and taking", []string{"EXCHANGE", "GIVE", "PAY", "TAKE", "TRANSFER", "TRANSPORT"}},
	{"Flags and gear", []string{"ARMOR", "AUTOTAX", "AVOID", "BEHIND", "COMBAT", "CONSUME", "GUARD", "HOLD", "NOAID", "NOCROSS", "REVEAL", "SHARE", "SPOILS", "WEAPON"}},
}

func groupOf(spec *orders.Spec) string {
	for _, group := range groups {
		if spec.Scope == orders.ForUnit && slices.Contains(group.keywords, spec.Keyword()) {
			return group.heading
		}
	}
	return ""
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
		if m.Rules.HasListedMarkets() {
			return m.recruitingForm(spec)
		}
		return m.companyForm(spec), m.unit.Money > 0
	case reflect.TypeFor[orders.Exchange]():
		return m.exchangeForm(spec)
	case reflect.TypeFor[orders.Spread]():
		return m.spreadForm(spec), true
	}
	if m.addsNothing(spec) {
		return Form{}, false
	}
	return m.formOf(spec)
}

// addsNothing reports whether a form has no effect, or buys recruits without naming them and their price.
func (m *menu) addsNothing(spec *orders.Spec) bool {
	unnamed := m.Rules.HasListedMarkets() && takes[orders.Purchase](spec) && strings.Count(spec.Syntax, "<") < 2
	return unnamed || takes[orders.Prepare](spec) || takes[orders.Option](spec) && strings.Contains(spec.Syntax, "TIMES")
}

// nextAlias is a FORM number that the draft has not used.
func (m *menu) nextAlias() int {
	alias := 1
	for c := range m.set.All() {
		if form, ok := c.Order.(orders.Form); ok {
			alias = max(alias, form.Alias+1)
		}
	}
	return alias
}

// companyForm makes a new unit with the people and silver that keep it from vanishing.
func (m *menu) companyForm(spec *orders.Spec) Form {
	f := bareForm(spec, "form a company", fmt.Sprintf("form %d\n%sbuy {0} men\nend\ngive new %[1]d {1} silver", m.nextAlias(), indent))
	stake := min(m.unit.Money, m.Rules.Company.RecruitCost+3*m.Rules.Company.Upkeep)
	f.Hint = "Make a new company here: so many men, and the silver that pays for them and their first months."
	f.Fields = []Field{{Kind: Number, Name: "men", Value: "1"}, {Kind: Number, Name: "silver", Value: fmt.Sprint(stake)}}
	return f
}
