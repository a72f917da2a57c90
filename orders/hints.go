package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// rightOrder suggests the order that goes with what a faulty line names, as in
// BUILD FARM or TRAIN MONUMENT, or returns "".
func rightOrder(l *line, rs *rules.Ruleset) string {
	if len(l.tokens) < 2 {
		return ""
	}
	name := joinTokens(l.tokens[1:])
	for _, use := range []struct{ key, keyword, where string }{
		{rules.KeyOf(rs.Buildings.Find(name)), "CONSTRUCT", " under a CITY line"},
		{rules.KeyOf(rs.UnitTypes.Find(name)), "TRAIN", " under a CITY line"},
		{rules.KeyOf(rs.Builds.Find(name)), "IMPROVE", " under a unit that can build"},
		{rules.KeyOf(rs.Techs.Find(name)), "RESEARCH TECH", ""},
		{rules.KeyOf(rs.Policies.Find(name)), "ADOPT", ""},
		{rules.KeyOf(rs.Promotions.Find(name)), "CHOOSE", ""},
		{rules.KeyOf(rs.Promotions.Find(name + "_1")), "CHOOSE", ""},
	} {
		if use.key != "" && !strings.EqualFold(use.keyword, l.keyword) {
			return "Did you mean " + use.keyword + " " + use.key + use.where + "?"
		}
	}
	return ""
}
