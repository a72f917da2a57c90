package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

func talent(t *rules.Talent) string {
	if t == nil {
		return ""
	}
	return fmt.Sprint(t.Special.Name, " ", t.Level)
}

var strokes = map[rules.Strokes]string{"": "1", rules.HalfSkill: "half the level, rounded up", rules.WholeSkill: "the level"}

func (b *book) WeaponTable() string {
	return table(b.weapons(), "Weapon|Skill|Attack|Defence|Attacks a round|Notes", func(i *rules.Item) []any {
		w := i.Weapon
		notes := sentence(
			when(w.Ranged, "ranged"), when(!w.Unskilled, "needs a level"), when(w.NoSkillInDefence, "no skill in defence"), when(w.Pierces, "pierces"),
			when(w.Long, "+1 against a shorter weapon"), when(w.MountHelps == "", "no help from a mount"),
			when(w.MountHelps == rules.HelpsDefence, "a mount helps only in defence"), talent(w.Talent))
		return []any{
			linking(i.Name, i), linking(w.Skill.Name, w.Skill), fmt.Sprintf("%+d", w.Bonus), fmt.Sprintf("%+d", w.Defence),
			strokes[w.Strokes] + when(w.Reload > 0, ", once in %d rounds", w.Reload+1), linking(notes, w.Talent),
		}
	})
}

func (b *book) ArmorTable() string {
	share := func(i *rules.Item, saves int) int { return 100 * saves / i.Armor.OutOf }
	armor := only(b.Items.All, func(i *rules.Item) bool { return i.Armor != nil })
	slices.SortStableFunc(armor, func(x, y *rules.Item) int { return share(y, y.Armor.Saves) - share(x, x.Armor.Saves) })
	return table(armor, "Armor|Stops|Of what pierces", func(i *rules.Item) []any {
		return []any{linking(i.Name, i), fmt.Sprint(share(i, i.Armor.Saves), "%"), fmt.Sprint(share(i, i.Armor.Pierced), "%")}
	})
}

// CovertArmor lists what is worn in an assassination.
func (b *book) CovertArmor() markdown {
	return plurals("and", only(b.Items.All, func(i *rules.Item) bool { return i.Armor != nil && i.Armor.Covert }))
}

// NoSpoils lists what the winners of a battle never find.
func (b *book) NoSpoils() markdown { return plurals("or", b.Muster.Rout.NoSpoils) }

func (b *book) SpecialTable() string {
	return table(b.Specials.All, "Special|Effect", func(s *rules.Special) []any { return []any{headword(s), b.Describe(s)} })
}

func (b *book) RemedyTable() string {
	byLevel := func(figures []int, unit string) string {
		return strings.Join(each(figures, func(n int) string { return fmt.Sprint(n, unit) }), ", ")
	}
	return table(b.Muster.Remedies, "Skill|Each attempt uses|Attempts, by level|Chance, by level", func(r rules.Remedy) []any {
		return []any{linking(nameOf(r.Skill), r.Skill), linking(nameOf(r.Uses), r.Uses), byLevel(r.Attempts, ""), byLevel(r.Percent, "%")}
	})
}
