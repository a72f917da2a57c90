package report

import "github.com/turnpost/turnpost/rules"

// glossary words each rule once for a report, which names a few of them
// thousands of times.
type glossary struct {
	terrains memo[terrainWords]
	items    memo[itemWords]
	// skills are worded "sword [SWOR] ".
	skills memo[string]
}

type terrainWords struct {
	name string
	rule *rules.Terrain // nil if the rules have changed since
}

// itemWords are "sword [SWOR]" and, to follow a number, " swords [SWOR]".
type itemWords struct {
	one, many string
	rule      *rules.Item // nil if the rules have changed since
}

func newGlossary(rs *rules.Ruleset) glossary {
	var g glossary
	g.terrains.compute = func(key string) terrainWords {
		return terrainWords{find(&rs.Terrains, key).Name, rs.Terrains.Find(key)}
	}
	g.items.compute = func(key string) itemWords {
		item := find(&rs.Items, key)
		return itemWords{item.Name + " [" + tag(item) + "]", " " + item.Plural + " [" + tag(item) + "]", rs.Items.Find(key)}
	}
	g.skills.compute = func(key string) string {
		skill := find(&rs.Skills, key)
		return skill.Name + " [" + tag(skill) + "] "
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
