package rulesjson

import (
	"github.com/turnpost/turnpost/rules"
)

// Catalogs list what can be learned, made or used.
type Catalogs struct {
	Skills       []Rule `json:"skills,omitempty" jsonschema:"cost is in silver, for one person's month of study."`
	Items        []Rule `json:"items,omitempty" jsonschema:"needs is for producing them."`
	Spells       []Rule `json:"spells,omitempty" jsonschema:"cost is in silver."`
	Ships        []Rule `json:"ships,omitempty" jsonschema:"cost is in work."`
	Techs        []Rule `json:"techs,omitempty" jsonschema:"cost is in science."`
	Policies     []Rule `json:"policies,omitempty" jsonschema:"Policies and founders; cost is in culture."`
	UnitTypes    []Rule `json:"unit_types,omitempty" jsonschema:"cost is in production; one without can't be trained."`
	Buildings    []Rule `json:"buildings,omitempty" jsonschema:"Buildings and wonders of cities; cost is in production."`
	Builds       []Rule `json:"builds,omitempty" jsonschema:"What IMPROVE does; cost is in turns."`
	Improvements []Rule `json:"improvements,omitempty" jsonschema:"What builds leave on a hex."`
	Resources    []Rule `json:"resources,omitempty" jsonschema:"needs is for seeing them."`
	Promotions   []Rule `json:"promotions,omitempty" jsonschema:"Each class has its tree of them in the figures."`
	Abilities    []Rule `json:"abilities,omitempty" jsonschema:"What USE does."`
	Races        []Rule `json:"races,omitempty" jsonschema:"cost is a recruit's usual price in silver, where markets list them."`
	Creatures    []Rule `json:"creatures,omitempty" jsonschema:"Monsters and summoned beasts."`
	Structures   []Rule `json:"structures,omitempty" jsonschema:"The buildings and lairs that stand in hexes; cost is in work."`
}

// Rule is one entry of a catalog. The figures have the rest of it.
type Rule struct {
	Key      string   `json:"key" jsonschema:"Its name in reports and orders."`
	Name     string   `json:"name" jsonschema:"Its name for people."`
	Cost     int      `json:"cost,omitempty" jsonschema:"Its cost as it is paid, after the ruleset's pace."`
	Requires []string `json:"requires,omitempty" jsonschema:"Keys of its own kind, all of which must come first."`
	Needs    []Source `json:"needs,omitempty" jsonschema:"What allows it; any one is enough."`
	Replaces string   `json:"replaces,omitempty" jsonschema:"Key of the common one in whose place some factions have it, and whose needs it shares."`
	Does     string   `json:"does,omitempty" jsonschema:"What it does, in words."`
}

// Source is something that has an effect.
type Source struct {
	Kind string `json:"kind" jsonschema:"Its section in the figures, such as tech."`
	Key  string `json:"key,omitempty" jsonschema:"Its key there."`
}

func sources(rs *rules.Ruleset, has func(*rules.Effect) bool) (found []Source) {
	for _, e := range rs.AllEffects() {
		if has(e) {
			found = append(found, Source{e.Source.Kind, e.Source.Key})
		}
	}
	return found
}

// resolve lists a catalog, with what only each kind knows from particulars.
func resolve[T rules.Named](rs *rules.Ruleset, catalog *rules.Catalog[T], particulars func(T) Rule) (list []Rule) {
	for _, entry := range catalog.All {
		rule, base := particulars(entry), entry.Base()
		rule.Key, rule.Name = base.Key, base.Name
		rule.Needs = sources(rs, func(e *rules.Effect) bool { return e.Unlocks(base) })
		if rule.Does == "" {
			rule.Does = base.Text
		}
		list = append(list, rule)
	}
	return list
}

// made is a unit type or a building.
func made[T rules.Named](rs *rules.Ruleset, entry, common T, cost int, effect *rules.Effect) Rule {
	rule := Rule{Cost: rs.Realm.Paced(cost), Does: effect.Summary}
	if common != entry {
		rule.Replaces = rules.KeyOf(common)
	}
	return rule
}

func catalogsOf(rs *rules.Ruleset) Catalogs {
	return Catalogs{
		Skills: resolve(rs, &rs.Skills, func(s *rules.Skill) Rule { return Rule{Cost: s.Cost, Requires: prerequisites(s), Does: rs.Describe(s)} }),
		Items:  resolve(rs, &rs.Items, func(i *rules.Item) Rule { return Rule{Does: rs.Describe(i)} }),
		Spells: resolve(rs, &rs.Spells, func(s *rules.Spell) Rule { return Rule{Cost: s.Cost, Does: s.Describe()} }),
		Ships: resolve(rs, &rs.Ships, func(s *rules.ShipType) Rule {
			if !rs.HasWorks() {
				return Rule{Cost: s.Work}
			}
			return Rule{Cost: s.Work, Does: rs.Describe(s)}
		}),
		Techs: resolve(rs, &rs.Techs, func(t *rules.Tech) Rule {
			return Rule{Cost: rs.Realm.Paced(t.Cost), Requires: rules.Keys(t.Requires), Does: t.Effect.Summary}
		}),
		Policies: resolve(rs, &rs.Policies, func(p *rules.Policy) Rule {
			return Rule{Cost: rs.Realm.Paced(p.Cost), Requires: rules.Keys(p.Requires), Does: p.Effect.Summary}
		}),
		UnitTypes:    resolve(rs, &rs.UnitTypes, func(t *rules.UnitType) Rule { return made(rs, t, t.Common(), t.Cost, &t.Effect) }),
		Buildings:    resolve(rs, &rs.Buildings, func(b *rules.Building) Rule { return made(rs, b, b.Common(), b.Cost, &b.Effect) }),
		Builds:       resolve(rs, &rs.Builds, func(b *rules.Build) Rule { return Rule{Cost: b.Turns} }),
		Improvements: resolve(rs, &rs.Improvements, func(i *rules.Improvement) Rule { return Rule{Does: i.Yields.Describe("%+d %s")} }),
		Resources:    resolve(rs, &rs.Resources, func(r *rules.Resource) Rule { return Rule{Does: r.Yields.Describe("%+d %s")} }),
		Promotions:   resolve(rs, &rs.Promotions, func(p *rules.Promotion) Rule { return Rule{Does: p.Effect.Summary} }),
		Abilities:    resolve(rs, &rs.Abilities, func(*rules.Ability) Rule { return Rule{} }),
		Races:        resolve(rs, &rs.Races, func(r *rules.Race) Rule { return Rule{Cost: r.Price, Does: rs.Describe(r)} }),
		Creatures:    resolve(rs, &rs.Creatures, func(c *rules.Creature) Rule { return Rule{Does: rs.Describe(c)} }),
		Structures:   resolve(rs, &rs.Structures, func(s *rules.StructureType) Rule { return Rule{Cost: s.Work, Does: rs.Describe(s)} }),
	}
}

func prerequisites(s *rules.Skill) (keys []string) {
	for _, need := range s.Needs {
		keys = append(keys, need.Of.Key)
	}
	return keys
}
