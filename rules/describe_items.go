package rules

import (
	"fmt"
	"strings"
)

// sentences gathers the parts of a description.
type sentences []string

func (s *sentences) add(when bool, format string, args ...any) {
	if when {
		*s = append(*s, fmt.Sprintf(format, args...))
	}
}

func (s sentences) String() string { return strings.TrimSpace(strings.Join(s, " ")) }

// Describe tells a player what the skill is for.
func (s *Skill) Describe() string {
	text := sentences{s.Text}
	text.add(s.Cost > 0, "Study costs %d silver a head.", s.Cost)
	return text.String()
}

var powerTexts = map[Power]string{
	PowerHeal:         "Its bearer heals the fallen after a battle that is won.",
	PowerShield:       "Adds a layer to the side's shield whenever its bearer acts in battle.",
	PowerAmplify:      "Multiplies its bearer's spells and healing in battle.",
	PowerInvisibility: "With one for each person, a unit is hidden from all without true seeing.",
	PowerTrueSeeing:   "The unit can observe the invisible.",
}

// Describe tells a player how the item is had and what it does.
func (i *Item) Describe() string {
	var text sentences
	text.add(i.Text != "", "%s", i.Text)
	if i.Skill != nil && i.Material != nil {
		text.add(true, "Made from %s with the %s skill.", i.Material.Amount(1), i.Skill.Name)
	} else if i.Skill != nil {
		text.add(true, "Produced from the land with the %s skill.", i.Skill.Name)
	}
	text.add(i.LevelsEach > 1, "Each takes %d levels.", i.LevelsEach)
	text.add(i.Carry > 0, "Walks by itself and carries %d.", i.Carry)
	if w := i.Weapon; w != nil {
		text.add(true, "A weapon, used with the %s skill.", w.Skill.Name)
		text.add(w.Bonus != 0, "Gives %+d to that skill.", w.Bonus)
		text.add(w.Ranged, "Shoots from behind too, against a defence of %d.", w.Against)
		text.add(w.Reload > 0, "Takes %d rounds to reload.", w.Reload)
		text.add(w.WardsFear, "Guards its side against fear.")
		text.add(w.Taxes, "Lets its bearer TAX.")
	}
	if a := i.Armor; a != nil {
		text.add(true, "Stops %d in %d hits.", a.Saves, a.OutOf)
	}
	if m := i.Mount; m != nil {
		text.add(true, "With %s %d, gives %+d in melee on open ground.", m.Skill.Name, m.Level, m.Bonus)
	}
	if i.Grants != nil {
		text.add(true, "Lets the unit cast %s.", i.Grants.Name)
	}
	text.add(i.Power != "", "%s", powerTexts[i.Power])
	text.add(i.Power == PowerAmplify, "The factor is %d.", max(1, i.Factor))
	text.add(i.NeedsMagic, "Only a magician can use it.")
	return text.String()
}

// Describe tells a player what the spell does and how to use it.
func (s *Spell) Describe() string {
	var text sentences
	text.add(s.Text != "", "%s", s.Text)
	text.add(s.Effect == SpellKill, "Kills 2 to %d enemies.", s.Power)
	text.add(s.Effect == SpellDazzle, "Dazzles 2 to %d enemies, who fight worse until after their next action.", s.Power)
	text.add(s.Effect == SpellFear, "Frightens 2 to %d enemies, who fight worse for the rest of the battle.", s.Power)
	text.add(s.Effect == SpellCourage, "Frees 2 to %d friends from fear.", s.Power)
	text.add(s.Effect == SpellShield, "Adds a layer to the side's shield against spells.")
	text.add(s.Effect == SpellHeal, "Everyone in the unit revives some of the fallen after a battle that is won. It needs no order.")
	text.add(s.Effect == SpellPoison, "Each casting kills up to %d peasants.", s.Power)
	text.add(s.Effect == SpellTeleport, "Each casting sends a weight of %d to a unit anywhere in the world.", s.Power)
	if s.Item != nil {
		text.add(true, "Each casting makes one %s.", s.Item.Name)
	}
	text.add(s.Combat(), "Choose it with COMBAT %s.", s.Key)
	text.add(s.Castable(), "CAST %s costs %d silver a casting.", s.Key, s.Cost)
	return text.String()
}

// Title returns a name with a capital first letter.
func Title(name string) string {
	if name == "" || name[0] < 'a' || name[0] > 'z' {
		return name
	}
	return string(name[0]-'a'+'A') + name[1:]
}
