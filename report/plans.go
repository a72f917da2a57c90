package report

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// plan is what a unit's lines in the template come to.
type plan struct {
	// month is the order that takes its month, if any, be it the default.
	month *orders.Command
	// ownMonth is set if a line takes the month, so that the default does not.
	ownMonth bool
	// acts is set if another line has it fight or use an ability, and earns if one may bring it silver.
	acts, earns bool
}

// planner parses each set of lines once, as thousands of units may have the same.
type planner struct {
	rules *rules.Ruleset
	// known is keyed by a unit's default and its lines, with line breaks between.
	known map[string]*plan
	key   *[]byte
}

func newPlanner(rs *rules.Ruleset) planner { return planner{rs, map[string]*plan{}, new([]byte)} }

// handovers move goods, which is no part of a plan. They name other units, so few have the same.
var handovers = []string{"give", "take", "pay", "buy", "transport"}

func (p planner) of(u *Unit) *plan {
	key := append(append((*p.key)[:0], u.Default...), '\n')
	for _, lines := range [...][]string{u.Orders, u.Suggested} {
		for _, line := range lines {
			if !hasKeyword(line, handovers) {
				key = append(append(key, line...), '\n')
			}
		}
	}
	key = append(key, u.Ongoing...)
	*p.key = key
	found := p.known[string(key)]
	if found == nil {
		text := string(key)
		habit, lines, _ := strings.Cut(text, "\n")
		found = p.read(habit, lines)
		p.known[text] = found
	}
	return found
}

// hasKeyword is keywordOf for a few keywords that take arguments, without its allocation.
func hasKeyword(line string, keywords []string) bool {
	word := strings.TrimLeft(line, "@! \t")
	if end := strings.IndexAny(word, " \t"); end >= 0 {
		word = word[:end]
	}
	return slices.ContainsFunc(keywords, func(keyword string) bool { return strings.EqualFold(word, keyword) })
}

func (p planner) read(usual, lines string) *plan {
	sheet, _ := orders.ParseStanding(strings.Split(lines, "\n"), orders.ForUnit, p.rules) // the next turn tells of faults
	if sheet == nil {
		return &plan{}
	}
	found := &plan{month: sheet.Month(), ownMonth: sheet.Month() != nil || sheet.SpoiltMonth}
	if habit, err := orders.ParseLine(usual, p.rules); err == nil && !found.ownMonth {
		found.month = &habit
	}
	for _, c := range sheet.Commands {
		switch c.Order.(type) {
		case orders.Tax:
			found.earns = found.earns || !c.Spec.Month
		case orders.Claim, orders.Sell:
			found.earns = true
		default:
			found.earns = found.earns || c.Spec.Phase == rules.PhasePillage
			found.acts = found.acts || !c.Spec.Month && (c.Spec.Resumes || c.Spec.Phase == rules.PhaseAttack || c.Spec.Phase == rules.PhaseShoot)
		}
	}
	return found
}

// order is that of the month, or nil.
func (p *plan) order() orders.Order {
	if p.month == nil {
		return nil
	}
	return p.month.Order
}

// studyCost is what the month costs a company, if it studies.
func (p *plan) studyCost(u *Unit) int {
	if study, studies := p.order().(orders.Study); studies {
		return study.Skill.Cost * u.People
	}
	return 0
}

// affords reports whether a company can pay for its month, with the silver that is shared in its hex.
func (p *plan) affords(u *Unit, shared int, rs *rules.Ruleset) bool {
	means := shared
	if !u.Share {
		means += u.Money
	}
	// Unclaimed silver is there for any CLAIM.
	return p.studyCost(u) <= means || p.earns && rs.HasUnclaimed()
}

// onlyWorks reports whether the month goes to WORK for want of any other order.
func (p *plan) onlyWorks() bool {
	_, works := p.order().(orders.Work)
	return works && !p.ownMonth
}
