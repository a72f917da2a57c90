// Package orders turns the text that players write into typed orders, with
// errors by line. Each form of an order has one Spec, which the parser, the
// engine and the rulebook all read.
package orders

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Order is one of the order types of this package.
type Order interface {
	// format is the order's part of Format.
	format() string
}

// multiKeyword is an Order that effects know by other keywords than its form's.
type multiKeyword interface{ keywords() []string }

// unitNamer is a Default order that names units.
type unitNamer interface {
	withUnits(replace func(UnitRef) UnitRef) Order
}

// goalSeeker is a month order that may name a goal, at which it ends.
type goalSeeker interface{ hasGoal() bool }

// Scope says who gives an order.
type Scope uint8

// The scopes. A faction's orders may stand anywhere, also under a unit or city.
const (
	ForUnit Scope = iota
	ForCity
	ForFaction
)

// Spec describes one form of an order.
type Spec struct {
	Syntax  string // its first word is the keyword
	Aliases []string
	// Help must be true under every ruleset that has the form.
	Help     string
	Examples []string
	Phase    rules.Phase
	Scope    Scope
	// Month orders take the unit's whole turn; the last one written is done.
	Month bool
	// Default orders are done again by a company in each month that it has no other.
	Default bool
	// Resumes is whether what is left of the order goes on in later turns. Giving
	// such an order ends the one that was going on.
	Resumes bool
	// Blind orders may name units that the faction can't see.
	Blind bool
	// Type is the Order that the form gives.
	Type reflect.Type

	// needs says which rulesets have the form; nil is all.
	needs func(*rules.Ruleset) bool
	// bars is Bars; nil lets every unit give the order.
	bars func(*rules.UnitType) string
	// secret orders hold a password, so they are never echoed or kept.
	secret bool
	// onlyNow orders can't be repeated or put off.
	onlyNow bool
	parse   func(*args) Order
}

// Keyword is the order's first word, in capitals.
func (s *Spec) Keyword() string {
	keyword, _, _ := strings.Cut(s.Syntax, " ")
	return keyword
}

// IsJourney reports whether the order takes its unit across the map, for as many months as it needs.
func (s *Spec) IsJourney() bool { return s.Month && s.Resumes }

// Bars says why a unit of some type, or with nil a company, can't give the
// order. It returns "" if it can.
//
// Deprecated: only the engine needs it.
func (s *Spec) Bars(kind *rules.UnitType) string {
	if s.bars == nil {
		return ""
	}
	return s.bars(kind)
}

func barsTypedUnits(kind *rules.UnitType) string {
	if kind == nil {
		return ""
	}
	return "Only a company can do that, and this is a " + kind.Name + "."
}

func barsCompanies(kind *rules.UnitType) string {
	if kind != nil {
		return ""
	}
	return "A company can't do that; it takes a unit trained in a city."
}

func (s *Spec) availableIn(rs *rules.Ruleset) bool { return s.needs == nil || s.needs(rs) }

var (
	specs         []*Spec
	byWord        = map[string][]*Spec{} // lower-case keywords and aliases
	lowerKeywords = map[string]string{"UNIT": "unit", "CITY": "city"}
)

// define registers a form. The forms of a keyword are tried in turn, and the
// first that takes the whole line wins.
func define[O Order](spec Spec, parse func(*args) O) {
	spec.Type = reflect.TypeFor[O]()
	spec.parse = func(a *args) Order { return parse(a) }
	specs = append(specs, &spec)
	for _, word := range append([]string{spec.Keyword()}, spec.Aliases...) {
		lower := strings.ToLower(word)
		lowerKeywords[word] = lower
		byWord[lower] = append(byWord[lower], &spec)
	}
}

// variant is how a form differs under the rulesets that have some system.
type variant struct {
	under  func(*rules.Ruleset) bool
	change func(*Spec)
}

// of returns a form as it is without the system, and as it is with it.
func (v variant) of(spec Spec) [2]Spec {
	plain, changed, either := spec, spec, spec.availableIn
	v.change(&changed)
	plain.needs = func(rs *rules.Ruleset) bool { return !v.under(rs) && either(rs) }
	changed.needs = func(rs *rules.Ruleset) bool { return v.under(rs) && either(rs) }
	return [2]Spec{plain, changed}
}

// adding is the variant whose help has a sentence more.
func adding(under func(*rules.Ruleset) bool, sentence string) variant {
	return variant{under, func(s *Spec) { s.Help += " " + sentence }}
}

// defineVaried is define for a form whose phase, help or the like depends on a system.
func defineVaried[O Order](spec Spec, v variant, parse func(*args) O) {
	for _, form := range v.of(spec) {
		define(form, parse)
	}
}

// lacks is the opposite of a question about a ruleset.
func lacks(has func(*rules.Ruleset) bool) func(*rules.Ruleset) bool {
	return func(rs *rules.Ruleset) bool { return !has(rs) }
}

// Specs lists the forms that exist under a ruleset, by keyword.
func Specs(rs *rules.Ruleset) []*Spec {
	list := slices.DeleteFunc(slices.Clone(specs), func(s *Spec) bool { return !s.availableIn(rs) })
	slices.SortStableFunc(list, func(a, b *Spec) int { return cmp.Compare(a.Keyword(), b.Keyword()) })
	return list
}
