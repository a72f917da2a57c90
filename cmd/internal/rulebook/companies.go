package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// StartSkills lists what a new faction's first unit knows.
func (b *book) StartSkills() markdown {
	known := each(b.Start.Days, func(days rules.Count[*rules.Skill]) string {
		return fmt.Sprint(days.Of.Name, " ", b.Training.Level(days.N, 1))
	})
	return linking(series("and", known), b.Start.Days)
}

// RecruitBudget is the silver that two recruits and their first months take.
func (b *book) RecruitBudget() int {
	price, upkeep := b.Company.RecruitCost, b.Company.Upkeep
	if race := b.Company.Race; race != nil {
		price, upkeep = cmp.Or(price, race.Price), race.Upkeep
	}
	return 2 * (price + 5*upkeep)
}

func (b *book) RaceTable() string {
	return table(b.Races.All, "Race|Tag|Weight|Price|Notes", func(r *rules.Race) []any {
		return []any{headword(r), code(r.Tag), r.Weight, when(b.HasListedMarkets(), "%d", r.Price), linking(b.Describe(r), *r)}
	})
}

// FlagList has the lasting switches of a unit, if there are more than every ruleset has.
func (b *book) FlagList() string {
	var flags []form
	for _, keyword := range []string{"AUTOTAX", "AVOID", "CONSUME", "HOLD", "NOAID", "NOCROSS", "REVEAL", "SHARE", "SPOILS"} {
		flags = append(flags, b.Forms(keyword)...)
	}
	if len(flags) == 0 {
		return ""
	}
	flags = slices.Concat(b.Forms("GUARD 1"), b.Forms("BEHIND"), flags)
	return table(flags, "Flag|Effect", func(f form) []any { return []any{f.Keyword(), f.Help} })
}

func (b *book) PointTable() string {
	points := make([]int, b.Points.Total+1)
	for n := range points {
		points[n] = n
	}
	return table(points, "Points|Martial: hexes|Martial: quartermasters|Magic: mages|Magic: apprentices", func(n int) []any {
		l := b.Points.Limits(rules.Points{Martial: n, Magic: n})
		return each([]int{n, l.Regions, l.Quartermasters, l.Mages, l.Apprentices}, func(n int) any { return fmt.Sprint(n) })
	})
}

// FoodOrder lists the foods as they are eaten.
func (b *book) FoodOrder() markdown { return plurals("and", b.Food.Foods) }

func (b *book) isLore(s *rules.Skill) bool {
	return b.HasLore() && (s.Calling == rules.Mage || s.Calling == rules.Apprentice)
}

// SkillTable leaves out those of LoreTable.
func (b *book) SkillTable() string {
	return b.skillTable(only(b.Skills.All, func(s *rules.Skill) bool { return !b.isLore(s) }))
}

func (b *book) skillTable(skills []*rules.Skill) string {
	return table(skills, "Skill|Tag|Use", func(s *rules.Skill) []any {
		uses := only(b.Items.All, func(i *rules.Item) bool { return i.Skill == s || i.Weapon != nil && i.Weapon.Skill == s })
		builds := only(b.Structures.All, func(kind *rules.StructureType) bool { return kind.Skill == s })
		ships := only(b.Ships.All, func(ship *rules.ShipType) bool { return ship.Skill == s })
		next := only(b.Skills.All, func(other *rules.Skill) bool { return other.Needs.Get(s) > 0 })
		return []any{headword(s), code(s.Tag), linking(b.Describe(s), uses, b.Construction, builds, ships, next, s.Needs, s.Castings, b.Races.All)}
	})
}

// LevelDays lists the days that the first levels take.
func (b *book) LevelDays() string {
	return series("and", each([]int{1, 2, 3, 4, 5}, func(level int) string {
		return fmt.Sprintf("%d for level %d", b.Training.Days(level), level)
	}))
}

func (b *book) ItemTable() string {
	return table(b.Items.All, "Item|Tag|Class|Weight|Price|Needs|Use", func(i *rules.Item) []any {
		class := joined(", ", append([]string{i.Class}, i.Classes...)...)
		served := only(b.Items.All, func(other *rules.Item) bool { return other.Tool == i })
		return []any{headword(i), code(i.Tag), class, i.Weight, when(b.HasMarkets() && i.Price > 0, "%d", i.Price), b.needs(&i.Entry), linking(b.Describe(i), *i, served)}
	})
}

// ItemClasses lists the words for groups of items, as orders write them.
func (b *book) ItemClasses() string {
	var classes []string
	for _, i := range b.Items.All {
		classes = slices.Concat(classes, []string{i.Class}, i.Classes)
	}
	slices.Sort(classes)
	return escape(strings.ToUpper(joined(", ", slices.Compact(classes)...)))
}

// HasProducerLevels reports whether some item takes a certain level to produce.
func (b *book) HasProducerLevels() bool {
	return slices.ContainsFunc(b.Items.All, func(i *rules.Item) bool { return i.Level > 0 })
}

// HasMounts reports whether some item carries loads.
func (b *book) HasMounts() bool {
	return slices.ContainsFunc(b.Items.All, func(i *rules.Item) bool { return i.Carry > 0 })
}
