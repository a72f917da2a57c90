package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// projects are what a city can make, or for CANCEL what it has queued.
func (m *menu) projects(spec *orders.Spec, units bool) (choices []Choice) {
	own, cancels := m.city.Own, spec.Keyword() == "CANCEL"
	options := own.CanMake
	if cancels {
		options = slices.Compact(slices.Clone(own.Queue))
	}
	for _, o := range options {
		found := entries(&m.Rules.Buildings, m.book().Buildings, []string{o.Key})
		if o.Unit {
			found = entries(&m.Rules.UnitTypes, m.book().UnitTypes, []string{o.Key})
		}
		begun := !o.Unit && (has(own.Queue, o.Key) || m.isOrdered("construct "+o.Key))
		if o.Unit != units || len(found) == 0 || begun && !cancels {
			continue
		}
		c := found[0]
		if !cancels {
			parts := []string{costText(o.Cost, "production", own.Yields.Production), m.figuresOf(o), c.Detail}
			c.Detail = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
		}
		choices = append(choices, c)
	}
	return vouched(choices)
}

// figuresOf words what a unit type is worth in a fight, and the goods that a project takes.
func (m *menu) figuresOf(o report.Option) string {
	var parts []string
	goods := cmp.Or(m.Rules.Buildings.Find(o.Key), &rules.Building{}).Goods
	if kind := m.Rules.UnitTypes.Find(o.Key); o.Unit {
		goods = kind.Goods
		if kind.Military() {
			parts = append(parts, fmt.Sprint("strength ", kind.Strength))
		}
		if kind.Ranged > 0 {
			parts = append(parts, fmt.Sprint("shoots ", kind.Ranged))
		}
	}
	for _, needed := range goods {
		parts = append(parts, "takes "+needed.Of.Amount(needed.N))
	}
	return strings.Join(parts, ", ")
}

func (m *menu) isOrdered(understood string) bool {
	return slices.ContainsFunc(sheetOf(m.set, m.Subject).Commands, func(c orders.Command) bool { return c.Understood == understood })
}

// costText words a cost, with how many turns' worth it is at some rate.
func costText(cost int, yield string, rate int) string {
	text := fmt.Sprintf("%d %s", cost, yield)
	if rate > 0 {
		text += ", " + english.Count((cost+rate-1)/rate, "turn")
	}
	return text
}
