package rules

// require notes the keys that are missing, though the ruleset's systems need them.
func (d *decoder) require(needed bool, paths ...string) {
	for _, path := range paths {
		if _, written := d.at(path); needed && !written {
			d.pathFault(path, "is missing")
		}
	}
}

// dependsOn notes a system that is switched on without another that it builds on.
func (d *decoder) dependsOn(path string, has bool, what string) {
	if _, written := d.at(path); written && !has {
		d.pathFault(path, "needs %s", what)
	}
}

// checkSystems finds the keys that only some systems need, and the systems that need others.
func (d *decoder) checkSystems(rs *Ruleset) {
	d.require(!rs.HasLocalEconomy(), "peasants")
	d.require(!rs.HasWorks(), "construction")
	d.require(!rs.HasLocalEconomy(), "tax.ticket", "entertainment.share")
	d.require(!rs.HasListedMarkets(), "company.recruit_cost", "company.recruit_share")
	d.require(!rs.HasGaits(), "company.moves", "movement.sail_hexes")
	d.require(rs.HasRaces(), "company.race")
	d.require(rs.HasCityMarkets(), "market.volume")
	for _, ship := range rs.Ships.All {
		d.require(!rs.HasWorks() || ship.Skill != nil, d.paths[&ship.Entry]+".work")
	}

	checkCycles(d, rs.Skills.All, "needs", func(s *Skill) (needs []*Skill) {
		for _, need := range s.Needs {
			needs = append(needs, need.Of)
		}
		return needs
	})

	d.dependsOn("market.listed", rs.HasLocalEconomy() && rs.HasRaces(), "a [local] section and races")
	d.dependsOn("local", rs.HasListedMarkets(), "a [market.listed] section")
	d.dependsOn("local", !rs.HasCities(), "a ruleset without a [realm] section")
	d.dependsOn("unclaimed", !rs.HasTreasury(), "a ruleset without a [realm] section, which has a treasury of its own")
	d.dependsOn("pillage", rs.HasLocalEconomy() && rs.HasMonthlyTax(), "a [local] section, and taxing = true in [month]")
	d.dependsOn("travel", rs.HasRaces() && rs.HasWorks(), "races and a [works] section")
	d.dependsOn("travel", !rs.HasTypedUnits(), "a ruleset without a [realm] section")
	d.dependsOn("works", rs.HasGaits(), "a [travel] section")
	d.dependsOn("transport", rs.HasWorks(), "a [works] section")
	d.dependsOn("guards", rs.HasLocalEconomy() && rs.HasGuarding(), "a [local] and a [guarding] section")
	d.dependsOn("guarding", rs.HasGaits() && rs.HasRouts(), "a [travel] and a [muster.rout] section")
	d.dependsOn("monsters", rs.HasSoldierBattles(), `battle = "muster"`)
	d.dependsOn("intrigue", rs.HasSoldierBattles(), `battle = "muster"`)
	d.dependsOn("lore", rs.HasRaces() && rs.HasPoints() && !rs.HasMagic(), "races and a [points] section, and no [magic] section")
	d.dependsOn("gates", rs.HasLore(), "a [lore] section")

	d.checkStructures(rs)
	d.checkProvinces(rs)
	d.checkPoints(rs.Points)
	for _, skill := range rs.Skills.All {
		d.checkCastings(rs, skill)
	}
}

func (d *decoder) checkStructures(rs *Ruleset) {
	for _, kind := range rs.Structures.All {
		path := d.paths[&kind.Entry]
		d.require(kind.Skill != nil, path+".work", path+".materials")
		d.dependsOn(path+".skill", rs.HasWorks(), "a [works] section")
		d.dependsOn(path+".increases", rs.HasLocalEconomy(), "a [local] section")
		d.dependsOn(path+".entertains", rs.HasLocalEconomy(), "a [local] section")
	}
	for _, terrain := range rs.Terrains.All {
		for _, kind := range terrain.Wildlife.Lairs {
			if kind.Lair == nil {
				d.entryFault(&terrain.Entry, "wildlife.lairs", "found the structure %q, expected one with a lair", kind.Key)
			}
		}
	}
}
