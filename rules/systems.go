package rules

import "slices"

// Code asks these what a ruleset has, and never which ruleset it is. Several
// are switched on by one section, which only this file knows.

// HasCities reports whether factions found and hold cities.
func (rs *Ruleset) HasCities() bool { return rs.Realm != nil }

// HasTerritory reports whether hexes have owners, yields, hills, rivers and roads.
func (rs *Ruleset) HasTerritory() bool { return rs.Realm != nil }

// HasTypedUnits reports whether there are units with a type, besides companies.
func (rs *Ruleset) HasTypedUnits() bool { return rs.Realm != nil }

// HasTreasury reports whether a faction has silver that no unit carries.
func (rs *Ruleset) HasTreasury() bool { return rs.Realm != nil }

// HasTechs reports whether factions research techs and adopt policies.
func (rs *Ruleset) HasTechs() bool { return rs.Realm != nil }

// HasEvents reports whether events befall factions.
func (rs *Ruleset) HasEvents() bool { return rs.Realm != nil }

// HasVictory reports whether a campaign can be won.
func (rs *Ruleset) HasVictory() bool { return rs.Realm != nil }

// HasBarbarians reports whether camps appear and send out raiders.
func (rs *Ruleset) HasBarbarians() bool { return rs.Realm != nil && rs.Realm.Barbarians != nil }

// HasWars reports whether an attack needs a war, of which the other side is told.
func (rs *Ruleset) HasWars() bool { return rs.Battle == Strength }

// HasSoldierBattles reports whether battles are fought soldier by soldier.
func (rs *Ruleset) HasSoldierBattles() bool { return rs.Battle == Muster }

// HasStrengthBattles reports whether typed units and cities fight for hit points.
func (rs *Ruleset) HasStrengthBattles() bool { return rs.Battle == Strength }

// HasMagic reports whether there are magicians and spells.
func (rs *Ruleset) HasMagic() bool { return rs.Magic != nil }

// HasShips reports whether companies build ships that carry units.
func (rs *Ruleset) HasShips() bool { return len(rs.Ships.All) > 0 }

// HasStacks reports whether units can follow a leader.
func (rs *Ruleset) HasStacks() bool { return rs.Stacks }

// HasLots reports whether competing factions take turns, in an order drawn by lot.
func (rs *Ruleset) HasLots() bool { return rs.Initiative == ByLot }

// HasLateShots reports whether a unit can shoot from the end of its move.
func (rs *Ruleset) HasLateShots() bool { return rs.Realm != nil && rs.Realm.Combat.ShootAfterMove }

// HasTreaties reports whether factions make offers and promises that bind.
func (rs *Ruleset) HasTreaties() bool { return rs.Realm != nil && rs.Realm.Treaties != nil }

// HasMarkets reports whether goods are bought and sold anywhere.
func (rs *Ruleset) HasMarkets() bool { return rs.Market != nil }

// HasCityMarkets reports whether cities deal in every item that has a price.
func (rs *Ruleset) HasCityMarkets() bool { return rs.Market != nil && rs.Market.Listed == nil }

// HasListedMarkets reports whether each hex lists what it wants and sells.
func (rs *Ruleset) HasListedMarkets() bool { return rs.Market != nil && rs.Market.Listed != nil }

// HasScore reports whether factions have a score, so that a game can have a last turn.
func (rs *Ruleset) HasScore() bool { return rs.Score != nil }

// HasRebels reports whether those who hold Atlantis must fight for it. Rebels fight as barbarians.
func (rs *Ruleset) HasRebels() bool {
	return rs.HasBarbarians() && rs.Realm.Atlantis != nil && rs.Realm.Atlantis.Rebels > 0
}

// HasRaces reports whether each person is of a race, which caps its skills.
func (rs *Ruleset) HasRaces() bool { return len(rs.Races.All) > 0 }

// HasLeaders reports whether some race is of leaders, who alone teach and become mages.
func (rs *Ruleset) HasLeaders() bool {
	return slices.ContainsFunc(rs.Races.All, func(r *Race) bool { return r.Leader })
}

// HasCreatures reports whether units can hold creatures besides people.
func (rs *Ruleset) HasCreatures() bool { return len(rs.Creatures.All) > 0 }

// HasMeans reports whether units can share silver and goods.
func (rs *Ruleset) HasMeans() bool { return rs.Means }

// HasMonthlyTax reports whether TAX takes the month.
func (rs *Ruleset) HasMonthlyTax() bool { return rs.Month.Taxing }

// HasHabits reports whether a month order becomes the unit's default.
func (rs *Ruleset) HasHabits() bool { return !rs.Month.NoHabits }

// HasEarlyStudy reports whether study comes before the month's work.
func (rs *Ruleset) HasEarlyStudy() bool { return rs.Month.StudyFirst }

// HasLocalEconomy reports whether each hex has its own wage, money and products, and may have a town.
func (rs *Ruleset) HasLocalEconomy() bool { return rs.Local != nil }

// HasPillage reports whether hexes can be pillaged for silver.
func (rs *Ruleset) HasPillage() bool { return rs.Pillage != nil }

// HasUnclaimed reports whether a faction has silver that its units can claim anywhere.
func (rs *Ruleset) HasUnclaimed() bool { return rs.Unclaimed != nil }

// HasFood reports whether food pays upkeep.
func (rs *Ruleset) HasFood() bool { return rs.Food != nil }

// HasPoints reports whether faction points limit taxing, production and callings.
func (rs *Ruleset) HasPoints() bool { return rs.Points != nil }

// HasWorks reports whether buildings have types, and ships sail in fleets.
func (rs *Ruleset) HasWorks() bool { return rs.Works != nil }

// HasGaits reports whether units walk, ride, fly and swim, each at its speed.
func (rs *Ruleset) HasGaits() bool { return rs.Travel != nil }

// HasTransport reports whether quartermasters send goods.
func (rs *Ruleset) HasTransport() bool { return rs.Transport != nil }

// HasOdds reports whether blows are decided by odds that double with each level.
func (rs *Ruleset) HasOdds() bool { return rs.Muster != nil && rs.Muster.Odds != nil }

// HasRouts reports whether a battle ends when a side breaks.
func (rs *Ruleset) HasRouts() bool { return rs.Muster != nil && rs.Muster.Rout != nil }

// HasGuarding reports whether guards bar the way, and the hexes around join a battle.
func (rs *Ruleset) HasGuarding() bool { return rs.Guarding != nil }

// HasIntrigue reports whether units steal and assassinate.
func (rs *Ruleset) HasIntrigue() bool { return rs.Intrigue != nil }

// HasMonsters reports whether monsters wander and live in lairs.
func (rs *Ruleset) HasMonsters() bool { return rs.Monsters != nil }

// HasTownGuards reports whether towns have guards of their own.
func (rs *Ruleset) HasTownGuards() bool { return rs.Guards != nil }

// HasLore reports whether spells are skills of a magic tree.
func (rs *Ruleset) HasLore() bool { return rs.Lore != nil }

// HasGates reports whether mages jump between gates.
func (rs *Ruleset) HasGates() bool { return rs.Gates != nil }

// HasFormsInLine reports whether FORM takes its place among the instant orders, so
// that a new unit has the flags that were set above it. It does where there are flags
// to copy besides GUARD and BEHIND.
func (rs *Ruleset) HasFormsInLine() bool {
	return rs.HasGuarding() || rs.HasMeans() || rs.HasGaits() || rs.HasFood() || rs.HasMonthlyTax()
}
