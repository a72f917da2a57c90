package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Describe tells a player what the skill is for, as far as its own figures say.
// Ruleset.Describe also knows what the other rules make of it.
func (s *Skill) Describe() string { return new(Ruleset).Describe(s) }

var callingTexts = map[Calling]string{
	Mage:          "Only a mage, or a single leader who is to become one, can study it.",
	Apprentice:    "Its study makes a single leader an apprentice, who can use a mage's items but casts nothing.",
	Quartermaster: "Its study makes a unit of one person a quartermaster.",
}

func (s *sentences) skill(rs *Ruleset, skill *Skill) {
	s.add(skill.Text != "", "%s", skill.Text)
	s.levels(rs, skill)
	if skill.Text == "" {
		s.roles(rs, skill)
	}
	s.remedies(rs, skill)
	if skill.Special != nil {
		s.add(true, "A spell for battle, chosen with COMBAT %s.", skill.Key)
		s.special(skill.Special, 0)
	}
	s.add(skill.Taxes, "Its mage can TAX.")
	for _, c := range skill.Castings {
		s.casting(skill, c)
	}
	s.add(skill.Observation > 0, "Each level adds %d to observation.", skill.Observation)
	s.add(skill.Entertainment > 0, "Each level counts as %d for ENTERTAIN.", skill.Entertainment)
	s.tree(rs, skill)
	s.add(skill.Calling != "", "%s", callingTexts[skill.Calling])
	s.add(skill.Cost > 0, "Study costs %d silver a head.", skill.Cost)
}

// roles says what the systems use a skill for, where the ruleset has no words of its own.
func (s *sentences) roles(rs *Ruleset, skill *Skill) {
	s.add(skill == rs.Entertainment.Skill && rs.HasLocalEconomy(), "ENTERTAIN earns up to %d silver for each person and level.", rs.Entertainment.PerLevel)
	if rs.HasGuarding() {
		s.add(skill == rs.Sight.Stealth, "Hides the unit from factions whose observation is lower.")
		s.add(skill == rs.Sight.Observation, "Shows units whose stealth is no higher, and the faction of those whose stealth is lower.")
	}
	s.add(skill == rs.Sight.Stealth && rs.HasIntrigue(), "Thieves and assassins need it.")
	if rs.HasOdds() {
		s.add(skill == rs.Muster.Odds.Skill, "It is the attack and defence of those who fight unarmed.")
		s.add(skill == rs.Muster.Tactics, "The side with the better tactician adds the difference, up to %d, to attack and defence in the first round.", rs.Muster.Odds.MostTactics)
		s.list("Soldiers fight better for it with %s.", plurals(where(rs.Items.All, func(i *Item) bool { return i.Weapon != nil && i.Weapon.Skill == skill })))
		s.list("It lets soldiers fight on %s.", plurals(where(rs.Items.All, func(i *Item) bool { return i.Mount != nil && i.Mount.Skill == skill })))
	}
	s.add(skill == rs.Tax.Skill, "With a level in it, all of a unit can TAX, even unarmed.")
	if rs.HasGaits() {
		s.add(skill == rs.Travel.Riding && rs.HasGuarding(), "Riders escape those who ride worse, and catch those who ride no better.")
		s.add(skill == rs.Travel.Sailing, "Each person counts as a sailor for each level.")
	}
	s.add(rs.HasTransport() && skill == rs.Transport.Skill, "One who owns a post can TRANSPORT goods, and with more levels further and for less.")
	s.add(rs.HasWorks() && skill == rs.Works.Wrecking, "It speeds DESTROY.")
	if rs.HasGates() {
		s.gates(rs.Gates, skill)
	}
}

func (s *sentences) gates(gates *GateRules, skill *Skill) {
	s.add(skill == gates.Skill, "The mage notices a gate in its hex.")
	jumps := false
	for _, c := range skill.Castings {
		order := castOrder(skill, c)
		s.add(c.Kind == CastDetect, "%s finds the nearest unknown gates, one for each level, up to %d x level x level steps away.", order, c.Range)
		s.add(c.Kind == CastLeap, "%s jumps from a gate to any other.", order)
		s.add(c.Kind == CastJump, "%s <number> jumps from a gate to one that you have found.", order)
		jumps = jumps || c.Kind == CastLeap || c.Kind == CastJump
	}
	s.add(jumps, "A jump comes at the end of the month. It takes the mage's followers, and the units listed after UNITS. Level by level, it carries a weight of %s.", figures(gates.Loads))
}

