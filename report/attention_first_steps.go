package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// firstSteps teaches a new player to send a turn.
func (r *Report) firstSteps(rs *rules.Ruleset) []string {
	steps := []string{
		"Copy the template at the end of this report into a new mail. Don't leave it quoted in a reply, as quoted text is never read.",
		"Put your password in place of " + PasswordPlaceholder + ". The template is a sound first turn as it stands; change what you like.",
		"Send it to " + r.mailTo() + ". The answer shows what was understood and what is likely to happen. You can send again until the deadline, and the last orders count.",
		monthHint(rs) + " " + upkeepHint(rs),
	}
	if rs.HasUnclaimed() {
		steps = append(steps, recruitHint(rs))
	}
	if r.unspentPoints(rs) > 0 {
		steps = append(steps, r.pointsHint(rs))
	}
	if rs.HasCities() {
		steps = append(steps,
			fmt.Sprintf("Cities earn gold, and the treasury counts it in silver: 1 gold is $%d.", rs.Realm.SilverPerGold),
			queueHint+" RESEARCH TECH chooses what to discover.",
			"The scout can EXPLORE and the worker AUTO, turn after turn. A settler "+foundHint(rs))
	}
	return append(steps, "The rulebook came with your welcome. A mail that says only #help lists what else you can ask for.")
}

const queueHint = "Under a CITY line, TRAIN and CONSTRUCT fill its queue; its entry below lists what it can make."

func monthHint(rs *rules.Ruleset) string {
	if rs.HasHabits() {
		return "Each company does one month order a turn, such as WORK, STUDY, PRODUCE or MOVE, and keeps at it until told otherwise."
	}
	return "Each unit does one month order a turn, such as STUDY, PRODUCE or MOVE, and works if it has none. An @ before an order repeats it."
}

func upkeepHint(rs *rules.Ruleset) string {
	least, most := rs.Company.Upkeep, rs.Company.Upkeep
	for i, race := range rs.Races.All {
		if i == 0 {
			least, most = race.Upkeep, race.Upkeep
		}
		least, most = min(least, race.Upkeep), max(most, race.Upkeep)
	}
	cost := fmt.Sprintf("%d silver a turn", least)
	if most > least {
		cost = fmt.Sprintf("%d to %d silver a turn, by race", least, most)
	}
	if rs.HasFood() {
		return fmt.Sprintf("Each of its people costs %s, and may starve without it. One food pays %d.", cost, rs.Food.Value)
	}
	return "Each of its people costs " + cost + ", and starves without it."
}

func recruitHint(rs *rules.Ruleset) string {
	hire := "RECRUIT 10"
	if rs.HasListedMarkets() {
		hire = "BUY 10 PEASANTS"
	}
	return "Any unit can CLAIM your unclaimed silver, which also pays the upkeep that units can't. " +
		"For a new unit, write these lines under one that you have: FORM 1, CLAIM 1000, " + hire + ", its month order, END."
}

func (r *Report) unspentPoints(rs *rules.Ruleset) int {
	if p := r.Faction.Points; p != nil && rs.HasPoints() {
		return rs.Points.Total - p.Martial - p.Magic
	}
	return 0
}

func (r *Report) pointsHint(rs *rules.Ruleset) string {
	p, unspent := r.Faction.Points, r.unspentPoints(rs)
	return fmt.Sprintf("You use %d of your %d faction points. Martial ones let you tax and produce in more hexes, and magic ones allow more mages. "+
		"FACTION MARTIAL %d MAGIC %d would use all.", p.Martial+p.Magic, rs.Points.Total, p.Martial+unspent-unspent/2, p.Magic+unspent/2)
}

// unarmedMage returns a unit that knows a combat spell and has chosen none, with that spell.
func (r *Report) unarmedMage(rs *rules.Ruleset) (*Unit, string) {
	if !rs.HasLore() {
		return nil, ""
	}
	fights := func(s Skill) bool {
		skill := rs.Skills.Find(s.Skill)
		return s.Level > 0 && skill != nil && skill.Special != nil
	}
	for _, u := range r.OwnUnits() {
		if u.CombatSpell != "" || u.People != 1 {
			continue
		}
		if i := slices.IndexFunc(u.Skills, fights); i >= 0 {
			return u, strings.ToUpper(u.Skills[i].Skill)
		}
	}
	return nil, ""
}

// isAlone reports whether the faction has one unit, and none on order.
func (r *Report) isAlone() bool {
	units := 0
	for _, u := range r.OwnUnits() {
		if units++; units > 1 || slices.ContainsFunc(u.Orders, func(line string) bool { return keywordOf(line) == "form" }) {
			return false
		}
	}
	return units == 1
}

func foundHint(rs *rules.Ruleset) string {
	return fmt.Sprintf("can FOUND a city at least %d hexes from any other; written below its MOVE, that waits until it is there.", rs.Realm.City.Spacing)
}
