package rules

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
)

// gear says what an item does in battle.
func (s *sentences) gear(rs *Ruleset, i *Item) {
	if w := i.Weapon; w != nil && rs.HasOdds() {
		s.weaponByOdds(w)
	} else if w != nil {
		s.weaponByTable(w)
	}
	if a := i.Armor; a != nil {
		s.add(true, "Stops %d in %d hits.", a.Saves, a.OutOf)
		s.add(rs.HasOdds() && a.Pierced != a.Saves, "Of those that pierce it stops %d.", a.Pierced)
		s.add(rs.HasIntrigue() && a.Covert, "It is worn in an assassination too.")
	}
	s.mount(i.Mount)
	if w := i.Ward; w != nil {
		s.add(w.AtLeast != Defences{}, "Raises its bearer's defence to at least %s.", w.AtLeast.Describe())
		s.add(w.Shield, "A soldier bears only one shield.")
		s.talent(w.Talent)
	}
}

func (s *sentences) weaponByTable(w *Weapon) {
	s.add(true, "A weapon, used with the %s skill.", w.Skill.Name)
	s.add(w.Bonus != 0, "Gives %+d to that skill.", w.Bonus)
	s.add(w.Ranged, "Shoots from behind too, against a defence of %d.", w.Against)
	s.add(w.Reload > 0, "Takes %d rounds to reload.", w.Reload)
	s.add(w.WardsFear, "Guards its side against fear.")
	s.add(w.Taxes, "Lets its bearer TAX.")
}

func (s *sentences) weaponByOdds(w *Weapon) {
	reach := Melee
	if w.Ranged {
		reach = Ranged
	}
	s.add(w.Unskilled, "A %s weapon that anyone can use, and better with %s.", reach, w.Skill.Name)
	s.add(!w.Unskilled, "A %s weapon that takes a level in %s.", reach, w.Skill.Name)
	var bonuses sentences
	bonuses.add(w.Bonus != 0, "%+d to attack", w.Bonus)
	bonuses.add(w.Defence != 0, "%+d to defence", w.Defence)
	s.list("Gives %s.", bonuses)
	s.add(w.NoSkillInDefence, "The skill does not count in defence.")
	s.add(w.Strokes == HalfSkill, "Strikes (level + 1) / 2 times a round.")
	s.add(w.Strokes == WholeSkill, "Strikes once a round for each level.")
	s.add(w.Reload > 0, "Strikes only once in %d rounds.", w.Reload+1)
	s.add(w.Pierces, "Pierces armor.")
	s.add(w.Long, "Gives +1 in melee against a shorter weapon.")
	s.add(w.MountHelps == HelpsDefence, "A mount helps only in defence.")
	s.add(w.MountHelps == "", "A mount is no help with it.")
	s.talent(w.Talent)
	s.add(w.Taxes, "Lets its bearer TAX.")
}

func (s *sentences) mount(m *Mount) {
	switch {
	case m == nil:
	case m.MaxLevel == 0:
		s.add(true, "With %s %d, gives %+d in melee on open ground.", m.Skill.Name, m.Level, m.Bonus)
	default:
		ground := "on open ground"
		if m.Flies {
			ground = "on any ground"
		}
		s.add(true, "With %s %d it is a mount in battle %s, and gives (level + 1) / 2, for levels up to %d.", m.Skill.Name, m.Level, ground, m.MaxLevel)
	}
}

func (s *sentences) talent(t *Talent) {
	if t != nil {
		s.add(true, "Its special in battle is %s, at level %d.", t.Special.Name, t.Level)
		s.special(t.Special, t.Level)
	}
}

// special says what one does at a level, or with 0 at any.
func (s *sentences) special(special *Special, level int) {
	s.add(special.Text != "", "%s", special.Text)
	var volleys sentences
	for _, v := range special.Volleys {
		volleys.add(level > 0, "2 to %d %s attacks", 2*v.Die*level, v.Type)
		volleys.add(level == 0, "2 to (%d x level) %s attacks", 2*v.Die, v.Type)
	}
	s.list("It makes %s a round.", volleys)
	if w := special.Weakens; w != nil {
		var losses sentences
		losses.add(w.Attack > 0, "%d of attack", w.Attack)
		losses.add(w.Melee > 0, "%d of melee defence", w.Melee)
		losses.add(w.Ranged > 0, "%d of ranged defence", w.Ranged)
		s.list("Those hit are not wounded, but lose %s for the battle.", losses)
	}
	s.add(special.PeopleOnly, "Creatures are immune.")
	s.add(special.ShieldAgainst != "", "It shields the whole side against %s attacks.", special.ShieldAgainst)
	s.add(special.OwnDefence > 0, "Its user gains %d of melee defence for each level.", special.OwnDefence)
}

// Describe words the levels that are not 0, such as "3 against melee", or is "" if all are.
func (d Defences) Describe() string {
	if d.Melee != 0 && d == (Defences{d.Melee, d.Melee, d.Melee, d.Melee, d.Melee}) {
		return fmt.Sprintf("%d against every attack", d.Melee)
	}
	var levels []int
	against := map[int][]string{}
	types := [...]AttackType{Melee, Ranged, Energy, Spirit, Weather}
	for i, level := range [...]int{d.Melee, d.Ranged, d.Energy, d.Spirit, d.Weather} {
		if level != 0 && against[level] == nil {
			levels = append(levels, level)
		}
		against[level] = append(against[level], string(types[i]))
	}
	var parts sentences
	for _, level := range levels {
		parts.add(true, "%d against %s", level, english.And(against[level]))
	}
	return strings.Join(parts, ", ")
}