// levels says what each level of a skill lets a unit produce and build.
func (s *sentences) levels(rs *Ruleset, skill *Skill) {
	type gain struct{ goods, works []string }
	gains := map[int]*gain{}
	at := func(level int) *gain {
		if gains[level] == nil {
			gains[level] = &gain{}
		}
		return gains[level]
	}
	for _, item := range where(rs.Items.All, func(i *Item) bool { return i.Skill == skill && i.Level > 0 }) {
		g := at(item.Level)
		g.goods = append(g.goods, item.Plural)
	}
	for _, kind := range where(rs.Structures.All, func(k *StructureType) bool { return k.Skill == skill && rs.HasWorks() }) {
		g := at(max(1, kind.Level))
		g.works = append(g.works, kind.Name)
	}
	for _, ship := range where(rs.Ships.All, func(k *ShipType) bool { return k.Skill == skill && rs.HasWorks() }) {
		g := at(max(1, ship.Level))
		g.works = append(g.works, ship.Name)
	}
	for _, level := range slices.Sorted(maps.Keys(gains)) {
		var deeds sentences
		deeds.list("produces %s", gains[level].goods)
		deeds.list("builds %s", gains[level].works)
		s.add(true, "Level %d %s.", level, strings.Join(deeds, ", and "))
	}
}

func (s *sentences) remedies(rs *Ruleset, skill *Skill) {
	if rs.Muster == nil {
		return
	}
	for _, r := range where(rs.Muster.Remedies, func(r Remedy) bool { return r.Skill == skill }) {
		s.add(true, "After a victory each person tries to revive the fallen. Level by level, the attempts are %s, and their chances %s in 100.", figures(r.Attempts), figures(r.Percent))
		if r.Uses != nil {
			s.add(true, "Each attempt uses %s.", r.Uses.Amount(1))
		}
	}
}

// castOrder begins a sentence about a casting.
func castOrder(skill *Skill, c Casting) string {
	order := strings.TrimSpace("CAST " + skill.Key + " " + strings.ToUpper(c.Word))
	if c.FromLevel > 1 {
		return fmt.Sprintf("From level %d, %s", c.FromLevel, order)
	}
	return order
}

func (s *sentences) casting(skill *Skill, c Casting) {
	order, rate := castOrder(skill, c), fmt.Sprintf("on average %g for each level", float64(c.Hundredths)/100)
	if c.FromLevel > 1 {
		rate += " from there on"
	}
	switch c.Kind {
	case CastMake:
		s.add(true, "%s makes %s, %s.", order, c.Item.Plural, rate)
		s.list("Each takes %s.", amounts(c.EachUses))
	case CastSummon:
		s.add(true, "%s summons %s, %s.", order, c.Creature.Plural, rate)
		s.add(len(c.Limits) > 0, "Level by level, the unit holds at most %s.", figures(c.Limits))
	case CastIncome:
		s.add(c.Silver > 0, "%s earns %d silver for each level, up to the hex's entertainment.", order, c.Silver)
		s.add(c.Silver == 0, "%s earns %d x level x (the hex's wage + level) silver.", order, c.Wages)
	case CastSee:
		s.add(c.Range == 0, "%s <direction> shows the next hex as if you were there.", order)
		s.add(c.Range > 0, "%s <x> <y> shows a hex as if you were there, up to %d x level x level steps away.", order, c.Range)
		s.add(c.UsesObservation, "The mage's observation counts there.")
	}
	s.add(c.Cost > 0, "A casting costs %d silver.", c.Cost)
}

// tree says which skills come before one, and which after.
func (s *sentences) tree(rs *Ruleset, skill *Skill) {
	var needs sentences
	for _, need := range skill.Needs {
		needs.add(true, "%s %d", need.Of.Name, need.N)
	}
	s.list("It needs %s, and rises no higher than what it needs.", needs)
	s.list("It leads to %s.", Names(where(rs.Skills.All, func(next *Skill) bool { return next.Needs.Get(skill) > 0 })))
	s.list("It is a special skill of %s.", plurals(where(rs.Races.All, func(r *Race) bool { return r.Cap(skill) > r.MaxLevel })))
}
