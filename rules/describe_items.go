package rules

import (
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

var powerTexts = map[Power]string{
	PowerHeal:         "Its bearer heals the fallen after a battle that is won.",
	PowerShield:       "Adds a layer to the side's shield whenever its bearer acts in battle.",
	PowerAmplify:      "Multiplies its bearer's spells and healing in battle.",
	PowerInvisibility: "With one for each person, a unit is hidden from all without true seeing.",
	PowerTrueSeeing:   "The unit can observe the invisible.",
}

// Describe tells a player how the item is had and what it does, as far as its
// own figures say. Ruleset.Describe also knows what the other rules make of it.
func (i *Item) Describe() string { return new(Ruleset).Describe(i) }

func (s *sentences) item(rs *Ruleset, i *Item) {
	s.add(i.Text != "", "%s", i.Text)
	s.making(rs, i)
	s.add(i.Carry > 0, "Walks by itself and carries %d.", i.Carry)
	s.bearing(rs, i.Weight, i.Capacity, i.Speed)
	if p := i.Pulled; p != nil {
		s.add(true, "Pulled by %s of its own, it adds %d to the capacity for walking, at speed %d.", p.By.Amount(1), p.Walk, i.Speed)
	}
	s.gear(rs, i)
	if i.Grants != nil {
		s.add(true, "Lets the unit cast %s.", i.Grants.Name)
	}
	s.add(i.Power != "", "%s", powerTexts[i.Power])
	s.add(i.Power == PowerAmplify, "The factor is %d.", max(1, i.Factor))
	s.add(i.Stealth > 0, "With one for each person, a unit has %d more stealth.", i.Stealth)
	s.add(i.Observation > 0, "A unit that has one gains up to %d observation.", i.Observation)
	s.add(i.NeedsMagic && !rs.HasLore(), "Only a magician can use it.")
	s.add(i.NeedsMagic && rs.HasLore(), "Only a mage or an apprentice can use it.")
	s.uses(rs, i)
}

// making says how an item is produced or conjured.
func (s *sentences) making(rs *Ruleset, i *Item) {
	switch {
	case i.Skill == nil:
	case i.Material != nil:
		s.add(true, "Made from %s with the %s skill.", i.Material.Amount(1), i.Skill.Name)
	case len(i.CookedFrom) > 0:
		s.add(true, "With %s %d, each person turns one %s into (level + 1) / 2 of them.", i.Skill.Name, max(1, i.Level), english.Or(Names(i.CookedFrom)))
	case len(i.MadeFrom) > 0:
		s.add(true, "Made from %s with %s %d.", english.And(amounts(i.MadeFrom)), i.Skill.Name, max(1, i.Level))
	case i.Level > 0:
		s.add(true, "Produced from the land with %s %d.", i.Skill.Name, i.Level)
	default:
		s.add(true, "Produced from the land with the %s skill.", i.Skill.Name)
	}
	s.add(max(i.LevelsEach, i.Months) > 1, "Each takes %d levels.", max(i.LevelsEach, i.Months))
	if i.Tool != nil {
		s.add(true, "A worker with %s counts as %s better.", i.Tool.Amount(1), english.Count(i.ToolBonus, "level"))
	}
	s.habitat(rs, "Found in %s.", func(t *Terrain) bool {
		return slices.ContainsFunc(t.Country.Products, func(d Deposit) bool { return d.Item == i })
	})
	s.list("Mages make it with %s.", Names(where(rs.Skills.All, func(skill *Skill) bool {
		return slices.ContainsFunc(skill.Castings, func(c Casting) bool { return c.Item == i })
	})))
}

// bearing says what something carries besides itself.
func (s *sentences) bearing(rs *Ruleset, weight int, capacity Capacity, speed int) {
	if !rs.HasGaits() {
		s.add(capacity.Walk > weight, "Carries %d.", capacity.Walk-weight)
		return
	}
	var loads sentences
	for gait, word := range [...]string{Walk: "walking", Ride: "riding", Fly: "flying", Swim: "swimming"} {
		loads.add(capacity.In(Gait(gait)) > 0, "%d %s", capacity.In(Gait(gait)), word)
	}
	s.add(len(loads) > 0, "At speed %d it bears %s, its own weight included.", speed, english.And(loads))
}

// uses says what other rules do with an item.
func (s *sentences) uses(rs *Ruleset, i *Item) {
	s.list("A tool for %s.", plurals(where(rs.Items.All, func(made *Item) bool { return made.Tool == i })))
	if rs.HasFood() && slices.Contains(rs.Food.Foods, i) {
		s.add(true, "As food it pays %d of upkeep.", rs.Food.Value)
	}
	if rs.Muster != nil {
		for _, r := range rs.Muster.Remedies {
			if r.Uses == i && r.Skill == nil {
				s.add(true, "After a victory each revives one of the fallen with a chance of %d%%.", r.Percent[0])
			} else if r.Uses == i {
				s.add(true, "Each attempt at %s uses one.", r.Skill.Name)
			}
		}
	}
	if rs.HasUnclaimed() && rs.Unclaimed.Price(i) > 0 {
		s.add(true, "WITHDRAW gives it for %d silver.", rs.Unclaimed.Price(i))
	}
	onlyTraded := len(*s) == 0 && rs.HasListedMarkets()
	s.add(onlyTraded && !i.NoMarket, "Good only for trade: look for a town that wants it.")
	s.add(onlyTraded && i.NoMarket, "It has no use, and no market deals in it.")
	s.add(i.NoTransport && rs.HasTransport(), "It can't be sent by TRANSPORT.")
}
