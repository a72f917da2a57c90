package rules

func (d *decoder) checkMuster(rs *Ruleset) {
	m := rs.Muster
	if m == nil {
		if rs.Battle == Muster {
			d.pathFault("battle", "the muster model needs a [muster] section")
		}
		return
	}
	switch chances := len(m.HitPercent); {
	case chances == 0 && m.Odds == nil:
		d.pathFault("muster.hit_percent", "is missing")
	case chances > 0 && chances%2 == 0:
		d.pathFault("muster.hit_percent", "found %d chances, expected an odd number", chances)
	}
	for _, remedy := range m.Remedies {
		if remedy.Skill == nil && max(len(remedy.Attempts), len(remedy.Percent)) > 1 {
			d.pathFault("muster.remedy", "found figures for several levels, expected a skill that has them")
		}
	}
}

func (d *decoder) checkArmor(item *Item) {
	switch a := item.Armor; {
	case a == nil || a.OutOf == 0:
	case a.Saves >= a.OutOf:
		d.entryFault(&item.Entry, "armor", "stops every hit, so a battle could never end")
	case a.Pierced >= a.OutOf:
		d.entryFault(&item.Entry, "armor", "stops every hit that pierces, so a battle could never end")
	}
}
