package abilities

import (
	"cmp"

	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/rules"
)

func hurry(c call) (func(), *turn.Refusal) {
	if refusal := mustBeIn(c.unit, rules.InOwnCity); refusal != nil {
		return nil, refusal
	}
	return func() {
		city := c.unit.Region().City
		n := c.Amount + c.PerCitizen*city.Population
		city.Production += n
		c.tell("Adds %d production to %s.", n, city)
	}, nil
}

func gainGold(c call) (func(), *turn.Refusal) {
	return func() {
		silver := c.Rules.Realm.Silver(c.Amount)
		c.unit.Faction.Treasury += silver
		c.tell("Earns $%d for the treasury.", silver)
	}, nil
}

func freeTech(c call) (func(), *turn.Refusal) {
	f, tech := c.unit.Faction, c.order.Tech
	return func() {
		if realm.Known(f, tech) == nil { // an earlier command may have given it
			c.tell("Works out %s.", tech.Name)
			realm.Discover(c.Turn, f, tech)
		}
	}, cmp.Or(realm.Known(f, tech), realm.Needs(tech.Requires, f.Techs))
}

func goldenAge(c call) (func(), *turn.Refusal) {
	return func() {
		c.tell("Inspires your people.")
		realm.BeginGoldenAge(c.Turn, c.unit.Faction)
	}, nil
}
