package desk

import "github.com/turnpost/turnpost/orders"

// displaces reports whether a click that gives one order is meant to take back
// another. These are manners of the page and no rules: typed lines may hold both.
func (d *Desk) displaces(s Subject, fresh, old orders.Command) bool {
	both := func(is func(orders.Command) bool) bool { return is(fresh) && is(old) }
	switch {
	case isA[orders.Enqueue](fresh), isA[orders.Form](fresh):
		return false
	case both(isA[orders.Teach]) && d.Rules.Month.LinesAddUp:
		return fresh.Understood == old.Understood
	case both(isA[orders.SetFlag]):
		return fresh.Spec == old.Spec
	case fresh.Understood == old.Understood, fresh.Spec.Month && old.Spec.Month:
		return true
	case isA[orders.Stop](fresh):
		return old.Spec.Resumes
	case fresh.Spec.IsJourney():
		return strikesNow(old) || isA[orders.Stop](old) || isA[orders.Stack](old) || old.Text == d.units[s.Unit].it.Ongoing
	case strikesNow(fresh), isA[orders.Stack](fresh):
		return old.Spec.Resumes || strikesNow(fresh) && strikesNow(old) || both(regroups)
	}
	return setsOneThing(fresh) && fresh.Spec == old.Spec || both(isA[orders.Use]) || both(regroups) || both(isA[orders.Focus]) || both(isA[orders.Rally]) || both(isA[orders.Aim]) ||
		both(isA[orders.Name]) || both(isA[orders.NameCity]) || both(isA[orders.Offer]) && fresh.Factions[0] == old.Factions[0]
}

// setsOneThing reports whether only the last of an order counts.
func setsOneThing(c orders.Command) bool {
	switch c.Order.(type) {
	case orders.Reveal, orders.Consume, orders.Spoils, orders.Spread, orders.CastSkill, orders.Combat, orders.Weapon, orders.Armor:
		return true
	}
	return false
}

func strikesNow(c orders.Command) bool { return isA[orders.Strike](c) && !c.Repeat }

func regroups(c orders.Command) bool { return isA[orders.Stack](c) || isA[orders.Unstack](c) }
