package gametest

// Fed is Frontier with no upkeep for orcs and lizardmen, so that a purse holds just what was earned.
var Fed = Frontier.With("[race.orc]\nupkeep = 0\n[race.lizardman]\nupkeep = 0\n")

// Orcs is a new unit of some with a level in one skill.
func (s Side) Orcs(id, people int, skill string, level int) UnitSpec {
	return s.Folk(id, people, "orc").Trained(skill, level)
}
