package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// form is a Spec as it is under one ruleset.
type form struct {
	*orders.Spec
	Examples []string
	// Step is the place of its phase in the turn, from 1.
	Step      int
	PhaseName markdown
}

func formsOf(rs *rules.Ruleset) (forms []form) {
	phases := rs.Phases()
	for _, spec := range orders.Specs(rs) {
		i := slices.IndexFunc(phases, func(p rules.PhaseInfo) bool { return p.Phase == spec.Phase })
		if examples := spec.ExamplesIn(rs); len(examples) > 0 {
			forms = append(forms, form{spec, examples, i + 1, mark(markdown(phases[i].Name), mentions, anchor("phase", phases[i].Key))})
		}
	}
	return forms
}

// Giver is who gives the order.
func (f form) Giver() string {
	return map[orders.Scope]string{orders.ForUnit: "unit", orders.ForCity: "city", orders.ForFaction: "faction"}[f.Scope]
}

func (f form) IsAbility() bool { return f.Phase == rules.PhaseAbility }

func keywords(forms []form) []string { return slices.Compact(each(forms, form.Keyword)) }

// Keywords lists the orders, in alphabetical order.
func (b *book) Keywords() []string { return keywords(b.forms) }

// Forms returns those whose syntax begins with some whole words.
func (b *book) Forms(words string) []form {
	return only(b.forms, func(f form) bool { return strings.HasPrefix(f.Syntax+" ", words+" ") })
}

// Example returns one of an order, or "" if the ruleset lacks it.
func (b *book) Example(words string) string {
	for _, f := range b.Forms(words) {
		return f.Examples[0]
	}
	return ""
}

// TrainSeveral is an example of TRAIN with a number, or "" if there is nothing to train.
func (b *book) TrainSeveral() string {
	return strings.Replace(b.Example("TRAIN"), " ", fmt.Sprintf(" %d ", min(3, b.Realm.City.MaxQueue)), 1)
}

// SampleTerm is the length of a promise in an example.
func (b *book) SampleTerm() int { return min(10, b.Realm.Treaties.LongestTerm) }

// MonthOrders lists the orders that take a whole turn.
func (b *book) MonthOrders() string {
	return series("and", keywords(only(b.forms, func(f form) bool { return f.Month })))
}

func (b *book) PhaseTable() string {
	step := 0
	return table(b.Phases(), "Step|Orders|What happens", func(p rules.PhaseInfo) []any {
		step++
		given := keywords(only(b.forms, func(f form) bool { return f.Phase == p.Phase }))
		name := mark(markdown(p.Name), defines, anchor("phase", p.Key))
		return []any{markdown(fmt.Sprintf("%d. %s%s", step, name, when(p.Joined, " †"))), strings.Join(given, ", "), p.Text}
	})
}

// Placeholder is what a report's template has for the password.
func (*book) Placeholder() string { return report.PasswordPlaceholder }

func (b *book) LimitTable() string {
	return caseTable("Limit|At most", [][]any{
		{"Orders in a turn", orders.MaxOrders},
		{"Characters in a line", orders.MaxLineLength},
		{"New units formed in a turn", orders.MaxNewUnits},
		{"Messages in a turn", orders.MaxMessages},
		{"Offers made or withdrawn in a turn", when(b.HasTreaties(), "%d", orders.MaxMessages)},
		{"Articles in a turn", orders.MaxArticles},
		{"Characters in a message or article", orders.MaxMessage},
		{"Lines kept for later turns", orders.MaxKeptLines},
		{"Bytes kept for later turns", orders.MaxKeptBytes},
		{"Points of effort in a turn", orders.MaxEffort},
	})
}

// Effort has the figures of the limit on a faction's work.
func (*book) Effort() struct{ Free, Entry, Muster int } {
	return struct{ Free, Entry, Muster int }{orders.FreeEffort, orders.EntryEffort, orders.MusterEffort}
}
