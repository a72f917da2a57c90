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
	known map[planKey]*plan
}

type planKey struct{ lines, habit string }

func newPlanner(rs *rules.Ruleset) planner { return planner{rs, map[planKey]*plan{}} }

func (p planner) of(u *Unit) *plan {
	key := planKey{u.Ongoing, u.Default}
	if len(u.Orders)+len(u.Suggested) > 0 {
		key.lines = strings.Join(slices.Concat(u.Orders, u.Suggested, []string{u.Ongoing}), "\n")
	}
	if p.known[key] == nil {
		p.known[key] = p.read(key)
	}
	return p.known[key]
}

func (p planner) read(key planKey) *plan {
	sheet, _ := orders.ParseStanding(strings.Split(key.lines, "\n"), orders.ForUnit, p.rules) // the next turn tells of faults
	if sheet == nil {
		return &plan{}
	}
	found := &plan{month: sheet.Month(), ownMonth: sheet.Month() != nil || sheet.SpoiltMonth}
	if habit, err := orders.ParseLine(key.habit, p.rules); err == nil && !found.ownMonth {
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
