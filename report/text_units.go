package report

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
	if u.Behind {
		t.add(", behind")
	}
	t.add(", ")
	t.people(u.headCount())
	if u.Money > 0 || len(u.Items) > 0 {
		t.add(", ")
		t.holdingsOrNone(u.Money, u.Items)
	}
	if u.Type != "" {
		t.typedDetails(u)
	}
	if u.Faction == t.Faction.ID {
		t.ownDetails(u)
	}
	t.description(u.Description)
}

func (t *text) ownDetails(u *Unit) {
	if u.Load > 0 {
		t.add(". Load: ").number(u.Load).add("/").number(u.Capacity)
	}
	separator := ". Spells: "
	for _, key := range u.Spells {
		t.addAll(separator, find(&t.rules.Spells, key).Name)
		separator = ", "
	}
	t.weights(u)
	if u.CombatSpell != "" {
		spell := find(&t.rules.Spells, u.CombatSpell)
		t.addAll(". Combat spell: ", spell.Name, " [", tag(spell), "]")
	}
	separator = ". Skills: "
	for _, s := range u.Skills {
		t.add(separator).add(*t.skills.get(s.Skill)).number(s.Level).add(" (").number(u.daysEach(s)).add(")")
		separator = ", "
	}
	if len(u.Skills) == 0 {
		t.add(". Skills: none")
	}
}

// weights adds what clients plan routes by: all that the unit weighs, and how much
// of that could fly, ride, walk or swim. People and beasts bear themselves, so the
// weight passes the capacity just when the load does. Nothing flies, or rides faster.
func (t *text) weights(u *Unit) {
	walkers := u.People * t.rules.Company.Weight
	if u.Type != "" && t.rules.HasTypedUnits() {
		walkers = t.rules.Realm.Units.Weight
	}
	for _, held := range u.Items {
		if item := t.items.get(held.Item).rule; item != nil && item.Carry > 0 {
			walkers += held.Amount * item.Weight
		}
	}
	t.add(". Weight: ").number(walkers + u.Load)
	if u.Type != "" && t.rules.UnitTypes.Find(u.Type).Naval() {
		t.add(". Capacity: 0/0/0/").number(walkers + u.Capacity)
	} else {
		t.add(". Capacity: 0/0/").number(walkers + u.Capacity).add("/0")
	}
}

func (t *text) people(n int) *page {
	if n == 1 {
		return t.add("man [MAN]")
	}
	return t.number(n).add(" men [MAN]")
}

func (t *text) holdingsOrNone(money int, items []Holding) *page {
	for i, held := range items {
		item := t.items.get(held.Item)
		if i > 0 {
			t.add(", ")
		}
		if held.Amount == 1 {
			t.add(item.one)
		} else {
			t.number(held.Amount).add(item.many)
		}
	}
	if len(items) > 0 && money > 0 {
		t.add(", ")
	}
	switch {
	case money == 1:
		t.add("silver [SILV]")
	case money > 1:
		t.number(money).add(" silver [SILV]")
	case len(items) == 0:
		t.add("none")
	}
	return &t.page
}
