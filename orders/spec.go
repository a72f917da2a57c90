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
type Order interface{ isOrder() }

// order is embedded to make a type an Order.
type order struct{}

func (order) isOrder() {}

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
	// Type is the Order that the form gives.
	Type reflect.Type

	needs func(*rules.Ruleset) bool
	parse func(*args) Order
}

// Keyword is the order's first word, in capitals.
func (s *Spec) Keyword() string {
	keyword, _, _ := strings.Cut(s.Syntax, " ")
	return keyword
}

func (s *Spec) availableIn(rs *rules.Ruleset) bool { return s.needs == nil || s.needs(rs) }

var (
	specs  []*Spec
	byWord = map[string][]*Spec{} // lower-case keywords and aliases
)

// define registers a form. The forms of a keyword are tried in turn, and the
// first that takes the whole line wins.
func define[O Order](spec Spec, parse func(*args) O) {
	spec.Type = reflect.TypeFor[O]()
	spec.parse = func(a *args) Order { return parse(a) }
	specs = append(specs, &spec)
	for _, word := range append([]string{spec.Keyword()}, spec.Aliases...) {
		word = strings.ToLower(word)
		byWord[word] = append(byWord[word], &spec)
	}
}

// Specs lists the forms that exist under a ruleset, by keyword.
func Specs(rs *rules.Ruleset) []*Spec {
	list := slices.DeleteFunc(slices.Clone(specs), func(s *Spec) bool { return !s.availableIn(rs) })
	slices.SortStableFunc(list, func(a, b *Spec) int { return cmp.Compare(a.Keyword(), b.Keyword()) })
	return list
}
