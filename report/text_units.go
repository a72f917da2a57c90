package report

import "github.com/turnpost/turnpost/rules"

// unitMargins begin the lines of a unit's entry.
type unitMargins struct{ own, foreign, continued string }

type stackMargins struct{ leader, follower unitMargins }

// A follower's name moves right, but clients need the marker in its column.
var (
	outsideMargins = stackMargins{unitMargins{"* ", "- ", "  "}, unitMargins{"*     ", "-     ", "        "}}
	insideMargins  = stackMargins{unitMargins{"  * ", "  - ", "    "}, unitMargins{"  *     ", "  -     ", "          "}}
)

func (t *text) units(units []Unit, margins *stackMargins) {
	for i := range units {
		u, margin := &units[i], &margins.leader
		if u.Stack != 0 {
			margin = &margins.follower
		}
		lead := margin.foreign
		if u.Faction == t.Faction.ID {
			lead = margin.own
		}
		t.unit(u, stacking(units[i:]))
		t.wrapMarked(lead, margin.continued, true)
	}
}

func (t *text) unit(u *Unit, stack string) {
	t.named(u.Name, u.ID)
	if u.Guard {
		t.add(", on guard")
	}
	if u.Faction != 0 {
		t.add(", ")
		t.faction(u.Faction)
	}
	if stack != "" {
		t.addAll(", ", stack)
	}
	for flag := range u.eachFlag {
		t.add(", ").add(flag)
	}
	t.add(", ")
	t.belongings(u)
	if u.Type != "" {
		t.typedDetails(u)
	}
	if u.Faction == t.Faction.ID {
		t.ownDetails(u)
	}
	t.description(u.Description)
}

// belongings has the people first, as clients count them there, and the silver last.
func (t *text) belongings(u *Unit) {
	l := t.listHere()
	if len(u.Races) == 0 && (u.headCount() > 0 || len(u.Creatures) == 0) {
		t.people(u.headCount())
	}
	for _, folk := range u.Races {
		l.next().amount(folk.Amount, t.races.get(folk.Key))
	}
	for _, beasts := range u.Creatures {
		l.next().amount(beasts.Amount, t.creatures.get(beasts.Key))
	}
	t.holdings(l, u.Items)
	for _, hull := range u.Unfinished {
		ship := find(&t.rules.Ships, hull.Key)
		l.next().addAll("unfinished ", ship.Name, " [", tag(ship), "] (needs ").number(hull.Amount).add(")")
	}
	if u.Money > 0 {
		l.next().amount(u.Money, &silver)
	}
}

func (t *text) people(n int) *page { return t.amount(n, &men) }

func (t *text) holdings(l listing, items []Holding) {
	for _, held := range items {
		l.next().amount(held.Amount, &t.items.get(held.Item).nouns)
	}
}

func (t *text) holdingsOrNone(money int, items []Holding) *page {
	l := t.listHere()
	t.holdings(l, items)
	if money > 0 {
		l.next().amount(money, &silver)
	}
	return l.orNone()
}

func (t *text) ownDetails(u *Unit) {
	if u.Load > 0 && !t.rules.HasGaits() {
		t.add(". Load: ").number(u.Load).add("/").number(u.Capacity)
	}
	separator := ". Spells: "
	for _, key := range u.Spells {
		t.addAll(separator, find(&t.rules.Spells, key).Name)
		separator = ", "
	}
	b := t.burden(u)
	t.add(". Weight: ").number(b.Weight)
	t.add(". Capacity: ").number(b.Fly).add("/").number(b.Ride).add("/").number(b.Walk).add("/").number(b.Swim)
	castsSkill := u.CombatSpell != "" && t.rules.HasLore() && t.rules.Spells.Find(u.CombatSpell) == nil
	if u.CombatSpell != "" && !castsSkill {
		spell := find(&t.rules.Spells, u.CombatSpell)
		t.addAll(". Combat spell: ", spell.Name, " [", tag(spell), "]")
	}
	t.ownSkills(u)
	if castsSkill {
		t.add(". Combat spell: ").add(*t.skills.get(u.CombatSpell))
	}
	separator = ". Can Study: "
	for _, key := range u.CanStudy {
		t.add(separator).add(*t.skills.get(key))
		separator = ", "
	}
	t.readied(". Ready weapon: ", u.Weapons)
	t.readied(". Ready armor: ", u.Armor)
}

func (t *text) ownSkills(u *Unit) {
	t.add(". Skills: ")
	l := t.listHere()
	for _, s := range u.Skills {
		l.next().add(*t.skills.get(s.Skill)).add(" ").number(s.Level).add(" (").number(u.daysEach(s)).add(")")
	}
	l.orNone()
}

// readied adds the gear that a unit takes first in battle.
func (t *text) readied(lead string, items []string) {
	for _, key := range items {
		t.add(lead).add(t.items.get(key).one)
		lead = ", "
	}
}

// burden is what clients plan routes by: all that the unit weighs, and how much of
// that could fly, ride, walk or swim. Without gaits nothing flies, or rides faster.
// People and beasts then bear themselves, so the weight passes the capacity just when the load does.
func (t *text) burden(u *Unit) Burden {
	if t.rules.HasGaits() {
		return u.Burden
	}
	walkers := t.walkers(u)
	if u.Type != "" && t.rules.UnitTypes.Find(u.Type).Naval() {
		return Burden{Weight: walkers + u.Load, Swim: walkers + u.Capacity}
	}
	return Burden{Weight: walkers + u.Load, Walk: walkers + u.Capacity}
}

// walkers is the weight of all in a unit that bears itself.
func (t *text) walkers(u *Unit) (weight int) {
	bears := func(n, itsWeight int, capacity rules.Capacity) { weight += n * min(itsWeight, capacity.Walk) }
	if u.Type != "" && t.rules.HasTypedUnits() {
		weight = t.rules.Realm.Units.Weight
	} else if len(u.Races) == 0 {
		weight = u.People * t.rules.Company.Weight
	}
	for _, folk := range u.Races {
		if race := t.rules.Races.Find(folk.Key); race != nil {
			bears(folk.Amount, race.Weight, race.Capacity)
		}
	}
	for _, beasts := range u.Creatures {
		if creature := t.rules.Creatures.Find(beasts.Key); creature != nil {
			bears(beasts.Amount, creature.Weight, creature.Capacity)
		}
	}
	for _, held := range u.Items {
		if item := t.items.get(held.Item).rule; item != nil && item.Carry > 0 {
			weight += held.Amount * item.Weight
		} else if item != nil {
			bears(held.Amount, item.Weight, item.Capacity)
		}
	}
	return weight
}
