package rulebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

func (b *book) UnitTable() string {
	return table(b.UnitTypes.All, "Type|Class|Production|Moves|Strength|Shot|Range|Needs|Notes", func(t *rules.UnitType) []any {
		common, replacers := t.Common(), b.replacers(t)
		return []any{
			headword(t), linking(t.Class.Name, t.Class), b.Realm.Paced(t.Cost), t.Moves, t.Strength, t.Ranged, t.Range,
			b.takes(&t.Entry, &common.Entry, t.Goods),
			linking(does(&t.Entry, when(common != t, "%s", inPlaceOf(&common.Entry, replacers)), when(t.Cost == 0, "can't be trained"), t.Effect.Summary,
				when(len(t.Promotions) > 0, "starts with %s", names(t.Promotions)), when(t.UpgradesTo != nil, "upgrades to %s", nameOf(t.UpgradesTo))),
				t.Effect, t.Promotions, t.UpgradesTo, common, replacers),
		}
	})
}

// takes lists what a unit type or building needs, with what the common one does that it stands in for.
func (b *book) takes(e, common *rules.Entry, goods rules.Counts[*rules.Item]) markdown {
	if common == e {
		return listed(b.needs(e), amounts(goods))
	}
	return listed(b.needs(e), b.needs(common), amounts(goods))
}

// replacers finds the sources that give a type in place of a common one.
func (b *book) replacers(t *rules.UnitType) sources {
	return b.sources(func(e *rules.Effect) bool {
		return slices.ContainsFunc(e.Replace, func(r rules.Replacement) bool { return r.With == t })
	})
}

// inPlaceOf says which common entry another stands in for, and for whom.
func inPlaceOf(common *rules.Entry, with sources) string {
	return "only in place of " + common.Name + when(len(with) > 0, ", with %s", with)
}

func (b *book) ClassTable() string {
	ways := func(c *rules.UnitClass) string {
		return does(&c.Entry, when(c.Naval, "keeps to the water"), when(c.Exposed, "gets no defence from the ground, a fort or digging in"),
			when(c.RidesOn, "may move on after a melee"), when(c.SetsUp, "must set up a turn before it shoots"), c.Effect.Summary)
	}
	return table(b.Classes.All, "Class|Types|Its ways", func(c *rules.UnitClass) []any {
		types := only(b.UnitTypes.All, func(t *rules.UnitType) bool { return t.Class == c })
		return []any{headword(c), named(types), linking(ways(c), c.Effect)}
	})
}

func (b *book) PromotionTable() string {
	return table(b.Promotions.All, "Promotion|Effect|Open to|Needs", func(p *rules.Promotion) []any {
		// Classes that reach it the same way share a clause.
		var ways []string
		classes := map[string][]string{}
		for _, c := range b.Classes.All {
			for _, branch := range only(c.Tree, func(branch rules.Branch) bool { return branch.Promotion == p }) {
				way := when(len(branch.After) > 0, " after %s", linking(series("or", rules.Names(branch.After)), branch.After))
				classes[way] = append(classes[way], string(linking(c.Name, c)))
				if len(classes[way]) == 1 {
					ways = append(ways, way)
				}
			}
		}
		open := each(ways, func(way string) string { return series("and", classes[way]) + way })
		return []any{headword(p), effectOf(p, &p.Effect), markdown(strings.Join(open, "; ")), b.needs(&p.Entry)}
	})
}

// Can reports whether some ability has a command of a kind.
func (b *book) Can(verb rules.Verb) bool {
	return slices.ContainsFunc(b.Abilities.All, func(a *rules.Ability) bool { return a.Does(verb) })
}

// HasWorkers reports whether some unit has an ability that AUTO can use.
func (b *book) HasWorkers() bool {
	return slices.ContainsFunc(b.Abilities.All, (*rules.Ability).NamesBuild)
}

// OrderTo is a whole order for an ability that has a command of a kind, or "".
func (b *book) OrderTo(verb rules.Verb) string {
	for _, a := range b.Abilities.All {
		if a.Does(verb) && !a.NamesBuild() && !a.Does(rules.DoFreeTech) {
			return b.keyword(a)
		}
	}
	return ""
}

// AbilityTable words each from its commands, as its own text might keep an old figure.
func (b *book) AbilityTable() string {
	return table(b.Abilities.All, "Order|Who|Where|Needs|Does", func(a *rules.Ability) []any {
		who := listed(named(a.UnitTypes), linking(when(len(a.Classes) > 0, "%s units", series("and", rules.Names(a.Classes))), a.Classes))
		cost := cmp.Or(when(a.Consumes, "uses up the unit"), when(a.Moves > 0, "takes %s", english.Count(a.Moves, "move")))
		return []any{
			mark(markdown(cell(code(b.usage(a)))), defines, anchorOf(a)), who, strings.Join(each(a.Where, rules.Place.Describe), ", "), b.needs(&a.Entry),
			linking(sentence(append(each(a.Commands, b.command), cost)...), a.Commands),
		}
	})
}

// keyword is how the shortest order for an ability begins.
func (b *book) keyword(a *rules.Ability) string {
	if own := b.Forms(strings.ToUpper(a.Key)); len(own) > 0 && own[0].IsAbility() {
		return own[0].Keyword()
	}
	return "USE " + a.Key
}

func (b *book) usage(a *rules.Ability) string {
	return joined(" ", b.keyword(a), when(a.NamesBuild(), "<build>"), when(a.Does(rules.DoFreeTech), "<tech>"), when(a.Does(rules.DoFoundCity), "[name]"))
}

func (b *book) command(c rules.Command) string {
	reach := cmp.Or(when(c.Radius > 0, "within %s", english.Count(c.Radius, "hex")), "in its hex")
	return map[rules.Verb]string{
		rules.DoFoundCity: "founds a city",
		rules.DoBuild:     "works on " + cmp.Or(when(c.Build != nil, "the build %q", nameOf(c.Build)), "the named build"),
		rules.DoPlace:     fmt.Sprintf("places the improvement %s at once", nameOf(c.Improvement)),
		rules.DoAnnex:     fmt.Sprintf("annexes the land within %s that is nobody's or an enemy's, cities apart", english.Count(c.Radius, "hex")),
		rules.DoPillage:   "makes the improvement, or else the road, useless until it is repaired",
		rules.DoFortify:   "digs in, until the unit moves or attacks",
		rules.DoSetUp:     "sets up to shoot, from the next turn on and until the unit moves",
		rules.DoUpgrade:   "turns the unit into the type that it upgrades to",
		rules.DoHeal:      fmt.Sprintf("heals %d hit points of your units %s (ships if it is one, else land units)", c.Amount, reach),
		rules.DoHurry:     fmt.Sprintf("adds %d production%s to the city's store", c.Amount, when(c.PerCitizen > 0, ", and %d for each citizen,", c.PerCitizen)),
		rules.DoGainGold:  fmt.Sprintf("earns %d gold", c.Amount),
		rules.DoFreeTech:  "discovers the named tech, whose prerequisites you must have",
		rules.DoGoldenAge: "begins a golden age, or lengthens one",
	}[c.Do]
}
