package rules

import (
	"slices"
	"strings"
)

func (d *decoder) checkPoints(p *PointRules) {
	if p != nil && p.Total > 0 && p.Start.Martial+p.Start.Magic > p.Total {
		d.pathFault("points.start", "found %d points, expected at most the total of %d", p.Start.Martial+p.Start.Magic, p.Total)
	}
}

// checkCastings finds what a skill's castings lack, and those that no order could name.
func (d *decoder) checkCastings(rs *Ruleset, skill *Skill) {
	fault := func(found bool, format string, args ...any) {
		if found {
			d.entryFault(&skill.Entry, "cast", format, args...)
		}
	}
	for i, c := range skill.Castings {
		alike := func(other Casting) bool { return strings.EqualFold(other.Word, c.Word) }
		fault(c.Word == "" && len(skill.Castings) > 1 || slices.ContainsFunc(skill.Castings[:i], alike), "each of several needs a word of its own")
		fault(strings.Trim(strings.ToLower(c.Word), "abcdefghijklmnopqrstuvwxyz_") != "", "found the word %q, expected only letters and _", c.Word)
		switch c.Kind {
		case CastMake:
			fault(c.Item == nil, "make needs an item")
		case CastSummon:
			fault(c.Creature == nil, "summon needs a creature")
		case CastDetect, CastJump, CastLeap:
			fault(!rs.HasGates(), "%s needs a [gates] section; drop the skill along with that", c.Kind)
			fault(c.Kind == CastDetect && c.Range == 0, "detect needs a range")
		}
	}
}
