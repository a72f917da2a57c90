package report

import "github.com/turnpost/turnpost/rules"

// glossary words each rule once for a report, which names a few of them
// thousands of times.
type glossary struct {
	terrains memo[terrainWords]
	items    memo[itemWords]
	// races and creatures are worded as items are.
	races, creatures memo[nouns]
	// skills are worded "sword [SWOR]".
	skills memo[string]
}

type terrainWords struct {
	name string
	rule *rules.Terrain // nil if the rules have changed since
}

// nouns are "sword [SWOR]", " swords [SWOR]" to follow a number, and "swords".
type nouns struct{ one, many, plural string }

func nounsOf(e *rules.Entry) nouns {
	return nouns{e.Name + " [" + tag(e) + "]", " " + e.Plural + " [" + tag(e) + "]", e.Plural}
}

var (
	men    = nouns{"man [MAN]", " men [MAN]", "men"}
	silver = nouns{"silver [SILV]", " silver [SILV]", "silver"}
)

// race words a race, or for "" the people of rules that have none.
func (g *glossary) race(key string) *nouns {
	if key == "" {
		return &men
	}
	return g.races.get(key)
}

// amount adds "sword [SWOR]" or "5 swords [SWOR]".
func (p *page) amount(n int, of *nouns) *page {
	if n == 1 {
		return p.add(of.one)
	}
	return p.number(n).add(of.many)
}

type itemWords struct {
	nouns
	rule *rules.Item // nil if the rules have changed since
}

func newGlossary(rs *rules.Ruleset) glossary {
	var g glossary
	g.terrains.compute = func(key string) terrainWords {
		return terrainWords{find(&rs.Terrains, key).Name, rs.Terrains.Find(key)}
	}
	g.items.compute = func(key string) itemWords {
		return itemWords{nounsOf(find(&rs.Items, key)), rs.Items.Find(key)}
	}
	g.races.compute = func(key string) nouns { return nounsOf(find(&rs.Races, key)) }
	g.creatures.compute = func(key string) nouns { return nounsOf(find(&rs.Creatures, key)) }
	g.skills.compute = func(key string) string {
		skill := find(&rs.Skills, key)
		return skill.Name + " [" + tag(skill) + "]"
	}
	return g
}

// memo remembers a value for each key. The keys are so few that a search is
// quicker than a hash.
type memo[T any] struct {
	compute func(key string) T
	keys    []string
	values  []T
}

func (m *memo[T]) get(key string) *T {
	for i, known := range m.keys {
		if known == key {
			return &m.values[i]
		}
	}
	m.keys = append(m.keys, key)
	m.values = append(m.values, m.compute(key))
	return &m.values[len(m.values)-1]
}
