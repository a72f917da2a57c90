package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// All gives an order to each member of the unit's stack.
type All struct {
	Spec  *Spec
	Order Order
}

func (o All) format() string { return words("all", Format(o.Order)) }

func init() {
	define(Spec{
		Syntax:   "ALL <order>",
		Phase:    rules.PhaseStack,
		needs:    (*rules.Ruleset).HasStacks,
		Help:     "As leader, give an order to each of your units in the stack, the leader too, that can carry it out and has no such order of its own. It is an error only if none can.",
		Examples: []string{"ALL BEHIND 1", "ALL WORK"},
	}, parseAll)
}

func parseAll(a *args) All {
	if !a.more() || strings.EqualFold(a.peek(), "ALL") {
		a.fail("another order", nil)
		return All{}
	}
	rest := line{tokens: a.tokens[a.pos:], keyword: strings.ToLower(a.peek())}
	inner, problem := (&args{rules: a.rules}).command(&rest, ForUnit)
	switch {
	case problem != nil:
		a.advise(problem.text)
	case inner.Spec.Scope != ForUnit || inner.Spec.Phase == rules.PhaseForm:
		a.advise(inner.Spec.Keyword() + " can't be given to a whole stack; leave out ALL")
	default:
		a.take(len(rest.tokens), inner.Understood)
		a.factions, a.caution = inner.Factions, inner.Caution
	}
	return All{Spec: inner.Spec, Order: inner.Order}
}

// Inner returns the command that an ALL passes on, or else the command itself.
func (c *Command) Inner() *Command {
	all, ok := c.Order.(All)
	if !ok {
		return c
	}
	inner := *c
	inner.Spec, inner.Order, inner.Understood = all.Spec, all.Order, strings.TrimPrefix(c.Understood, "all ")
	return &inner
}

// withoutIdleAll drops the ALL before a journey, which takes the whole stack anyway.
func withoutIdleAll(c Command) Command {
	if all, ok := c.Order.(All); ok && all.Spec.IsJourney() {
		return *c.Inner()
	}
	return c
}
