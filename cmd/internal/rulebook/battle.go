package rulebook

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

func (b *book) HitTable() string {
	middle, lead := len(b.Muster.HitPercent)/2, -len(b.Muster.HitPercent)/2-1
	return table(b.Muster.HitPercent, "Skill less defence|Chance to hit", func(chance int) []any {
		lead++
		return []any{fmt.Sprintf("%+d%s%s", lead, when(lead == -middle, " or less"), when(lead == middle, " or more")), fmt.Sprint(chance, "%")}
	})
}

// WeaponRanks lists the weapons as fighters prefer them.
func (b *book) WeaponRanks() string { return escape(names(b.weapons())) }

func (b *book) weapons() []*rules.Item {
	weapons := only(b.Items.All, func(i *rules.Item) bool { return i.Weapon != nil })
	slices.SortStableFunc(weapons, func(x, y *rules.Item) int { return y.Weapon.Rank - x.Weapon.Rank })
	return weapons
}

// LootedWhole lists the items of which nothing is lost in a battle.
func (b *book) LootedWhole() string {
	whole := only(b.Items.All, func(i *rules.Item) bool { return i.LootedWhole })
	return escape(series("and", append([]string{"silver"}, each(whole, func(i *rules.Item) string { return i.Plural })...)))
}

func (b *book) SpellTable() string {
	spells := slices.SortedStableFunc(slices.Values(b.Spells.All), func(x, y *rules.Spell) int { return x.Level - y.Level })
	return table(spells, "Spell|Level|Effect", func(s *rules.Spell) []any { return []any{headword(s), s.Level, linking(s.Describe(), s.Item)} })
}

func (b *book) ModifierTable() string {
	c := b.Realm.Combat
	return caseTable("Case|Strength", [][]any{
		{"Attacking in melee across a river", percent(c.River)},
		{"Attacking from a stack of mixed arms, for each arm besides the unit's own", when(b.Arms() != "", "%s", percent(c.MixedArms))},
		{"Defending on hills, in a feature or on an improvement", "as their tables say"},
		{fmt.Sprintf("Defending in a fort, which shelters one unit for each %d of its size", c.FortSizePerUnit), percent(c.Fort)},
		{"Defending dug in, for each turn up to " + fmt.Sprint(c.FortifyTurns), when(b.Can(rules.DoFortify) && c.FortifyTurns > 0, "%s", percent(c.Fortify))},
		{
			fmt.Sprintf("Within %s of your unit that strengthens those nearby, if both are ships or neither is", english.Count(c.AuraRange, "hex")),
			when(b.hasEffect(func(e *rules.Effect) bool { return e.Aura > 0 }), "its bonus; only the best counts"),
		},
		{"For each point of happiness below zero", when(c.Unhappy != 0, "%s, down to %+d%%", percent(c.Unhappy), c.UnhappyLimit)},
		{"Effects, such as those of the unit's type and promotions", "as their tables say"},
	})
}

// Arms lists the classes that gain by sharing a stack, or is "" if none can.
func (b *book) Arms() string {
	arms := only(b.Classes.All, func(c *rules.UnitClass) bool { return c.Arm })
	return when(b.HasStacks() && b.Realm.Combat.MixedArms > 0 && len(arms) > 1, "%s", escape(series("and", rules.Names(arms))))
}

// Raiders lists what barbarian camps raise.
func (b *book) Raiders() string {
	return escape(series("or", each(b.Realm.Barbarians.Raiders, func(r rules.Raider) string {
		return r.UnitType.Name + when(r.FromTurn > 0, " (from turn %d)", r.FromTurn)
	})))
}
